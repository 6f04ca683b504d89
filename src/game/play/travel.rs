//! Undo, redo and restart.

use bevy::prelude::*;

use super::{Change, Current, Mover, PositionChanged};
use crate::game::{Frame, actions::Action};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        travel.run_if(resource_exists::<Current>).in_set(Frame::Act),
    );
}

fn travel(
    mut actions: MessageReader<Action>,
    mut current: ResMut<Current>,
    mut changes: MessageWriter<PositionChanged>,
) {
    for action in actions.read() {
        let made = current.history.turns().len();
        let wanted = match *action {
            Action::Undo => made.saturating_sub(1),
            Action::Redo => made + 1,
            Action::GoBack(turns) => turns.min(made),
            // The moves stay there to be redone, so a slip of the hand loses nothing.
            Action::Restart => 0,
            _ => continue,
        };
        let before = Box::new(current.board().clone());
        if wanted == made || !current.history.seek(wanted) {
            continue;
        }
        changes.write(PositionChanged(match current.history.turns().get(made) {
            Some(turn) => Change::Moved {
                before,
                turn: turn.clone(),
                by: Mover::Player,
            },
            None => Change::Rewound,
        }));
    }
}
