//! The languages.

use std::{collections::BTreeSet, fs, path::Path};

use fluent_bundle::{FluentBundle, FluentResource};

use crate::{
    course::LESSONS, game::tests::prelude::*, platform::desktop::locale_folders::translations,
    profile::MemoryStorage, rules::Deal,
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
        _ if path.file_stem().is_some_and(|it| it == "tests") => String::new(),
        true => source_under(&path),
        false => fs::read_to_string(path).unwrap(),
    };
    entries.map(text).collect()
}

fn built_in(code: &str) -> &'static str {
    BUILT_IN.iter().find(|it| it.0 == code).unwrap().1
}

#[test]
fn english_and_danish_have_every_message() {
    let [english, danish] = ["en", "da"].map(built_in);
    for source in [english, danish] {
        let resource = FluentResource::try_new(source.into()).unwrap();
        // It fails if two messages have one id.
        assert_eq!(FluentBundle::new(Vec::new()).add_resource(resource), Ok(()));
    }
    let (english, danish) = (ids(english), ids(danish));
    let unmatched: Vec<_> = english.symmetric_difference(&danish).collect();
    assert!(unmatched.is_empty(), "{unmatched:?}");
}

#[test]
fn a_language_in_the_data_folder_is_offered_and_falls_back_to_english() {
    let data = tempfile::TempDir::new().unwrap();
    let write = |code: &str, text: &str| {
        let folder = data.path().join("locales").join(code);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("game.ftl"), text).unwrap();
    };
    let portuguese =
        "\u{feff}language-name = Português\r\nundo = Desfazer\r\nhint = { $nothing }\r\n";
    write("pt_BR", portuguese);
    write("da", "undo = Om igen\n\nredo Fremad\nhint = { $nothing }\n");
    write("en", "redo = Once more");
    let parse = |tag| parse_language(tag, translations(data.path()));
    assert_eq!(
        ["pt", "pt_BR.UTF-8"].map(|tag| parse(tag).unwrap()),
        ["pt-br"; 2]
    );
    assert!(parse("xx").unwrap_err().ends_with("pt-br"));

    let mut rig = start(&data, "classic");
    rig.assert_shows("there is a mistake on line 3");
    rig.act(SETTINGS);
    rig.assert_shows("Português");
    rig.click_button(Setting::Language(Some("pt-br")));
    for text in ["Desfazer", "Hint", "Once more"] {
        rig.assert_shows(text);
    }
    rig.click_button(Setting::Language(Some("da")));
    for text in ["Om igen", "Gentag", "Indstillinger"] {
        rig.assert_shows(text);
    }
    assert!(!rig.shows("Hint") && !rig.shows("nothing"));
}

#[test]
fn the_code_and_the_messages_name_the_same_ids() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders = ["game", "words", "coach", "puzzles"].map(|it| source_under(&source.join(it)));
    let mut code = folders.concat();
    for lesson in LESSONS.iter() {
        let steps = lesson.steps.iter().map(|step| step.name.as_str());
        let mistake = lesson.mistake.as_ref().map(|_| "mistake");
        for part in steps.chain(mistake).chain(["title", "task", "done"]) {
            code += &format!("{:?}", lesson.message(part));
        }
    }
    let known = ids(built_in("en"));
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
    rig.click_button(SETTINGS);
    rig.click_button(Setting::Language(Some("en")));
    rig.assert_shows("Undo");
    open(None).assert_shows("Undo");
    open(Some("da")).assert_shows("Fortryd");
}
