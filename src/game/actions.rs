//! What a player can ask for, besides a move. Buttons and keys both become these.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::{advice::DemoControl, preferences::Setting, ui::Screen};
use crate::rules::{Deal, Difficulty};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>();
}

/// As a component, what a button asks for.
#[derive(Message, Component, Clone, Debug, PartialEq)]
pub(super) enum Action {
    Open(Screen),
    /// A winnable deal of this difficulty, or any deal.
    NewGame(Option<Difficulty>),
    PlayDeal(Deal, Option<Difficulty>),
    PlayDaily(NaiveDate),
    /// Takes up the unfinished game with this id.
    Resume(u64),
    Restart,
    Undo,
    Redo,
    /// Undoes until this many turns are left.
    GoBack(usize),
    Hint,
    PlayHint,
    ShowMe,
    Finish,
    Demo(DemoControl),
    StartLesson,
    EndLesson,
    /// Puts away what the banner offers.
    Dismiss,
    DismissNotice,
    Set(Setting),
    TypeDigit(u8),
    EraseDigit,
    PasteDigits,
    /// Turns the calendar by this many months.
    TurnMonth(i32),
    Share,
    Export,
    Import,
    AddDeck,
}
