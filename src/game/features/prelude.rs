//! All that a feature builds on.

pub use bevy::prelude::*;

pub(in crate::game) use crate::game::{
    analysis::*, app::*, input::*, motion::*, play::*, shell::*, table::*, widgets::*,
};
