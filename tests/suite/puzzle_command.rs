use serde_json::Value;
use simple_simon::rules::{Board, Move, Suit};

use crate::fixtures::{run, text};

fn printed(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert!(output.status.success() && output.stderr.is_empty());
    text(&output.stdout).into()
}

fn json(number: u32) -> Value {
    serde_json::from_str(&printed(&["puzzle", &number.to_string(), "--json"])).unwrap()
}

#[test]
fn the_json_has_a_board_and_moves_that_reach_its_goal() {
    for number in (1..=1000).step_by(111) {
        let puzzle = json(number);
        assert_eq!(puzzle["puzzle"], number);
        let tally = |board: &Board| match puzzle["goal"].as_str().unwrap() {
            "suit" => Suit::ALL.iter().filter(|&&s| board.is_finished(s)).count(),
            "column" => board.columns().iter().filter(|c| c.is_empty()).count(),
            goal => panic!("{goal}"),
        };
        let mut board: Board = puzzle["board"].as_str().unwrap().parse().unwrap();
        let at_the_start = tally(&board);
        let moves: Vec<Move> = serde_json::from_value(puzzle["moves"].clone()).unwrap();
        for Move { from, to, cards } in moves {
            board.play(Move::new(from - 1, to - 1, cards)).unwrap();
        }
        assert!(tally(&board) > at_the_start);
    }
}

#[test]
fn the_text_is_a_board_and_gives_the_answer_only_when_asked() {
    let puzzle = json(1);
    let board = puzzle["board"].as_str().unwrap();
    let question = printed(&["puzzle", "1"]);
    let title = "# Puzzle 1, gentle: send a suit home in 4 moves";
    assert_eq!(question, format!("{title}\n{board}"));

    let answered = printed(&["puzzle", "1", "--answer"]);
    assert_eq!(answered.strip_prefix(&question).unwrap().lines().count(), 4);
    assert_eq!(answered.parse::<Board>().unwrap().to_string(), board);
}

#[test]
fn a_number_with_no_puzzle_exits_with_2() {
    for number in ["0", "-1", "1025", "99999999999999999999", "one", ""] {
        let output = run(&["puzzle", number]);
        assert_eq!(output.status.code(), Some(2), "{number}");
        assert!(output.stdout.is_empty());
        assert!(text(&output.stderr).contains("puzzles run from 1 to 1024"));
    }
}
