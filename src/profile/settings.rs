//! The player's choices.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rules::Difficulty;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) theme: String,
    pub(crate) table: TableStyle,
    /// `None` follows the system.
    pub(crate) language: Option<String>,
    /// `None` is any deal, winnable or not.
    pub(crate) difficulty: Option<Difficulty>,
    pub(crate) tap: Tap,
    /// On a phone, the controls lie under the left thumb.
    pub(crate) left_handed: bool,
    /// Show whether the game can still be won.
    pub(crate) indicator: bool,
    /// A hint first says whether the game can be won, then shows the card, then the move.
    pub(crate) hints_by_stages: bool,
    /// Show par beside the count of moves.
    pub(crate) show_par: bool,
    /// Hide the clock, the counts and the medals.
    pub(crate) relaxed: bool,
    /// Let a mixed-suit sequence be dragged when empty columns allow it.
    pub(crate) drag_sequences: bool,
    /// Dim the cards that cannot move.
    pub(crate) dim_locked: bool,
    /// Lay our own rank and suit on small cards of a deck that has no compact faces.
    pub(crate) large_index: bool,
    pub(crate) animation_speed: f32,
    /// `None` follows the system.
    pub(crate) reduced_motion: Option<bool>,
    pub(crate) interface_scale: f32,
    pub(crate) volume: f32,
    pub(crate) muted: bool,
    pub(crate) lesson_offered: bool,
    /// The player has been told that a hint marks the game as helped.
    pub(crate) help_explained: bool,
}

/// What the cards lie on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TableStyle {
    /// The deck's own colour or picture.
    #[default]
    Deck,
    Green,
    Blue,
    Wine,
    Slate,
    Linen,
}

/// What tapping a run does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tap {
    #[default]
    BestPlace,
    PickTarget,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: "classic".into(),
            table: TableStyle::default(),
            language: None,
            difficulty: Some(Difficulty::Easy),
            tap: Tap::default(),
            left_handed: false,
            indicator: false,
            hints_by_stages: false,
            show_par: false,
            relaxed: false,
            drag_sequences: false,
            dim_locked: false,
            large_index: true,
            animation_speed: 1.0,
            reduced_motion: None,
            interface_scale: 1.0,
            volume: 0.6,
            muted: false,
            lesson_offered: false,
            help_explained: false,
        }
    }
}

impl Settings {
    pub(crate) const ANIMATION_SPEED: RangeInclusive<f32> = 0.5..=3.0;
    pub(crate) const INTERFACE_SCALE: RangeInclusive<f32> = 0.8..=1.6;
    pub(crate) const VOLUME: RangeInclusive<f32> = 0.0..=1.0;

    /// Brings numbers into range, and tidies names that were typed.
    pub(super) fn clamped(self) -> Self {
        let usual = Self::default();
        let clamp = |value: f32, range: RangeInclusive<f32>, usual| match value.is_nan() {
            true => usual,
            false => value.clamp(*range.start(), *range.end()),
        };
        let language = self.language.map(|code| code.trim().to_ascii_lowercase());
        Self {
            theme: match self.theme.trim() {
                "" => usual.theme,
                name => name.to_owned(),
            },
            language: language.filter(|code| !matches!(code.as_str(), "" | "system" | "auto")),
            animation_speed: clamp(
                self.animation_speed,
                Self::ANIMATION_SPEED,
                usual.animation_speed,
            ),
            interface_scale: clamp(
                self.interface_scale,
                Self::INTERFACE_SCALE,
                usual.interface_scale,
            ),
            volume: clamp(self.volume, Self::VOLUME, usual.volume),
            ..self
        }
    }
}
