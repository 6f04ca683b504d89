//! The game's colours. The constants are for the table and its trays; paper has [`Tints`].

use bevy::prelude::*;

use crate::theme::Look;

pub const IVORY: Color = Color::srgb_u8(0xfd, 0xfa, 0xf2);
pub const MUTED: Color = Color::srgb_u8(0xd2, 0xc7, 0xa8);
pub const FAINT: Color = Color::srgb_u8(0x80, 0x84, 0x7c);
pub const INK: Color = Color::srgb_u8(0x20, 0x1f, 0x33);
pub const GOLD: Color = Color::srgb_u8(0xf5, 0xc4, 0x5a);
/// The line that frames a card's picture.
pub const GILT: Color = Color::srgb_u8(0xc2, 0x95, 0x3a);
pub const CRIMSON: Color = Color::srgb_u8(0x9c, 0x1c, 0x2e);
pub const LEGAL: Color = Color::srgb_u8(0x6f, 0xe3, 0xc1);
pub const DANGER: Color = Color::srgb_u8(0xff, 0x7f, 0x6e);
pub const FOCUS: Color = Color::WHITE;
pub const SCRIM: Color = Color::srgba(0.0, 0.01, 0.01, 0.86);
/// The table, until a deck has said otherwise.
pub const BAIZE: Color = Color::srgb_u8(0x1b, 0x5e, 0x48);

/// WCAG asks 4.5 of text. The rest allows for rounding.
const LEAST_CONTRAST: f32 = 4.6;

/// The colours that come from the deck and the table.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Tints {
    pub table: Color,
    /// Behind controls that lie on the table: its hue, and always dark.
    pub tray: Color,
    /// The cards that are hinted or picked.
    pub hint: Color,
    /// Dialogs and banners. `ink`, `muted`, `accent`, `good` and `danger` can be read on it, on
    /// `raised` and on `hovered`.
    pub paper: Color,
    pub raised: Color,
    pub hovered: Color,
    pub ink: Color,
    pub muted: Color,
    /// For what is disabled, and for rails.
    pub faint: Color,
    /// For headings.
    pub accent: Color,
    /// The likeliest button and the choice in force, and the text on them.
    pub button: Color,
    pub on_button: Color,
    pub good: Color,
    pub danger: Color,
}

impl Default for Tints {
    fn default() -> Self {
        Self::new(BAIZE, IVORY, None, GOLD)
    }
}

impl Tints {
    pub fn of(table: Color, look: &Look) -> Self {
        let paper = look.paper_colour.map_or(IVORY, rgb);
        let hint = look.hint_colour.map_or(GOLD, rgb);
        Self::new(table, paper, look.accent_colour.map(rgb), hint)
    }

    pub fn new(table: Color, paper: Color, accent: Option<Color>, hint: Color) -> Self {
        let Oklcha { chroma, hue, .. } = table.into();
        // No ink can be read on a paper of middle lightness.
        let (paper, ink, usual_accent, away) = match Oklcha::from(paper).lightness > 0.6 {
            true => (
                with_lightness_in(paper, 0.9, 1.0),
                INK,
                CRIMSON,
                Color::BLACK,
            ),
            false => (
                with_lightness_in(paper, 0.0, 0.32),
                IVORY,
                GOLD,
                Color::WHITE,
            ),
        };
        let hovered = blend(paper, GILT, 0.26);
        let legible = |colour: Color| {
            let shades = (0..20).map(|step| blend(colour, away, step as f32 / 20.0));
            let mut legible = shades.filter(|&it| contrast(it, hovered) >= LEAST_CONTRAST);
            legible
                .find(|&it| contrast(it, paper) >= LEAST_CONTRAST)
                .unwrap_or(away)
        };
        let wanted = accent.unwrap_or(usual_accent);
        let accent = legible(wanted);
        let can_be_read = |&text: &Color| contrast(text, wanted) >= LEAST_CONTRAST;
        let (button, on_button) = match [IVORY, INK].into_iter().find(can_be_read) {
            Some(text) if contrast(wanted, paper) > 1.5 => (wanted, text),
            Some(_) | None => (accent, paper),
        };
        Self {
            table,
            tray: Color::oklch(0.225, chroma.min(0.035), hue),
            hint,
            paper,
            raised: blend(paper, GILT, 0.12),
            hovered,
            ink,
            muted: legible(blend(ink, paper, 0.3)),
            faint: blend(ink, paper, 0.58),
            accent,
            button,
            on_button,
            good: legible(Color::srgb_u8(0x2a, 0x8a, 0x62)),
            danger: legible(Color::srgb_u8(0xd8, 0x3a, 0x2a)),
        }
    }

    /// How opaque a prize is on the paper until it is won.
    pub fn ghost(&self) -> f32 {
        if self.ink == INK { 0.4 } else { 0.08 }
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
        lightness => rgb(Srgba::from(seen.with_lightness(lightness)).to_u8_array_no_alpha())
            .with_alpha(seen.alpha),
    }
}

/// As paints mix, and not as lights do.
pub fn blend(from: Color, to: Color, share: f32) -> Color {
    from.to_srgba().mix(&to.to_srgba(), share).into()
}

/// The ratio that WCAG defines.
pub fn contrast(one: Color, other: Color) -> f32 {
    let [one, other] = [one, other].map(|it| it.to_linear().luminance() + 0.05);
    one.max(other) / one.min(other)
}

pub fn rgb([red, green, blue]: [u8; 3]) -> Color {
    Color::srgb_u8(red, green, blue)
}
