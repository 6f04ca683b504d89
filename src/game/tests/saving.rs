//! What is kept between starts, as the player meets it.

use std::{io, time::Duration};

use crate::{game::tests::prelude::*, profile::Storage, rules::Deal};

#[test]
fn a_game_resumes_with_its_undo_redo_and_clock() {
    let mut rig = Rig::deal(1);
    let line = win_of_deal_1();
    rig.rush(&line[..50]);
    rig.frame_after(Duration::from_secs(2));
    rig.stroke('z');
    rig.frame();
    let elapsed = rig.get::<Current>().elapsed;

    let mut again = rig.reopen();
    assert_eq!(again.board(), rig.board());
    assert!(again.get::<Current>().elapsed >= elapsed && elapsed.as_secs() >= 2);
    again.assert_cards_rest();
    again.keys("y");
    assert_eq!(again.moves(), 50);
    again.keys("r");
    assert_eq!(again.board(), Rig::deal(1).board());
}

#[test]
fn a_win_is_counted_once_however_often_it_is_undone_or_reopened() {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1());
    rig.keys("zyz");
    let mut again = rig.reopen();
    again.keys("y");
    assert_eq!((again.tally().played, again.tally().won), (1, 1));
}

#[test]
fn asking_for_a_deal_keeps_the_game_in_progress() {
    let mut rig = Rig::deal(1);
    rig.keys("86");
    let id = rig.get::<Current>().id;
    let mut linked = Rig::open(
        Start::Deal(Deal::new(2).unwrap().into()),
        rig.storage.clone(),
    );
    linked.assert_shows("Your game in progress is kept");
    linked.click_button(DealRequest::Resume(id));
    assert_eq!((linked.board(), linked.tally().played), (rig.board(), 0));
}

#[test]
fn an_export_carries_the_game_the_results_and_the_settings() {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1());
    rig.settle();
    rig.keys("d1\n86m");
    rig.click_button(SETTINGS);
    rig.click_button(Setting::Toggle(Switch::Mute));
    rig.click_button(DATA);
    rig.click_button(Export);

    let mut elsewhere = Rig::deal(2);
    let untouched = elsewhere.board();
    elsewhere.keys("m");
    elsewhere.click_button(SETTINGS);
    elsewhere.click_button(DATA);
    elsewhere.host.notes().export = b"{}".to_vec();
    elsewhere.click_button(ChooseImport);
    elsewhere.assert_shows("Nothing was imported");
    assert_eq!(elsewhere.board(), untouched);

    elsewhere.host.notes().export = rig.host.notes().export.clone();
    elsewhere.click_button(ChooseImport);
    elsewhere.click_button(Agree);
    assert_eq!((elsewhere.board(), elsewhere.tally().won), (rig.board(), 1));
    assert!(elsewhere.get::<Preferences>().muted);
}

#[test]
fn a_damaged_save_is_told_and_the_last_good_copy_is_used() {
    let mut rig = Rig::deal(1);
    rig.keys("8656");
    let names = rig.storage.list().unwrap().into_iter();
    let newest = names.filter(|name| name.starts_with("game")).max().unwrap();
    rig.storage.write(&newest, b"{\"vers").unwrap();

    let mut again = rig.reopen();
    again.assert_shows("the last good copy is in use");
    assert_eq!(again.moves(), 1);
}

struct FullDisk;

impl Storage for FullDisk {
    fn list(&self) -> io::Result<Vec<String>> {
        Ok(Vec::new())
    }

    fn read(&self, _: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn write(&self, _: &str, _: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::StorageFull.into())
    }

    fn remove(&self, _: &str) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_full_disk_gives_one_notice_and_play_goes_on() {
    let start = Start::Deal(Deal::FIRST.into());
    let mut rig = Rig::launch(Options { start, ..default() }, Box::new(FullDisk), None);
    rig.settle();
    rig.keys("86");
    rig.assert_shows("cannot save");
    rig.click_button(CloseNotice);
    rig.keys("56");
    assert!(!rig.shows("cannot save"));
    assert_eq!(rig.moves(), 2);
}
