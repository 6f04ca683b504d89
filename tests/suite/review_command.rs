use std::{fs, process::Output};

use serde_json::{Value, json};
use simple_simon::rules::Move;

use crate::fixtures::{
    after, command, deal, loss_of_deal_2, objects, review_of_deal_1, run, text, win_of_deal_1,
};

/// Runs `review` with these moves on standard input.
fn review(arguments: &str, moves: impl AsRef<[u8]>) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, moves).unwrap();
    let mut command = command();
    command.arg("review").args(arguments.split(' '));
    command.stdin(file.reopen().unwrap()).output().unwrap()
}

fn written(moves: &[Move]) -> String {
    let line = |step: &Move| format!("{} {} {}\n", step.from + 1, step.to + 1, step.cards);
    moves.iter().map(line).collect()
}

fn assert_has(output: &Output, parts: &[&str]) {
    assert!(output.status.success() && output.stderr.is_empty());
    let stdout = text(&output.stdout);
    for part in parts {
        assert!(stdout.contains(part), "no {part:?} in\n{stdout}");
    }
}

#[test]
fn json_gives_each_move_its_length_and_cost() {
    let output = review("--deal 1 - --json", written(&win_of_deal_1()));
    let slip = r#"{"move":22,"from":5,"to":6,"cards":3,"verdict":"winnable","left":43,"cost":2,"#;
    assert_has(&output, &[slip]);
    let pair = |object: Value| json!([object["left"], object["cost"]]);
    let judged: Value = objects(&output.stdout).into_iter().map(pair).collect();
    assert_eq!(judged, json!(review_of_deal_1()));
}

#[test]
fn a_won_game_reads_as_an_annotated_one() {
    let output = review("--deal 1 -", written(&win_of_deal_1()));
    assert_has(
        &output,
        &[
            "Deal 1 has par 63.\n",
            "  22. ?  43 left ",
            "This cost 2 moves",
            "\n68 moves, par 63: 4 slips. The game was won.\n",
        ],
    );
    assert_eq!(text(&output.stdout).matches("   Better: ").count(), 4);
}

#[test]
fn the_move_that_lost_is_named_and_has_no_length_or_cost() {
    let (moves, losing) = loss_of_deal_2();
    let mark = format!("{losing}. ?? unwinnable");
    let summary = format!("Move {losing} lost the game.\n");
    let output = review("--deal 2 -", written(&moves));
    assert_has(&output, &[&mark, "This lost the game", &summary]);

    let objects = objects(&review("--deal 2 - --json", written(&moves)).stdout);
    assert_eq!(objects[losing - 2]["verdict"], "winnable");
    for object in &objects[losing - 1..] {
        assert_eq!(object["verdict"], "unwinnable");
        for key in ["left", "cost", "at_least", "at_most"] {
            assert_eq!(object.get(key), Some(&Value::Null));
        }
    }
}

#[test]
fn json_marks_the_key_moments_and_describes_the_dead_end() {
    let row = include_str!("../fixtures/dead-ends.tsv").lines().nth(2);
    let moves = row.unwrap().rsplit('\t').next().unwrap().replace(',', "\n");
    let objects = objects(&review("--deal 2 - --json", &moves).stdout);
    let dead_end = json!({"movable": ["3D", "3H", "4D", "4H"], "empty_columns": 0});
    for object in &objects {
        let is_losing = object["move"] == 6;
        let is_key = object["key"].as_bool().unwrap();
        assert!(is_key || !is_losing);
        assert_eq!(object.get("reason").map(Value::is_string), Some(is_key));
        assert_eq!(
            object.get("dead_end"),
            Some(if is_losing { &dead_end } else { &Value::Null })
        );
    }

    let output = review("--deal 2 -", &moves);
    let stdout = text(&output.stdout);
    let (head, _) = stdout.split_once("Deal 2 has par").unwrap();
    assert!(head.starts_with("The game could be won until move 6."));
    assert!(head.contains(objects[5]["reason"].as_str().unwrap()));
    assert!(head.contains("Only the red 3s and 4s can still move"));
}

#[test]
fn a_game_may_start_from_a_board_stop_short_or_have_no_moves() {
    let folder = tempfile::tempdir().unwrap();
    let [board, moves] = ["board", "moves"].map(|name| folder.path().join(name));
    let win = win_of_deal_1();
    fs::write(&board, after(&deal(1), &win[..60]).to_string()).unwrap();
    fs::write(&moves, written(&win[60..65])).unwrap();
    let [board, moves] = [&board, &moves].map(|path| path.to_str().unwrap());
    let ending = "5 moves, par 8: 0 slips. The game can still be won, with 3 to go.\n";
    let output = run(&["review", "--board", board, moves]);
    assert_has(&output, &["The board has par 8.\n", ending]);

    let lost = ["Deal 46 is unwinnable.", "0 moves. The game cannot be won."];
    assert_has(&review("--deal 46 -", ""), &lost);
}

