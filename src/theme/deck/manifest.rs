//! `theme.toml`, as people write it.

use toml::{Table, Value};

use crate::theme::{
    ThemeFault,
    error::{Cause, one_line},
};

/// The newest format that this build reads.
const VERSION: i64 = 1;

/// What a deck says about itself. Other programs' manifests are read into this too.
#[derive(Debug, Default, PartialEq)]
pub(in crate::theme) struct Manifest {
    pub name: Option<String>,
    pub author: Option<String>,
    pub licence: Option<String>,
    pub inherit: Option<String>,
    pub strip: Option<f32>,
    pub table_colour: Option<[u8; 3]>,
    pub table_picture: Option<String>,
    pub compact_folder: Option<String>,
    pub compact_strip: Option<f32>,
    /// Likely misspellings. They are no error, so that a later release can add keys.
    pub unknown_keys: Vec<String>,
}

impl Manifest {
    pub(super) fn parse(text: &str) -> Result<Self, Cause> {
        let mut top = Section::new("", parse_toml(text)?);
        if let Some(version) = top.take(&["version"], "a whole number", whole_number)?
            && version > VERSION
        {
            return Err(ThemeFault::Newer.because(format!(
                "version {version} needs a newer Simple Simon; this one reads version {VERSION}"
            )));
        }
        let mut table = top.section("table")?;
        let mut compact = top.section("compact")?;
        let colour_hint = "a colour in quotes, such as \"#1b5e48\"";
        Ok(Self {
            name: top.text(&["name"])?.map(|name| title(&name)),
            author: top.text(&["author"])?,
            licence: top.text(&["licence", "license"])?,
            inherit: top.text(&["inherit", "inherits"])?,
            strip: top.strip()?,
            table_colour: table.take(&["colour", "color"], colour_hint, colour)?,
            table_picture: table.text(&["picture"])?,
            compact_folder: compact.text(&["folder"])?,
            compact_strip: compact.strip()?,
            unknown_keys: [top, table, compact]
                .iter()
                .flat_map(Section::keys_left)
                .collect(),
        })
    }
}

/// A deck's name, cut to fit a picker.
pub(in crate::theme) fn title(name: &str) -> String {
    one_line(name, 60)
}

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
    if key.ends_with("picture") || key.ends_with("folder") {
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
struct Section {
    prefix: String,
    entries: Table,
}

impl Section {
    fn new(prefix: &str, entries: Table) -> Self {
        let lower = |(key, value): (String, Value)| (key.to_ascii_lowercase(), value);
        Self {
            prefix: prefix.into(),
            entries: entries.into_iter().map(lower).collect(),
        }
    }

    fn take<T>(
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

    fn section(&mut self, name: &str) -> Result<Self, Cause> {
        let expected = format!("a heading on a line of its own: [{name}]");
        let entries = self.take(&[name], &expected, |value| value.as_table().cloned())?;
        Ok(Self::new(&format!("{name}."), entries.unwrap_or_default()))
    }

    fn text(&mut self, spellings: &[&str]) -> Result<Option<String>, Cause> {
        let text = self.take(spellings, "text in quotes", |value| {
            value.as_str().map(|text| one_line(text, 300))
        })?;
        Ok(text.filter(|text| !text.is_empty()))
    }

    fn strip(&mut self) -> Result<Option<f32>, Cause> {
        self.take(&["strip"], "from 0.05 to 1, such as 0.2", |value| {
            let share = match value {
                Value::Float(share) => *share as f32,
                Value::Integer(share) => *share as f32,
                other => other.as_str()?.trim().replace(',', ".").parse().ok()?,
            };
            (0.05..=1.0).contains(&share).then_some(share)
        })
    }

    fn keys_left(&self) -> impl Iterator<Item = String> {
        let keys = self.entries.keys();
        keys.map(|key| format!("{}{key}", self.prefix))
    }
}

fn whole_number(value: &Value) -> Option<i64> {
    match value {
        Value::Float(number) if number.fract() == 0.0 => Some(*number as i64),
        Value::String(text) => text.trim().parse().ok(),
        other => other.as_integer(),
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
