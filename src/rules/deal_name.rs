//! What a deal is called: our number for it, or PySolFC's.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Board, Deal, DealError, pysol::PySolGame};

/// A deal of either numbering. It prints as `24` or `pysol2400240`, and each deal has one name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub(crate) enum DealName {
    Numbered(Deal),
    PySol(PySolGame),
}

/// Why some text is not a deal's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}; a PySolFC game is written as pysol2400240, with up to 20 digits")]
pub(crate) struct DealNameError(#[from] pub DealError);

impl DealName {
    /// The starting position.
    pub(crate) fn board(self) -> Board {
        match self {
            Self::Numbered(deal) => Board::deal(deal),
            Self::PySol(game) => Board::settled(game.columns()),
        }
    }

    /// The deal that PySolFC gives this number.
    pub(crate) fn from_pysol(number: u128) -> Option<Self> {
        match PySolGame::new(number) {
            Some(game) => Some(Self::PySol(game)),
            None => Deal::new(number.try_into().ok()?).map(Self::Numbered),
        }
    }
}

impl From<Deal> for DealName {
    fn from(deal: Deal) -> Self {
        Self::Numbered(deal)
    }
}

impl FromStr for DealName {
    type Err = DealNameError;

    fn from_str(text: &str) -> Result<Self, DealNameError> {
        let not_numbered = match text.parse::<Deal>() {
            Ok(deal) => return Ok(deal.into()),
            Err(error) => error,
        };
        let text = text.to_ascii_lowercase();
        let text = without_sign(&text);
        if let Some(number) = text.strip_prefix("ms") {
            return Ok(number.parse::<Deal>()?.into());
        }
        let digits = match text.strip_prefix("pysol") {
            Some(number) => without_sign(number),
            None if text.len() > 10 => text,
            None => return Err(not_numbered.into()),
        };
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(not_numbered.into());
        }
        let name = digits.parse().ok().and_then(Self::from_pysol);
        name.ok_or(DealError::OutOfRange.into())
    }
}

/// PySolFC shows a number sign before its numbers.
fn without_sign(text: &str) -> &str {
    let text = text.trim();
    text.strip_prefix('#').map_or(text, str::trim_start)
}

impl fmt::Display for DealName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbered(deal) => deal.fmt(f),
            Self::PySol(game) => f.pad(&format!("pysol{}", game.number())),
        }
    }
}

/// A numbered deal is stored as a number, like a [`Deal`]. A PySolFC game is stored as text,
/// because most JSON readers would round its 20 digits.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a deal's number or name")]
enum Stored {
    Number(u32),
    Name(String),
}

impl From<DealName> for Stored {
    fn from(name: DealName) -> Self {
        match name {
            DealName::Numbered(deal) => Self::Number(deal.number()),
            DealName::PySol(_) => Self::Name(name.to_string()),
        }
    }
}

impl TryFrom<Stored> for DealName {
    type Error = DealNameError;

    fn try_from(stored: Stored) -> Result<Self, DealNameError> {
        match stored {
            Stored::Number(number) => Ok(Deal::try_from(number)?.into()),
            Stored::Name(name) => name.parse(),
        }
    }
}
