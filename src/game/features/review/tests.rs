//! Reviewing a game: its story, dead end and key moments, trying better moves, and playing on.

use crate::{
    game::tests::prelude::*,
    jobs::Question,
    platform::HostEvent,
    profile::Help,
    rules::{Card, Deal, Move},
};

const NEXT: GoToStop = GoToStop::Next;

/// Won in five moves for a par of three: the first splits the spades, which the second mends.
fn won_with_a_slip() -> Rig {
    let mut rig = Rig::with_board(SPADES_ONE_MOVE_AWAY);
    rig.host.notes().studies = true;
    rig.keys("2↓552213443");
    assert_eq!((rig.moves(), rig.screen()), (5, RESULT));
    rig
}

/// Deal 2 with no move left, and how many moves came before the one that lost it.
fn stuck() -> (Rig, usize) {
    let (moves, _) = wander_until(2, |board| board.legal_moves().count() == 0);
    let mut rig = Rig::deal(2);
    rig.rush(&moves);
    rig.settle();
    rig.host.notes().study = None;
    rig.host.notes().studies = true;
    let lost = rig
        .get::<Current>()
        .history
        .boards()
        .iter()
        .position(is_lost);
    (rig, lost.unwrap() - 1)
}

#[test]
fn the_win_of_deal_1_has_exactly_the_known_slips() {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1());
    rig.settle();
    rig.click_button(ReviewRequest::Begin);
    rig.host.notes().studies = true;
    rig.host.notes().solver_is_busy = true;
    rig.settle();
    rig.assert_shows("68 moves, par 63: one key moment");
    assert!(
        rig.host
            .notes()
            .announcements
            .iter()
            .any(|it| it.contains("one key moment"))
    );
    let graph = rig.element("img", "Graph of the slips: ").name;
    assert!(graph.contains("move 22 cost 2"), "{graph}");
    rig.element("paragraph", "68 moves, par 63: one key moment");
    rig.element("paragraph", "Won in 68 moves");

    let rows = include_str!("../../../../tests/fixtures/review-deal-1.tsv").lines();
    let costs = rows.filter_map(|row| row.rsplit('\t').next()?.parse().ok());
    let known = costs.map(|moves| match moves {
        0 => Judgement::Perfect,
        moves => Judgement::Wasteful {
            moves,
            exactly: true,
        },
    });
    assert_eq!(
        rig.get::<GameReview>().judgements,
        known.collect::<Vec<_>>()
    );

    rig.click_button(NEXT);
    rig.assert_shows("Move 22 cost 2 moves. The ");
    assert_eq!(rig.ringed(Highlight::Blamed), [4, 5]);
    // The other three slips cost one move each, so they are on the graph and not on the tour.
    let mut visited = Vec::new();
    for key in "..,,".chars() {
        rig.keys(&key.to_string());
        visited.push(rig.moves());
    }
    assert_eq!(visited, [68, 21, 68, 21]);
    rig.act(PlayCommand::Scrub(29));
    rig.assert_shows("cost one move.");
    rig.keys(",");
    assert_eq!(rig.moves(), 21);
}

#[test]
fn the_review_fills_in_from_the_end_and_ignores_an_earlier_reviews_answers() {
    let mut rig = won_with_a_slip();
    rig.host.notes().studies = false;
    let answers = |rig: &mut Rig| {
        rig.keys("v");
        let (question, mut events) = (rig.host.notes().study.take(), Vec::new());
        question
            .unwrap()
            .answer(&|| false, &mut |it| events.push(HostEvent::Answer(it)));
        events.into_iter()
    };
    let stale = answers(&mut rig);
    rig.keys("⎋");
    assert_eq!(rig.host.notes().study, Some(Question::EndStudy));
    let mut fresh = answers(&mut rig);
    stale.for_each(|event| rig.hear(event));
    rig.assert_shows("Reviewing: 0 of 5");
    rig.assert_shows("Looking for the moments");
    rig.hear(fresh.next().unwrap());
    rig.assert_shows("Won in 5 moves");
    rig.assert_shows("+2");
    fresh.by_ref().take(3).for_each(|event| rig.hear(event));
    rig.assert_shows("Reviewing: 2 of 5");
    fresh.for_each(|event| rig.hear(event));
    rig.assert_shows("5 moves, par 3: one key moment");
    rig.assert_shows("+2");
}

#[test]
fn a_solver_that_fails_leaves_moves_unproven_and_claims_nothing() {
    let mut rig = won_with_a_slip();
    rig.host.notes().studies = false;
    rig.keys("v");
    let question = rig.host.notes().study.take().unwrap();
    rig.hear(HostEvent::Answer(question.no_answer()));
    rig.assert_shows("The cost of 5 moves could not be proven.");
    rig.assert_shows("no key moments");
}

