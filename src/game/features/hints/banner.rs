//! What a hint says.

use super::{
    advice::{Advice, CloseAdvice, GoBack},
    endgame::with_ways_out,
};
use crate::{
    game::features::prelude::*,
    rules::{Board, History, Move},
    solver::Purpose,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(UiStep::Offer));
}

fn describe(advice: Res<Advice>, current: Res<Current>, mut banners: Banners) {
    let Some(banner) = banner(*advice, &current, &banners) else {
        return;
    };
    banners.offer(Priority::Answer, banner.closed_by(CloseAdvice));
    banners
        .escapes
        .offer(Priority::Answer, Escape(CloseAdvice.into()));
    let suggestion = match *advice {
        Advice::Regret(step) => Suggestion::BadMove(step),
        Advice::Winning(step, _) | Advice::Unsure(Some(step)) => Suggestion::Move(step),
        Advice::Card(step) => Suggestion::Cards(step),
        _ => return,
    };
    banners.suggestions.offer(Priority::Answer, suggestion);
}

fn banner(advice: Advice, current: &Current, banners: &Banners) -> Option<Banner> {
    use HintRequest::{Hint, Play, ShowMe};

    let (words, board) = (&*banners.words, current.board());
    let about = |id, step| Banner::new(say!(words, id, step = located(step, board, words)));
    Some(match advice {
        Advice::None => return None,
        Advice::Thinking(_) => banners.say("hint-thinking"),
        Advice::CountsAsHelp(request) => banners.help_warning("counts-as-help", current, request),
        Advice::Winnable(_) => banners.say("hint-winnable").button("which-card", Hint),
        Advice::Card(step) => {
            let card = board.head(step.from, step.cards).map(|it| words.card(it));
            Banner::new(say!(words, "hint-card", card, from = step.from + 1))
                .button("where-to", Hint)
        }
        Advice::Winning(step, purpose) => about("hint-winning", step)
            .and(purpose.map(|it| explain(it, words)))
            .button("play-hint", Play)
            .button("show-me", ShowMe),
        Advice::Unsure(Some(step)) => about("hint-unsure", step).button("play-hint", Play),
        Advice::Unsure(None) => with_ways_out(banners.say("hint-no-idea"), current),
        Advice::OutOfReach => banners
            .say("hint-out-of-reach")
            .button("undo", PlayCommand::Undo)
            .button("try-again", PlayCommand::Restart),
        Advice::Retracing => banners.say("hint-retracing"),
        Advice::Hopeless if current.can_undo() => banners
            .say("hint-hopeless")
            .about(Topic::Stuck)
            .button("new", NEW_GAME),
        Advice::Hopeless => banners
            .say("hint-never")
            .about(Topic::Lost)
            .button("new", NEW_GAME),
        Advice::Regret(step) => about("hint-regret", step).button("hint", Hint),
        Advice::LostAfter { turns, certain } => lost(turns, certain, &current.history, words),
    })
}

fn lost(turns: usize, certain: bool, history: &History, words: &Words) -> Banner {
    let before = &history.boards()[turns];
    let (step, index) = main_move(before, &history.turns()[turns]);
    let moves: usize = history.turns()[..turns].iter().map(Vec::len).sum();
    let (number, step) = (moves + index + 1, words.step(before, step));
    let banner = match certain {
        true => Banner::new(say!(words, "hint-lost", number, step)).about(Topic::Lost),
        false => Banner::new(say!(words, "hint-lost-unsure", number, step)),
    };
    banner.button("go-back", GoBack)
}

/// With its columns, for those who do not see the rings.
fn located(step: Move, board: &Board, words: &Words) -> String {
    let id = match board.column(step.to) {
        [] => "step-from",
        _ => "step-from-to",
    };
    let (from, to) = (step.from + 1, step.to + 1);
    say!(words, id, step = words.step(board, step), from, to)
}

fn explain(purpose: Purpose, words: &Words) -> String {
    match purpose {
        Purpose::SendsSuitHome { suit, moves } => {
            say!(words, "purpose-suit", suit = words.suit(suit), moves)
        }
        Purpose::FreesColumn { column, moves } => {
            say!(words, "purpose-column", column = column + 1, moves)
        }
        Purpose::JoinsRun => words.say("purpose-run"),
        Purpose::Uncovers(card) => {
            say!(words, "purpose-uncover", card = words.card(card))
        }
    }
}
