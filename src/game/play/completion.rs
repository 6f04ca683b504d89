//! Finding King-to-Ace runs among the card entities. Nothing else sends a card to a foundation.

use bevy::prelude::*;

use super::{Column, OnFoundation, PositionChanged, Rank, Suit, card_of};
use crate::{
    game::frame::Frame,
    rules::{self, COLUMNS, Card},
};

const WHOLE_SUIT: usize = 13;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RunCompleted>().add_systems(
        Update,
        complete_runs
            .run_if(on_message::<PositionChanged>)
            .in_set(Frame::Complete),
    );
}

#[derive(Message)]
pub struct RunCompleted(pub rules::Suit);

fn complete_runs(
    cards: Query<(Entity, &Rank, &Suit, &Column)>,
    mut completions: MessageWriter<RunCompleted>,
    mut commands: Commands,
) {
    let mut columns: [Vec<(Entity, Card)>; COLUMNS] = default();
    for (entity, rank, suit, column) in cards.iter().sort_by_key::<&Column, _>(|at| at.depth) {
        columns[column.index].push((entity, card_of(rank, suit)));
    }
    for column in &columns {
        // A run that leaves may uncover another.
        let runs = column.chunk_by(|(_, under), (_, card)| card.continues(*under));
        for run in runs.rev().take_while(|run| run.len() == WHOLE_SUIT) {
            for &(card, _) in run {
                commands
                    .entity(card)
                    .remove::<Column>()
                    .insert(OnFoundation);
            }
            completions.write(RunCompleted(run[0].1.suit));
        }
    }
}
