//! Deals, positions and games that come by link, paste or drop.

use bevy::prelude::*;
use rand::RngExt;

use super::Dealer;
use crate::{
    game::{
        host::GameDropped,
        notices::Outcome,
        play::{Current, Mode},
    },
    profile::{Game, Timeline},
    sharing::{self, Arrival, ArrivalError, Shared},
};

impl Dealer<'_> {
    /// If it cannot be opened, the player is told why.
    pub(super) fn open(&mut self, bytes: &[u8]) -> bool {
        let opened = sharing::read(bytes).and_then(|arrival| match arrival {
            Arrival::Game(shared) => self.open_shared(shared),
            Arrival::Daily(date) => {
                self.deal_daily(date);
                Ok(())
            }
        });
        self.notices.outcome = opened.err().map(Outcome::NotOpened);
        self.notices.outcome.is_none()
    }

    fn open_shared(&mut self, Shared { deal, start, moves }: Shared) -> Result<(), ArrivalError> {
        let mut game = Game {
            deal,
            ..Game::new(self.random.random(), start.clone())
        };
        if moves.is_empty() && !start.is_won() {
            self.visit(game);
        } else {
            game.history = Timeline::of_moves(start, moves).map_err(|_| ArrivalError::Damaged)?;
            game.history.seek(0);
            self.set_aside_for(Current::new(game, Mode::Shared));
        }
        Ok(())
    }
}

/// What was pasted or dropped has been opened.
#[derive(Message)]
pub struct Arrived;

pub(super) fn open_arrivals(
    mut drops: MessageReader<GameDropped>,
    mut arrivals: MessageWriter<Arrived>,
    mut dealer: Dealer,
) {
    match drops.read().last() {
        Some(GameDropped(Ok(bytes))) => {
            _ = arrivals.write_batch(dealer.open(bytes).then_some(Arrived))
        }
        Some(GameDropped(Err(problem))) => {
            dealer.notices.outcome = Some(Outcome::DropNotRead(problem.clone()));
        }
        None => {}
    }
}
