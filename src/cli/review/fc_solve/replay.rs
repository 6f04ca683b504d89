//! Playing a solution through the rules, as single moves.
//!
//! Standard notation does not say how many cards go to an empty column. Every count is followed
//! until the later moves rule out all but one.

use std::iter::repeat_n;

use super::{
    FcSolveError, MAX_MOVES,
    notation::{Entry, EntryKind},
};
use crate::rules::{Board, COLUMNS, Move, Refusal, Suit};

/// Real solutions need far fewer at once.
const MAX_REPLAYS: usize = 256;

/// One way to read the solution so far.
#[derive(Clone)]
struct Replay<'a> {
    board: Board,
    moves: Vec<Move>,
    /// The columns in which Freecell Solver still has a suit that the rules have sent home.
    lingering: [bool; COLUMNS],
    /// The moves whose count was a choice, each with the count chosen.
    choices: Vec<(&'a Entry, usize)>,
    /// A move with two counts that both lead here.
    ambiguous: Option<&'a Entry>,
}

pub(super) fn replay(entries: &[Entry], start: &Board) -> Result<Vec<Move>, FcSolveError> {
    if let EntryKind::Board(board) = &entries[0].kind
        && **board != *start
    {
        let line = entries[0].line;
        return Err(FcSolveError::OtherStart { line });
    }
    let has = |test: fn(&Entry) -> bool| entries.iter().any(test);
    if !has(|entry| matches!(entry.kind, EntryKind::Move { .. })) {
        return moves_between_boards(entries, start);
    }
    // Extended notation counts the cards that go to an empty column, unless it is just one.
    let is_extended = has(|entry| matches!(entry.kind, EntryKind::Move { cards: Some(_), .. }));
    let shows_foundations = has(|entry| matches!(entry.kind, EntryKind::Foundation(_)));

    let mut replays = vec![Replay {
        board: start.clone(),
        moves: Vec::new(),
        lingering: [false; COLUMNS],
        choices: Vec::new(),
        ambiguous: None,
    }];
    for entry in entries {
        match &entry.kind {
            &EntryKind::Move { from, to, cards } => {
                let mut results = Vec::new();
                for mut replay in replays {
                    if !shows_foundations {
                        replay.lingering = [false; COLUMNS];
                    }
                    let counts = cards.map_or_else(
                        || possible_counts(&replay.board, from, to, is_extended),
                        |cards| vec![cards],
                    );
                    for (mut replay, &cards) in repeat_n(replay, counts.len()).zip(&counts) {
                        replay
                            .choices
                            .extend((counts.len() > 1).then_some((entry, cards)));
                        results.push(replay.play(Move::new(from, to, cards), entry));
                    }
                }
                replays = survivors(results)?;
            }
            &EntryKind::Foundation(column) => {
                for replay in &mut replays {
                    replay.lingering[column] = false;
                }
            }
            EntryKind::Board(board) => {
                replays.retain(|replay| replay.board == **board);
                if replays.is_empty() {
                    return Err(FcSolveError::OtherBoard { line: entry.line });
                }
            }
        }
    }
    // Freecell Solver prints only wins, so a reading that stops short of one is not what it meant.
    if replays.iter().any(|replay| replay.board.is_won()) {
        replays.retain(|replay| replay.board.is_won());
    }
    let replay = replays.swap_remove(0);
    let doubt = replays.first().and_then(|other| replay.fork(other));
    match replay.ambiguous.or(doubt) {
        Some(entry) => Err(ambiguous(entry)),
        None => Ok(replay.moves),
    }
}

/// How many cards a move in standard notation may take. Never empty, so that a refusal has a cause.
fn possible_counts(board: &Board, from: usize, to: usize, is_extended: bool) -> Vec<usize> {
    let is_possible = |&cards: &usize| {
        let source = board.column(from);
        let (staying, moving) = source.split_at(source.len() - cards);
        match board.column(to).last() {
            Some(&onto) => moving[0].fits_on(onto),
            None if is_extended => cards == 1,
            // Freecell Solver never splits a run to fill an empty column.
            None => !staying
                .last()
                .is_some_and(|&last| moving[0].continues(last)),
        }
    };
    let counts: Vec<usize> = (1..=board.sequence_len(from)).filter(is_possible).collect();
    if counts.is_empty() { vec![1] } else { counts }
}

