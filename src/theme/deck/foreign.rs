//! Other programs' manifests: KDE's `index.desktop` and PySolFC's `config.txt`.

use super::manifest::{Manifest, title};
use crate::theme::{ThemeErrorKind, error::Cause};

/// A KDE deck's manifest, and the file that holds its cards.
pub(super) fn kde(text: &str) -> Result<(Manifest, String), Cause> {
    let value = |wanted: &str| {
        let lines = text.lines().map(str::trim);
        let group = lines.skip_while(|line| *line != "[KDE Backdeck]").skip(1);
        group
            .take_while(|line| !line.starts_with('['))
            .filter_map(|line| line.split_once('='))
            .find(|(key, value)| key.trim() == wanted && !value.is_empty())
            .map(|(_, value)| value.trim())
    };
    let sheet =
        value("SVG").ok_or_else(|| Cause::bad_manifest("no SVG= line under [KDE Backdeck]"))?;
    let manifest = Manifest {
        name: value("Name").map(title),
        author: value("Author").map(title),
        ..Manifest::default()
    };
    Ok((manifest, sheet.into()))
}

/// A PySolFC cardset's manifest, or nothing for some other `config.txt`.
pub(super) fn pysol(text: &str) -> Result<Option<Manifest>, Cause> {
    let lines: Vec<&str> = text.lines().map(str::trim).take(4).collect();
    let line = |index: usize| lines.get(index).copied().unwrap_or_default();
    if !line(0).starts_with("PySol") {
        return Ok(None);
    }
    // The oldest cardsets give no type, and are French.
    if let Some(kind) = line(0).split(';').nth(3).map(str::trim)
        && kind != "1"
    {
        return Err(ThemeErrorKind::NotADeck.because(format!(
            "a cardset of type {kind}; only type 1, the French deck of 52, can be played with"
        )));
    }
    // The third line is a card's width and height, and the fourth how far cards are fanned.
    let vertical = |index| line(index).split_whitespace().nth(1)?.parse::<f32>().ok();
    let strip = vertical(3).zip(vertical(2)).map(|(fan, card)| fan / card);
    let name = line(1).rsplit(';').next().map(title);
    Ok(Some(Manifest {
        name: name.filter(|name| !name.is_empty()),
        strip: strip.filter(|share| (0.1..=0.5).contains(share)),
        ..Manifest::default()
    }))
}
