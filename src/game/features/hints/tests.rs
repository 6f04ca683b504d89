//! Hints, the indicator, "Show me" and the offers that the game makes by itself.

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IteratorRandom};

use crate::{
    game::tests::prelude::*,
    jobs::{Answer, Question},
    platform::HostEvent,
    profile::Help,
    rules::{Board, Deal, Move},
    solver::{self, Verdict},
};

#[test]
fn hints_show_cards_and_destination_and_following_them_wins() {
    let mut rig = Rig::deal(1);
    let mut seen = Vec::new();
    while !rig.board().is_won() {
        assert!(!seen.contains(&rig.board()), "the hints go in a circle");
        seen.push(rig.board());
        rig.keys("h");
        let Advice::Winning(step, _) = *rig.get() else {
            panic!("{:?}", rig.get::<Advice>());
        };
        assert_eq!(rig.ringed(Highlight::Hint), [step.from]);
        assert_eq!(rig.ringed(Highlight::Target), [step.to]);
        rig.drag(step);
    }
    rig.settle();
    rig.assert_shows("with help");
    assert_eq!((rig.tally().won, rig.tally().won_with_help), (1, 1));
}

#[test]
fn a_lost_game_names_the_losing_move_and_goes_back_to_it() {
    let (moves, _) = wander_until(1, |board| board.legal_moves().count() > 0 && is_lost(board));
    let mut rig = Rig::deal(1);
    rig.rush(&moves);
    rig.rush(&[rig.board().legal_moves().next().unwrap()]);
    rig.keys("h");
    rig.assert_shows(&format!(
        "can no longer be won. Move {} lost it",
        moves.len()
    ));

    rig.click_button(GoBack);
    assert_eq!(rig.moves(), moves.len() - 1);
    assert_eq!(*rig.get::<Advice>(), Advice::Regret(moves[moves.len() - 1]));
    rig.keys("h");
    assert!(matches!(rig.get(), Advice::Winning(_, _)));
}

#[test]
fn a_deal_that_was_never_winnable_says_so() {
    let mut rig = Rig::deal(130);
    rig.keys("h");
    rig.assert_shows("This game cannot be won");
}

#[test]
fn an_undecided_position_gets_a_legal_move_and_a_warning() {
    let mut rig = Rig::deal(1);
    rig.host.notes().solver_is_busy = true;
    rig.keys("h");
    rig.assert_shows("Thinking");
    let (board, verdict) = (rig.board(), Verdict::Undecided);
    let answer = HostEvent::Answer(Answer::Solved { board, verdict });
    rig.host.notes().events.push_back(answer);
    rig.settle();
    rig.assert_shows("Unsure whether this can be won. Try");
    rig.keys("p");
    assert_eq!(rig.moves(), 1);
}

#[test]
fn the_indicator_never_shows_the_verdict_of_an_earlier_position() {
    let (moves, _) = wander_until(1, is_lost);
    let (last, earlier) = moves.split_last().unwrap();
    let mut rig = Rig::deal(1);
    rig.rush(earlier);
    assert!(!rig.shows("Winnable"), "it is off until asked for");

    rig.host.notes().solver_is_busy = true;
    rig.prefer(|settings| settings.indicator = true);
    let late = std::mem::take(&mut rig.host.notes().questions);
    rig.rush(&[*last]);
    for question in late {
        let events = &mut rig.host.notes().events;
        question.answer(&|| false, &mut |it| events.push_back(HostEvent::Answer(it)));
    }
    rig.settle();
    rig.assert_shows("Checking");

    rig.host.notes().solver_is_busy = false;
    rig.settle();
    rig.assert_shows("Lost");
    rig.keys("z");
    rig.assert_shows("Winnable");
}

#[test]
fn show_me_can_be_paused_stepped_and_taken_over() {
    let mut rig = Rig::deal(1);
    rig.stroke('s');
    while rig.moves() == 0 {
        rig.frame();
    }
    rig.keys(" ");
    assert_eq!(rig.moves(), 1);
    rig.click_button(PlaybackControl::Step);
    rig.keys("→");
    assert_eq!(rig.moves(), 3);
    rig.assert_shows("move 4 of 6");
    let third = rig.board();
    rig.click_button(PlaybackControl::StepBack);
    rig.keys("←←←");
    assert_eq!(rig.moves(), 0);
    rig.assert_shows("move 1 of 6");
    rig.keys("→→→");
    assert_eq!(rig.board(), third);
    rig.click_button(PlaybackControl::TakeOver);
    assert!(!rig.shows("Showing"));
    assert_eq!(rig.moves(), 3);
}

