//! What a review says, and which cards it points at.

use super::{
    END_REVIEW, PLAY_ON,
    comment::{Comment, Tried, comment_on},
    judging::{GameReview, Judgement},
    tour::{GoToStop, ShowAnswer, Tour},
};
use crate::{
    coach::{DeadEnd, Moment},
    game::features::prelude::*,
    rules::{Board, Card, Move},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(UiStep::Offer));
}

fn describe(
    review: If<Res<GameReview>>,
    tour: Res<Tour>,
    current: Res<Current>,
    mut banners: Banners,
) {
    let (comment, at) = (comment_on(&current, &review, &tour), current.own_turns());
    let next = tour.stop(GoToStop::Next, at, &review);
    let scene = Scene {
        review: &review,
        current: &current,
        words: &banners.words,
        at,
        next,
        is_story: matches!(comment, Comment::Story),
    };
    let (banner, (suggestion, spotlight)) = (scene.banner(&comment), scene.marks(&comment));
    banners.offer(Priority::Mode, banner);
    banners
        .escapes
        .offer(Priority::Mode, Escape(END_REVIEW.into()));
    banners.suggestions.offer(Priority::Mode, suggestion);
    banners.spotlights.offer(Priority::Mode, spotlight);
}

struct Scene<'a> {
    review: &'a GameReview,
    current: &'a Current,
    words: &'a Words,
    /// How many of the game's own moves are made.
    at: usize,
    /// The tour's next stop.
    next: Option<usize>,
    is_story: bool,
}

