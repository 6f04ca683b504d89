//! Games to save, and storage that misbehaves.

use std::{
    io,
    path::Path,
    sync::{Arc, LazyLock, Mutex},
    time::Duration,
};

use chrono::{DateTime, Utc};

use crate::{
    profile::{
        BackupCause, Game, GameResult, GameTree, Help, Import, ImportError, Leaving, MemoryStorage,
        Profile, Storage,
    },
    rules::{Board, Deal, Difficulty, Move},
};

pub(super) const WINNING_MOVES: usize = 68;

pub(super) fn now() -> DateTime<Utc> {
    "2026-03-01T12:00:00Z".parse().unwrap()
}

pub(super) fn open(storage: &(impl Storage + Clone + 'static)) -> Profile {
    Profile::open(Box::new(storage.clone()))
}

impl Profile {
    pub(super) fn save(&mut self, game: &mut Game, now: DateTime<Utc>) {
        self.leave(game, Leaving::Keep, now);
    }

    pub(super) fn abandon(&mut self, game: &mut Game, now: DateTime<Utc>) {
        self.leave(game, Leaving::GiveUp, now);
    }

    /// Both steps of an import.
    pub(super) fn import_file(&mut self, file: &[u8]) -> Result<(), ImportError> {
        self.import(Import::read(file)?, now()).map(drop)
    }

    /// The backup of what the latest import replaced, until it is restored.
    pub(super) fn latest_backup(&mut self) -> Option<String> {
        let mut backups = self.backups().into_iter();
        Some(backups.find(|it| it.cause == BackupCause::Import)?.file)
    }

    pub(super) fn undo_import(&mut self) -> Result<(), ImportError> {
        let file = self.latest_backup().unwrap();
        self.restore(&file, now()).map(drop)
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
        deal: Some(Deal::FIRST.into()),
        difficulty: Some(Difficulty::Easy),
        daily: None,
        history: GameTree::new(Board::deal(Deal::FIRST)),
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

/// Plays a move that no line has from here, and gives how many branches that cost.
pub(super) fn branch_off(history: &mut GameTree) -> usize {
    let lines = history.branches().len();
    for step in history.board().clone().legal_moves() {
        let mut tried = history.clone();
        let dropped = tried.play(&[step]).unwrap();
        if tried.branches().len() + dropped > lines {
            *history = tried;
            return dropped;
        }
    }
    panic!("every move from here has been tried");
}

/// At move 6 of the win, with a bookmark there and one on each of two branches, of which the
/// second leaves the first.
pub(super) fn branched(id: u64) -> Game {
    let mut game = game(id, 6);
    game.history.add_bookmark();
    game.history.seek(2);
    branch_off(&mut game.history);
    wander(&mut game.history, 2);
    game.history.add_bookmark();
    game.history.seek(3);
    branch_off(&mut game.history);
    game.history.add_bookmark();
    game.history.go_to_bookmark(0);
    game
}

/// Adds turns that finish no suit, at the end of the present line.
pub(super) fn wander(history: &mut GameTree, turns: usize) {
    for _ in 0..turns {
        let board = history.board();
        let back = |step: &Move| Move::new(step.to, step.from, step.cards);
        let can_go_back = |step: &Move| {
            let mut next = board.clone();
            next.play(*step)
                .and_then(|()| next.check(back(step)))
                .is_ok()
        };
        let step = board.legal_moves().find(can_go_back);
        let step = step.or_else(|| board.legal_moves().next()).unwrap();
        history.play(&[step]).unwrap();
    }
}

/// A game at every limit: 5,000 moves, and as many again on 50 branches, with 20 bookmarks.
pub(super) fn largest(id: u64) -> Game {
    static LARGEST: LazyLock<Game> = LazyLock::new(|| {
        let mut game = game(0, 40);
        let history = &mut game.history;
        wander(history, 4960);
        history.add_bookmark();
        for branch in 0..GameTree::MAX_BRANCHES {
            history.seek(4950 - branch);
            assert_eq!(branch_off(history), 0);
            wander(history, 99);
            history.add_bookmark();
            history.go_to_bookmark(0);
        }
        game
    });
    Game {
        id,
        ..LARGEST.clone()
    }
}

pub(super) fn result_of(mut game: Game) -> GameResult {
    game.conclude(Leaving::GiveUp, now()).unwrap()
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

/// A copy of a folder in `tests/fixtures`.
pub(super) fn fixture(folder: &str) -> MemoryStorage {
    let storage = MemoryStorage::default();
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(folder);
    for entry in path.read_dir().unwrap().map(Result::unwrap) {
        let file = std::fs::read(entry.path()).unwrap();
        storage
            .write(entry.file_name().to_str().unwrap(), &file)
            .unwrap();
    }
    storage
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
