//! The game's colours.

use bevy::color::Color;

pub const INK: Color = Color::srgb_u8(0xf6, 0xf1, 0xe4);
pub const MUTED: Color = Color::srgb_u8(0xb2, 0xc2, 0xb9);
pub const FAINT: Color = Color::srgb_u8(0x66, 0x79, 0x71);
pub const PANEL: Color = Color::srgb_u8(0x12, 0x21, 0x1d);
pub const RAISED: Color = Color::srgb_u8(0x22, 0x37, 0x30);
pub const HOVERED: Color = Color::srgb_u8(0x30, 0x4b, 0x42);
pub const GOLD: Color = Color::srgb_u8(0xf5, 0xc4, 0x5a);
pub const LEGAL: Color = Color::srgb_u8(0x6f, 0xe3, 0xc1);
pub const DANGER: Color = Color::srgb_u8(0xff, 0x7f, 0x6e);
pub const FOCUS: Color = Color::WHITE;
pub const SCRIM: Color = Color::srgba(0.0, 0.02, 0.02, 0.72);
/// Behind controls that lie on the table, whatever its colour.
pub const TRAY: Color = Color::srgba(0.03, 0.09, 0.07, 0.78);

// Aids to planning, quieter than any hint.
pub const LAST_MOVE: Color = Color::srgba(1.0, 0.95, 0.8, 0.35);
pub const POINTED: Color = Color::srgba(0.35, 0.4, 0.4, 0.6);
pub const PARENT: Color = Color::srgba(0.1, 0.7, 0.62, 0.85);
pub const SAME_SUIT: Color = Color::srgba(0.96, 0.62, 0.1, 0.95);

pub const PERFECT: Color = Color::srgb_u8(0xb9, 0xf2, 0xff);
pub const SILVER: Color = Color::srgb_u8(0xd3, 0xd9, 0xde);
pub const BRONZE: Color = Color::srgb_u8(0xd9, 0x94, 0x5c);
