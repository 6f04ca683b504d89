//! Every cell of the table of what counts, in `docs/saves.md`.

use crate::{
    game::tests::prelude::*,
    profile::{Help, Profile},
    puzzles::{Puzzle, PuzzleResult},
    rules::{Deal, Move},
    solver,
};

const NEW: DealRequest = DealRequest::New(None);
/// Deal 1's win has only gathering left after this many moves.
const GATHERING: usize = 64;
/// Where the position starts, and how far the other kinds are played before they are ended.
const LATE: usize = 56;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Deal,
    Position,
    Shared,
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ending {
    Win,
    WinWithHelp,
    Demonstration,
    NewWhenGathering,
    New,
    NewInReview,
    AnotherDeal,
    Restart,
    Quit,
}

/// Each kind has a move made, and stands at move [`LATE`] of deal 1's win.
fn begin(kind: Kind) -> Rig {
    let (mut rig, line) = (Rig::deal(1), win_of_deal_1());
    match kind {
        Kind::Deal => rig.rush(&line[..LATE]),
        Kind::Position => {
            rig.paste(&deal_1_after(LATE - 1).to_string());
            rig.rush(&line[LATE - 1..LATE]);
        }
        Kind::Shared => {
            rig.paste(&shared_game(LATE));
            rig.keys("⇥");
        }
        Kind::Finished => {
            rig.rush(&line[..LATE]);
            let id = rig.get::<Current>().id;
            rig.act(NEW);
            rig.act(DealRequest::Replay(id));
            rig.keys("⇥");
        }
    }
    rig.settle();
    rig
}

fn end(rig: &mut Rig, ending: Ending) {
    let line = win_of_deal_1();
    match ending {
        Ending::Win => rig.rush(&line[LATE..]),
        Ending::WinWithHelp => {
            rig.keys("h");
            rig.rush(&line[LATE..]);
        }
        Ending::Demonstration => rig.keys("s"),
        Ending::NewWhenGathering => {
            rig.rush(&line[LATE..GATHERING]);
            rig.act(NEW);
        }
        Ending::New => rig.act(NEW),
        Ending::NewInReview => {
            rig.keys("vv⇤");
            rig.act(NEW);
        }
        Ending::AnotherDeal => rig.keys("d2\n"),
        Ending::Restart => rig.keys("r"),
        Ending::Quit => {}
    }
    rig.settle();
}

fn check_row(kind: Kind) {
    let (won, lost) = (Some((true, Help::None)), Some((false, Help::None)));
    for (ending, result) in [
        (Ending::Win, won),
        (Ending::WinWithHelp, Some((true, Help::Hints))),
        (Ending::Demonstration, Some((false, Help::Demonstration))),
        (Ending::NewWhenGathering, won),
        (Ending::New, lost),
        (Ending::NewInReview, lost),
        (Ending::AnotherDeal, None),
        (Ending::Restart, None),
        (Ending::Quit, None),
    ] {
        let mut rig = begin(kind);
        let before = rig.statistics();
        end(&mut rig, ending);
        let mut stored = Profile::open(Box::new(rig.storage.clone()));
        let (after, case) = (
            stored.statistics().clone(),
            format!("{kind:?} by {ending:?}"),
        );
        let waiting = stored
            .unfinished()
            .iter()
            .filter(|it| it.is_begun())
            .count();
        if matches!(kind, Kind::Shared | Kind::Finished) {
            assert_eq!((after, waiting), (before, 0), "{case}");
            continue;
        }
        let listed = after.recent().first();
        assert_eq!(listed.map(|it| (it.won, it.help)), result, "{case}");
        assert_eq!(waiting, usize::from(result.is_none()), "{case}");
        assert!(
            listed.is_none_or(|it| stored.finished(it.id).is_some()),
            "{case}"
        );
        let (all, counted) = (after.all(), result.filter(|_| kind == Kind::Deal));
        let wins = u32::from(counted.is_some_and(|it| it.0));
        assert_eq!(
            (all.played, all.won, all.streak),
            (counted.is_some().into(), wins, wins),
            "{case}"
        );
        assert_eq!(all.fewest_moves.is_some(), counted == won, "{case}");
    }
}

#[test]
fn a_deal_counts_once_it_is_won_or_given_up() {
    check_row(Kind::Deal);
}

#[test]
fn a_position_is_kept_with_its_result_and_counts_in_nothing() {
    check_row(Kind::Position);
}

#[test]
fn a_shared_game_never_counts() {
    check_row(Kind::Shared);
}

#[test]
fn a_finished_game_never_counts_again() {
    check_row(Kind::Finished);
}

#[test]
fn a_puzzle_is_missed_only_by_running_out_of_moves_and_a_lesson_counts_for_nothing() {
    let (puzzle, first) = (PuzzleRequest::Number(1), Puzzle::numbered(1).unwrap());
    let leavings = [
        Action::from(NEW),
        DealRequest::RealGame.into(),
        PuzzleRequest::Next.into(),
        DealRequest::Number(Deal::FIRST.into()).into(),
        PlayCommand::Restart.into(),
    ];
    let mut rig = Rig::deal(1);
    let stored = |rig: &Rig| {
        let mut profile = Profile::open(Box::new(rig.storage.clone()));
        (
            profile.progress().puzzles(),
            profile.statistics().recent().len(),
        )
    };
    let exercises = [
        (Action::from(FIRST_LESSON), Move::new(2, 6, 1)),
        (puzzle.into(), first.moves[0]),
    ];
    for (exercise, step) in exercises {
        for leaving in &leavings {
            rig.act(exercise.clone());
            rig.rush(&[step]);
            assert_eq!((rig.moves(), stored(&rig)), (1, (vec![], 0)));
            rig.act(leaving.clone());
            assert_eq!(stored(&rig), (vec![], 0), "{exercise:?} by {leaving:?}");
        }
    }
    rig.act(FIRST_LESSON);
    rig.keys("s");
    rig.assert_shows("Well played");
    rig.act(puzzle);
    rig.rush(&first.moves);
    assert_eq!(stored(&rig), (vec![(1, PuzzleResult::FirstTry)], 0));
}

#[test]
fn a_game_with_only_gathering_left_is_won_with_the_moves_that_finish_would_take() {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1()[..GATHERING]);
    let moves = GATHERING + solver::gathering(&rig.board()).unwrap().len();
    rig.keys("n");
    rig.assert_shows("will be won");
    rig.click_button(NEW);
    rig.assert_shows("the game that you left is won");
    assert_eq!(rig.tally().fewest_moves, Some(moves as u32));
}

#[test]
fn a_deal_and_a_position_with_the_same_cards_are_two_games() {
    let mut rig = Rig::open(Start::Board(deal_1_after(0).into()), Default::default());
    rig.keys("86d1\n");
    assert_eq!(
        (rig.moves(), rig.get::<Current>().deal),
        (0, Some(Deal::FIRST.into()))
    );
}

#[test]
fn a_game_that_is_won_in_one_window_is_only_looked_at_in_another() {
    let (mut rig, line) = (Rig::deal(1), win_of_deal_1());
    rig.rush(&line[..LATE]);
    let mut other = rig.reopen();
    rig.rush(&line[LATE..]);
    other.keys("z");
    other.assert_shows("Just looking");
    other.act(NEW);
    assert_eq!((other.tally().played, other.tally().streak), (1, 1));
}
