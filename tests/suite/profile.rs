//! The `stats`, `export` and `import` subcommands.

use std::{fs, path::Path, process::Output};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::fixtures::{command, text};

const EXPORT: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/fixtures/profile-v1-export.json"
);

fn run_in(folder: &Path, arguments: &[&str]) -> Output {
    command()
        .args(arguments)
        .arg("--data-dir")
        .arg(folder)
        .output()
        .unwrap()
}

fn stats(folder: &Path) -> Value {
    let output = run_in(folder, &["stats", "--json"]);
    assert!(output.status.success());
    serde_json::from_slice(&output.stdout).unwrap()
}

fn imported() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let output = run_in(folder.path(), &["import", EXPORT]);
    assert!(output.status.success() && output.stdout.is_empty());
    folder
}

#[test]
fn stats_before_any_game_are_zero_and_create_nothing() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("data");
    let report = stats(&folder);
    assert_eq!([&report["played"], &report["won"]], [0, 0]);
    assert_eq!(report["unfinished"], json!([]));
    assert_eq!(
        text(&run_in(&folder, &["stats"]).stdout),
        "No games played yet.\n"
    );
    assert!(!folder.exists());
}

#[test]
fn the_json_keys_never_change() {
    let report = stats(imported().path());
    for (pointer, expected) in [
        ("/played", json!(121)),
        ("/won", json!(73)),
        ("/won_with_help", json!(24)),
        ("/streak", json!(1)),
        ("/best_streak", json!(3)),
        ("/best_seconds", json!(61)),
        ("/fewest_moves", json!(68)),
        ("/by_difficulty/easy/played", json!(31)),
        ("/by_difficulty/medium/best_seconds", json!(61)),
        ("/by_difficulty/hard/best_seconds", json!(62)),
        ("/by_difficulty/ungraded/best_seconds", json!(67)),
        ("/dailies_won/0", json!("2026-01-08")),
        (
            "/unfinished/0",
            json!({"deal": 1, "moves": 8, "seconds": 13}),
        ),
        (
            "/unfinished/1",
            json!({"deal": null, "moves": 0, "seconds": 0}),
        ),
        (
            "/recent/0",
            json!({
                "id": "00000000000003e8", "deal": 1, "difficulty": "easy", "daily": null,
                "won": true, "help": "none", "moves": 68, "seconds": 102,
                "ended": "2026-03-01T12:00:00Z",
            }),
        ),
    ] {
        assert_eq!(report.pointer(pointer), Some(&expected), "{pointer}");
    }
}

#[test]
fn stats_print_a_table_and_the_games() {
    let output = run_in(imported().path(), &["stats"]);
    assert!(output.stderr.is_empty());
    let words = Vec::from_iter(text(&output.stdout).split_whitespace()).join(" ");
    for expected in [
        "All 121 73 60% 24 1 3 1:01 68",
        "won with help deal 1, 68 moves, 2:58",
        "Unfinished games deal 1, 8 moves, 0:13 (daily deal of 2026-03-01) own board, 0 moves",
    ] {
        assert!(words.contains(expected), "{words}");
    }
}

#[test]
fn an_export_moves_everything_by_file_or_by_pipe() {
    let (source, scratch) = (imported(), tempfile::tempdir().unwrap());
    let file = scratch.path().join("mine.json");
    assert!(
        run_in(source.path(), &["export", file.to_str().unwrap()])
            .status
            .success()
    );
    assert_eq!(
        run_in(source.path(), &["export", "-"]).stdout,
        fs::read(&file).unwrap()
    );

    let destination = scratch.path().join("data");
    let mut import = command();
    import.args(["import", "-", "--data-dir"]).arg(&destination);
    let output = import
        .stdin(fs::File::open(&file).unwrap())
        .output()
        .unwrap();
    assert_eq!(stats(&destination), stats(source.path()));

    let (_, backup) = text(&output.stderr)
        .split_once("To go back, import ")
        .unwrap();
    assert!(
        run_in(&destination, &["import", backup.trim_end()])
            .status
            .success()
    );
    assert_eq!(stats(&destination)["played"], 0);
}

#[test]
fn a_failure_names_its_cause_and_changes_nothing() {
    let folder = imported();
    let before = stats(folder.path());
    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
    fs::write(path("cut"), &fs::read(EXPORT).unwrap()[..500]).unwrap();
    fs::File::create(path("huge"))
        .unwrap()
        .set_len(5 << 20)
        .unwrap();
    for (subcommand, file, status, cause) in [
        ("import", "absent", 2, "cannot read"),
        ("import", "cut", 2, "string literal on line 1 column 490"),
        ("import", "huge", 2, "4 MiB"),
        ("import", "settings.json", 2, "not a file exported"),
        ("export", "absent/mine.json", 1, "cannot write"),
    ] {
        let output = run_in(folder.path(), &[subcommand, &path(file)]);
        assert_eq!(output.status.code(), Some(status), "{file}");
        assert!(
            text(&output.stderr).contains(cause),
            "{}",
            text(&output.stderr)
        );
    }
    assert_eq!(stats(folder.path()), before);

    let output = run_in(Path::new(EXPORT), &["stats"]);
    assert_eq!(output.status.code(), Some(2));
    assert!(text(&output.stderr).contains("cannot read the folder"));
}

#[test]
fn damage_is_told_on_standard_error() {
    let folder = imported();
    fs::write(folder.path().join("settings.json"), "{").unwrap();
    let output = run_in(folder.path(), &["stats", "--json"]);
    assert!(output.status.success() && output.stdout.starts_with(b"{"));
    assert!(text(&output.stderr).contains("settings.json is damaged"));
    assert!(text(&output.stderr).contains("line 1 column 2"));
}
