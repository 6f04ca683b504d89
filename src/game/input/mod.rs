//! Pointer and keys become commands, in the order that they came.

mod keys;
mod picking;
mod pointer;
mod pointing;
mod queue;
mod selection;
mod tap;

use bevy::prelude::*;
pub(super) use keys::{ColumnPressed, KeyClaims};
pub(super) use pointer::Hand;
pub(super) use pointing::PointedAt;
pub(super) use queue::{InputQueue, Keystroke};
pub(super) use selection::{Cursor, Selection};
pub(super) use tap::LastClick;

use super::{
    frame::Frame,
    play::{Paused, PositionChanged},
};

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
        .add_message::<ColumnPressed>()
        .init_resource::<InputQueue>()
        .init_resource::<KeyClaims>()
        .init_resource::<Hand>()
        .init_resource::<Selection>()
        .init_resource::<Cursor>()
        .init_resource::<PointedAt>()
        .init_resource::<LastClick>()
        .init_resource::<pointing::Peek>()
        .init_resource::<tap::LastTap>()
        .add_systems(
            Update,
            (
                (
                    queue::collect,
                    pointer::read_pointer,
                    keys::read_keys,
                    queue::press_button,
                    keys::press_column,
                    pointer::show_grab_cursor,
                )
                    .chain()
                    .in_set(Frame::Input),
                (
                    let_go
                        .run_if(on_message::<PositionChanged>.or_eager(resource_changed::<Paused>)),
                    tap::remember_outcome,
                    pointer::carry,
                    pointing::point,
                )
                    .chain()
                    .in_set(Frame::React),
            ),
        );
}

/// What was held or selected belongs to a position that is gone.
fn let_go(
    mut hand: ResMut<Hand>,
    mut selection: ResMut<Selection>,
    mut peek: ResMut<pointing::Peek>,
) {
    hand.0 = None;
    selection.0 = None;
    *peek = default();
}
