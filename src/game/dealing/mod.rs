//! Choosing the next game for the table: saved, asked for, daily or new.

mod arrivals;
mod puzzles;

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};
use chrono::{NaiveDate, Utc};
use rand::RngExt;

use super::{
    frame::Frame,
    host::{Answered, HostLink},
    notices::{Notice, Notices, Outcome},
    options::{Options, Start},
    play::{
        Change, CommandQueue, Current, Leaving, Mode, PlayCommand, PositionChanged, fresh_game,
        has_begun,
    },
    preferences::Preferences,
    random::Random,
    saves::{Saves, SavesReplaced},
    today::Today,
};
use crate::{
    jobs::{Answer, Question},
    profile::Game,
    rules::{Board, Deal, DealName, Difficulty},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<DealRequest>()
        .init_resource::<FoundDeals>()
        .init_resource::<SetAside>()
        .init_resource::<GivenUp>()
        .add_systems(Startup, first_game)
        .add_systems(
            Update,
            (
                (receive_deals, deal_on_request, arrivals::open_arrivals)
                    .chain()
                    .in_set(Frame::Deal),
                ask_for_grade.in_set(Frame::Lay),
            ),
        );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum DealRequest {
    /// Gives up the game on the table for a winnable deal of this difficulty, or for any deal.
    New(Option<Difficulty>),
    Number(DealName),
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
    Puzzle(u32),
    /// One that suits how the player is doing.
    NextPuzzle,
    /// Whatever deal, position or game the clipboard holds.
    Paste,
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
    today: Res<'w, Today>,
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
    fn numbered(&mut self, deal: impl Into<DealName>) -> Game {
        let deal = deal.into();
        Game {
            deal: Some(deal),
            ..fresh_game(self.random.random(), deal.board())
        }
    }

    fn put_on_table(&mut self, next: Current, leaving: Leaving) {
        self.found.awaited = None;
        self.set_aside.0 = None;
        let lost =
            (self.current.as_ref()).filter(|it| it.is_at_stake() && leaving == Leaving::GiveUp);
        self.given_up.0 = lost.map(|game| game.id);
        self.queue.push(PlayCommand::Deal(next.into(), leaving));
    }

    /// Leaves a game in progress where the player can find it again.
    fn switch_to(&mut self, game: Game) {
        let mode = match self.saves.has_result(&game) {
            true => Mode::Finished(self.saves.result(game.id)),
            false => Mode::Attempt,
        };
        self.set_aside_for(Current::new(game, mode));
    }

    fn set_aside_for(&mut self, game: Current) {
        let kept = (self.current.as_ref())
            .filter(|current| current.is_at_stake() || current.id == game.id)
            .map(|current| current.id);
        let set_aside = kept.filter(|&id| id != game.id);
        let leaving = kept.map_or(Leaving::GiveUp, |_| Leaving::Keep);
        let (id, was_waiting) = (game.id, self.set_aside.0.is_some());
        self.put_on_table(game, leaving);
        // With no game in progress on the table, it is the one that would be resumed.
        self.set_aside.0 = set_aside.or_else(|| {
            let mut others = self.saves.unfinished().into_iter();
            let waiting = others.find(|it| has_begun(it) && !self.saves.has_result(it));
            let is_away = self.current.is_none() || was_waiting || self.is_in_puzzle();
            waiting.map(|it| it.id).filter(|&it| is_away && it != id)
        });
    }

    fn bring_back(&mut self, id: u64, then: PlayCommand) {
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
        for mut untouched in self
            .saves
            .unfinished()
            .into_iter()
            .filter(|it| !has_begun(it))
        {
            self.saves.abandon(&mut untouched, Utc::now());
        }
        self.switch_to(game);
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
        Start::Link(text) => {
            if !dealer.open(text.as_bytes()) {
                dealer.resume_or_deal();
            }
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
            DealRequest::Today => dealer.deal_daily(dealer.today.0),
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
            DealRequest::Puzzle(number) => dealer.deal_puzzle(number),
            DealRequest::NextPuzzle => dealer.deal_next_puzzle(),
            // The clipboard answers later, to `open_arrivals`.
            DealRequest::Paste => {}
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
                    if dealer.current.is_none() {
                        dealer.resume_or_deal();
                    }
                    continue;
                };
                let game = Game {
                    // A link can come from where it is already tomorrow.
                    daily: Some(date).filter(|&date| date <= dealer.today.0),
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

/// However a deal came to be played, it has the one grade.
fn ask_for_grade(
    mut changes: MessageReader<PositionChanged>,
    current: Res<Current>,
    host: Res<HostLink>,
) {
    let dealt = changes.read().any(|it| matches!(it.0, Change::Dealt));
    if let (Mode::Attempt, Some(deal), None) = (current.mode(), current.deal, current.difficulty)
        && dealt
    {
        host.ask(Question::Grade(deal));
    }
}
