//! Par: the length of the game's shortest win, worked out while the player thinks.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{Knowledge, winning_line::WinningLine};
use crate::{
    game::{
        host::{Answered, HostLink},
        play::{Current, Mode},
        table::Layout,
    },
    jobs::{Answer, Question},
    profile::KnownPar,
    rules::Board,
    solver::{Outlook, Verdict},
};

#[derive(Resource, Default)]
pub struct Par {
    start: Option<Board>,
    outlook: Option<Outlook>,
    asked: bool,
}

impl Par {
    /// The lengths that a shortest win may have. It is proven when there is only one.
    pub fn moves(&self) -> Option<RangeInclusive<usize>> {
        self.outlook.as_ref()?.moves_left()
    }

    /// What is known once a win of this many moves is added. One at the lower bound is a proof.
    pub fn with_win(&self, moves: u32) -> Option<KnownPar> {
        let (least, found) = self.moves()?.into_inner();
        let moves = moves.min(found as u32);
        let proven = moves as usize == least;
        Some(KnownPar { moves, proven })
    }

    pub fn is_awaited(&self) -> bool {
        self.outlook.is_none()
    }

    pub fn has_no_win(&self) -> bool {
        (self.outlook.as_ref()).is_some_and(|it| it.verdict == Verdict::Unwinnable)
    }

    /// Keeps the shorter win, and the higher bound.
    pub(super) fn learn(&mut self, new: &Outlook) {
        let known = self.outlook.get_or_insert_with(|| new.clone());
        let length = |it: &Outlook| it.verdict.line().map_or(usize::MAX, <[_]>::len);
        if known.verdict == Verdict::Undecided || length(new) < length(known) {
            known.verdict = new.verdict.clone();
        }
        known.at_least = known.at_least.max(new.at_least);
    }
}

pub(super) fn work_out_par(
    mut answers: MessageReader<Answered>,
    current: Res<Current>,
    layout: Option<Res<Layout>>,
    host: Res<HostLink>,
    mut par: ResMut<Par>,
    mut knowledge: ResMut<Knowledge>,
) {
    let start = &current.history.boards()[0];
    if par.start.as_ref() != Some(start) {
        *par = Par {
            start: Some(start.clone()),
            ..default()
        };
    }
    for answer in answers.read() {
        if let Answer::Par { board, outlook } = &**answer
            && board == start
        {
            par.learn(outlook);
        }
    }
    if let Some(outlook) = par.outlook.as_ref().filter(|_| par.is_changed()) {
        knowledge.par_line = WinningLine::new(start, outlook.verdict.line().unwrap_or_default());
    }
    match current.mode() {
        // A review has taken the solver's lane, and may be closed before it reaches the start.
        Mode::Review(_) => par.bypass_change_detection().asked = false,
        // Not before the cards are painted, which the player is waiting for.
        Mode::Attempt | Mode::Finished(_) | Mode::Shared
            if par.is_awaited() && !par.asked && layout.is_some() =>
        {
            par.bypass_change_detection().asked = true;
            host.ask(Question::Par(start.clone()));
        }
        Mode::Attempt
        | Mode::Finished(_)
        | Mode::Shared
        | Mode::Lesson
        | Mode::Puzzle(_)
        | Mode::Replaced => {}
    }
}
