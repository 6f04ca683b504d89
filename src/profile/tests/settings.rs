//! The settings file, as the game writes it and as people edit it.

use super::support::*;
use crate::profile::{
    MemoryStorage, Profile, Settings, SettingsError, Storage, StorageNotice, Tap,
    settings_file::FILE,
};

/// Every field differs from its default.
pub(super) fn unusual() -> Settings {
    Settings {
        theme: "blå".into(),
        language: Some("da".into()),
        difficulty: None,
        table: crate::profile::TableStyle::Wine,
        tap: Tap::PickTarget,
        left_handed: true,
        indicator: true,
        hints_by_stages: true,
        help_explained: true,
        show_par: true,
        relaxed: true,
        drag_sequences: true,
        dim_locked: true,
        large_index: false,
        animation_speed: 1.5,
        reduced_motion: Some(false),
        interface_scale: 1.2,
        volume: 0.3,
        muted: true,
        lesson_offered: true,
    }
}

fn saved() -> MemoryStorage {
    let storage = MemoryStorage::default();
    open(&storage).set_settings(unusual());
    storage
}

fn opened_with(file: &[u8]) -> Profile {
    let storage = MemoryStorage::default();
    storage.write(FILE, file).unwrap();
    open(&storage)
}

#[test]
fn settings_are_read_as_people_save_them() {
    let plain = String::from_utf8(read(&saved(), FILE)).unwrap();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants: [Vec<u8>; 17] = [
        plain.clone().into(),
        plain
            .replace("\"da", "\" DA ")
            .replace("blå", "blå ")
            .into(),
        format!("\u{feff}{}", plain.replace('\n', "\r\n")).into(),
        utf16(&format!("\u{feff}{plain}")),
        utf16(&plain),
        format!("\u{feff}\u{feff}{}\u{1a}", plain.replace(": ", ":\u{200b}")).into(),
        plain.replace('\n', "# it's “mine”\n").into(),
        format!("{plain}/* left open").into(),
        plain.chars().map(|letter| letter as u8).collect(),
        plain.replace('\n', " // \"a\" note\r").into(),
        format!("# mine\n/* two\nlines */{plain}").into(),
        plain.replace("\n}", ",\n}").into(),
        plain.replace(" \"", "\u{a0}“").replace('"', "”").into(),
        plain.replace('"', "'").into(),
        plain
            .replace("dim_locked", "Dim-Locked")
            .replace("pick_target", "Pick target")
            .into(),
        plain
            .replace("true", "\"Yes\"")
            .replace("false", "0")
            .replace("0.3", "\"0,3\"")
            .into(),
        plain
            .replace("null", "\"any\"")
            .replace("\"version\": 1,", "")
            .into(),
    ];
    for (index, file) in variants.iter().enumerate() {
        let mut profile = opened_with(file);
        assert_eq!(profile.settings(), &unusual(), "variant {index}");
        assert_eq!(profile.take_notices(), [], "variant {index}");
    }
}

#[test]
fn text_that_looks_like_a_comment_or_a_word_stays_text() {
    let file = br#"{"theme": "C:\\decks//#1, \"mine\",}", "language": "no"}"#;
    let settings = opened_with(file).settings().clone();
    assert_eq!(settings.theme, r#"C:\decks//#1, "mine",}"#);
    assert_eq!(settings.language.as_deref(), Some("no"));
}

#[test]
fn numbers_are_clamped_and_missing_keys_get_their_defaults() {
    let mut profile =
        opened_with(br#"{"volume": 1e300, "animation_speed": 0, "interface_scale": 9}"#);
    let clamped = Settings {
        volume: 1.0,
        animation_speed: 0.5,
        interface_scale: 1.6,
        ..Settings::default()
    };
    assert_eq!(profile.settings(), &clamped);
    profile.set_settings(Settings {
        volume: f32::NAN,
        ..Settings::default()
    });
    assert_eq!(profile.settings(), &Settings::default());
}

#[test]
fn one_bad_value_keeps_its_last_good_one_and_the_other_edits() {
    let storage = saved();
    let edited = replace(
        &replace(&read(&storage, FILE), "0.3", "\"loud\""),
        "1.5",
        "2",
    );
    storage.write(FILE, &edited).unwrap();
    let mut profile = open(&storage);
    assert_eq!(
        profile.settings(),
        &Settings {
            animation_speed: 2.0,
            ..unusual()
        }
    );
    let (file, recovered) = (FILE.into(), true);
    assert_eq!(
        profile.take_notices(),
        [StorageNotice::Damaged { file, recovered }]
    );
    assert!(holds(&storage, &edited));
    assert_eq!(
        profile.settings_error(),
        Some(&SettingsError::Value {
            key: "volume".into(),
            value: "\"loud\"".into()
        })
    );
}

#[test]
fn a_syntax_error_is_named_by_its_line() {
    for (file, expected) in [
        // The comma is missing from the end of line 3.
        ("/* one\ntwo */ {\n\"muted\": true\n\"volume\": 1 }", 3),
        ("# one\n{“theme”: “dark”,\n\n\"volume\": NaN }", 4),
        ("\n[]", 2),
        ("", 1),
        (&"{\"a\":".repeat(100_000), 1),
    ] {
        let error = opened_with(file.as_bytes()).settings_error().cloned();
        assert!(
            matches!(error, Some(SettingsError::Syntax { line, .. }) if line == expected),
            "{file:.60}: {error:?}"
        );
    }
}

#[test]
fn empty_names_mean_the_usual_ones() {
    let profile = opened_with(br#"{"theme": " ", "language": ""}"#);
    assert_eq!(profile.settings(), &Settings::default());
}

#[test]
fn a_choice_that_is_left_empty_is_a_mistake() {
    for value in ["null", r#""""#] {
        let profile = opened_with(format!(r#"{{"table": {value}}}"#).as_bytes());
        let (key, value) = ("table".into(), value.into());
        let error = SettingsError::Value { key, value };
        assert_eq!(profile.settings_error(), Some(&error));
    }
}

#[test]
fn edits_made_while_the_game_runs_and_unknown_keys_are_kept() {
    let storage = saved();
    let mut profile = open(&storage);
    let edited = replace(&read(&storage, FILE), "0.3", "0.9, \"later\": [1]");
    storage.write(FILE, &edited).unwrap();
    profile.set_settings(Settings {
        muted: false,
        ..unusual()
    });
    assert_eq!(
        open(&storage).settings(),
        &Settings {
            volume: 0.9,
            muted: false,
            ..unusual()
        }
    );
    assert!(
        String::from_utf8(read(&storage, FILE))
            .unwrap()
            .contains("\"later\"")
    );
}

#[test]
fn deleting_the_file_resets_the_settings() {
    let storage = saved();
    storage.remove(FILE).unwrap();
    let mut profile = open(&storage);
    assert_eq!(profile.settings(), &Settings::default());
    assert_eq!(profile.take_notices(), []);
}
