//! `[photos]`: which pictures are photos, and what part of each shows.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, de::Error};
use toml::{Table, Value};

use super::values::{fraction, truth};
use crate::theme::{Crop, Photo, Placing, Spot, deck::order};

#[derive(Debug, Default, PartialEq)]
pub(in crate::theme) struct PhotoSettings {
    /// Whether the cards that have no line are photos. By default, each is judged by its looks.
    pub all: Option<bool>,
    pub placings: BTreeMap<Spot, Placing>,
}

impl PhotoSettings {
    /// The pictures that its lines name.
    pub(in crate::theme) fn links(&self) -> impl Iterator<Item = &String> {
        self.placings.values().filter_map(Placing::link)
    }
}

impl<'de> Deserialize<'de> for PhotoSettings {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut settings = Self::default();
        for (key, value) in Table::deserialize(from)? {
            let fail = |words: &str| Error::custom(format!("has {key}, {words}"));
            let spot = match &*key {
                "all" => {
                    settings.all =
                        Some(truth(&value).ok_or_else(|| fail("which must be true or false"))?);
                    continue;
                }
                "table" => Spot::Table,
                card => Spot::Card(
                    order::card(card).ok_or_else(|| fail("which is not a card such as QH"))?,
                ),
            };
            settings
                .placings
                .insert(spot, placing(&value).map_err(fail)?);
        }
        Ok(settings)
    }
}

fn placing(value: &Value) -> Result<Placing, &'static str> {
    let mut photo = Photo {
        picture: String::new(),
        is_whole: false,
        crop: Crop::default(),
    };
    let link = |text: &str| text.trim().replace('\\', "/");
    match (value, truth(value)) {
        (_, Some(is_photo)) => photo.is_whole = !is_photo,
        (Value::String(text), _) if text.trim().eq_ignore_ascii_case("original") => {
            return Ok(Placing::Original);
        }
        (Value::String(file), _) => photo.picture = link(file),
        (Value::Table(table), _) => {
            for (key, value) in table {
                let share =
                    || fraction(value, 0.0..=1.0).ok_or("whose x and y must be from 0 to 1");
                match &**key {
                    "picture" => {
                        photo.picture = link(
                            value
                                .as_str()
                                .ok_or("whose picture must be text in quotes")?,
                        )
                    }
                    "whole" => {
                        photo.is_whole = truth(value).ok_or("whose whole must be true or false")?
                    }
                    "zoom" => {
                        photo.crop.zoom = fraction(value, 1.0..=Crop::MAX_ZOOM)
                            .ok_or("whose zoom must be from 1 to 5")?
                    }
                    "x" => photo.crop.x = share()?,
                    "y" => photo.crop.y = share()?,
                    _ => return Err("which takes only picture, whole, zoom, x and y"),
                }
            }
        }
        _ => {
            return Err(
                "which must be true, false, a file's name in quotes, or such as { zoom = 1.5 }",
            );
        }
    }
    Ok(Placing::Photo(photo))
}

/// The heading and its lines.
pub(in crate::theme) fn photo_lines(
    all: Option<bool>,
    placings: &BTreeMap<Spot, Placing>,
) -> String {
    let line = |(spot, placing): (&Spot, &Placing)| {
        let key = match spot {
            Spot::Card(card) => card.to_string(),
            Spot::Table => "table".into(),
        };
        let Placing::Photo(Photo {
            picture,
            is_whole,
            crop: Crop { zoom, x, y },
        }) = placing
        else {
            return format!("{key} = \"original\"\n");
        };
        let (picture, whole) = (
            Value::from(&**picture),
            if *is_whole { ", whole = true" } else { "" },
        );
        format!(
            "{key} = {{ picture = {picture}{whole}, zoom = {zoom:.3}, x = {x:.3}, y = {y:.3} }}\n"
        )
    };
    let all = all.map(|all| format!("all = {all}\n")).unwrap_or_default();
    format!(
        "[photos]\n{all}{}",
        String::from_iter(placings.iter().map(line))
    )
}
