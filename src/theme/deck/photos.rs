//! Which of a deck's pictures are photos, to be framed, and not whole drawn cards.

use std::collections::BTreeMap;

use super::{Deck, manifest::photo_lines};
use crate::{
    rules::Card,
    theme::{
        Photo, Placing, Spot, ThemeError,
        files::path,
        picture::Picture,
        raster::{HEADER_BYTES, Header},
    },
};

/// So many bitmaps of one shape are a drawn deck, whatever they look like.
const MIN_SET: usize = 26;

impl Deck {
    /// Moves each photo from among the cards into `photos`.
    pub(super) fn find_photos(&mut self) -> Result<(), ThemeError> {
        let mut photos = self.photos_among_cards();
        for (&spot, placing) in &self.about.manifest.photos.placings {
            let Placing::Photo(photo) = placing else {
                continue;
            };
            let picture = match spot {
                _ if !photo.picture.is_empty() => Some(self.linked(&photo.picture)?),
                Spot::Card(card) => self.regular.get(&card).map(|it| &*it[0]),
                Spot::Table => self
                    .about
                    .manifest
                    .table
                    .picture
                    .as_ref()
                    .map(|it| self.linked(it))
                    .transpose()?,
            };
            photos.extend(picture.map(|it| {
                (
                    spot,
                    Photo {
                        picture: it.into(),
                        ..photo.clone()
                    },
                )
            }));
        }
        for photo in photos.values() {
            // The card's next file, if it has one, gives the rank and suit above the photo.
            self.regular
                .values_mut()
                .for_each(|files| files.retain(|it| *it != photo.picture));
        }
        self.regular.retain(|_, files| !files.is_empty());
        for (spot, photo) in photos.iter().filter(|it| it.1.is_whole) {
            if let Spot::Card(card) = spot {
                self.regular
                    .entry(*card)
                    .or_default()
                    .insert(0, photo.picture.clone());
            }
        }
        self.photos = photos;
        Ok(())
    }

    fn photos_among_cards(&self) -> BTreeMap<Spot, Photo> {
        let settings = &self.about.manifest.photos;
        let is_foreign = !self.about.file.is_empty() && !self.about.is_ours;
        let files = self.regular.iter().map(|(card, files)| (*card, &*files[0]));
        let files = files.filter(|_| !is_foreign && settings.all != Some(false));
        let bitmaps = files.filter_map(|(card, file)| Some((card, file, self.header(file)?)));
        let bitmaps: Vec<(Card, &str, Header)> = bitmaps.collect();
        let is_photo = |file: &str, header: &Header| {
            let alike = bitmaps
                .iter()
                .filter(|it| (it.2.aspect / header.aspect - 1.0).abs() < 0.1);
            settings.all == Some(true) || alike.count() < MIN_SET && self.is_photo(file, header)
        };
        let photo = |(card, file, _): &(Card, &str, _)| {
            let (picture, crop) = (file.to_string(), Default::default());
            (
                Spot::Card(*card),
                Photo {
                    picture,
                    is_whole: false,
                    crop,
                },
            )
        };
        bitmaps
            .iter()
            .filter(|it| is_photo(it.1, &it.2))
            .map(photo)
            .collect()
    }

    fn is_photo(&self, file: &str, header: &Header) -> bool {
        let looks_drawn = || match self.loose_face(file, 1) {
            Ok(Picture::Raster(raster)) => raster.looks_drawn(),
            // A card that cannot be read is reported as one.
            Ok(Picture::Vector(_)) | Err(_) => true,
        };
        match (header.is_card_shaped, header.is_from_camera) {
            (true, false) => false,
            (false, true) => true,
            _ if header.aspect < 1.1 && !header.has_alpha => true,
            _ => !looks_drawn(),
        }
    }

    fn header(&self, file: &str) -> Option<Header> {
        let start = (!path::is_svg(file)).then(|| self.files.read_start(file, HEADER_BYTES));
        Header::read(&start??)
    }

    pub(in crate::theme) fn is_from_camera(&self, file: &str) -> bool {
        self.header(file).is_some_and(|it| it.is_from_camera)
    }

    /// Whether the manifest puts back what was at a spot before any photo or single card.
    pub(in crate::theme) fn restores(&self, spot: Spot) -> bool {
        self.about.manifest.photos.placings.get(&spot) == Some(&Placing::Original)
    }

    /// The manifest with these lines under `[photos]`, perhaps a new name, and all else as it was.
    pub(in crate::theme) fn manifest_with_photos(
        &self,
        placings: &BTreeMap<Spot, Placing>,
        name: Option<&str>,
    ) -> Result<String, ThemeError> {
        let named = |name| format!("name = {}\n", toml::Value::from(super::title(name)));
        let (mut new, mut heading) = (name.map(named).unwrap_or_default(), String::new());
        for line in self.manifest_text()?.lines() {
            let plain = line.to_ascii_lowercase().replace([' ', '\t'], "");
            if plain.starts_with('[') {
                heading.clone_from(&plain);
            }
            let is_old_name = name.is_some() && heading.is_empty() && plain.starts_with("name=");
            if plain.starts_with('#') || !heading.starts_with("[photos") && !is_old_name {
                new += &format!("{line}\n");
            }
        }
        let lines = photo_lines(self.about.manifest.photos.all, placings);
        Ok(format!("{}\n\n{lines}", new.trim_end()))
    }
}
