//! Which card a file's name means.

use crate::{
    rules::{Card, Rank, Suit},
    theme::files::path,
};

const SUITS: [(&str, Suit); 4] = [
    ("clubs", Suit::Clubs),
    ("diamonds", Suit::Diamonds),
    ("hearts", Suit::Hearts),
    ("spades", Suit::Spades),
];

const RANK_WORDS: [&str; 13] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king",
];

/// What packs put before every name.
const PREFIXES: [&str; 5] = ["", "card", "cards", "playingcard", "englishpattern"];

/// The card that a picture shows, going by its name or, as in `hearts/7.png`, its folder too.
pub(super) fn card_of_file(file: &str) -> Option<Card> {
    if !path::is_picture(file) {
        return None;
    }
    let name = squeeze(path::stem(file));
    card_of(&name).or_else(|| {
        let suit = suit(&squeeze(path::file_name(path::folder(file))))?;
        rank(&name).map(|rank| Card { rank, suit })
    })
}

/// Lower case with no separators, except between digits: `club_1_2` is no Queen.
fn squeeze(name: &str) -> String {
    let mut squeezed = String::new();
    for word in name.split(|c: char| !c.is_alphanumeric()) {
        let digit = |c: char| c.is_ascii_digit();
        if squeezed.ends_with(digit) && word.starts_with(digit) {
            squeezed.push(' ');
        }
        squeezed += &word.to_lowercase();
    }
    squeezed
}

fn card_of(name: &str) -> Option<Card> {
    let mut bare = PREFIXES
        .iter()
        .filter_map(|prefix| name.strip_prefix(prefix));
    bare.find_map(split_into_card)
}

fn split_into_card(name: &str) -> Option<Card> {
    // No card's name is this long, and trying each split of one that is would be slow.
    (1..name.len().min(20)).find_map(|middle| {
        let (first, second) = name.split_at_checked(middle)?;
        let rank_first = || rank(first).zip(suit(second.strip_prefix("of").unwrap_or(second)));
        let suit_first = || rank(second).zip(suit(first));
        let (rank, suit) = rank_first().or_else(suit_first)?;
        Some(Card { rank, suit })
    })
}

fn suit(word: &str) -> Option<Suit> {
    let spelled =
        |plural: &str| [plural, &plural[..plural.len() - 1], &plural[..1]].contains(&word);
    SUITS.iter().find(|(name, _)| spelled(name)).map(|s| s.1)
}

/// A number, a letter, a word, or a number and a word that agree: `11jack`.
fn rank(text: &str) -> Option<Rank> {
    let word = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let by_number = match &text[..text.len() - word.len()] {
        "0" => Rank::new(10),
        digits => digits.parse().ok().and_then(Rank::new),
    };
    let by_word = || {
        Rank::all().zip(RANK_WORDS).find_map(|(rank, spelled)| {
            let is_letter = word.as_bytes() == [rank.letter().to_ascii_lowercase() as u8];
            (is_letter || word == spelled).then_some(rank)
        })
    };
    match word.len() {
        0 => by_number,
        length if length == text.len() => by_word(),
        _ => by_number.filter(|rank| by_word() == Some(*rank)),
    }
}
