//! A theme: a stack of decks, where each card and setting comes from the first that has it.

use std::{path::PathBuf, sync::OnceLock};

use resvg::tiny_skia::Pixmap;

use super::{
    Bitmap, Fix, Look, SearchPaths, Spot, ThemeError, ThemeErrorKind,
    built_in::CLASSIC,
    card_shape,
    deck::{Deck, Manifest, Unsorted},
    error::Cause,
    files::ThemeFiles,
    finding::{FoundTheme, Origin},
    large_index, limits,
    photo::{frame, photo_source},
};
use crate::rules::{Card, Suit};

/// A full set of cards. Each picture is read when it is drawn, so one bad file spoils no other.
pub(crate) struct Theme {
    /// Never empty.
    pub(super) decks: Vec<Deck>,
    /// Where each deck is.
    pub(super) origins: Vec<FoundTheme>,
    look: Look,
    /// The built-in default deck, for stand-in faces and the large index.
    fallback: OnceLock<Option<Deck>>,
}

/// A sound's file.
pub(crate) struct Recording {
    /// The file's name, for messages.
    pub(crate) file: String,
    /// WAV or Ogg Vorbis.
    pub(crate) bytes: Vec<u8>,
}

impl Theme {
    /// The first `layers` of the decks are the theme's own, and the rest are inherited.
    pub(super) fn new(
        name: String,
        decks: Vec<Deck>,
        origins: Vec<FoundTheme>,
        layers: usize,
    ) -> Self {
        Self {
            look: Look::of(name, &decks, layers),
            decks,
            origins,
            fallback: OnceLock::new(),
        }
    }

    pub(crate) fn look(&self) -> Look {
        self.look.clone()
    }

    /// The files and folders whose change should reload the theme. Folders have subfolders.
    pub(crate) fn watched(&self) -> Vec<PathBuf> {
        let paths = self.origins.iter().filter_map(FoundTheme::path);
        paths.filter_map(|path| path.canonicalize().ok()).collect()
    }

    /// Draws a card at exactly this size, opaque but for its corners.
    pub(crate) fn face(
        &self,
        card: Card,
        compact: bool,
        width: u32,
        height: u32,
    ) -> Result<Bitmap, ThemeError> {
        let mut face = self.drawn_face(card, compact, width, height)?;
        let look = &self.look;
        let shape = look
            .compact
            .filter(|_| compact && self.has_compact_face(card))
            .unwrap_or(look.regular);
        let [left, top, wide, tall] = frame::pixels(shape, width, height);
        if let Some(photo) = self.photo(Spot::Card(card), wide, tall)? {
            frame::lay(&mut face, &photo, shape.strip, [left, top]);
        }
        Ok(face.into())
    }

    /// A card without its photo. A deck that has only the photo borrows the default deck's.
    pub(super) fn drawn_face(
        &self,
        card: Card,
        compact: bool,
        width: u32,
        height: u32,
    ) -> Result<Pixmap, ThemeError> {
        let borrowed = || {
            self.fallback()
                .and_then(|deck| Some((deck, deck.file(card, false)?)))
        };
        let source = source(&self.decks, card, compact).or_else(borrowed);
        let (deck, file) = source.ok_or_else(|| self.lacks(&[card]))?;
        let drawn = deck.face(file, card, height)?.draw(width, height);
        let mut face = drawn.map_err(|cause| deck.files.error(file, cause))?;
        card_shape::finish(&mut face);
        Ok(face)
    }

    /// Whether this card has a face of its own for narrow screens.
    pub(crate) fn has_compact_face(&self, card: Card) -> bool {
        let source = source(&self.decks, card, true);
        source.is_some_and(|(deck, _)| deck.file(card, true).is_some())
    }

    pub(crate) fn lay_large_index(&self, card: Card, face: &mut Bitmap) {
        self.fallback()
            .and_then(|deck| large_index::lay(deck, card, face));
    }

    /// The default deck's face, to play with while the theme's own is being read.
    pub(crate) fn stand_in(&self, card: Card, width: u32, height: u32) -> Option<Bitmap> {
        let deck = self.fallback()?;
        let picture = deck.original(deck.file(card, false)?).ok()?;
        picture.card(width, height).ok()
    }

