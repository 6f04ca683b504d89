//! The usual kinds of `Node`, and methods that set one's fields.

use bevy::prelude::*;

macro_rules! setters {
    ($($field:ident: $type:ty,)*) => {
        $(fn $field(self, $field: $type) -> Node {
            Node { $field, ..self.into() }
        })*
    };
}

pub trait Styled: Into<Node> {
    setters! {
        padding: UiRect,
        margin: UiRect,
        width: Val,
        height: Val,
        min_width: Val,
        min_height: Val,
        max_width: Val,
        left: Val,
        right: Val,
        top: Val,
        bottom: Val,
        column_gap: Val,
        align_items: AlignItems,
        justify_content: JustifyContent,
        flex_grow: f32,
        row_gap: Val,
        flex_shrink: f32,
        flex_wrap: FlexWrap,
        border_radius: BorderRadius,
        position_type: PositionType,
        flex_direction: FlexDirection,
    }

    fn size(self, width: Val, height: Val) -> Node {
        self.width(width).height(height)
    }

    fn border(self, width: Val) -> Node {
        let (border, node) = (UiRect::all(width), self.into());
        Node { border, ..node }
    }

    fn rounded(self, radius: Val) -> Node {
        self.border_radius(BorderRadius::all(radius))
    }

    /// A circle, or a pill.
    fn round(self) -> Node {
        self.border_radius(BorderRadius::MAX)
    }

    fn centred(self) -> Node {
        (self.align_items(AlignItems::Center)).justify_content(JustifyContent::Center)
    }
}

impl Styled for Node {}

pub fn block() -> Node {
    Node::DEFAULT
}

pub fn sized(width: Val, height: Val) -> Node {
    block().size(width, height)
}

pub fn absolute() -> Node {
    block().position_type(PositionType::Absolute)
}

pub fn row(gap: Val) -> Node {
    let spaced = block().column_gap(gap).row_gap(gap);
    spaced.align_items(AlignItems::Center).flex_shrink(0.0)
}

pub fn column(gap: Val) -> Node {
    let spaced = block().row_gap(gap).flex_shrink(0.0);
    spaced.flex_direction(FlexDirection::Column)
}

/// Equal columns.
pub fn grid(columns: u16, gap: Val) -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        align_items: AlignItems::Stretch,
        ..row(gap)
    }
}

/// Takes the rest of a row, and lets its text wrap.
pub fn filling(node: Node) -> Node {
    let (flex_basis, node) = (px(0), node.flex_grow(1.0).flex_shrink(1.0));
    Node { flex_basis, ..node }
}

pub fn centred() -> Node {
    row(px(8)).centred()
}

/// A plain area of colour that the pointer passes through.
pub fn patch(node: Node, colour: Color) -> impl Bundle {
    (node, BackgroundColor(colour), Pickable::IGNORE)
}

pub fn visible_if(is_shown: bool) -> Visibility {
    match is_shown {
        true => Visibility::Inherited,
        false => Visibility::Hidden,
    }
}
