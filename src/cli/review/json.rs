//! A review as JSON, an object for each move.

use serde::Serialize;

use super::ReviewedGame;
use crate::{
    cli::wording::{from_one, verdict_name},
    rules::Move,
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
}

pub(super) fn lines(game: &ReviewedGame) -> String {
    let mut text = String::new();
    for (number, (step, before, after)) in (1..).zip(game.turns()) {
        let (at_least, at_most) = after.moves_left().map(|left| left.into_inner()).unzip();
        let cost = before.cost(after).filter(|cost| cost.start() == cost.end());
        let json = MoveJson {
            r#move: number,
            step: from_one(step),
            verdict: verdict_name(&after.verdict),
            left: after.proven_moves_left(),
            cost: cost.map(|cost| *cost.end()),
            at_least,
            at_most,
        };
        text += &serde_json::to_string(&json).expect("numbers and names are always JSON");
        text += "\n";
    }
    text
}
