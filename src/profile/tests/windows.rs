//! Two windows on one storage.

use std::sync::{Arc, Mutex};

use super::support::*;
use crate::profile::{Game, Help, MemoryStorage, Profile, Settings, results::KEPT_WHOLE};

struct Window {
    profile: Profile,
    game: Game,
}

type Action = fn(&mut Window);

impl Window {
    fn resume(mut profile: Profile) -> Self {
        let game = profile.unfinished().remove(0);
        Self { profile, game }
    }

    fn save(&mut self) {
        self.profile.save(&mut self.game, now());
    }

    fn advance(&mut self) {
        advance(&mut self.game);
        self.save();
    }

    fn undo(&mut self) {
        self.game.history.undo();
        self.save();
    }

    fn stray(&mut self) {
        stray(&mut self.game);
        self.save();
    }

    fn branch_at(&mut self, turn: usize) {
        self.game.history.seek(turn);
        branch_off(&mut self.game.history);
        self.game.history.add_bookmark();
        self.save();
    }

    /// Puts the game of the first result on the table.
    fn review(&mut self) {
        self.game = self.profile.finished(9).unwrap();
    }

    fn win(&mut self) {
        self.game.history = won(0).history;
        self.save();
    }

    fn abandon(&mut self) {
        self.profile.abandon(&mut self.game, now());
    }
}

fn storage_with_a_game() -> MemoryStorage {
    let storage = MemoryStorage::default();
    let mut profile = open(&storage);
    profile.abandon(&mut game(9, 3), now());
    profile.save(&mut game(1, 2), now());
    profile.save(&mut game(1, 3), now());
    storage
}

/// Both windows resume one game. The second acts before each operation of the first in turn, and
/// lastly after it.
fn interleave(
    first: Action,
    second: Action,
    check: impl Fn(&mut Profile, &mut Window, &mut Window),
) {
    let start = storage_with_a_game();
    for moment in 0.. {
        let storage = copy(&start);
        let hooked = Hooked::new(&storage);
        let mut one = Window::resume(open(&hooked));
        let other = Arc::new(Mutex::new((Window::resume(open(&storage)), 0)));
        let shared = Arc::clone(&other);
        hooked.set(move |_| {
            let (window, operations) = &mut *shared.lock().unwrap();
            if *operations == moment {
                second(window);
            }
            *operations += 1;
            Ok(())
        });
        first(&mut one);
        hooked.refuse(&[]);
        let (other, operations) = &mut *other.lock().unwrap();
        let was_last = moment >= *operations;
        if was_last {
            second(other);
        }
        let mut reopened = open(&storage);
        check(&mut reopened, &mut one, other);
        for profile in [&mut reopened, &mut one.profile, &mut other.profile] {
            assert_eq!(profile.take_notices(), []);
        }
        if was_last {
            return;
        }
    }
}

fn is_stored(profile: &mut Profile, window: &Window) -> bool {
    profile
        .unfinished()
        .iter()
        .any(|game| game.history == window.game.history)
}

#[test]
fn different_moves_in_one_game_become_two_games() {
    interleave(Window::advance, Window::stray, |reopened, one, other| {
        assert!(is_stored(reopened, one) && is_stored(reopened, other));
        assert_ne!(one.game.id, other.game.id);
        assert_eq!(reopened.unfinished().len(), 2);
        one.win();
        other.abandon();
        assert_eq!((score(reopened), reopened.unfinished()), ((3, 1), vec![]));
    });
}

#[test]
fn different_branches_or_bookmarks_in_one_game_become_two_games() {
    let bookmark: Action = |window| {
        window.game.history.add_bookmark();
        window.save();
    };
    for second in [|window: &mut Window| window.branch_at(2), bookmark] {
        interleave(
            |window| window.branch_at(1),
            second,
            |reopened, one, other| {
                assert!(is_stored(reopened, one) && is_stored(reopened, other));
                assert_eq!(reopened.unfinished().len(), 2);
            },
        );
    }
}

