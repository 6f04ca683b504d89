//! Every screen works by keyboard.

use bevy::input_focus::InputFocus;

use crate::game::tests::prelude::*;

pub(super) const DIALOGS: [Screen; 18] = [
    BACKUPS,
    MENU,
    BRANCHES,
    PUZZLES,
    PUZZLE_NUMBER,
    SHARE,
    NEW_GAME,
    DEAL_NUMBER,
    DAILY,
    STATISTICS,
    CARDS,
    SETTINGS,
    MORE_SETTINGS,
    DATA,
    FIGURES,
    HOW_TO_PLAY,
    COURSE,
    RESULT,
];

fn open(rig: &mut Rig, screen: Screen) {
    rig.ask(screen);
    rig.settle();
}

#[test]
fn tab_reaches_every_control_of_every_dialog_and_shows_it() {
    let mut rig = Rig::deal(1);
    rig.resize(640.0, 480.0, 1.0);
    let beneath = rig.buttons().len();
    for screen in DIALOGS {
        open(&mut rig, screen);
        let mut unvisited = rig.buttons();
        // The table has two more while it offers the lesson.
        unvisited.truncate(unvisited.len() - (beneath - 2));
        unvisited.retain(|button| button.enabled);
        // Help's paragraphs are stops too.
        for _ in 0..60 {
            if unvisited.is_empty() {
                break;
            }
            rig.keys("\t");
            let focused = rig.get::<InputFocus>().get().unwrap();
            unvisited.retain(|button| button.entity != focused);
            let outline = rig.app.world().get::<Outline>(focused).unwrap();
            assert_eq!(outline.color, rig.get::<Tints>().ink, "{screen:?}");
            if let Some(button) = rig.buttons().into_iter().find(|it| it.entity == focused) {
                let in_sight = (0.0..480.0).contains(&button.rect.center().y);
                assert!(in_sight, "{screen:?}: {:?}", button.action);
            }
        }
        let missed: Vec<_> = unvisited.into_iter().map(|button| button.action).collect();
        assert_eq!(missed, [], "{screen:?}");
    }
}

#[test]
fn a_page_has_every_control_and_text_of_every_dialog_and_nothing_behind_it() {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1());
    rig.settle();
    open(&mut rig, MENU);
    let (beneath, toolbar) = (rig.buttons().len() - 9, rig.texts());
    for screen in DIALOGS {
        open(&mut rig, screen);
        let (elements, buttons) = (rig.elements(), rig.buttons());
        assert_eq!(rig.host.notes().elements.len(), 1, "{screen:?}");
        assert_eq!(elements.iter().filter(|it| it.focused).count(), 1);
        for button in &buttons[..buttons.len() - beneath] {
            let id = button.entity.to_bits().to_string();
            let found = elements.iter().find(|it| it.id == id);
            let element = found.unwrap_or_else(|| panic!("{screen:?}: {:?}", button.action));
            assert_eq!(element.disabled, !button.enabled);
            let [left, top, ..] = element.rect;
            assert!(button.rect.min.distance(vec2(left, top)) < 1.0);
        }
        // The chart's axis is left out, as the chart is read by its values.
        let is_axis = |text: &str| screen == STATISTICS && text.starts_with(['+', 'P']);
        let world = rig.app.world_mut();
        let mut texts = world.query_filtered::<&Text, With<Label>>();
        let texts = texts.iter(world).map(|text| &text.0);
        for text in texts.filter(|it| !toolbar.contains(it)) {
            let is_read = elements.iter().any(|it| it.name.contains(text));
            assert!(is_read || is_axis(text), "{screen:?}: {text}");
        }
    }
}

#[test]
fn arrows_and_enter_change_a_setting() {
    let mut rig = Rig::deal(1);
    rig.keys("m↓↓→→\n");
    assert_eq!(rig.screen(), SETTINGS);
    rig.keys("↓↓\n");
    assert!(rig.get::<Preferences>().relaxed);
    rig.keys(" ");
    assert!(
        !rig.get::<Preferences>().relaxed,
        "the focus stays on the switch"
    );
}

#[test]
fn a_press_beside_a_dialog_closes_it_and_moves_no_card() {
    let mut rig = Rig::deal(1);
    rig.keys("d");
    rig.click(rig.point_on(7, 1));
    assert_eq!((rig.moves(), rig.screen()), (0, TABLE));
}
