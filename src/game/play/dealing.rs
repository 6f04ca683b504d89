//! Choosing which game is on the table: saved, asked for, daily or new.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};
use chrono::{NaiveDate, Utc};
use rand::RngExt;

use super::{Current, Lesson, has_begun, lay_out};
use crate::{
    game::{
        Chance, Frame, Start, Wishes,
        actions::Action,
        host::{Answered, HostLink},
        preferences::Preferences,
        saving::Saves,
        ui::{Notices, Screen},
        words::Words,
    },
    jobs::{Answer, Question},
    profile::{Game, Help},
    rules::{Board, Deal, Difficulty, History},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stock>()
        .init_resource::<Shelved>()
        .add_observer(|_: On<TakeUpSavedGame>, mut dealer: Dealer| {
            dealer.resume(|_| true);
        })
        .add_systems(Startup, first_game)
        .add_systems(
            Update,
            (receive_deals, deal_on_request).chain().in_set(Frame::Act),
        );
}

/// The saved games were replaced: the newest of them goes on the table.
#[derive(Event)]
pub(in crate::game) struct TakeUpSavedGame;

/// The id of a game in progress that a chosen deal pushed aside.
#[derive(Resource, Default)]
pub(in crate::game) struct Shelved(pub(in crate::game) Option<u64>);

/// Winnable deals found ahead of time, so that a new game does not wait.
#[derive(Resource, Default)]
struct Stock {
    /// `None` while the solver looks.
    deals: HashMap<Difficulty, Option<Deal>>,
    awaited: Option<Awaited>,
}

#[derive(Clone, Copy, PartialEq)]
enum Awaited {
    Graded(Difficulty),
    Daily(NaiveDate),
}

pub(super) fn fresh_game(id: u64, board: Board) -> Game {
    Game {
        id,
        deal: None,
        difficulty: None,
        daily: None,
        history: History::new(board),
        elapsed: Duration::ZERO,
        help: Help::None,
    }
}

#[derive(SystemParam)]
struct Dealer<'w, 's> {
    current: Option<Res<'w, Current>>,
    preferences: Res<'w, Preferences>,
    host: Res<'w, HostLink>,
    saves: ResMut<'w, Saves>,
    stock: ResMut<'w, Stock>,
    shelved: ResMut<'w, Shelved>,
    lesson: ResMut<'w, Lesson>,
    chance: ResMut<'w, Chance>,
    commands: Commands<'w, 's>,
}

impl Dealer<'_, '_> {
    fn numbered(&mut self, deal: Deal) -> Game {
        Game {
            deal: Some(deal),
            ..fresh_game(self.chance.random(), Board::deal(deal))
        }
    }

    fn take_up(&mut self, game: Game) {
        self.stock.awaited = None;
        self.shelved.0 = None;
        self.lesson.end();
        lay_out(&mut self.commands, game);
    }

    /// Gives up the game on the table for another.
    fn replace_with(&mut self, game: Game) {
        let left = self
            .lesson
            .end()
            .or(self.current.as_ref().map(|it| it.0.clone()));
        if let Some(left) = left {
            self.saves.abandon(&left, Utc::now());
        }
        self.take_up(game);
    }

    fn resume_or_deal(&mut self) {
        if !self.resume(|_| true) {
            self.deal_new(self.preferences.difficulty);
        }
    }

    /// Takes up the unfinished game that `is_it` picks, if there is one.
    fn resume(&mut self, is_it: impl Fn(&Game) -> bool) -> bool {
        let found = self.saves.unfinished().into_iter().find(is_it);
        found.map(|game| self.take_up(game)).is_some()
    }

    /// Plays a deal chosen by number, date or link, and keeps the game in progress.
    fn visit(&mut self, game: Game) {
        let start = &game.history.boards()[0];
        let is_same = |saved: &Game| {
            saved.history.boards()[0] == *start
                && game.daily.is_none_or(|day| saved.daily == Some(day))
        };
        if !self.resume(is_same) {
            let saved = self.saves.unfinished().into_iter();
            let (begun, untouched): (Vec<Game>, Vec<Game>) = saved.partition(has_begun);
            for game in &untouched {
                self.saves.abandon(game, Utc::now());
            }
            self.take_up(game);
            self.shelved.0 = begun.first().map(|game| game.id);
        }
    }

