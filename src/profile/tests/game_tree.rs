//! Branches and bookmarks.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::support::*;
use crate::{
    profile::{Bookmark, Branch, GameTree, MemoryStorage, game_tree::SavedGameTree},
    rules::{History, Move},
};

#[test]
fn a_move_after_going_back_keeps_the_old_line_as_a_branch() {
    let mut history = won(0).history;
    history.seek(9);
    branch_off(&mut history);
    let tried = history.turns().to_vec();
    let win = Branch {
        leaves_at_turn: 9,
        leaves_at_move: 9,
        moves: WINNING_MOVES,
        won: true,
        bookmarks: 0,
        has_ending: false,
    };
    assert_eq!(history.branches(), [win]);
    assert!(!history.redo());

    assert!(history.go_to_branch(0) && history.board().is_won());
    let (moves, won) = (10, false);
    assert_eq!(history.branches(), [Branch { moves, won, ..win }]);
    assert!(history.go_to_branch(0) && !history.go_to_branch(1));
    assert_eq!(history.turns(), tried);
    assert!(history.remove_branch(0) && !history.remove_branch(0));
    assert_eq!(history.branches(), []);
}

#[test]
fn a_turn_that_a_line_has_follows_that_line() {
    let mut game = game(0, 25);
    game.history.seek(9);
    advance(&mut game);
    assert_eq!(
        (game.history.branches(), game.history.undone_turns().len()),
        (vec![], 15)
    );
    stray(&mut game);
    game.history.undo();
    advance(&mut game);
    assert_eq!(
        (game.history.move_count(), game.history.undone_turns().len()),
        (11, 14)
    );
    assert_eq!(
        Vec::from_iter(game.history.branches().iter().map(|it| it.moves)),
        [11]
    );
}

#[test]
fn a_turn_of_several_moves_is_not_its_first_move() {
    let moves = game(0, 5).history.turns().concat();
    let mut history = game(0, 0).history;
    history.play(&moves[..2]).unwrap();
    history.play(&moves[2..]).unwrap();
    history.undo();
    history.play(&moves[2..3]).unwrap();
    let branch = history.branches()[0];
    assert_eq!(
        (branch.leaves_at_turn, branch.leaves_at_move, branch.moves),
        (1, 2, 5)
    );
}

#[test]
fn a_refused_turn_changes_nothing() {
    let mut history = branched(0).history;
    history.seek(1);
    let (before, legal) = (history.clone(), history.undone_turns()[0][0]);
    for turn in [
        &[][..],
        &[Move::new(99, 0, 1)],
        &[legal, Move::new(0, 0, 1)],
    ] {
        assert!(history.play(turn).is_err());
        assert_eq!(history, before);
    }
}

#[test]
fn a_bookmark_is_gone_to_on_any_line_and_goes_with_its_branch() {
    let mut history = branched(0).history;
    let mark = |turn, branch| Bookmark {
        turn,
        moves: turn,
        branch,
    };
    assert_eq!(
        history.bookmarks(),
        [mark(6, None), mark(5, Some(0)), mark(4, Some(1))]
    );
    assert!(history.go_to_bookmark(1) && history.add_bookmark());
    assert_eq!(
        (history.move_count(), history.bookmark_here()),
        (5, Some(1))
    );
    assert_eq!(
        history.bookmarks(),
        [mark(6, Some(1)), mark(5, None), mark(4, Some(0))]
    );
    history.undo();
    assert_eq!(history.bookmark_here(), None);

    assert_eq!(history.branches()[0].bookmarks, 1);
    assert!(history.remove_branch(0) && history.remove_bookmark(1));
    assert_eq!(history.bookmarks(), [mark(6, Some(0))]);
    assert!(!history.remove_bookmark(1) && !history.go_to_bookmark(1));
}

#[test]
fn a_bookmark_past_the_limit_is_refused() {
    let mut history = game(0, 30).history;
    for turn in 0..30 {
        history.seek(turn);
        assert_eq!(history.add_bookmark(), turn < GameTree::MAX_BOOKMARKS);
    }
    assert_eq!(history.bookmarks().len(), GameTree::MAX_BOOKMARKS);
}

#[test]
fn at_the_limit_the_oldest_branch_without_a_bookmark_or_the_ending_goes() {
    let mut game = game(1, 40);
    wander(&mut game.history, 100);
    open(&MemoryStorage::default()).abandon(&mut game, now());
    let history = &mut game.history;
    for made in 1..=GameTree::MAX_BRANCHES + 1 {
        history.seek(140 - made);
        assert_eq!(
            branch_off(history),
            usize::from(made > GameTree::MAX_BRANCHES)
        );
        if made == 1 {
            history.add_bookmark();
        }
    }
    let branches = history.branches();
    assert_eq!(branches.len(), GameTree::MAX_BRANCHES);
    assert_eq!(
        [0, 1, 2].map(|index| branches[index].moves),
        [140, 140, 138]
    );
    assert!(branches[0].has_ending && branches[1].bookmarks == 1);
    assert!(!history.remove_branch(0));
}

#[test]
fn past_the_limit_of_moves_branches_give_way_and_play_goes_on() {
    let mut history = largest(0).history;
    wander(&mut history, 1);
    assert_eq!(history.branches().len(), GameTree::MAX_BRANCHES - 1);
    wander(&mut history, 3100);
    assert_eq!(history.move_count(), 8101);
    assert_eq!(history.bookmarks().len(), GameTree::MAX_BOOKMARKS);
    assert_eq!(history.branches().len(), GameTree::MAX_BOOKMARKS - 1);
}

/// Every line from the start to its end.
fn lines(history: &GameTree) -> Vec<Vec<Vec<Move>>> {
    let whole = |history: &History| [history.turns(), history.undone_turns()].concat();
    let branch = |index| {
        let mut history = history.clone();
        history.go_to_branch(index);
        whole(&history)
    };
    let branches = (0..history.branches().len()).map(branch);
    branches.chain([whole(history)]).collect()
}

#[test]
fn random_play_loses_no_position_doubles_no_line_and_is_saved_whole() {
    for seed in 0..20 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut history = game(0, 0).history;
        let (mut visited, mut halfway) = (Vec::new(), history.clone());
        for step in 0..80 {
            let index = rng.random_range(0..6);
            match rng.random_range(0..10) {
                0 | 1 => _ = history.seek(index),
                2 => _ = history.go_to_branch(index),
                3 => _ = history.add_bookmark(),
                4 => _ = history.go_to_bookmark(index),
                _ => {
                    let turn = Vec::from_iter(history.board().legal_moves().choose(rng));
                    assert_eq!(history.play(&turn).ok(), turn.first().map(|_| 0));
                }
            }
            visited.push(history.turns().to_vec());
            assert_eq!(SavedGameTree::new(&history).replay().unwrap(), history);
            if step == 40 {
                halfway = history.clone();
            }
        }
        let all = lines(&history);
        let holders = |turns| all.iter().filter(|line| line.starts_with(turns)).count();
        assert!(visited.iter().all(|turns| holders(turns) > 0));
        assert!(all.iter().all(|line| holders(line) == 1));

        assert!(history.contains(&halfway) && !halfway.contains(&history));
        let position = halfway.turns().to_vec();
        halfway.merge(history);
        let as_set = |lines: &[_]| BTreeSet::from_iter(lines.iter().map(|it| format!("{it:?}")));
        assert_eq!(
            (as_set(&lines(&halfway)), halfway.turns()),
            (as_set(&all), &position[..])
        );
        assert_eq!(SavedGameTree::new(&halfway).replay().unwrap(), halfway);
    }
}
