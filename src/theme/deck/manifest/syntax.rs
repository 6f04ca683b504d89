//! Mending the TOML that people type, so that serde sees one spelling of it.

use toml::{Table, Value};

use super::SOUNDS;
use crate::theme::{
    ThemeErrorKind,
    error::{Cause, one_line},
};

const SPELLINGS: [(&str, &str); 5] = [
    ("color", "colour"),
    ("colors", "colours"),
    ("foundation", "foundations"),
    ("inherits", "inherit"),
    ("license", "licence"),
];

pub(super) fn parse(text: &str) -> Result<Table, Cause> {
    parse_mended(text).map(respelled)
}

/// Unlike serde's aliases, this lets a manifest have both spellings: the second is an unknown key.
fn respelled(table: Table) -> Table {
    let respell = |(key, value): (String, Value)| {
        let value = match value {
            Value::Table(inner) => Value::Table(respelled(inner)),
            other => other,
        };
        (key.to_ascii_lowercase().replace('-', "_"), value)
    };
    let mut table: Table = table.into_iter().map(respell).collect();
    for (other, ours) in SPELLINGS {
        if !table.contains_key(ours)
            && let Some(value) = table.remove(other)
        {
            table.insert(ours.into(), value);
        }
    }
    table
}

fn parse_mended(text: &str) -> Result<Table, Cause> {
    let text: String = text.split_inclusive('\n').map(mend_slashes).collect();
    text.parse().or_else(|_| {
        // Text copied from a guide may come with its fences.
        let unfenced = text
            .lines()
            .map(|line| if line.starts_with("```") { "" } else { line });
        let mended: Vec<String> = unfenced.map(mend_quotes).collect();
        let mended = mended.join("\n");
        mended.parse().map_err(|error: toml::de::Error| {
            let start = error.span().map_or(0, |span| span.start);
            let line = mended.bytes().take(start).filter(|&b| b == b'\n').count();
            let quoted = one_line(text.lines().nth(line).unwrap_or_default(), 60);
            let line = line + 1;
            ThemeErrorKind::BadManifest { line: Some(line) }.because(format!(
                "line {line}, `{quoted}`: write key = \"value\" or [heading], and each only once"
            ))
        })
    })
}

/// In the Windows path `"art\table.png"`, TOML would see a tab.
fn mend_slashes(line: &str) -> String {
    let key = line.split('=').next().unwrap_or_default();
    let key = key.trim().to_ascii_lowercase();
    let mut of_files = ["picture", "folder", "empty_column"]
        .iter()
        .chain(&["clubs", "diamonds", "hearts", "spades"])
        .chain(&SOUNDS);
    if of_files.any(|name| key.ends_with(name)) {
        line.replace('\\', "/")
    } else {
        line.into()
    }
}

/// Straightens a word processor's quotes, and adds those that a value was typed without.
fn mend_quotes(line: &str) -> String {
    let straight = line
        .replace(['“', '”', '„'], "\"")
        .replace(['‘', '’'], "'")
        .replace('\u{a0}', " ");
    let is_valid = |line: &&str| line.parse::<Table>().is_ok();
    if let Some(valid) = [line, &straight].into_iter().find(is_valid) {
        return valid.into();
    }
    match straight
        .split_once('=')
        .map(|(key, value)| (key, value.trim()))
    {
        Some((key, value))
            if !value.starts_with(['"', '\'', '[', '{']) && !value.starts_with("# ") =>
        {
            let bare = value.split(" #").next().unwrap_or_default();
            format!(
                "{key}= \"{}\"",
                bare.replace('\\', "\\\\").replace('"', "\\\"")
            )
        }
        _ => straight,
    }
}
