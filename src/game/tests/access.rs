//! What a player hears: the screen reader, and the sounds.

use bevy::{a11y::AccessibilityNode, prelude::*};

use super::rig::{Rig, SPADES_ONE_MOVE_AWAY};
use crate::jobs::Sound;

fn labels(rig: &mut Rig, role: accesskit::Role) -> Vec<String> {
    let world = rig.app.world_mut();
    let mut nodes = world.query::<&AccessibilityNode>();
    let nodes = nodes.iter(world).filter(|node| node.role() == role);
    nodes
        .map(|node| node.label().unwrap_or_default().to_owned())
        .collect()
}

#[test]
fn columns_can_be_read_on_the_desktop_and_on_a_page() {
    let mut rig = Rig::deal(1);
    rig.keys("86");
    let column = "Column 9: 2 cards. From the free end: 2 of hearts, ";
    assert!(rig.host.notes().text_view[8].starts_with(column));
    let mut read = labels(&mut rig, accesskit::Role::ListItem);
    let mut on_page = rig.host.notes().text_view[..10].to_vec();
    read.sort();
    on_page.sort();
    assert_eq!(read, on_page);
    assert!(
        on_page
            .iter()
            .any(|line| line.contains("end: 9 of clubs, 10 of clubs"))
    );
}

#[test]
fn a_page_is_told_where_each_card_can_be_taken() {
    let mut rig = Rig::deal(1);
    let places = rig.host.notes().places.clone();
    assert_eq!(places.len(), 52);
    let nine = places
        .iter()
        .find(|place| place.0.to_string() == "9C")
        .unwrap();
    assert_eq!(nine.1, 7);
    rig.click(nine.2.center());
    assert!(rig.column(5).ends_with("9C"));
}

#[test]
fn picks_moves_refusals_and_hints_are_announced() {
    let mut rig = Rig::deal(1);
    let expected = [
        ("8", "Picked the 9 of clubs."),
        ("2", "A 9 goes on a 10"),
        ("86", "Moved the 9 of clubs onto the 10 of clubs."),
        ("z", "Back at move 0."),
        ("h", "Move the "),
    ];
    for (keys, words) in expected {
        rig.host.notes().announcements.clear();
        rig.keys(keys);
        assert!(
            labels(&mut rig, accesskit::Role::Status)[0].contains(words),
            "{words}"
        );
        assert!(rig.host.notes().announcements.concat().contains(words));
    }
}

#[test]
fn every_control_has_a_name() {
    let mut rig = Rig::deal(1);
    for keys in ["", "m", "⎋n", "⎋d", "⎋h"] {
        rig.keys(keys);
        let names = labels(&mut rig, accesskit::Role::Button);
        assert!(
            names.len() > 6 && !names.contains(&String::new()),
            "{names:?}"
        );
    }
}

#[test]
fn each_event_has_its_sound_unless_muted() {
    let mut rig = Rig::with_board(SPADES_ONE_MOVE_AWAY);
    rig.prefer(|settings| settings.volume = 0.5);
    let expected = [
        ("2", Sound::Pick),
        ("3", Sound::Refusal),
        ("21", Sound::FinishedSuit),
        ("34", Sound::Place),
        ("43", Sound::Win),
    ];
    for (keys, sound) in expected {
        rig.keys(keys);
        let heard = rig.host.notes().sounds.pop().unwrap();
        assert_eq!(heard, (sound, 0.5), "after {keys}");
        let [half, full] =
            [0.5, 1.0].map(|volume| sound.samples(volume).into_iter().fold(0.0, f32::max));
        assert!((0.05..0.6).contains(&full), "after {keys}: {full}");
        assert_eq!(half * 2.0, full);
    }
    rig.prefer(|settings| settings.muted = true);
    rig.host.notes().sounds.clear();
    rig.keys("zz");
    assert!(rig.host.notes().sounds.is_empty());
}
