//! Saving and ending games, while other windows may be playing the same ones.

use chrono::{DateTime, Utc};

use super::{
    Game, GameResult, Leaving, Profile,
    format::{self, FileKind, StampedName},
    game::SavedGame,
    shelf::{self, StoredGame},
};

/// How many games are offered. Older ones stay stored, and come back as these are ended.
pub(super) const SHELF: usize = 20;

/// A game as this window last read or wrote it.
#[derive(Clone)]
pub(super) struct SyncedGame {
    /// `None` once the game has ended.
    pub(super) name: Option<StampedName>,
    fingerprint: u64,
    pub(super) counted: bool,
}

impl SyncedGame {
    pub(super) fn new(name: Option<StampedName>, saved: &SavedGame) -> Self {
        Self {
            name,
            fingerprint: saved.fingerprint(),
            counted: saved.counted,
        }
    }
}

/// What other windows have done to a game since this one saw it.
#[derive(PartialEq)]
enum OtherWindows {
    Unchanged,
    /// The others have played, but have no turn or bookmark that this window lacks.
    SameWay,
    /// The others have gone on, and this window has no turn or bookmark that they lack.
    Ahead,
    /// The others have ended the game, or each side has something that the other lacks.
    Diverged,
}

/// The right to write a game under its id.
struct Claim {
    saved: SavedGame,
    /// The files that it has now, oldest first.
    copies: Vec<StampedName>,
    stamp: u64,
}

impl Profile {
    /// Stores a game, with any result that it gets. One that has its result is stored as finished.
    /// The game gets a fresh id if another window has taken it another way.
    pub(crate) fn leave(&mut self, game: &mut Game, leaving: Leaving, now: DateTime<Utc>) {
        if let Some(names) = self.begin_save(game, now)
            && !self.update_finished(game, &names)
            && let Some(claim) = self.claim(game, &names)
        {
            game.id = claim.saved.id;
            let is_over = leaving == Leaving::GiveUp || game.history.board().is_won();
            let result = (!claim.saved.counted)
                .then(|| game.conclude(leaving, now))
                .flatten();
            // Help before the first move gives no result, and must outlast giving up.
            let keeps_mark = result.is_none() && !claim.saved.counted && game.is_begun();
            if is_over && !keeps_mark {
                self.end(claim, game, result);
            } else {
                game.id = self.store(claim);
            }
        }
    }

    /// Whether a game has been counted, so that nothing done in it will be counted again.
    pub(crate) fn has_result(&self, game: &Game) -> bool {
        if game.history.moves_to_ending().is_some() && self.kept.contains_key(&game.id) {
            return true;
        }
        match self.seen.get(&game.id) {
            Some(seen) => seen.counted,
            None => self.results.ledger().contains(game.id),
        }
    }

    /// The 20 most recently saved games that have not ended, latest first.
    pub(crate) fn unfinished(&mut self) -> Vec<Game> {
        let found = shelf::unfinished(&mut self.files, &mut self.results, SHELF);
        let offer = |StoredGame { name, saved, game }| {
            // The caller may still be playing the game as it was first handed out.
            let seen = self.seen.entry(saved.id);
            seen.or_insert_with(|| SyncedGame::new(Some(name), &saved));
            game
        };
        found.into_iter().map(offer).collect()
    }

    /// Takes in what other windows have done, takes a stamp, and gives every stamped name.
    /// Gives nothing if an import has replaced the data that the game belongs to.
    fn begin_save(&mut self, game: &mut Game, now: DateTime<Utc>) -> Option<Vec<StampedName>> {
        self.files.catch_up();
        let names = self.results.refresh(&mut self.files);
        if self.is_replaced() {
            return None;
        }
        self.follow(game, &names);
        self.take_stamp(&names, now);
        Some(names)
    }

    pub(super) fn take_stamp(&mut self, names: &[StampedName], now: DateTime<Utc>) {
        let latest = names.iter().rfind(|name| name.subject.game().is_some());
        let latest = latest.map_or(0, |name| name.stamp).max(self.last_stamp);
        self.last_stamp = format::stamp_after(latest, now);
    }

    /// Stores a game that has its result. False if it is to be handled as an unfinished one.
    fn update_finished(&mut self, game: &mut Game, names: &[StampedName]) -> bool {
        if !self.has_result(game) {
            return false;
        }
        let copies = shelf::copies(names, game.id);
        if !self.results.ledger().is_recent(game.id) {
            // An undone win from version 1 that is too old to be kept stays where it is.
            return copies.is_empty();
        }
        game.history.find_ending();
        self.keep(game);
        shelf::remove(&mut self.files, &copies);
        true
    }

