//! One type scale and one spacing scale, in interface pixels.

use bevy::prelude::*;

use super::nodes::{Styled, absolute};
use crate::game::app::*;

pub mod space {
    use bevy::ui::Val;

    pub const TINY: Val = Val::Px(4.0);
    pub const SMALL: Val = Val::Px(8.0);
    pub const MEDIUM: Val = Val::Px(16.0);
    pub const LARGE: Val = Val::Px(24.0);
    /// The least that a finger can hit.
    pub const CONTROL: Val = Val::Px(44.0);
    pub const RADIUS: Val = Val::Px(10.0);
    pub const PANEL_RADIUS: Val = Val::Px(16.0);
}

/// What lies over what.
pub mod layer {
    use bevy::ui::GlobalZIndex;

    pub const TOOLBAR: GlobalZIndex = GlobalZIndex(1);
    pub const DOCK: GlobalZIndex = GlobalZIndex(2);
    pub const DIALOG: GlobalZIndex = GlobalZIndex(3);
    pub const TOAST: GlobalZIndex = GlobalZIndex(4);
}

#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    Display,
    Title,
    Strong,
    Body,
    Note,
    Caption,
}

impl Type {
    pub fn colour(self) -> Color {
        match self {
            Self::Display => palette::GOLD,
            Self::Title | Self::Strong | Self::Body => palette::INK,
            Self::Note | Self::Caption => palette::MUTED,
        }
    }
}

pub const CENTRED: TextLayout = TextLayout::new(Justify::Center, LineBreak::WordBoundary);
/// For text that may hold a long file name.
pub const BREAK_ANYWHERE: TextLayout = TextLayout::new(Justify::Left, LineBreak::WordOrCharacter);

#[derive(Resource)]
pub struct Fonts {
    regular: Handle<Font>,
    bold: Handle<Font>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        Self {
            regular: fonts.add(Font::from_bytes(notosans::REGULAR_TTF.to_vec())),
            bold: fonts.add(Font::from_bytes(notosans::BOLD_TTF.to_vec())),
        }
    }
}

impl Fonts {
    pub fn of(&self, kind: Type) -> TextFont {
        let (size, bold) = match kind {
            Type::Display => (32.0, true),
            Type::Title => (21.0, true),
            Type::Strong => (15.0, true),
            Type::Body => (15.0, false),
            Type::Note => (13.0, false),
            Type::Caption => (12.0, false),
        };
        let (font, weight) = if bold {
            (&self.bold, FontWeight::BOLD)
        } else {
            (&self.regular, FontWeight::NORMAL)
        };
        TextFont::from_font_size(size)
            .with_font(font.clone())
            .with_font_weight(weight)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fonts>().init_resource::<Metrics>();
}

/// What the interface knows of the window.
#[derive(Resource, Default)]
pub struct Metrics {
    /// Logical pixels to an interface pixel.
    pub scale: f32,
    /// The screen's pixels to a logical pixel.
    pub density: f32,
    /// As a phone held upright.
    pub narrow: bool,
    /// As a phone on its side.
    pub flat: bool,
}

impl Metrics {
    /// A node that covers a rectangle of the window.
    pub fn covering(&self, rect: Rect) -> Node {
        let (corner, size) = (rect.min / self.scale, rect.size() / self.scale);
        (absolute().left(px(corner.x)).top(px(corner.y))).size(px(size.x), px(size.y))
    }

    pub fn if_narrow<T>(&self, narrow: T, otherwise: T) -> T {
        if self.narrow { narrow } else { otherwise }
    }

    /// Which way the toolbar and the status bar run.
    pub fn bar_direction(&self) -> FlexDirection {
        match self.flat {
            true => FlexDirection::Column,
            false => FlexDirection::Row,
        }
    }

    /// The screen's pixels in so many of the interface's.
    pub fn pixels(&self, length: f32) -> u32 {
        ((length * self.scale * self.density).round() as u32).max(1)
    }
}
