//! Adding, sorting and removing decks in the running game, and what a theme sets beside its cards.

use std::{fs, path::Path};

use tempfile::TempDir;

use super::{
    super::{removal::*, sort_screen::*, sorting::Sorting},
    *,
};
use crate::{
    game::tests::prelude::*,
    jobs::{ArtReply, Sound},
    platform::HostEvent,
    rules::{Card, Rank, Suit},
    theme::{Arrangement, Bitmap, UnsortedPictures},
};

fn shows_theme(rig: &mut Rig, theme: &str) {
    until(rig, |rig| rig.get::<CardArt>().theme == theme);
    rig.settle();
}

/// A rig that is asking about so many blank pictures.
fn sorting(columns: usize, count: usize, suits: &[Suit]) -> Rig {
    sorting_with(columns, count, suits, Vec::new(), Arrangement::Counted)
}

fn sorting_with(
    columns: usize,
    count: usize,
    suits: &[Suit],
    ranks: Vec<Option<Rank>>,
    arrangement: Arrangement,
) -> Rig {
    let mut rig = Rig::deal(1);
    let (width, height, rgba) = (5, 7, vec![255; 140]);
    let pictures = UnsortedPictures {
        pictures: vec![
            Some(Bitmap {
                width,
                height,
                rgba
            });
            count
        ],
        columns,
        suits: suits.into(),
        ranks,
        arrangement,
    };
    let (theme, pictures) = ("mine".into(), Some(pictures));
    rig.hear(HostEvent::Art(ArtReply::Unsorted { theme, pictures }));
    rig
}

/// Answers each question by `place`, and gives the number of taps.
fn answer(rig: &mut Rig, place: impl Fn(Card) -> usize) -> usize {
    for taps in 0.. {
        let sorting = rig.get::<Sorting>();
        let Some(card) = sorting.wanted() else {
            assert!(Card::all().all(|card| sorting.place(card) == Some(place(card))));
            return taps;
        };
        rig.click_button(SortStep::Point(place(card)));
    }
    panic!("nothing is being sorted");
}

#[test]
fn a_few_taps_put_any_usual_order_right() {
    let rank = |card: Card| usize::from(card.rank.number()) - 1;
    let suit = |card: Card| [2, 0, 3, 1][card.suit as usize];
    let orders: [(_, _, &[Suit], &dyn Fn(Card) -> usize, _); 5] = [
        (13, 52, &[], &|it| suit(it) * 13 + rank(it), 5),
        // Spare rows and a spare column, and the Ace last.
        (
            14,
            84,
            &[],
            &|it| (suit(it) + 1) * 14 + (rank(it) + 12) % 13,
            6,
        ),
        (
            13,
            52,
            &Suit::ALL,
            &|it| it.suit as usize * 13 + (13 - rank(it)) % 13,
            3,
        ),
        // Files 1 to 54, rank by rank.
        (54, 54, &[], &|it| (12 - rank(it)) * 4 + suit(it), 6),
        // A Knight before the Queen leaves no even steps, so each rank is asked for.
        (
            14,
            56,
            &[],
            &|it| suit(it) * 14 + rank(it) + rank(it) / 11,
            15,
        ),
    ];
    for (columns, count, suits, place, taps) in orders {
        let mut rig = sorting(columns, count, suits);
        rig.assert_shows("Pick the Ace of clubs");
        rig.click_button(SortStep::Point(5));
        rig.click_button(SortStep::StartAgain);
        assert_eq!(answer(&mut rig, place), taps, "{columns} of {count}");
    }
}

