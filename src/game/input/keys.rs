//! The keyboard: digits and arrows at the table, and the shortcuts.

use bevy::{input::keyboard::Key, input_focus::InputFocusVisible, prelude::*};

use super::{Cursor, Hand, InputQueue, Lift, queue::Keystroke, selection::Player};
use crate::{
    game::{
        actions::Action,
        advice::{Advice, Demo, DemoControl},
        ui::{Screen, Steer},
    },
    rules::COLUMNS,
};

pub(super) fn read_keys(
    mut queue: ResMut<InputQueue>,
    mut player: Player,
    mut hand: ResMut<Hand>,
    mut cursor: ResMut<Cursor>,
    mut focus_visible: ResMut<InputFocusVisible>,
    screen: Res<Screen>,
    demo: Res<Demo>,
    advice: Res<Advice>,
    mut actions: MessageWriter<Action>,
    mut steering: MessageWriter<Steer>,
) {
    while let Some(stroke) = queue.next_key() {
        let plain = !stroke.modifiers.command && !stroke.modifiers.alt;
        let showing = matches!(*demo, Demo::Playing(_));
        let action = match (*screen, &stroke.key) {
            (Screen::Table, Key::Escape) => {
                let let_go = hand.0.take().is_some() | player.selection.0.take().is_some();
                let advised = showing || *advice != Advice::None;
                let escape = if advised {
                    Action::Dismiss
                } else {
                    Action::Open(Screen::Menu)
                };
                (!let_go && !stroke.repeat).then_some(escape)
            }
            (_, Key::Escape) => (!stroke.repeat).then_some(Action::Open(Screen::Table)),
            (Screen::Table, Key::Space) if showing && stroke.on_table => {
                Some(Action::Demo(DemoControl::PauseOrGoOn))
            }
            (Screen::Table, Key::ArrowRight) if showing => Some(Action::Demo(DemoControl::Step)),
            (Screen::Table, _) if plain && play(&stroke, &mut player, &mut cursor) => {
                hand.0 = None;
                focus_visible.0 = true;
                steering.write(Steer::ToTable);
                None
            }
            (Screen::Table | Screen::Won, _) if shortcut(&stroke).is_some() => shortcut(&stroke),
            (Screen::Table, _) => None,
            _ => {
                steering.write_batch(steer(&stroke).filter(|_| plain));
                typing(&stroke).filter(|_| *screen == Screen::DealNumber)
            }
        };
        if player.take_acted() || action.is_some() {
            queue.hold_the_rest();
        }
        actions.write_batch(action);
    }
}

/// By the key's place too, as some layouts have their digits behind Shift.
fn digit(stroke: &Keystroke) -> Option<u8> {
    use KeyCode::*;

    const TOP_ROW: [KeyCode; 10] = [
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    ];
    let typed = match &stroke.key {
        Key::Character(text) => text.parse().ok().filter(|&digit| digit < 10),
        _ => None,
    };
    typed.or((0..10).find(|&digit| TOP_ROW[usize::from(digit)] == stroke.code))
}

/// Does what a key means for the cards, and says whether it meant anything.
fn play(stroke: &Keystroke, player: &mut Player, cursor: &mut Cursor) -> bool {
    match (&stroke.key, digit(stroke)) {
        (_, Some(_)) | (Key::Enter | Key::Space, _) if stroke.repeat => {}
        (_, Some(digit)) => {
            cursor.0 = (usize::from(digit) + COLUMNS - 1) % COLUMNS;
            choose(cursor.0, player);
        }
        (Key::Enter | Key::Space, _) if stroke.on_table => choose(cursor.0, player),
        (Key::ArrowLeft, _) => cursor.0 = (cursor.0 + COLUMNS - 1) % COLUMNS,
        (Key::ArrowRight, _) => cursor.0 = (cursor.0 + 1) % COLUMNS,
        (Key::ArrowUp, _) => resize_selection(1, player),
        (Key::ArrowDown, _) => resize_selection(-1, player),
        _ => return false,
    }
    true
}

fn choose(column: usize, player: &mut Player) {
    match player.selection.0 {
        Some(selected) if selected.from == column => player.selection.0 = None,
        Some(_) => player.send_selection(column),
        None => {
            let cards = player.current.board().run_len(column);
            player.select(Lift {
                from: column,
                cards,
            });
        }
    }
}

fn resize_selection(by: isize, player: &mut Player) {
    if let Some(lift) = player.selection.0 {
        let cards = lift
            .cards
            .saturating_add_signed(by)
            .clamp(1, player.reach(lift.from));
        player.select(Lift { cards, ..lift });
    }
}

fn letter(stroke: &Keystroke) -> Option<char> {
    match &stroke.key {
        Key::Character(text) if !stroke.modifiers.alt => text
            .chars()
            .next()
            .map(|letter| letter.to_ascii_lowercase()),
        _ => None,
    }
}

fn shortcut(stroke: &Keystroke) -> Option<Action> {
    let (command, shift) = (stroke.modifiers.command, stroke.modifiers.shift);
    Some(match (letter(stroke), &stroke.key) {
        (Some('z'), _) if shift => Action::Redo,
        (Some('z' | 'u'), _) | (_, Key::Backspace) => Action::Undo,
        (Some('y'), _) => Action::Redo,
        // Only undo and redo repeat while a key is held.
        _ if stroke.repeat => return None,
        (Some('n'), _) | (_, Key::F2) => Action::Open(Screen::NewGame),
        (Some('?'), _) | (_, Key::F1) => Action::Open(Screen::Help),
        (Some('c'), _) if command && !shift => Action::Share,
        // The rest of the combinations are the browser's.
        _ if command => return None,
        (Some('r'), _) => Action::Restart,
        (Some('h'), _) => Action::Hint,
        (Some('p'), _) => Action::PlayHint,
        (Some('s'), _) => Action::ShowMe,
        (Some('f'), _) => Action::Finish,
        (Some('d'), _) => Action::Open(Screen::DealNumber),
        (Some('m'), _) => Action::Open(Screen::Menu),
        _ => return None,
    })
}

fn steer(stroke: &Keystroke) -> Option<Steer> {
    match stroke.key {
        Key::ArrowUp => Some(Steer::Towards(Dir2::NEG_Y)),
        Key::ArrowDown => Some(Steer::Towards(Dir2::Y)),
        Key::ArrowLeft => Some(Steer::Towards(Dir2::NEG_X)),
        Key::ArrowRight => Some(Steer::Towards(Dir2::X)),
        _ => None,
    }
}

fn typing(stroke: &Keystroke) -> Option<Action> {
    match stroke.key {
        Key::Backspace | Key::Delete => Some(Action::EraseDigit),
        _ if stroke.modifiers.command => (letter(stroke)? == 'v').then_some(Action::PasteDigits),
        _ => digit(stroke).map(Action::TypeDigit),
    }
}
