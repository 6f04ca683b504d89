//! Puzzles: solving, missing, help, and leaving the real game alone.

use crate::{
    game::tests::prelude::*,
    profile::Profile,
    puzzles::{Puzzle, PuzzleResult, PuzzleSet},
};

const NEXT: PuzzleRequest = PuzzleRequest::Next;

fn on_table(rig: &Rig) -> (Puzzle, GoalState) {
    let current = rig.get::<Current>();
    (
        current.exercise_of::<Puzzle>().unwrap().clone(),
        current.goal().unwrap(),
    )
}

fn stored(rig: &Rig) -> Vec<(u32, PuzzleResult)> {
    Profile::open(Box::new(rig.storage.clone()))
        .progress()
        .puzzles()
}

fn first_puzzle() -> (Rig, Puzzle) {
    let mut rig = Rig::deal(1);
    rig.keys("86q\n");
    let puzzle = on_table(&rig).0;
    (rig, puzzle)
}

/// Spends the moves that are left on ones that do not lead to the goal.
fn miss(rig: &mut Rig) {
    while let (puzzle, GoalState::MovesLeft(left)) = on_table(rig) {
        let step = rig.board().legal_moves().find(|&step| {
            let mut after = rig.board();
            after.play(step).unwrap();
            puzzle.way_on(&after, left - 1).is_none()
        });
        rig.rush(&[step.unwrap()]);
    }
    rig.settle();
}

#[test]
fn a_puzzle_is_solved_and_saved_and_the_game_in_progress_is_untouched() {
    let (mut rig, puzzle) = first_puzzle();
    assert_eq!((puzzle.number, rig.board()), (1, puzzle.board.clone()));
    rig.assert_shows(&format!("in {} moves.", puzzle.moves.len()));
    rig.rush(&puzzle.moves);
    rig.settle();
    rig.assert_shows("Solved!");
    rig.assert_cards_rest();
    assert_eq!(stored(&rig), [(1, PuzzleResult::FirstTry)]);

    rig.click_button(NEXT);
    assert!(on_table(&rig).0.number > 1);
    assert_eq!(rig.reopen().moves(), 1);
    rig.click_button(DealRequest::RealGame);
    assert_eq!((rig.moves(), rig.tally().played), (1, 0));
    rig.keys("q");
    rig.assert_shows("1 of ");
}

#[test]
fn a_miss_takes_no_more_moves_and_offers_a_retry() {
    let (mut rig, puzzle) = first_puzzle();
    miss(&mut rig);
    rig.assert_shows("Move 1 put the goal out of reach. ");
    assert_eq!(stored(&rig), [(1, PuzzleResult::Missed)]);
    let moves = rig.moves();
    rig.rush(&Vec::from_iter(rig.board().legal_moves().next()));
    assert_eq!(rig.moves(), moves);

    rig.click_button(PlayCommand::Seek(0));
    rig.rush(&puzzle.moves);
    assert_eq!(stored(&rig), [(1, PuzzleResult::Solved)]);
}

#[test]
fn after_a_miss_a_hint_or_the_answer_starts_over_and_counts_as_help() {
    let (mut rig, puzzle) = first_puzzle();
    miss(&mut rig);
    rig.click_button(HintRequest::Hint);
    assert_eq!(
        (rig.moves(), rig.ringed(Highlight::Hint)),
        (0, vec![puzzle.moves[0].from])
    );
    assert!(
        rig.ringed(Highlight::Target).is_empty(),
        "only the card, at first"
    );

    miss(&mut rig);
    rig.click_button(HintRequest::ShowMe);
    rig.assert_shows("Solved, with help");
    assert_eq!(
        (stored(&rig), rig.tally().played),
        (vec![(1, PuzzleResult::Helped)], 0)
    );
}

