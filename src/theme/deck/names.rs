//! Which cards a folder's names mean. They are read as a set: a name alone can mislead.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::{
    numbered::NumberedFiles,
    vocabulary::{ENGLISH, FileName, Mention, RankSpelling, languages, words_of},
};
use crate::{
    rules::{Card, Rank, Suit},
    theme::files::path,
};

/// Prefixes so common in packs that a single file with one is read as a card.
const PREFIXES: [&str; 4] = ["card", "cards", "playingcard", "englishpattern"];
/// A prefix or suffix counts as deliberate once this many cards share it.
const MIN_FILES_SHARING_AFFIX: usize = 3;
/// This many cards settle the language of the suits' initials: C is clubs, but also cœur.
const MIN_CARDS_SHOWING_LANGUAGE: usize = 40;

#[derive(Default)]
pub(super) struct NameMatches {
    /// By the name's index: its card, and a number that is the same for names of one style.
    pub cards: BTreeMap<usize, (Card, usize)>,
    /// Pictures that are cards, in an order that the names do not tell.
    pub numbered: Option<NumberedFiles>,
}

/// A way of naming cards.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct NamingStyle {
    language: usize,
    prefix: String,
    suffix: String,
}

/// Mentions of cards, each with the index of its file name.
type Mentions = Vec<(usize, Mention)>;

/// Matches file names to cards. With `is_ordered`, the manifest says what numbers mean, so no
/// number is read as a rank.
pub(super) fn read(
    names: &[FileName],
    size: impl Fn(&str) -> u64,
    is_ordered: bool,
) -> NameMatches {
    let mut styles = Vec::new();
    for language in languages() {
        styles.extend(styles_in(names, language));
        if styles.iter().any(|(_, mentions)| distinct(mentions) >= 52) {
            break;
        }
    }
    styles.sort_by_cached_key(|(style, mentions)| {
        let bytes: u64 = mentions.iter().map(|it| size(names[it.0].file)).sum();
        let affixes = style.prefix.len() + style.suffix.len();
        let merit = Reverse((distinct(mentions), affixes == 0, bytes));
        (merit, affixes, style.language)
    });

    let mut reading = NameMatches::default();
    let (mut taken, mut cards) = (BTreeSet::new(), BTreeSet::new());
    for (number, (style, mut mentions)) in styles.into_iter().enumerate() {
        mentions.retain(|(index, _)| !taken.contains(index));
        let mentions = style.believed(mentions, names);
        if mentions.is_empty() {
            continue;
        }
        let in_figures = |(_, it): &(usize, Mention)| matches!(it.figure, RankSpelling::Number(_));
        if counts_from_zero(&mentions) || is_ordered && mentions.iter().all(in_figures) {
            if cards.len() < mentions.len() && reading.numbered.is_none() {
                reading.numbered = Some(by_suit(&mentions, names));
            }
            taken.extend(mentions.iter().map(|(index, _)| *index));
            continue;
        }
        let found = cards_of(&mentions, names);
        // Other words around the names of cards that are there already mark drafts and copies.
        if style.is_plain() || !found.iter().any(|(_, card)| cards.contains(card)) {
            for (index, card) in found {
                reading.cards.insert(index, (card, number));
                taken.insert(index);
                cards.insert(card);
            }
        }
    }
    // In `c5_1` to `c5_4`, or `c1` to `c52`, the C only looks like a suit.
    if cards.len() <= Rank::all().count()
        && let Some(numbered) = NumberedFiles::among(names)
    {
        let is_numbered =
            |name: &FileName| numbered.files.iter().flatten().any(|it| it == name.file);
        reading
            .cards
            .retain(|&index, _| !is_numbered(&names[index]));
        reading.numbered = Some(numbered);
    }
    reading
}

/// The card that a name is, but for what a file manager adds: `QH.png.png`, `QC (1)`, `KC - Copy`.
pub(super) fn certain(file: &str) -> Option<Card> {
    const COPY: [&str; 6] = ["copy", "kopi", "kopie", "copie", "copia", "kopia"];
    let mut name = path::file_name(file).to_lowercase();
    while path::is_picture(&name) || path::is_other_picture(&name) {
        name = path::stem(&name).into();
    }
    let name = name.split('(').next().unwrap_or_default();
    let mut words = words_of(name.trim_start_matches("copy of "));
    words.truncate(
        words
            .iter()
            .position(|it| COPY.contains(&&**it))
            .unwrap_or(usize::MAX),
    );
    let name = words.join(" ");
    let cards = read(&[FileName::of(&name)], |_| 0, false).cards;
    cards.get(&0).map(|&(card, _)| card)
}

/// The card that a name mentions among other words, and what follows the mention.
pub(super) fn likely<'a>(name: &'a FileName) -> Option<(Card, &'a str)> {
    let in_language = |language| {
        let mentions = name.mentions(language).into_iter();
        mentions.filter(move |it| language == ENGLISH || !it.is_initial)
    };
    let cards = languages().flat_map(in_language).filter_map(|it| {
        let rank = match it.figure {
            RankSpelling::Word(rank) => rank,
            RankSpelling::Number(number) => Rank::new(number)?,
        };
        let has_prefix = PREFIXES.contains(&&name.text[..it.span.start]) && !it.is_initial;
        let start = if has_prefix { 0 } else { it.span.start };
        let suit = it.suit;
        (name.is_whole(&(start..it.span.end))).then_some((it.span, Card { rank, suit }))
    });
    let (span, card) = cards.max_by_key(|(span, _)| span.len())?;
    Some((card, name.text[span.end..].trim()))
}

