//! Games that travel: sent from one table, and opened on another.

use crate::{
    game::tests::prelude::*,
    platform::HostEvent,
    rules::{Board, Deal},
    sharing,
};

fn send(rig: &mut Rig, subject: Subject) -> String {
    rig.act(SHARE);
    rig.click_button(Share(subject, Way::Send));
    rig.host.notes().sent.clone()
}

fn drop_text(rig: &mut Rig, text: &str) {
    rig.hear(HostEvent::GameDropped(Ok(text.into())));
}

/// Deal 24, with a move made.
fn friend() -> Rig {
    let mut rig = Rig::deal(24);
    rig.rush(&[rig.board().legal_moves().next().unwrap()]);
    rig
}

#[test]
fn a_deal_or_a_position_opens_to_be_played_and_the_game_in_progress_is_kept() {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1()[..30]);
    assert_eq!(
        send(&mut rig, Subject::Deal),
        "https://example.com/simon/?deal=1"
    );
    for (subject, board) in [
        (Subject::Deal, Board::deal(Deal::FIRST)),
        (Subject::Position, rig.board()),
    ] {
        let mut friend = friend();
        let own = friend.get::<Current>().id;
        drop_text(&mut friend, &send(&mut rig, subject));
        assert_eq!(
            (friend.board(), friend.get::<Current>().mode()),
            (board, &Mode::Attempt)
        );
        friend.assert_cards_rest();
        friend.click_button(DealRequest::Resume(own));
        assert_eq!((friend.moves(), friend.tally().played), (1, 0));
    }
}

#[test]
fn someone_elses_win_can_be_gone_through_and_never_counts() {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1());
    let link = send(&mut rig, Subject::Game);
    assert!(link.len() < 140, "{link}");

    let mut friend = Rig::open(Start::Link(link), friend().storage);
    friend.assert_shows("A shared game");
    friend.assert_shows("Move 0 of 68");
    friend.keys("⇥z");
    friend.rush(&win_of_deal_1()[67..]);
    friend.keys("v");
    friend.assert_shows("Reviewing: 0 of 68");
    assert_eq!(friend.tally().played, 0);
    let resumed = friend.reopen();
    assert_eq!(resumed.get::<Current>().deal, Deal::new(24).map(Into::into));

    friend.keys("⎋");
    friend.keys("r");
    assert_eq!(
        (friend.moves(), friend.get::<Current>().line_length()),
        (0, 68)
    );
    assert!(
        friend
            .host
            .notes()
            .on_table
            .as_ref()
            .unwrap()
            .starts_with("game=")
    );
    friend.click_button(PlayItYourself);
    let own = friend.get::<Current>();
    assert_eq!(
        (own.mode(), own.history.all_moves().count()),
        (&Mode::Attempt, 0)
    );
    assert_eq!(own.difficulty, rig.get::<Current>().difficulty);
    friend.assert_shows("Your game in progress is kept");
}

#[test]
fn what_cannot_be_opened_says_why_and_changes_nothing() {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1()[..30]);
    let link = send(&mut rig, Subject::Game);
    let board = rig.board();
    let doubled = Board::deal(Deal::FIRST).to_string().replacen("JD", "KC", 1);
    rig.keys("⎋");
    for (text, cause) in [
        (&link[..link.len() - 5], "cut short or changed"),
        ("See you at eight", "no deal, position or game"),
        (&doubled, "line 1 repeats the King of clubs"),
        (&"1 ".repeat(sharing::MAX_BYTES), "too large"),
    ] {
        drop_text(&mut rig, text);
        rig.assert_shows(cause);
        assert_eq!(rig.board(), board);
    }
    drop_text(&mut rig, "24");
    assert!(!rig.shows("could not be opened"));

    let mut linked = Rig::open(Start::Link("game=<b>".into()), default());
    linked.assert_shows("could not be opened");
    assert_eq!(linked.get::<Current>().mode(), &Mode::Attempt);
}

#[test]
fn a_pysol_number_is_typed_saved_and_shared() {
    let mut rig = Rig::deal(1);
    rig.keys("d2400240");
    rig.click_button(TogglePySol);
    rig.keys("\n");
    assert_eq!(rig.column(0), "9D 5C 7D 4H TH 7S KH AC");
    assert_eq!(
        send(&mut rig, Subject::Deal),
        "https://example.com/simon/?deal=pysol2400240"
    );

    rig.keys("⎋d98804262199142645760\n");
    rig.assert_shows("pysol…5760");
    let resumed = rig.reopen();
    assert_eq!(**resumed.get::<Current>(), **rig.get::<Current>());
}
