//! A review for people: the game, a note under each move that went wrong, and a summary.

use super::ReviewedGame;
use crate::{
    cli::wording::{count, play_and_describe, span},
    rules::{Board, Move},
    solver::{Outlook, Verdict},
};

/// What went wrong with a move, as far as that is proven.
#[derive(Clone, Copy, PartialEq)]
enum Annotation {
    Slip,
    Loss,
}

fn annotation(before: &Outlook, after: &Outlook) -> Option<Annotation> {
    if before.verdict.line().is_some() && after.verdict == Verdict::Unwinnable {
        return Some(Annotation::Loss);
    }
    (*before.cost(after)?.start() > 0).then_some(Annotation::Slip)
}

pub(super) fn annotated(game: &ReviewedGame) -> String {
    let subject = (game.deal).map_or("The board".into(), |deal| format!("Deal {deal}"));
    let start = &game.outlooks[0];
    let mut text = match start.moves_left() {
        Some(par) => format!("{subject} has par {}.\n", span(&par)),
        None => format!("{subject} is {}.\n", standing(start)),
    };
    let mut board = game.start.clone();
    for (number, (step, before, after)) in (1..).zip(game.turns()) {
        let annotation = annotation(before, after);
        let note = annotation.map(|_| note(&board, before, after));
        let mark = annotation.map_or("", |annotation| match annotation {
            Annotation::Slip => "?",
            Annotation::Loss => "??",
        });
        let played = play_and_describe(&mut board, step);
        text += &format!("{number:>4}. {mark:<2} {:<10} {played}\n", standing(after));
        text += &note.unwrap_or_default();
    }
    text + &summary(game, &board)
}

fn standing(outlook: &Outlook) -> String {
    match outlook.moves_left() {
        Some(left) if *left.end() == 0 => "won".into(),
        Some(left) => format!("{} left", span(&left)),
        None if outlook.verdict == Verdict::Unwinnable => "unwinnable".into(),
        None => "undecided".into(),
    }
}

fn note(board: &Board, before: &Outlook, after: &Outlook) -> String {
    let better = before.verdict.line().unwrap_or_default();
    let harm = match before.cost(after) {
        Some(cost) if *cost.end() == 1 => "This cost 1 move".into(),
        Some(cost) => format!("This cost {} moves", span(&cost)),
        None => "This lost the game".into(),
    };
    let better = better.first().map_or(String::new(), |&step| {
        let words = play_and_describe(&mut board.clone(), step);
        words.split_whitespace().collect::<Vec<_>>().join(" ")
    });
    format!("{:9}{harm}.\n{:9}Better: {better}.\n", "", "")
}

fn summary(game: &ReviewedGame, end: &Board) -> String {
    let annotations = || {
        game.turns()
            .map(|(_, before, after)| annotation(before, after))
    };
    let mut text = format!("\n{}", count(game.moves.len() as u64, "move"));
    if let Some(par) = game.outlooks[0].moves_left() {
        let slips = annotations()
            .filter(|&annotation| annotation == Some(Annotation::Slip))
            .count();
        text += &format!(", par {}: {}", span(&par), count(slips as u64, "slip"));
        let is_open = |(_, before, after): &(Move, &Outlook, &Outlook)| {
            before
                .cost(after)
                .is_some_and(|cost| *cost.start() == 0 && *cost.end() > 0)
        };
        let open = game.turns().filter(is_open).count();
        if open > 0 {
            text += &format!(", and {} not settled", count(open as u64, "move"));
        }
    }
    let last = &game.outlooks[game.moves.len()];
    let losing = annotations().position(|annotation| annotation == Some(Annotation::Loss));
    let ending = match (last.moves_left(), losing) {
        _ if end.is_won() => "The game was won".into(),
        (Some(left), _) => format!("The game can still be won, with {} to go", span(&left)),
        (None, Some(index)) => format!("Move {} lost the game", index + 1),
        (None, None) if last.verdict == Verdict::Unwinnable => "The game cannot be won".into(),
        (None, None) => "Whether the game can still be won is undecided".into(),
    };
    format!("{text}. {ending}.\n")
}