#[test]
fn branches_made_in_one_finished_game_are_all_kept() {
    interleave(
        |window| {
            window.review();
            window.branch_at(1);
        },
        |window| {
            window.review();
            window.branch_at(2);
        },
        |reopened, one, other| {
            let finished = reopened.finished(9).unwrap().history;
            assert!(finished.contains(&one.game.history) && finished.contains(&other.game.history));
            assert_eq!(finished.turns(), game(9, 3).history.turns());
            assert_eq!(
                (finished.branches().len(), finished.bookmarks().len()),
                (2, 2)
            );
            assert_eq!((score(reopened), reopened.unfinished().len()), ((1, 0), 1));
        },
    );
}

#[test]
fn a_game_that_the_other_window_ended_can_be_looked_at_without_counting_again() {
    let storage = storage_with_a_game();
    let [mut one, mut other] = [(); 2].map(|()| Window::resume(open(&storage)));
    other.win();
    one.game = one.profile.finished(1).unwrap();
    one.branch_at(5);
    one.abandon();
    assert_eq!((one.game.id, score(&mut one.profile)), (1, (2, 1)));
}

#[test]
fn a_win_and_a_move_in_one_game_are_both_kept() {
    let check = |reopened: &mut Profile, moved: &Window| {
        let mut finished = reopened.finished(moved.game.id).into_iter();
        assert!(
            is_stored(reopened, moved)
                || finished.any(|it| it.history.contains(&moved.game.history))
        );
        assert_eq!(score(reopened), (2, 1));
    };
    interleave(Window::win, Window::stray, |reopened, _, moved| {
        check(reopened, moved)
    });
    interleave(Window::stray, Window::win, |reopened, moved, _| {
        check(reopened, moved)
    });
}

#[test]
fn nothing_done_in_a_game_that_another_window_has_won_counts() {
    for stir in [Window::undo as Action, Window::stray, Window::win] {
        let storage = storage_with_a_game();
        let [mut stale, mut winner] = [(); 2].map(|()| Window::resume(open(&storage)));
        winner.win();
        stir(&mut stale);
        assert!(stale.profile.has_result(&stale.game));
        stale.abandon();
        let mut reopened = open(&storage);
        assert_eq!(
            (score(&mut reopened), reopened.unfinished()),
            ((2, 1), vec![])
        );
        assert!(reopened.finished(1).unwrap().history.board().is_won());
    }
}

#[test]
fn going_back_in_a_window_that_is_behind_makes_no_game_to_lose() {
    for (first, results) in [(Window::advance as Action, 1), (Window::abandon, 2)] {
        let storage = storage_with_a_game();
        let [mut stale, mut busy] = [(); 2].map(|()| Window::resume(open(&storage)));
        first(&mut busy);
        stale.undo();
        stale.abandon();
        assert_eq!(score(&mut open(&storage)), (results, 0));
    }
}

#[test]
fn help_in_one_window_reaches_the_win_in_another_whichever_came_first() {
    for moves_first in [false, true] {
        let storage = storage_with_a_game();
        let [mut asker, mut player] = [(); 2].map(|()| Window::resume(open(&storage)));
        if moves_first {
            player.advance();
        }
        asker.game.help = Help::Hints;
        asker.profile.mark_helped(&asker.game, now());
        asker.save();
        player.advance();
        player.win();
        let all = open(&storage).statistics().all();
        assert_eq!((all.played, all.won, all.won_with_help), (2, 1, 1));
    }
}

#[test]
fn a_window_writes_nothing_of_its_old_game_over_an_import() {
    for act in [Window::advance as Action, Window::win, Window::abandon] {
        let storage = storage_with_a_game();
        let mut stale = Window::resume(open(&storage));
        let nothing = open(&MemoryStorage::default()).export();
        open(&storage).import_file(&nothing).unwrap();
        let imported = contents(&storage);
        act(&mut stale);
        assert_eq!(contents(&storage), imported);
        assert!(stale.profile.take_replacement() && !stale.profile.take_replacement());
    }
}

