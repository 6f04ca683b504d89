//! Games to save, and storage that misbehaves.

use std::{
    io,
    sync::{Arc, LazyLock, Mutex},
    time::Duration,
};

use chrono::{DateTime, Utc};

use crate::{
    profile::{Game, Help, Import, ImportError, MemoryStorage, Profile, Storage},
    rules::{Board, Deal, Difficulty, History, Move},
};

pub(super) const WINNING_MOVES: usize = 68;

pub(super) fn now() -> DateTime<Utc> {
    "2026-03-01T12:00:00Z".parse().unwrap()
}

pub(super) fn open(storage: &(impl Storage + Clone + 'static)) -> Profile {
    Profile::open(Box::new(storage.clone()))
}

impl Profile {
    /// Both steps of an import.
    pub(super) fn import_file(&mut self, file: &[u8]) -> Result<(), ImportError> {
        self.import(Import::read(file)?)
    }
}

static WIN: LazyLock<Vec<Move>> = LazyLock::new(|| {
    let step = |line: &str| {
        let numbers: Vec<usize> = line.split(' ').map(|n| n.parse().unwrap()).collect();
        Move::new(numbers[0] - 1, numbers[1] - 1, numbers[2])
    };
    let lines = include_str!("../../../tests/fixtures/win-deal-1.txt").lines();
    lines.map(step).collect()
});

/// Deal 1, this many moves along its win.
pub(super) fn game(id: u64, moves: usize) -> Game {
    let mut game = Game {
        id,
        deal: Some(Deal::FIRST),
        difficulty: Some(Difficulty::Easy),
        daily: None,
        history: History::new(Board::deal(Deal::FIRST)),
        elapsed: Duration::ZERO,
        help: Help::None,
    };
    (0..moves).for_each(|_| advance(&mut game));
    game
}

pub(super) fn won(id: u64) -> Game {
    game(id, WINNING_MOVES)
}

/// Makes the next move of the win.
pub(super) fn advance(game: &mut Game) {
    game.history
        .play(&[WIN[game.history.move_count()]])
        .unwrap();
    game.elapsed += Duration::from_millis(1500);
}

/// Makes a move other than the next of the win.
pub(super) fn stray(game: &mut Game) {
    let next = WIN[game.history.move_count()];
    let step = game
        .history
        .board()
        .legal_moves()
        .find(|&step| step != next);
    game.history.play(&[step.unwrap()]).unwrap();
}

/// Played and won.
pub(super) fn score(profile: &mut Profile) -> (u32, u32) {
    let all = profile.statistics().all();
    (all.played, all.won)
}

/// The names that start with `prefix`, oldest first, without the files set aside.
pub(super) fn names(storage: &impl Storage, prefix: &str) -> Vec<String> {
    let mut names = storage.list().unwrap();
    names.retain(|name| name.starts_with(prefix) && name.ends_with(".json"));
    names.sort();
    names
}

pub(super) fn read(storage: &impl Storage, name: &str) -> Vec<u8> {
    storage.read(name).unwrap().unwrap()
}

pub(super) fn contents(storage: &impl Storage) -> Vec<(String, Vec<u8>)> {
    let names = storage.list().unwrap().into_iter();
    names
        .map(|name| (name.clone(), read(storage, &name)))
        .collect()
}

pub(super) fn copy(storage: &impl Storage) -> MemoryStorage {
    let copy = MemoryStorage::default();
    for (name, bytes) in contents(storage) {
        copy.write(&name, &bytes).unwrap();
    }
    copy
}

/// Whether some file, under any name, has these contents.
pub(super) fn holds(storage: &impl Storage, bytes: &[u8]) -> bool {
    contents(storage).iter().any(|(_, found)| found == bytes)
}

pub(super) fn replace(bytes: &[u8], from: &str, to: &str) -> Vec<u8> {
    let text = str::from_utf8(bytes).unwrap();
    assert!(text.contains(from), "no {from} in {text}");
    text.replacen(from, to, 1).into()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Operation {
    List,
    Read,
    Write,
    Remove,
}

type Hook = Box<dyn FnMut(Operation) -> io::Result<()> + Send>;

/// Storage that calls a hook before each operation. The hook's error is the operation's.
#[derive(Clone)]
pub(super) struct Hooked {
    inner: MemoryStorage,
    hook: Arc<Mutex<Hook>>,
}

impl Hooked {
    pub(super) fn new(inner: &MemoryStorage) -> Self {
        Self {
            inner: inner.clone(),
            hook: Arc::new(Mutex::new(Box::new(|_| Ok(())))),
        }
    }

    pub(super) fn set(&self, hook: impl FnMut(Operation) -> io::Result<()> + Send + 'static) {
        *self.hook.lock().unwrap() = Box::new(hook);
    }

    /// Makes these operations fail, and the others work.
    pub(super) fn refuse(&self, refused: &'static [Operation]) {
        self.set(|operation| match refused.contains(&operation) {
            true => Err(io::Error::new(io::ErrorKind::PermissionDenied, "refused")),
            false => Ok(()),
        });
    }

    fn before(&self, operation: Operation) -> io::Result<&MemoryStorage> {
        self.hook.lock().unwrap()(operation).map(|()| &self.inner)
    }
}

impl Storage for Hooked {
    fn list(&self) -> io::Result<Vec<String>> {
        self.before(Operation::List)?.list()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.before(Operation::Read)?.read(name)
    }

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.before(Operation::Write)?.write(name, contents)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.before(Operation::Remove)?.remove(name)
    }
}
