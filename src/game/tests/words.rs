//! The two languages.

use std::{collections::BTreeSet, fs, path::Path};

use bevy::prelude::*;
use fluent_bundle::{FluentBundle, FluentResource};

use super::rig::Rig;
use crate::{
    game::{
        Options, Start,
        preferences::Setting,
        ui::{Action, Screen},
        words::LANGUAGES,
    },
    profile::MemoryStorage,
    rules::Deal,
};

fn ids(source: &str) -> BTreeSet<&str> {
    let names = source.lines().filter_map(|line| line.split_once(" ="));
    names
        .map(|(id, _)| id)
        .filter(|id| !id.starts_with([' ', '#']))
        .collect()
}

fn source_under(folder: &Path) -> String {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let text = |path: std::path::PathBuf| match path.is_dir() {
        true if path.ends_with("tests") => String::new(),
        true => source_under(&path),
        false => fs::read_to_string(path).unwrap(),
    };
    entries.map(text).collect()
}

#[test]
fn every_language_has_every_message() {
    for language in &LANGUAGES {
        let resource = FluentResource::try_new(language.source.into()).expect(language.code);
        // It fails if two messages have one id.
        let added = FluentBundle::new(Vec::new()).add_resource(resource);
        assert_eq!(added, Ok(()), "{}", language.code);
        let (english, own) = (ids(LANGUAGES[0].source), ids(language.source));
        let unmatched: Vec<_> = english.symmetric_difference(&own).collect();
        assert!(unmatched.is_empty(), "{}: {unmatched:?}", language.code);
    }
}

#[test]
fn the_code_and_the_messages_name_the_same_ids() {
    let code = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/game"));
    let known = ids(LANGUAGES[0].source);
    let unused: Vec<_> = known
        .iter()
        .filter(|id| !code.contains(&format!("\"{id}\"")))
        .collect();
    assert!(unused.is_empty(), "unused: {unused:?}");

    let is_id = |text: &&str| text.contains('-') && text.split('-').all(is_word);
    let missing: Vec<_> = code
        .split('"')
        .filter(is_id)
        .filter(|id| !known.contains(id))
        .collect();
    assert!(missing.is_empty(), "missing: {missing:?}");
}

fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|letter| letter.is_ascii_lowercase())
}

#[test]
fn the_flag_outranks_the_setting_which_outranks_the_system() {
    let storage = MemoryStorage::default();
    let open = |language: Option<&str>| {
        let options = Options {
            start: Start::Deal(Deal::FIRST.into()),
            language: language.map(Into::into),
            system_languages: vec!["fo-FO".into(), "da_DK.UTF-8".into()],
            ..default()
        };
        let mut rig = Rig::launch(options, Box::new(storage.clone()), None);
        rig.settle();
        rig
    };
    let mut rig = open(None);
    rig.assert_shows("Fortryd");
    rig.keys("m");
    rig.click_button(Action::Open(Screen::Settings));
    rig.click_button(Action::Set(Setting::Language(Some("en"))));
    rig.assert_shows("Undo");
    open(None).assert_shows("Undo");
    open(Some("da")).assert_shows("Fortryd");
}
