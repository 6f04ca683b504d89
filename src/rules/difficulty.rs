//! How hard a winnable deal is for a person.

use serde::{Deserialize, Serialize};

/// How hard a winnable deal is for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Sensible moves usually win.
    Easy,
    /// It takes some planning.
    Medium,
    /// Few lines of play win.
    Hard,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}