    fn fallback(&self) -> Option<&Deck> {
        let read = || Deck::read(ThemeFiles::built_in(&CLASSIC), &SearchPaths::default()).ok();
        self.fallback.get_or_init(read).as_ref()
    }

    /// If this face is a big picture: a name for its contents, and how many pixels must be decoded
    /// before it can be drawn at this height.
    pub(crate) fn big_face(
        &self,
        card: Card,
        compact: bool,
        height: u32,
    ) -> Option<(Option<String>, u64)> {
        if let Some((deck, photo)) =
            photo_source(&self.decks, Spot::Card(card)).filter(|it| !it.1.is_whole)
        {
            // The card under the photo may change too, so only its work is counted.
            let pixels = deck.pixels_to_decode(&photo.picture, photo.height_needed(height));
            return Some((None, pixels));
        }
        let (deck, file) = source(&self.decks, card, compact).filter(|it| !it.0.is_sheet(it.1))?;
        Some((Some(deck.stamp(file)?), deck.pixels_to_decode(file, height)))
    }

    /// A name for the contents of the table's picture, if that is big.
    pub(crate) fn big_table(&self) -> Option<String> {
        if let Some((deck, photo)) = photo_source(&self.decks, Spot::Table) {
            return Some(format!("{}{:?}", deck.stamp(&photo.picture)?, photo.crop));
        }
        let (deck, link) = table_source(&self.decks)?;
        deck.stamp(deck.linked(link).ok()?)
    }

    /// Draws the table's picture, if there is one, cropped to cover exactly this size.
    pub(crate) fn table(&self, width: u32, height: u32) -> Result<Option<Bitmap>, ThemeError> {
        match self.photo(Spot::Table, width, height)? {
            Some(photo) => Ok(Some(photo.into())),
            None => draw(table_source(&self.decks), width, height, true),
        }
    }

    /// Draws the mark of a suit's foundation, if there is one. Its clear parts stay clear.
    pub(crate) fn foundation(
        &self,
        suit: Suit,
        width: u32,
        height: u32,
    ) -> Result<Option<Bitmap>, ThemeError> {
        let source = named(&self.decks, |manifest| manifest.foundations.picture(suit));
        draw(source, width, height, false)
    }

    /// Draws the mark of an empty column, if there is one.
    pub(crate) fn empty_column(
        &self,
        width: u32,
        height: u32,
    ) -> Result<Option<Bitmap>, ThemeError> {
        let source = named(&self.decks, |manifest| manifest.table.empty_column.as_ref());
        draw(source, width, height, false)
    }

    /// The theme's own sound, by its place in [`SOUNDS`](super::SOUNDS).
    pub(crate) fn sound(&self, sound: usize) -> Result<Option<Recording>, ThemeError> {
        let Some((deck, link)) = sound_source(&self.decks, sound) else {
            return Ok(None);
        };
        let file = deck.linked(link)?;
        let bytes = deck.files.read_within(file, limits::SOUND_BYTES)?;
        let has = |at: usize, mark: &[u8]| bytes.get(at..).is_some_and(|it| it.starts_with(mark));
        let refusal = deck
            .files
            .error(file, Cause::damaged("not a WAV or Ogg Vorbis sound"));
        let is_known = has(0, b"RIFF") && has(8, b"WAVE") || has(0, b"OggS") && has(29, b"vorbis");
        let file = refusal.file.clone();
        is_known
            .then_some(Some(Recording { file, bytes }))
            .ok_or(refusal)
    }

    /// The first deck whose cards are in no known order, and its place in the stack.
    pub(super) fn unsorted(&self) -> Option<(usize, &Unsorted)> {
        let mut decks = self.decks.iter().enumerate();
        decks.find_map(|(at, deck)| Some((at, deck.unsorted.as_ref()?)))
    }

    /// Refuses a theme that lacks a card, or would show other cards than its maker meant.
    pub(super) fn ensure_playable(&self) -> Result<(), ThemeError> {
        if let Some((at, unsorted)) = self.unsorted() {
            return Err(unsorted.error(&self.decks[at].files));
        }
        if let Some(cause) = self.no_card_used() {
            return Err(self.decks[0].files.error("", cause));
        }
        let missing = Card::all().filter(|card| {
            source(&self.decks, *card, false).is_none()
                && photo_source(&self.decks, Spot::Card(*card)).is_none()
        });
        match &missing.collect::<Vec<_>>()[..] {
            [] => Ok(()),
            missing => Err(self.lacks(missing)),
        }
    }

