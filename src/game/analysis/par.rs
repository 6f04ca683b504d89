//! Par: the length of the game's shortest win, worked out while the player thinks.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{position::Analysis, winning_line::WinningLine};
use crate::{
    game::{app::*, play::*, table::*},
    jobs::{Answer, Question},
    profile::KnownPar,
    rules::{Board, DealName},
    solver::{Outlook, Verdict},
};

#[derive(Resource, Default)]
pub struct Par {
    start: Option<Board>,
    outlook: Option<Outlook>,
}

/// The study lane works on one start at a time.
#[derive(Resource, Default)]
pub(super) struct ParSearch {
    running: Option<(Board, Option<DealName>)>,
    /// Won deals that have been searched, so that one with no answer is not searched for ever.
    done: Vec<DealName>,
}

impl Par {
    /// The lengths that a shortest win may have. It is proven when there is only one.
    pub fn moves(&self) -> Option<RangeInclusive<usize>> {
        self.outlook.as_ref()?.moves_left()
    }

    /// What is known once a win of this many moves is added. One at the lower bound is a proof.
    pub fn with_win(&self, moves: u32) -> Option<KnownPar> {
        with_win(self.outlook.as_ref()?, moves)
    }

    pub fn is_awaited(&self) -> bool {
        self.outlook.is_none()
    }

    pub fn has_no_win(&self) -> bool {
        (self.outlook.as_ref()).is_some_and(|it| it.verdict == Verdict::Unwinnable)
    }

    /// Keeps the shorter win, and the higher bound.
    pub fn learn(&mut self, new: &Outlook) {
        let known = self.outlook.get_or_insert_with(|| new.clone());
        let length = |it: &Outlook| it.verdict.line().map_or(usize::MAX, <[_]>::len);
        if known.verdict == Verdict::Undecided || length(new) < length(known) {
            known.verdict = new.verdict.clone();
        }
        known.at_least = known.at_least.max(new.at_least);
    }
}

fn with_win(outlook: &Outlook, moves: u32) -> Option<KnownPar> {
    let (least, found) = outlook.moves_left()?.into_inner();
    let moves = moves.min(found as u32);
    let proven = moves as usize == least;
    Some(KnownPar { moves, proven })
}

pub(super) fn follow_start(
    current: Res<Current>,
    mut par: ResMut<Par>,
    mut analysis: ResMut<Analysis>,
) {
    if par.start.as_ref() != Some(current.start()) {
        *par = Par {
            start: Some(current.start().clone()),
            outlook: None,
        };
    }
    if let Some(outlook) = par.outlook.as_ref().filter(|_| par.is_changed()) {
        analysis.par_line =
            WinningLine::new(current.start(), outlook.verdict.line().unwrap_or_default());
    }
}

pub(super) fn learn(
    answer: On<Answered>,
    mut search: ResMut<ParSearch>,
    mut saves: ResMut<Saves>,
    mut par: ResMut<Par>,
) {
    let Answer::Par { board, outlook } = &**answer else {
        return;
    };
    if par.start.as_ref() == Some(board) {
        par.learn(outlook);
    }
    if let Some((_, Some(deal))) = search.running.take_if(|it| it.0 == *board) {
        search.done.push(deal);
        if let Some(par) = shortest_win(&saves, deal).and_then(|it| with_win(outlook, it)) {
            saves.add_par(deal, par);
        }
    }
}

/// The player's shortest win of a deal whose medal waits for its par.
fn shortest_win(saves: &Saves, deal: DealName) -> Option<u32> {
    let wins = saves.awaiting_par().filter(|it| it.0 == deal);
    wins.map(|(_, moves)| moves).min()
}

/// Works on the game on the table, and then on wins that were left before their par was known.
pub(super) fn ask(
    current: Res<Current>,
    par: Res<Par>,
    saves: Res<Saves>,
    // Not before the cards are painted, which the player is waiting for.
    _: If<Res<Layout>>,
    host: Res<HostLink>,
    mut search: ResMut<ParSearch>,
) {
    // A feature has the solver's lane for a sandbox, and may leave before it reaches the start.
    if current.original().is_some() {
        return search.running = None;
    }
    let is_wanted = |(board, deal): &(Board, Option<DealName>)| {
        board == current.start() || deal.is_some_and(|deal| shortest_win(&saves, deal).is_some())
    };
    if search.running.as_ref().is_some_and(is_wanted) {
        return;
    }
    search.running = if current.allows().whole_game && par.is_awaited() {
        Some((current.start().clone(), current.deal))
    } else {
        let waiting = saves.awaiting_par().find(|it| !search.done.contains(&it.0));
        waiting.map(|(deal, _)| (deal.board(), Some(deal)))
    };
    if let Some((board, _)) = &search.running {
        host.ask(Question::Par(board.clone()));
    }
}
