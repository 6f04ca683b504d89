//! Deals, positions and games that come by link, paste or drop.

use bevy::{
    clipboard::{Clipboard, ClipboardRead},
    prelude::*,
};
use rand::RngExt;

use super::{DealRequest, Dealer};
use crate::{
    game::{
        host::GameDropped,
        notices::Outcome,
        pace::Pace,
        play::{Current, Mode, fresh_game},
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
            ..fresh_game(self.random.random(), start.clone())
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

pub(super) fn open_arrivals(
    mut requests: MessageReader<DealRequest>,
    mut drops: MessageReader<GameDropped>,
    mut clipboard: ResMut<Clipboard>,
    mut pasting: Local<Option<ClipboardRead>>,
    mut dealer: Dealer,
    mut pace: ResMut<Pace>,
) {
    // Whatever the player asks for next takes the place of a paste that a browser holds up.
    if let Some(&request) = requests.read().last() {
        *pasting = (request == DealRequest::Paste).then(|| clipboard.fetch_text());
    }
    if let Some(read) = &mut *pasting {
        pace.stay_awake();
        if let Some(text) = read.poll_result() {
            *pasting = None;
            match text.ok().filter(|text| !text.trim().is_empty()) {
                Some(text) => _ = dealer.open(text.as_bytes()),
                None => dealer.notices.outcome = Some(Outcome::NothingPasted),
            }
        }
    }
    match drops.read().last() {
        Some(GameDropped(Ok(bytes))) => _ = dealer.open(bytes),
        Some(GameDropped(Err(problem))) => {
            dealer.notices.outcome = Some(Outcome::DropNotRead(problem.clone()));
        }
        None => {}
    }
}