fn styles_in(names: &[FileName], language: usize) -> BTreeMap<NamingStyle, Mentions> {
    let mut styles = BTreeMap::<NamingStyle, Mentions>::new();
    for (index, name) in names.iter().enumerate() {
        for mention in name.mentions(language) {
            let prefix = match name.text[..mention.span.start].trim() {
                usual if PREFIXES.contains(&usual) => String::new(),
                // As in `07_seven_of_clubs`.
                counted if !mention.is_initial => {
                    let words: Vec<_> = counted.split(|c: char| c.is_ascii_digit()).collect();
                    let mut prefix: Vec<char> = words.join("#").chars().collect();
                    prefix.dedup_by(|a, b| (*a, *b) == ('#', '#'));
                    prefix.into_iter().collect()
                }
                other => other.into(),
            };
            let style = NamingStyle {
                language,
                prefix,
                suffix: name.text[mention.span.end..].trim().into(),
            };
            let mentions = styles.entry(style).or_default();
            if mentions.last().is_none_or(|(last, _)| *last != index) {
                mentions.push((index, mention));
            }
        }
    }
    styles
}

impl NamingStyle {
    fn is_plain(&self) -> bool {
        self.prefix.is_empty() && self.suffix.is_empty()
    }

    /// The mentions that are unlikely to be coincidences.
    fn believed(&self, mut mentions: Mentions, names: &[FileName]) -> Mentions {
        if self.language != ENGLISH && distinct(&mentions) < MIN_CARDS_SHOWING_LANGUAGE {
            mentions.retain(|(_, mention)| !mention.is_initial);
        }
        let suits: BTreeSet<Suit> = mentions.iter().map(|(_, it)| it.suit).collect();
        let is_whole = |(index, it): &(usize, Mention)| names[*index].is_whole(&it.span);
        if self.is_plain() {
            // Neither `cards_7` nor `kings` is a spade.
            mentions.retain(|it| suits.len() > 1 || !it.1.is_initial || !is_fused(it, names));
        } else if suits.len() < Suit::ALL.len() || distinct(&mentions) <= Rank::all().count() {
            mentions.retain(is_whole);
            if distinct(&mentions) < MIN_FILES_SHARING_AFFIX {
                mentions.clear();
            }
        }
        mentions
    }
}

fn is_fused((index, mention): &(usize, Mention), names: &[FileName]) -> bool {
    let word = &names[*index].words[0];
    let is_plural = word.len() > 3 && word.ends_with('s') && mention.span == (0..word.len());
    is_plural || word.ends_with("cards") && mention.span.start + 1 == word.len()
}

fn distinct(mentions: &Mentions) -> usize {
    let cards = mentions.iter().map(|(_, it)| (it.figure, it.suit));
    cards.collect::<BTreeSet<_>>().len()
}

fn has(mentions: &Mentions, wanted: impl Fn(RankSpelling) -> bool) -> bool {
    mentions.iter().any(|(_, mention)| wanted(mention.figure))
}

/// Whether ranks are numbered from 0, which may be the Ace or the 2.
fn counts_from_zero(mentions: &Mentions) -> bool {
    has(mentions, |it| it == RankSpelling::Number(0))
        && has(mentions, |it| {
            matches!(it, RankSpelling::Number(1 | 10..=12))
        })
        && !has(mentions, |it| {
            matches!(it, RankSpelling::Word(_) | RankSpelling::Number(13..))
        })
}

fn cards_of(mentions: &Mentions, names: &[FileName]) -> Vec<(usize, Card)> {
    let has_rank = |number| {
        let word = Rank::new(number).map(RankSpelling::Word);
        has(mentions, |it| {
            it == RankSpelling::Number(number) || Some(it) == word
        })
    };
    let has_words = has(mentions, |it| matches!(it, RankSpelling::Word(_)));
    let (has_ace, has_ten) = (has_rank(1), has_rank(10));
    let card = |(index, mention): &(usize, Mention)| {
        let is_padded = names[*index].text[mention.span.clone()].contains("00");
        let rank = match mention.figure {
            RankSpelling::Word(rank) => rank,
            RankSpelling::Number(14) if !has_ace && mentions.len() > 1 => Rank::ACE,
            RankSpelling::Number(0)
                if !has_ten && !is_padded && (mention.is_initial || has_words) =>
            {
                Rank::new(10)?
            }
            RankSpelling::Number(number) => Rank::new(number)?,
        };
        let suit = mention.suit;
        Some((*index, Card { rank, suit }))
    };
    mentions.iter().filter_map(card).collect()
}

fn by_suit(mentions: &Mentions, names: &[FileName]) -> NumberedFiles {
    let places = mentions.iter().filter_map(|(index, it)| match it.figure {
        RankSpelling::Number(number) => Some((it.suit as u32, number.into(), &names[*index])),
        RankSpelling::Word(_) => None,
    });
    let suits: BTreeSet<Suit> = mentions.iter().map(|(_, it)| it.suit).collect();
    NumberedFiles::in_rows(places.collect(), suits.into_iter().collect())
}