#[test]
fn any_line_that_reaches_the_goal_in_time_counts_and_a_hint_knows_when_none_does() {
    let other_way = |puzzle: Puzzle| {
        let others = puzzle
            .board
            .legal_moves()
            .filter(|&step| step != puzzle.moves[0]);
        let (mut good, mut bad) = (None, None);
        for step in others {
            let mut after = puzzle.board.clone();
            after.play(step).unwrap();
            match puzzle.way_on(&after, puzzle.moves.len() - 1) {
                Some(_) => good = Some(step),
                None if after.legal_moves().next().is_some() => bad = Some(step),
                None => {}
            }
        }
        Some((puzzle.number, good?, bad?))
    };
    let (number, good, bad) = (1..)
        .map_while(Puzzle::numbered)
        .find_map(other_way)
        .unwrap();
    let mut rig = Rig::deal(1);
    rig.keys("q");
    rig.click_button(PUZZLE_NUMBER);
    rig.keys(&format!("{number}\n"));
    rig.rush(&[bad]);
    rig.keys("h");
    rig.assert_shows("the moves that are left are too few");
    rig.keys("z");
    rig.rush(&[good]);
    while matches!(on_table(&rig).1, GoalState::MovesLeft(_)) {
        rig.keys("p");
    }
    assert_eq!(on_table(&rig).1, GoalState::Reached);
}

#[test]
fn a_new_game_from_a_puzzle_gives_nothing_up_and_the_indicator_keeps_quiet() {
    let (mut rig, puzzle) = first_puzzle();
    rig.prefer(|settings| (settings.indicator, settings.relaxed) = (true, true));
    rig.rush(&puzzle.moves[..1]);
    rig.keys("fv");
    rig.assert_shows(&format!("1/{}", puzzle.moves.len()));
    assert!(!rig.shows("Winnable") && !rig.shows("Checking"));
    rig.act(DealRequest::New(None));
    rig.keys("n");
    rig.assert_shows("Deal 1");
    assert_eq!(rig.tally().played, 0);
}

#[test]
fn try_again_returns_to_the_move_that_missed_and_gives_nothing_away() {
    let (mut rig, puzzle) = first_puzzle();
    rig.rush(&puzzle.moves[..1]);
    let before = rig.board();
    miss(&mut rig);
    let wrong = rig.get::<Current>().history.turns()[1][0];
    let card = before.head(wrong.from, wrong.cards).unwrap();
    let name = rig.get::<Words>().card(card).to_owned();
    rig.assert_shows("Move 2 put the goal out of reach. ");
    rig.assert_shows(&name);

    rig.click_button(PlayCommand::Seek(1));
    rig.assert_shows(&name);
    assert_eq!(rig.board(), before);
    assert!(rig.ringed(Highlight::Blamed).contains(&wrong.from));
    assert!(rig.ringed(Highlight::Hint).is_empty() && !rig.shows("With help"));
    rig.rush(&puzzle.moves[1..]);
    rig.settle();
    rig.assert_shows("Solved!");
}

#[test]
fn a_chosen_set_is_played_to_its_end_and_its_pie_goes_on_the_shelf() {
    let mut rig = Rig::deal(1);
    rig.keys("q");
    rig.click_button(PuzzleRequest::Set(PuzzleSet::with(1)));
    for number in 1..=8 {
        let puzzle = on_table(&rig).0;
        assert_eq!(puzzle.number, number);
        rig.rush(&puzzle.moves);
        rig.settle();
        rig.assert_shows(&match number {
            8 => "that finishes your Apple tart!".to_owned(),
            _ => format!("Apple tart: {number} of 8"),
        });
        assert_eq!(rig.count::<Illustration>(), 1);
        rig.click_button(NEXT);
    }
    assert!(on_table(&rig).0.number > 8);
    rig.keys("q");
    rig.assert_shows("Cherry tart");
    rig.act(STATISTICS);
    rig.assert_shows("Pies × 1");
}

#[test]
fn every_puzzle_is_in_one_set_of_its_level_and_each_set_has_its_own_name() {
    let mut rig = Rig::deal(1);
    let puzzles = PuzzleSet::all().flat_map(PuzzleSet::puzzles);
    assert!(puzzles.eq(1..=Puzzle::count()));
    for number in 1..=Puzzle::count() {
        assert_eq!(
            PuzzleSet::with(number).level(),
            Puzzle::numbered(number).unwrap().level
        );
    }
    for language in ["en", "da"] {
        rig.act(Setting::Language(Some(language)));
        let names = PuzzleSet::all().map(|set| set.name(rig.get()));
        assert_eq!(std::collections::BTreeSet::from_iter(names).len(), 128);
    }
}