#[test]
fn moves_are_read_as_people_and_spreadsheets_write_them() {
    let plain = written(&loss_of_deal_2().0[..2]);
    let expected = review("--deal 2 - --json", &plain).stdout;
    assert_eq!(objects(&expected).len(), 2);
    let each_line = |spell: fn(usize, Vec<&str>) -> String| -> String {
        let lines = (1..).zip(plain.lines());
        (lines.map(|(number, line)| spell(number, line.split(' ').collect()))).collect()
    };
    let spellings = [
        format!("\u{feff}{}", plain.replace('\n', "\r\n")),
        plain.replace('\n', "\r").replace(' ', "\t"),
        plain.replace('\n', " # a comment\n\n").replace(' ', " ; "),
        plain.replace(' ', ".0,").replace('\n', ".0\n"),
        format!("My game of deal 2\n```\n{plain}```\nAny ideas?"),
        each_line(|number, fields| format!("{number}. {}\n", fields.join(" "))),
        "Cards,Note,To,From\n".to_owned()
            + &each_line(|_, f| format!("\"{}\",fine,{},{}\n", f[2], f[1], f[0])),
    ];
    let utf16 = plain.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in spellings.map(String::into_bytes).into_iter().chain([utf16]) {
        let output = review("--deal 2 - --json", &file);
        assert_eq!(output.stdout, expected, "{}", file.escape_ascii());
    }
}

#[test]
fn a_solution_of_freecell_solvers_is_reviewed() {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/fc-solve");
    let [board, solution] =
        ["ending.board", "ending-boards.txt"].map(|name| format!("{fixtures}/{name}"));
    let output = run(&["review", "--board", &board, &solution]);
    assert_has(&output, &["4 moves, par 4: 0 slips. The game was won.\n"]);

    let output = run(&["review", "--deal", "1", &solution]);
    assert_eq!(output.status.code(), Some(2));
    assert!(text(&output.stderr).contains("line 6: the solution starts from another board"));
}

#[test]
fn bad_input_names_its_line_and_cause_and_exits_with_2() {
    let win = written(&win_of_deal_1());
    let too_many = written(&win_of_deal_1()[..67]) + &"1 2 12\n2 1 12\n".repeat(10_000);
    for (moves, cause) in [
        (
            "8 6 1\n\n# so\n1 2 1",
            "line 4: move 2, 1 2 1, is not legal",
        ),
        ("1 2 3", "line 1: move 1, 1 2 3, is not legal: other cards"),
        (
            "8 8 1",
            "line 1: move 1, 8 8 1, is not legal: the cards are",
        ),
        ("8 6 0", "line 1: move 1, 8 6 0, is not legal: there are no"),
        ("8 6 1\n0 6 1", "line 2: there is no column 0"),
        ("8 11 1", "line 1: there is no column 11"),
        ("8 6", "line 1: \"8 6\" is not a move"),
        ("8 6 1 1", "line 1: \"8 6 1 1\" is not a move"),
        ("8 6 1\n-5 6 1", "line 2: \"-5 6 1\" is not a move"),
        ("8 6 1\nS 6 1", "line 2: \"S 6 1\" is not a move"),
        ("8 6 1\noops\n5 6 1", "line 2: \"oops\" is not a move"),
        ("8 6 99999999999999999999999", "line 1: \"8 6 9999"),
        ("#N/A,6,1\n5,6,1", "line 1: \"#N/A 6 1\" is not a move"),
        ("8 6 1.5", "line 1: \"8 6 1.5\" is not a move"),
        ("hello", "line 1: \"hello\" is not a move"),
        (&deal(1).to_string(), "QS\" is not a move"),
        (&(win + "1 2 1"), "line 69: the game was already won"),
        (&too_many, "line 20001: a game to review has at most 20000"),
        (&"\n".repeat(2 << 20), "over the limit of 1 MiB"),
    ] {
        let output = review("--deal 1 -", moves);
        let message = text(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{cause}");
        assert!(output.stdout.is_empty());
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn bad_usage_names_its_cause_and_exits_with_2() {
    for (arguments, cause) in [
        ("-", "required"),
        ("--deal 1", "<MOVES>"),
        ("--deal 0 -", "deals run from 1"),
        ("--deal 1 --board x -", "cannot be used with"),
        ("--deal 1 absent.txt", "cannot read absent.txt"),
        ("--board absent.txt -", "cannot read absent.txt"),
        ("--board - -", "cannot both come from standard input"),
    ] {
        let output = review(arguments, "");
        let message = text(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(message.contains(cause), "{message}");
    }
}
