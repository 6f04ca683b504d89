//! One type scale and one spacing scale, in interface pixels.

use bevy::prelude::*;

use super::nodes::{Styled, absolute};
use crate::{game::app::*, platform::fonts::sans_and_serif};

pub mod space {
    use bevy::ui::Val;

    pub const TINY: Val = Val::Px(4.0);
    pub const SMALL: Val = Val::Px(8.0);
    pub const MEDIUM: Val = Val::Px(16.0);
    pub const LARGE: Val = Val::Px(24.0);
    /// The least that a finger can hit.
    pub const CONTROL: Val = Val::Px(44.0);
    pub const RADIUS: Val = Val::Px(8.0);
    pub const PANEL_RADIUS: Val = Val::Px(14.0);
}

/// What lies over what.
pub mod layer {
    use bevy::ui::GlobalZIndex;

    pub const TOOLBAR: GlobalZIndex = GlobalZIndex(1);
    /// What is fading out.
    pub const TRACE: GlobalZIndex = GlobalZIndex(2);
    pub const DOCK: GlobalZIndex = GlobalZIndex(3);
    pub const DIALOG: GlobalZIndex = GlobalZIndex(4);
    pub const TOAST: GlobalZIndex = GlobalZIndex(5);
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
    /// On paper.
    pub fn colour(self, tints: &Tints) -> Color {
        match self {
            Self::Display => tints.accent,
            Self::Title | Self::Strong | Self::Body => tints.ink,
            Self::Note | Self::Caption => tints.muted,
        }
    }
}

pub const CENTRED: TextLayout = TextLayout::new(Justify::Center, LineBreak::WordBoundary);
/// For text that may hold a long file name.
pub const BREAK_ANYWHERE: TextLayout = TextLayout::new(Justify::Left, LineBreak::WordOrCharacter);

#[derive(Resource)]
pub struct Fonts {
    sans: Handle<Font>,
    /// Bold, as the cards' ranks are.
    serif: Handle<Font>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let [sans, serif] = sans_and_serif().map(|it| fonts.add(Font::from_bytes(it.to_vec())));
        Self { sans, serif }
    }
}

impl Fonts {
    pub fn of(&self, kind: Type) -> TextFont {
        let sans = |size| TextFont::from_font_size(size).with_font(self.sans.clone());
        let serif = |size| {
            sans(size)
                .with_font(self.serif.clone())
                .with_font_weight(FontWeight::BOLD)
        };
        match kind {
            Type::Display => serif(28.0),
            Type::Title => serif(21.0),
            Type::Strong => serif(15.0),
            Type::Body => sans(15.0),
            Type::Note => sans(13.0),
            Type::Caption => sans(12.0),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fonts>()
        .init_resource::<Metrics>()
        .add_systems(Update, weigh_dark_text.in_set(UiStep::Describe));
}

/// Bevy blends in linear light, which thins dark text. Drawn twice, it has its weight.
fn weigh_dark_text(
    texts: Query<(Entity, &TextColor, Has<TextShadow>), Changed<TextColor>>,
    mut commands: Commands,
) {
    for (text, &TextColor(color), is_doubled) in &texts {
        let offset = Vec2::ZERO;
        if color.to_linear().luminance() < 0.2 {
            commands
                .entity(text)
                .try_insert(TextShadow { offset, color });
        } else if is_doubled {
            commands.entity(text).try_remove::<TextShadow>();
        }
    }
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
