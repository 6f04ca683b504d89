//! What a review says: of a move, of a try, and at its end.

use super::{
    END_REVIEW, PLAY_ON,
    comment::{Comment, Tried, comment_on},
    judging::{GameReview, GoToSlip, Judgement},
};
use crate::{game::features::prelude::*, rules::Move, solver::Reason};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(UiStep::Offer));
}

fn describe(
    review: If<Res<GameReview>>,
    current: Res<Current>,
    mut banners: Banners,
    mut comment: Local<Option<Comment>>,
) {
    if review.is_changed() || current.is_changed() {
        *comment = None;
    }
    let comment = *comment.get_or_insert_with(|| comment_on(&current, &review));
    let banner = banner(comment, &current, &banners.words);
    banners.offer(Priority::Mode, banner);
    banners
        .escapes
        .offer(Priority::Mode, Escape(END_REVIEW.into()));
    if let Comment::Move {
        step, judgement, ..
    } = comment
        && judgement.is_slip()
    {
        banners
            .suggestions
            .offer(Priority::Mode, Suggestion::BadMove(step));
    }
}

fn banner(comment: Comment, current: &Current, words: &Words) -> Banner {
    let say = |id, buttons: &[&(&'static str, Action)]| Banner {
        buttons: buttons.iter().copied().cloned().collect(),
        ..Banner::new(words.say(id))
    };
    let again = &("try-again", PlayCommand::Undo.into());
    let next_slip = &("slip-next", GoToSlip::Next.into());
    let play_on = &("play-on", PLAY_ON.into());
    match comment {
        Comment::Move {
            step,
            judgement,
            reason,
        } => {
            let mut banner = Banner::new(judged(step, judgement, current, words));
            if judgement.is_slip() {
                banner = banner
                    .and(reason.map(|it| explain(it, words)))
                    .and(Some(words.say("try-better")))
                    .button("show-better", HintRequest::Hint);
            }
            banner.button("play-on", PLAY_ON)
        }
        Comment::Try(Tried::Awaited) => say("try-awaited", &[again]),
        Comment::Try(Tried::Best) => say("try-best", &[next_slip, play_on]),
        Comment::Try(Tried::Saves) => say("try-saves", &[play_on, next_slip]),
        Comment::Try(Tried::Longer) => say("try-longer", &[again, play_on]),
        Comment::Try(Tried::Wins) => say("try-wins", &[again, play_on]),
        Comment::Try(Tried::Loses) => say("try-loses", &[again]),
        Comment::Try(Tried::Unproven) => say("try-unproven", &[again, play_on]),
        Comment::Exploring => say("exploring", &[play_on, next_slip]),
        Comment::End { judged: false, .. } => say("review-working", &[]),
        Comment::End {
            slips, unproven, ..
        } => {
            let ending = match slips {
                0 => say("review-no-slips", &[]).button("review-close", END_REVIEW),
                _ => say("review-slips", &[]).button("slip-first", GoToSlip::Next),
            };
            let doubt = || say!(words, "review-unproven", moves = unproven);
            ending.and((unproven > 0).then(doubt))
        }
    }
}

fn judged(step: Move, judgement: Judgement, current: &Current, words: &Words) -> String {
    let (id, moves) = match judgement {
        Judgement::Awaited => ("move-awaited", 0),
        Judgement::Perfect => ("move-perfect", 0),
        Judgement::Wasteful { moves, exactly } if exactly => ("move-wasteful", moves),
        Judgement::Wasteful { moves, .. } => ("move-wasteful-at-least", moves),
        Judgement::Losing => ("move-losing", 0),
        Judgement::AlreadyLost => ("move-already-lost", 0),
        Judgement::Unproven => ("move-unproven", 0),
    };
    let step = words.step(current.board(), step);
    say!(words, id, number = current.own_turns() + 1, step, moves)
}

fn explain(reason: Reason, words: &Words) -> String {
    match reason {
        Reason::SpentLastEmptyColumn => words.say("reason-last-column"),
        Reason::CoveredOnlyFree(card) => {
            say!(words, "reason-only-free", rank = words.rank(card.rank))
        }
        Reason::SplitRun => words.say("reason-split"),
        Reason::OnlySomeWon { won, of } => {
            say!(words, "reason-few-won", won, of)
        }
    }
}