#[test]
fn only_what_the_names_leave_open_is_asked() {
    // As in Polish: 2 to 10, and then AS, D, K and W.
    let columns = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1, 12, 13, 11];
    let column = |card: Card| {
        columns
            .iter()
            .position(|it| *it == card.rank.number())
            .unwrap()
    };
    let known = || Vec::from(columns.map(|it| Rank::new(it).filter(|_| (2..=10).contains(&it))));
    let mut rig = sorting_with(13, 52, &[], known(), Arrangement::Named);
    assert_eq!(
        answer(&mut rig, |it| (3 - it.suit as usize) * 13 + column(it)),
        5
    );

    let mut rig = sorting_with(13, 13, &[], known(), Arrangement::Named);
    for step in [
        SortStep::NotThere,
        SortStep::Point(9),
        SortStep::TakeBack,
        SortStep::NotThere,
    ] {
        rig.click_button(step);
    }
    rig.assert_shows("Pick the Ace of hearts");
    for at in [9, 11, 12] {
        rig.click_button(SortStep::Point(at));
    }
    let sorting = rig.get::<Sorting>();
    let place = |it: Card| (it.suit == Suit::Hearts).then(|| column(it));
    assert!(sorting.wanted().is_none() && Card::all().all(|it| sorting.place(it) == place(it)));

    let mut rig = sorting_with(52, 52, &[], Vec::new(), Arrangement::Scattered);
    assert_eq!(answer(&mut rig, |it| it.index() * 7 % 52), 51);
}

#[test]
fn agreeing_in_the_frame_after_the_last_tap_closes_the_question() {
    let mut rig = sorting(13, 52, &Suit::ALL);
    let taps = [0, 1, 12].map(SortStep::Point);
    for request in taps.into_iter().chain([SortStep::Keep]) {
        rig.ask(request);
        rig.frame();
    }
    rig.settle();
    assert_eq!(rig.screen(), TABLE);
}

#[test]
fn the_questions_about_decks_fit() {
    let mut rig = sorting(13, 52, &[]);
    assert_fits(&mut rig, |rig, look| {
        rig.act(SortStep::StartAgain);
        look(rig);
        for at in [0, 1, 12, 13, 26] {
            rig.ask(SortStep::Point(at));
        }
        rig.settle();
        let agree = rig.button(SortStep::Keep).rect;
        let window = rig.get::<Layout>().window;
        assert!(agree.max.y < window.y || window.x > window.y, "{window}");
        look(rig);
    });
}

#[test]
fn a_dropped_pack_with_numbered_suits_is_asked_about_once() {
    let (data, _) = workshop();
    let pack = data.path().join("downloads/numbered");
    fs::create_dir_all(&pack).unwrap();
    let place = |card: Card| (3 - card.suit as usize) * 13 + usize::from(card.rank.number()) - 1;
    let file = |card: Card| {
        let file = pack.join(format!("{}_{}.svg", place(card) / 13, card.rank.number()));
        draw(&file, if place(card) == 0 { BLUE } else { RED });
        file
    };
    let (mut rig, host) = start_with_host(&data, "classic");
    host.take_dropped(Card::all().map(file).collect());
    until(&mut rig, |rig| rig.screen() == SORT_DECK);
    // The new folder is noticed, which may ask anew.
    std::thread::sleep(std::time::Duration::from_millis(500));
    rig.settle();
    assert_eq!(rig.get::<CardArt>().theme, "classic");
    answer(&mut rig, place);
    rig.click_button(SortStep::Keep);
    shows_theme(&mut rig, "numbered");
    assert_eq!((ace_colour(&rig), rig.screen()), (BLUE, TABLE));
    assert_eq!(rig.get::<Preferences>().theme, "numbered");
    let manifest = fs::read_to_string(data.path().join("themes/numbered/theme.toml")).unwrap();
    assert_eq!(
        manifest,
        "[numbers]\nsuits = \"SHDC\"\nranks = \"A23456789TJQK\"\n"
    );
}

