use std::collections::BTreeMap;

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use super::{
    Deck, Fix, MANIFEST_FILE, Manifest, Unsorted, foreign, names,
    vocabulary::{self, FileName},
};
use crate::{
    encoding,
    rules::{Card, Rank, Suit},
    theme::files::{ThemeFiles, path},
};

const VERSION_1: &str = include_str!("../../../tests/fixtures/theme-version-1/theme.toml");
const LOOK: &str = include_str!("../../../tests/fixtures/theme-version-1-look/theme.toml");
const KDE: &str = "[KDE Backdeck]\nName[da]=Kort\nName=Cards\nSVG=deck.svgz\n[Other]\nSVG=no\n";
const PYSOL: &str = "PySolFC solitaire cardset;4;.gif;1;52;7\nid;Plain\n70 100 8\n15 25 7 7\n";

const NAMES: [(&str, &str); 14] = [
    ("as.SVG", "AS"),
    ("0S.png", "TS"),
    ("Tc.jpeg", "TC"),
    ("10 of Spades.webp", "TS"),
    ("Seven-of-Diamonds.gif", "7D"),
    ("card_spades_A.png", "AS"),
    ("CARDHEARTSA.png", "AH"),
    ("cardSpades10.png", "TS"),
    ("CLUB-1.svg", "AC"),
    ("CLUB-12-QUEEN.svg", "QC"),
    ("SK.png", "KS"),
    ("English_pattern_jack_of_hearts.svg", "JH"),
    ("Playing_card_diamond_4.svg", "4D"),
    ("pack/Hearts/7.png", "7H"),
];

/// As the only picture of its folder.
fn card_of_file(file: &str) -> Option<Card> {
    let reading = names::read(&[FileName::of(file)], |_| 0, false);
    let card = reading.cards.get(&0).map(|&(card, _)| card);
    card.filter(|_| path::is_picture(file))
}

#[test]
fn names_mean_their_cards() {
    for (name, card) in NAMES {
        assert_eq!(card_of_file(name).unwrap().to_string(), card, "{name}");
    }
}

#[test]
fn extras_and_alternates_mean_no_card() {
    for name in [
        "king_of_hearts2.png",
        "king_of_hearts_2.png",
        "club_1_2.png",
        "AS (1).png",
        "AS copy.png",
        "CLUB-11-KING.svg",
        "14s.gif",
        "00s.gif",
        "clubs_0.png",
        "cards_7.png",
        "kings.png",
        "dp.png",
        "red_joker.png",
        "back01.gif",
        "spades.png",
        "cards.svg",
        "AS.txt",
        "AS.svg~",
        "AS",
        "7.png",
        "æø.png",
        ".png",
    ] {
        assert_eq!(card_of_file(name), None, "{name}");
    }
}

#[test]
fn a_manifest_typed_by_hand_means_the_same() {
    let expected = Manifest::parse(VERSION_1).unwrap();
    for (from, to) in [
        ("licence", "License"),
        ("# Every", "```toml\n# Every"),
        ("[table]\ncolour", "[Table]\ncolor"),
        ("#402060", "402060FF"),
        ("\"classic\"", "“classic”"),
        ("strip = 0.2", "strip\u{a0}= \"0,2\""),
        ("strip = 0.2", "strip = 0,2"),
        ("strip = 0.2", "strip = .2 # a fifth"),
        ("\"classic\"", "classic"),
        ("\"#402060\"", "#402060"),
        ("version = 1", "version = \"1\""),
    ] {
        let typed = VERSION_1.replace(from, to);
        assert_ne!(typed, VERSION_1);
        assert_eq!(Manifest::parse(&typed).as_ref(), Ok(&expected), "{to}");
    }
    let windows = Manifest::parse("[table]\npicture = \"art\\table.png\"").unwrap();
    assert_eq!(windows.table.picture.unwrap(), "art/table.png");
}

#[test]
fn unknown_keys_and_second_spellings_are_only_noted() {
    let text = "licence = \"MIT\"\nlicense = \"GPL\"\n[Sheet]\nsuit = 1\n[later]\nkey = 1";
    let manifest = Manifest::parse(text).unwrap();
    assert_eq!(manifest.licence.unwrap(), "MIT");
    assert_eq!(manifest.unknown_keys, ["later", "license", "sheet.suit"]);
}

