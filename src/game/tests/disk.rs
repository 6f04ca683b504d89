//! Saving to a disk that is slow, full or shared.

use std::{
    io,
    sync::{
        Arc, RwLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{
    rig::{Rig, win_of_deal_1},
    transfer::{REPLACE, export},
};
use crate::{
    game::{Options, Start, saves::Saves},
    platform::{
        HostEvent,
        desktop::{mirror::Mirror, storage::FolderStorage},
    },
    profile::{MemoryStorage, Profile, Storage},
    rules::Deal,
};

#[derive(Clone, Default)]
struct Disk {
    files: MemoryStorage,
    /// Every call waits while a test holds this.
    stall: Arc<RwLock<()>>,
    full: Arc<AtomicBool>,
}

impl Disk {
    fn ready(&self) -> &MemoryStorage {
        drop(self.stall.read());
        &self.files
    }

    /// How many games have a result, and how many are unfinished.
    fn games(&self) -> (u32, usize) {
        let summary = Profile::open(Box::new(self.files.clone())).summary();
        (summary.played, summary.unfinished)
    }

    fn moves_saved(&self) -> usize {
        let games = Profile::open(Box::new(self.files.clone())).unfinished();
        games[0].history.move_count()
    }
}

impl Storage for Disk {
    fn list(&self) -> io::Result<Vec<String>> {
        self.ready().list()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.ready().read(name)
    }

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        match self.full.load(Relaxed) {
            true => Err(io::ErrorKind::StorageFull.into()),
            false => self.ready().write(name, contents),
        }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.ready().remove(name)
    }
}

fn play_on(storage: Mirror) -> Rig {
    let start = Start::Deal(Deal::FIRST.into());
    let mut rig = Rig::launch(Options { start, ..default() }, Box::new(storage), None);
    catch_up(&mut rig);
    rig
}

fn catch_up(rig: &mut Rig) {
    rig.settle();
    while rig.get::<Saves>().storage().is_behind() {
        thread::yield_now();
    }
    rig.settle();
}

#[test]
fn frames_go_on_while_the_disk_stalls_and_only_one_move_is_unsaved() {
    let disk = Disk::default();
    let mut rig = play_on(Mirror::new(disk.clone()));
    let stalled = disk.stall.write().unwrap();
    rig.keys("86");
    assert_eq!((rig.moves(), disk.moves_saved()), (1, 0));
    rig.keys("m⎋");
    rig.rush(&win_of_deal_1()[1..2]);
    (0..5).for_each(|_| _ = rig.frame());
    assert_eq!(rig.moves(), 1);

    drop(stalled);
    catch_up(&mut rig);
    assert_eq!((rig.moves(), disk.moves_saved()), (2, 2));
}

#[test]
fn a_full_disk_is_told_of_loses_no_old_copy_and_is_caught_up_with() {
    let (disk, line) = (Disk::default(), win_of_deal_1());
    let mut rig = play_on(Mirror::new(disk.clone()));
    for (made, &step) in line[..6].iter().enumerate() {
        disk.full.store(made > 0, Relaxed);
        rig.rush(&[step]);
        catch_up(&mut rig);
    }
    rig.assert_shows("no room left");
    assert_eq!((rig.moves(), disk.moves_saved()), (6, 1));
    disk.full.store(false, Relaxed);
    drop(rig);
    assert_eq!(disk.moves_saved(), 6);
}

/// One move into deal 1, and asked whether an export of one win is to replace that.
fn about_to_import(disk: &Disk) -> Rig {
    let mut rig = play_on(Mirror::new(disk.clone()));
    rig.keys("86");
    catch_up(&mut rig);
    rig.hear(HostEvent::ImportChosen(Ok(export())));
    rig
}

#[test]
fn frames_go_on_during_an_import_and_the_old_game_stays_out_of_it() {
    let disk = Disk::default();
    let mut rig = about_to_import(&disk);
    rig.frame_after(Duration::from_secs(2));
    let stalled = disk.stall.write().unwrap();
    rig.app.world_mut().write_message(REPLACE);
    (0..5).for_each(|_| _ = rig.frame());
    assert_eq!((rig.tally().played, disk.games()), (1, (0, 1)));

    // Either would save the old game, whose clock has gone on.
    rig.host.notes().events.push_back(HostEvent::Hidden(true));
    rig.frame();
    drop(stalled);
    drop(rig);
    assert_eq!(disk.games(), (1, 0));
}

#[test]
fn a_disk_that_fills_during_an_import_is_told_of_and_keeps_the_old_games() {
    let disk = Disk::default();
    let mut rig = about_to_import(&disk);
    disk.full.store(true, Relaxed);
    rig.app.world_mut().write_message(REPLACE);
    rig.frame();
    catch_up(&mut rig);
    rig.assert_shows("no room left");
    drop(rig);
    assert_eq!((disk.games(), disk.moves_saved()), ((0, 1), 1));
}

#[test]
fn an_import_is_refused_while_the_disk_is_full() {
    let disk = Disk::default();
    let mut rig = about_to_import(&disk);
    disk.full.store(true, Relaxed);
    rig.prefer(|settings| settings.muted = true);
    catch_up(&mut rig);
    rig.click_button(REPLACE);
    catch_up(&mut rig);
    rig.assert_shows("Nothing was imported");
    assert_eq!((rig.tally().played, rig.moves()), (0, 1));
}

#[test]
fn a_window_that_is_left_open_does_not_save_over_anothers_moves() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Mirror::new(FolderStorage::new(folder.path().into())).watching(folder.path());
    let line = win_of_deal_1();
    let mut left = play_on(open());
    left.rush(&line[..1]);
    catch_up(&mut left);

    let mut other = Rig::launch(default(), Box::new(open()), None);
    for &step in &line[1..4] {
        catch_up(&mut other);
        other.rush(&[step]);
    }
    catch_up(&mut other);
    drop(other);
    let (start, on_disk) = (Instant::now(), open().list().unwrap());
    while left.get::<Saves>().storage().list().unwrap() != on_disk {
        assert!(
            start.elapsed() < Duration::from_secs(60),
            "it never noticed"
        );
        thread::yield_now();
    }
    left.frame_after(Duration::from_secs(2));
    drop(left);
    let games = Profile::open(Box::new(open())).unfinished();
    let moves: Vec<usize> = games.iter().map(|it| it.history.move_count()).collect();
    assert_eq!(moves, [4]);
}
