//! What the banner says of each offer, and its buttons.

use super::{
    Action, Screen,
    offers::{Dismiss, Offer},
};
use crate::{
    game::{
        advice::{Advice, DemoControl, HintRequest},
        dealing::DealRequest,
        notices::{Notice, Outcome},
        play::{Current, LessonStep, main_move},
        transfer::TransferRequest,
        words::Words,
    },
    rules::History,
};

/// A message's id, and what it asks for.
type Button = (&'static str, Action);

const NEW: Button = ("new", Action::Open(Screen::NewGame));

pub(super) struct Wording {
    pub(super) text: String,
    /// The likeliest first.
    pub(super) buttons: Vec<Button>,
    pub(super) close: Option<Button>,
}

impl Wording {
    fn new(text: String, buttons: impl IntoIterator<Item = Button>) -> Self {
        let (buttons, close) = (buttons.into_iter().collect(), None);
        Self {
            text,
            buttons,
            close,
        }
    }

    fn closed_by(self, action: Action) -> Self {
        let close = Some(("close", action));
        Self { close, ..self }
    }
}

pub(super) fn wording(offer: &Offer, current: &Current, words: &Words) -> Option<Wording> {
    let history = &current.history;
    let say = |id, buttons: Vec<Button>| Wording::new(words.say(id), buttons);
    let dismissed = |id, buttons, what| say(id, buttons).closed_by(Action::Dismiss(what));
    Some(match *offer {
        Offer::Nothing => return None,
        Offer::Notice(ref notice) => {
            let undo = ("undo-import", Action::Transfer(TransferRequest::UndoImport));
            let undo = (*notice == Notice::Outcome(Outcome::Imported)).then_some(undo);
            Wording::new(words.notice(notice), undo).closed_by(Action::Dismiss(Dismiss::Notice))
        }
        Offer::Showing { made, of, .. } => Wording::new(
            words.fill(
                "showing",
                [("number", (made + 1).into()), ("of", of.into())],
            ),
            [("take-over", Action::Demo(DemoControl::TakeOver))],
        ),
        Offer::Advice(told) => {
            advice(told, history, words).closed_by(Action::Hint(HintRequest::Dismiss))
        }
        Offer::Lesson(step) => lesson(step, words),
        Offer::Won => {
            let result = current
                .result()
                .map(|_| ("result", Action::Open(Screen::Won)));
            Wording::new(words.say("all-home"), [NEW].into_iter().chain(result))
        }
        Offer::Looking => say("just-looking", vec![("replay", Action::RESTART), NEW]),
        Offer::NoMoves => dismissed("no-moves", ways_out(history), Dismiss::Stuck),
        Offer::OnlyShuffles => dismissed("only-shuffles", ways_out(history), Dismiss::Stuck),
        Offer::Finish => {
            let finish = ("finish", Action::Demo(DemoControl::Finish));
            dismissed("only-gathering", vec![finish], Dismiss::Finish)
        }
        Offer::SetAside(id) => {
            let resume = ("resume", Action::Deal(DealRequest::Resume(id)));
            dismissed("set-aside", vec![resume], Dismiss::SetAside)
        }
        Offer::FirstLesson => {
            let start = ("lesson-start", Action::Deal(DealRequest::Lesson));
            dismissed("lesson-offer", vec![start], Dismiss::Lesson)
        }
    })
}

fn ways_out(history: &History) -> Vec<Button> {
    let back = [("undo", Action::UNDO), ("restart", Action::RESTART)];
    let back = back.into_iter().filter(|_| !history.turns().is_empty());
    back.chain([NEW]).collect()
}

fn lesson(step: LessonStep, words: &Words) -> Wording {
    let leave = Action::Deal(DealRequest::RealGame);
    let id = match step {
        LessonStep::Rank => "lesson-rank",
        LessonStep::Run => "lesson-run",
        LessonStep::EmptyColumn => "lesson-empty",
        LessonStep::Suit => "lesson-suit",
        LessonStep::Alone => "lesson-alone",
        LessonStep::Done => {
            return Wording::new(words.say("lesson-done"), [("lesson-leave", leave)]);
        }
    };
    Wording {
        close: Some(("lesson-skip", leave)),
        ..Wording::new(words.say(id), [])
    }
}

fn advice(advice: Advice, history: &History, words: &Words) -> Wording {
    let about = |id, step| words.fill(id, [("step", words.step(history.board(), step).into())]);
    let play = ("play-hint", Action::Hint(HintRequest::Play));
    match advice {
        Advice::None | Advice::Thinking(_) => Wording::new(words.say("hint-thinking"), []),
        Advice::Winning(step) => Wording::new(
            about("hint-winning", step),
            [play, ("show-me", Action::SHOW_ME)],
        ),
        Advice::Unsure(Some(step)) => Wording::new(about("hint-unsure", step), [play]),
        Advice::Unsure(None) => Wording::new(words.say("hint-no-idea"), ways_out(history)),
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
            Wording::new(words.fill(id, values), [back])
        }
    }
}