impl Scene<'_> {
    fn board(&self) -> &Board {
        &self.current.history.boards()[self.at]
    }

    fn say(&self, id: &str) -> Banner {
        Banner::new(self.words.say(id))
    }

    /// Adds the button that leads on, named for where it leads.
    fn onwards(&self, banner: Banner) -> Banner {
        let id = match self.next {
            None => "to-story",
            next if next == self.review.dead_end().map(|it| it.0) => "to-dead-end",
            Some(at) if self.review.judgement(at) == Judgement::Losing => "to-losing-move",
            Some(_) if self.is_story => "to-first-moment",
            Some(_) => "to-next-moment",
        };
        banner.button(id, GoToStop::Next)
    }

    fn banner(&self, comment: &Comment) -> Banner {
        let again = |id| self.say(id).button("try-again", PlayCommand::Undo);
        let banner = match *comment {
            Comment::Story => return self.story(),
            Comment::DeadEnd(dead_end) => return self.onwards(self.dead_end(dead_end)),
            Comment::Nowhere(_) => return self.nowhere(),
            Comment::Move(judgement, Some(moment)) => return self.key_moment(judgement, moment),
            Comment::Move(judgement, None) if judgement.is_slip() => self
                .judged(judgement)
                .button("show-better", HintRequest::Hint),
            Comment::Move(judgement, None) => self.onwards(self.judged(judgement)),
            Comment::Answer(moment, _) => {
                self.onwards(Banner::new(moment.answer_text(self.board(), self.words)))
            }
            Comment::Try(Tried::Awaited) => return again("try-awaited"),
            Comment::Try(Tried::Loses) => return again("try-loses"),
            Comment::Try(Tried::Best) => self.onwards(self.say("try-best")),
            Comment::Try(Tried::Saves) => self.onwards(self.say("try-saves")),
            Comment::Try(Tried::Longer) => again("try-longer"),
            Comment::Try(Tried::Wins) => again("try-wins"),
            Comment::Try(Tried::Unproven) => again("try-unproven"),
            Comment::Exploring => self.onwards(self.say("exploring")),
        };
        banner.button("play-on", PLAY_ON)
    }

    fn story(&self) -> Banner {
        let banner = match (&self.review.report, self.review.count(Judgement::Unproven)) {
            (Some(report), _) => Banner::new(report.story_text(self.words)),
            (None, 0) => return self.say("review-working"),
            (None, moves) => Banner::new(say!(self.words, "review-unproven", moves)),
        };
        match self.next {
            Some(_) => self.onwards(banner),
            None => banner.button("review-close", END_REVIEW),
        }
    }

    fn dead_end(&self, dead_end: &DeadEnd) -> Banner {
        let (board, words) = (self.board(), self.words);
        Banner::new(say!(words, "dead-end", number = self.at))
            .and(Some(dead_end.text(board, words)))
            .and(dead_end.knot_text(board, words))
            .and(
                board
                    .legal_moves()
                    .next()
                    .map(|_| words.say("dead-end-try")),
            )
    }

    fn nowhere(&self) -> Banner {
        let since = self.review.dead_end().map_or(0, |it| it.0);
        match since.checked_sub(1) {
            Some(before) => self
                .say("nowhere")
                .button("to-losing-move", PlayCommand::Scrub(before)),
            None => self.say("nowhere").button("new", NEW_GAME),
        }
    }

    fn key_moment(&self, judgement: Judgement, moment: &Moment) -> Banner {
        let (words, number) = (self.words, self.at + 1);
        let reason = moment.reason_text(self.board(), self.review.moves[self.at], words);
        // A reason names the cards, so the move's number is enough.
        let banner = match judgement {
            Judgement::Wasteful { moves, exactly } if reason.is_some() => Banner::new(say!(
                words,
                "moment-wasteful",
                number,
                moves,
                exactly = u8::from(exactly)
            )),
            Judgement::Losing if reason.is_some() => {
                Banner::new(say!(words, "moment-losing", number))
            }
            _ => self.judged(judgement),
        };
        let is_losing = judgement == Judgement::Losing;
        let task = if is_losing {
            "try-saving"
        } else {
            "try-better"
        };
        let banner = banner.and(reason).and(Some(words.say(task)));
        self.onwards(banner.button("show-better", ShowAnswer))
    }

    fn judged(&self, judgement: Judgement) -> Banner {
        let (id, moves) = match judgement {
            Judgement::Awaited => ("move-awaited", 0),
            Judgement::Perfect => ("move-perfect", 0),
            Judgement::Wasteful { moves, exactly } if exactly => ("move-wasteful", moves),
            Judgement::Wasteful { moves, .. } => ("move-wasteful-at-least", moves),
            Judgement::Losing => ("move-losing", 0),
            Judgement::AlreadyLost => ("move-already-lost", 0),
            Judgement::Unproven => ("move-unproven", 0),
        };
        let step = self.words.step(self.board(), self.review.moves[self.at]);
        Banner::new(say!(self.words, id, number = self.at + 1, step, moves))
    }

    fn marks(&self, comment: &Comment) -> (Option<Suggestion>, Option<Spotlight>) {
        let naming = |named| Some(Spotlight { named, ..default() });
        match *comment {
            Comment::DeadEnd(it) | Comment::Nowhere(it) => (None, Some(Spotlight::on_dead_end(it))),
            Comment::Move(judgement, moment) if judgement.is_slip() => {
                let played = self.review.moves[self.at];
                let spoken_of = moment.and_then(|it| naming(self.without_answer(it, played)));
                (Some(Suggestion::BadMove(played)), spoken_of)
            }
            Comment::Answer(moment, made) => {
                let coming = moment.better.get(made).copied();
                (coming.map(Suggestion::Move), naming(moment.cards.clone()))
            }
            Comment::Story | Comment::Move(..) | Comment::Try(_) | Comment::Exploring => {
                (None, None)
            }
        }
    }

    /// The cards that the reason speaks of. Those of the played move are ringed already, and those
    /// of the better move would give it away.
    fn without_answer(&self, moment: &Moment, played: Move) -> Vec<Card> {
        let board = self.board();
        let ends = |it: Move| [board.head(it.from, it.cards), board.head(it.to, 1)];
        let secret = moment
            .better
            .first()
            .map(|&it| ends(it))
            .unwrap_or_default();
        let is_told =
            |card: &_| !ends(played).contains(&Some(*card)) && !secret.contains(&Some(*card));
        moment.cards.iter().copied().filter(is_told).collect()
    }
}