#[test]
fn a_demonstration_plays_to_the_end_and_is_not_a_win() {
    let mut rig = Rig::deal(1);
    rig.stroke('s');
    (0..4).for_each(|_| _ = rig.frame());
    rig.keys(" ");
    for _ in 0..2 {
        rig.click_button(PlaybackControl::ChangeSpeed);
    }
    rig.assert_shows("4×");
    rig.keys(" ");
    assert!(rig.board().is_won());
    rig.assert_shows("does not count as a win");
    assert_eq!(rig.tally().won, 0);
}

#[test]
fn the_offer_to_finish_leaves_play_open_and_its_win_counts() {
    let mut rig = Rig::deal(1);
    let mut line = win_of_deal_1().into_iter();
    while !rig.shows("Only gathering") {
        rig.rush(&[line.next().unwrap()]);
        rig.frame();
        rig.frame();
    }
    assert!(line.len() > 1 && rig.screen() == TABLE);
    rig.click_button(Finish);
    assert!(rig.board().is_won());
    assert_eq!((rig.tally().won, rig.tally().won_with_help), (1, 0));
}

#[test]
fn with_no_move_left_the_ways_out_are_offered() {
    let (moves, _) = wander_until(1, |board| board.legal_moves().count() == 0);
    let mut rig = Rig::deal(1);
    rig.rush(&moves);
    rig.settle();
    rig.assert_shows("no moves left");
    let offered = rig.buttons().into_iter().map(|button| button.action);
    let offered: Vec<Action> = offered.skip(1).take(3).collect();
    assert_eq!(
        offered,
        [
            NEW_GAME.into(),
            PlayCommand::Restart.into(),
            Action::from(PlayCommand::Undo)
        ]
    );
    rig.click_button(PlayCommand::Undo);
    assert!(!rig.shows("no moves left"));
}

#[test]
fn a_player_who_can_only_shuffle_is_told() {
    let (_, board) = wander_until(1, |board| {
        board.legal_moves().count() > 0 && solver::only_shuffles_left(board, &|| false)
    });
    Rig::open(Start::Board(board.into()), Default::default()).assert_shows("back and forth");
    assert!(!Rig::deal(1).shows("back and forth"));
}

#[test]
fn a_deal_with_no_move_does_not_speak_of_going_back() {
    let mut rig = Rig::deal(46);
    rig.keys("h");
    rig.assert_shows("cannot be won, however it is played");
    assert!(!rig.shows("back"));
}

#[test]
fn a_mixed_drag_that_loses_is_named_by_its_highest_card() {
    let mut random = SmallRng::seed_from_u64(3);
    let (before, step, turn) = std::iter::repeat_with(|| {
        let mut board = Board::deal(Deal::FIRST);
        let steps = win_of_deal_1().into_iter().take(random.random_range(0..30));
        steps.for_each(|step| board.play(step).unwrap());
        for _ in 0..random.random_range(0..4) {
            let step = board.legal_moves().choose(&mut random)?;
            board.play(step).unwrap();
        }
        let (from, to) = (random.random_range(0..10), random.random_range(0..10));
        let step = Move::new(from, to, board.sequence_len(from));
        let turn = board.relay(step).filter(|turn| turn.len() > 1)?;
        let mut after = board.clone();
        turn.iter().for_each(|&step| after.play(step).unwrap());
        (is_lost(&after) && !is_lost(&board)).then_some((board, step, turn))
    })
    .flatten()
    .next()
    .unwrap();
    let head = *before
        .column(step.from)
        .iter()
        .nth_back(step.cards - 1)
        .unwrap();
    let mut board = before.clone();
    let losing = turn.iter().position(|&step| {
        board.play(step).unwrap();
        is_lost(&board)
    });

    let mut rig = Rig::open(Start::Board(before.into()), Default::default());
    rig.prefer(|settings| settings.drag_sequences = true);
    rig.drag(step);
    rig.keys("h");
    let name = rig.get::<Words>().card(head).to_owned();
    rig.assert_shows(&format!("Move {} lost it: the {name}", losing.unwrap() + 1));
    rig.click_button(GoBack);
    assert_eq!(*rig.get::<Advice>(), Advice::Regret(step));
}

#[test]
fn a_hint_is_drawn_whatever_is_selected() {
    let mut rig = Rig::deal(1);
    rig.keys("2h");
    let Advice::Winning(step, _) = *rig.get() else {
        panic!("{:?}", rig.get::<Advice>());
    };
    assert_eq!(rig.ringed(Highlight::Hint), [step.from]);
    rig.keys("2");
    assert!(rig.ringed(Highlight::Hint).contains(&step.from));
    assert!(rig.ringed(Highlight::Target).contains(&step.to));
}

