//! A theme as one zip to send. Every picture is encoded anew, so no metadata goes with it.

use std::collections::BTreeMap;

use toml::{Table, Value};

use super::{Photo, Placing, Spot, photo_source};
use crate::{
    rules::{Card, Suit},
    theme::{
        Bitmap, DEFAULT_THEME, Library, SOUNDS, Theme, ThemeError, ThemeErrorKind,
        deck::{Deck, MANIFEST_FILE, photo_lines, title},
        files::{ThemeFiles, path, zipped},
        finding::Origin,
        raster::Raster,
        stack::{sound_source, source, table_source},
    },
};

const CARD_WIDTH: u32 = 500;

struct Export {
    files: ThemeFiles,
    settings: Table,
}

impl Library {
    /// The zip inherits from a deck that every copy of the game has, and holds all that differs.
    pub(crate) fn export(&mut self, id: &str, name: &str) -> Result<Vec<u8>, ThemeError> {
        let theme = self.open(id)?;
        let is_stock = |origin: &Origin| {
            matches!(
                origin,
                Origin::BuiltIn(_)
                    | Origin::Bundle {
                        is_players: false,
                        ..
                    }
            )
        };
        let stock = theme.origins.iter().position(|it| is_stock(&it.origin));
        let (_, beneath) = theme.decks.split_at(stock.unwrap_or(theme.decks.len()));
        let mut export = Export {
            files: ThemeFiles::empty(name),
            settings: Table::new(),
        };
        export.set("", "version", Some(1));
        export.set("", "name", Some(title(name)));
        export.set(
            "",
            "inherit",
            Some(stock.map_or(DEFAULT_THEME, |at| &theme.origins[at].id)),
        );
        export.add_cards(&theme, beneath)?;
        export.add_look(&theme, beneath)?;

        let table = table_source(&theme.decks).filter(|it| !is_in(it.0, it.1, beneath));
        let table = table.map(|(deck, link)| deck.linked(link).map(|file| (deck, file)));
        let mut photos = BTreeMap::new();
        if let Some((deck, file)) = table.transpose()? {
            let crop = super::Crop {
                y: 0.5,
                ..Default::default()
            };
            let picture = file.into();
            photos.insert(
                Spot::Table,
                (
                    deck,
                    Photo {
                        picture,
                        is_whole: false,
                        crop,
                    },
                ),
            );
        }
        for spot in Spot::all() {
            let photo = photo_source(&theme.decks, spot).filter(|it| !it.1.is_whole);
            photos.extend(photo.map(|(deck, photo)| (spot, (deck, photo.clone()))));
        }
        let mut placings = BTreeMap::new();
        for (spot, (deck, photo)) in photos {
            let picture = self.take_photo(&deck.files, &photo.picture)?.picture;
            export.files = export.files.with(&picture, &*self.spare_photos[0].1);
            placings.insert(spot, Placing::Photo(Photo { picture, ..photo }));
        }
        let manifest = format!(
            "{}\n{}",
            export.settings,
            photo_lines(Some(false), &placings)
        );
        zipped(&export.files.with(MANIFEST_FILE, manifest)).map_err(|error| {
            ThemeError::new(
                name,
                ThemeErrorKind::CannotWrite((&error).into()).because(error.to_string()),
            )
        })
    }
}

impl Export {
    fn set(&mut self, heading: &str, key: &str, value: Option<impl Into<Value>>) {
        let Some(value) = value else { return };
        let table = match heading {
            "" => Some(&mut self.settings),
            _ => self
                .settings
                .entry(heading)
                .or_insert(Table::new().into())
                .as_table_mut(),
        };
        table.map(|it| it.insert(key.into(), value.into()));
    }

    fn add(&mut self, file: &str, bytes: Vec<u8>) {
        self.files = self.files.clone().with(file, bytes);
    }

    fn add_picture(&mut self, stem: &str, picture: Bitmap) -> Result<String, ThemeError> {
        let (kind, bytes) = Raster::from(picture)
            .encoded(true)
            .map_err(|cause| ThemeError::new(stem, cause))?;
        let file = format!("{stem}.{kind}");
        self.add(&file, bytes);
        Ok(file)
    }

    fn add_cards(&mut self, theme: &Theme, beneath: &[Deck]) -> Result<(), ThemeError> {
        let height = (CARD_WIDTH as f32 * theme.look().regular.aspect).round() as u32;
        for card in Card::all() {
            if let Some((deck, _)) =
                source(&theme.decks, card, false).filter(|it| !is_in(it.0, it.1, beneath))
            {
                let face = theme.drawn_face(card, false, CARD_WIDTH, height)?;
                self.add_picture(&card.to_string(), face.into())?;
                // A pack's terms go with its cards.
                let manifest = &deck.about.manifest;
                self.set("", "author", manifest.author.clone());
                self.set("", "licence", manifest.licence.clone());
            }
        }
        Ok(())
    }

    fn add_look(&mut self, theme: &Theme, beneath: &[Deck]) -> Result<(), ThemeError> {
        let look = theme.look();
        let hex = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
        self.set(
            "",
            "strip",
            Some((f64::from(look.regular.strip) * 1000.0).round() / 1000.0),
        );
        let is_stock_table =
            table_source(&theme.decks).is_some_and(|it| is_in(it.0, it.1, beneath));
        self.set(
            "table",
            "colour",
            Some(hex(look.table_colour)).filter(|_| !is_stock_table),
        );
        self.set("colours", "accent", look.accent_colour.map(hex));
        self.set("colours", "hint", look.hint_colour.map(hex));
        self.set("colours", "paper", look.paper_colour.map(hex));
        let (width, height) = (
            CARD_WIDTH / 2,
            (CARD_WIDTH as f32 * look.regular.aspect) as u32 / 2,
        );
        let foundations = Suit::ALL
            .into_iter()
            .zip(["clubs", "diamonds", "hearts", "spades"]);
        let marks = foundations
            .map(|(suit, key)| ("foundations", key, theme.foundation(suit, width, height)));
        for (heading, key, mark) in
            marks.chain([("table", "empty_column", theme.empty_column(width, height))])
        {
            let file = mark?
                .map(|it| self.add_picture(&format!("marks/{key}"), it))
                .transpose()?;
            self.set(heading, key, file);
        }
        for (at, key) in SOUNDS.into_iter().enumerate() {
            if let Some((sound, (_, link))) = theme.sound(at)?.zip(sound_source(&theme.decks, at)) {
                let file = format!("sounds/{key}.{}", path::extension(link));
                self.add(&file, sound.bytes);
                self.set("sounds", key, Some(file));
            }
        }
        Ok(())
    }
}

/// Whether one of these decks has the very same file, as `assets` has copies of the built-in cards.
fn is_in(deck: &Deck, file: &str, decks: &[Deck]) -> bool {
    let bytes = deck.files.read(file).ok();
    bytes.is_some() && decks.iter().any(|it| it.files.read(file).ok() == bytes)
}
