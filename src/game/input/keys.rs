//! The keyboard at the table: digits, arrows and Enter. Other keys go on to the interface.

use bevy::{input::keyboard::Key, prelude::*};

use super::{
    KeyedCards, Lift,
    drag::Hand,
    hover::Peek,
    queue::{InputQueue, Keystroke},
    selection::{Cursor, Player},
};
use crate::{game::play::*, rules::COLUMNS};

/// Keys that the interface has taken from the cards.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct KeyClaims {
    /// A control has the focus, and Enter and Space with it.
    pub control: bool,
    /// The focused control is a slider, which has Left and Right too.
    pub slider: bool,
    /// "Show me" has Space, Left and Right.
    pub playback: bool,
}

impl KeyClaims {
    fn has(self, key: &Key) -> bool {
        match key {
            Key::Enter => self.control,
            Key::Space => self.control || self.playback,
            Key::ArrowLeft | Key::ArrowRight => self.slider || self.playback,
            _ => false,
        }
    }
}

pub(super) fn read_keys(
    mut queue: ResMut<InputQueue>,
    mut player: Player,
    mut hand: ResMut<Hand>,
    mut cursor: ResMut<Cursor>,
    mut peek: ResMut<Peek>,
    paused: Res<Paused>,
    claims: Res<KeyClaims>,
    mut keyed: MessageWriter<KeyedCards>,
    mut others: MessageWriter<Keystroke>,
) {
    while let Some(stroke) = queue.next_key() {
        let plain = !stroke.modifiers.command && !stroke.modifiers.alt;
        let for_cards = plain && !paused.0 && !claims.has(&stroke.key);
        let peeked = peek.keyed.take();
        let let_go = stroke.key == Key::Escape
            && hand.0.take().is_some() | player.selection.0.take().is_some() | peeked.is_some();
        if let_go {
            continue;
        }
        if for_cards && play(&stroke, &mut player, &mut cursor) {
            hand.0 = None;
            peek.keyed = look_along(&stroke.key, peeked, cursor.0, &player);
            keyed.write(KeyedCards);
            // The focus leaves its control, and the next key must find it gone.
            if claims.control {
                queue.hold_the_rest();
            }
        } else {
            others.write(stroke);
            queue.hold_the_rest();
        }
        if !player.queue.is_empty() {
            queue.hold_the_rest();
        }
    }
}

/// A screen reader has pressed this column.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ColumnPressed(pub usize);

/// As Enter does. A phone has no Down key, so each further press takes one card fewer.
pub(super) fn press_column(press: On<ColumnPressed>, mut player: Player) {
    let ColumnPressed(column) = *press;
    match player.selection.0 {
        Some(lift) if lift.from == column && lift.cards > 1 => resize_selection(-1, &mut player),
        _ => choose(column, &mut player),
    }
}

/// With nothing selected, Up and Down point at the cards of the cursor's column.
fn look_along(key: &Key, peeked: Option<Lift>, from: usize, player: &Player) -> Option<Lift> {
    let cards = peeked.map_or(0, |lift| lift.cards);
    let cards = match key {
        Key::ArrowUp => (cards + 1).min(player.current.board().column(from).len()),
        Key::ArrowDown => cards.saturating_sub(1),
        _ => 0,
    };
    (cards > 0 && player.selection.0.is_none()).then_some(Lift { from, cards })
}

/// Does what a key means for the cards, and says whether it meant anything.
fn play(stroke: &Keystroke, player: &mut Player, cursor: &mut Cursor) -> bool {
    match (&stroke.key, stroke.digit()) {
        (_, Some(_)) | (Key::Enter | Key::Space, _) if stroke.repeat => {}
        (_, Some(digit)) => {
            cursor.0 = (usize::from(digit) + COLUMNS - 1) % COLUMNS;
            choose(cursor.0, player);
        }
        (Key::Enter | Key::Space, _) => choose(cursor.0, player),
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
            let (from, cards) = (column, player.current.board().run_len(column));
            player.select(Lift { from, cards });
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