    /// Gives nothing if the game has moved on elsewhere and this window has nothing to add.
    fn claim(&mut self, game: &Game, names: &[StampedName]) -> Option<Claim> {
        let mut saved = SavedGame::new(game, self.has_result(game));
        let mut copies = shelf::copies(names, game.id);
        let seen = self.seen.get(&game.id).cloned();
        let has_result = self.results.ledger().contains(game.id);
        let elsewhere = match has_result && !saved.counted {
            true => OtherWindows::Diverged,
            false => self.compare(game, &copies, seen.as_ref()),
        };
        let is_idle = seen.is_some_and(|seen| seen.fingerprint == saved.fingerprint());
        if elsewhere == OtherWindows::Ahead || elsewhere != OtherWindows::Unchanged && is_idle {
            return None;
        }
        if elsewhere == OtherWindows::Diverged {
            self.fork(&mut saved);
            copies.clear();
        }
        Some(Claim {
            saved,
            copies,
            stamp: self.last_stamp,
        })
    }

    fn compare(
        &mut self,
        ours: &Game,
        copies: &[StampedName],
        seen: Option<&SyncedGame>,
    ) -> OtherWindows {
        if copies.is_empty() || copies.last() == seen.and_then(|seen| seen.name.as_ref()) {
            return OtherWindows::Unchanged;
        }
        match shelf::load(&mut self.files, copies) {
            Ok(theirs)
                if seen.is_some_and(|seen| seen.fingerprint == theirs.saved.fingerprint()) =>
            {
                OtherWindows::Unchanged
            }
            Ok(theirs) if ours.history.contains(&theirs.game.history) => OtherWindows::SameWay,
            Ok(theirs) if theirs.game.history.contains(&ours.history) => OtherWindows::Ahead,
            _ => OtherWindows::Diverged,
        }
    }

    fn fork(&mut self, saved: &mut SavedGame) {
        self.seen.remove(&saved.id);
        saved.take_fresh_id(self.last_stamp);
    }

    /// Writes the game, keeps the copy before it, and gives the id that it ended up with.
    fn store(&mut self, claim: Claim) -> u64 {
        let Claim {
            mut saved,
            copies,
            stamp,
        } = claim;
        let mut name = self.write(&saved, stamp);
        // Of two windows that both held a claim, at least one finds the other's file here.
        let names = self.results.refresh(&mut self.files);
        let is_foreign = |copy: &StampedName| *copy != name && !copies.contains(copy);
        if shelf::copies(&names, saved.id).iter().any(is_foreign)
            || (!saved.counted && self.results.ledger().contains(saved.id))
        {
            self.fork(&mut saved);
            let contested = std::mem::replace(&mut name, self.write(&saved, stamp));
            self.files.remove(&contested.file());
        } else if let Some((_, older)) = copies.split_last() {
            shelf::remove(&mut self.files, older);
        }
        self.seen
            .insert(saved.id, SyncedGame::new(Some(name), &saved));
        saved.id
    }

    pub(super) fn write(&mut self, saved: &SavedGame, stamp: u64) -> StampedName {
        let contents = format::encode(saved);
        let name = StampedName::new(FileKind::Game(saved.id), stamp, &contents);
        self.files.write(&name.file(), contents);
        name
    }

    /// One write both counts the game and ends it, so a kill cannot come between the two.
    fn end(&mut self, claim: Claim, game: &mut Game, result: Option<GameResult>) {
        let Claim {
            mut saved,
            copies,
            stamp,
        } = claim;
        if let Some(result) = result {
            game.history.end_here();
            // First, so that no result is without its moves.
            self.keep(game);
            self.results.add(&mut self.files, result);
            saved.counted = true;
            self.rescue_late_move(game.id, &copies, stamp);
            self.forget_old_games();
        }
        shelf::remove(&mut self.files, &copies);
        self.seen.retain(|_, seen| seen.name.is_some());
        self.seen.insert(saved.id, SyncedGame::new(None, &saved));
    }

    /// A move that another window saved since the claim would end with the game: give it its own.
    fn rescue_late_move(&mut self, id: u64, claimed: &[StampedName], stamp: u64) {
        let mut late = shelf::copies(&self.files.stamped(), id);
        late.retain(|name| !claimed.contains(name));
        if let Ok(StoredGame { mut saved, .. }) = shelf::load(&mut self.files, &late) {
            saved.take_fresh_id(stamp);
            self.write(&saved, stamp);
        }
    }
}
