//! Input in the order that it came, with at most one change of position a frame.
//!
//! A slow frame can bring several whole moves, and each must see the board that the last one left.

use std::collections::VecDeque;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    picking::pointer::{PointerAction, PointerInput},
    prelude::*,
    window::{WindowEvent, WindowFocused},
};

use crate::game::{pace::Pace, ui::FocusOnTable};

#[derive(Resource, Default)]
pub(in crate::game) struct InputQueue {
    waiting: VecDeque<Raw>,
    acted: bool,
    modifiers: Modifiers,
}

enum Raw {
    Pointer(PointerInput),
    Key(Keystroke),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Modifiers {
    /// Control, or Command on a Mac.
    pub(super) command: bool,
    pub(super) shift: bool,
    pub(super) alt: bool,
}

pub(super) struct Keystroke {
    pub(super) key: Key,
    pub(super) code: KeyCode,
    pub(super) repeat: bool,
    pub(super) modifiers: Modifiers,
    /// Otherwise a button has the focus, and Enter is the button's.
    pub(super) on_table: bool,
}

impl InputQueue {
    pub(in crate::game) fn has_acted(&self) -> bool {
        self.acted
    }

    /// Leaves the rest of the input for the next frame.
    pub(super) fn hold_the_rest(&mut self) {
        self.acted = true;
    }

    pub(super) fn next_pointer(&mut self) -> Option<PointerInput> {
        match self.next_if(|raw| matches!(raw, Raw::Pointer(_)))? {
            Raw::Pointer(input) => Some(input),
            Raw::Key(_) => None,
        }
    }

    pub(super) fn next_key(&mut self) -> Option<Keystroke> {
        match self.next_if(|raw| matches!(raw, Raw::Key(_)))? {
            Raw::Key(stroke) => Some(stroke),
            Raw::Pointer(_) => None,
        }
    }

    fn next_if(&mut self, wanted: fn(&Raw) -> bool) -> Option<Raw> {
        let acted = self.acted;
        self.waiting.pop_front_if(|raw| !acted && wanted(raw))
    }

    fn push_key(&mut self, input: &KeyboardInput, on_table: bool) {
        let pressed = input.state.is_pressed();
        match input.logical_key {
            Key::Control | Key::Super | Key::Meta => self.modifiers.command = pressed,
            Key::Shift => self.modifiers.shift = pressed,
            Key::Alt => self.modifiers.alt = pressed,
            _ if pressed => self.waiting.push_back(Raw::Key(Keystroke {
                key: input.logical_key.clone(),
                code: input.key_code,
                repeat: input.repeat,
                modifiers: self.modifiers,
                on_table,
            })),
            _ => {}
        }
    }
}

pub(super) fn collect(
    mut pointers: MessageReader<PointerInput>,
    mut window_events: MessageReader<WindowEvent>,
    focus: Res<FocusOnTable>,
    mut hand: ResMut<super::Hand>,
    mut queue: ResMut<InputQueue>,
    mut pace: ResMut<Pace>,
) {
    queue.acted = false;
    let mut pointers = pointers.read().cloned();
    // Bevy makes one pointer input of each of these window events, so the two keep step.
    for event in window_events.read() {
        match event {
            WindowEvent::CursorMoved(_)
            | WindowEvent::MouseButtonInput(_)
            | WindowEvent::MouseWheel(_)
            | WindowEvent::TouchInput(_) => queue.waiting.extend(pointers.next().map(Raw::Pointer)),
            WindowEvent::KeyboardInput(input) => queue.push_key(input, focus.0),
            // The release of a button or a modifier will go to another window.
            WindowEvent::WindowFocused(WindowFocused { focused: false, .. }) => {
                hand.0 = None;
                queue.modifiers = default();
            }
            _ => {}
        }
    }
    queue.waiting.extend(pointers.map(Raw::Pointer));
    let only_hovering = queue.waiting.iter().all(|raw| {
        matches!(raw, Raw::Pointer(input) if matches!(input.action, PointerAction::Move { .. }))
    });
    if !only_hovering {
        pace.stay_awake();
    }
}
