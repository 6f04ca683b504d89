//! The game's one source of chance.

use bevy::prelude::*;
use rand::{SeedableRng, rngs::SmallRng};

/// Picks deals and ids, and drives effects.
#[derive(Resource, Deref, DerefMut)]
pub struct Random(SmallRng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(SmallRng::seed_from_u64(seed))
    }
}
