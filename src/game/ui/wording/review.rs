//! What a review says: of a move, of a try, and of the whole game.

use super::{Button, Wording};
use crate::{
    game::{
        advice::{GameReview, GoToSlip, Judgement, Par, Remark, Tried},
        ui::Action,
        words::Words,
    },
    rules::{History, Move},
    solver::Reason,
};

const NEXT_SLIP: Button = ("slip-next", Action::Slip(GoToSlip::Next));
const PLAY_ON: Button = ("play-on", Action::PLAY_ON);

/// `at` is how many of the game's own moves are made.
pub(super) fn wording(
    remark: Remark,
    at: usize,
    history: &History,
    words: &Words,
) -> Option<Wording> {
    let say = |id, buttons: Vec<Button>| Wording::new(words.say(id), buttons);
    let again = ("try-again", Action::UNDO);
    Some(match remark {
        Remark::NoReview => return None,
        Remark::Move {
            step,
            judgement,
            reason,
        } => {
            let text = judged(step, judgement, at, history, words);
            if !judgement.is_slip() {
                return Some(Wording::new(text, [PLAY_ON]));
            }
            Wording::new(text, [("show-better", Action::HINT), PLAY_ON])
                .and(reason.map(|it| explain(it, words)))
                .and(Some(words.say("try-better")))
        }
        Remark::Try(Tried::Awaited) => say("try-awaited", vec![again]),
        Remark::Try(Tried::Best) => say("try-best", vec![NEXT_SLIP, PLAY_ON]),
        Remark::Try(Tried::Saves) => say("try-saves", vec![PLAY_ON, NEXT_SLIP]),
        Remark::Try(Tried::Longer) => say("try-longer", vec![again, PLAY_ON]),
        Remark::Try(Tried::Wins) => say("try-wins", vec![again, PLAY_ON]),
        Remark::Try(Tried::Loses) => say("try-loses", vec![again]),
        Remark::Try(Tried::Unproven) => say("try-unproven", vec![again, PLAY_ON]),
        Remark::Exploring => say("exploring", vec![PLAY_ON, NEXT_SLIP]),
        Remark::End { judged: false, .. } => say("review-working", vec![]),
        Remark::End {
            slips, unproven, ..
        } => {
            let first = ("slip-first", Action::Slip(GoToSlip::Next));
            let ending = match slips {
                0 => say(
                    "review-no-slips",
                    vec![("review-close", Action::END_REVIEW)],
                ),
                _ => say("review-slips", vec![first]),
            };
            let doubt = || words.fill("review-unproven", [("moves", unproven.into())]);
            ending.and((unproven > 0).then(doubt))
        }
    })
}

fn judged(step: Move, judgement: Judgement, at: usize, history: &History, words: &Words) -> String {
    let (id, moves) = match judgement {
        Judgement::Awaited => ("move-awaited", 0),
        Judgement::Perfect => ("move-perfect", 0),
        Judgement::Wasteful {
            moves,
            exactly: true,
        } => ("move-wasteful", moves),
        Judgement::Wasteful {
            moves,
            exactly: false,
        } => ("move-wasteful-at-least", moves),
        Judgement::Losing => ("move-losing", 0),
        Judgement::AlreadyLost => ("move-already-lost", 0),
        Judgement::Unproven => ("move-unproven", 0),
    };
    let values = [
        ("number", (at + 1).into()),
        ("step", words.step(history.board(), step).into()),
        ("moves", moves.into()),
    ];
    words.fill(id, values)
}

fn explain(reason: Reason, words: &Words) -> String {
    match reason {
        Reason::SpentLastEmptyColumn => words.say("reason-last-column"),
        Reason::CoveredOnlyFree(card) => {
            words.fill("reason-only-free", [("rank", words.rank(card.rank).into())])
        }
        Reason::SplitRun => words.say("reason-split"),
        Reason::OnlySomeWon { won, of } => {
            words.fill("reason-few-won", [("won", won.into()), ("of", of.into())])
        }
    }
}

impl Words {
    /// "68 moves, par 63: four slips".
    pub(in crate::game::ui) fn summary(&self, review: &GameReview, par: &Par) -> String {
        let (moves, awaited) = (review.moves.len(), review.count(Judgement::Awaited));
        let (id, par) = match par.moves() {
            _ if awaited > 0 => ("summary-working", 0),
            Some(par) if par.start() == par.end() => ("summary-par", *par.end()),
            Some(par) => ("summary-best-found", *par.end()),
            None if par.has_no_win() => ("summary-no-win", 0),
            None => ("summary", 0),
        };
        let count = [("count", review.slips().count().into())];
        let slips = match review.count(Judgement::Unproven) {
            0 => self.fill("slips", count),
            _ => self.fill("slips-found", count),
        };
        let values = [
            ("judged", (moves - awaited).into()),
            ("moves", moves.into()),
            ("par", par.into()),
            ("slips", slips.into()),
        ];
        self.fill(id, values)
    }
}
