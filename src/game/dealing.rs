//! Choosing the next game for the table: saved, asked for, daily or new.

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};
use chrono::{NaiveDate, Utc};
use rand::RngExt;

use super::{
    frame::Frame,
    host::{Answered, HostLink},
    notices::{Notice, Notices, Outcome},
    options::{Options, Start},
    play::{CommandQueue, Current, Leaving, Mode, PlayCommand, fresh_game, has_begun},
    preferences::Preferences,
    random::Random,
    saves::{Saves, SavesReplaced},
    today::Today,
};
use crate::{
    jobs::{Answer, Question},
    profile::Game,
    rules::{Board, Deal, Difficulty},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<DealRequest>()
        .init_resource::<FoundDeals>()
        .init_resource::<SetAside>()
        .init_resource::<GivenUp>()
        .add_systems(Startup, first_game)
        .add_systems(
            Update,
            (receive_deals, deal_on_request).chain().in_set(Frame::Deal),
        );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum DealRequest {
    /// Gives up the game on the table for a winnable deal of this difficulty, or for any deal.
    New(Option<Difficulty>),
    Number(Deal),
    Daily(NaiveDate),
    /// The daily deal of the moment at which it is asked for.
    Today,
    /// Takes up the unfinished game with this id.
    Resume(u64),
    /// Brings back the finished game with this id, at its start.
    Replay(u64),
    /// The same, to be reviewed.
    Review(u64),
    Lesson,
    /// The latest unfinished game, or a new one.
    RealGame,
    /// The player is about to choose a difficulty.
    LookAhead,
}

/// The id of the game in progress that left the table for the one there now.
#[derive(Resource, Default)]
pub struct SetAside(pub Option<u64>);

/// The id of the game that was given up for the one on the table.
#[derive(Resource, Default)]
pub struct GivenUp(pub Option<u64>);

/// Winnable deals found ahead of time, so that a new game does not wait.
#[derive(Resource, Default)]
struct FoundDeals {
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
struct Dealer<'w> {
    current: Option<Res<'w, Current>>,
    host: Res<'w, HostLink>,
    preferences: ResMut<'w, Preferences>,
    saves: ResMut<'w, Saves>,
    found: ResMut<'w, FoundDeals>,
    set_aside: ResMut<'w, SetAside>,
    given_up: ResMut<'w, GivenUp>,
    random: ResMut<'w, Random>,
    notices: ResMut<'w, Notices>,
    queue: ResMut<'w, CommandQueue>,
}

impl Dealer<'_> {
    fn numbered(&mut self, deal: Deal) -> Game {
        Game {
            deal: Some(deal),
            ..fresh_game(self.random.random(), Board::deal(deal))
        }
    }

    fn put_on_table(&mut self, next: Current, leaving: Leaving) {
        self.found.awaited = None;
        self.set_aside.0 = None;
        let lost =
            (self.current.as_ref()).filter(|it| it.is_at_stake() && leaving == Leaving::GiveUp);
        self.given_up.0 = lost.map(|game| game.id);
        if let (Some(deal), None) = (next.deal, next.difficulty) {
            self.host.ask(Question::Grade(deal));
        }
        self.queue.push(PlayCommand::Deal(next.into(), leaving));
    }

    /// Leaves a game in progress where the player can find it again.
    fn switch_to(&mut self, game: Game) {
        let kept = (self.current.as_ref())
            .filter(|current| current.is_at_stake() || current.id == game.id)
            .map(|current| current.id);
        let set_aside = kept.filter(|&id| id != game.id);
        let mode = match self.saves.has_result(&game) {
            true => Mode::Finished(self.saves.result(game.id)),
            false => Mode::Attempt,
        };
        let leaving = kept.map_or(Leaving::GiveUp, |_| Leaving::Keep);
        self.put_on_table(Current::new(game, mode), leaving);
        self.set_aside.0 = set_aside;
    }

    fn bring_back(&mut self, id: u64, then: PlayCommand) {
        let Some(game) = self.saves.finished(id) else {
            self.notices.outcome = Some(Outcome::MovesGone);
            return;
        };
        // From one finished game to the next, the game in progress is still the one to return to.
        let set_aside = self.set_aside.0;
        self.switch_to(game);
        self.set_aside.0 = self.set_aside.0.or(set_aside);
        self.queue.push(then);
    }

    /// Takes up the latest game that `is_it` picks, of those that can still be won.
    fn resume(&mut self, is_it: impl Fn(&Game) -> bool) -> bool {
        let mut games = self.saves.unfinished().into_iter().filter(is_it);
        let found = games.find(|game| !self.saves.has_result(game));
        found.map(|game| self.switch_to(game)).is_some()
    }

    fn resume_or_deal(&mut self) {
        if !self.resume(|_| true) {
            self.deal_new(self.preferences.difficulty);
        }
    }

    /// Plays a deal chosen by number, date or link, and keeps the game in progress.
    fn visit(&mut self, game: Game) {
        let start = &game.history.boards()[0];
        let is_same = |saved: &Game| {
            saved.history.boards()[0] == *start
                && game.daily.is_none_or(|day| saved.daily == Some(day))
        };
        if self.resume(is_same) {
            return;
        }
        let saved = self.saves.unfinished().into_iter();
        let (begun, untouched): (Vec<Game>, Vec<Game>) = saved.partition(has_begun);
        for mut game in untouched {
            self.saves.abandon(&mut game, Utc::now());
        }
        self.switch_to(game);
        // At the start, the game in progress is the one that would have been resumed.
        if self.current.is_none() {
            let latest = begun.iter().find(|game| !self.saves.has_result(game));
            self.set_aside.0 = latest.map(|game| game.id);
        }
    }

    fn deal_new(&mut self, difficulty: Option<Difficulty>) {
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

    fn look_for(&mut self, difficulty: Difficulty) {
        if self.found.deals.try_insert(difficulty, None).is_ok() {
            let seed = self.random.random();
            self.host.ask(Question::FindDeal { difficulty, seed });
        }
    }

    fn deal_daily(&mut self, date: NaiveDate) {
        if !self.resume(|game| game.daily == Some(date)) {
            self.found.awaited = Some(Awaited::Daily(date));
            self.host.ask(Question::DailyDeal(date));
        }
    }

    fn stop_awaiting(&mut self, awaited: Awaited) -> bool {
        self.found.awaited.take_if(|it| *it == awaited).is_some()
    }
}

fn first_game(mut dealer: Dealer, options: Res<Options>) {
    match &options.start {
        Start::Resume => dealer.resume_or_deal(),
        Start::Deal(deal) => {
            let game = dealer.numbered(*deal);
            dealer.visit(game);
        }
        Start::Board(board) => {
            let game = fresh_game(dealer.random.random(), Board::clone(board));
            dealer.visit(game);
        }
        Start::BadLink(text) => {
            let text = text.chars().take(40).collect();
            dealer.notices.post(Notice::BadLink(text));
            dealer.resume_or_deal();
        }
    }
}

fn deal_on_request(
    mut requests: MessageReader<DealRequest>,
    mut replacements: MessageReader<SavesReplaced>,
    today: Res<Today>,
    mut dealer: Dealer,
) {
    if replacements.read().count() > 0 {
        dealer.resume_or_deal();
        (dealer.set_aside.0, dealer.given_up.0) = (None, None);
    }
    for &request in requests.read() {
        match request {
            DealRequest::New(difficulty) => {
                dealer.preferences.difficulty = difficulty;
                dealer.deal_new(difficulty);
            }
            DealRequest::Number(deal) => {
                let game = dealer.numbered(deal);
                dealer.visit(game);
            }
            DealRequest::Daily(date) => dealer.deal_daily(date),
            DealRequest::Today => dealer.deal_daily(today.0),
            DealRequest::Resume(id) => {
                let mut games = dealer.saves.unfinished().into_iter();
                if let Some(game) = games.find(|game| game.id == id) {
                    dealer.switch_to(game);
                }
                dealer.set_aside.0 = None;
            }
            DealRequest::Replay(id) => dealer.bring_back(id, PlayCommand::Seek(0)),
            DealRequest::Review(id) => dealer.bring_back(id, PlayCommand::BeginReview),
            DealRequest::Lesson => dealer.put_on_table(Current::lesson(), Leaving::Keep),
            DealRequest::RealGame => dealer.resume_or_deal(),
            DealRequest::LookAhead => Difficulty::ALL
                .into_iter()
                .for_each(|it| dealer.look_for(it)),
        }
    }
}

fn receive_deals(mut answers: MessageReader<Answered>, mut dealer: Dealer) {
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
                    continue;
                };
                let game = Game {
                    daily: Some(date),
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
