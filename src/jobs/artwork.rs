//! The interface's own pictures, from `assets/artwork`.

use serde::{Deserialize, Serialize};

use super::art_renderer::Pixels;
use crate::theme::Bitmap;

/// Each is serialised as its file's name, by which a web page finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Artwork {
    Emblem,
    /// White, to be tinted.
    Wordmark,
    MedalPerfect,
    MedalGold,
    MedalSilver,
    MedalBronze,
    Trophy,
    Pie,
    Rosette,
}

impl Artwork {
    /// Width over height.
    pub(crate) fn ratio(self) -> f32 {
        if self == Self::Wordmark { 8.5 } else { 1.0 }
    }

    pub(super) fn draw(self, [width, height]: Pixels) -> Option<Bitmap> {
        let svg = match self {
            Self::Emblem => include_str!("../../assets/artwork/emblem.svg"),
            Self::Wordmark => include_str!("../../assets/artwork/wordmark.svg"),
            Self::MedalPerfect => include_str!("../../assets/artwork/medal-perfect.svg"),
            Self::MedalGold => include_str!("../../assets/artwork/medal-gold.svg"),
            Self::MedalSilver => include_str!("../../assets/artwork/medal-silver.svg"),
            Self::MedalBronze => include_str!("../../assets/artwork/medal-bronze.svg"),
            Self::Trophy => include_str!("../../assets/artwork/trophy.svg"),
            Self::Pie => include_str!("../../assets/artwork/pie.svg"),
            Self::Rosette => include_str!("../../assets/artwork/rosette.svg"),
        };
        Bitmap::of_svg(svg, width, height)
    }
}
