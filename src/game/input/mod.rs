//! Pointer and keys become commands, in the order that they came.

mod drag;
mod hover;
mod keys;
mod picking;
mod queue;
mod selection;
mod tap;

use bevy::prelude::*;

use crate::game::{app::*, play::*};

pub use drag::Hand;
pub use hover::PointedAt;
pub use keys::{ColumnPressed, KeyClaims};
pub use queue::{InputQueue, Keystroke};
pub use selection::{Cursor, Selection};
pub use tap::LastClick;

/// The last `cards` cards of a column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lift {
    pub from: usize,
    pub cards: usize,
}

#[derive(Message)]
pub struct PickedUp(pub Lift);

/// A key was used on the cards, so the focus belongs on the table.
#[derive(Message)]
pub struct KeyedCards;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PickedUp>()
        .add_message::<KeyedCards>()
        .add_message::<Keystroke>()
        .add_observer(keys::press_column)
        .init_resource::<InputQueue>()
        .init_resource::<KeyClaims>()
        .init_resource::<Hand>()
        .init_resource::<Selection>()
        .init_resource::<Cursor>()
        .init_resource::<PointedAt>()
        .init_resource::<LastClick>()
        .init_resource::<hover::Peek>()
        .init_resource::<tap::LastTap>()
        .add_systems(
            PreUpdate,
            (
                queue::collect,
                drag::read_pointer,
                keys::read_keys,
                queue::press_button,
                drag::show_grab_cursor,
            )
                .chain()
                .in_set(Frame::Input),
        )
        .add_systems(
            Update,
            (
                let_go.run_if(on_message::<PositionChanged>.or_eager(resource_changed::<Paused>)),
                tap::remember_outcome,
                drag::carry,
                hover::point,
            )
                .chain()
                .in_set(Frame::React),
        );
}

/// What was held or selected belongs to a position that is gone.
fn let_go(mut hand: ResMut<Hand>, mut selection: ResMut<Selection>, mut peek: ResMut<hover::Peek>) {
    hand.0 = None;
    selection.0 = None;
    *peek = default();
}