/// The replays that go on, one for each position, or the first one's error if none does.
fn survivors(results: Vec<Result<Replay, FcSolveError>>) -> Result<Vec<Replay>, FcSolveError> {
    let mut replays: Vec<Replay> = Vec::new();
    let mut first_error = None;
    for result in results {
        match result {
            Ok(replay) => match replays.iter_mut().find(|it| it.board == replay.board) {
                Some(same) => same.ambiguous = same.ambiguous.or(same.fork(&replay)),
                None => replays.push(replay),
            },
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    let too_many = replays.get(MAX_REPLAYS).and_then(|it| it.fork(&replays[0]));
    match (too_many, first_error) {
        (Some(entry), _) => Err(ambiguous(entry)),
        (None, Some(error)) if replays.is_empty() => Err(error),
        _ => Ok(replays),
    }
}

fn ambiguous(entry: &Entry) -> FcSolveError {
    let (line, text) = (entry.line, entry.text.clone());
    FcSolveError::Ambiguous { line, text }
}

impl<'a> Replay<'a> {
    fn play(mut self, step: Move, entry: &Entry) -> Result<Self, FcSolveError> {
        let (line, text) = (entry.line, entry.text.clone());
        if self.lingering[step.from] || self.lingering[step.to] {
            return Err(FcSolveError::UsesFinishedSuit { line, text });
        }
        let suits_before = finished_suits(&self.board);
        let (board, moves) = play_sequence(&self.board, step).map_err(|refusal| {
            let (from, to) = (step.from + 1, step.to + 1);
            FcSolveError::Illegal {
                line,
                text,
                from,
                to,
                refusal,
            }
        })?;
        self.lingering[step.to] = finished_suits(&board) > suits_before;
        self.board = board;
        append(&mut self.moves, moves, line)?;
        Ok(self)
    }

    /// The first move that two replays read differently.
    fn fork(&self, other: &Self) -> Option<&'a Entry> {
        let mut pairs = self.choices.iter().zip(&other.choices);
        let differing = pairs.find(|(mine, theirs)| mine.1 != theirs.1);
        differing.map(|(&(entry, _), _)| entry)
    }
}

/// Without `-m` or `-sam`, Freecell Solver prints only the boards.
fn moves_between_boards(entries: &[Entry], start: &Board) -> Result<Vec<Move>, FcSolveError> {
    let mut board = start.clone();
    let mut moves = Vec::new();
    for Entry { line, kind, .. } in entries {
        let EntryKind::Board(next) = kind else {
            continue;
        };
        // A finished suit is shown once more before it leaves.
        if **next == board {
            continue;
        }
        let changed: Vec<usize> = (0..COLUMNS)
            .filter(|&column| board.column(column) != next.column(column))
            .collect();
        let found = (changed.iter())
            .flat_map(|&from| changed.iter().map(move |&to| (from, to)))
            .flat_map(|(from, to)| {
                (1..=board.sequence_len(from)).map(move |n| Move::new(from, to, n))
            })
            .filter_map(|step| play_sequence(&board, step).ok())
            .find(|(reached, _)| *reached == **next);
        let (reached, singles) = found.ok_or(FcSolveError::OtherBoard { line: *line })?;
        board = reached;
        append(&mut moves, singles, *line)?;
    }
    if moves.is_empty() {
        return Err(FcSolveError::NoMoves);
    }
    Ok(moves)
}

/// The position after a move that may take mixed suits, and the single moves that make it.
fn play_sequence(board: &Board, step: Move) -> Result<(Board, Vec<Move>), Refusal> {
    let moves = board.relay(step).unwrap_or_else(|| vec![step]);
    let mut board = board.clone();
    moves.iter().try_for_each(|&single| board.play(single))?;
    Ok((board, moves))
}

fn append(moves: &mut Vec<Move>, more: Vec<Move>, line: usize) -> Result<(), FcSolveError> {
    moves.extend(more);
    if moves.len() > MAX_MOVES {
        return Err(FcSolveError::TooManyMoves { line });
    }
    Ok(())
}

fn finished_suits(board: &Board) -> usize {
    let suits = Suit::ALL.into_iter();
    suits.filter(|&suit| board.is_finished(suit)).count()
}
