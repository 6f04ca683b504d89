//! Finding a game, and deciding what becomes of the one that it replaces.

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};
use chrono::{NaiveDate, Utc};
use rand::RngExt;

use super::{GivenUp, SetAside};
use crate::{
    game::{
        host::{Answered, HostLink},
        notices::{Notices, Outcome},
        play::{CommandQueue, Current, Leaving, Mode, PlayCommand},
        preferences::Preferences,
        random::Random,
        saves::Saves,
        today::Today,
    },
    jobs::{Answer, Question},
    profile::Game,
    rules::{Deal, DealName, Difficulty},
};

/// Winnable deals found ahead of time, so that a new game does not wait.
#[derive(Resource, Default)]
pub(super) struct FoundDeals {
    /// `None` while the solver looks.
    deals: HashMap<Difficulty, Option<Deal>>,
    awaited: Option<Awaited>,
}

#[derive(Clone, Copy, PartialEq)]
enum Awaited {
    Graded(Difficulty),
    Daily(NaiveDate),
}

#[derive(SystemParam)]
pub(super) struct Dealer<'w> {
    pub(super) current: Option<Res<'w, Current>>,
    host: Res<'w, HostLink>,
    pub(super) today: Res<'w, Today>,
    pub(super) preferences: ResMut<'w, Preferences>,
    pub(super) saves: ResMut<'w, Saves>,
    found: ResMut<'w, FoundDeals>,
    pub(super) set_aside: ResMut<'w, SetAside>,
    pub(super) given_up: ResMut<'w, GivenUp>,
    pub(super) random: ResMut<'w, Random>,
    pub(super) notices: ResMut<'w, Notices>,
    queue: ResMut<'w, CommandQueue>,
}

