use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use serde_json::{Value, json};
use simple_simon::rules::{Board, Move};

use crate::fixtures::{board, command, deal, objects, run, text};

fn assert_wins(mut board: Board, result: &Value) {
    assert_eq!(result["verdict"], "winnable");
    let line: Vec<Move> = serde_json::from_value(result["moves"].clone()).unwrap();
    for Move { from, to, cards } in line {
        board.play(Move::new(from - 1, to - 1, cards)).unwrap();
    }
    assert!(board.is_won());
}

#[test]
fn a_range_comes_in_order_and_the_same_on_any_number_of_threads() {
    let results = ["1", "3", "64"].map(|threads| {
        let output = run(&[
            "solve",
            "--deals",
            "2..9",
            "--json",
            "--first",
            "--threads",
            threads,
        ]);
        assert!(output.status.success());
        let summary = text(&output.stderr);
        assert!(summary.starts_with("8 deals in ") && summary.lines().count() == 1);
        assert!(summary.contains("7 winnable, 1 unwinnable, 0 undecided"));
        let mut results = objects(&output.stdout);
        for result in &mut results {
            assert!(result["millis"].take().is_f64() && result["positions"].is_u64());
        }
        results
    });
    assert!(results[0] == results[1] && results[0] == results[2]);
    assert_eq!(results[0].len(), 8);
    for (number, result) in (2..).zip(&results[0]) {
        assert_eq!(result["deal"], number);
        if number == 6 {
            assert_eq!(result["verdict"], "unwinnable");
            assert_eq!(result["moves"], json!([]));
        } else {
            assert_wins(deal(number), result);
        }
    }
}

#[test]
fn shortest_adds_its_proof_to_a_win_and_nulls_to_anything_else() {
    let output = run(&["solve", "--deals", "4..7", "--shortest", "--json"]);
    assert!(text(&output.stderr).contains("Proven shortest: 3 of 3."));
    let results = objects(&output.stdout);
    for (number, moves) in [(4, 56), (5, 62), (7, 59)] {
        let result = &results[number as usize - 4];
        assert_wins(deal(number), result);
        assert_eq!(result["moves"].as_array().unwrap().len(), moves);
        assert!(result["at_least"] == moves && result["shortest"] == true);
    }
    let no_time = [
        "solve",
        "--deal",
        "4",
        "--shortest",
        "--json",
        "--time-limit",
        "0",
    ];
    for result in [&results[2], &objects(&run(&no_time).stdout)[0]] {
        assert_eq!(result.get("at_least"), Some(&Value::Null));
        assert_eq!(result.get("shortest"), Some(&Value::Null));
    }
    let readable = run(&["solve", "--deal", "4", "--shortest"]).stdout;
    let heading = "Deal 4 is winnable in 56 moves (easy), and no win is shorter.\n";
    assert!(text(&readable).starts_with(heading));
}

#[test]
fn the_longest_range_streams_and_ends_quietly_with_its_reader() {
    let mut solver = command()
        .args([
            "solve",
            "--deals",
            "2..2147483647",
            "--first",
            "--json",
            "--threads",
            "2",
        ])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(solver.stdout.take().unwrap()).lines().next();
    assert!(
        first
            .unwrap()
            .unwrap()
            .starts_with(r#"{"deal":2,"verdict":"#)
    );
    let output = solver.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_board_from_standard_input_has_no_deal_number() {
    let mut solver = command()
        .args(["solve", "-", "--json", "--first"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    write!(solver.stdin.take().unwrap(), "{}", deal(24)).unwrap();
    let results = objects(&solver.wait_with_output().unwrap().stdout);
    assert_eq!(results[0].get("deal"), Some(&Value::Null));
    assert_wins(deal(24), &results[0]);
}

#[test]
fn moves_are_readable_by_default() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.txt");
    let board = board("2C AC KC QC JC TC 9C 8C 7C 6C 5C 4C 3C");
    std::fs::write(&file, board.to_string()).unwrap();
    assert_eq!(
        text(&run(&["solve", file.to_str().unwrap()]).stdout),
        "The board is winnable in 2 moves (easy).\n   \
         1. KC-3C from column  1 to empty column 2\n   \
         2. 2C-AC from column  1 onto 3C in column 2, finishing clubs\n"
    );
}

#[test]
fn a_lost_deal_and_a_spent_time_limit_are_told_apart_and_both_succeed() {
    for (arguments, verdict) in [
        (&["solve", "--deal", "46"][..], "Deal 46 is unwinnable"),
        (
            &["solve", "--deal", "1", "--time-limit", "0"],
            "Deal 1 is undecided",
        ),
    ] {
        let output = run(arguments);
        assert!(output.status.success() && output.stderr.is_empty());
        assert!(text(&output.stdout).starts_with(verdict));
    }
}

#[test]
fn bad_usage_names_its_cause_and_exits_with_2() {
    for (arguments, cause) in [
        ("", "required"),
        ("--deal 1 --deals 1..2", "cannot be used with"),
        ("--deal 0", "deals run from 1"),
        ("--deals 7", "such as 1..1000"),
        ("--deals 9..3", "write 3..9"),
        ("--deals 0..3", "start, \"0\": there is no such deal"),
        ("--deals 1..", "end, \"\": a deal number is a whole number"),
        ("--deal 1 --threads 0", "from 1 to 1024"),
        ("--deal 1 --time-limit -5", "whole number of milliseconds"),
        ("--deal 1 --first --shortest", "cannot be used with"),
        ("absent.txt", "cannot read absent.txt"),
    ] {
        let mut solver = command();
        let output = solver
            .arg("solve")
            .args(arguments.split_whitespace())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(output.stdout.is_empty());
        assert!(
            text(&output.stderr).contains(cause),
            "{}",
            text(&output.stderr)
        );
    }
}
