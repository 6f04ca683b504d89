//! Messages are about the latest outcome, in the player's language.

use super::rig::Rig;
use crate::{
    file_trouble::FileTrouble,
    game::{table::DeckRequest, ui::Action},
    jobs::DeckNews,
    platform::HostEvent,
    theme::{ThemeFault, ThemeProblem},
};

fn bad_import() -> HostEvent {
    HostEvent::ImportChosen(Ok(b"{}".to_vec()))
}

fn bad_deck(kind: ThemeFault) -> HostEvent {
    let file = "mine.zip".into();
    HostEvent::Deck(DeckNews::Refused(ThemeProblem { file, kind }))
}

#[test]
fn an_outcome_replaces_the_one_before_it() {
    let mut rig = Rig::deal(1);
    rig.hear(bad_import());
    rig.assert_shows("Nothing was imported");
    rig.hear(bad_deck(ThemeFault::Damaged));
    rig.assert_shows("the file is damaged (mine.zip)");
    rig.hear(HostEvent::Exported(Ok(())));
    assert!(rig.shows("Exported") && !rig.shows("damaged") && !rig.shows("imported"));

    rig.hear(bad_deck(ThemeFault::NotADeck));
    rig.resize(900.0, 700.0, 1.0);
    rig.settle();
    rig.assert_shows("no playing cards");
    rig.act(Action::Deck(DeckRequest::Choose("dark".into())));
    assert!(!rig.shows("no playing cards"));
}

#[test]
fn a_cause_is_told_in_the_language_of_the_moment() {
    let mut rig = Rig::deal(1);
    rig.hear(HostEvent::Deck(DeckNews::NotKept(FileTrouble::DiskFull)));
    rig.assert_shows("there is no room left");
    rig.prefer(|settings| settings.language = Some("da".into()));
    rig.assert_shows("Kortspillet er her kun under dette besøg: der er ikke mere plads.");
}
