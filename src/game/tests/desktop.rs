//! What desktops differ in: keyboards, screens, and how a window is left.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState::{Pressed, Released},
        keyboard::Key,
    },
    ui_widgets::ScrollArea,
    window::WindowMode,
};

use crate::{game::tests::prelude::*, platform::HostEvent, profile::Profile};

fn press(rig: &mut Rig, place: KeyCode, typed: &str) {
    rig.key_at(place, Key::Character(typed.into()), Pressed);
    rig.settle();
}

#[test]
fn shortcuts_go_by_place_only_where_the_letters_are_not_latin() {
    let mut rig = Rig::deal(1);
    rig.keys("86");
    for (place, typed, moves) in [
        (KeyCode::KeyZ, "я", 0),
        (KeyCode::KeyY, "υ", 1),
        // French and Dvorak.
        (KeyCode::KeyZ, "à", 1),
        (KeyCode::KeyZ, ";", 1),
        (KeyCode::KeyW, "z", 0),
    ] {
        press(&mut rig, place, typed);
        assert_eq!(rig.moves(), moves, "{typed}");
    }
    press(&mut rig, KeyCode::KeyQ, ";");
    assert_eq!(rig.screen(), PUZZLES);
}

#[test]
fn a_modifier_that_is_released_under_another_name_does_not_stick() {
    let mut rig = Rig::deal(1);
    rig.key_at(KeyCode::AltLeft, Key::Alt, Pressed);
    rig.key_at(KeyCode::ShiftLeft, Key::Shift, Pressed);
    rig.key_at(KeyCode::AltLeft, Key::Meta, Released);
    rig.key_at(KeyCode::ShiftLeft, Key::GroupNext, Released);
    rig.keys("86");
    assert_eq!(rig.moves(), 1);
    rig.keys("z");
    assert_eq!(rig.moves(), 0);
}

#[test]
fn the_settings_and_f11_give_full_screen() {
    let is_full = |rig: &mut Rig| {
        let world = rig.app.world_mut();
        world.query::<&Window>().single(world).unwrap().mode != WindowMode::Windowed
    };
    let mut rig = Rig::deal(1);
    rig.act(MORE_SETTINGS);
    rig.click_button(ToggleFullScreen);
    assert!(is_full(&mut rig));
    rig.key(Key::F11, Pressed);
    rig.settle();
    assert!(!is_full(&mut rig));
}

#[test]
fn a_dialog_follows_a_touchpad_on_a_dense_screen() {
    let mut rig = Rig::deal(1);
    rig.resize(800.0, 600.0, 2.0);
    rig.act(HOW_TO_PLAY);
    rig.point_at(vec2(400.0, 300.0));
    rig.frame();
    rig.swipe_up(100.0);
    rig.settle();
    let world = rig.app.world_mut();
    let mut areas = world.query_filtered::<&ScrollPosition, With<ScrollArea>>();
    assert_eq!(areas.single(world).unwrap().y, 50.0);
}

#[test]
fn the_clock_stops_while_the_player_is_away_and_is_saved_by_a_sudden_quit() {
    let seconds = |rig: &Rig| rig.get::<Current>().elapsed.as_secs();
    let wait = |rig: &mut Rig| (0..5).for_each(|_| _ = rig.frame_after(Duration::from_secs(2)));
    let mut rig = Rig::deal(1);
    rig.keys("86");
    rig.hear(HostEvent::Away(true));
    wait(&mut rig);
    assert!(seconds(&rig) < 2);
    rig.hear(HostEvent::Away(false));
    wait(&mut rig);
    let shown = seconds(&rig);
    assert!(shown >= 10);

    // All that Bevy does on Cmd+Q.
    rig.app.world_mut().clear_all();
    let saved = Profile::open(Box::new(rig.storage.clone())).unfinished();
    assert_eq!(saved[0].elapsed.as_secs(), shown);
}

#[test]
fn a_system_with_no_file_dialog_says_so() {
    let mut rig = Rig::deal(1);
    rig.hear(HostEvent::NoFileChooser);
    rig.assert_shows("no dialog for choosing files");
}