#[test]
fn dropped_cards_add_up_over_the_deck_in_use_and_removing_them_brings_it_back() {
    let data = TempDir::new().unwrap();
    let (mut rig, host) = start_with_host(&data, "dark");
    let dark = rig.get::<CardArt>().look.table_colour;
    for (name, told) in [
        ("AS.svg", "The Ace of spades is changed"),
        ("QH.svg", "The Queen of hearts is changed"),
    ] {
        draw(&data.path().join(name), BLUE);
        host.take_dropped(vec![data.path().join(name)]);
        until(&mut rig, |rig| rig.shows(told));
    }
    let art = rig.get::<CardArt>();
    assert_eq!(
        (&*art.theme, art.look.inherited, art.look.table_colour),
        ("my-dark", 50, dark)
    );
    assert_eq!(ace_colour(&rig), BLUE);

    rig.act(CARDS);
    let remove = AskToRemove("my-dark".into());
    until(&mut rig, |rig| {
        rig.buttons()
            .iter()
            .any(|it| it.action == remove.clone().into())
    });
    rig.settle();
    rig.assert_shows("2 of the 52 cards are this deck’s own");
    rig.click_button(remove);
    rig.assert_shows("Remove “My dark” from the game?");
    rig.click_button(RemoveDeck);
    shows_theme(&mut rig, "dark");
    until(&mut rig, |rig| !rig.shows("My dark"));
    assert_eq!(
        (&*rig.get::<Preferences>().theme, rig.screen()),
        ("dark", CARDS)
    );
}

#[test]
fn the_picker_opens_at_the_deck_in_use_and_keeps_a_deck_that_another_needs() {
    let (data, _) = workshop();
    for name in ('a'..='z').map(|letter| data.path().join(format!("themes/z{letter}"))) {
        fs::create_dir(&name).unwrap();
        fs::write(name.join("theme.toml"), "inherit = 'mine'").unwrap();
    }
    let mut rig = start(&data, "zz");
    rig.act(CARDS);
    until(&mut rig, |rig| !rig.get::<Gallery>().entries.is_empty());
    rig.settle();
    let tile = rig.button(ChooseDeck("zz".into())).rect;
    assert!(
        tile.min.y > 0.0 && tile.max.y < rig.get::<Layout>().window.y,
        "{tile:?}"
    );

    rig.click_button(AskToRemove("mine".into()));
    rig.assert_shows("“Za” takes cards from “Mine”");
    assert!(
        rig.buttons()
            .iter()
            .all(|it| it.action != RemoveDeck.into())
    );
}

#[test]
fn a_skipped_picture_is_named_until_it_is_renamed() {
    let (data, ace) = workshop();
    let mut rig = start(&data, "mine");
    draw(&ace.with_file_name("QH.svg.svg"), BLUE);
    let told = "1 of the 52 cards is this deck’s own. Skipped: QH.svg.svg (rename it QH.svg).";
    until(&mut rig, |rig| rig.shows(told));
    start(&data, "mine").assert_shows(told);
    fs::rename(
        ace.with_file_name("QH.svg.svg"),
        ace.with_file_name("QH.svg"),
    )
    .unwrap();
    until(&mut rig, |rig| !rig.shows("Skipped"));
}

#[test]
fn small_cards_get_the_large_index_until_the_player_turns_it_off() {
    let (data, ace) = workshop();
    Card::all().for_each(|card| draw(&ace.with_file_name(format!("{card}.svg")), RED));
    let mut rig = start(&data, "mine");
    assert!(rig.get::<CardArt>().compact_faces.is_empty());
    rig.resize(390.0, 750.0, 1.0);
    until(&mut rig, |rig| {
        !rig.get::<CardArt>().compact_faces.is_empty()
    });
    rig.settle();
    let (rank, suit) = (Rank::ACE, Suit::Spades);
    let face = &rig.get::<CardArt>().compact_faces[Card { rank, suit }.index()];
    let face = rig.get::<Assets<Image>>().get(face).unwrap();
    let paper = face.pixel_bytes(uvec3(face.width() / 2, 2, 0)).unwrap();
    assert!(paper[1] > 100 && middle(face) == RED && rig.get::<Spreads>()[0].compact);

    rig.act(MORE_SETTINGS);
    rig.click_button(Setting::Toggle(Switch::LargeIndex));
    until(&mut rig, |rig| {
        rig.get::<CardArt>().compact_faces.is_empty()
    });
    rig.settle();
    assert!(!rig.get::<Spreads>()[0].compact);
}

