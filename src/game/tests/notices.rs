//! Messages are about the latest outcome, in the player's language.

use crate::{
    file_error::FileErrorKind,
    game::tests::prelude::*,
    jobs::LibraryEvent,
    platform::HostEvent,
    theme::{ThemeError, ThemeErrorKind},
};

fn bad_import() -> HostEvent {
    HostEvent::ImportChosen(Ok(b"{}".to_vec()))
}

fn bad_deck(kind: ThemeErrorKind) -> HostEvent {
    let file = "mine.zip".into();
    HostEvent::Deck(LibraryEvent::Refused(ThemeError::of_kind(file, kind)))
}

#[test]
fn an_outcome_replaces_the_one_before_it() {
    let mut rig = Rig::deal(1);
    rig.hear(bad_import());
    rig.assert_shows("Nothing was imported");
    rig.hear(bad_deck(ThemeErrorKind::Damaged));
    rig.assert_shows("the file is damaged (mine.zip)");
    rig.hear(HostEvent::Exported(Ok(())));
    assert!(rig.shows("Exported") && !rig.shows("damaged") && !rig.shows("imported"));

    rig.hear(bad_deck(ThemeErrorKind::NotADeck));
    rig.resize(900.0, 700.0, 1.0);
    rig.settle();
    rig.assert_shows("no playing cards");
    rig.act(ChooseDeck("dark".into()));
    assert!(!rig.shows("no playing cards"));
}

#[test]
fn a_cause_is_told_in_the_language_of_the_moment() {
    let mut rig = Rig::deal(1);
    rig.hear(HostEvent::Deck(LibraryEvent::NotKept(
        FileErrorKind::DiskFull,
    )));
    rig.assert_shows("there is no room left");
    rig.prefer(|settings| settings.language = Some("da".into()));
    rig.assert_shows("Kortspillet er her kun under dette besøg: der er ikke mere plads.");
}
