//! One type scale and one spacing scale, in interface pixels.

use bevy::prelude::*;

use super::Stage;
use crate::game::{palette, table::Layout};

pub(super) mod space {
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
pub(super) mod layer {
    use bevy::ui::GlobalZIndex;

    pub const TOOLBAR: GlobalZIndex = GlobalZIndex(1);
    pub const DOCK: GlobalZIndex = GlobalZIndex(2);
    pub const DIALOG: GlobalZIndex = GlobalZIndex(3);
    pub const TOAST: GlobalZIndex = GlobalZIndex(4);
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Type {
    Display,
    Title,
    Strong,
    Body,
    Note,
    Caption,
}

impl Type {
    pub(super) fn colour(self) -> Color {
        match self {
            Self::Display => palette::GOLD,
            Self::Title | Self::Strong | Self::Body => palette::INK,
            Self::Note | Self::Caption => palette::MUTED,
        }
    }
}

#[derive(Resource)]
pub(super) struct Fonts {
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
    pub(super) fn of(&self, kind: Type) -> TextFont {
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
    app.init_resource::<Fonts>()
        .add_systems(Update, follow_layout.in_set(Stage::Prepare));
}

fn follow_layout(layout: Res<Layout>, mut scale: ResMut<UiScale>) {
    if layout.is_changed() {
        scale.0 = layout.ui_scale;
    }
}

/// A node that covers a rectangle of the window.
pub(super) fn covering(rect: Rect, layout: &Layout) -> Node {
    let (corner, size) = (rect.min / layout.ui_scale, rect.size() / layout.ui_scale);
    Node {
        position_type: PositionType::Absolute,
        left: px(corner.x),
        top: px(corner.y),
        width: px(size.x),
        height: px(size.y),
        ..default()
    }
}

pub(super) fn row(gap: Val) -> Node {
    Node {
        align_items: AlignItems::Center,
        column_gap: gap,
        row_gap: gap,
        flex_shrink: 0.0,
        ..default()
    }
}

pub(super) fn column(gap: Val) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        row_gap: gap,
        flex_shrink: 0.0,
        ..default()
    }
}

/// Equal columns.
pub(super) fn grid(columns: u16, gap: Val) -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        align_items: AlignItems::Stretch,
        ..row(gap)
    }
}

/// Takes the rest of a row, and lets its text wrap.
pub(super) fn filling(node: Node) -> Node {
    Node {
        flex_grow: 1.0,
        flex_shrink: 1.0,
        flex_basis: px(0),
        ..node
    }
}

pub(super) fn floating() -> impl Bundle {
    (
        BackgroundColor(palette::PANEL),
        BorderColor::all(palette::HOVERED),
        BoxShadow::new(Color::BLACK.with_alpha(0.6), px(0), px(4), px(0), px(10)),
    )
}
