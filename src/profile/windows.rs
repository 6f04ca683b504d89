//! What reaches a game from outside its own table: other windows' results, imports and help.

use chrono::{DateTime, Utc};

use super::{
    Game, Help, Profile,
    format::StampedName,
    game::SavedGame,
    saving::{SHELF, SyncedGame},
    settings_file,
    shelf::{self, StoredGame},
};

impl Profile {
    /// Gives a game any help or result that it has had in another window. Saving does this too.
    pub(crate) fn refresh(&mut self, game: &mut Game) {
        let names = self.results.refresh(&mut self.files);
        if !self.is_replaced() {
            self.follow(game, &names);
        }
    }

    pub(super) fn follow(&mut self, game: &mut Game, names: &[StampedName]) {
        if self.has_result(game) {
            return;
        }
        let copies = shelf::copies(names, game.id);
        if copies.last() != self.seen.get(&game.id).and_then(|seen| seen.name.as_ref())
            && let Ok(theirs) = shelf::load(&mut self.files, &copies)
        {
            game.help = game.help.max(theirs.game.help);
        }
        let Some(result) = self.results.ledger().record(game.id) else {
            return;
        };
        game.help = game.help.max(result.help.min(Help::Hints));
        let ended = self.finished(game.id);
        // Whoever makes a new move in a game that was given up elsewhere is still playing it.
        let was_given_up = !result.won && result.help != Help::Demonstration;
        if was_given_up && !(ended.as_ref()).is_some_and(|it| it.history.contains(&game.history)) {
            return;
        }
        if let Some(ended) = ended {
            (game.help, game.elapsed) = (ended.help, ended.elapsed);
            game.history.merge(ended.history);
        }
        (self.seen).insert(game.id, SyncedGame::new(None, &SavedGame::new(game, true)));
    }

    /// Whether help with `game` would also serve another game in progress that has had none.
    pub(crate) fn overlaps_unaided_game(&mut self, game: &Game) -> bool {
        (self.unaided_games_overlapping(game).iter()).any(|it| it.game.id != game.id)
    }

    /// Marks each stored game in progress that help with `game` has served.
    pub(crate) fn mark_helped(&mut self, game: &Game, now: DateTime<Utc>) {
        for StoredGame { mut saved, .. } in self.unaided_games_overlapping(game).into_iter().rev() {
            let names = self.files.stamped();
            self.take_stamp(&names, now);
            saved.help = Help::Hints;
            self.write(&saved, self.last_stamp);
            let copies = shelf::copies(&names, saved.id);
            shelf::remove(&mut self.files, &copies[..copies.len().saturating_sub(1)]);
        }
    }

    /// Most recently saved first.
    fn unaided_games_overlapping(&mut self, game: &Game) -> Vec<StoredGame> {
        let mut found = shelf::unfinished(&mut self.files, &mut self.results, SHELF);
        found.retain(
            |StoredGame {
                 saved, game: other, ..
             }| {
                let is_at_stake = other.id == game.id || other.history.is_played();
                is_at_stake && saved.help == Help::None && !saved.counted && other.overlaps(game)
            },
        );
        found
    }

    /// Whether another window has replaced everything. Until this is called, no game is saved.
    pub(crate) fn take_replacement(&mut self) -> bool {
        self.results.refresh(&mut self.files);
        let is_replaced = self.is_replaced();
        if is_replaced {
            self.begin_era();
            (self.settings, _) = settings_file::load(&mut self.files);
        }
        is_replaced
    }

    pub(super) fn is_replaced(&self) -> bool {
        self.era != self.results.ledger().progress.era
    }

    pub(super) fn begin_era(&mut self) {
        self.era = self.results.ledger().progress.era;
        self.seen.clear();
        self.kept.clear();
    }
}
