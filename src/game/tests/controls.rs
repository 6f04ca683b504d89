//! Buttons, sliders and the scrollbar, under a real pointer.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    ui_widgets::{ScrollArea, ScrollIntoView, ScrollbarThumb},
};

use crate::game::tests::prelude::*;

fn double_click(rig: &mut Rig, point: Vec2) {
    rig.point_at(point);
    for _ in 0..2 {
        (0..4).for_each(|_| _ = rig.frame());
        rig.press(point);
        rig.release(point);
    }
    rig.settle();
}

fn scrolled(rig: &mut Rig) -> f32 {
    let world = rig.app.world_mut();
    let mut areas = world.query_filtered::<&ScrollPosition, With<ScrollArea>>();
    areas.single(world).unwrap().y
}

#[test]
fn a_button_waits_its_turn_among_keys() {
    let mut rig = Rig::deal(1);
    rig.keys("86");
    let after_first = rig.board();
    let undo = rig.button(PlayCommand::Undo).rect.center();
    rig.point_at(undo);
    rig.frame();
    "56".chars().for_each(|key| rig.stroke(key));
    rig.mouse(MouseButton::Left, ButtonState::Pressed);
    rig.mouse(MouseButton::Left, ButtonState::Released);
    rig.settle();
    assert_eq!(rig.board(), after_first);

    rig.mouse(MouseButton::Left, ButtonState::Pressed);
    rig.mouse(MouseButton::Left, ButtonState::Released);
    "yy".chars().for_each(|key| rig.stroke(key));
    rig.settle();
    assert_eq!(rig.moves(), 2);
}

#[test]
fn keys_that_come_in_one_frame_work_a_dialog_as_if_they_had_come_slowly() {
    let mut rig = Rig::deal(1);
    "d24\n".chars().for_each(|key| rig.stroke(key));
    rig.settle();
    assert_eq!(rig.get::<Current>().deal, "24".parse().ok());

    "m↓↓→→\n↓\n\t\n⎋".chars().for_each(|key| rig.stroke(key));
    rig.settle();
    let settings = rig.get::<Preferences>();
    assert!(settings.muted && settings.relaxed);
    assert_eq!(rig.screen(), TABLE);
}

#[test]
fn a_tap_that_is_over_within_a_frame_works_a_button_and_a_slider() {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1()[..4]);
    for (finger, action) in (1..).zip([
        Action::from(ToggleTimeline),
        PlayCommand::Scrub(0).into(),
        PlayCommand::Redo.into(),
    ]) {
        rig.frame_after(std::time::Duration::from_secs(1));
        let point = rig.button(action).rect.center();
        rig.touch(finger, TouchPhase::Started, point);
        rig.touch(finger, TouchPhase::Ended, point);
        rig.settle();
    }
    assert_eq!((rig.moves(), rig.count::<bevy::ui::Pressed>()), (3, 0));
}

#[test]
fn the_second_half_of_a_double_click_hits_nothing_new() {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1()[..3]);
    let point = rig.button(PlayCommand::Undo).rect.center();
    double_click(&mut rig, point);
    assert_eq!(rig.moves(), 1, "the same button twice is meant");

    // The shade around the dialog comes under the pointer, and then a button does.
    let point = rig.button(MENU).rect.center();
    double_click(&mut rig, point);
    assert_eq!(rig.screen(), MENU);
    let point = rig.button(NEW_GAME).rect.center();
    double_click(&mut rig, point);
    assert_eq!((rig.screen(), rig.moves()), (NEW_GAME, 1));
}

#[test]
fn a_double_click_does_not_reach_the_cards_under_a_dialog() {
    let mut rig = Rig::deal(1);
    rig.prefer(|settings| settings.tap = crate::profile::Tap::PickTarget);
    rig.act(FIRST_LESSON);
    rig.act(COURSE);
    let button = rig.button(FIRST_LESSON).rect;
    let card = rig.point_on(4, 3).with_y(button.center().y);
    assert!(button.contains(card));
    double_click(&mut rig, card);
    assert!(!rig.shows("in the way") && rig.host.notes().sounds.is_empty());
    rig.frame_after(std::time::Duration::from_secs(1));
    rig.click(card);
    assert!(!rig.host.notes().sounds.is_empty(), "no card is there");
}

#[test]
fn the_scrollbar_can_be_dragged() {
    let mut rig = Rig::deal(1);
    rig.act(HOW_TO_PLAY);
    let world = rig.app.world_mut();
    let mut thumbs = world.query_filtered::<&UiGlobalTransform, With<ScrollbarThumb>>();
    let thumb = thumbs.single(world).unwrap().translation;
    rig.point_at(thumb);
    rig.frame();
    rig.press(thumb);
    rig.point_at(thumb + Vec2::Y * 60.0);
    rig.frame();
    rig.release(thumb + Vec2::Y * 60.0);
    assert!(scrolled(&mut rig) > 60.0);
}

#[test]
fn page_keys_home_and_end_scroll_a_dialog() {
    let mut rig = Rig::deal(1);
    rig.keys("86?");
    let after = |key: char| {
        rig.keys(&key.to_string());
        scrolled(&mut rig)
    };
    let [page, end, before_end, start] = ['⇟', '⇥', '⇞', '⇤'].map(after);
    assert!((400.0..720.0).contains(&page) && end > page, "{page} {end}");
    assert!((end - before_end - page).abs() < 1.0);
    assert_eq!((start, rig.moves()), (0.0, 1));
}

#[test]
fn a_finger_that_scrolls_from_a_switch_leaves_it_alone() {
    let mut rig = Rig::deal(1);
    rig.resize(390.0, 600.0, 1.0);
    rig.act(MORE_SETTINGS);
    let switch = Setting::Toggle(Switch::DimLocked);
    let (start, before) = (
        rig.button(switch).rect.center(),
        rig.get::<Preferences>().clone(),
    );
    for (phase, up) in [
        (TouchPhase::Started, 0.0),
        (TouchPhase::Moved, 15.0),
        (TouchPhase::Moved, 30.0),
        (TouchPhase::Ended, 30.0),
    ] {
        rig.touch(1, phase, start - Vec2::Y * up);
        rig.frame();
    }
    rig.settle();
    assert!(scrolled(&mut rig) > 20.0 && *rig.get::<Preferences>() == before);
}

#[test]
fn a_slider_is_dragged_and_then_stepped_by_keys() {
    let mut rig = Rig::deal(1);
    rig.act(MORE_SETTINGS);
    let volume = Setting::Turn(Dial::Volume, 0.0);
    let entity = rig.button(volume).entity;
    rig.app.world_mut().trigger(ScrollIntoView { entity });
    rig.frame();
    let track = rig.button(volume).rect;
    let left = track.center().with_x(track.min.x + 10.0);
    rig.point_at(left);
    rig.frame();
    rig.press(left);
    rig.point_at(track.center());
    (0..3).for_each(|_| _ = rig.frame());
    rig.assert_shows("50%");
    rig.release(track.center());
    rig.settle();
    assert_eq!(rig.get::<Preferences>().volume, 0.5);

    while rig.focused() != Some(volume.into()) {
        rig.keys("\t");
    }
    rig.keys("←←→←");
    assert_eq!(rig.get::<Preferences>().volume, 0.3);
}
