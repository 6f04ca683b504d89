//! Checking every picture and sound of a theme, and reporting all its errors.

use std::path::Path;

use super::{
    Bitmap, Library, Look, Recording, SOUNDS, Spot, ThemeError, ThemeErrorKind, UnsortedPictures,
    card_shape,
    error::{Cause, one_line},
    files::path,
    stack::{Theme, source},
};
use crate::rules::{Card, Suit};

/// How far a face's proportions may be from the deck's before the stretch shows.
const STRETCH_TOLERANCE: f32 = 1.12;

/// What a check found.
pub(crate) struct CheckReport {
    pub(crate) look: Look,
    pub(crate) author: Option<String>,
    pub(crate) licence: Option<String>,
    pub(crate) inherit: Option<String>,
    /// What makes the theme unusable.
    pub(crate) errors: Vec<ThemeError>,
    /// What the theme's author may not have intended.
    pub(crate) warnings: Vec<ThemeError>,
    /// Pictures that were not meant as cards, such as jokers.
    pub(crate) extras: Vec<String>,
    /// The regular faces that could be drawn.
    pub(crate) faces: Vec<(Card, Bitmap)>,
    pub(crate) sounds: Vec<Recording>,
    /// Pictures of unknown order, and the manifest's lines for the usual one.
    pub(crate) unsorted: Option<(UnsortedPictures, String)>,
}

impl Library {
    /// Draws all of a theme, given as a path or else by its id, with cards of this width.
    pub(crate) fn check(&self, path_or_name: &Path, width: u32) -> Result<CheckReport, ThemeError> {
        let theme = if path_or_name.exists() {
            self.gather_path(path_or_name)?
        } else {
            self.gather(&path_or_name.to_string_lossy())?
        };
        Ok(CheckReport::on(&theme, width))
    }
}

impl CheckReport {
    pub(super) fn on(theme: &Theme, width: u32) -> Self {
        let manifest = &theme.decks[0].about.manifest;
        let lines = theme.unsorted().map(|(at, unsorted)| {
            let (heading, lines) = unsorted.settings(&theme.decks[at], &unsorted.usual_order());
            format!("{heading}\n{lines}")
        });
        let mut report = Self {
            look: theme.look(),
            author: manifest.author.clone(),
            licence: manifest.licence.clone(),
            inherit: manifest.inherit.clone(),
            errors: theme.ensure_playable().err().into_iter().collect(),
            warnings: Vec::new(),
            extras: Vec::new(),
            faces: Vec::new(),
            sounds: Vec::new(),
            unsorted: theme.unsorted_pictures(width * 7 / 5).zip(lines),
        };
        report.review_files(theme);
        for card in Card::all() {
            report.try_face(theme, card, false, width);
        }
        for card in Card::all().filter(|&card| theme.has_compact_face(card)) {
            report.try_face(theme, card, true, width.min(32));
        }
        report.refuse_blank_cuts(theme);
        let marks = Suit::ALL.map(|suit| theme.foundation(suit, 20, 28));
        let pictures = [theme.table(64, 36), theme.empty_column(20, 28)];
        for error in pictures.into_iter().chain(marks).filter_map(Result::err) {
            add_once(&mut report.errors, error);
        }
        for sound in (0..SOUNDS.len()).map(|sound| theme.sound(sound)) {
            match sound {
                Ok(recording) => report.sounds.extend(recording),
                Err(error) => add_once(&mut report.errors, error),
            }
        }
        report
    }

