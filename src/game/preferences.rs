//! The player's settings, and the ways to change them.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{Frame, Wishes, actions::Action};
use crate::profile::{Settings, Tap};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, change_settings.in_set(Frame::Act));
}

#[derive(Resource, Clone, PartialEq, Deref, DerefMut)]
pub(super) struct Preferences(pub(super) Settings);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Setting {
    Theme(String),
    /// `None` follows the system.
    Language(Option<&'static str>),
    /// `None` follows the system.
    ReducedMotion(Option<bool>),
    Tap(Tap),
    Toggle(Switch),
    Raise(Dial),
    Lower(Dial),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Switch {
    Indicator,
    DragSequences,
    DimLocked,
    Mute,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Dial {
    AnimationSpeed,
    InterfaceSize,
    Volume,
}

impl Dial {
    fn range_and_step(self) -> (RangeInclusive<f32>, f32) {
        match self {
            Self::AnimationSpeed => (Settings::ANIMATION_SPEED, 0.25),
            Self::InterfaceSize => (Settings::INTERFACE_SCALE, 0.1),
            Self::Volume => (Settings::VOLUME, 0.1),
        }
    }
}

impl Preferences {
    fn turn(&mut self, dial: Dial, direction: f32) {
        let (range, step) = dial.range_and_step();
        let value = match dial {
            Dial::AnimationSpeed => &mut self.animation_speed,
            Dial::InterfaceSize => &mut self.interface_scale,
            Dial::Volume => &mut self.volume,
        };
        let percent = ((*value / step).round() + direction) * step * 100.0;
        *value = (percent.round() / 100.0).clamp(*range.start(), *range.end());
    }

    fn toggle(&mut self, switch: Switch) {
        *match switch {
            Switch::Indicator => &mut self.indicator,
            Switch::DragSequences => &mut self.drag_sequences,
            Switch::DimLocked => &mut self.dim_locked,
            Switch::Mute => &mut self.muted,
        } ^= true;
    }
}

fn change_settings(
    mut actions: MessageReader<Action>,
    mut preferences: ResMut<Preferences>,
    mut wishes: ResMut<Wishes>,
) {
    for action in actions.read() {
        match action {
            Action::NewGame(difficulty) => preferences.difficulty = *difficulty,
            // The deck is only chosen for good once it has opened.
            Action::Set(Setting::Theme(_)) => {}
            Action::Set(Setting::Language(language)) => {
                wishes.language = None;
                preferences.language = language.map(str::to_owned);
            }
            Action::Set(Setting::ReducedMotion(reduced)) => preferences.reduced_motion = *reduced,
            Action::Set(Setting::Tap(tap)) => preferences.tap = *tap,
            Action::Set(Setting::Toggle(switch)) => preferences.toggle(*switch),
            Action::Set(Setting::Raise(dial)) => preferences.turn(*dial, 1.0),
            Action::Set(Setting::Lower(dial)) => preferences.turn(*dial, -1.0),
            _ => {}
        }
    }
}
