//! The moves of the games that have the latest results.
//!
//! A window removes only the copies that it has read or written, and reading merges all that
//! there are. So two windows can add branches to one finished game, and lose none.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Game, Profile,
    files::{Files, LoadError},
    format::{self, FileKind, FormatError, StampedName},
    game::SavedGame,
    results::LOOKS,
    shelf,
    statistics::RECENT_GAMES,
};

/// Each finished game is written twice, so that one damaged file costs nothing.
pub(super) const COPIES: usize = 2;

/// A finished game as this window last read or wrote it.
pub(super) struct SyncedFinished {
    copies: Vec<StampedName>,
    fingerprint: u64,
}

impl Profile {
    /// The ids of the recent results whose moves are kept. This reads no game.
    pub(crate) fn finished_ids(&mut self) -> BTreeSet<u64> {
        let games = by_game(&self.results.refresh(&mut self.files));
        let recent = self.results.ledger().recent().map(|record| record.id);
        recent.filter(|id| games.contains_key(id)).collect()
    }

    /// The game of a recent result, at the position where it got that result.
    pub(crate) fn finished(&mut self, id: u64) -> Option<Game> {
        let (game, copies) = self.load_finished(id)?;
        // The caller may still be playing the game as it was first handed out.
        self.kept.entry(id).or_insert_with(|| SyncedFinished {
            copies,
            fingerprint: SavedGame::new(&game, true).fingerprint_of_lines(),
        });
        Some(game)
    }

    /// Every finished game that is kept, latest first.
    pub(super) fn all_finished(&mut self) -> Vec<SavedGame> {
        let recent = self.results.ledger().recent().map(|record| record.id);
        let ids: Vec<u64> = recent.collect();
        let games = ids.into_iter().filter_map(|id| self.load_finished(id));
        games.map(|(game, _)| SavedGame::new(&game, true)).collect()
    }

    fn load_finished(&mut self, id: u64) -> Option<(Game, Vec<StampedName>)> {
        let mut found = Vec::new();
        for _ in 0..LOOKS {
            let mut games = by_game(&self.results.refresh(&mut self.files));
            let complete;
            (found, complete) = load(&mut self.files, &games.remove(&id)?, shelf::decode);
            if complete {
                break;
            }
        }
        let record = self
            .results
            .ledger()
            .recent()
            .find(|record| record.id == id)?;
        let copies = found.iter().map(|stored| stored.name.clone()).collect();
        // If two windows ended the game at once, the copy that matches the result leads.
        let moves = Some(record.moves as usize);
        found.sort_by_key(|stored| stored.game.history.moves_to_ending() == moves);
        let mut game = found.pop()?.game;
        for other in found {
            game.history.merge(other.game.history);
        }
        game.history.go_to_ending();
        Some((game, copies))
    }

    /// Stores a finished game, unless only its position or its clock has changed.
    pub(super) fn keep(&mut self, game: &Game) {
        let saved = SavedGame::new(game, true);
        let fingerprint = saved.fingerprint_of_lines();
        if (self.kept.get(&game.id)).is_some_and(|kept| kept.fingerprint == fingerprint) {
            return;
        }
        let contents = format::encode(&saved);
        let mut copies = Vec::new();
        for _ in 0..COPIES {
            self.last_stamp += 1;
            let name = StampedName::new(FileKind::Finished(game.id), self.last_stamp, &contents);
            self.files.write(&name.file(), contents.clone());
            copies.push(name);
        }
        if let Some(old) = self.kept.insert(
            game.id,
            SyncedFinished {
                copies,
                fingerprint,
            },
        ) {
            shelf::remove(&mut self.files, &old.copies);
        }
    }

    /// Removes the games whose results are no longer recent.
    pub(super) fn forget_old_games(&mut self) {
        let mut games = Vec::from_iter(by_game(&self.files.stamped()));
        games.sort_unstable_by(|(_, a), (_, b)| b.last().cmp(&a.last()));
        // The latest written are spared, as another window may be about to add their results.
        for (id, copies) in games.iter().skip(RECENT_GAMES) {
            if !self.results.ledger().is_recent(*id) {
                shelf::remove(&mut self.files, copies);
            }
        }
    }
}

/// Finds damaged files by their checksums, without the time that replaying them takes.
pub(super) fn check(files: &mut Files) {
    for copies in by_game(&files.stamped()).values() {
        load(files, copies, format::verify::<SavedGame>);
    }
}

/// The good copies, and whether none was replaced by another window meanwhile.
fn load<T>(
    files: &mut Files,
    copies: &[StampedName],
    decode: fn(&StampedName, &[u8]) -> Result<T, FormatError>,
) -> (Vec<T>, bool) {
    let (mut good, mut damaged, mut complete) = (Vec::new(), Vec::new(), true);
    for name in copies {
        match files.load(&name.file(), |bytes| decode(name, bytes)) {
            Ok(copy) => good.push(copy),
            Err(LoadError::Gone) => complete = false,
            Err(LoadError::Damaged) => damaged.push(name.file()),
            Err(LoadError::Newer) => {}
        }
    }
    for file in damaged {
        files.report_damage(file, !good.is_empty());
    }
    (good, complete)
}

fn by_game(names: &[StampedName]) -> BTreeMap<u64, Vec<StampedName>> {
    let mut games = BTreeMap::<_, Vec<_>>::new();
    for name in names {
        if let FileKind::Finished(id) = name.subject {
            games.entry(id).or_default().push(name.clone());
        }
    }
    games
}
