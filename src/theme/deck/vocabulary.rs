//! The words for cards, and where a file's name has them.

use std::{ops::Range, sync::LazyLock};

use crate::{
    rules::{Rank, Suit},
    theme::files::path,
};

/// Suits in the order of [`Suit::ALL`] and ranks from the Ace, each as its spellings without accents.
struct CardWords {
    initials: &'static str,
    suits: &'static str,
    ranks: &'static str,
}

/// English words may be mixed into any of the others.
const LANGUAGES: [CardWords; 5] = [
    CardWords {
        initials: "cdhs",
        suits: "club clubs|diamond diamonds|heart hearts|spade spades",
        ranks: "a ace|two|three|four|five|six|seven|eight|nine|t ten|j jack knave|q queen|k king",
    },
    CardWords {
        initials: "krhs",
        suits: "klor kloer klover|ruder rude|hjerter hjerte|spar",
        ranks: "e es|to|tre|fire|fem|seks|syv|otte|ni|ti|b kn bonde knaegt|d dame dronning|konge",
    },
    CardWords {
        initials: "cdhs",
        suits: "kreuz treff|karo|herz|pik",
        ranks: "as ass|zwei|drei|vier|funf fuenf|sechs|sieben|acht|neun|zehn|b bube bauer\
                |d dame konigin koenigin|konig koenig",
    },
    CardWords {
        initials: "tkcp",
        suits: "trefle trefles|carreau carreaux|coeur coeurs|pic pique piques",
        ranks: "as|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|v valet|d dame reine|r roi",
    },
    CardWords {
        initials: "tdcp",
        suits: "trebol treboles|diamante diamantes rombos|corazon corazones|pica picas espadas",
        ranks: "as|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|jota sota|dama reina|rey",
    },
];

pub(super) const ENGLISH: usize = 0;
/// As in `ace_of_spades`.
const JOINERS: [&str; 5] = ["", "of", "de", "af", "i"];
/// Longer names are never cards, and would be slow to search.
pub(super) const MAX_NAME_LENGTH: usize = 120;

struct Vocabulary {
    suits: Vec<(&'static str, Suit)>,
    ranks: Vec<(&'static str, Rank)>,
}

static VOCABULARIES: LazyLock<Vec<Vocabulary>> = LazyLock::new(|| {
    fn spell<T: Copy>(
        words: &'static str,
        meanings: impl IntoIterator<Item = T>,
    ) -> impl Iterator<Item = (&'static str, T)> {
        let groups = words.split('|').zip(meanings);
        groups.flat_map(|(group, meaning)| group.split(' ').map(move |word| (word, meaning)))
    }
    let vocabulary = |(index, language): (usize, &CardWords)| {
        let initial = |suit: Suit| (&language.initials[suit as usize..][..1], suit);
        let mut suits = Suit::ALL.map(initial).to_vec();
        suits.extend(spell(language.suits, Suit::ALL));
        let mut ranks: Vec<_> = spell(language.ranks, Rank::all()).collect();
        if index != ENGLISH {
            suits.extend(spell(LANGUAGES[ENGLISH].suits, Suit::ALL));
            // In French and Spanish, T is a suit.
            let english = spell(LANGUAGES[ENGLISH].ranks, Rank::all());
            ranks.extend(english.filter(|(word, _)| *word != "t"));
        }
        Vocabulary { suits, ranks }
    };
    LANGUAGES.iter().enumerate().map(vocabulary).collect()
});

pub(super) fn languages() -> Range<usize> {
    0..LANGUAGES.len()
}

/// How a name gives a rank. What a number means depends on the other names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum RankSpelling {
    Number(u8),
    Word(Rank),
}

/// A part of a name that may mean a card.
#[derive(Clone)]
pub(super) struct Mention {
    pub span: Range<usize>,
    pub figure: RankSpelling,
    pub suit: Suit,
    /// Whether the suit is only a letter, which many other words have too.
    pub is_initial: bool,
}

/// A file's name, normalised for matching.
pub(super) struct FileName<'a> {
    pub file: &'a str,
    /// The folder whose set it belongs to.
    pub folder: &'a str,
    /// Runs of letters or of digits, in lower case.
    pub words: Vec<String>,
    /// The words joined, with a space only between numbers: `club_1_2` is no Queen.
    pub text: String,
    /// Where words start and end in `text`.
    breaks: Vec<usize>,
    /// The picture's scale in hundredths: 200 for `@2x`.
    pub scale: u32,
}

impl<'a> FileName<'a> {
    pub(super) fn of(file: &'a str) -> Self {
        let (stem, scale) = without_scale(path::stem(file));
        let (mut folder, mut words) = (path::folder(file), words_of(stem));
        // As in `hearts/7.png`.
        let outer = words_of(path::file_name(folder));
        if is_suit(&outer.concat()) && is_rank(&words.concat()) {
            (folder, words) = (path::folder(folder), [outer, words].concat());
        }
        let (mut text, mut breaks) = (String::new(), vec![0]);
        for word in &words {
            if text.ends_with(is_digit) && word.starts_with(is_digit) {
                text.push(' ');
                breaks.push(text.len());
            }
            text += word;
            breaks.push(text.len());
        }
        Self {
            file,
            folder,
            words,
            text,
            breaks,
            scale,
        }
    }