    fn deal_new(&mut self, difficulty: Option<Difficulty>) {
        let Some(difficulty) = difficulty else {
            let deal = Deal::random(&mut self.chance.0);
            let game = self.numbered(deal);
            return self.replace_with(game);
        };
        match self.stock.deals.get(&difficulty) {
            Some(&Some(deal)) => {
                self.stock.deals.remove(&difficulty);
                let game = Game {
                    difficulty: Some(difficulty),
                    ..self.numbered(deal)
                };
                self.replace_with(game);
            }
            _ => self.stock.awaited = Some(Awaited::Graded(difficulty)),
        }
        self.restock(difficulty);
    }

    fn restock(&mut self, difficulty: Difficulty) {
        if self.stock.deals.try_insert(difficulty, None).is_ok() {
            let seed = self.chance.random();
            self.host.ask(Question::FindDeal { difficulty, seed });
        }
    }
}

fn first_game(
    mut dealer: Dealer,
    wishes: Res<Wishes>,
    words: Res<Words>,
    mut notices: ResMut<Notices>,
) {
    match &wishes.start {
        Start::Resume => dealer.resume_or_deal(),
        Start::Deal(deal) => {
            let game = dealer.numbered(*deal);
            dealer.visit(game);
        }
        Start::Board(board) => {
            let game = fresh_game(dealer.chance.random(), Board::clone(board));
            dealer.visit(game);
        }
        Start::BadLink(text) => {
            let text: String = text.chars().take(40).collect();
            notices.post(words.fill("bad-link", [("text", text.into())]));
            dealer.resume_or_deal();
        }
    }
}

fn deal_on_request(mut actions: MessageReader<Action>, mut dealer: Dealer) {
    for action in actions.read() {
        match *action {
            Action::NewGame(difficulty) => dealer.deal_new(difficulty),
            Action::PlayDeal(deal, difficulty) => {
                let game = Game {
                    difficulty,
                    ..dealer.numbered(deal)
                };
                dealer.visit(game);
            }
            Action::PlayDaily(date) if !dealer.resume(|game| game.daily == Some(date)) => {
                dealer.stock.awaited = Some(Awaited::Daily(date));
                dealer.host.ask(Question::DailyDeal(date));
            }
            Action::Resume(id) => _ = dealer.resume(|game| game.id == id),
            // The player is about to choose.
            Action::Open(Screen::NewGame) => {
                Difficulty::ALL
                    .into_iter()
                    .for_each(|grade| dealer.restock(grade));
            }
            _ => {}
        }
    }
}

fn receive_deals(
    mut answers: MessageReader<Answered>,
    mut dealer: Dealer,
    words: Res<Words>,
    mut notices: ResMut<Notices>,
) {
    for answer in answers.read() {
        let (awaited, deal) = match **answer {
            Answer::FoundDeal { difficulty, deal } => {
                match deal {
                    Some(_) => dealer.stock.deals.insert(difficulty, deal),
                    None => dealer.stock.deals.remove(&difficulty),
                };
                (Awaited::Graded(difficulty), deal)
            }
            Answer::DailyDeal { date, deal } => (Awaited::Daily(date), deal),
            _ => continue,
        };
        if dealer.stock.awaited.take_if(|it| *it == awaited).is_none() {
            continue;
        }
        match (awaited, deal) {
            (Awaited::Graded(difficulty), Some(_)) => dealer.deal_new(Some(difficulty)),
            (Awaited::Daily(date), Some(deal)) => {
                let game = Game {
                    daily: Some(date),
                    ..dealer.numbered(deal)
                };
                dealer.visit(game);
            }
            (_, None) => {
                notices.post(words.say("no-solver"));
                dealer.deal_new(None);
            }
        }
    }
}