#[test]
fn a_bad_manifest_names_its_cause() {
    for (text, cause) in [
        ("version = 2\nstrip = []", "version 2 needs a newer"),
        ("name = \"a\"\nauthor = \"b", "line 2, `author = \"b`"),
        ("strip = 20", "strip must be from 0.05 to 1"),
        ("strip = nan", "strip must be"),
        (
            "[table]\ncolour = \"green\"",
            "table.colour must be a colour",
        ),
        ("table = \"#123\"", "[table]"),
        (&format!("a = {}", "[".repeat(100_000)), "line 1"),
    ] {
        let error = Manifest::parse(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn other_programs_manifests_give_name_and_layout() {
    let (kde, sheet) = foreign::kde(KDE).unwrap();
    assert_eq!((&*kde.name.unwrap(), &*sheet), ("Cards", "deck.svgz"));
    let pysol = foreign::pysol(PYSOL).unwrap().unwrap();
    assert_eq!((&*pysol.name.unwrap(), pysol.strip), ("Plain", Some(0.25)));
    let tarock = foreign::pysol(&PYSOL.replace(";1;", ";3;"));
    assert!(tarock.unwrap_err().to_string().contains("type 3"));
    assert_eq!(foreign::pysol("volume=3"), Ok(None));
}

/// One of `samples`, with a few spans replaced by noise or by pieces of syntax.
fn mutated(samples: Vec<&'static str>) -> impl Strategy<Value = String> {
    let noise = prop_oneof![
        prop::collection::vec(any::<u8>(), 0..4),
        "[\"'\\[\\]=#;.,/\\\\\n _0-9é“\u{1b}-]{0,4}".prop_map(String::into_bytes),
    ];
    let edits = prop::collection::vec((any::<Index>(), 0..6usize, noise), 1..4);
    (prop::sample::select(samples), edits).prop_map(|(sample, edits)| {
        let mut bytes = sample.as_bytes().to_vec();
        for (at, length, noise) in edits {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), noise);
        }
        encoding::decode(&bytes)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("SIMPLE_SIMON_FUZZ").map_or(2000, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn fuzz_a_garbled_name_means_the_same_in_any_case(name in mutated(NAMES.map(|n| n.0).into())) {
        prop_assert_eq!(card_of_file(&name), card_of_file(&name.to_ascii_uppercase()));
    }

    #[test]
    fn fuzz_a_garbled_manifest_is_refused_or_safe(text in mutated(vec![VERSION_1, LOOK, KDE, PYSOL])) {
        let kde = foreign::kde(&text).ok().map(|(manifest, _)| manifest);
        let read = [Manifest::parse(&text).ok(), kde, foreign::pysol(&text).ok().flatten()];
        for manifest in read.into_iter().flatten() {
            let mut strips = manifest.strip.into_iter().chain(manifest.compact.strip);
            prop_assert!(strips.all(|strip| (0.05..=1.0).contains(&strip)));
            let name = manifest.name.unwrap_or_default();
            prop_assert!(name.chars().count() <= 61 && !name.contains(char::is_control));
        }
    }
}

/// A made-up way to name cards: their suits' and ranks' words, and how a name is put together.
#[derive(Debug)]
struct Naming {
    suits: Vec<String>,
    ranks: Vec<String>,
    pattern: &'static str,
    suit_count: usize,
}

impl Naming {
    fn file(&self, card: Card) -> String {
        let rank = &self.ranks[usize::from(card.rank.number()) - 1];
        self.pattern
            .replace('S', &self.suits[card.suit as usize])
            .replace('R', rank)
            + ".svg"
    }

    /// Words that are a whole known language's, with other meanings, cannot be told from it.
    fn is_disguised(&self) -> bool {
        let misleads = |language| {
            let read = self
                .suits
                .iter()
                .map(|it| vocabulary::suit_in(language, it));
            let read: Option<Vec<Suit>> = read.take(self.suit_count).collect();
            let ranks = self
                .ranks
                .iter()
                .zip(Rank::all())
                .filter(|it| !it.0.contains(char::is_numeric));
            let ranks: Option<Vec<bool>> = ranks
                .map(|(it, rank)| Some(vocabulary::rank_in(language, it)? != rank))
                .collect();
            read.is_some_and(|it| it != Suit::ALL[..self.suit_count]) && ranks.is_some()
                || ranks.is_some_and(|it| it.contains(&true))
        };
        vocabulary::languages().any(misleads)
    }
}

fn namings() -> impl Strategy<Value = Naming> {
    let words = |pattern: &'static str, count| {
        prop::collection::btree_set(pattern, count)
            .prop_map(Vec::from_iter)
            .prop_shuffle()
    };
    let fixed = |words: &str| Just(Vec::from_iter(words.split(' ').map(String::from)));
    let suits = prop_oneof![
        words("[cdhspqkft]", 4),
        words("[a-zø]{3,7}", 4),
        fixed("trefl karo kier pik"),
        fixed("f q c p"),
        fixed("clubs diamonds hearts spades"),
        fixed("c d h s"),
    ];
    let courts = prop_oneof![
        words("[adjkqrvw]", 4),
        words("[a-z]{2,6}", 4),
        fixed("a j q k"),
        fixed("as w d k")
    ];
    let ranks = (courts, 0..6usize, words("[a-z]{3,5}", 13)).prop_map(|(courts, style, words)| {
        let rank = |number: usize| match (style, number) {
            (0, _) => words[number - 1].clone(),
            (1, _) => number.to_string(),
            (2, _) => (number - 1).to_string(),
            (_, 1) => courts[0].clone(),
            (_, 11..) => courts[number - 10].clone(),
            (3, _) => format!("r{number:02}"),
            _ => number.to_string(),
        };
        (1..=13).map(rank).collect()
    });
    let patterns = vec![
        "RS",
        "SR",
        "R_S",
        "S-R",
        "card_S_R",
        "R of S",
        "deck7/R S large",
        "S/R",
    ];
    let counts = prop::sample::select(vec![4, 4, 4, 2, 1]);
    (suits, ranks, prop::sample::select(patterns), counts).prop_map(
        |(suits, ranks, pattern, suit_count)| Naming {
            suits,
            ranks,
            pattern,
            suit_count,
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("SIMPLE_SIMON_FUZZ").map_or(400, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_pack_in_any_language_loads_rightly_or_asks(naming in namings(), inherits: bool) {
        let cards = Card::all().filter(|it| (it.suit as usize) < naming.suit_count);
        let truth: BTreeMap<String, Card> = cards.map(|it| (naming.file(it), it)).collect();
        if naming.is_disguised() || truth.len() < 13 * naming.suit_count {
            return Ok(());
        }
        let read = |manifest: &str| {
            let files = truth.keys().fold(ThemeFiles::empty("pack"), |files, name| files.with(name, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 5 7'/>"));
            let files = if manifest.is_empty() { files } else { files.with(MANIFEST_FILE, manifest) };
            Deck::read(files, &Default::default()).unwrap()
        };
        let mut deck = read(if inherits { "inherit = 'classic'" } else { "" });
        if let Some(unsorted @ Unsorted::Files(numbered)) = &deck.unsorted {
            let answers: Vec<_> = numbered.files.iter().map(|it| Some(truth[it.as_ref()?])).collect();
            for (at, card) in answers.iter().enumerate().filter_map(|(at, it)| Some((at, (*it)?))) {
                let (suit, rank) = (numbered.suits.get(at / numbered.columns), numbered.ranks.get(at % numbered.columns));
                prop_assert!(suit.is_none_or(|it| *it == card.suit) && rank.copied().flatten().is_none_or(|it| it == card.rank));
            }
            deck = read(&deck.manifest_with(unsorted, &answers).unwrap());
            prop_assert_eq!(deck.own_cards(), truth.len());
        }
        for card in Card::all() {
            prop_assert!(deck.file(card, false).is_none_or(|file| truth[file] == card), "{} is {:?}", card, deck.file(card, false));
        }
        prop_assert!(naming.suit_count < 4 || deck.own_cards() == 52);
        for skipped in deck.skipped().iter().filter(|it| it.fix == Fix::Rename) {
            prop_assert_eq!(&skipped.name, &format!("{}.svg", truth[&skipped.file]));
        }
    }
}
