//! The form in which a timeline is stored: each move once, and replayed through the rules.

use serde::{Deserialize, Serialize};

use super::{
    GameTree, SideLine,
    line::{self, Line},
};
use crate::rules::{Board, Move, Refusal};

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(in crate::profile) struct SavedGameTree {
    start: Board,
    /// The present line, undone turns included.
    turns: Turns,
    pub(in crate::profile) turns_made: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    branches: Vec<SavedBranch>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    bookmarks: Vec<Position>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ending: Option<Position>,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[serde(untagged, expecting = "turns must be text such as \"861 a31\"")]
enum Turns {
    Text(String),
    /// Version 1: each move is from, to and cards.
    Lists(Vec<Vec<[u32; 3]>>),
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
struct SavedBranch {
    /// On the present line or an earlier branch.
    from: Position,
    turns: String,
}

/// A line, and a number of turns from the start. Line 0 is the present one, and 1 the first branch.
type Position = [usize; 2];

/// Why a saved game does not replay.
#[derive(Debug, thiserror::Error)]
pub(in crate::profile) enum ReplayError {
    #[error("turn {turn} is not legal: {refusal}")]
    Illegal { turn: usize, refusal: Refusal },
    #[error("it has made more turns than it lists")]
    PastTheEnd,
    #[error("it names a position that is on none of its lines")]
    NoSuchPosition,
    #[error("it has a line or a bookmark twice")]
    Repeated,
    #[error("it has more branches or bookmarks than a game may")]
    TooMany,
}

impl SavedGameTree {
    pub(in crate::profile) fn new(timeline: &GameTree) -> Self {
        let lines: Vec<&Line> = timeline.lines().collect();
        let branch = |index: usize| {
            let line = lines[index];
            let shared_moves = |&earlier: &usize| line.shared_moves(lines[earlier]);
            let nearest = (0..index).rev().max_by_key(shared_moves).unwrap_or(0);
            let shared = line.shared_with(lines[nearest]);
            SavedBranch {
                from: [nearest, shared.turn_count()],
                turns: line.text_after(&shared).to_owned(),
            }
        };
        let position = |mark: &Line| {
            let line = lines.iter().position(|line| line.starts_with(mark));
            [line.expect("a mark lies on a line"), mark.turn_count()]
        };
        Self {
            start: timeline.boards()[0].clone(),
            turns: Turns::Text(timeline.present.text_after(&Line::default()).to_owned()),
            turns_made: timeline.turns().len(),
            branches: (1..lines.len()).map(branch).collect(),
            bookmarks: timeline.bookmarks.iter().map(position).collect(),
            ending: timeline.ending.as_ref().map(position),
        }
    }

    pub(in crate::profile) fn is_played(&self) -> bool {
        !self.turns.moves().is_empty()
    }

    pub(in crate::profile) fn replay(&self) -> Result<GameTree, ReplayError> {
        if self.branches.len() > GameTree::MAX_BRANCHES
            || self.bookmarks.len() > GameTree::MAX_BOOKMARKS
        {
            return Err(ReplayError::TooMany);
        }
        let mut timeline = GameTree::new(self.start.clone());
        for (turn, moves) in (1..).zip(self.turns.moves()) {
            let played = timeline.history.play(&moves);
            played.map_err(|refusal| ReplayError::Illegal { turn, refusal })?;
            timeline.present.push(&moves);
        }
        for branch in &self.branches {
            let side = branch.replay(&timeline)?;
            if timeline.has(&side.line) || timeline.lines().any(|old| side.line.starts_with(old)) {
                return Err(ReplayError::Repeated);
            }
            timeline.branches.push(side);
        }
        for &position in &self.bookmarks {
            let mark = find(&timeline, position)?;
            if timeline.bookmarks.contains(&mark) {
                return Err(ReplayError::Repeated);
            }
            timeline.bookmarks.push(mark);
        }
        timeline.ending = self.ending.map(|end| find(&timeline, end)).transpose()?;
        match timeline.seek(self.turns_made) {
            true => Ok(timeline),
            false => Err(ReplayError::PastTheEnd),
        }
    }
}

impl Turns {
    fn moves(&self) -> Vec<Vec<Move>> {
        let turn = |moves: &Vec<_>| moves.iter().copied().map(line::numbered_from_1).collect();
        match self {
            Self::Text(text) => line::parse(text).collect(),
            Self::Lists(turns) => turns.iter().map(turn).collect(),
        }
    }
}

impl SavedBranch {
    /// `timeline` is at the end of its present line, so every board of that line is at hand.
    fn replay(&self, timeline: &GameTree) -> Result<SideLine, ReplayError> {
        let from = find(timeline, self.from)?;
        let mut line = from.shared_with(&timeline.present);
        let known = line.turn_count();
        let mut board = timeline.boards()[known].clone();
        let turns = line::parse(from.text_after(&line)).chain(line::parse(&self.turns));
        for (turn, moves) in (known + 1..).zip(turns) {
            let played = match moves.is_empty() {
                true => Err(Refusal::NoSuchCards),
                false => moves.iter().try_for_each(|&step| board.play(step)),
            };
            played.map_err(|refusal| ReplayError::Illegal { turn, refusal })?;
            line.push(&moves);
        }
        let won = board.is_won();
        Ok(SideLine { line, won })
    }
}

fn find(timeline: &GameTree, [line, turn]: Position) -> Result<Line, ReplayError> {
    let found = timeline.lines().nth(line).and_then(|line| line.first(turn));
    found.ok_or(ReplayError::NoSuchPosition)
}
