//! What a puzzle asks for, and how it went.

use super::{PuzzleRequest, miss::LastMiss, screen::PUZZLES};
use crate::{
    game::features::prelude::*,
    profile::Help,
    puzzles::{Goal, Puzzle, PuzzleSet},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe_puzzle.in_set(UiStep::Offer));
}

fn describe_puzzle(
    current: Res<Current>,
    last: Res<LastMiss>,
    mut saves: ResMut<Saves>,
    mut slices: Local<u32>,
    mut banners: Banners,
    mut labels: ResMut<Offers<GameLabel>>,
) {
    let Some((puzzle, goal)) = current.exercise_of::<Puzzle>().zip(current.goal()) else {
        return;
    };
    let miss = last.on_table(&current);
    if let Some((miss, step)) = miss {
        let blamed = miss.cards.clone();
        banners.spotlights.offer(
            Priority::Mode,
            Spotlight {
                blamed,
                ..default()
            },
        );
        let is_back = goal != GoalState::Missed;
        banners
            .suggestions
            .offer(Priority::Mode, is_back.then_some(Suggestion::BadMove(step)));
    }
    let words = &*banners.words;
    let why = miss.map(|(miss, _)| miss.text(words));
    let banner = match goal {
        GoalState::MovesLeft(left) => task(puzzle, left, words).and(why),
        GoalState::Reached => {
            let set = PuzzleSet::with(puzzle.number);
            if current.is_changed() {
                *slices = set.count_in(&Vec::from_iter(saves.progress().puzzles_solved()));
            }
            let banner = match current.help {
                Help::None => solved(set, *slices, words),
                Help::Hints | Help::Demonstration => banners.say("puzzle-helped"),
            };
            banner.button("next-puzzle", PuzzleRequest::Next)
        }
        GoalState::Missed => match miss.map(|(miss, _)| miss.at) {
            Some(at) => Banner::new(say!(words, "puzzle-missed-at", number = at + 1))
                .and(why)
                .button("try-again", PlayCommand::Seek(at)),
            None => banners
                .say("puzzle-missed")
                .button("try-again", PlayCommand::Restart),
        }
        .button("hint", HintRequest::Hint)
        .button("show-better", HintRequest::ShowMe),
    };
    let banner = banner.closed_as("back-to-game", DealRequest::RealGame);
    banners.offer(Priority::Mode, banner);
    let (caption, name) = (banners.words.say("puzzle"), puzzle.number.to_string());
    labels.offer(Priority::Mode, GameLabel(caption, name, PUZZLES));
}

fn solved(set: PuzzleSet, solved: u32, words: &Words) -> Banner {
    let (name, of) = (set.name(words), PuzzleSet::SIZE);
    let id = if solved == of {
        "set-finished"
    } else {
        "puzzle-solved"
    };
    Banner::new(say!(words, id, name, solved, of)).with_prize(Some(set.pie(solved)))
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
