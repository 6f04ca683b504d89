//! How hard a deal is for a person, judged by how often a simple player wins it.
//! The solver's effort would tell less, as it is small for nearly every deal: a deal is hard when
//! the natural moves lead to dead ends.
//!
//! Grades must not change between releases, so the player is not tuned along with the solver.

use super::{
    Budget, Verdict,
    key_set::KeySet,
    mix::{deals, mix},
    position::Position,
    score::{Scorer, Weights},
    solve,
};
use crate::rules::{Board, Deal, Difficulty};

const GAMES: u64 = 32;
/// How many moves the simulated player tries in a game, undone ones included.
const MAX_TRIED_MOVES: usize = 300;
/// The range of the random noise that is added to a move's score.
const SCORE_NOISE: u64 = 24;

/// The usual advice: build in suit, clear columns, and spend them on high cards.
const COMMON_SENSE: Weights = Weights {
    false_parent: [16, 0],
    floor: [24, -4],
    misfit: [32, 0],
    on_lower: 0,
    depth: 0,
    buries_own_parent: 0,
    room: [8, 4],
};

/// Finds a deal that is proven winnable and has this grade. Gives `None` only if stopped.
pub(crate) fn find_deal(wanted: Difficulty, seed: u64, stop: &dyn Fn() -> bool) -> Option<Deal> {
    // Another candidate is cheaper than a long search.
    const BRIEF: Budget = Budget::positions(20_000);
    deals(seed).take_while(|_| !stop()).find(|&deal| {
        let board = Board::deal(deal);
        grade_winnable(&board) == wanted
            && matches!(solve(&board, BRIEF, stop).verdict, Verdict::Winnable(_))
    })
}

/// Grades a position that the caller knows to be winnable.
pub(crate) fn grade_winnable(board: &Board) -> Difficulty {
    match games_won(board) {
        0..6 => Difficulty::Hard,
        6..16 => Difficulty::Medium,
        _ => Difficulty::Easy,
    }
}

/// How many of [`GAMES`] attempts the simple player wins.
pub(super) fn games_won(board: &Board) -> usize {
    let start = Position::new(board);
    let scorer = Scorer::new(&start, &COMMON_SENSE);
    let won = |&game: &u64| simple_player_wins(&start, &scorer, mix(game));
    (0..GAMES).filter(won).count()
}

/// Makes the move that looks best, with no look ahead and never breaking a run, and takes a move
/// back when there is nothing new to try.
fn simple_player_wins(start: &Position, scorer: &Scorer, mood: u64) -> bool {
    let mut seen = KeySet::new();
    seen.insert(start.key());
    let mut path = vec![*start];
    let mut tried = 0;
    while let Some(mut position) = path.last().copied() {
        if position.is_won() || tried == MAX_TRIED_MOVES {
            return position.is_won();
        }
        let mut best = None;
        position.steps_of(position.movable() & !position.joined(), |step| {
            let key = position.key_after(step);
            let look = scorer.change(&position, step) + (mix(key ^ mood) % SCORE_NOISE) as i32;
            if best.is_none_or(|(best, _)| look < best) && !seen.contains(key) {
                best = Some((look, step));
            }
        });
        if let Some((_, step)) = best {
            seen.insert(position.key_after(step));
            position.play(step);
            path.push(position);
            tried += 1;
        } else {
            path.pop();
        }
    }
    false
}
