//! Every text of the game, from the Fluent files in `assets/locales`.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{
    frame::Frame,
    host::HostLink,
    languages::{Language, Languages},
    notices::{Notice, Notices},
    options::Options,
    preferences::Preferences,
};
use crate::{
    platform::PageNews,
    rules::{Board, Card, DealName, Difficulty, Move, Rank, Suit},
};

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let (languages, fault) = Languages::new(world.resource::<HostLink>().translations());
    if let Some(fault) = fault {
        world
            .resource_mut::<Notices>()
            .post(Notice::BadTranslation(fault));
    }
    let words = Words::new(
        choose(&languages, world.resource(), world.resource()),
        &languages,
    );
    app.insert_resource(words)
        .insert_resource(languages)
        .add_systems(
            Update,
            (
                follow_preferences.run_if(resource_changed::<Preferences>),
                tell_page.run_if(resource_changed::<Words>),
            )
                .chain()
                .in_set(Frame::React),
        );
}

fn choose<'a>(
    languages: &'a Languages,
    options: &Options,
    preferences: &Preferences,
) -> &'a Language {
    let tags = options.language.iter().chain(&preferences.language);
    tags.chain(&options.system_languages)
        .find_map(|tag| languages.find(tag))
        .unwrap_or(&languages[0])
}

fn follow_preferences(
    languages: Res<Languages>,
    options: Res<Options>,
    preferences: Res<Preferences>,
    mut words: ResMut<Words>,
) {
    let language = choose(&languages, &options, &preferences);
    if language.code != words.code {
        *words = Words::new(language, &languages);
    }
}

fn tell_page(host: Res<HostLink>, words: Res<Words>) {
    host.tell_page(PageNews::Language(words.code));
}

#[derive(Resource)]
pub(super) struct Words {
    code: &'static str,
    /// The language with its edits and without, and then English: the first that has a sound
    /// message gives it. Each says whether it is all as it was built in.
    bundles: Vec<(FluentBundle<FluentResource>, bool)>,
    /// In the order of [`Card::all`]. Each move reads the whole table out anew.
    card_names: Vec<String>,
}

impl Words {
    fn new(language: &Language, languages: &Languages) -> Self {
        let english = (language.code != languages[0].code).then_some(&languages[0]);
        let mut bundles = Vec::new();
        for language in [language].into_iter().chain(english) {
            if !language.edits.is_empty() {
                bundles.push((bundle(language.code, &mut language.texts()), false));
            }
            bundles.push((
                bundle(language.code, &mut language.built_in.into_iter()),
                true,
            ));
        }
        let mut words = Self {
            code: language.code,
            bundles,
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
pub(super) fn clock_text(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
