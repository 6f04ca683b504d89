//! Keys that are not for the cards. Each is declared once, and the help lists it from there.

use bevy::{input::keyboard::Key, prelude::*};

use super::{
    offers::Offers,
    screen::{MENU, Screen, TABLE},
};
use crate::game::{app::*, input::*, play::*};

pub(super) fn plugin(app: &mut App) {
    let held = |shortcut: Shortcut| Shortcut {
        repeats: true,
        ..shortcut.command(None)
    };
    // Digits, arrows, Enter and Tab are not shortcuts, and Escape does whatever is offered.
    let others = [
        ("1 … 9, 0", "keys-digits"),
        ("Enter", "keys-arrows"),
        ("Tab", "keys-tab"),
        ("Esc", "keys-escape"),
    ];
    app.insert_resource(KeyList(
        others.map(|(keys, id)| (keys.to_owned(), id)).into(),
    ))
    .init_resource::<Shortcuts>()
    .add_plugins(Offers::<Escape>::plugin)
    .add_systems(PreUpdate, read_keys.in_set(Frame::Shortcuts))
    .add_shortcuts([
        held(Shortcut::letter('z', PlayCommand::Redo)).shift(true),
        held(Shortcut::letter('z', PlayCommand::Undo)).listed("keys-undo"),
        held(Shortcut::letter('y', PlayCommand::Redo)).listed("keys-undo"),
        held(Shortcut::letter('u', PlayCommand::Undo)),
        held(Shortcut::key(Key::Backspace, PlayCommand::Undo)),
        Shortcut::key(Key::Home, PlayCommand::Scrub(0))
            .on(is_table)
            .listed("keys-ends"),
        Shortcut::key(Key::End, PlayCommand::Scrub(usize::MAX))
            .on(is_table)
            .listed("keys-ends"),
    ]);
}

pub struct Shortcut {
    key: Key,
    action: Action,
    /// Whether Control, or Command, must be down. Most of those combinations are the browser's.
    command: Option<bool>,
    shift: Option<bool>,
    repeats: bool,
    works_on: fn(Screen) -> bool,
    about: Option<&'static str>,
}

pub fn is_table(screen: Screen) -> bool {
    screen == TABLE
}

pub fn is_in_play(screen: Screen) -> bool {
    screen == TABLE || screen.is_ending
}

impl Shortcut {
    /// A key with a name, which works with or without Control.
    pub fn key(key: Key, action: impl Into<Action>) -> Self {
        Self {
            key,
            action: action.into(),
            command: None,
            shift: None,
            repeats: false,
            works_on: is_in_play,
            about: None,
        }
    }

    pub fn letter(letter: char, action: impl Into<Action>) -> Self {
        Self::key(Key::Character(letter.to_string().into()), action).command(Some(false))
    }

    pub fn command(self, command: Option<bool>) -> Self {
        Self { command, ..self }
    }

    pub fn shift(self, shift: bool) -> Self {
        let shift = Some(shift);
        Self { shift, ..self }
    }

    pub fn on(self, works_on: fn(Screen) -> bool) -> Self {
        Self { works_on, ..self }
    }

    /// The help lists the keys that have the same message in one row.
    pub fn listed(self, about: &'static str) -> Self {
        let about = Some(about);
        Self { about, ..self }
    }

    fn matches(&self, stroke: &Keystroke, screen: Screen) -> bool {
        let is_key = match &self.key {
            Key::Character(letter) => letter.chars().next() == stroke.letter(),
            named => *named == stroke.key,
        };
        is_key
            && self.command.is_none_or(|it| it == stroke.modifiers.command)
            && self.shift.is_none_or(|it| it == stroke.modifiers.shift)
            && (self.repeats || !stroke.repeat)
            && (self.works_on)(screen)
    }

    fn name(&self) -> String {
        match &self.key {
            Key::Character(letter) if self.command == Some(true) => {
                format!("Ctrl+{}", letter.to_uppercase())
            }
            Key::Character(letter) => letter.to_uppercase(),
            named => format!("{named:?}"),
        }
    }
}

/// The first that matches is taken.
#[derive(Resource, Default)]
struct Shortcuts(Vec<Shortcut>);

/// For the help: some keys' names, and the id of the message about them.
#[derive(Resource, Deref)]
pub struct KeyList(Vec<(String, &'static str)>);

pub trait AddShortcuts {
    fn add_shortcuts(&mut self, shortcuts: impl IntoIterator<Item = Shortcut>) -> &mut Self;
}

impl AddShortcuts for App {
    fn add_shortcuts(&mut self, shortcuts: impl IntoIterator<Item = Shortcut>) -> &mut Self {
        for shortcut in shortcuts {
            let list = &mut self.world_mut().resource_mut::<KeyList>().into_inner().0;
            match list.iter_mut().find(|row| Some(row.1) == shortcut.about) {
                Some((names, _)) if names == "," => *names += &format!("  {}", shortcut.name()),
                Some((names, _)) => *names += &format!(", {}", shortcut.name()),
                None => list.extend(shortcut.about.map(|about| (shortcut.name(), about))),
            }
            let mut all = self.world_mut().resource_mut::<Shortcuts>();
            all.0.push(shortcut);
        }
        self
    }
}

/// What Escape does at the table. With nothing offered, it opens the menu.
pub struct Escape(pub Action);

fn read_keys(
    mut strokes: MessageReader<Keystroke>,
    screen: Res<State<Screen>>,
    shortcuts: Res<Shortcuts>,
    escapes: Res<Offers<Escape>>,
    mut commands: Commands,
) {
    for stroke in strokes.read() {
        if stroke.key == Key::Escape && !stroke.repeat {
            commands.queue(match escapes.best() {
                _ if *screen != TABLE => TABLE.into(),
                Some(Escape(action)) => action.clone(),
                None => MENU.into(),
            });
        } else if let Some(shortcut) = shortcuts.0.iter().find(|it| it.matches(stroke, **screen)) {
            commands.queue(shortcut.action.clone());
        }
    }
}
