//! A puzzle as the set stores it: a deal, the moves that led to the position, and the answer.

use super::{Goal, Level, Puzzle};
use crate::rules::{Board, Deal, Move};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct StoredPuzzle {
    pub level: Level,
    pub goal: Goal,
    pub deal: Deal,
    pub game: Vec<Move>,
    pub answer: Vec<Move>,
}

impl StoredPuzzle {
    /// Reads a line such as `gentle column 24 7531 90a42`, playing its moves through the rules.
    pub(super) fn read(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.split(' ').collect();
        let [level, goal, deal, game, answer] = words[..] else {
            return None;
        };
        let deal = deal.parse().ok()?;
        let mut board = Board::deal(deal);
        Some(Self {
            level: Level::ALL.into_iter().find(|it| it.name() == level)?,
            goal: Goal::ALL.into_iter().find(|it| it.name() == goal)?,
            deal,
            game: read_moves(game, &mut board)?,
            answer: read_moves(answer, &mut board)?,
        })
    }

    pub(super) fn puzzle(self, number: u32) -> Option<Puzzle> {
        let mut board = Board::deal(self.deal);
        for step in self.game {
            board.play(step).ok()?;
        }
        Some(Puzzle {
            number,
            board,
            goal: self.goal,
            moves: self.answer,
            level: self.level,
        })
    }

    #[cfg(test)]
    pub(super) fn line(&self) -> String {
        let mut board = Board::deal(self.deal);
        let game = write_moves(&self.game, &mut board);
        let answer = write_moves(&self.answer, &mut board);
        let (level, goal) = (self.level.name(), self.goal.name());
        format!("{level} {goal} {} {game} {answer}", self.deal)
    }
}

/// A move is two digits, for its columns. A letter follows if it takes only part of a run: `a` for
/// one card, `b` for two. Columns count from 0.
fn read_moves(text: &str, board: &mut Board) -> Option<Vec<Move>> {
    let mut signs = text.chars().peekable();
    let mut moves = Vec::new();
    while let Some(sign) = signs.next() {
        let from = sign.to_digit(10)? as usize;
        let to = signs.next()?.to_digit(10)? as usize;
        let cards = match signs.next_if(char::is_ascii_lowercase) {
            Some(letter) => letter as usize - 'a' as usize + 1,
            None => board.run_len(from),
        };
        let step = Move::new(from, to, cards);
        board.play(step).ok()?;
        moves.push(step);
    }
    Some(moves)
}

#[cfg(test)]
fn write_moves(moves: &[Move], board: &mut Board) -> String {
    let mut text = String::new();
    for &step in moves {
        text += &format!("{}{}", step.from, step.to);
        if step.cards < board.run_len(step.from) {
            text.push(char::from(b'a' + step.cards as u8 - 1));
        }
        board.play(step).unwrap();
    }
    text
}
