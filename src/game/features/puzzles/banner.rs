//! What a puzzle asks for, and how it went.

use super::{PuzzleRequest, screen::PUZZLES};
use crate::{
    game::features::prelude::*,
    profile::Help,
    puzzles::{Goal, Puzzle},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe_puzzle.in_set(UiStep::Offer));
}

fn describe_puzzle(
    current: Res<Current>,
    mut banners: Banners,
    mut labels: ResMut<Offers<GameLabel>>,
) {
    let Some((puzzle, goal)) = current.exercise_of::<Puzzle>().zip(current.goal()) else {
        return;
    };
    let banner = match goal {
        GoalState::MovesLeft(left) => task(puzzle, left, &banners.words),
        GoalState::Reached => {
            let alone = current.help == Help::None;
            let id = if alone {
                "puzzle-solved"
            } else {
                "puzzle-helped"
            };
            banners.say(id).button("next-puzzle", PuzzleRequest::Next)
        }
        GoalState::Missed => banners
            .say("puzzle-missed")
            .button("try-again", PlayCommand::Restart)
            .button("hint", HintRequest::Hint)
            .button("show-better", HintRequest::ShowMe),
    };
    let banner = banner.closed_as("back-to-game", DealRequest::RealGame);
    banners.offer(Priority::Mode, banner);
    let (caption, name) = (banners.words.say("puzzle"), puzzle.number.to_string());
    labels.offer(Priority::Mode, GameLabel(caption, name, PUZZLES));
}

fn task(puzzle: &Puzzle, left: usize, words: &Words) -> Banner {
    let id = match puzzle.goal {
        Goal::Suit => "goal-suit",
        Goal::Column if puzzle.board.columns().iter().any(Vec::is_empty) => "goal-another-column",
        Goal::Column => "goal-column",
    };
    let goal = say!(words, id, moves = puzzle.moves.len());
    let count = || say!(words, "moves-left", moves = left);
    Banner::new(goal).and((left < puzzle.moves.len()).then(count))
}
