//! All that the lessons' texts claim, proven by search.

use super::*;
use crate::{
    rules::{Deal, Difficulty},
    solver::{self, Budget, Verdict},
};

fn lesson(name: &str) -> &'static Lesson {
    LESSONS.iter().find(|it| it.name == name).unwrap()
}

fn after(start: &Board, moves: &[Move]) -> Board {
    let mut board = start.clone();
    moves.iter().for_each(|&step| board.play(step).unwrap());
    board
}

fn after_mistake(lesson: &Lesson) -> Board {
    after(&lesson.board, &[lesson.mistake.as_ref().unwrap().step])
}

fn verdict(board: &Board) -> Verdict {
    solver::solve(board, Budget::QUICK, &|| false).verdict
}

fn cards(names: &str) -> Cards {
    names.to_owned().try_into().unwrap()
}

fn can_move(name: &str, board: &Board) -> bool {
    let place = cards(name).places(board).next().unwrap();
    board.legal_moves().any(|it| (it.from, it.cards) == place)
}

fn can_ever(goal: Goal, board: &Board) -> bool {
    goal.shortest_way(board, usize::MAX).is_some()
}

#[test]
fn each_answer_is_a_shortest_way_and_only_the_dead_end_loses_the_game() {
    for lesson in LESSONS.iter() {
        let (name, goal) = (&lesson.name, &lesson.goal);
        assert_eq!(lesson.answer.is_none(), *goal == Goal::Win, "{name}");
        let end = after(&lesson.board, lesson.answer.as_deref().unwrap_or_default());
        let is_winnable = verdict(&end).line().is_some();
        assert_eq!(is_winnable, *goal != Goal::Stuck, "{name}");
        if let Some(answer) = &lesson.answer {
            assert!(goal.is_reached(&end), "{name}");
            let shorter = goal.shortest_way(&lesson.board, answer.len() - 1);
            assert_eq!(shorter, None, "{name}");
            // The search is quick only for a few moves.
            assert!(answer.len() <= 4, "{name}");
        }
    }
}

#[test]
fn a_lesson_that_names_its_first_move_when_done_has_no_other() {
    for lesson in ["mixed", "stuck", "uncover", "fill", "relay", "sort"].map(lesson) {
        let (start, answer) = (&lesson.board, lesson.answer.as_ref().unwrap());
        let good = start.legal_moves().filter(|&step| {
            let way = (lesson.goal).shortest_way(&after(start, &[step]), answer.len() - 1);
            way.is_some()
        });
        assert_eq!(Vec::from_iter(good), answer[..1], "{}", lesson.name);
    }
}

#[test]
fn each_mistake_puts_its_goal_out_of_reach() {
    for lesson in LESSONS.iter().filter(|it| it.goal != Goal::Win) {
        let (board, left) = (
            after_mistake(lesson),
            lesson.answer.as_ref().unwrap().len() - 1,
        );
        let way = lesson.goal.shortest_way(&board, left);
        assert_eq!(way, None, "{}", lesson.name);
        assert!(lesson.mistake_at(&board).is_some() && lesson.mistake_at(&lesson.board).is_none());
    }
}

#[test]
fn each_mistake_fails_as_its_text_says() {
    let after = |name| after_mistake(lesson(name));
    for name in ["mixed", "uncover", "column", "fill", "opening"] {
        assert_eq!(verdict(&after(name)), Verdict::Unwinnable, "{name}");
    }
    assert!(!can_ever(Goal::Free(cards("JH")), &after("mixed")));
    assert!(verdict(&after("stuck")).line().is_some());
    assert!(Goal::Stuck.is_reached(&after("uncover")));
    assert!(!can_ever(Goal::Column, &after("column")));
    assert!(Goal::Stuck.is_reached(&after("fill")));
    assert!(!can_move("5D", &after("relay")));
    assert!(!can_move("7H", &after("sort")));
    assert!(!can_ever(Goal::Free(cards("7C")), &after("opening")));
}

#[test]
fn the_steps_of_the_rules_follow_the_position_whatever_moves_made_it() {
    let rules = lesson("rules");
    let mut board = rules.board.clone();
    for name in ["rank", "run", "empty", "suit"] {
        let step = rules.step_at(&board).unwrap();
        assert_eq!(step.name, name);
        board.play(step.suggestion(&board).unwrap()).unwrap();
    }
    assert!(rules.step_at(&board).is_none() && !board.is_won());

    let king_first = [Move::new(4, 1, 1), Move::new(2, 6, 1), Move::new(2, 0, 3)];
    let board = after(&rules.board, &king_first);
    assert_eq!(rules.step_at(&board).unwrap().name, "suit");

    // A tap on the 4 of spades takes it alone, to an empty column.
    let split = [Move::new(2, 6, 1), Move::new(2, 3, 1), Move::new(2, 0, 2)];
    let board = after(&rules.board, &split);
    let suggestion = rules.step_at(&board).unwrap().suggestion(&board);
    assert_eq!(suggestion, Some(Move::new(3, 0, 1)));
}

#[test]
fn the_last_lesson_is_an_easy_deal() {
    let board = &LESSONS.last().unwrap().board;
    assert_eq!(*board, Board::deal(Deal::new(116).unwrap()));
    assert_eq!(solver::grade_winnable(board), Difficulty::Easy);
}
