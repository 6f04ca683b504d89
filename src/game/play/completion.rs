//! Noticing a King-to-Ace run, and sending its cards to their foundation.

use bevy::prelude::*;

use super::{Change, Current, PositionChanged};
use crate::{
    game::{
        Frame,
        table::{Column, OnFoundation, Suit},
    },
    rules,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RunCompleted>()
        .add_systems(Update, detect_completed_runs.in_set(Frame::Complete));
}

#[derive(Message)]
pub(in crate::game) struct RunCompleted(pub(in crate::game) rules::Suit);

fn detect_completed_runs(
    mut changes: MessageReader<PositionChanged>,
    current: Res<Current>,
    cards: Query<(Entity, &Suit), With<Column>>,
    mut completions: MessageWriter<RunCompleted>,
    mut commands: Commands,
) {
    let Some(PositionChanged(Change::Moved { .. })) = changes.read().last() else {
        return;
    };
    for suit in rules::Suit::ALL {
        let mut run = cards.iter().filter(|(_, of)| of.0 == suit).peekable();
        if run.peek().is_some() && current.board().is_finished(suit) {
            for (card, _) in run {
                commands
                    .entity(card)
                    .remove::<Column>()
                    .insert(OnFoundation);
            }
            completions.write(RunCompleted(suit));
        }
    }
}
