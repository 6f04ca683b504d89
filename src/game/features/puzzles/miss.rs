//! A missed puzzle: which move put the goal out of reach, and what stood in the way.

use crate::{
    game::features::prelude::*,
    jobs::{Answer, Question},
    puzzles::{Miss, Puzzle},
    rules::Move,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastMiss>()
        .add_observer(learn)
        .add_systems(Update, ask.in_set(Frame::Judge));
}

/// The moves of the latest attempt that missed, and the solver's word on them.
#[derive(Resource, Default)]
pub(super) struct LastMiss {
    moves: Vec<Move>,
    miss: Option<Miss>,
}

impl LastMiss {
    /// The miss and its move, while the table is at the attempt's end or back before that move.
    pub fn on_table(&self, current: &Current) -> Option<(&Miss, Move)> {
        let (miss, made) = (self.miss.as_ref()?, current.history.turns().concat());
        (made == self.moves || made == self.moves[..miss.at]).then(|| (miss, self.moves[miss.at]))
    }
}

fn ask(
    mut changes: MessageReader<PositionChanged>,
    current: Res<Current>,
    host: Res<HostLink>,
    mut last: ResMut<LastMiss>,
) {
    for change in changes.read() {
        if change.is_deal() {
            *last = default();
        }
        if let (Some(puzzle), Some(GoalState::Missed)) =
            (current.exercise_of::<Puzzle>(), current.goal())
        {
            let (puzzle, moves) = (puzzle.clone().into(), current.history.turns().concat());
            (last.moves, last.miss) = (moves.clone(), None);
            host.ask(Question::Miss { puzzle, moves });
        }
    }
}

fn learn(answer: On<Answered>, current: If<Res<Current>>, mut last: ResMut<LastMiss>) {
    if let Answer::Missed {
        puzzle,
        moves,
        miss,
    } = &**answer
        && (current.exercise_of(), moves) == (Some(&**puzzle), &last.moves)
    {
        last.miss.clone_from(miss);
    }
}
