//! Lessons played well and badly, and the real game left alone.

use crate::{
    course::LESSONS,
    game::tests::prelude::*,
    platform::HostEvent,
    profile::{Help, MemoryStorage, Profile},
    rules::{Difficulty, Move},
};

const MIXED: StartLesson = StartLesson(1);
const COLUMN: StartLesson = StartLesson(4);
const RELAY: StartLesson = StartLesson(6);
const WHOLE_DEAL: StartLesson = StartLesson(9);
const TOO_FAR: &str = "the goal is out of reach";
const DEAD_END: &str = "That loses the game. Only the Ace of spades and the 6 of spades can still";

fn taking(lesson: StartLesson) -> Rig {
    let mut rig = Rig::deal(1);
    rig.act(lesson);
    rig
}

fn done(rig: &Rig) -> Vec<usize> {
    let mut profile = Profile::open(Box::new(rig.storage.clone()));
    let is_done = |&index: &usize| profile.progress().is_lesson_done(&LESSONS[index].name);
    (0..LESSONS.len()).filter(is_done).collect()
}

fn assert_says(rig: &mut Rig, lesson: usize, part: &str) {
    let text = rig.get::<Words>().say(&LESSONS[lesson].message(part));
    rig.assert_shows(&text);
}

#[test]
fn the_first_lesson_teaches_the_rules_and_gives_the_game_back() {
    let mut rig = Rig::deal(1);
    let own = rig.board();
    rig.click_button(FIRST_LESSON);
    for (step, column, cards) in [
        ("rank", 2, 1),
        ("run", 2, 3),
        ("empty", 4, 1),
        ("suit", 4, 3),
    ] {
        assert_says(&mut rig, 0, step);
        assert_eq!(rig.ringed(Highlight::Hint), [column]);
        rig.click(rig.point_on(column, cards));
        rig.settle();
    }
    assert_says(&mut rig, 0, "task");
    rig.keys("z");
    assert_says(&mut rig, 0, "suit");
    rig.keys("517696");
    rig.assert_shows("Well played");
    rig.click_button(DealRequest::RealGame);
    assert_eq!((rig.board(), rig.tally().played), (own, 0));
    assert_eq!(done(&rig), [0]);
    assert!(!rig.shows("New to Simple Simon?"));
}

#[test]
fn the_first_lesson_is_offered_until_the_player_moves() {
    let mut rig = Rig::deal(1);
    rig.assert_shows("New to Simple Simon?");
    rig.rush(&win_of_deal_1()[..1]);
    assert!(!rig.reopen().shows("New to Simple Simon?"));
}

#[test]
fn each_lesson_leads_to_the_next_and_the_list_ticks_it() {
    let mut rig = taking(MIXED);
    for (index, lesson) in LESSONS.iter().enumerate().take(9).skip(1) {
        rig.assert_shows(&format!("{}/10", index + 1));
        for &step in lesson.answer.as_ref().unwrap() {
            assert_says(&mut rig, index, "task");
            rig.drag(step);
            rig.settle();
        }
        assert_says(&mut rig, index, "done");
        rig.click_button(StartLesson(index + 1));
    }
    assert_eq!(done(&rig), Vec::from_iter(1..9));
    rig.click_button(COURSE);
    rig.element("button", "2. Mixed suits lock cards (done)");
    assert_eq!(rig.focused(), Some(FIRST_LESSON.into()));
    assert_eq!(rig.tally().played, 0);
}

#[test]
fn the_tempting_move_is_answered_at_once_and_one_press_takes_back_all_since() {
    let mut rig = taking(MIXED);
    let start = rig.board();
    rig.host.notes().solver_is_busy = true;
    rig.keys("94");
    assert_says(&mut rig, 1, "mistake");
    assert_eq!(rig.ringed(Highlight::Blamed), [1, 3]);
    let said = rig.host.notes().announcements.join(" ");
    assert!(said.contains("is locked"), "{said}");
    rig.rush(&[rig.board().legal_moves().next().unwrap()]);
    rig.settle();
    rig.assert_shows(TOO_FAR);
    rig.click_button(PlayCommand::Seek(0));
    assert_says(&mut rig, 1, "task");
    assert_eq!((rig.board(), done(&rig)), (start, vec![]));
}

#[test]
fn any_way_to_the_goal_is_accepted_and_any_other_move_is_answered() {
    let mut rig = taking(COLUMN);
    rig.keys("8232");
    rig.assert_shows(DEAD_END);
    rig.click_button(PlayCommand::Seek(1));
    // The answer moves the 8 of spades last.
    rig.keys("8208");
    assert_says(&mut rig, 4, "done");
}

#[test]
fn a_wrong_move_in_one_lesson_may_be_right_in_the_next() {
    let mut rig = taking(StartLesson(2));
    rig.keys("13");
    assert_says(&mut rig, 2, "mistake");
    rig.act(StartLesson(3));
    rig.keys("13");
    assert_says(&mut rig, 3, "task");
}

