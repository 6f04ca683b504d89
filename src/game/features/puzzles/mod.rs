//! Puzzles: a goal to reach in the fewest moves that can do it.

pub mod banner;
mod miss;
pub mod screen;
#[cfg(test)]
pub mod tests;

use crate::{
    game::features::prelude::*,
    jobs::Question,
    profile::{Game, Help, Leaving, Profile},
    puzzles::{Puzzle, PuzzleResult, PuzzleSet, next_puzzle},
    rules::{Board, Move},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((banner::plugin, miss::plugin, screen::plugin))
        .add_observer(deal_puzzle);
}

/// The game in progress waits where it was saved.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum PuzzleRequest {
    Number(u32),
    /// The set's first puzzle that is not solved.
    Set(PuzzleSet),
    /// The next of a set that the player chose, or else one that suits how they are doing.
    Next,
}

fn deal_puzzle(
    request: On<PuzzleRequest>,
    host: Res<HostLink>,
    mut notices: ResMut<Notices>,
    mut dealer: Dealer,
    mut chosen: Local<Option<PuzzleSet>>,
    mut commands: Commands,
) {
    let on_table =
        (dealer.current.as_ref()).and_then(|it| Some(it.exercise_of::<Puzzle>()?.number));
    let progress = dealer.saves.progress();
    *chosen = match *request {
        PuzzleRequest::Number(_) => None,
        PuzzleRequest::Set(set) => Some(set),
        PuzzleRequest::Next => chosen.filter(|&set| on_table.map(PuzzleSet::with) == Some(set)),
    };
    let solved: Vec<u32> = progress.puzzles_solved().collect();
    let number = match *request {
        PuzzleRequest::Number(number) => number,
        PuzzleRequest::Set(set) => set.next(&solved, 0).unwrap_or(*set.puzzles().start()),
        PuzzleRequest::Next => (chosen.zip(on_table))
            .and_then(|(set, last)| set.next(&solved, last).filter(|&it| it != last))
            .unwrap_or_else(|| next_puzzle(&progress.puzzles(), on_table)),
    };
    let Some(set) = host.puzzles() else {
        return notices.report("puzzles-not-downloaded");
    };
    if let Some(puzzle) = Puzzle::in_set(&set, number) {
        let mut game = Game::new(0, puzzle.board.clone());
        if progress.is_puzzle_helped(number) {
            game.help = Help::Hints;
        }
        dealer.put_on_table(Current::of_exercise(puzzle, game), Leaving::Keep);
        commands.trigger(TABLE);
    }
}

impl Exercise for Puzzle {
    fn answer(&self) -> Option<&[Move]> {
        Some(&self.moves)
    }

    fn is_reached(&self, board: &Board) -> bool {
        self.goal.is_reached(&self.board, board)
    }

    fn question(&self, board: Board, within: usize) -> Question {
        let puzzle = self.clone().into();
        Question::SolvePuzzle {
            puzzle,
            board,
            within,
        }
    }

    fn mark_helped(&self, profile: &mut Profile) {
        profile.mark_puzzle_helped(self.number);
    }

    fn store(&self, game: &mut Game, goal: Option<GoalState>, profile: &mut Profile) {
        // The help may have been given in another window.
        if profile.progress().is_puzzle_helped(self.number) {
            game.help = Help::Hints;
        }
        let result = match goal {
            Some(GoalState::Reached) if game.help != Help::None => PuzzleResult::Helped,
            Some(GoalState::Reached) if game.history.branches().is_empty() => {
                PuzzleResult::FirstTry
            }
            Some(GoalState::Reached) => PuzzleResult::Solved,
            Some(GoalState::Missed) => PuzzleResult::Missed,
            // Leaving is no miss.
            Some(GoalState::MovesLeft(_)) | None => return,
        };
        profile.add_puzzle(self.number, result);
    }
}