#[test]
fn p_with_no_hint_showing_finds_one_and_plays_it() {
    let mut rig = Rig::deal(1);
    rig.keys("p");
    assert_eq!(rig.moves(), 1);
    assert!(!is_lost(&rig.board()));

    let mut lost = Rig::deal(130);
    lost.keys("p");
    lost.assert_shows("cannot be won");
}

#[test]
fn space_does_not_freeze_the_finish() {
    let mut rig = Rig::with_board("KS QS JS TS 9S 8S/7S 6S 5S/4S 3S/2S AS");
    rig.stroke('f');
    rig.frame();
    rig.keys(" ");
    assert!(rig.board().is_won());
}

#[test]
fn the_first_help_ever_says_so_and_waits_to_be_asked_again() {
    for key in ["h", "p", "s", "v"] {
        let mut rig = Rig::with_board(SPADES_ONE_MOVE_AWAY);
        rig.prefer(|settings| settings.help_explained = false);
        rig.host.notes().studies = true;
        rig.keys("21");
        rig.keys(key);
        rig.assert_shows("This is help");
        rig.keys("⎋");
        assert_eq!((rig.get::<Current>().help, rig.moves()), (Help::None, 1));
        rig.keys(key);
        rig.keys(key);
        assert_ne!(
            rig.statistics().recent().first().map(|it| it.help),
            Some(Help::None)
        );
        rig.assert_shows("With help");

        rig.host.notes().studies = false;
        rig.act(DealRequest::Number(Deal::FIRST.into()));
        rig.keys("h");
        rig.assert_shows("Move the");
    }
}

#[test]
fn a_hint_by_stages_tells_the_verdict_then_the_card_then_the_move_and_its_purpose() {
    let mut rig = Rig::with_board("KS QS JS TS 9S 8S 7S/6S 5S 4S 3S 2S AS");
    rig.prefer(|settings| settings.hints_by_stages = true);
    rig.keys("h");
    rig.assert_shows("This game can be won.");
    assert!(rig.ringed(Highlight::Hint).is_empty());
    rig.click_button(HintRequest::Hint);
    rig.assert_shows("Move the 6 of spades (column 2).");
    assert_eq!(
        (rig.ringed(Highlight::Hint), rig.ringed(Highlight::Target)),
        (vec![1], vec![])
    );
    rig.keys("h");
    rig.assert_shows("onto the 7 of spades (column 2 to 1). This sends the spades home.");
    assert_eq!(rig.ringed(Highlight::Target), [0]);
}

#[test]
fn a_hint_does_not_wait_for_par_and_follows_it_once_it_is_known() {
    let mut rig = Rig::deal(2);
    assert!(matches!(rig.host.notes().study, Some(Question::Par(_))));
    rig.keys("h");
    rig.assert_shows("Move the");

    rig.host.notes().studies = true;
    rig.keys("⎋");
    rig.host.notes().studies = false;
    while !rig.board().is_won() {
        rig.stroke('p');
        (0..3).for_each(|_| _ = rig.frame());
    }
    rig.settle();
    assert_eq!(rig.moves(), 54);
    rig.assert_shows("Par 54, and you matched it");
    assert_eq!(rig.host.notes().study, None, "par is asked for once");
}

#[test]
fn a_par_that_is_not_proven_is_only_the_best_found() {
    let mut rig = Rig::with_board(SPADES_ONE_MOVE_AWAY);
    let board = rig.board();
    rig.keys("213443");
    assert!(rig.board().is_won());
    let mut outlook = solver::shortest(&board, None, solver::Budget::QUICK, &|| false);
    outlook.at_least -= 1;
    rig.hear(HostEvent::Answer(Answer::Par { board, outlook }));
    rig.act(RESULT);
    rig.assert_shows("Best found");
    rig.assert_shows("Par is not proven, but is at least 2.");
}

#[test]
fn hint_keys_in_every_frame_after_a_win_do_not_keep_the_result_away() {
    let mut rig = Rig::short_deal();
    rig.keys("2134");
    rig.ask(PlayCommand::Move(Move::new(3, 2, 2), Mover::Player));
    rig.frame();
    while rig.frame_after(Duration::from_millis(100)) && rig.screen() == TABLE {
        rig.ask(HintRequest::Hint);
    }
    assert_eq!(rig.screen(), RESULT);
}