#[test]
fn the_banner_follows_the_timeline() {
    let mut rig = taking(COLUMN);
    rig.keys("8232t");
    for (turns, says) in [(0, "Your first aim"), (2, DEAD_END), (1, "Your first aim")] {
        rig.act(PlayCommand::Scrub(turns));
        rig.assert_shows(says);
    }
}

#[test]
fn hints_and_show_me_work_and_leave_no_mark() {
    let mut rig = taking(COLUMN);
    rig.keys("h");
    rig.assert_shows("3 of clubs");
    assert!(!rig.shows("With help"));
    rig.keys("⎋38s");
    assert_says(&mut rig, 4, "done");
    rig.act(PlayCommand::Restart);
    assert_says(&mut rig, 4, "task");
    assert_eq!(done(&rig), [4]);
}

#[test]
fn no_setting_does_a_lesson_for_the_player() {
    let mut rig = taking(RELAY);
    rig.prefer(|it| (it.drag_sequences, it.indicator, it.relaxed) = (true, true, true));
    rig.drag(Move::new(7, 3, 4));
    rig.keys("f");
    assert_eq!(rig.moves(), 0);
    rig.assert_shows("0/3");
    assert!(!rig.shows("Outlook"));
}

#[test]
fn the_whole_deal_tells_of_a_losing_move_and_never_marks_the_same_deal_in_progress() {
    let (moves, _) = wander_until(116, is_lost);
    let mut rig = Rig::deal(116);
    rig.rush(&moves[..1]);
    rig.act(WHOLE_DEAL);
    let (last, before) = moves.split_last().unwrap();
    rig.rush(before);
    rig.settle();
    assert_says(&mut rig, 9, "task");
    rig.rush(&[*last]);
    rig.settle();
    rig.assert_shows("That loses the game. Only ");
    assert!(!rig.get::<Locked>().0.is_empty());
    rig.click_button(PlayCommand::Seek(before.len()));
    assert_eq!(rig.get::<Locked>().0, []);
    while !rig.shows("Only gathering") {
        rig.keys("p");
    }
    rig.click_button(Finish);
    assert_says(&mut rig, 9, "done");
    rig.click_button(DealRequest::RealGame);
    assert_eq!((rig.moves(), rig.get::<Current>().help), (1, Help::None));
    assert_eq!((rig.tally().played, done(&rig)), (0, vec![9]));
}

#[test]
fn back_leaves_the_list_and_then_the_lesson() {
    let mut rig = Rig::deal(1);
    let own = rig.board();
    rig.act(MENU);
    rig.click_button(COURSE);
    rig.click_button(MIXED);
    rig.click_button(COURSE);
    rig.hear(HostEvent::WentBack(1));
    assert_says(&mut rig, 1, "task");
    rig.hear(HostEvent::WentBack(0));
    assert_eq!(rig.board(), own);
}

#[test]
fn an_import_ends_the_lesson_and_brings_its_own_progress() {
    let mut other = Profile::open(Box::new(MemoryStorage::default()));
    other.add_lesson("column");
    let mut rig = taking(MIXED);
    rig.keys("4292");
    assert_eq!(done(&rig), [1]);
    rig.hear(HostEvent::ImportChosen(Ok(other.export())));
    rig.click_button(Agree);
    assert!(rig.get::<Current>().exercise().is_none());
    assert_eq!(done(&rig), [4]);
}

#[test]
fn a_new_game_from_a_lesson_leaves_the_real_one_unfinished() {
    let mut rig = Rig::deal(1);
    rig.keys("86");
    let (id, board) = (rig.get::<Current>().id, rig.board());
    rig.act(FIRST_LESSON);
    rig.keys("37n");
    assert!(!rig.shows("gives up"));
    rig.click_button(DealRequest::New(Some(Difficulty::Easy)));
    rig.keys("n");
    rig.click_button(DealRequest::Resume(id));
    assert_eq!((rig.board(), rig.tally().played), (board, 0));
}

#[test]
fn a_lesson_does_not_end_at_a_won_table() {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1());
    rig.act(FIRST_LESSON);
    rig.click_button(DealRequest::RealGame);
    assert!(!rig.board().is_won() && rig.get::<Current>().deal.is_some());
    assert_eq!(rig.tally().played, 1);
}

#[test]
fn the_banners_fit() {
    assert_fits(&mut Rig::deal(1), |rig, look| {
        rig.act(MIXED);
        for keys in ["", "94", "z4292"] {
            rig.keys(keys);
            look(rig);
        }
        // A second row of buttons would cover cards on a small phone.
        let next = rig.button(StartLesson(2)).rect;
        let leave = rig.button(DealRequest::RealGame).rect;
        assert!(leave.min.y < next.max.y - 1.0);
    });
}
