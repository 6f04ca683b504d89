//! When the game sleeps and wakes, and when its clock runs.

use std::time::Duration;

use bevy_tweening::TweenAnim;

use crate::{game::tests::prelude::*, platform::HostEvent, rules::Move};

const SECOND: Duration = Duration::from_secs(1);

fn seconds_counted_in_two(rig: &mut Rig) -> u64 {
    let before = rig.get::<Current>().elapsed;
    rig.frame_after(SECOND * 2);
    (rig.get::<Current>().elapsed - before).as_secs()
}

fn hide(rig: &mut Rig, hidden: bool) {
    rig.host.notes().events.push_back(HostEvent::Hidden(hidden));
    rig.settle();
}

#[test]
fn before_the_first_move_the_game_never_wakes() {
    let mut rig = Rig::deal(1);
    assert_eq!(rig.host.notes().alarm, None);
    assert_eq!(seconds_counted_in_two(&mut rig), 0);
}

#[test]
fn a_running_clock_takes_one_frame_a_second() {
    let mut rig = Rig::deal(1);
    rig.keys("86");
    for _ in 0..5 {
        let (shown, alarm) = (
            rig.get::<Current>().elapsed.as_secs(),
            rig.host.notes().alarm,
        );
        assert!(!rig.frame_after(alarm.unwrap()), "it wants another frame");
        rig.assert_shows(&format!("0:{:02}", shown + 1));
    }
}

#[test]
fn the_clock_stops_while_the_game_is_hidden_or_a_menu_is_open() {
    let mut rig = Rig::deal(1);
    rig.keys("86m");
    assert_eq!(
        (seconds_counted_in_two(&mut rig), rig.host.notes().alarm),
        (0, None)
    );
    rig.keys("⎋");
    hide(&mut rig, true);
    assert_eq!(
        (seconds_counted_in_two(&mut rig), rig.host.notes().alarm),
        (0, None)
    );
    hide(&mut rig, false);
    assert_eq!(seconds_counted_in_two(&mut rig), 2);
}

#[test]
fn the_first_move_after_a_long_sleep_shows_at_once_and_animates_in_full() {
    let frames_of_move_after = |sleep| {
        let mut rig = Rig::deal(1);
        let home = rig.drawn_at("9C");
        "86".chars().for_each(|key| rig.stroke(key));
        rig.frame_after(sleep);
        assert_ne!(rig.drawn_at("9C"), home);
        let mut frames = 0;
        while rig.count::<TweenAnim>() > 0 {
            assert!(rig.frame());
            frames += 1;
        }
        frames
    };
    let usual = frames_of_move_after(Duration::from_millis(16));
    assert!(usual > 10);
    assert_eq!(frames_of_move_after(SECOND * 600), usual);
}

#[test]
fn reduced_motion_follows_the_system_unless_the_player_chooses() {
    let mut rig = Rig::deal(1);
    rig.host
        .notes()
        .events
        .push_back(HostEvent::PrefersReducedMotion(true));
    rig.drag(Move::new(7, 5, 1));
    assert_eq!(rig.count::<TweenAnim>(), 0);
    rig.prefer(|settings| settings.reduced_motion = Some(false));
    rig.drag(Move::new(4, 5, 1));
    assert!(rig.count::<TweenAnim>() > 0);
}
