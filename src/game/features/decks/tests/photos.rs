//! Putting photos on the cards in the running game.

use std::fs;

use bevy::input::ButtonState;
use tempfile::TempDir;

use super::{
    super::photos::{editor::*, *},
    *,
};
use crate::{
    game::tests::prelude::*,
    rules::Card,
    theme::{Crop, Photo, Spot, tests::photos::snapshot},
};

fn spot(name: &str) -> Spot {
    Spot::Card(Card::all().find(|card| card.to_string() == name).unwrap())
}

fn photo(rig: &Rig, name: &str) -> Option<Photo> {
    rig.get::<CardArt>().look.photo(spot(name)).cloned()
}

fn drop_photos(data: &TempDir, count: u32) -> Rig {
    let (rig, host) = start_with_host(data, "classic");
    let file = |number| {
        let file = data.path().join(format!("IMG_123{number}.jpg"));
        fs::write(&file, snapshot(600 + number, 200, 1)).unwrap();
        file
    };
    host.take_dropped((0..count).map(file).collect());
    rig
}

fn frame_of(rig: &mut Rig) -> Option<(Vec2, Rect)> {
    let world = rig.app.world_mut();
    let mut frames = world.query_filtered::<(&UiGlobalTransform, &ImageNode), With<PhotoFrame>>();
    let (at, image) = frames.iter(world).next()?;
    Some((at.translation, image.rect?))
}

#[test]
fn a_dropped_photo_is_placed_moved_kept_and_taken_back() {
    let data = TempDir::new().unwrap();
    let mut rig = drop_photos(&data, 1);
    until(&mut rig, |rig| rig.shows("Which card is it for?"));
    rig.settle();
    rig.click_button(PhotoRequest::Pick(spot("AS")));
    until(&mut rig, |rig| frame_of(rig).is_some());
    rig.settle();

    let (centre, before) = frame_of(&mut rig).unwrap();
    rig.point_at(centre);
    rig.frame();
    rig.mouse(MouseButton::Left, ButtonState::Pressed);
    for step in 1..=4 {
        rig.frame();
        rig.point_at(centre + Vec2::X * 100.0 * step as f32);
    }
    rig.frame();
    rig.mouse(MouseButton::Left, ButtonState::Released);
    rig.act(EditStep::Turn(CropDial::Zoom, 2.0));
    let (_, after) = frame_of(&mut rig).unwrap();
    assert!(
        after.min.x == 0.0 && (after.width() * 2.0 - before.width()).abs() < 0.01,
        "{after:?}"
    );

    rig.keys("⎋");
    until(&mut rig, |rig| {
        photo(rig, "AS").is_some_and(|it| it.crop.zoom == 2.0)
    });
    assert!(ace_colour(&rig)[0] > 240 && ace_colour(&rig)[2] < 20);
    assert_eq!(
        photo(&start(&data, &rig.get::<Preferences>().theme), "AS"),
        photo(&rig, "AS")
    );

    rig.act(PHOTOS);
    for crop in [Some(Crop::default()), None] {
        rig.click_button(PhotoRequest::Undo);
        until(&mut rig, |rig| photo(rig, "AS").map(|it| it.crop) == crop);
        rig.settle();
    }
    assert!(
        rig.buttons()
            .iter()
            .all(|it| it.action != PhotoRequest::Undo.into())
    );
}

#[test]
fn several_photos_go_to_the_courts_and_can_be_swapped_and_restored() {
    let data = TempDir::new().unwrap();
    let mut rig = drop_photos(&data, 5);
    until(&mut rig, |rig| photo(rig, "KH").is_some());
    rig.settle();
    let (queen, king) = (photo(&rig, "QH"), photo(&rig, "KH"));
    assert!(queen.is_some() && queen != king && rig.screen() == PHOTOS);

    rig.click_button(PhotoRequest::Pick(spot("QH")));
    until(&mut rig, |rig| frame_of(rig).is_some());
    rig.settle();
    rig.click_button(PhotoRequest::Move(spot("QH")));
    rig.click_button(PhotoRequest::Pick(spot("KH")));
    until(&mut rig, |rig| {
        (photo(rig, "QH"), photo(rig, "KH")) == (king.clone(), queen.clone())
    });
    rig.settle();

    rig.click_button(PhotoRequest::Pick(spot("KH")));
    until(&mut rig, |rig| frame_of(rig).is_some());
    assert_fits(&mut rig, |rig, look| {
        for screen in [PHOTOS, PHOTO] {
            rig.act(screen);
            look(rig);
        }
    });
    rig.act(EditStep::Restore);
    until(&mut rig, |rig| photo(rig, "KH").is_none());
    assert_eq!(rig.get::<CardArt>().look.photos.len(), 4);
}
