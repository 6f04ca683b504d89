//! What a hint says.

use super::{NEW, Wording, ways_out};
use crate::{
    game::{
        advice::{Advice, HintRequest},
        play::{Current, main_move},
        ui::Action,
        words::Words,
    },
    rules::{Board, Move},
    solver::Purpose,
};

pub(super) fn wording(advice: Advice, current: &Current, words: &Words) -> Wording {
    let history = &current.history;
    let about = |id, step| words.fill(id, [("step", located(step, history.board(), words).into())]);
    let play = ("play-hint", Action::Hint(HintRequest::Play));
    match advice {
        Advice::None | Advice::Thinking(_) => Wording::new(words.say("hint-thinking"), []),
        Advice::CountsAsHelp(request) => Wording::new(
            words.say(match request {
                _ if current.overlaps_unaided_game() => "counts-as-help-elsewhere",
                HintRequest::Indicator => "indicator-counts-as-help",
                _ => "counts-as-help",
            }),
            [("accept-help", Action::Hint(request))],
        ),
        Advice::Winnable(_) => {
            Wording::new(words.say("hint-winnable"), [("which-card", Action::HINT)])
        }
        Advice::Card(step) => {
            let card = history.board().head(step.from, step.cards);
            let card = card.map(|card| words.card(card));
            let text = words.fill(
                "hint-card",
                [("card", card.into()), ("from", (step.from + 1).into())],
            );
            Wording::new(text, [("where-to", Action::HINT)])
        }
        Advice::Winning(step, purpose) => Wording::new(
            about("hint-winning", step),
            [play, ("show-me", Action::SHOW_ME)],
        )
        .and(purpose.map(|it| explain(it, words))),
        Advice::Unsure(Some(step)) => Wording::new(about("hint-unsure", step), [play]),
        Advice::Unsure(None) => Wording::new(words.say("hint-no-idea"), ways_out(current)),
        Advice::OutOfReach => {
            let ways = [("undo", Action::UNDO), ("try-again", Action::RESTART)];
            Wording::new(words.say("hint-out-of-reach"), ways)
        }
        Advice::Retracing => Wording::new(words.say("hint-retracing"), []),
        Advice::Hopeless if history.turns().is_empty() => {
            Wording::new(words.say("hint-never"), [NEW])
        }
        Advice::Hopeless => Wording::new(words.say("hint-hopeless"), [NEW]),
        Advice::Regret(step) => Wording::new(about("hint-regret", step), [("hint", Action::HINT)]),
        Advice::LostAfter { turns, certain } => {
            let before = &history.boards()[turns];
            let (step, index) = main_move(before, &history.turns()[turns]);
            let moves: usize = history.turns()[..turns].iter().map(Vec::len).sum();
            let values = [
                ("number", (moves + index + 1).into()),
                ("step", words.step(before, step).into()),
            ];
            let id = if certain {
                "hint-lost"
            } else {
                "hint-lost-unsure"
            };
            let back = ("go-back", Action::Hint(HintRequest::GoBack));
            let why = ("why", Action::REVIEW);
            let why = (certain && current.can_be_reviewed()).then_some(why);
            Wording::new(words.fill(id, values), [back].into_iter().chain(why))
        }
    }
}

/// With its columns, for those who do not see the rings.
fn located(step: Move, board: &Board, words: &Words) -> String {
    let id = match board.column(step.to) {
        [] => "step-from",
        _ => "step-from-to",
    };
    let values = [
        ("step", words.step(board, step).into()),
        ("from", (step.from + 1).into()),
        ("to", (step.to + 1).into()),
    ];
    words.fill(id, values)
}

fn explain(purpose: Purpose, words: &Words) -> String {
    match purpose {
        Purpose::SendsSuitHome { suit, moves } => {
            let values = [("suit", words.suit(suit).into()), ("moves", moves.into())];
            words.fill("purpose-suit", values)
        }
        Purpose::FreesColumn { column, moves } => {
            let values = [("column", (column + 1).into()), ("moves", moves.into())];
            words.fill("purpose-column", values)
        }
        Purpose::JoinsRun => words.say("purpose-run"),
        Purpose::Uncovers(card) => {
            words.fill("purpose-uncover", [("card", words.card(card).into())])
        }
    }
}
