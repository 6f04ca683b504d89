//! Reading the files of unfinished games.

use std::collections::BTreeMap;

use super::{
    Game,
    files::{Files, LoadError},
    format::{self, FileKind, FormatError, StampedName},
    game::SavedGame,
    results::{LOOKS, Results},
};

/// A good copy of a game.
pub(super) struct StoredGame {
    pub(super) name: StampedName,
    pub(super) saved: SavedGame,
    pub(super) game: Game,
}

/// The names that belong to one game, oldest first.
pub(super) fn copies(names: &[StampedName], id: u64) -> Vec<StampedName> {
    let of_game = names
        .iter()
        .filter(|name| name.subject == FileKind::Game(id));
    of_game.cloned().collect()
}

/// Reads every copy, so that none is later removed without having been looked at.
pub(super) fn load(files: &mut Files, copies: &[StampedName]) -> Result<StoredGame, LoadError> {
    let mut latest = Err(LoadError::Damaged);
    let mut damaged = Vec::new();
    for name in copies {
        match files.load(&name.file(), |bytes| decode(name, bytes)) {
            Ok(stored) => latest = Ok(stored),
            Err(LoadError::Gone) => latest = Err(LoadError::Gone),
            Err(LoadError::Damaged) => damaged.push(name.file()),
            Err(LoadError::Newer) => {}
        }
    }
    for file in damaged {
        files.report_damage(file, !matches!(latest, Err(LoadError::Damaged)));
    }
    latest
}

pub(super) fn decode(name: &StampedName, bytes: &[u8]) -> Result<StoredGame, FormatError> {
    let mut saved: SavedGame = format::decode(name, bytes)?;
    match saved.replay() {
        Ok(game) if name.subject.game() == Some(game.id) => {
            let name = name.clone();
            Ok(StoredGame { name, saved, game })
        }
        _ => Err(FormatError::Damaged),
    }
}

pub(super) fn remove(files: &mut Files, copies: &[StampedName]) {
    for name in copies {
        files.remove(&name.file());
    }
}

/// Up to `limit` unfinished games, most recently saved first.
pub(super) fn unfinished(
    files: &mut Files,
    results: &mut Results,
    limit: usize,
) -> Vec<StoredGame> {
    let mut found = Vec::new();
    for _ in 0..LOOKS {
        found.clear();
        let mut complete = true;
        for copies in by_game(results.refresh(files)) {
            if found.len() == limit {
                break;
            }
            match load(files, &copies) {
                // The process ended between recording the result and tidying up.
                Ok(StoredGame { saved, .. })
                    if !saved.counted && results.ledger().contains(saved.id) =>
                {
                    remove(files, &copies);
                }
                Ok(stored) => found.push(stored),
                Err(miss) => complete &= miss != LoadError::Gone,
            }
        }
        if complete {
            break;
        }
    }
    found
}

/// The copies of each game, with the most recently saved game first.
fn by_game(names: Vec<StampedName>) -> Vec<Vec<StampedName>> {
    let mut games = BTreeMap::<u64, Vec<StampedName>>::new();
    for name in names {
        if let FileKind::Game(id) = name.subject {
            games.entry(id).or_default().push(name);
        }
    }
    let mut games: Vec<_> = games.into_values().collect();
    games.sort_unstable_by(|a, b| b.last().cmp(&a.last()));
    games
}
