//! Pictures whose order the player has yet to give.

use super::{
    Deck, MANIFEST_FILE,
    numbered::{Arrangement, NumberedFiles},
    order::CardGrid,
    sprites::Cut,
};
use crate::{
    rules::{Card, Rank, Suit},
    theme::{
        Bitmap, ThemeError, ThemeErrorKind,
        files::{ThemeFiles, path},
    },
};

pub(in crate::theme) enum Unsorted {
    Sheet(String, Cut),
    Files(NumberedFiles),
}

impl Unsorted {
    pub(in crate::theme) fn columns(&self) -> usize {
        match self {
            Self::Sheet(_, cut) => cut.columns,
            Self::Files(numbered) => numbered.columns,
        }
    }

    pub(in crate::theme) fn len(&self) -> usize {
        match self {
            Self::Sheet(_, cut) => cut.pictures.len(),
            Self::Files(numbered) => numbered.files.len(),
        }
    }

    /// The rows' suits, if they are known.
    pub(in crate::theme) fn suits(&self) -> &[Suit] {
        match self {
            Self::Sheet(..) => &[],
            Self::Files(numbered) => &numbered.suits,
        }
    }

    /// The columns' ranks, as far as they are known.
    pub(in crate::theme) fn ranks(&self) -> &[Option<Rank>] {
        match self {
            Self::Sheet(..) => &[],
            Self::Files(numbered) => &numbered.ranks,
        }
    }

    pub(in crate::theme) fn arrangement(&self) -> Arrangement {
        match self {
            Self::Sheet(..) => Arrangement::Counted,
            Self::Files(numbered) => numbered.arrangement,
        }
    }

    /// Draws one picture, or gives `None` if its file is missing or broken.
    pub(in crate::theme) fn draw(&self, deck: &Deck, at: usize, height: u32) -> Option<Bitmap> {
        let picture = match self {
            Self::Sheet(_, cut) => cut.pictures.get(at)?.clone().trimmed().ok()?,
            Self::Files(numbered) => deck
                .loose_face(numbered.files.get(at)?.as_ref()?, height)
                .ok()?,
        };
        let width = (height as f32 / picture.aspect().clamp(0.5, 2.5)).round() as u32;
        picture.card(width, height).ok()
    }

    pub(in crate::theme) fn error(&self, files: &ThemeFiles) -> ThemeError {
        let (columns, rows) = (self.columns(), self.len() / self.columns());
        let (file, what) = match self {
            Self::Sheet(file, _) => (
                &**file,
                format!("it is a sheet of {rows} by {columns} cards"),
            ),
            Self::Files(numbered) => (
                "",
                match numbered.arrangement {
                    Arrangement::Named => format!("its pictures are named {}", numbered.legend),
                    Arrangement::Scattered => "its pictures' names have no pattern".into(),
                    Arrangement::Counted if numbered.suits.is_empty() => {
                        "its pictures are numbered".into()
                    }
                    Arrangement::Counted => "its ranks are counted from 0".into(),
                },
            ),
        };
        let words = format!("{what}, and nothing says which card is which");
        files.error(file, ThemeErrorKind::OrderUnknown.because(words))
    }

    /// The commonest order, as a starting point for the player.
    pub(in crate::theme) fn usual_order(&self) -> Vec<Option<Card>> {
        let mut suits: Vec<_> = match self.suits() {
            [] => Suit::ALL.map(Some).into(),
            known => known.iter().copied().map(Some).collect(),
        };
        let mut unknown = Rank::all().filter(|it| !self.ranks().contains(&Some(*it)));
        let mut ranks: Vec<_> = (self.ranks().iter())
            .map(|it| it.or_else(|| unknown.next()))
            .collect();
        ranks.extend(unknown.map(Some));
        if (ranks.len()..self.len()).contains(&self.columns()) {
            ranks.resize(self.columns(), None);
            suits.resize(self.len() / self.columns(), None);
        }
        let mut cards = CardGrid::crossing(&suits, &ranks).cards;
        cards.resize(self.len(), None);
        cards
    }

    /// The heading and the lines under it that give each picture its card.
    pub(in crate::theme) fn settings(
        &self,
        deck: &Deck,
        cards: &[Option<Card>],
    ) -> (&'static str, String) {
        let mut table = CardGrid {
            columns: self.columns(),
            cards: cards.to_vec(),
        };
        table.cards.resize(self.len(), None);
        match self {
            Self::Files(numbered) => ("[numbers]", table.settings(numbered.suits.is_empty())),
            Self::Sheet(file, cut) => {
                let mut lines = table.settings(true);
                if cut.is_turned && lines.starts_with("cards") {
                    lines = table.transposed().settings(true);
                }
                if deck.about.manifest.sheet.picture.is_none() {
                    let home = path::folder(deck.manifest_file());
                    let up = "../".repeat(home.split('/').filter(|it| !it.is_empty()).count());
                    let inside = file.strip_prefix(&format!("{home}/"));
                    let link = inside.map_or(up + file, Into::into);
                    lines = format!("picture = {}\n{lines}", toml::Value::from(link));
                }
                ("[sheet]", lines)
            }
        }
    }
}

impl Deck {
    /// Where our own manifest is, or would be.
    pub(in crate::theme) fn manifest_file(&self) -> &str {
        match self.about.is_ours {
            true => &self.about.file,
            false => MANIFEST_FILE,
        }
    }

    pub(super) fn manifest_text(&self) -> Result<String, ThemeError> {
        match self.about.is_ours {
            true => self.files.read_text(&self.about.file),
            false => Ok(String::new()),
        }
    }

    /// The manifest with the order of its unsorted pictures in it, and all else as it was.
    pub(in crate::theme) fn manifest_with(
        &self,
        unsorted: &Unsorted,
        cards: &[Option<Card>],
    ) -> Result<String, ThemeError> {
        let old = self.manifest_text()?;
        let (heading, settings) = unsorted.settings(self, cards);
        let (mut new, mut is_inside, mut is_written) = (String::new(), false, false);
        for line in old.lines() {
            let plain = line.to_ascii_lowercase().replace([' ', '\t'], "");
            if plain.starts_with('[') {
                is_inside = plain.starts_with(heading);
            }
            let is_replaced =
                is_inside && ["suits=", "ranks="].iter().any(|it| plain.starts_with(it));
            new += &format!("{}{line}\n", if is_replaced { "# " } else { "" });
            if is_inside && !std::mem::replace(&mut is_written, true) {
                new += &settings;
            }
        }
        if !is_written {
            let gap = if new.is_empty() { "" } else { "\n" };
            new += &format!("{gap}{heading}\n{settings}");
        }
        Ok(new)
    }
}
