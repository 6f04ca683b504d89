//! Putting a game on the table, and deciding what becomes of the one that it replaces.

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};
use chrono::Utc;
use rand::RngExt;

use super::{
    commands::{CommandQueue, PlayCommand},
    current::Current,
    mode::Mode,
};
use crate::{
    game::app::*,
    jobs::Question,
    profile::{Game, GameResult, Leaving},
    rules::{Deal, Difficulty},
};

/// The game that left the table for the one there now, until the player plays on.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum PreviousGame {
    #[default]
    None,
    /// Still in progress, under this id.
    Kept(u64),
    GivenUp(GameResult),
}

/// Winnable deals found ahead of time, so that a new game does not wait.
#[derive(Resource, Default)]
pub(super) struct FoundDeals {
    /// `None` while the solver looks.
    pub(super) deals: HashMap<Difficulty, Option<Deal>>,
    /// Choosing any other game ends the wait.
    pub(super) awaited: Option<Awaited>,
}

#[derive(PartialEq)]
pub(super) enum Awaited {
    Graded(Difficulty),
    Answer(Box<Question>),
}

#[derive(Event, Clone, Copy)]
pub enum PlayNotice {
    NoGradedDeal,
    /// A finished game is no longer among those that keep their moves.
    MovesGone,
    /// Another window has replaced all that is stored.
    ReplacedElsewhere,
}

#[derive(SystemParam)]
pub struct Dealer<'w, 's> {
    pub current: Option<Res<'w, Current>>,
    pub saves: ResMut<'w, Saves>,
    pub queue: ResMut<'w, CommandQueue>,
    pub preferences: ResMut<'w, Preferences>,
    pub(super) found: ResMut<'w, FoundDeals>,
    pub(super) previous: ResMut<'w, PreviousGame>,
    pub(super) commands: Commands<'w, 's>,
    host: Res<'w, HostLink>,
    random: ResMut<'w, Random>,
}

impl Dealer<'_, '_> {
    pub fn new_id(&mut self) -> u64 {
        self.random.random()
    }

    pub fn put_on_table(&mut self, next: Current, leaving: Leaving) {
        (self.found.awaited, *self.previous) = (None, PreviousGame::None);
        self.queue.push(PlayCommand::Deal(next.into(), leaving));
    }

    /// Leaves a game in progress where the player can find it again.
    pub fn set_aside_for(&mut self, game: Current) {
        let current = self.current.as_deref();
        let kept = current
            .filter(|it| it.is_at_stake() || it.id == game.id)
            .map(|it| it.id);
        let leaving = kept.map_or(Leaving::GiveUp, |_| Leaving::Keep);
        // With no game in progress on the table, it is the one that would be resumed.
        let is_away = current.is_none_or(|it| it.exercise().is_some())
            || matches!(*self.previous, PreviousGame::Kept(_));
        let set_aside = kept.filter(|&id| id != game.id).or_else(|| {
            let mut saved = is_away.then(|| self.saves.unfinished())?.into_iter();
            let waiting = saved.find(|it| it.history.is_played() && !self.saves.has_result(it))?;
            Some(waiting.id).filter(|&id| id != game.id)
        });
        self.put_on_table(game, leaving);
        *self.previous = set_aside.map_or(PreviousGame::None, PreviousGame::Kept);
    }

    pub(super) fn switch_to(&mut self, game: Game) {
        let mut next = Current::new(game, Mode::Attempt);
        next.take_result(&mut self.saves);
        self.set_aside_for(next);
    }

    /// Brings a finished game back to the table.
    pub fn bring_back(&mut self, id: u64, then: PlayCommand) {
        let Some(game) = self.saves.finished(id) else {
            return self.commands.trigger(PlayNotice::MovesGone);
        };
        self.switch_to(game);
        self.queue.push(then);
    }

    /// Takes up the latest game that `is_it` picks, of those that can still be won.
    pub fn resume(&mut self, is_it: impl Fn(&Game) -> bool) -> bool {
        let mut games = self.saves.unfinished().into_iter().filter(is_it);
        let found = games.find(|game| !self.saves.has_result(game));
        found.map(|game| self.switch_to(game)).is_some()
    }

    pub(super) fn resume_or_deal(&mut self) {
        if !self.resume(|_| true) {
            self.deal_new(self.preferences.difficulty);
        }
    }

    /// Plays cards that the player has chosen, and keeps the game in progress.
    pub fn visit(&mut self, game: Game) {
        if self.resume(|saved| saved.is_attempt_at(&game)) {
            return;
        }
        for mut untouched in self
            .saves
            .unfinished()
            .into_iter()
            .filter(|it| !it.is_begun())
        {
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
            let mut game = Game::of_deal(self.new_id(), deal.into());
            game.difficulty = difficulty;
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

    pub fn look_for(&mut self, difficulty: Difficulty) {
        if self.found.deals.try_insert(difficulty, None).is_ok() {
            let seed = self.random.random();
            self.host.ask(Question::FindDeal { difficulty, seed });
        }
    }

    /// Asks the solver for the next game.
    pub fn wait_for(&mut self, question: Question) {
        self.found.awaited = Some(Awaited::Answer(question.clone().into()));
        self.host.ask(question);
    }

    /// Whether the player still wants the game that answers this.
    pub fn stop_waiting_for(&mut self, question: Question) -> bool {
        let awaited = Awaited::Answer(question.into());
        self.found.awaited.take_if(|it| *it == awaited).is_some()
    }
}