#[test]
fn leaving_a_game_never_undoes_the_other_windows_win_or_move() {
    for (first, second) in [
        (Window::win as Action, Window::abandon as Action),
        (Window::abandon, Window::win),
    ] {
        interleave(first, second, |reopened, _, _| {
            assert_eq!(score(reopened).1, 1);
            let recent = reopened.statistics().recent();
            let id = recent.iter().find(|record| record.won).unwrap().id;
            assert!(reopened.finished(id).unwrap().history.board().is_won());
        });
    }
    interleave(Window::abandon, Window::advance, |reopened, _, moved| {
        assert!(is_stored(reopened, moved));
    });
    interleave(Window::advance, Window::abandon, |reopened, moved, _| {
        assert!(is_stored(reopened, moved));
    });
}

#[test]
fn results_of_different_games_all_count_once() {
    interleave(
        |window| window.profile.save(&mut won(2), now()),
        |window| (3..6).for_each(|id| window.profile.save(&mut won(id), now())),
        |reopened, one, other| {
            for profile in [reopened, &mut one.profile, &mut other.profile] {
                assert_eq!(profile.finished_ids(), [2, 3, 4, 5, 9].into());
                assert_eq!(score(profile), (5, 4));
            }
        },
    );
}

#[test]
fn a_reader_sees_the_game_while_its_files_are_replaced() {
    interleave(
        |window| assert_eq!(window.profile.unfinished().len(), 1),
        |window| (0..3).for_each(|_| window.advance()),
        |reopened, _, _| assert_eq!(reopened.unfinished(), [game(1, 6)]),
    );
}

#[test]
fn an_idle_window_leaves_the_game_to_the_one_that_plays() {
    for play in [Window::advance as Action, Window::undo] {
        let storage = storage_with_a_game();
        let [mut idle, mut busy] = [(); 2].map(|()| Window::resume(open(&storage)));
        idle.save();
        play(&mut busy);
        // Looking at the shelf does not make the idle window's old position current.
        idle.profile.unfinished();
        idle.save();
        idle.abandon();
        assert_eq!(open(&storage).unfinished(), [busy.game.clone()]);
        assert_eq!((busy.game.id, score(&mut busy.profile)), (1, (1, 0)));
    }
}

#[test]
fn a_game_taken_from_the_shelf_after_the_other_window_played_it_stays_one_game() {
    let storage = storage_with_a_game();
    let earlier = Window::resume(open(&storage));
    Window::resume(open(&storage)).advance();
    let mut later = Window::resume(earlier.profile);
    later.advance();
    assert_eq!(open(&storage).unfinished(), [game(1, 5)]);
}

#[test]
fn totals_stay_exact_while_two_windows_fold_them() {
    let storage = storage_with_a_game();
    let [mut asleep, one, other] = [(); 3].map(|()| open(&storage));
    let mut winner = won(2);
    asleep.save(&mut winner, now());
    let mut windows = [one, other];
    let games = KEPT_WHOLE as u32 + 10;
    for number in 0..games {
        windows[number as usize / 7 % 2].abandon(&mut game(100 + u64::from(number), 1), now());
    }
    // Its result is only in the totals by now.
    winner.history.undo();
    asleep.save(&mut winner, now());
    winner.history.redo();
    asleep.save(&mut winner, now());
    asleep.save(&mut won(3), now());
    assert_eq!(score(&mut open(&storage)), (games + 3, 2));
    assert_eq!(names(&storage, "statistics").len(), 2);
}

#[test]
fn each_window_keeps_the_others_settings() {
    let storage = MemoryStorage::default();
    let [mut one, mut other] = [(); 2].map(|()| open(&storage));
    one.set_settings(Settings {
        muted: true,
        ..Settings::default()
    });
    other.set_settings(Settings {
        indicator: true,
        ..Settings::default()
    });
    let settings = open(&storage).settings().clone();
    assert!(settings.muted && settings.indicator);
}
