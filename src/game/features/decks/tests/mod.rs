//! Decks in the running game, with the desktop's own threads and file watcher.

mod modding;
mod photos;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    thread,
    time::Duration,
};

use tempfile::TempDir;

use crate::{
    game::tests::prelude::*,
    platform::desktop::host::DesktopHost,
    profile::MemoryStorage,
    rules::{Card, Deal},
};

pub(super) const RED: [u8; 4] = [255, 0, 0, 255];
pub(super) const BLUE: [u8; 4] = [0, 0, 255, 255];

pub fn draw(path: &Path, [red, green, blue, _]: [u8; 4]) {
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 250 350'>\
         <rect width='250' height='350' fill='rgb({red},{green},{blue})'/></svg>"
    );
    fs::write(path, svg).unwrap();
}

/// A data folder with the theme `mine`, whose one card is a red Ace of spades.
pub fn workshop() -> (TempDir, PathBuf) {
    let data = TempDir::new().unwrap();
    let folder = data.path().join("themes/mine");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("theme.toml"), "inherit = 'classic'").unwrap();
    draw(&folder.join("AS.svg"), RED);
    (data, folder.join("AS.svg"))
}

pub fn start(data: &TempDir, theme: &str) -> Rig {
    start_with_host(data, theme).0
}

pub fn start_with_host(data: &TempDir, theme: &str) -> (Rig, Arc<DesktopHost>) {
    let options = Options {
        start: Start::Deal(Deal::FIRST.into()),
        theme: Some(theme.into()),
        ..default()
    };
    let host = Arc::new(DesktopHost::new(data.path()));
    let mut rig = Rig::launch(
        options,
        Box::new(MemoryStorage::default()),
        Some(host.clone()),
    );
    until(&mut rig, |rig| {
        rig.app.world().contains_resource::<Layout>()
    });
    rig.settle();
    (rig, host)
}

/// Waits for other threads, for far longer than they should need.
#[track_caller]
pub fn until(rig: &mut Rig, done: impl Fn(&mut Rig) -> bool) {
    for _ in 0..3000 {
        rig.frame();
        if done(rig) {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("it never happened: {:?}", rig.texts());
}

fn ace(rig: &Rig) -> &Image {
    let ace = Card::all()
        .position(|card| card.to_string() == "AS")
        .unwrap();
    rig.get::<Assets<Image>>()
        .get(&rig.get::<CardArt>().faces[ace])
        .unwrap()
}

pub fn middle(image: &Image) -> [u8; 4] {
    let middle = (image.size() / 2).extend(0);
    image.pixel_bytes(middle).unwrap().try_into().unwrap()
}

pub fn ace_colour(rig: &Rig) -> [u8; 4] {
    middle(ace(rig))
}

#[test]
fn a_saved_file_shows_in_the_running_game_and_a_half_written_one_does_not() {
    let (data, file) = workshop();
    let mut rig = start(&data, "mine");
    rig.keys("86");
    assert_eq!(ace_colour(&rig), RED);

    fs::write(&file, "<svg xmlns='http://www.w3.org/2000/svg'><re").unwrap();
    until(&mut rig, |rig| rig.shows("AS.svg"));
    assert_eq!(ace_colour(&rig), RED);

    // As editors do: beside the file, and then over it.
    draw(&file.with_extension("tmp"), BLUE);
    fs::rename(file.with_extension("tmp"), &file).unwrap();
    until(&mut rig, |rig| ace_colour(rig) == BLUE);
    until(&mut rig, |rig| !rig.shows("AS.svg"));
    assert_eq!(rig.moves(), 1);
}

#[test]
fn the_picker_previews_switches_and_remembers() {
    let (data, _) = workshop();
    let mut rig = start(&data, "classic");
    rig.keys("m");
    rig.click_button(CARDS);
    until(&mut rig, |rig| {
        let preview = rig.get::<Gallery>().previews.get("classic");
        preview.is_some_and(|it| it.as_ref().is_some_and(|preview| preview.cards.len() == 4))
    });
    rig.click_button(ChooseDeck("mine".into()));
    until(&mut rig, |rig| ace_colour(rig) == RED);
    assert_eq!(rig.get::<Preferences>().theme, "mine");
}

#[test]
fn a_broken_deck_is_named_and_the_previous_art_stays() {
    let (data, _) = workshop();
    let broken = data.path().join("themes/broken");
    fs::create_dir(&broken).unwrap();
    draw(&broken.join("AS.svg"), BLUE);
    fs::write(broken.join("theme.toml"), "name = ").unwrap();
    let mut rig = start(&data, "mine");
    rig.ask(ChooseDeck("broken".into()));
    until(&mut rig, |rig| rig.shows("theme.toml"));
    rig.keys("86");
    assert_eq!((ace_colour(&rig), rig.moves()), (RED, 1));
    assert_ne!(rig.get::<Preferences>().theme, "broken");

    let mut fresh = start(&data, "broken");
    fresh.assert_shows("theme.toml");
    assert_eq!(fresh.get::<CardArt>().theme, "classic");
}

#[test]
fn cards_are_painted_at_the_size_shown_and_the_old_ones_stay_meanwhile() {
    let (data, _) = workshop();
    let mut rig = start(&data, "mine");
    let shown = |rig: &Rig| rig.get::<Layout>().pixels(rig.get::<Layout>().card);
    let old = shown(&rig);
    assert_eq!(ace(&rig).size(), old);
    rig.resize(900.0, 700.0, 1.75);
    rig.frame();
    assert!(ace(&rig).size() == old && shown(&rig) != old);
    until(&mut rig, |rig| ace(rig).size() == shown(rig));
}