    /// Whether this part is whole words.
    pub(super) fn is_whole(&self, span: &Range<usize>) -> bool {
        self.breaks.contains(&span.start) && self.breaks.contains(&span.end)
    }

    pub(super) fn mentions(&self, language: usize) -> Vec<Mention> {
        let (text, Vocabulary { suits, ranks }) = (&self.text, &VOCABULARIES[language]);
        let mut mentions = Vec::new();
        for &(word, suit) in suits.iter().filter(|_| text.len() <= MAX_NAME_LENGTH) {
            for (start, _) in text.match_indices(word) {
                let (end, is_initial) = (start + word.len(), word.len() == 1);
                let mut note = |span, figure| {
                    mentions.push(Mention {
                        span,
                        figure,
                        suit,
                        is_initial,
                    });
                };
                for (length, figure) in figures_at_start(&text[end..], ranks) {
                    note(start..end + length, figure);
                }
                for before in JOINERS
                    .iter()
                    .filter_map(|it| text[..start].strip_suffix(it))
                {
                    for (length, figure) in figures_at_end(before, ranks) {
                        note(before.len() - length..end, figure);
                    }
                }
            }
        }
        mentions
    }
}

pub(super) fn rank_in(language: usize, word: &str) -> Option<Rank> {
    let ranks = &VOCABULARIES[language].ranks;
    ranks.iter().find(|it| it.0 == word).map(|it| it.1)
}

pub(super) fn suit_in(language: usize, word: &str) -> Option<Suit> {
    let suits = &VOCABULARIES[language].suits;
    suits.iter().find(|it| it.0 == word).map(|it| it.1)
}

/// A file's words, with spaces between them, and without its scale.
pub(super) fn plain_name(file: &str) -> String {
    words_of(without_scale(path::stem(file)).0).join(" ")
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

fn is_suit(word: &str) -> bool {
    let mut suits = VOCABULARIES.iter().flat_map(|it| &it.suits);
    suits.any(|(known, _)| *known == word)
}

fn is_rank(word: &str) -> bool {
    let mut figures = (VOCABULARIES.iter()).flat_map(|it| figures_at_start(word, &it.ranks));
    figures.any(|(length, _)| length == word.len())
}

/// Parses a rank's number, up to 14 for a high Ace.
fn number(digits: &str) -> Option<u8> {
    digits.parse().ok().filter(|&number| number <= 14)
}

fn agrees(number: u8, rank: Rank) -> bool {
    number == rank.number() || (number, rank) == (14, Rank::ACE)
}

/// A number, a word, or a number and a word that agree: `11jack`. Each comes with its length.
fn figures_at_start(text: &str, ranks: &[(&str, Rank)]) -> Vec<(usize, RankSpelling)> {
    let rest = text.trim_start_matches(is_digit);
    let digits = text.len() - rest.len();
    let number = number(&text[..digits]);
    let words = ranks.iter().filter(|(word, rank)| {
        rest.starts_with(word) && (digits == 0 || number.is_some_and(|it| agrees(it, *rank)))
    });
    let words = words.map(|(word, rank)| (digits + word.len(), RankSpelling::Word(*rank)));
    (words.chain(number.map(|it| (digits, RankSpelling::Number(it))))).collect()
}

fn figures_at_end(text: &str, ranks: &[(&str, Rank)]) -> Vec<(usize, RankSpelling)> {
    let last_number = |text: &str| {
        let digits = &text[text.trim_end_matches(is_digit).len()..];
        Some((digits.len(), number(digits)?))
    };
    let mut figures = Vec::new();
    figures.extend(last_number(text).map(|(length, it)| (length, RankSpelling::Number(it))));
    for &(word, rank) in ranks {
        if let Some(before) = text.strip_suffix(word) {
            figures.push((word.len(), RankSpelling::Word(rank)));
            let agreeing = last_number(before).filter(|it| agrees(it.1, rank));
            figures.extend(
                agreeing.map(|(length, _)| (length + word.len(), RankSpelling::Word(rank))),
            );
        }
    }
    figures
}

fn without_scale(stem: &str) -> (&str, u32) {
    let scaled = stem.rsplit_once('@').and_then(|(name, scale)| {
        let scale: f32 = scale.strip_suffix(['x', 'X'])?.parse().ok()?;
        Some((name, (scale * 100.0) as u32))
    });
    scaled.unwrap_or((stem, 100))
}

pub(super) fn words_of(name: &str) -> Vec<String> {
    let mut plain = String::new();
    for letter in name.chars().flat_map(char::to_lowercase) {
        if letter.is_alphanumeric() && is_digit(letter) != plain.ends_with(is_digit) {
            plain.push(' ');
        }
        match letter {
            '♣' | '♧' => plain += " clubs ",
            '♦' | '♢' => plain += " diamonds ",
            '♥' | '♡' | '❤' => plain += " hearts ",
            '♠' | '♤' => plain += " spades ",
            'æ' => plain += "ae",
            'œ' => plain += "oe",
            'ß' => plain += "ss",
            'ø' | 'ö' | 'ó' => plain.push('o'),
            'é' | 'è' => plain.push('e'),
            'ü' => plain.push('u'),
            // macOS keeps an accent apart from its letter.
            '\u{300}'..='\u{36f}' => {}
            _ if letter.is_alphanumeric() => plain.push(letter),
            _ => plain.push(' '),
        }
    }
    plain.split_whitespace().map(Into::into).collect()
}
