//! The game as a web page: Back, the clipboard, and saves that a browser may erase.

use crate::{
    game::tests::prelude::*,
    platform::{HostEvent, StorageRisk},
    rules::Deal,
};

fn depth(rig: &Rig) -> usize {
    rig.host.notes().depth
}

fn back(rig: &mut Rig) {
    rig.hear(HostEvent::WentBack(depth(rig) - 1));
}

#[test]
fn back_retraces_the_dialogs_and_then_leaves_the_review_and_the_puzzle() {
    let mut rig = Rig::deal(1);
    rig.keys("86vvm");
    rig.click_button(PUZZLES);
    rig.click_button(PUZZLE_NUMBER);
    assert_eq!(depth(&rig), 4);
    back(&mut rig);
    assert_eq!((rig.screen(), depth(&rig)), (PUZZLES, 3));
    rig.hear(HostEvent::WentBack(1));
    assert!(rig.screen() == TABLE && rig.get::<Current>().original().is_some());
    back(&mut rig);
    assert_eq!(
        (rig.get::<Current>().mode(), depth(&rig)),
        (&Mode::Attempt, 0)
    );

    rig.act(PuzzleRequest::Number(1));
    rig.keys("m⎋");
    assert_eq!(depth(&rig), 1);
    back(&mut rig);
    assert_eq!((rig.moves(), depth(&rig)), (1, 0));
}

#[test]
fn back_from_a_link_returns_to_the_players_game_even_after_moves() {
    let game = include_str!("../../../tests/fixtures/sharing/game.link");
    for link in ["deal=24", game] {
        assert_eq!(depth(&Rig::open(Start::Link(link.into()), default())), 0);
        let mut own = Rig::deal(2);
        own.rush(&[own.board().legal_moves().next().unwrap()]);
        let mut rig = Rig::open(Start::Link(link.into()), own.storage.clone());
        rig.rush(&[rig.board().legal_moves().next().unwrap()]);
        rig.settle();
        assert_eq!(depth(&rig), 1, "{link}");
        back(&mut rig);
        assert_eq!((rig.board(), depth(&rig)), (own.board(), 0), "{link}");
    }
}

#[test]
fn a_page_is_given_a_link_that_resumes_the_game_on_the_table() {
    let mut rig = Rig::deal(24);
    rig.keys("d1\n86");
    let link = rig.host.notes().on_table.clone().unwrap();
    let again = Rig::open(Start::Link(link), rig.storage.clone());
    assert_eq!((again.board(), depth(&again)), (rig.board(), 0));
    rig.rush(&win_of_deal_1()[1..]);
    assert_eq!(rig.host.notes().on_table, None);
}

#[test]
fn copied_is_said_only_of_what_was_copied() {
    let mut rig = Rig::deal(1);
    rig.act(Share(Subject::Deal, Way::Link));
    rig.assert_shows("Copied: https://example.com/simon/?deal=1");
    rig.host.notes().clipboard = None;
    rig.act(Share(Subject::Deal, Way::Link));
    rig.assert_shows("out of reach. To share: https://example.com/simon/?deal=1");
    assert!(!rig.shows("Copied"));
}

#[test]
fn a_paste_that_is_refused_keeps_what_was_typed() {
    let mut rig = Rig::deal(1);
    rig.keys("d987");
    for (text, why) in [(None, "out of reach"), (Some("lunch?"), "holds no deal")] {
        rig.host.notes().clipboard = text.map(Into::into);
        rig.click_button(Paste);
        rig.assert_shows(why);
        rig.assert_shows("987");
    }
    rig.hear(HostEvent::Pasted("24".into()));
    assert_eq!(rig.get::<Current>().deal, Deal::new(24).map(Into::into));
    assert_eq!(rig.screen(), TABLE);
}

#[test]
fn a_browser_is_asked_to_keep_a_win_and_the_player_is_told_once_if_it_may_not() {
    let warning = "A browser may erase";
    let mut rig = Rig::short_deal();
    rig.hear(HostEvent::StorageRisk(StorageRisk::Untold));
    rig.keys("2134");
    assert!(!rig.shows(warning) && !rig.host.notes().worth_keeping);
    rig.keys("43");
    assert!(rig.host.notes().worth_keeping);
    rig.act(DealRequest::New(None));
    rig.assert_shows(warning);
    assert!(!rig.host.notes().risk_told);
    rig.click_button(WarningSeen);
    assert!(!rig.shows(warning) && rig.host.notes().risk_told);

    for (risk, warns, explains) in [
        (StorageRisk::Untold, true, true),
        (StorageRisk::Told, false, true),
        (StorageRisk::None, false, false),
    ] {
        let mut later = rig.reopen();
        later.hear(HostEvent::StorageRisk(risk));
        assert_eq!(later.shows(warning), warns);
        later.act(DATA);
        assert_eq!(later.shows("has not promised"), explains);
    }
}

#[test]
fn a_slider_that_is_set_as_its_panel_is_built_anew_still_acts() {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1()[..3]);
    rig.keys("t");
    let slider = rig.element("slider", "Timeline");
    rig.resize(900.0, 700.0, 1.0);
    assert!(rig.operate(&slider, Some(1.0)).contains("Back at move 1"));
}
