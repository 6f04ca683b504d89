//! The values of `theme.toml` as people type them, for `#[serde(deserialize_with)]`.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, de::Error};
use toml::Value;

use crate::{
    rules::{Rank, Suit},
    theme::{
        deck::order::{self, CardGrid},
        error::one_line,
    },
};

type Parsed<'de, T, D> = Result<Option<T>, <D as Deserializer<'de>>::Error>;

/// Converts a value, or fails with a message that is to follow the key's name.
fn convert<'de, T, D: Deserializer<'de>>(
    from: D,
    expected: &str,
    convert: impl FnOnce(&Value) -> Option<T>,
) -> Parsed<'de, T, D> {
    let converted = convert(&Value::deserialize(from)?).map(Some);
    converted.ok_or_else(|| Error::custom(format!("must be {expected}")))
}

pub(super) fn text<'de, D: Deserializer<'de>>(from: D) -> Parsed<'de, String, D> {
    let text = convert(from, "text in quotes", |it| {
        Some(one_line(it.as_str()?, 300))
    })?;
    Ok(text.filter(|text| !text.is_empty()))
}

pub(super) fn name<'de, D: Deserializer<'de>>(from: D) -> Parsed<'de, String, D> {
    Ok(text(from)?.map(|name| super::title(&name)))
}

pub(super) fn flag<'de, D: Deserializer<'de>>(from: D) -> Parsed<'de, bool, D> {
    convert(from, "true or false", truth)
}

pub(super) fn truth(value: &Value) -> Option<bool> {
    let typed = || value.as_str()?.trim().to_ascii_lowercase().parse().ok();
    value.as_bool().or_else(typed)
}

pub(super) fn strip<'de, D: Deserializer<'de>>(from: D) -> Parsed<'de, f32, D> {
    convert(from, "from 0.05 to 1, such as 0.2", |value| {
        fraction(value, 0.05..=1.0)
    })
}

pub(super) fn fraction(value: &Value, range: RangeInclusive<f32>) -> Option<f32> {
    let number = match value {
        Value::Float(number) => *number as f32,
        Value::Integer(number) => *number as f32,
        other => other.as_str()?.trim().replace(',', ".").parse().ok()?,
    };
    range.contains(&number).then_some(number)
}

/// Three, six or, as Inkscape copies them, eight hexadecimal digits. Opacity is ignored.
pub(super) fn colour<'de, D: Deserializer<'de>>(from: D) -> Parsed<'de, [u8; 3], D> {
    convert(from, "a colour in quotes, such as \"#1b5e48\"", |value| {
        let hex = value.as_str()?.trim().trim_start_matches('#');
        let digits = hex.chars().map(|c| Some(c.to_digit(16)? as u8));
        match digits.collect::<Option<Vec<u8>>>()?[..] {
            [red, green, blue] => Some([red * 17, green * 17, blue * 17]),
            ref long if matches!(long.len(), 6 | 8) => {
                Some([0, 2, 4].map(|at| long[at] * 16 + long[at + 1]))
            }
            _ => None,
        }
    })
}

pub(super) fn pixels<'de, D: Deserializer<'de>>(from: D) -> Parsed<'de, [u32; 2], D> {
    let expected = "a number of pixels, or two such as [4, 6] for across and down";
    let pixels = |value: &Value| u16::try_from(whole_number(value)?).ok().map(u32::from);
    convert(from, expected, |value| {
        match value.as_array().map(Vec::as_slice) {
            Some([across, down]) => Some([pixels(across)?, pixels(down)?]),
            Some(_) => None,
            None => pixels(value).map(|both| [both; 2]),
        }
    })
}

pub(in crate::theme::deck) fn suits<'de, D: Deserializer<'de>>(
    from: D,
) -> Parsed<'de, Vec<Option<Suit>>, D> {
    let expected = "the letters C D H S, each once, and - for a spare row, such as \"CHSD-\"";
    convert(from, expected, |value| order::suits(value.as_str()?))
}

pub(in crate::theme::deck) fn ranks<'de, D: Deserializer<'de>>(
    from: D,
) -> Parsed<'de, Vec<Option<Rank>>, D> {
    let expected = "the letters of \"A23456789TJQK\", each once, and - for a spare column";
    convert(from, expected, |value| order::ranks(value.as_str()?))
}

pub(in crate::theme::deck) fn cards<'de, D: Deserializer<'de>>(
    from: D,
) -> Parsed<'de, CardGrid, D> {
    let expected =
        "cards such as AS, each once, and - for a spare, with / between rows of one length";
    convert(from, expected, |value| order::cards(value.as_str()?))
}

pub(super) fn whole_number(value: &Value) -> Option<i64> {
    match value {
        Value::Float(number) if number.fract() == 0.0 => Some(*number as i64),
        Value::String(text) => text.trim().parse().ok(),
        other => other.as_integer(),
    }
}