#[test]
fn a_slip_says_why_and_any_equally_good_try_is_accepted() {
    let mut rig = won_with_a_slip();
    rig.assert_shows("Par 3: 2 moves more");
    let record = rig.statistics().recent()[0];
    rig.click_button(ReviewRequest::Begin);
    rig.click_button(NEXT);
    rig.assert_shows("cost 2 moves. This took the 5 of spades off the 6 of spades.");
    assert!(
        rig.ringed(Highlight::Hint).is_empty(),
        "the better move waits"
    );

    for best in ["21", "34"] {
        rig.keys(best);
        rig.assert_shows("No move is better");
        rig.keys("z");
    }
    rig.keys("45");
    rig.assert_shows("there is a shorter way");
    rig.click_button(PlayCommand::Undo);
    rig.click_button(HintRequest::Hint);
    assert_eq!(rig.ringed(Highlight::Hint).len(), 1);
    rig.keys("p");
    rig.assert_shows("No move is better");
    rig.keys("pp");
    assert!(rig.board().is_won());
    rig.assert_shows("You have left the game’s moves");

    rig.click_button(NEXT);
    assert!(rig.moves() == 5 && rig.shows("First key moment"));
    rig.keys("⇤yy");
    rig.assert_shows("Move 3, the 6 of spades onto the 7 of spades, was perfect.");
    rig.keys("⎋");
    let current = rig.get::<Current>();
    assert_eq!(
        (current.result(), current.history.branches().len()),
        (Some(record), 0)
    );
    assert_eq!((rig.moves(), rig.statistics().recent()), (5, &[record][..]));
}

#[test]
fn playing_on_from_a_try_starts_a_branch_that_is_kept_with_the_game() {
    let mut rig = won_with_a_slip();
    let record = rig.statistics().recent()[0];
    rig.keys("v.21");
    rig.click_button(PLAY_ON);
    assert_eq!(
        (rig.moves(), rig.get::<Current>().result()),
        (1, Some(record))
    );
    rig.keys("3443");
    assert_eq!(rig.statistics().recent(), [record]);

    let mut rig = Rig::open(Start::Deal(Deal::FIRST.into()), rig.storage.clone());
    rig.host.notes().studies = true;
    rig.host.notes().study = None;
    rig.act(STATISTICS);
    rig.click_button(ReviewRequest::Finished(record.id));
    rig.assert_shows("5 moves, par 3");
    rig.host.notes().studies = false;
    rig.keys("⎋l");
    rig.assert_shows("Wins at move 3");
}

#[test]
fn where_did_i_go_wrong_goes_to_the_losing_move_and_the_game_can_be_saved_from_there() {
    let (mut rig, before_loss) = stuck();
    let (id, time) = (rig.get::<Current>().id, rig.get::<Current>().elapsed);
    rig.assert_shows("Where did I go wrong? (help)");
    rig.click_button(ReviewRequest::Why);
    assert_eq!(rig.moves(), before_loss + 1);
    rig.click_button(NEXT);
    assert_eq!(rig.moves(), before_loss);
    rig.assert_shows("lost the game. ");
    let game = rig.get::<Current>().original().unwrap();
    assert!((game.elapsed - time).as_secs() < 2 && game.help == Help::Hints);

    // A kill in the middle of a review loses nothing of the game.
    let moves = game.history.move_count();
    assert_eq!(rig.reopen().moves(), moves);

    rig.keys("p");
    rig.assert_shows("Yes!");
    rig.keys("o");
    let current = rig.get::<Current>();
    assert_eq!((current.id, current.mode()), (id, &Mode::Attempt));
    assert_eq!(current.history.branches()[0].leaves_at_move, before_loss);
    assert!(!is_lost(&rig.board()) && rig.tally().played == 0);
}

#[test]
fn giving_up_offers_a_review_and_counts_once_even_from_within_one() {
    let mut rig = Rig::short_deal();
    rig.keys("45vv⇤21");
    let id = rig.get::<Current>().id;
    rig.act(DealRequest::New(None));
    rig.click_button(ReviewRequest::Finished(id));
    rig.host.notes().studies = true;
    rig.settle();
    rig.assert_shows("1 move, par 3: no key moments");
    rig.keys("⎋");
    rig.assert_shows("Just looking");
    assert_eq!((rig.tally().played, rig.tally().won), (1, 0));
}

#[test]
fn a_review_wins_no_game() {
    let mut rig = Rig::short_deal();
    rig.host.notes().studies = true;
    rig.keys("45vv⇥s");
    assert!(rig.board().is_won());
    rig.keys("o");
    assert!(!rig.board().is_won() && rig.tally().played == 0);
    rig.keys("p");
    assert_eq!((rig.tally().won, rig.tally().won_with_help), (1, 1));
}

#[test]
fn a_mixed_drag_is_reviewed_move_by_move_and_can_be_left_halfway() {
    let mut rig = Rig::with_board(
        "KS QS JS TS 9S 8S/KH QH JH TH 9H 8H 7H 6S/5S 4S 3S 2S AS 7S/6H 5H 4H 3H 2H AH",
    );
    rig.prefer(|settings| settings.drag_sequences = true);
    rig.drag(Move::new(1, 0, 2));
    rig.keys("vv");
    assert_eq!(rig.get::<GameReview>().moves.len(), 3);
    rig.keys("z");
    let halfway = rig.board();
    rig.keys("o");
    assert_eq!((rig.board(), rig.moves()), (halfway, 2));
    rig.assert_cards_rest();
}