impl Dealer<'_> {
    pub(super) fn numbered(&mut self, deal: impl Into<DealName>) -> Game {
        Game::of_deal(self.random.random(), deal.into())
    }

    pub(super) fn put_on_table(&mut self, next: Current, leaving: Leaving) {
        self.found.awaited = None;
        self.set_aside.0 = None;
        self.given_up.0 = None;
        self.queue.push(PlayCommand::Deal(next.into(), leaving));
    }

    /// Leaves a game in progress where the player can find it again.
    pub(super) fn switch_to(&mut self, game: Game) {
        let mode = match self.saves.has_result(&game) {
            true => Mode::Finished(self.saves.result(game.id)),
            false => Mode::Attempt,
        };
        self.set_aside_for(Current::new(game, mode));
    }

    pub(super) fn set_aside_for(&mut self, game: Current) {
        let kept = (self.current.as_ref())
            .filter(|current| current.is_at_stake() || current.id == game.id)
            .map(|current| current.id);
        let set_aside = kept.filter(|&id| id != game.id);
        let leaving = kept.map_or(Leaving::GiveUp, |_| Leaving::Keep);
        // With no game in progress on the table, it is the one that would be resumed.
        let is_away = self.current.is_none() || self.set_aside.0.is_some() || self.is_in_puzzle();
        let set_aside = set_aside.or_else(|| {
            let mut saved = is_away.then(|| self.saves.unfinished())?.into_iter();
            let waiting = saved.find(|it| it.history.is_played() && !self.saves.has_result(it))?;
            Some(waiting.id).filter(|&id| id != game.id)
        });
        self.put_on_table(game, leaving);
        self.set_aside.0 = set_aside;
    }

    pub(super) fn bring_back(&mut self, id: u64, then: PlayCommand) {
        let Some(game) = self.saves.finished(id) else {
            self.notices.outcome = Some(Outcome::MovesGone);
            return;
        };
        self.switch_to(game);
        self.queue.push(then);
    }

    /// Takes up the latest game that `is_it` picks, of those that can still be won.
    fn resume(&mut self, is_it: impl Fn(&Game) -> bool) -> bool {
        let mut games = self.saves.unfinished().into_iter().filter(is_it);
        let found = games.find(|game| !self.saves.has_result(game));
        found.map(|game| self.switch_to(game)).is_some()
    }

    pub(super) fn resume_or_deal(&mut self) {
        if !self.resume(|_| true) {
            self.deal_new(self.preferences.difficulty);
        }
    }

    /// Plays a deal chosen by number, date or link, and keeps the game in progress.
    pub(super) fn visit(&mut self, game: Game) {
        if self.resume(|saved| saved.is_attempt_at(&game)) {
            return;
        }
        let saved = self.saves.unfinished().into_iter();
        for mut untouched in saved.filter(|it| !it.is_begun()) {
            (self.saves).leave(&mut untouched, Leaving::GiveUp, Utc::now());
        }
        self.switch_to(game);
    }

    pub(super) fn deal_new(&mut self, difficulty: Option<Difficulty>) {
        let deal = match difficulty {
            None => Some(Deal::random(&mut **self.random)),
            Some(difficulty) => self.take_found(difficulty),
        };
        if let Some(deal) = deal {
            let game = Game {
                difficulty,
                ..self.numbered(deal)
            };
            self.put_on_table(Current::new(game, Mode::Attempt), Leaving::GiveUp);
        } else {
            self.found.awaited = difficulty.map(Awaited::Graded);
        }
    }

    fn take_found(&mut self, difficulty: Difficulty) -> Option<Deal> {
        let deal = self.found.deals.get(&difficulty).copied().flatten();
        if deal.is_some() {
            self.found.deals.remove(&difficulty);
        }
        self.look_for(difficulty);
        deal
    }

    pub(super) fn look_for(&mut self, difficulty: Difficulty) {
        if self.found.deals.try_insert(difficulty, None).is_ok() {
            let seed = self.random.random();
            self.host.ask(Question::FindDeal { difficulty, seed });
        }
    }

    pub(super) fn deal_daily(&mut self, date: NaiveDate) {
        if !self.resume(|game| game.daily == Some(date)) {
            self.found.awaited = Some(Awaited::Daily(date));
            self.host.ask(Question::DailyDeal(date));
        }
    }

    fn stop_awaiting(&mut self, awaited: Awaited) -> bool {
        self.found.awaited.take_if(|it| *it == awaited).is_some()
    }
}

pub(super) fn receive_deals(mut answers: MessageReader<Answered>, mut dealer: Dealer) {
    for answer in answers.read() {
        match **answer {
            Answer::FoundDeal { difficulty, deal } => {
                match deal {
                    Some(_) => dealer.found.deals.insert(difficulty, deal),
                    None => dealer.found.deals.remove(&difficulty),
                };
                if dealer.stop_awaiting(Awaited::Graded(difficulty)) {
                    if deal.is_none() {
                        dealer.notices.outcome = Some(Outcome::NoGradedDeal);
                    }
                    dealer.deal_new(deal.and(Some(difficulty)));
                }
            }
            Answer::DailyDeal { date, deal } if dealer.stop_awaiting(Awaited::Daily(date)) => {
                let Some(deal) = deal else {
                    dealer.notices.outcome = Some(Outcome::NoDailyDeal);
                    if dealer.current.is_none() {
                        dealer.resume_or_deal();
                    }
                    continue;
                };
                // A link can come from where it is already tomorrow, but from no later day.
                let daily = Some(date).filter(|&date| (date - dealer.today.0).num_days() <= 1);
                if daily.is_none() {
                    dealer.notices.outcome = Some(Outcome::DayNotCome(date));
                }
                let game = Game {
                    daily,
                    ..dealer.numbered(deal)
                };
                dealer.visit(game);
            }
            Answer::Graded {
                deal,
                grade: Some(grade),
            } => dealer.queue.push(PlayCommand::Grade(deal, grade)),
            _ => {}
        }
    }
}
