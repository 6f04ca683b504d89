//! Every text of the game, from the Fluent files in `assets/locales`.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{frame::Frame, host::HostLink, options::Options, preferences::Preferences};
use crate::{
    platform::PageNews,
    rules::{Board, Card, DealName, Difficulty, Move, Rank, Suit},
};

pub(super) struct Language {
    pub(super) code: &'static str,
    /// In the language itself.
    pub(super) name: &'static str,
    pub(super) source: &'static str,
}

/// The first is the fallback.
pub(super) const LANGUAGES: [Language; 2] = [
    Language {
        code: "en",
        name: "English",
        source: include_str!("../../assets/locales/en/game.ftl"),
    },
    Language {
        code: "da",
        name: "Dansk",
        source: include_str!("../../assets/locales/da/game.ftl"),
    },
];

pub(super) fn plugin(app: &mut App) {
    let world = app.world();
    let words = Words::new(choose(world.resource(), world.resource()));
    app.insert_resource(words).add_systems(
        Update,
        (
            follow_preferences.run_if(resource_changed::<Preferences>),
            tell_page.run_if(resource_changed::<Words>),
        )
            .chain()
            .in_set(Frame::React),
    );
}

/// The language that a tag such as `da-DK` or `da_DK.UTF-8` names.
fn language(tag: &str) -> Option<&'static Language> {
    let code = tag.split(['-', '_', '.']).next()?;
    LANGUAGES
        .iter()
        .find(|language| language.code.eq_ignore_ascii_case(code))
}

/// Checks a language tag from the command line.
pub(crate) fn parse_language(tag: &str) -> Result<String, String> {
    let known = || LANGUAGES.map(|language| language.code).join(", ");
    language(tag)
        .map(|language| language.code.to_owned())
        .ok_or_else(|| format!("the game speaks these languages: {}", known()))
}

fn choose(options: &Options, preferences: &Preferences) -> &'static Language {
    let tags = options.language.iter().chain(&preferences.language);
    tags.chain(&options.system_languages)
        .find_map(|tag| language(tag))
        .unwrap_or(&LANGUAGES[0])
}

fn follow_preferences(
    options: Res<Options>,
    preferences: Res<Preferences>,
    mut words: ResMut<Words>,
) {
    let language = choose(&options, &preferences);
    if language.code != words.code {
        *words = Words::new(language);
    }
}

fn tell_page(host: Res<HostLink>, words: Res<Words>) {
    host.tell_page(PageNews::Language(words.code));
}

#[derive(Resource)]
pub(super) struct Words {
    code: &'static str,
    bundle: FluentBundle<FluentResource>,
    /// In the order of [`Card::all`]. Each move reads the whole table out anew.
    card_names: Vec<String>,
}

impl Words {
    pub(super) fn new(language: &'static Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.code.parse().into_iter().collect());
        // The font has no glyphs for the isolation marks.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(language.source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(usable, _)| usable));
        let mut words = Self {
            code: language.code,
            bundle,
            card_names: Vec::new(),
        };
        words.card_names = Card::all().map(|card| words.name_card(card)).collect();
        words
    }

    pub(super) fn say(&self, id: &str) -> String {
        self.fill(id, [])
    }

    pub(super) fn fill<'a, const N: usize>(
        &self,
        id: &str,
        values: [(&'a str, FluentValue<'a>); N],
    ) -> String {
        let pattern = self.bundle.get_message(id).and_then(|found| found.value());
        let values: FluentArgs = values.into_iter().collect();
        let mut errors = Vec::new();
        let text = pattern.map(|text| self.bundle.format_pattern(text, Some(&values), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), String::from)
    }

    pub(super) fn rank(&self, rank: Rank) -> String {
        self.fill("rank", [("rank", rank.number().into())])
    }

    pub(super) fn suit(&self, suit: Suit) -> String {
        self.fill("suit", [("suit", suit.letter().to_string().into())])
    }

    pub(super) fn card(&self, card: Card) -> &str {
        &self.card_names[card.index()]
    }

    fn name_card(&self, card: Card) -> String {
        let (rank, suit) = (self.rank(card.rank), self.suit(card.suit));
        self.fill("card", [("rank", rank.into()), ("suit", suit.into())])
    }

    /// A legal move on `board`, as a phrase: "the 9 of clubs onto the 10 of hearts".
    pub(super) fn step(&self, board: &Board, step: Move) -> String {
        let card = board.head(step.from, step.cards);
        let card = ("card", card.map(|card| self.card(card)).into());
        match board.column(step.to).last() {
            Some(&onto) => self.fill("step-onto", [card, ("onto", self.card(onto).into())]),
            None => self.fill("step-to-empty", [card, ("column", (step.to + 1).into())]),
        }
    }

    pub(super) fn date(&self, date: NaiveDate) -> String {
        let month = self.fill("month", [("month", date.month().into())]);
        self.fill(
            "date",
            [("day", date.day().into()), ("month", month.into())],
        )
    }

    /// What a list calls a game.
    pub(super) fn game(&self, deal: Option<DealName>, daily: Option<NaiveDate>) -> String {
        match (daily, deal) {
            (Some(day), _) => self.fill("named-daily", [("date", self.date(day).into())]),
            (None, Some(deal)) => self.fill("named-deal", [("deal", deal.to_string().into())]),
            (None, None) => self.say("named-position"),
        }
    }

    /// "68 moves · 5:12".
    pub(super) fn score(&self, moves: usize, seconds: u64) -> String {
        self.fill(
            "score",
            [
                ("moves", moves.into()),
                ("time", clock_text(seconds).into()),
            ],
        )
    }

    pub(super) fn difficulty(&self, difficulty: Option<Difficulty>) -> String {
        self.say(match difficulty {
            Some(Difficulty::Easy) => "difficulty-easy",
            Some(Difficulty::Medium) => "difficulty-medium",
            Some(Difficulty::Hard) => "difficulty-hard",
            None => "difficulty-any",
        })
    }
}

/// `7:05`, or `1:07:05`.
pub(super) fn clock_text(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
