//! The 52 card entities, and laying them in their columns.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::{Change, Current, PositionChanged};
use crate::{
    game::frame::Frame,
    rules::{self, Board, COLUMNS, Card, Move},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_cards)
        .add_systems(Update, lay_cards.in_set(Frame::Lay));
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[component(immutable)]
pub struct Rank(pub rules::Rank);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[component(immutable)]
pub struct Suit(pub rules::Suit);

/// A card has this or [`OnFoundation`].
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Column {
    pub index: usize,
    /// How many cards lie under this one.
    pub depth: usize,
}

#[derive(Component)]
pub struct OnFoundation;

pub fn card_of(&Rank(rank): &Rank, &Suit(suit): &Suit) -> Card {
    Card { rank, suit }
}

fn spawn_cards(mut commands: Commands) {
    for card in Card::all() {
        commands.spawn((Rank(card.rank), Suit(card.suit)));
    }
}

/// The columns as the turn's last move leaves them, with a run that it finishes still there.
fn as_landed(before: &Board, turn: &[Move]) -> [Vec<Card>; COLUMNS] {
    let mut board = before.clone();
    let mut columns = board.columns().clone();
    for &step in turn {
        columns = board.columns().clone();
        let staying = columns[step.from].len() - step.cards;
        let run = columns[step.from].split_off(staying);
        columns[step.to].extend(run);
        board.play(step).expect("the turn has been made");
    }
    columns
}

fn lay_cards(
    mut changes: MessageReader<PositionChanged>,
    current: Res<Current>,
    mut cards: Query<(Entity, &Rank, &Suit, Option<&mut Column>, Has<OnFoundation>)>,
    mut commands: Commands,
) {
    let mut columns = match changes.read().last() {
        None => return,
        Some(PositionChanged(Change::Moved { before, turn })) => as_landed(before, turn),
        Some(PositionChanged(Change::Dealt | Change::Jumped { .. })) => {
            current.board().columns().clone()
        }
    };
    // A game can resume at, or jump to, a position with suits home. They are laid as runs too.
    let mut skipped: Vec<Card> = cards
        .iter()
        .filter(|&(.., on_foundation)| !on_foundation)
        .map(|(_, rank, suit, ..)| card_of(rank, suit))
        .filter(|card| !columns.iter().any(|column| column.contains(card)))
        .collect();
    skipped.sort_by_key(|card| (card.suit as u8, Reverse(card.rank)));
    columns[0].extend(skipped);

    let mut places = [None; 52];
    for (index, column) in columns.iter().enumerate() {
        for (depth, card) in column.iter().enumerate() {
            places[card.index()] = Some(Column { index, depth });
        }
    }
    for (entity, rank, suit, column, _) in &mut cards {
        match (places[card_of(rank, suit).index()], column) {
            (Some(wanted), Some(mut column)) => _ = column.set_if_neq(wanted),
            (Some(wanted), None) => {
                commands
                    .entity(entity)
                    .remove::<OnFoundation>()
                    .insert(wanted);
            }
            (None, _) => {}
        }
    }
}
