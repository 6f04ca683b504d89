//! A review as JSON, an object for each move.

use serde::Serialize;

use super::ReviewedGame;
use crate::{
    cli::wording::{from_one, verdict_name},
    coach::Cost,
    rules::{Card, Move},
};

#[derive(Serialize)]
struct MoveJson {
    r#move: usize,
    #[serde(flatten)]
    step: Move,
    verdict: &'static str,
    left: Option<usize>,
    cost: Option<usize>,
    at_least: Option<usize>,
    at_most: Option<usize>,
    key: bool,
    reason: Option<String>,
    dead_end: Option<DeadEndJson>,
}

#[derive(Serialize)]
struct DeadEndJson {
    movable: Vec<String>,
    empty_columns: usize,
}

pub(super) fn lines(game: &ReviewedGame) -> String {
    let mut text = String::new();
    for (number, (step, before, after)) in (1..).zip(game.turns()) {
        let (at_least, at_most) = after.moves_left().map(|left| left.into_inner()).unzip();
        let cost = before.cost(after).filter(|cost| cost.start() == cost.end());
        let moment = game.moment(number - 1);
        let lost = moment
            .as_ref()
            .is_some_and(|(moment, _)| moment.cost == Cost::Lost);
        let dead_end = game.report.dead_end.as_ref().filter(|_| lost);
        let key = moment.is_some();
        let reason = moment.and_then(|(moment, mut board)| {
            moment.reason_text(&board, step, &game.words).or_else(|| {
                board.play(step).ok()?;
                Some(dead_end?.text(&board, &game.words))
            })
        });
        let json = MoveJson {
            r#move: number,
            step: from_one(step),
            verdict: verdict_name(&after.verdict),
            left: after.proven_moves_left(),
            cost: cost.map(|cost| *cost.end()),
            at_least,
            at_most,
            key,
            reason,
            dead_end: dead_end.map(|dead_end| DeadEndJson {
                movable: dead_end.movable.iter().map(Card::to_string).collect(),
                empty_columns: dead_end.empty_columns,
            }),
        };
        text += &serde_json::to_string(&json).expect("numbers and names are always JSON");
        text += "\n";
    }
    text
}
