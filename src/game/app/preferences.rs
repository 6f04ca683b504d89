//! The player's settings, and the ways to change them.

use std::ops::RangeInclusive;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{host::HostState, options::Options};
use crate::profile::{Settings, TableStyle, Tap};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change_setting);
}

#[derive(Resource, Clone, PartialEq, Deref, DerefMut)]
pub(crate) struct Preferences(pub Settings);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    /// `None` follows the system.
    Language(Option<&'static str>),
    /// `None` follows the system.
    ReducedMotion(Option<bool>),
    Table(TableStyle),
    Tap(Tap),
    LeftHanded(bool),
    Toggle(Switch),
    Turn(Dial, f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Switch {
    Indicator,
    HintsByStages,
    ShowPar,
    Relaxed,
    DragSequences,
    DimLocked,
    LargeIndex,
    Mute,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    AnimationSpeed,
    InterfaceSize,
    Volume,
}

impl Dial {
    pub fn range_and_step(self) -> (RangeInclusive<f32>, f32) {
        match self {
            Self::AnimationSpeed => (Settings::ANIMATION_SPEED, 0.25),
            Self::InterfaceSize => (Settings::INTERFACE_SCALE, 0.1),
            Self::Volume => (Settings::VOLUME, 0.1),
        }
    }

    /// The nearest value that the dial has.
    pub fn snap(self, value: f32) -> f32 {
        let (range, step) = self.range_and_step();
        let percent = (value / step).round() * step * 100.0;
        (percent.round() / 100.0).clamp(*range.start(), *range.end())
    }
}

fn change_setting(
    change: On<Setting>,
    mut settings: ResMut<Preferences>,
    mut options: ResMut<Options>,
) {
    match *change {
        Setting::Language(language) => {
            options.language = None;
            settings.language = language.map(str::to_owned);
        }
        Setting::ReducedMotion(reduced) => settings.reduced_motion = reduced,
        Setting::Table(table) => settings.table = table,
        Setting::Tap(tap) => settings.tap = tap,
        Setting::LeftHanded(is_left) => settings.left_handed = is_left,
        Setting::Toggle(Switch::Indicator) => settings.indicator ^= true,
        Setting::Toggle(Switch::HintsByStages) => settings.hints_by_stages ^= true,
        Setting::Toggle(Switch::ShowPar) => settings.show_par ^= true,
        Setting::Toggle(Switch::Relaxed) => settings.relaxed ^= true,
        Setting::Toggle(Switch::DragSequences) => settings.drag_sequences ^= true,
        Setting::Toggle(Switch::DimLocked) => settings.dim_locked ^= true,
        Setting::Toggle(Switch::LargeIndex) => settings.large_index ^= true,
        Setting::Toggle(Switch::Mute) => settings.muted ^= true,
        Setting::Turn(dial, value) => {
            *match dial {
                Dial::AnimationSpeed => &mut settings.animation_speed,
                Dial::InterfaceSize => &mut settings.interface_scale,
                Dial::Volume => &mut settings.volume,
            } = dial.snap(value);
        }
    }
}

/// How fast the player wants things to move, if at all.
#[derive(SystemParam)]
pub struct AnimationSpeed<'w> {
    preferences: Res<'w, Preferences>,
    host_state: Res<'w, HostState>,
}

impl AnimationSpeed<'_> {
    /// `None` when motion is reduced.
    pub fn speed(&self) -> Option<f32> {
        let reduced = self.preferences.reduced_motion;
        let reduced = reduced.unwrap_or(self.host_state.prefers_reduced_motion);
        (!reduced).then_some(self.preferences.animation_speed)
    }
}
