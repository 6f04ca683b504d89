//! Mouse, fingers, keys and the window, as winit reports them.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState::{self, Pressed, Released},
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    ui_widgets::ScrollIntoView,
    window::{WindowEvent, WindowFocused, WindowResized},
};

use super::Rig;
use crate::{
    game::tests::prelude::*,
    rules::{Board, Move},
};

/// The keys that make a move: digits, and `↓` for Down.
pub fn keys_for(board: &Board, step: Move) -> String {
    let fewer = board.run_len(step.from) - step.cards;
    let (from, to) = ((step.from + 1) % 10, (step.to + 1) % 10);
    format!("{from}{}{to}", "↓".repeat(fewer))
}

/// These only report: the game sees them in its next frame.
impl Rig {
    fn report<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.app.world_mut().write_message(message.clone());
        self.app
            .world_mut()
            .write_message::<WindowEvent>(message.into());
    }

    pub fn point_at(&mut self, position: Vec2) {
        let (window, delta) = (self.window, None);
        self.report(CursorMoved {
            window,
            position,
            delta,
        });
    }

    pub fn mouse(&mut self, button: MouseButton, state: ButtonState) {
        let window = self.window;
        self.report(MouseButtonInput {
            button,
            state,
            window,
        });
    }

    /// As a touchpad does, in the screen's pixels.
    pub fn swipe_up(&mut self, pixels: f32) {
        self.report(MouseWheel {
            unit: MouseScrollUnit::Pixel,
            x: 0.0,
            y: -pixels,
            window: self.window,
            phase: TouchPhase::Moved,
        });
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let (window, force) = (self.window, None);
        self.report(TouchInput {
            phase,
            position,
            window,
            force,
            id,
        });
    }

    pub fn key(&mut self, logical_key: Key, state: ButtonState) {
        let key_code = match logical_key {
            Key::Enter => KeyCode::Enter,
            Key::Space => KeyCode::Space,
            Key::Tab => KeyCode::Tab,
            Key::ArrowLeft => KeyCode::ArrowLeft,
            Key::ArrowRight => KeyCode::ArrowRight,
            Key::Shift => KeyCode::ShiftLeft,
            Key::Control => KeyCode::ControlLeft,
            Key::Super => KeyCode::SuperLeft,
            Key::Alt => KeyCode::AltLeft,
            _ => KeyCode::Unidentified(NativeKeyCode::Unidentified),
        };
        self.key_at(key_code, logical_key, state);
    }

    pub fn key_at(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let (window, text, repeat) = (self.window, None, false);
        self.report(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat,
            window,
        });
    }

    pub fn stroke(&mut self, key: char) {
        let key = match key {
            '\n' => Key::Enter,
            '\t' => Key::Tab,
            ' ' => Key::Space,
            '⎋' => Key::Escape,
            '⌫' => Key::Backspace,
            '←' => Key::ArrowLeft,
            '→' => Key::ArrowRight,
            '↑' => Key::ArrowUp,
            '↓' => Key::ArrowDown,
            '⇞' => Key::PageUp,
            '⇟' => Key::PageDown,
            '⇤' => Key::Home,
            '⇥' => Key::End,
            other => Key::Character(other.to_string().into()),
        };
        self.key(key.clone(), Pressed);
        self.key(key, Released);
    }

    pub fn lose_focus(&mut self) {
        let (window, focused) = (self.window, false);
        self.report(WindowFocused { window, focused });
    }

    pub fn resize(&mut self, width: f32, height: f32, scale_factor: f32) {
        let window = self.window;
        let mut state = self.app.world_mut().get_mut::<Window>(window).unwrap();
        state.resolution.set_scale_factor(scale_factor);
        state.resolution.set(width, height);
        self.report(WindowResized {
            window,
            width,
            height,
        });
    }
}

/// These run frames too.
impl Rig {
    /// Types each key when the game has come to rest after the last.
    pub fn keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.stroke(key);
            self.settle();
        }
    }

    /// Makes moves by keys, with no regard for animations.
    pub fn rush(&mut self, moves: &[Move]) {
        for &step in moves {
            keys_for(&self.board(), step)
                .chars()
                .for_each(|key| self.stroke(key));
            self.frame();
        }
    }

    pub fn press(&mut self, point: Vec2) {
        self.point_at(point);
        self.mouse(MouseButton::Left, Pressed);
        self.frame();
    }

    pub fn release(&mut self, point: Vec2) {
        self.point_at(point);
        self.mouse(MouseButton::Left, Released);
        self.frame();
    }

    pub fn click(&mut self, point: Vec2) {
        self.point_at(point);
        self.frame();
        self.press(point);
        self.release(point);
        self.settle();
    }

    /// Takes cards to another column, and keeps hold of them.
    pub fn carry(&mut self, step: Move) -> Vec2 {
        let (from, to) = self.way_of(step);
        self.press(from);
        self.point_at(to);
        self.frame();
        to
    }

    pub fn drag(&mut self, step: Move) {
        let to = self.carry(step);
        self.release(to);
    }

    /// Scrolls to the button that asks for `action`, and clicks it.
    pub fn click_button(&mut self, action: impl Into<Action>) {
        let action = action.into();
        let entity = self.button(action.clone()).entity;
        self.app.world_mut().trigger(ScrollIntoView { entity });
        // Long enough that this is no second half of a double click.
        self.frame_after(Duration::from_millis(500));
        let centre = self.button(action).rect.center();
        self.click(centre);
    }
}
