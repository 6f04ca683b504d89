//! The games that puzzles are taken from. Their player does not use the solver, so that tuning the
//! solver cannot change the set.

use std::collections::HashSet;

use crate::{
    puzzles::{
        Goal,
        position::{PositionKey, PuzzlePosition},
    },
    rules::{Board, Card, Deal, Move},
};

/// How many moves the simulated player tries in a game, undone ones included.
const MAX_TRIED_MOVES: usize = 200;
/// A puzzle is stored with the moves that led to it, which this keeps short.
const MAX_GAME_MOVES: usize = 60;

/// Plays the move that leaves the tidiest board, never breaks a run, and takes a move back when
/// there is nothing new to try. Gives the line that led to the tidiest board of all.
pub(super) fn sensible_game(deal: Deal) -> Vec<Move> {
    let start = Board::deal(deal);
    let mut seen = HashSet::from([*PuzzlePosition::new(&start).links()]);
    let mut best = (disorder(&start), Vec::new());
    let mut boards = vec![start];
    let mut line = Vec::new();
    while seen.len() <= MAX_TRIED_MOVES
        && let Some(board) = boards.last()
    {
        let choice = tidiest_moves(board, &seen).first().copied();
        if let Some((step, links)) = choice.filter(|_| line.len() < MAX_GAME_MOVES) {
            let mut next = board.clone();
            next.play(step).unwrap();
            seen.insert(links);
            line.push(step);
            if disorder(&next) < best.0 {
                best = (disorder(&next), line.clone());
            }
            boards.push(next);
        } else {
            boards.pop();
            line.pop();
        }
    }
    best.1
}

/// Whether sensible play without undo can reach a goal from the last of `boards`. The first board
/// is the start. Every way of breaking ties is tried.
pub(in crate::puzzles) fn sensible_play_reaches(
    goal: Goal,
    boards: &mut Vec<Board>,
    within: usize,
) -> bool {
    let board = boards.last().unwrap().clone();
    let is_reached = goal.is_reached(&boards[0], &board);
    if is_reached || within == 0 {
        return is_reached;
    }
    let seen = boards
        .iter()
        .map(|it| *PuzzlePosition::new(it).links())
        .collect();
    tidiest_moves(&board, &seen).into_iter().any(|(step, _)| {
        let mut next = board.clone();
        next.play(step).unwrap();
        boards.push(next);
        let reaches = sensible_play_reaches(goal, boards, within - 1);
        boards.pop();
        reaches
    })
}

/// The best-scoring moves among those that take a whole run to a new position.
fn tidiest_moves(board: &Board, seen: &HashSet<PositionKey>) -> Vec<(Move, PositionKey)> {
    let position = PuzzlePosition::new(board);
    let mut moves: Vec<(Move, PositionKey)> = (position.steps().into_iter())
        .map(|step| (position.as_move(step), *position.after(step).links()))
        .filter(|(step, links)| step.cards == board.run_len(step.from) && !seen.contains(links))
        .collect();
    let best = moves.iter().map(|&(step, _)| change(board, step)).min();
    moves.retain(|&(step, _)| Some(change(board, step)) == best);
    moves
}

/// The usual advice: build in suit, clear columns, and spend them on high cards.
fn untidiness(card: Card, under: Option<&Card>) -> i32 {
    match under {
        None => 30 - 2 * i32::from(card.rank.number()),
        Some(&under) if card.continues(under) => 0,
        Some(&under) if card.fits_on(under) => 16,
        Some(_) => 32,
    }
}

fn disorder(board: &Board) -> i32 {
    let of_column = |column: &Vec<Card>| {
        let unders = std::iter::once(None).chain(column.iter().map(Some));
        let links = column.iter().zip(unders);
        links
            .map(|(&card, under)| untidiness(card, under))
            .sum::<i32>()
    };
    board.columns().iter().map(of_column).sum()
}

fn change(board: &Board, step: Move) -> i32 {
    let column = board.column(step.from);
    let (rest, run) = column.split_at(column.len() - step.cards);
    untidiness(run[0], board.column(step.to).last()) - untidiness(run[0], rest.last())
}
