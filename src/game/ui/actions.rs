//! What a button or a shortcut asks for, and handing that to the module that owns it.

use bevy::{prelude::*, window::WindowMode};

use super::{
    Screen, Stage,
    clipboard::ClipboardRequest,
    offers::Dismiss,
    screens::{Keypad, TurnMonth},
    share::Share,
    timeline::ToggleTimeline,
};
use crate::game::{
    advice::{DemoControl, GoToSlip, HintRequest},
    dealing::DealRequest,
    input::Selection,
    play::{BranchCommand, CommandQueue, PlayCommand},
    preferences::Setting,
    table::DeckRequest,
    transfer::{Proposal, Proposed, TransferRequest},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .add_systems(Update, route.in_set(Stage::Actions));
}

/// As a component, what a control asks for.
#[derive(Message, Component, Clone, Debug, PartialEq)]
pub enum Action {
    Open(Screen),
    Play(PlayCommand),
    Deal(DealRequest),
    Hint(HintRequest),
    Demo(DemoControl),
    Slip(GoToSlip),
    Set(Setting),
    Deck(DeckRequest),
    Transfer(TransferRequest),
    Keypad(Keypad),
    TurnMonth(TurnMonth),
    Dismiss(Dismiss),
    ToggleTimeline,
    ToggleFullScreen,
    Share(Share),
    /// Opens whatever deal, position or game the clipboard holds.
    Paste,
}

impl Action {
    pub const UNDO: Self = Self::Play(PlayCommand::Undo);
    pub const REDO: Self = Self::Play(PlayCommand::Redo);
    pub const RESTART: Self = Self::Play(PlayCommand::Restart);
    pub const HINT: Self = Self::Hint(HintRequest::Hint);
    pub const SHOW_ME: Self = Self::Hint(HintRequest::ShowMe);
    pub const REVIEW: Self = Self::Hint(HintRequest::Review);
    pub const END_REVIEW: Self = Self::Play(PlayCommand::EndReview { play_on: false });
    pub const PLAY_ON: Self = Self::Play(PlayCommand::EndReview { play_on: true });
}

fn route(
    mut actions: MessageReader<Action>,
    proposed: Res<Proposed>,
    mut screen: ResMut<Screen>,
    mut queue: ResMut<CommandQueue>,
    mut selection: ResMut<Selection>,
    mut windows: Query<&mut Window>,
    mut commands: Commands,
) {
    for action in actions.read().cloned() {
        let next_screen = match action {
            Action::Open(wanted) => wanted,
            Action::Hint(HintRequest::Review | HintRequest::ReviewAsHelp)
            | Action::ToggleTimeline => Screen::Table,
            Action::Play(PlayCommand::Branch(
                BranchCommand::Remove(_)
                | BranchCommand::RemoveBookmark(_)
                | BranchCommand::ToggleBookmark,
            )) => *screen,
            // One key too many must not take the result away.
            Action::Hint(_) if *screen == Screen::Won => Screen::Won,
            Action::Play(_) | Action::Deal(_) | Action::Hint(_) => Screen::Table,
            Action::Transfer(TransferRequest::Replace) => match proposed.0 {
                Some(Proposal::RemoveBackup(_)) => Screen::Backups,
                _ => Screen::Table,
            },
            Action::Deck(DeckRequest::AskToRemove(_)) => Screen::RemoveDeck,
            Action::Deck(DeckRequest::Agree) if *screen == Screen::RemoveDeck => Screen::Cards,
            Action::Deck(DeckRequest::Agree) => Screen::Table,
            _ => *screen,
        };
        screen.set_if_neq(next_screen);
        match action {
            Action::Open(_) => {}
            Action::Play(command) => queue.push(command),
            Action::Deal(request) => _ = commands.write_message(request),
            Action::Hint(request) => {
                // The hint's ring would be taken for the selection's.
                selection.0 = None;
                commands.write_message(request);
            }
            Action::Demo(control) => _ = commands.write_message(control),
            Action::Slip(which) => _ = commands.write_message(which),
            Action::Set(setting) => _ = commands.write_message(setting),
            Action::Deck(request) => _ = commands.write_message(request),
            Action::Transfer(request) => _ = commands.write_message(request),
            Action::Keypad(key) => _ = commands.write_message(key),
            Action::TurnMonth(turn) => _ = commands.write_message(turn),
            Action::Dismiss(what) => _ = commands.write_message(what),
            Action::ToggleTimeline => _ = commands.write_message(ToggleTimeline),
            Action::ToggleFullScreen => {
                for mut window in &mut windows {
                    window.mode = match window.mode {
                        WindowMode::Windowed => {
                            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
                        }
                        _ => WindowMode::Windowed,
                    };
                }
            }
            Action::Share(share) => _ = commands.write_message(share),
            Action::Paste => _ = commands.write_message(ClipboardRequest::Paste),
        }
    }
}
