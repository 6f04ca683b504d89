//! The game's colours.

use bevy::prelude::*;

pub const INK: Color = Color::srgb_u8(0xf6, 0xf1, 0xe4);
pub const MUTED: Color = Color::srgb_u8(0xb9, 0xc2, 0xc0);
pub const FAINT: Color = Color::srgb_u8(0x78, 0x84, 0x84);
pub const PANEL: Color = Color::srgb_u8(0x14, 0x1b, 0x1c);
pub const RAISED: Color = Color::srgb_u8(0x26, 0x30, 0x31);
pub const HOVERED: Color = Color::srgb_u8(0x36, 0x43, 0x44);
pub const GOLD: Color = Color::srgb_u8(0xf5, 0xc4, 0x5a);
pub const LEGAL: Color = Color::srgb_u8(0x6f, 0xe3, 0xc1);
pub const DANGER: Color = Color::srgb_u8(0xff, 0x7f, 0x6e);
pub const FOCUS: Color = Color::WHITE;
pub const SCRIM: Color = Color::srgba(0.0, 0.01, 0.01, 0.78);
/// The table, until a deck has said otherwise.
pub const BAIZE: Color = Color::srgb_u8(0x1b, 0x5e, 0x48);

// Aids to planning, quieter than any hint.
pub const LAST_MOVE: Color = Color::srgba(1.0, 0.95, 0.8, 0.35);
pub const POINTED: Color = Color::srgba(0.35, 0.4, 0.4, 0.6);
pub const PARENT: Color = Color::srgba(0.1, 0.7, 0.62, 0.85);
pub const SAME_SUIT: Color = Color::srgba(0.96, 0.62, 0.1, 0.95);

pub const PERFECT: Color = Color::srgb_u8(0xb9, 0xf2, 0xff);
pub const SILVER: Color = Color::srgb_u8(0xd3, 0xd9, 0xde);
pub const BRONZE: Color = Color::srgb_u8(0xd9, 0x94, 0x5c);

/// The colours that come from the deck and the table.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Tints {
    pub table: Color,
    /// Behind controls that lie on the table: its hue, and always dark.
    pub tray: Color,
    /// The likeliest button, and the choice in force.
    pub accent: Color,
    /// The cards that are hinted or picked.
    pub hint: Color,
}

impl Default for Tints {
    fn default() -> Self {
        Self::new(BAIZE, GOLD, GOLD)
    }
}

impl Tints {
    pub fn new(table: Color, accent: Color, hint: Color) -> Self {
        let Oklcha { chroma, hue, .. } = table.into();
        Self {
            table,
            tray: Color::oklch(0.225, chroma.min(0.03), hue),
            // The accent must be light: it lies on dark panels, and under dark text.
            accent: with_lightness_in(accent, 0.72, 1.0),
            hint,
        }
    }

    pub fn is_table_light(&self) -> bool {
        self.table.to_linear().luminance() > 0.3
    }

    /// A mark's colour, made dark enough to show if the table is light.
    pub fn on_table(&self, colour: Color) -> Color {
        match self.is_table_light() {
            true => with_lightness_in(colour, 0.0, 0.58),
            false => colour,
        }
    }
}

fn with_lightness_in(colour: Color, least: f32, most: f32) -> Color {
    let seen = Oklcha::from(colour);
    match seen.lightness.clamp(least, most) {
        lightness if lightness == seen.lightness => colour,
        lightness => seen.with_lightness(lightness).into(),
    }
}

pub fn rgb([red, green, blue]: [u8; 3]) -> Color {
    Color::srgb_u8(red, green, blue)
}
