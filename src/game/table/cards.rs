//! The 52 card entities, and keeping their components true to the board.

use bevy::prelude::*;

use super::faces::shadow;
use crate::{
    game::{
        Frame,
        play::{Current, PositionChanged},
    },
    rules::{self, Card},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_cards).add_systems(
        Update,
        follow_board
            .run_if(on_message::<PositionChanged>)
            .in_set(Frame::Sync),
    );
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[component(immutable)]
pub(in crate::game) struct Rank(pub(in crate::game) rules::Rank);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[component(immutable)]
pub(in crate::game) struct Suit(pub(in crate::game) rules::Suit);

/// A card has this or [`OnFoundation`].
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(in crate::game) struct Column {
    pub(in crate::game) index: usize,
    /// How many cards lie under this one.
    pub(in crate::game) depth: usize,
}

#[derive(Component)]
pub(in crate::game) struct OnFoundation;

pub(in crate::game) fn card_of(&Rank(rank): &Rank, &Suit(suit): &Suit) -> Card {
    Card { rank, suit }
}

fn spawn_cards(mut commands: Commands) {
    for card in Card::all() {
        commands.spawn((
            Rank(card.rank),
            Suit(card.suit),
            Sprite::default(),
            Visibility::Hidden,
            children![shadow()],
        ));
    }
}

fn follow_board(
    current: Res<Current>,
    mut cards: Query<(Entity, &Rank, &Suit, Option<&mut Column>, Has<OnFoundation>)>,
    mut commands: Commands,
) {
    let mut columns = [None; 52];
    for (index, column) in current.board().columns().iter().enumerate() {
        for (depth, card) in column.iter().enumerate() {
            columns[card.index()] = Some(Column { index, depth });
        }
    }
    for (entity, rank, suit, column, on_foundation) in &mut cards {
        match (columns[card_of(rank, suit).index()], column) {
            (Some(wanted), Some(mut column)) => _ = column.set_if_neq(wanted),
            (Some(wanted), None) => {
                _ = commands
                    .entity(entity)
                    .remove::<OnFoundation>()
                    .insert(wanted)
            }
            // A resumed game can have suits finished already.
            (None, _) if !on_foundation => {
                commands
                    .entity(entity)
                    .remove::<Column>()
                    .insert(OnFoundation);
            }
            (None, _) => {}
        }
    }
}
