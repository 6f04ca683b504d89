//! What the banner says of each offer, and its buttons.

mod hint;
mod puzzle;
mod review;

use super::{
    Action, Screen,
    offers::{Dismiss, Offer},
};
use crate::game::{
    advice::{DemoControl, HintRequest},
    dealing::DealRequest,
    notices::{Notice, Outcome},
    play::{Current, LessonStep},
    transfer::TransferRequest,
    words::Words,
};

/// A message's id, and what it asks for.
type Button = (&'static str, Action);

const NEW: Button = ("new", Action::Open(Screen::NewGame));
const BACK_TO_GAME: Button = ("back-to-game", Action::Deal(DealRequest::RealGame));
const REVIEW: Button = ("review", Action::REVIEW);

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

    fn and(mut self, sentence: Option<String>) -> Self {
        if let Some(sentence) = sentence {
            self.text = format!("{} {sentence}", self.text);
        }
        self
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
            let undo = match notice {
                Notice::Outcome(Outcome::Replaced { backup, .. }) => Some((
                    "undo",
                    Action::Transfer(TransferRequest::Restore(backup.clone())),
                )),
                _ => None,
            };
            Wording::new(words.notice(notice), undo).closed_by(Action::Dismiss(Dismiss::Notice))
        }
        Offer::Showing { made, of, .. } => Wording::new(
            words.fill(
                current.puzzle().map_or("showing", |_| "showing-puzzle"),
                [("number", (made + 1).into()), ("of", of.into())],
            ),
            [("take-over", Action::Demo(DemoControl::TakeOver))],
        ),
        Offer::Advice(told) => {
            hint::wording(told, current, words).closed_by(Action::Hint(HintRequest::Dismiss))
        }
        Offer::Lesson(step) => lesson(step, words),
        Offer::Puzzle(_, state) => puzzle::wording(current.puzzle()?.0, state, current, words),
        Offer::Shared => {
            let own = (
                "play-it-yourself",
                Action::Deal(DealRequest::PlayItYourself),
            );
            Wording {
                close: Some(BACK_TO_GAME),
                ..say("shared-game", vec![own, REVIEW])
            }
        }
        Offer::Review(remark, at) => review::wording(remark, at, history, words)?,
        Offer::Won { set_aside } => {
            let result = (current.result()).map(|_| ("result", Action::Open(Screen::Won)));
            let buttons = [set_aside.map_or(NEW, resume), REVIEW];
            Wording::new(words.say("all-home"), buttons.into_iter().chain(result))
        }
        Offer::Looking { set_aside } => {
            let again = ("play-again", Action::RESTART);
            say("just-looking", vec![again, set_aside.map_or(NEW, resume)])
        }
        Offer::NoMoves => dismissed("no-moves", ways_out(current), Dismiss::Stuck),
        Offer::OnlyShuffles => dismissed("only-shuffles", ways_out(current), Dismiss::Stuck),
        Offer::Finish => {
            let finish = ("finish", Action::Demo(DemoControl::Finish));
            dismissed("only-gathering", vec![finish], Dismiss::Finish)
        }
        Offer::SetAside(id) => dismissed("set-aside", vec![resume(id)], Dismiss::SetAside),
        Offer::GivenUp(result) => {
            let review = ("review", Action::Deal(DealRequest::Review(result.id)));
            let id = if result.won {
                "given-up-won"
            } else {
                "given-up"
            };
            dismissed(id, vec![review], Dismiss::GivenUp)
        }
        Offer::Keeping => {
            let export = ("export", Action::Transfer(TransferRequest::Export));
            dismissed("keeping", vec![export], Dismiss::Keeping)
        }
        Offer::FirstLesson => {
            let start = ("lesson-start", Action::Deal(DealRequest::Lesson));
            dismissed("lesson-offer", vec![start], Dismiss::Lesson)
        }
    })
}

fn resume(id: u64) -> Button {
    ("resume", Action::Deal(DealRequest::Resume(id)))
}

fn ways_out(current: &Current) -> Vec<Button> {
    let history = &current.history;
    let back = [
        match current.help_would_mark() {
            true => (
                "what-went-wrong-as-help",
                Action::Hint(HintRequest::ReviewAsHelp),
            ),
            false => ("what-went-wrong", Action::REVIEW),
        },
        ("undo", Action::UNDO),
        ("restart", Action::RESTART),
    ];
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
