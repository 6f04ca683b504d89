//! The coach in a lesson: what traps the cards, where a move has lost the game.

use crate::{
    coach::DeadEnd,
    game::features::prelude::*,
    jobs::{Answer, Question},
    rules::Board,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Coach>().add_observer(learn);
}

/// The position that was last asked about, and its dead end.
#[derive(Resource, Default)]
pub(super) struct Coach(Option<Board>, Option<DeadEnd>);

impl Coach {
    /// `None` until the solver has answered, and where the position is no proven dead end.
    pub fn dead_end(&mut self, board: &Board, host: &HostLink) -> Option<&DeadEnd> {
        if self.0.as_ref() != Some(board) {
            *self = Self(Some(board.clone()), None);
            host.ask(Question::DeadEnd(board.clone()));
        }
        self.1.as_ref()
    }
}

fn learn(answer: On<Answered>, mut coach: ResMut<Coach>) {
    if let Answer::DeadEnd { board, dead_end } = &**answer
        && coach.0.as_ref() == Some(board)
    {
        coach.1.clone_from(dead_end);
    }
}
