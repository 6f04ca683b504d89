//! The settings file, which people also edit by hand, and its last good copy.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{
    Settings,
    files::{Files, LoadError},
    format::{Format, FormatError, Versioned},
    lenient_json,
};
use crate::encoding;

pub(super) const FILE: &str = "settings.json";
pub(super) const LAST_GOOD: &str = "settings-last-good.json";

/// Why the settings file was damaged, for whoever edited it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SettingsError {
    #[error("it is not valid JSON at line {line} column {column}")]
    Syntax { line: usize, column: usize },
    /// The key and the value, as the file has them.
    #[error("{key} cannot be {value}")]
    Value { key: String, value: String },
}

#[derive(Clone, Default, PartialEq, Serialize)]
struct Contents {
    #[serde(flatten)]
    settings: Settings,
    /// Kept for the release that knows them.
    #[serde(flatten)]
    unknown: Map<String, Value>,
    #[serde(skip)]
    error: Option<SettingsError>,
}

impl Format for Contents {
    const VERSION: u64 = 1;
}

/// The settings, and the mistake in the file if it has one.
pub(super) fn load(files: &mut Files) -> (Settings, Option<SettingsError>) {
    let contents = read(files).unwrap_or_default();
    (contents.settings, contents.error)
}

/// Writes what differs between `old` and `new`, so that changes made elsewhere are kept.
pub(super) fn update(files: &mut Files, old: &Settings, new: &Settings) {
    let mut contents = read(files).unwrap_or_else(|| Contents {
        settings: old.clone(),
        ..Contents::default()
    });
    let old = fields(old);
    for (key, value) in fields(new) {
        if old[&key] != value {
            set(&mut contents.settings, &key, value);
        }
    }
    write(files, &contents, &[FILE, LAST_GOOD]);
}

pub(super) fn replace(files: &mut Files, settings: &Settings) {
    let contents = Contents {
        settings: settings.clone(),
        ..read(files).unwrap_or_default()
    };
    write(files, &contents, &[FILE, LAST_GOOD]);
}

fn write(files: &mut Files, contents: &Contents, names: &[&str]) {
    let mut json = serde_json::to_vec_pretty(&Versioned::new(contents))
        .expect("settings have only string keys");
    json.push(b'\n');
    for name in names {
        files.write(name, json.clone());
    }
}

/// Reads both files, and mends either from the other.
fn read(files: &mut Files) -> Option<Contents> {
    let names = files.list();
    let mut load = |name: &str, fallback: &mut Contents| match names.iter().any(|n| n == name) {
        true => files.load(name, |bytes| decode(bytes, fallback)),
        false => Err(LoadError::Gone),
    };
    let mut last_good = Contents::default();
    let last_good_state = load(LAST_GOOD, &mut last_good);
    let mut contents = Contents {
        error: None,
        ..last_good.clone()
    };
    let state = load(FILE, &mut contents);
    if last_good_state == Err(LoadError::Damaged) {
        files.report_damage(LAST_GOOD.into(), state.is_ok());
    }
    match state {
        Ok(()) if last_good_state.is_ok() && contents == last_good => {}
        Ok(()) => write(files, &contents, &[LAST_GOOD]),
        Err(LoadError::Damaged) => {
            files.report_damage(FILE.into(), last_good_state.is_ok());
            write(files, &contents, &[FILE, LAST_GOOD]);
        }
        // Deleting the file resets the settings.
        Err(LoadError::Gone) if !files.untouchable().any(|name| name == FILE) => {
            if last_good_state == Err(LoadError::Damaged) {
                write(files, &Contents::default(), &[LAST_GOOD]);
            }
            return None;
        }
        Err(LoadError::Gone | LoadError::Newer) => {}
    }
    Some(contents)
}

/// Reads a file into `contents`, which keeps its value wherever the file's is unusable.
fn decode(bytes: &[u8], contents: &mut Contents) -> Result<(), FormatError> {
    // Unlike a `Map`, this refuses an empty file, which the parser reads as null.
    let typed: BTreeMap<String, Value> =
        lenient_json::parse(&encoding::decode(bytes)).map_err(|error| {
            let (line, column) = (error.line_display(), error.column_display());
            contents.error = Some(SettingsError::Syntax { line, column });
            FormatError::Damaged
        })?;
    let fallback = fields(&contents.settings);
    let mut read = Contents::default();
    for (typed_key, value) in typed {
        let mut readings = lenient_json::readings(&value);
        let is_typed = |key: &str| lenient_json::same_word(key, &typed_key);
        let error = || {
            Some(SettingsError::Value {
                key: typed_key.clone(),
                value: format!("{:.40}", value.to_string()),
            })
        };
        if is_typed("version") {
            match readings.find_map(|version| version.as_f64()) {
                Some(version) if version > Contents::VERSION as f64 => {
                    return Err(FormatError::Newer);
                }
                Some(_) => {}
                None => read.error = error(),
            }
        } else if let Some((key, old)) = fallback.iter().find(|(key, _)| is_typed(key)) {
            if !readings.any(|reading| set(&mut read.settings, key, reading)) {
                set(&mut read.settings, key, old.clone());
                read.error = error();
            }
        } else {
            read.unknown.insert(typed_key, value);
        }
    }
    *contents = read;
    match contents.error {
        Some(_) => Err(FormatError::Damaged),
        None => Ok(()),
    }
}

fn fields(settings: &Settings) -> Map<String, Value> {
    match serde_json::to_value(settings) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("a struct is an object"),
    }
}

/// Sets one field, if `value` is of its kind.
fn set(settings: &mut Settings, key: &str, value: Value) -> bool {
    let mut fields = fields(settings);
    fields.insert(key.to_owned(), value);
    let changed = Settings::deserialize(Value::Object(fields));
    changed.map(|changed| *settings = changed.clamped()).is_ok()
}
