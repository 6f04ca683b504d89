//! Pictures that may have been meant as cards, and are not used.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use serde::{Deserialize, Serialize};

use super::{Deck, loose::is_our_name, names, vocabulary::FileName};
use crate::{
    rules::Card,
    theme::{error::one_line, files::path},
};

/// Words in the names of pictures that packs include beside their cards.
const EXTRAS: [&str; 20] = [
    "joker",
    "jolly",
    "comodin",
    "back",
    "bagside",
    "ruck",
    "reverso",
    "blank",
    "empty",
    "bottom",
    "shad",
    "preview",
    "screenshot",
    "thumb",
    "sample",
    "cover",
    "logo",
    "icon",
    "licen",
    "readme",
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Skipped {
    pub(crate) file: String,
    pub(crate) fix: Fix,
    /// The name that would make the file a card, or an example of one.
    pub(crate) name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Fix {
    Rename,
    /// The file is in an unsupported format.
    Convert,
    /// The file is not in the folder of the deck's cards.
    Move,
    /// The file's name is not a card's.
    Name,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = &self.name;
        match self.fix {
            Fix::Rename => write!(f, "rename it {name}"),
            Fix::Convert => write!(f, "save it as {name}"),
            Fix::Move => write!(f, "move it to {name}"),
            Fix::Name => write!(f, "if it is a card, name it like {name}"),
        }
    }
}

impl Deck {
    /// Every picture that nothing uses, but for a pack's other sets of the same cards.
    pub(in crate::theme) fn unused(&self) -> Vec<&str> {
        let mut used: BTreeSet<&str> = self.named_files().collect();
        used.extend(
            self.regular
                .values()
                .chain(self.compact.values())
                .flatten()
                .map(String::as_str),
        );
        used.extend(self.photos.values().map(|it| it.picture.as_str()));
        used.extend(self.sheet.iter().map(|(file, _)| file.as_str()));
        used.extend(
            self.elsewhere
                .iter()
                .filter(|it| self.has(*it.1))
                .map(|it| it.0.as_str()),
        );
        let is_picture = |file: &&str| path::is_picture(file) || path::is_other_picture(file);
        let pictures = self.files.paths().filter(is_picture);
        pictures.filter(|file| !used.contains(file)).collect()
    }

    /// The unused pictures that are worth a warning.
    pub(in crate::theme) fn skipped(&self) -> Vec<Skipped> {
        // Other programs' decks come with pictures of some of their cards.
        if self.about.sheet.is_some() || self.unsorted.is_some() {
            return Vec::new();
        }
        let mut unused = self.unused();
        if !unused.is_empty() {
            let drawings = self.drawings();
            unused.retain(|file| !is_linked(file, &drawings));
        }
        let own = self.own_cards();
        let is_all_lost = own == 0 && unused.len() >= 13;
        let home = self
            .regular
            .values()
            .next()
            .map_or(path::folder(&self.about.file), |it| path::folder(&it[0]));
        let skipped = |file: &str| {
            let name = FileName::of(file);
            let likely = names::likely(&name);
            let card = self.elsewhere.get(file).copied().or(likely.map(|it| it.0));
            let is_there = card.is_some_and(|card| self.has(card));
            let is_variant =
                likely.is_some_and(|(_, rest)| is_variant(rest)) && !file.contains('(');
            // A name that is a card's already was passed over on purpose, as the mark `as.png` is.
            let is_mark = path::is_picture(file) && card.is_some_and(|it| is_our_name(file, it));
            let is_extra = match card {
                Some(_) => {
                    is_there
                        && (is_variant
                            || is_mark
                            || path::is_drawing_file(file)
                            || name.folder != home)
                }
                None => {
                    own == Card::all().count() || EXTRAS.iter().any(|it| name.text.contains(it))
                }
            };
            let fix = match card {
                _ if is_extra && !is_all_lost => return None,
                _ if !path::is_picture(file) => Fix::Convert,
                None => Fix::Name,
                Some(_) if name.folder != home && own > 0 => Fix::Move,
                Some(_) => Fix::Rename,
            };
            // Other words in a name may be what tells its card.
            let card = self.elsewhere.get(file).copied().or(names::certain(file));
            let fix = if card.is_none() && fix != Fix::Convert {
                Fix::Name
            } else {
                fix
            };
            let stem = card.map_or("QH".into(), |card| card.to_string());
            let name = match fix {
                Fix::Convert if card.is_none() => format!("{}.png", path::stem(file)),
                Fix::Convert => format!("{stem}.png"),
                Fix::Move if !home.is_empty() => format!("{home}/{stem}.{}", path::extension(file)),
                _ => format!("{stem}.{}", path::extension(file)),
            };
            let (file, name) = (one_line(file, 200), one_line(&name, 200));
            Some(Skipped { file, fix, name })
        };
        let mut by_fix = BTreeMap::new();
        for skipped in unused.into_iter().filter_map(skipped) {
            by_fix.insert((skipped.fix == Fix::Name, skipped.file.clone()), skipped);
        }
        by_fix.into_values().collect()
    }

    /// The text of the cards that can link to other pictures.
    fn drawings(&self) -> String {
        /// A larger SVG embeds its pictures instead of linking to them.
        const MAX_FILE_BYTES: u64 = 256 * 1024;
        let cards = self.regular.values().map(|doubles| &doubles[0]);
        let drawings = cards.filter(|file| path::is_svg(file));
        let texts = drawings.filter_map(|file| self.files.read_within(file, MAX_FILE_BYTES).ok());
        texts.map(|bytes| crate::encoding::decode(&bytes)).collect()
    }
}

/// Editors also note a drawing's own name in it, but not after `href=`.
fn is_linked(file: &str, drawings: &str) -> bool {
    let name = path::file_name(file);
    let mut links = drawings.split("href=").skip(1);
    links.any(|rest| {
        let link = rest.split(['"', '\'']).nth(1).unwrap_or_default();
        path::file_name(link)
            .replace("%20", " ")
            .eq_ignore_ascii_case(name)
    })
}

/// Whether the end of a name marks an alternative face, as in `king_of_hearts2`.
fn is_variant(after_card: &str) -> bool {
    let is_number = after_card.len() == 1 && after_card.starts_with(|c: char| c.is_ascii_digit());
    is_number || after_card.starts_with("alt")
}
