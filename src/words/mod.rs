//! Every text of the game, from the Fluent files in `assets/locales`.

mod languages;

use chrono::{Datelike, NaiveDate};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::rules::{Board, Card, DealName, Difficulty, Move, Rank, Suit};
pub(crate) use languages::*;

/// The message with an id, filled in: `say!(words, "score", moves, time = clock_text(seconds))`.
macro_rules! say {
    ($words:expr, $id:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $words.fill($id, [$((stringify!($name), say!(@ $name $($value)?).into())),+])
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}
pub(crate) use say;

#[cfg_attr(feature = "game", derive(bevy::prelude::Resource))]
pub(crate) struct Words {
    pub(crate) code: &'static str,
    /// The language with its edits and without, and then English: the first that has a sound
    /// message gives it. Each says whether it is all as it was built in.
    bundles: Vec<(FluentBundle<FluentResource>, bool)>,
    /// In the order of [`Card::all`]. Each move reads the whole table out anew.
    card_names: Vec<String>,
}

impl Words {
    /// For the command line.
    pub(crate) fn english() -> Self {
        let languages = Languages::new(Vec::new());
        Self::new(&languages.all[0], &languages)
    }

    pub(crate) fn new(language: &Language, languages: &Languages) -> Self {
        let english = (language.code != languages.all[0].code).then_some(&languages.all[0]);
        let mut bundles = Vec::new();
        for language in [language].into_iter().chain(english) {
            if !language.edits.is_empty() {
                bundles.push((bundle(language.code, &mut language.texts()), false));
            }
            let built_in = bundle(language.code, &mut language.built_in.into_iter());
            bundles.push((built_in, true));
        }
        let mut words = Self {
            code: language.code,
            bundles,
            card_names: Vec::new(),
        };
        words.card_names = Card::all().map(|card| words.name_card(card)).collect();
        words
    }

    pub(crate) fn say(&self, id: &str) -> String {
        self.fill(id, [])
    }

    pub(crate) fn fill<'a, const N: usize>(
        &self,
        id: &str,
        values: [(&'a str, FluentValue<'a>); N],
    ) -> String {
        let values: FluentArgs = values.into_iter().collect();
        self.format(id, &values)
    }

    fn format(&self, id: &str, values: &FluentArgs) -> String {
        let text = self.bundles.iter().find_map(|(bundle, is_built_in)| {
            let (pattern, mut errors) = (bundle.get_message(id)?.value()?, Vec::new());
            let text = bundle.format_pattern(pattern, Some(values), &mut errors);
            debug_assert!(
                errors.is_empty() || !(cfg!(test) && *is_built_in),
                "{id}: {errors:?}"
            );
            errors.is_empty().then(|| text.into_owned())
        });
        debug_assert!(text.is_some(), "{id}");
        text.unwrap_or_else(|| id.to_owned())
    }

    pub(crate) fn rank(&self, rank: Rank) -> String {
        say!(self, "rank", rank = rank.number())
    }

    pub(crate) fn suit(&self, suit: Suit) -> String {
        say!(self, "suit", suit = suit.letter().to_string())
    }

    pub(crate) fn card(&self, card: Card) -> &str {
        &self.card_names[card.index()]
    }

    fn name_card(&self, card: Card) -> String {
        let (rank, suit) = (self.rank(card.rank), self.suit(card.suit));
        say!(self, "card", rank, suit)
    }

    /// "A, B and C".
    pub(crate) fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        say!(self, "coach-list", others = items.join(", "), last)
    }

    /// A legal move on `board`, as a phrase: "the 9 of clubs onto the 10 of hearts".
    pub(crate) fn step(&self, board: &Board, step: Move) -> String {
        let card = board.head(step.from, step.cards);
        let card = ("card", card.map(|card| self.card(card)).into());
        match board.column(step.to).last() {
            Some(&onto) => self.fill("step-onto", [card, ("onto", self.card(onto).into())]),
            None => self.fill("step-to-empty", [card, ("column", (step.to + 1).into())]),
        }
    }

    pub(crate) fn date(&self, date: NaiveDate) -> String {
        let month = say!(self, "month", month = date.month());
        say!(self, "date", day = date.day(), month)
    }

    pub(crate) fn short_date(&self, date: NaiveDate) -> String {
        let month = say!(self, "month-short", month = date.month());
        say!(self, "date", day = date.day(), month)
    }

    /// What a list calls a game.
    pub(crate) fn game(&self, deal: Option<DealName>, daily: Option<NaiveDate>) -> String {
        match (daily, deal) {
            (Some(day), _) => say!(self, "named-daily", date = self.date(day)),
            (None, Some(deal)) => say!(self, "named-deal", deal = deal.to_string()),
            (None, None) => self.say("named-position"),
        }
    }

    /// "68 moves · 5:12".
    pub(crate) fn score(&self, moves: usize, seconds: u64) -> String {
        say!(self, "score", moves, time = clock_text(seconds))
    }

    pub(crate) fn difficulty(&self, difficulty: Option<Difficulty>) -> String {
        self.say(match difficulty {
            Some(Difficulty::Easy) => "difficulty-easy",
            Some(Difficulty::Medium) => "difficulty-medium",
            Some(Difficulty::Hard) => "difficulty-hard",
            None => "difficulty-any",
        })
    }
}

fn bundle(code: &str, texts: &mut dyn Iterator<Item = &str>) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
    // The font has no glyphs for the isolation marks.
    bundle.set_use_isolating(false);
    for text in texts {
        let resource = FluentResource::try_new(text.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(usable, _)| usable));
    }
    bundle
}

/// `7:05`, or `1:07:05`.
pub(crate) fn clock_text(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
