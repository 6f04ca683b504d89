//! The 52 card entities, and laying them in their columns.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::commands::{Change, Mover};
use crate::rules::{self, Board, COLUMNS, Card, Move};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_cards);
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

type CardData = (
    Entity,
    &'static Rank,
    &'static Suit,
    Option<&'static mut Column>,
);

/// Where the card entities lie.
#[derive(SystemParam)]
pub(super) struct CardEntities<'w, 's> {
    cards: Query<'w, 's, CardData>,
    commands: Commands<'w, 's>,
}

impl CardEntities<'_, '_> {
    /// A turn only moves cards from column to column: a run that it finishes is completion's.
    pub(super) fn follow(&mut self, change: &Change, board: &Board) {
        let Change::Moved { before, turn, by } = change else {
            return self.lay(board);
        };
        if *by == Mover::SecondThought {
            self.lay(before);
        }
        turn.iter().for_each(|&step| self.shift(step));
    }

    fn shift(&mut self, Move { from, to, cards }: Move) {
        let length = |index| {
            self.cards
                .iter()
                .filter(|it| it.3.is_some_and(|at| at.index == index))
                .count()
        };
        let (staying, under) = (length(from).saturating_sub(cards), length(to));
        for mut column in self.cards.iter_mut().filter_map(|it| it.3) {
            if column.index == from && column.depth >= staying {
                (column.index, column.depth) = (to, under + column.depth - staying);
            }
        }
    }

    /// Sets out a position that was dealt or gone to, with the suits that it has home.
    fn lay(&mut self, board: &Board) {
        let mut places = [None; 52];
        for (index, column) in board.columns().iter().enumerate() {
            for (depth, card) in column.iter().enumerate() {
                places[card.index()] = Some(Column { index, depth });
            }
        }
        for (entity, rank, suit, column) in &mut self.cards {
            let mut card = self.commands.entity(entity);
            match (places[card_of(rank, suit).index()], column) {
                (Some(wanted), Some(mut column)) => _ = column.set_if_neq(wanted),
                (Some(wanted), None) => _ = card.remove::<OnFoundation>().insert(wanted),
                (None, _) => _ = card.remove::<Column>().insert_if_new(OnFoundation),
            }
        }
    }
}

/// The cards of each column, buried first, as their components have them.
pub fn columns_of(cards: &Query<(&Rank, &Suit, &Column)>) -> [Vec<Card>; COLUMNS] {
    let mut columns: [Vec<Card>; COLUMNS] = default();
    for (rank, suit, column) in cards.iter().sort_by_key::<&Column, _>(|at| at.depth) {
        columns[column.index].push(card_of(rank, suit));
    }
    columns
}
