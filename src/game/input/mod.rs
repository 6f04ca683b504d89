//! Pointer and keys become actions and requests for moves.

mod keys;
mod picking;
mod pointer;
mod queue;
mod selection;
mod tap;

use bevy::prelude::*;

pub(super) use pointer::Hand;
pub(super) use queue::InputQueue;
pub(super) use selection::{Cursor, Selection};

use super::{Frame, play::PositionChanged, ui::Screen};

/// The systems that read the player's devices.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Devices;

/// The last `cards` cards of a column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lift {
    pub(super) from: usize,
    pub(super) cards: usize,
}

#[derive(Message)]
pub(super) struct PickedUp(pub(super) Lift);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PickedUp>()
        .init_resource::<InputQueue>()
        .init_resource::<Hand>()
        .init_resource::<Selection>()
        .init_resource::<Cursor>()
        .init_resource::<tap::LastTap>()
        .configure_sets(Update, Devices.in_set(Frame::Input))
        .add_systems(
            Update,
            (
                (
                    queue::collect,
                    pointer::read_pointer,
                    keys::read_keys,
                    pointer::show_grab_cursor,
                )
                    .chain()
                    .in_set(Devices),
                (
                    let_go
                        .run_if(on_message::<PositionChanged>.or_eager(resource_changed::<Screen>)),
                    tap::remember_outcome,
                )
                    .in_set(Frame::React),
            ),
        );
}

/// What was held or selected belongs to a position that is gone.
fn let_go(mut hand: ResMut<Hand>, mut selection: ResMut<Selection>) {
    hand.0 = None;
    selection.0 = None;
}
