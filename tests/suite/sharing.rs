//! PySolFC's games and shared games on the command line.

use std::process::Output;

use serde_json::Value;

use crate::fixtures::{command, run, text};

const GAME: &str = include_str!("../fixtures/sharing/board-game.txt");
const LINK: &str = include_str!("../fixtures/sharing/board-game.link");
const EXPORT: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/fixtures/sharing/pysolfc.board"
);

fn review(file: &str, options: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    std::fs::write(&path, file).unwrap();
    let mut review = command();
    review.arg("review").arg(path).args(options);
    review.output().unwrap()
}

#[test]
fn deal_and_solve_take_pysolfc_numbers() {
    let board = run(&["deal", "98804262199142645760"]).stdout;
    assert!(text(&board).starts_with("AH JD QH 2S 8C 3H AD TS\n"));
    for (name, in_json) in [("pysol2400240", "\"pysol2400240\""), ("pysol24", "24")] {
        let output = run(&["solve", "--deal", name, "--json", "--time-limit", "0"]);
        let result: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(result["deal"].to_string(), in_json);
    }
}

#[test]
fn a_shared_game_is_reviewed_as_its_moves_are() {
    let expected = review("1 4 12\n9 5 3\n4 9 12\n", &["--board", EXPORT, "--json"]).stdout;
    assert_eq!(text(&expected).lines().count(), 3);
    for file in [GAME, &format!("See https://example.org/?{LINK}")] {
        for options in [&["--json"][..], &["--json", "--board", EXPORT]] {
            assert_eq!(text(&review(file, options).stdout), text(&expected));
        }
    }
}

#[test]
fn review_says_why_it_refuses_a_game() {
    for (file, options, cause) in [
        (GAME, &["--deal", "1"][..], "does not start from --deal 1"),
        (LINK, &["--deal", "pysol32000"], "from --deal pysol32000"),
        (&LINK[..40], &[], "cut short"),
        (&LINK[..40], &["--board", EXPORT], "cut short"),
        (&GAME.replace("QH-5", "KH-5"), &[], "move 2 is not legal"),
        ("?deal=24", &[], "no moves"),
        ("8 6 1\n", &[], "--deal or --board is required"),
        ("8 6 1\n8 6\n", &["--deal", "1"], "line 2"),
        (&format!("8 6\n# {LINK}"), &["--board", EXPORT], "line 1"),
        (GAME, &["--deal", "1", "--board", EXPORT], "cannot be used"),
    ] {
        let output = review(file, options);
        let message = text(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{file}: {message}");
        assert!(message.contains(cause), "{file}: {message}");
    }
}