/// Deal 2 of `dead-ends.tsv`, in which move 6 leaves only the red 3s and 4s free to move.
fn lost_at_move_6() -> Rig {
    let moves = [
        (5, 3, 1),
        (8, 9, 1),
        (1, 8, 1),
        (1, 5, 1),
        (8, 2, 2),
        (4, 8, 1),
        (5, 7, 2),
    ];
    let mut rig = Rig::deal(2);
    rig.rush(&moves.map(|(from, to, cards)| Move::new(from, to, cards)));
    rig.settle();
    rig.host.notes().study = None;
    rig.host.notes().studies = true;
    rig
}

/// The cards on the table that are drawn at full brightness.
fn bright(rig: &mut Rig) -> String {
    let world = rig.app.world_mut();
    let mut cards = world.query::<(&Rank, &Suit, &Sprite)>();
    let cards = cards.iter(world).filter(|it| it.2.color == Color::WHITE);
    let mut names = Vec::from_iter(cards.map(|it| card_of(it.0, it.1).to_string()));
    names.sort();
    names.join(" ")
}

#[test]
fn why_shows_the_locked_cards_and_then_the_way_that_stayed_open() {
    let mut rig = lost_at_move_6();
    rig.keys("h");
    rig.click_button(ReviewRequest::Why);
    rig.assert_shows("Lost after move 6. Only the red 3s and 4s can still move, so no column can ever be emptied.");
    assert_eq!(bright(&mut rig), "3D 3H 4D 4H");
    let column = rig.element("button", "Column 1:").name;
    assert!(column.ends_with("of them are locked for good."), "{column}");

    let (dead_end, before) = (
        rig.board(),
        rig.get::<Current>().history.boards()[5].clone(),
    );
    for step in dead_end.legal_moves() {
        rig.rush(&[step]);
        rig.settle();
        rig.assert_shows("It leads nowhere.");
        assert_eq!(bright(&mut rig), "3D 3H 4D 4H");
        rig.keys("z");
    }
    rig.click_button(NEXT);
    rig.assert_shows("Find a move that still wins.");
    assert_eq!(
        (rig.board(), bright(&mut rig).split(' ').count()),
        (before, Card::all().count())
    );
    assert!(rig.ringed(Highlight::Hint).is_empty(), "the answer waits");

    rig.click_button(ShowAnswer);
    rig.assert_shows("Better: ");
    assert!((6..=11).contains(&rig.moves()) && !is_lost(&rig.board()));
    rig.keys("z");
    let undone = rig.moves();
    rig.frame_after(std::time::Duration::from_secs(5));
    rig.settle();
    assert_eq!(rig.moves(), undone, "the answer does not play on");
    rig.keys("⎋");
    assert_eq!((rig.moves(), bright(&mut rig).split(' ').count()), (7, 52));
}

#[test]
fn a_lost_games_tour_goes_from_its_story_to_the_loss_and_fits_every_window() {
    let mut rig = lost_at_move_6();
    rig.keys("vv");
    rig.assert_shows("could be won until move 6");
    assert_fits(&mut rig, |rig, look| {
        let mut visited = Vec::new();
        while visited.last() != Some(&7) {
            rig.keys(".");
            visited.push(rig.moves());
            look(rig);
        }
        assert!(
            visited.starts_with(&[6, 5]) && visited.len() <= 6,
            "{visited:?}"
        );
    });
}

#[test]
fn a_deal_that_could_never_be_won_is_explained_at_its_start_and_is_no_help() {
    // No move can be made in the one, and many in the other.
    for (deal, hint) in [(46, ""), (6, "h")] {
        let mut rig = Rig::deal(deal);
        rig.host.notes().study = None;
        rig.host.notes().studies = true;
        rig.keys(hint);
        rig.click_button(ReviewRequest::Why);
        rig.assert_shows("Lost from the start. ");
        assert_eq!(bright(&mut rig).is_empty(), deal == 46);
        rig.keys("⎋");
        assert_eq!(rig.get::<Current>().help, Help::None);
    }
}

#[test]
fn a_review_opens_with_its_story_wherever_the_game_stands() {
    let mut rig = won_with_a_slip();
    rig.keys("⎋⇤v");
    assert!(rig.moves() == 0 && rig.shows("Won in 5 moves"));
    rig.click_button(NEXT);
    assert!(rig.moves() == 0 && rig.shows("Move 1 cost 2 moves."));
    rig.keys("⎋yvyz");
    rig.assert_shows("Move 2, ");
}

#[test]
fn show_me_takes_over_from_an_answer() {
    let mut rig = lost_at_move_6();
    rig.keys("vv..");
    rig.ask(ShowAnswer);
    rig.frame();
    rig.act(HintRequest::ShowMe);
    assert!(rig.board().is_won() && !rig.shows("Better: "));
}
