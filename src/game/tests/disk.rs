//! Saving to a disk that is slow, full or shared.

use std::{
    io,
    sync::{
        Arc, RwLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use tempfile::TempDir;

use crate::{
    game::tests::prelude::*,
    platform::{
        HostEvent,
        desktop::{background::BackgroundStorage, storage::FolderStorage},
    },
    profile::{Profile, Storage},
    rules::Deal,
};

/// A real folder that can be made slow or full.
#[derive(Clone)]
struct Disk {
    folder: Arc<TempDir>,
    /// Every call waits while a test holds this.
    stall: Arc<RwLock<()>>,
    full: Arc<AtomicBool>,
    calls: Arc<AtomicUsize>,
}

impl Disk {
    fn new() -> Self {
        let folder = TempDir::new().unwrap().into();
        Self {
            folder,
            stall: default(),
            full: default(),
            calls: default(),
        }
    }

    fn files(&self) -> FolderStorage {
        FolderStorage::new(self.folder.path().into())
    }

    fn ready(&self) -> FolderStorage {
        drop(self.stall.read());
        self.calls.fetch_add(1, Relaxed);
        self.files()
    }

    /// How many games have a result, and how many are unfinished.
    fn games(&self) -> (u32, usize) {
        let summary = Profile::open(Box::new(self.files())).summary();
        (summary.played, summary.unfinished)
    }

    fn moves_saved(&self) -> Vec<usize> {
        let games = Profile::open(Box::new(self.files())).unfinished();
        games.iter().map(|it| it.history.move_count()).collect()
    }

    /// With the thread and the watcher of the real game.
    fn play(&self, start: Start) -> Rig {
        let storage = Box::new(BackgroundStorage::new(self.clone(), self.folder.path()));
        let mut rig = Rig::launch(Options { start, ..default() }, storage, None);
        catch_up(&mut rig);
        rig
    }

    fn play_deal_1(&self) -> Rig {
        self.play(Start::Deal(Deal::FIRST.into()))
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
        let files = self.ready();
        if !self.full.load(Relaxed) {
            return files.write(name, contents);
        }
        // A full disk has room for an empty file, and the watcher hears it come and go.
        drop(tempfile::NamedTempFile::new_in(self.folder.path()));
        Err(io::ErrorKind::StorageFull.into())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.ready().remove(name)
    }
}

/// Until all is written, or the disk has refused.
fn catch_up(rig: &mut Rig) {
    rig.settle();
    until(rig, |rig| {
        let saves = rig.get::<Saves>();
        !saves.is_behind() || saves.save_error().is_some()
    });
    rig.settle();
}

#[test]
fn a_whole_game_is_played_while_the_disk_stalls_and_quitting_waits_for_it() {
    let disk = Disk::new();
    let mut rig = disk.play_deal_1();
    let stalled = disk.stall.write().unwrap();
    rig.rush(&win_of_deal_1()[..64]);
    rig.settle();
    rig.keys("f");
    rig.frame_after(Duration::from_secs(4));
    rig.settle();
    assert!(rig.shows("You won!") && rig.shows("Not saved"));
    assert_eq!(disk.moves_saved(), [0]);
    drop(stalled);
    drop(rig);
    assert_eq!(disk.games(), (1, 0));
}

#[test]
fn a_full_disk_is_told_of_each_time_loses_no_old_copy_and_is_caught_up_with() {
    let (disk, line) = (Disk::new(), win_of_deal_1());
    let mut rig = disk.play_deal_1();
    for saved in [0, 5] {
        disk.full.store(true, Relaxed);
        rig.rush(&line[saved..saved + 5]);
        catch_up(&mut rig);
        rig.assert_shows("no room left");
        if saved == 0 {
            rig.click_button(CloseNotice);
        }
        rig.assert_shows("Not saved");
        assert_eq!(disk.moves_saved(), [saved]);

        // With no frame, as when the window is hidden.
        disk.full.store(false, Relaxed);
        while rig.get::<Saves>().is_behind() {
            thread::sleep(Duration::from_millis(10));
        }
        rig.settle();
        assert!(!rig.shows("Not saved") && !rig.shows("no room left"));
        assert_eq!(disk.moves_saved(), [saved + 5]);
    }
}

#[test]
fn a_failed_write_that_the_watcher_hears_leads_to_no_more_work() {
    let disk = Disk::new();
    let mut rig = disk.play_deal_1();
    disk.full.store(true, Relaxed);
    rig.keys("86");
    catch_up(&mut rig);
    // A thread that spins is never this quiet.
    until(&mut rig, |_| {
        let calls = disk.calls.load(Relaxed);
        thread::sleep(Duration::from_millis(200));
        disk.calls.load(Relaxed) == calls
    });
    assert!(rig.get::<Saves>().is_behind());
}

/// One move into deal 1, and asked whether an export of one win is to replace that.
fn about_to_import(disk: &Disk) -> Rig {
    let mut rig = disk.play_deal_1();
    rig.keys("86");
    rig.hear(HostEvent::ImportChosen(Ok(export())));
    catch_up(&mut rig);
    rig
}

#[test]
fn frames_go_on_during_an_import_and_the_old_game_stays_out_of_it() {
    let disk = Disk::new();
    let mut rig = about_to_import(&disk);
    rig.frame_after(Duration::from_secs(2));
    let stalled = disk.stall.write().unwrap();
    rig.ask(Agree);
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
    let disk = Disk::new();
    let mut rig = about_to_import(&disk);
    disk.full.store(true, Relaxed);
    rig.ask(Agree);
    rig.frame();
    catch_up(&mut rig);
    rig.assert_shows("no room left");
    drop(rig);
    assert_eq!((disk.games(), disk.moves_saved()), ((0, 1), vec![1]));
}

#[test]
fn an_import_is_refused_while_the_disk_is_full() {
    let disk = Disk::new();
    let mut rig = about_to_import(&disk);
    disk.full.store(true, Relaxed);
    rig.prefer(|settings| settings.muted = true);
    catch_up(&mut rig);
    rig.click_button(Agree);
    catch_up(&mut rig);
    rig.assert_shows("Nothing was imported");
    assert_eq!((rig.tally().played, rig.moves()), (0, 1));
}

#[test]
fn a_window_that_is_left_open_does_not_save_over_anothers_moves() {
    let (disk, line) = (Disk::new(), win_of_deal_1());
    let mut left = disk.play_deal_1();
    left.rush(&line[..1]);
    catch_up(&mut left);

    let mut other = disk.play(Start::Resume);
    other.rush(&line[1..4]);
    drop(other);
    until(&mut left, |rig| {
        let games = rig.app.world_mut().resource_mut::<Saves>().unfinished();
        games.first().is_some_and(|it| it.history.move_count() == 4)
    });
    left.frame_after(Duration::from_secs(2));
    drop(left);
    assert_eq!(disk.moves_saved(), [4]);
}
