//! TOML and its values, as people type them.

use toml::{Table, Value};

use super::{
    manifest::{FOUNDATIONS, SOUNDS},
    order::{self, Order},
};
use crate::theme::{
    ThemeFault,
    error::{Cause, one_line},
};

fn parse_toml(text: &str) -> Result<Table, Cause> {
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
            ThemeFault::BadManifest { line: Some(line) }.because(format!(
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
        .chain(&FOUNDATIONS)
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

/// A TOML table whose keys are taken out as they are understood.
pub(super) struct Section {
    prefix: String,
    entries: Table,
}

impl Section {
    pub(super) fn top(text: &str) -> Result<Self, Cause> {
        Ok(Self::new("", parse_toml(text)?))
    }

    fn new(prefix: &str, entries: Table) -> Self {
        let lower =
            |(key, value): (String, Value)| (key.to_ascii_lowercase().replace('-', "_"), value);
        Self {
            prefix: prefix.into(),
            entries: entries.into_iter().map(lower).collect(),
        }
    }

    pub(super) fn take<T>(
        &mut self,
        spellings: &[&str],
        expected: &str,
        convert: impl Fn(&Value) -> Option<T>,
    ) -> Result<Option<T>, Cause> {
        let found = spellings
            .iter()
            .find_map(|key| Some((key, self.entries.remove(*key)?)));
        let Some((key, value)) = found else {
            return Ok(None);
        };
        let converted = convert(&value).map(Some);
        converted
            .ok_or_else(|| Cause::bad_manifest(format!("{}{key} must be {expected}", self.prefix)))
    }

    pub(super) fn section(&mut self, spellings: &[&str]) -> Result<Self, Cause> {
        let name = spellings[0];
        let expected = format!("a heading on a line of its own: [{name}]");
        let entries = self.take(spellings, &expected, |value| value.as_table().cloned())?;
        Ok(Self::new(&format!("{name}."), entries.unwrap_or_default()))
    }

    pub(super) fn text(&mut self, spellings: &[&str]) -> Result<Option<String>, Cause> {
        let text = self.take(spellings, "text in quotes", |value| {
            value.as_str().map(|text| one_line(text, 300))
        })?;
        Ok(text.filter(|text| !text.is_empty()))
    }

    pub(super) fn texts<const N: usize>(
        &mut self,
        keys: [&str; N],
    ) -> Result<[Option<String>; N], Cause> {
        let mut texts = [const { None }; N];
        for (text, key) in texts.iter_mut().zip(keys) {
            *text = self.text(&[key])?;
        }
        Ok(texts)
    }

    pub(super) fn colour(&mut self, spellings: &[&str]) -> Result<Option<[u8; 3]>, Cause> {
        self.take(spellings, "a colour in quotes, such as \"#1b5e48\"", colour)
    }

    pub(super) fn order(&mut self) -> Result<Order, Cause> {
        let suits = "the letters C D H S, each once, and - for a spare row, such as \"CHSD-\"";
        let ranks = "the letters of \"A23456789TJQK\", each once, and - for a spare column";
        let cards =
            "cards such as AS, each once, and - for a spare, with / between rows of one length";
        Ok(Order {
            suits: self.take(&["suits"], suits, |it| order::suits(it.as_str()?))?,
            ranks: self.take(&["ranks"], ranks, |it| order::ranks(it.as_str()?))?,
            cards: self.take(&["cards"], cards, |it| order::cards(it.as_str()?))?,
        })
    }

    pub(super) fn strip(&mut self) -> Result<Option<f32>, Cause> {
        self.take(&["strip"], "from 0.05 to 1, such as 0.2", |value| {
            let share = match value {
                Value::Float(share) => *share as f32,
                Value::Integer(share) => *share as f32,
                other => other.as_str()?.trim().replace(',', ".").parse().ok()?,
            };
            (0.05..=1.0).contains(&share).then_some(share)
        })
    }

    pub(super) fn keys_left(&self) -> impl Iterator<Item = String> {
        let keys = self.entries.keys();
        keys.map(|key| format!("{}{key}", self.prefix))
    }
}

pub(super) fn whole_number(value: &Value) -> Option<i64> {
    match value {
        Value::Float(number) if number.fract() == 0.0 => Some(*number as i64),
        Value::String(text) => text.trim().parse().ok(),
        other => other.as_integer(),
    }
}

pub(super) fn truth(value: &Value) -> Option<bool> {
    let typed = || value.as_str()?.trim().to_ascii_lowercase().parse().ok();
    value.as_bool().or_else(typed)
}

pub(super) fn across_and_down(value: &Value) -> Option<[u32; 2]> {
    let pixels = |value| u16::try_from(whole_number(value)?).ok().map(u32::from);
    match value.as_array().map(Vec::as_slice) {
        Some([across, down]) => Some([pixels(across)?, pixels(down)?]),
        Some(_) => None,
        None => pixels(value).map(|both| [both; 2]),
    }
}

/// Three, six or, as Inkscape copies them, eight hexadecimal digits. Opacity is ignored.
fn colour(value: &Value) -> Option<[u8; 3]> {
    let hex = value.as_str()?.trim().trim_start_matches('#');
    let digits = hex.chars().map(|c| Some(c.to_digit(16)? as u8));
    match digits.collect::<Option<Vec<u8>>>()?[..] {
        [red, green, blue] => Some([red * 17, green * 17, blue * 17]),
        ref long if matches!(long.len(), 6 | 8) => {
            Some([0, 2, 4].map(|at| long[at] * 16 + long[at + 1]))
        }
        _ => None,
    }
}
