//! Finding King-to-Ace runs among the card entities, sending them home, and so winning.

use bevy::prelude::*;

use super::{
    cards::{Column, OnFoundation, Rank, Suit, columns_of},
    commands::{Change, PositionChanged},
    current::Current,
};
use crate::{game::app::*, rules};

pub(super) fn plugin(app: &mut App) {
    let systems = (complete_runs, win)
        .chain()
        .run_if(on_message::<PositionChanged>);
    app.add_message::<RunCompleted>()
        .add_message::<GameWon>()
        .add_systems(Update, systems.in_set(Frame::Complete));
}

#[derive(Message)]
pub struct RunCompleted(pub rules::Suit);

/// Looking at a win again is not this.
#[derive(Message)]
pub struct GameWon;

pub fn complete_runs(
    in_columns: Query<(&Rank, &Suit, &Column)>,
    cards: Query<(Entity, &Suit)>,
    mut completions: MessageWriter<RunCompleted>,
    mut commands: Commands,
) {
    for mut column in columns_of(&in_columns) {
        // A run that leaves may uncover another.
        while let Some(suit) = rules::take_finished_run(&mut column) {
            for (card, _) in cards.iter().filter(|card| card.1.0 == suit) {
                commands
                    .entity(card)
                    .remove::<Column>()
                    .insert(OnFoundation);
            }
            completions.write(RunCompleted(suit));
        }
    }
}

fn win(
    mut changes: MessageReader<PositionChanged>,
    in_columns: Query<(), With<Column>>,
    mut current: ResMut<Current>,
    mut saves: ResMut<Saves>,
    mut wins: MessageWriter<GameWon>,
) {
    if let Some(&PositionChanged(Change::Moved { by, .. })) = changes.read().last()
        && in_columns.is_empty()
        && current.win(by, &mut saves)
    {
        wins.write(GameWon);
    }
}
