//! Pointer, keys and buttons in the order that they came, with at most one act a frame.
//!
//! A slow frame can bring several whole moves, and each must see the board that the last one left.

use std::collections::VecDeque;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    picking::pointer::{PointerAction, PointerInput},
    prelude::*,
    window::{WindowEvent, WindowFocused},
};

use super::drag::Hand;
use crate::game::{app::*, play::*};

#[derive(Resource, Default)]
pub struct InputQueue {
    waiting: VecDeque<Raw>,
    /// Bevy has pressed these already, before the input that they came among is read.
    pressed: Vec<PressedButton>,
    acted: bool,
    /// By place, as a key can be released under another name: Alt is Meta while Shift is down.
    held: Vec<(KeyCode, Key)>,
}

enum Raw {
    Pointer(PointerInput),
    Key(Keystroke),
    Button(PressedButton),
}

struct PressedButton {
    /// Where it was clicked. `None` is for a slider or a screen reader.
    rect: Option<Rect>,
    action: Action,
}

#[derive(Clone, Copy, Default)]
pub struct Modifiers {
    /// Control, or Command on a Mac.
    pub command: bool,
    pub shift: bool,
    pub alt: bool,
}

/// As a message, a key that meant nothing for the cards.
#[derive(Message)]
pub struct Keystroke {
    pub key: Key,
    pub(super) code: KeyCode,
    pub repeat: bool,
    pub modifiers: Modifiers,
}

impl Keystroke {
    /// By the key's place too, as some layouts have their digits behind Shift.
    pub fn digit(&self) -> Option<u8> {
        use KeyCode::*;

        const TOP_ROW: [KeyCode; 10] = [
            Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
        ];
        let typed = match &self.key {
            Key::Character(text) => text.parse().ok().filter(|&digit| digit < 10),
            _ => None,
        };
        typed.or((0..10).find(|&digit| TOP_ROW[usize::from(digit)] == self.code))
    }

    /// In lower case. A layout with no Latin letters, such as Russian or Greek, goes by the key's place.
    pub fn letter(&self) -> Option<char> {
        use KeyCode::*;

        const PLACES: [KeyCode; 28] = [
            KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN,
            KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ, Comma, Period,
        ];
        const LAST_LATIN: char = '\u{24f}';
        let typed = match &self.key {
            Key::Character(text) if !self.modifiers.alt => text.chars().next()?,
            _ => return None,
        };
        // Greek has its question mark where Q is.
        if typed <= LAST_LATIN && (typed, self.code) != (';', KeyQ) {
            return Some(typed.to_ascii_lowercase());
        }
        let mut letters = ('a'..='z').chain([',', '.']).zip(PLACES);
        letters.find(|it| it.1 == self.code).map(|it| it.0)
    }
}

impl InputQueue {
    /// Has a button take effect in its turn.
    pub fn press(&mut self, rect: Option<Rect>, action: impl Into<Action>) {
        let action = action.into();
        self.pressed.push(PressedButton { rect, action });
    }

    /// Leaves the rest of the input for the next frame.
    pub(super) fn hold_the_rest(&mut self) {
        self.acted = true;
    }

    pub(super) fn next_pointer(&mut self) -> Option<PointerInput> {
        match self.next_if(|raw| matches!(raw, Raw::Pointer(_)))? {
            Raw::Pointer(input) => Some(input),
            Raw::Key(_) | Raw::Button(_) => None,
        }
    }

    pub(super) fn next_key(&mut self) -> Option<Keystroke> {
        match self.next_if(|raw| matches!(raw, Raw::Key(_)))? {
            Raw::Key(stroke) => Some(stroke),
            Raw::Pointer(_) | Raw::Button(_) => None,
        }
    }

    fn next_if(&mut self, wanted: fn(&Raw) -> bool) -> Option<Raw> {
        let acted = self.acted;
        self.waiting.pop_front_if(|raw| !acted && wanted(raw))
    }

    /// A button's turn comes straight after the release that pressed it.
    fn push(&mut self, raw: Raw) {
        let pressed_it = |button: &PressedButton| match (&raw, button.rect) {
            (Raw::Pointer(input), Some(rect)) => {
                matches!(input.action, PointerAction::Release(_))
                    && rect.contains(input.location.position)
            }
            _ => false,
        };
        let button = self.pressed.iter().position(pressed_it);
        self.waiting.push_back(raw);
        let button = button.map(|at| Raw::Button(self.pressed.remove(at)));
        self.waiting.extend(button);
    }

    fn push_key(&mut self, input: &KeyboardInput) {
        let (key, code, repeat) = (input.logical_key.clone(), input.key_code, input.repeat);
        self.held.retain(|(held, _)| *held != code);
        if !input.state.is_pressed() {
            return;
        }
        if matches!(
            key,
            Key::Control | Key::Super | Key::Meta | Key::Shift | Key::Alt
        ) {
            return self.held.push((code, key));
        }
        let is_held = |keys: &[Key]| self.held.iter().any(|(_, key)| keys.contains(key));
        let modifiers = Modifiers {
            command: is_held(&[Key::Control, Key::Super, Key::Meta]),
            shift: is_held(&[Key::Shift]),
            alt: is_held(&[Key::Alt]),
        };
        self.push(Raw::Key(Keystroke {
            key,
            code,
            repeat,
            modifiers,
        }));
    }
}

pub(super) fn collect(
    mut pointers: MessageReader<PointerInput>,
    mut window_events: MessageReader<WindowEvent>,
    commands: Res<CommandQueue>,
    mut hand: ResMut<Hand>,
    mut queue: ResMut<InputQueue>,
    mut wakeups: ResMut<Wakeups>,
) {
    queue.acted = !commands.is_empty();
    let mut pointers = pointers.read().cloned();
    // Bevy makes one pointer input of each of these window events, so the two keep step.
    for event in window_events.read() {
        match event {
            WindowEvent::CursorMoved(_)
            | WindowEvent::MouseButtonInput(_)
            | WindowEvent::MouseWheel(_)
            | WindowEvent::TouchInput(_) => {
                if let Some(input) = pointers.next() {
                    queue.push(Raw::Pointer(input));
                }
            }
            WindowEvent::KeyboardInput(input) => queue.push_key(input),
            // The release of a button or a modifier will go to another window.
            WindowEvent::WindowFocused(WindowFocused { focused: false, .. }) => {
                hand.0 = None;
                queue.held.clear();
            }
            _ => {}
        }
    }
    pointers.for_each(|input| queue.push(Raw::Pointer(input)));
    let unplaced = std::mem::take(&mut queue.pressed);
    queue.waiting.extend(unplaced.into_iter().map(Raw::Button));
    let only_hovering = queue.waiting.iter().all(|raw| {
        matches!(raw, Raw::Pointer(input) if matches!(input.action, PointerAction::Move { .. }))
    });
    if !only_hovering {
        wakeups.stay_awake();
    }
}

pub(super) fn press_button(mut queue: ResMut<InputQueue>, mut commands: Commands) {
    if let Some(Raw::Button(button)) = queue.next_if(|raw| matches!(raw, Raw::Button(_))) {
        commands.queue(button.action);
    }
}