    fn no_card_used(&self) -> Option<Cause> {
        /// A theme that only styles the table may include this many preview pictures.
        const MAX_PREVIEW_PICTURES: usize = 3;
        let Look {
            skipped, inherited, ..
        } = &self.look;
        let first = skipped
            .first()
            .filter(|_| *inherited == Card::all().count())?;
        let styles_table = self.decks[0].about.manifest.styles_the_table();
        if styles_table && first.fix == Fix::Name && skipped.len() <= MAX_PREVIEW_PICTURES {
            return None;
        }
        let words = format!(
            "no cards found; a deck is pictures named like AS.png or ace_of_spades.svg, a sprite \
             sheet, or a KDE or Aisleriot SVG; {} is skipped: {first}",
            first.file
        );
        Some(ThemeErrorKind::NoCardUsed(skipped.clone()).because(words))
    }

    fn lacks(&self, cards: &[Card]) -> ThemeError {
        let names: Vec<String> = cards.iter().map(Card::to_string).collect();
        let cause = if cards.len() == Card::all().count() {
            ThemeErrorKind::NotADeck.because(
                "no cards found; a deck is pictures named like AS.png or ace_of_spades.svg, \
                 a sprite sheet, or a KDE or Aisleriot SVG",
            )
        } else if let Some(first) = self.look.skipped.first().filter(|it| it.fix != Fix::Name) {
            let words = format!(
                "missing {}; {} is skipped: {first}",
                names.join(" "),
                first.file
            );
            ThemeErrorKind::CardsSkipped(self.look.skipped.clone()).because(words)
        } else {
            ThemeErrorKind::MissingCards(cards.to_vec()).because(format!(
                "missing {}; add the pictures, or a theme.toml with the line inherit = \"classic\"",
                names.join(" ")
            ))
        };
        self.decks[0].files.error("", cause)
    }

    /// Whether this is a built-in theme, or changes one card by card.
    pub(super) fn is_built_in(layers: &[FoundTheme]) -> bool {
        layers
            .iter()
            .any(|it| matches!(it.origin, Origin::BuiltIn(_)))
    }
}

/// The deck and file of a face. A deck's own regular face beats an inherited compact one, so that
/// a replaced card shows on every screen.
pub(super) fn source(decks: &[Deck], card: Card, compact: bool) -> Option<(&Deck, &str)> {
    let mut is_restored = false;
    decks.iter().find_map(|deck| {
        is_restored |= deck.restores(Spot::Card(card));
        if is_restored && deck.own_cards() < Card::all().count() {
            return None;
        }
        let file = deck.file(card, compact).or_else(|| deck.file(card, false));
        Some((deck, file?))
    })
}

/// A deck that sets only a colour means it to be seen, and not an inherited picture.
pub(super) fn table_source(decks: &[Deck]) -> Option<(&Deck, &str)> {
    let deck = decks
        .iter()
        .find(|deck| deck.about.manifest.sets_the_cloth())?;
    Some((deck, deck.about.manifest.table.picture.as_ref()?))
}

pub(super) fn sound_source(decks: &[Deck], sound: usize) -> Option<(&Deck, &str)> {
    named(decks, |manifest| manifest.sounds.file(sound))
}

/// The first deck whose manifest has this link to a file, and the link.
fn named(decks: &[Deck], link: impl Fn(&Manifest) -> Option<&String>) -> Option<(&Deck, &str)> {
    (decks.iter()).find_map(|deck| Some((deck, link(&deck.about.manifest)?.as_str())))
}

fn draw(
    source: Option<(&Deck, &str)>,
    width: u32,
    height: u32,
    is_cropped: bool,
) -> Result<Option<Bitmap>, ThemeError> {
    let Some((deck, link)) = source else {
        return Ok(None);
    };
    let file = deck.linked(link)?;
    let mut picture = deck.picture(file)?;
    if is_cropped {
        picture = picture.cropped_to(height as f32 / width as f32);
    }
    let drawn = picture.draw(width, height).map(|it| Some(it.into()));
    drawn.map_err(|cause| deck.files.error(file, cause))
}
