//! What a player hears: the screen reader, and the sounds.

use bevy::a11y::AccessibilityNode;

use crate::{game::tests::prelude::*, jobs::Sound};

fn labels(rig: &mut Rig, role: accesskit::Role) -> Vec<String> {
    let world = rig.app.world_mut();
    let mut nodes = world.query::<&AccessibilityNode>();
    let nodes = nodes.iter(world).filter(|node| node.role() == role);
    nodes
        .map(|node| node.label().unwrap_or_default().to_owned())
        .collect()
}

#[test]
fn the_table_can_be_read_on_the_desktop_and_on_a_page() {
    let mut rig = Rig::deal(1);
    rig.prefer(|settings| settings.indicator = true);
    rig.keys("86t");
    let on_desktop = labels(&mut rig, accesskit::Role::Button);
    for name in [
        "Column 9: 2 cards. From the free end: 2 of hearts, ",
        "Column 6: 6 cards. From the free end: 9 of clubs, 10 of clubs",
        "Deal number: ",
        "Timeline: Moves 1",
    ] {
        assert!(on_desktop.contains(&rig.element("button", name).name));
    }
    for text in [
        "Foundations: empty",
        "Time 0:0",
        "Outlook Winnable",
        "Move 1 of 1",
    ] {
        rig.element("paragraph", text);
    }
}

#[test]
fn a_game_is_played_by_pressing_columns() {
    let mut rig = Rig::with_board(SPADES_ONE_MOVE_AWAY);
    assert!(rig.element("button", "Undo").disabled);
    for (column, said, chosen) in [
        (4, "Picked the 2 of hearts.", true),
        (4, "Put back the 2 of hearts.", false),
        (2, "Picked 6 cards, from the 6 of spades.", true),
        (2, "Picked 5 cards, from the 5 of spades.", true),
        (5, "Moved the 5 of spades to empty column 5.", false),
    ] {
        let name = format!("Column {column}:");
        assert_eq!(rig.activate("button", &name), said);
        let element = rig.element("button", &name);
        assert_eq!((element.chosen, element.focused), (Some(chosen), true));
    }
    assert_eq!(rig.activate("button", "Undo"), "Back at move 0.");

    let column = rig.element("button", "Column 2:");
    rig.activate("button", "Menu");
    assert_eq!(rig.operate(&column, None), "", "it is behind the dialog");
}

#[test]
fn options_say_whether_they_are_chosen_and_can_be_changed() {
    let mut rig = Rig::deal(1);
    for (screen, role, name) in [
        (SETTINGS, "switch", "Play to relax"),
        (MORE_SETTINGS, "radio", "Reduce motion: On"),
        (CARDS, "button", "Dark"),
        (DEAL_NUMBER, "button", "PySolFC number"),
    ] {
        rig.act(screen);
        assert_eq!(rig.element(role, name).chosen, Some(false), "{name}");
        rig.activate(role, name);
        let element = rig.element(role, name);
        assert!(element.chosen == Some(true) && element.focused, "{name}");
    }
    rig.act(MORE_SETTINGS);
    rig.operate(&rig.element("slider", "Volume"), Some(0.3));
    let volume = rig.element("slider", "Volume: 30%");
    assert_eq!(volume.range, Some([0.0, 1.0, 0.1, 0.3]));
}

#[test]
fn the_tables_are_one_group_of_options() {
    let mut rig = Rig::deal(1);
    rig.act(CARDS);
    let group = rig.element("radiogroup", "Table").children;
    let roles: Vec<_> = group.iter().map(|option| option.role).collect();
    assert_eq!(roles, ["radio"; 6]);
}

#[test]
fn statistics_are_a_table_on_a_page() {
    let mut rig = Rig::short_deal();
    rig.keys("213443");
    rig.act(FIGURES);
    let rows = rig.element("table", "By difficulty").children;
    let cell = |row: usize, along: usize| {
        let cell = &rows[row].children[along];
        (cell.role, cell.name.as_str())
    };
    assert_eq!(cell(0, 5), ("columnheader", "Fewest moves"));
    assert_eq!(cell(4, 0), ("rowheader", "Other"));
    assert_eq!(cell(4, 2), ("cell", "1"));
}

#[test]
fn an_erased_digit_and_the_month_reached_are_spoken() {
    let mut rig = Rig::deal(1);
    rig.keys("d24");
    for said in ["Erased 4. 2", "Erased 2.", "There is nothing to erase."] {
        assert_eq!(rig.activate("button", "Erase"), said);
    }
    rig.app
        .insert_resource(Today("2026-01-31".parse().unwrap()));
    rig.act(DAILY);
    assert_eq!(rig.activate("button", "Previous month"), "December 2025");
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
        ("z", "There is nothing to undo."),
        ("yy", "There is nothing to redo."),
        ("6⎋", "Put back the 10 of clubs."),
        ("h", " (column "),
    ];
    for (keys, words) in expected {
        rig.host.notes().announcements.clear();
        rig.keys(keys);
        let world = rig.app.world_mut();
        let mut nodes = world.query::<&AccessibilityNode>();
        let region = nodes.iter(world).find(|it| it.live().is_some()).unwrap();
        assert!(region.label().unwrap().contains(words), "{words}");
        assert_eq!(region.value(), region.label());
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