#[test]
fn a_themes_marks_colours_and_sounds_come_and_go_with_it() {
    let data = TempDir::new().unwrap();
    let folder = data.path().join("themes/dressed");
    fs::create_dir_all(&folder).unwrap();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/theme-version-1-look");
    for file in fs::read_dir(fixture).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.join(file.file_name())).unwrap();
    }
    let (mut rig, host) = start_with_host(&data, "dressed");
    let (art, layout, images) = (
        rig.get::<CardArt>(),
        rig.get::<Layout>(),
        rig.get::<Assets<Image>>(),
    );
    let image = |mark: &Option<Handle<Image>>| images.get(mark.as_ref().unwrap()).unwrap();
    assert_eq!(
        art.foundations.each_ref().map(|it| middle(image(it))),
        [BLUE, BLUE, RED, BLUE]
    );
    assert_eq!(
        image(&art.foundations[0]).size(),
        layout.pixels(layout.foundations[0].size())
    );
    assert_eq!(image(&art.empty_column).size(), layout.pixels(layout.card));
    let marks = [&art.empty_column, &art.foundations[2]].map(|it| it.clone().unwrap());
    let world = rig.app.world_mut();
    let mut sprites = world.query::<&Sprite>();
    let shown = marks.map(|mark| sprites.iter(world).filter(|it| it.image == mark).count());
    assert_eq!(shown, [10, 1]);
    rig.keys("n");
    let likeliest = rig.get::<bevy::input_focus::InputFocus>().get().unwrap();
    let fill = rig.app.world().get::<BackgroundColor>(likeliest).unwrap();
    assert_eq!(fill.0, Color::srgb_u8(0xff, 0x88, 0));
    rig.keys("⎋");
    let is_own = |sound: Sound| host.samples(sound, 1.0) == sound.samples(1.0);
    until(&mut rig, |_| {
        host.samples(Sound::Place, 0.5) == [0.25, -0.25, 0.25, -0.25]
    });
    assert!(is_own(Sound::Win));

    let tick = fs::read(folder.join("tick.wav")).unwrap();
    fs::write(folder.join("tick.wav"), &tick[..30]).unwrap();
    until(&mut rig, |rig| {
        rig.shows("A sound cannot be played: the file is damaged")
    });
    until(&mut rig, |_| is_own(Sound::Place));
    fs::write(folder.join("tick.wav"), tick).unwrap();
    until(&mut rig, |rig| {
        !is_own(Sound::Place) && !rig.shows("A sound")
    });

    rig.act(ChooseDeck("classic".into()));
    shows_theme(&mut rig, "classic");
    until(&mut rig, |_| is_own(Sound::Place));
    assert!(rig.get::<CardArt>().empty_column.is_none());
}

#[test]
fn files_dropped_on_the_program_are_opened_on_the_deck_in_use() {
    let data = TempDir::new().unwrap();
    let files = ["AS.svg", "for you.txt"].map(|name| data.path().join(name));
    draw(&files[0], BLUE);
    fs::write(&files[1], "24").unwrap();
    let [mut with_card, mut with_deal] = files.map(|file| {
        let host = DesktopHost::new(data.path()).opening(vec![file]);
        let options = Options {
            theme: Some("dark".into()),
            ..default()
        };
        let mut rig = Rig::launch(
            options,
            Box::new(MemoryStorage::default()),
            Some(Arc::new(host)),
        );
        until(&mut rig, |rig| {
            rig.app.world().contains_resource::<Layout>()
                && rig.app.world().contains_resource::<Current>()
        });
        rig
    });
    shows_theme(&mut with_card, "my-dark");
    until(&mut with_deal, |rig| {
        rig.board() == crate::rules::Board::deal(Deal::new(24).unwrap())
    });
}
