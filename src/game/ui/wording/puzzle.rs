//! What a puzzle asks for, and how it went.

use super::{BACK_TO_GAME, Wording};
use crate::{
    game::{
        dealing::DealRequest,
        play::{Current, PuzzleState},
        ui::Action,
        words::Words,
    },
    puzzles::{Feat, Goal, Puzzle},
};

pub(super) fn wording(
    puzzle: &Puzzle,
    state: PuzzleState,
    current: &Current,
    words: &Words,
) -> Wording {
    let wording = match state {
        PuzzleState::MovesLeft(left) => {
            let id = match puzzle.goal {
                Goal::Suit => "goal-suit",
                Goal::Column if puzzle.board.columns().iter().any(Vec::is_empty) => {
                    "goal-another-column"
                }
                Goal::Column => "goal-column",
            };
            let goal = words.fill(id, [("moves", puzzle.moves.len().into())]);
            let count = || words.fill("moves-left", [("moves", left.into())]);
            Wording::new(goal, []).and((left < puzzle.moves.len()).then(count))
        }
        PuzzleState::Solved => {
            let id = match current.feat() {
                Some(Feat::Helped) => "puzzle-helped",
                _ => "puzzle-solved",
            };
            Wording::new(
                words.say(id),
                [("next-puzzle", Action::Deal(DealRequest::NextPuzzle))],
            )
        }
        PuzzleState::Missed => {
            let ways = [
                ("try-again", Action::RESTART),
                ("hint", Action::HINT),
                ("show-better", Action::SHOW_ME),
            ];
            Wording::new(words.say("puzzle-missed"), ways)
        }
    };
    Wording {
        close: Some(BACK_TO_GAME),
        ..wording
    }
}
