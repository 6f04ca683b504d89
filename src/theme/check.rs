//! Trying every picture of a theme, and saying all that is wrong with it.

use std::path::Path;

use super::{
    Bitmap, Library, ThemeError, ThemeFault, card_shape,
    error::Cause,
    stack::{Look, Theme, source},
};
use crate::rules::Card;

/// How far a face's proportions may be from the deck's before the stretch shows.
const STRETCH_TOLERANCE: f32 = 1.12;

/// What a check found.
pub(crate) struct Report {
    pub(crate) look: Look,
    pub(crate) author: Option<String>,
    pub(crate) licence: Option<String>,
    /// What makes the theme unusable.
    pub(crate) errors: Vec<ThemeError>,
    /// What its maker may not have meant.
    pub(crate) warnings: Vec<ThemeError>,
    /// The regular faces that could be drawn.
    pub(crate) faces: Vec<(Card, Bitmap)>,
}

impl Library {
    /// Draws all of a theme, given as a path or else by its id, with cards of this width.
    pub(crate) fn check(&self, path_or_name: &Path, width: u32) -> Result<Report, ThemeError> {
        let theme = if path_or_name.exists() {
            self.gather_path(path_or_name)?
        } else {
            self.gather(&path_or_name.to_string_lossy())?
        };
        let manifest = &theme.decks[0].about.manifest;
        let mut report = Report {
            look: theme.look(),
            author: manifest.author.clone(),
            licence: manifest.licence.clone(),
            errors: theme.ensure_complete().err().into_iter().collect(),
            warnings: Vec::new(),
            faces: Vec::new(),
        };
        report.review_manifests(&theme);
        for card in Card::all() {
            report.try_face(&theme, card, false, width);
        }
        for card in Card::all().filter(|_| theme.look().compact.is_some()) {
            report.try_face(&theme, card, true, width.min(32));
        }
        report.errors.extend(theme.table(64, 36).err());
        Ok(report)
    }
}

impl Report {
    fn review_manifests(&mut self, theme: &Theme) {
        for deck in &theme.decks {
            for key in &deck.about.manifest.unknown_keys {
                let cause =
                    Cause::bad_manifest(format!("\"{key}\" is not a setting, and is ignored"));
                self.warnings
                    .push(deck.files.error(&deck.about.file, cause));
            }
            for (card, files) in deck.doubles() {
                let words = format!("{card} is doubled; {} is used instead", files[0]);
                let cause = ThemeFault::NotDrawn.because(words);
                let unused = files[1..]
                    .iter()
                    .map(|file| deck.files.error(file, cause.clone()));
                self.warnings.extend(unused);
            }
        }
    }

    fn try_face(&mut self, theme: &Theme, card: Card, compact: bool, width: u32) {
        let Some((deck, file)) = source(&theme.decks, card, compact) else {
            return;
        };
        let shape = self.look.compact.filter(|_| compact);
        let aspect = shape.unwrap_or(self.look.regular).aspect;
        let mut warn = |cause: Cause| add_once(&mut self.warnings, deck.files.error(file, cause));
        let drawn = deck.face(file, card).and_then(|picture| {
            picture.omissions().iter().cloned().for_each(&mut warn);
            let stretch = picture.aspect() / aspect;
            if stretch.max(1.0 / stretch) > STRETCH_TOLERANCE {
                warn(ThemeFault::NotDrawn.because(format!(
                    "it is stretched to the deck's shape, 1 to {aspect:.2}"
                )));
            }
            let drawn = picture.draw(width, (width as f32 * aspect).round() as u32);
            drawn.map_err(|cause| deck.files.error(file, cause))
        });
        match drawn {
            Ok(mut face) => {
                if face.pixels().iter().all(|pixel| pixel.alpha() == 0) {
                    warn(ThemeFault::NotDrawn.because(format!("nothing is drawn on {card}")));
                }
                if !compact {
                    card_shape::finish(&mut face);
                    self.faces.push((card, face.into()));
                }
            }
            Err(error) => add_once(&mut self.errors, error),
        }
    }
}

/// A sheet holds many cards, and a face may serve as both regular and compact.
fn add_once(faults: &mut Vec<ThemeError>, fault: ThemeError) {
    if !faults.contains(&fault) {
        faults.push(fault);
    }
}