    fn review_files(&mut self, theme: &Theme) {
        for deck in &theme.decks {
            let mut warn = |file: &str, cause| self.warnings.push(deck.files.error(file, cause));
            for key in &deck.about.manifest.unknown_keys {
                let words = format!("\"{key}\" is not a setting, and is ignored");
                warn(&deck.about.file, Cause::bad_manifest(words));
            }
            for (card, used, other) in deck.doubles() {
                let words = format!("{card} is doubled; {used} is used instead");
                warn(other, ThemeErrorKind::NotDrawn.because(words));
            }
            for skipped in deck.skipped() {
                let words = format!("it is skipped; {skipped}");
                warn(&skipped.file, ThemeErrorKind::NotDrawn.because(words));
            }
        }
        let unused = theme.decks[0].unused().into_iter();
        self.extras = unused.map(|file| one_line(file, 200)).collect();
        let skipped = &self.look.skipped;
        self.extras
            .retain(|file| !skipped.iter().any(|it| it.file == *file));
    }

    fn try_face(&mut self, theme: &Theme, card: Card, compact: bool, width: u32) {
        let shape = self.look.compact.filter(|_| compact);
        let aspect = shape.unwrap_or(self.look.regular).aspect;
        let height = (width as f32 * aspect).round() as u32;
        if self
            .look
            .photo(Spot::Card(card))
            .is_some_and(|it| !it.is_whole)
        {
            return match theme.face(card, compact, width, height) {
                Ok(face) => self.faces.extend((!compact).then_some((card, face))),
                Err(error) => add_once(&mut self.errors, error),
            };
        }
        let Some((deck, file)) = source(&theme.decks, card, compact) else {
            return;
        };
        let mut warn = |cause: Cause| add_once(&mut self.warnings, deck.files.error(file, cause));
        // A reduced copy does not record what was omitted from its SVG.
        let picture = match path::is_svg(file) && !deck.is_sheet(file) {
            true => deck.original(file),
            false => deck.face(file, card, height),
        };
        let drawn = picture.and_then(|picture| {
            picture.omissions().iter().cloned().for_each(&mut warn);
            let stretch = picture.aspect() / aspect;
            if stretch.max(1.0 / stretch) > STRETCH_TOLERANCE {
                warn(ThemeErrorKind::NotDrawn.because(format!(
                    "it is stretched to the deck's shape, 1 to {aspect:.2}"
                )));
            }
            let drawn = picture.draw(width, height);
            drawn.map_err(|cause| deck.files.error(file, cause))
        });
        match drawn {
            Ok(mut face) => {
                if face.pixels().iter().all(|pixel| pixel.alpha() == 0) {
                    warn(ThemeErrorKind::NotDrawn.because(format!("nothing is drawn on {card}")));
                }
                if !compact {
                    card_shape::finish(&mut face);
                    self.faces.push((card, face.into()));
                }
            }
            Err(error) => add_once(&mut self.errors, error),
        }
    }

    /// A sheet that was cut in the wrong places gives many cards that are all one and the same colour.
    fn refuse_blank_cuts(&mut self, theme: &Theme) {
        let colour = |face: &Bitmap| {
            let (width, height) = (face.width as usize, face.height as usize);
            let rows = face.rgba.as_chunks::<4>().0.chunks(width);
            let rows = rows.take(height - height / 8).skip(height / 8);
            let mut inner = rows.flat_map(|row| &row[width / 8..width - width / 8]);
            let first = *inner.next()?;
            inner.all(|pixel| *pixel == first).then_some(first)
        };
        let cut = self.faces.iter().filter_map(|(card, face)| {
            let (deck, file) =
                source(&theme.decks, *card, false).filter(|it| it.0.is_sheet(it.1))?;
            Some((colour(face)?, deck, file))
        });
        let blank: Vec<_> = cut.collect();
        let alike = |colour| blank.iter().filter(|it| it.0 == colour).count();
        if let Some(&(colour, deck, file)) = blank.iter().find(|it| alike(it.0) >= 13) {
            let words = format!("{} of the cards cut from it are blank", alike(colour));
            let cause = ThemeErrorKind::BadCut.because(words);
            self.errors.push(deck.files.error(file, cause));
        }
    }
}

/// Adds an error unless it is there already: one file may hold many cards.
fn add_once(errors: &mut Vec<ThemeError>, error: ThemeError) {
    if !errors.contains(&error) {
        errors.push(error);
    }
}
