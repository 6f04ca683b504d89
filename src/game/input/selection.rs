//! Choosing cards and then a column, as keys and taps both do.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Lift, PickedUp};
use crate::{
    game::{app::*, play::*},
    rules::{Move, Refusal},
};

/// Cards chosen to be moved.
#[derive(Resource, Default)]
pub struct Selection(pub Option<Lift>);

/// The column that the arrow keys are on.
#[derive(Resource, Default)]
pub struct Cursor(pub usize);

/// What any device can do at the table.
#[derive(SystemParam)]
pub(super) struct Player<'w> {
    pub(super) current: Res<'w, Current>,
    pub(super) preferences: Res<'w, Preferences>,
    pub(super) selection: ResMut<'w, Selection>,
    pub(super) queue: ResMut<'w, CommandQueue>,
    refusals: MessageWriter<'w, MoveRefused>,
    picks: MessageWriter<'w, PickedUp>,
}

impl Lift {
    pub fn to(self, column: usize) -> Move {
        Move::new(self.from, column, self.cards)
    }
}

impl Player<'_> {
    /// The most cards that can be lifted from a column.
    pub(super) fn reach(&self, column: usize) -> usize {
        if self.preferences.drag_sequences {
            self.current.board().sequence_len(column)
        } else {
            self.current.board().run_len(column)
        }
    }

    pub(super) fn check_lift(&self, lift: Lift) -> Result<(), Refusal> {
        match self.current.board().check_lift(lift.from, lift.cards) {
            Err(Refusal::MixedSuits) if self.preferences.drag_sequences => Ok(()),
            checked => checked.map(|_| ()),
        }
    }

    pub(super) fn allows(&self, lift: Lift, to: usize) -> bool {
        let relay = self.preferences.drag_sequences;
        self.current.plan(lift.to(to), relay).is_ok()
    }

    /// Whether the cards may be lifted. If not, the player is told why.
    pub(super) fn pick_up(&mut self, lift: Lift) -> bool {
        let checked = self.check_lift(lift);
        match checked {
            Ok(()) => _ = self.picks.write(PickedUp(lift)),
            Err(refusal) => self.refuse(lift, MoveError::Rule(refusal)),
        }
        checked.is_ok()
    }

    pub(super) fn refuse(&mut self, Lift { from, cards }: Lift, why: MoveError) {
        self.refusals.write(MoveRefused { from, cards, why });
    }

    pub(super) fn request(&mut self, lift: Lift, to: usize) {
        self.request_as(lift.to(to), Mover::Player);
    }

    pub(super) fn request_as(&mut self, step: Move, by: Mover) {
        self.queue.push(PlayCommand::Move(step, by));
    }

    pub(super) fn select(&mut self, lift: Lift) {
        self.selection.0 = self.pick_up(lift).then_some(lift);
    }

    /// As much of the selected column as fits on another; for an empty one, what is selected.
    fn fitting(&self, to: usize) -> Option<Lift> {
        let selected = self.selection.0?;
        let lengths = [selected.cards]
            .into_iter()
            .chain(1..=self.reach(selected.from));
        let mut lifts = lengths.map(|cards| Lift { cards, ..selected });
        lifts.find(|&lift| self.allows(lift, to))
    }

    /// Whether a press on a column means "put them here", and not "take these instead".
    pub(super) fn wants_target(&self, to: usize, pressed: Option<Lift>) -> bool {
        self.fitting(to).is_some() || pressed.is_none_or(|lift| self.check_lift(lift).is_err())
    }

    pub(super) fn send_selection(&mut self, to: usize) {
        if let Some(lift) = self.fitting(to).or(self.selection.0) {
            self.request(lift, to);
        }
        self.selection.0 = None;
    }
}
