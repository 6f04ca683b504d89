//! What a win has earned: its medal, and any new record.

use bevy::prelude::*;

use super::{
    advice::Par,
    frame::Frame,
    motion::Gilded,
    play::{Change, Current, GameWon, PositionChanged},
    preferences::Preferences,
    saves::Saves,
};
use crate::profile::{Best, Medal, Record};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Honours>().add_systems(
        Update,
        (compare_with_earlier, award_medal)
            .chain()
            .in_set(Frame::Honour),
    );
}

/// Of the result on the table. Records are known only for a game that has just been won.
#[derive(Resource, Default, PartialEq)]
pub struct Honours {
    pub medal: Option<Medal>,
    pub earlier_best: Option<Best>,
    pub records: Vec<NewRecord>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NewRecord {
    MovesOnDeal,
    TimeOnDeal,
    FewestMoves,
    BestTime,
}

fn compare_with_earlier(
    mut changes: MessageReader<PositionChanged>,
    mut wins: MessageReader<GameWon>,
    current: Res<Current>,
    mut saves: ResMut<Saves>,
    mut honours: ResMut<Honours>,
) {
    if changes.read().any(|it| matches!(it.0, Change::Dealt)) {
        *honours = default();
    }
    let won = wins.read().count() > 0;
    let Some((result, deal)) = current.result().zip(current.deal).filter(|_| won) else {
        return;
    };
    let (best, all) = (saves.progress().best(deal), saves.statistics().all());
    // The greater record speaks for the lesser.
    let record = |new: u32, olds: [(Option<u32>, NewRecord); 2]| {
        let beaten = olds
            .into_iter()
            .find(|(old, _)| old.is_some_and(|old| new < old));
        beaten
            .map(|(_, record)| record)
            .filter(|_| result.is_unaided_win())
    };
    let moves = [
        (all.fewest_moves, NewRecord::FewestMoves),
        (best.map(|it| it.moves), NewRecord::MovesOnDeal),
    ];
    let times = [
        (all.best_seconds, NewRecord::BestTime),
        (best.map(|it| it.seconds), NewRecord::TimeOnDeal),
    ];
    let records = [record(result.moves, moves), record(result.seconds, times)];
    honours.earlier_best = best;
    honours.records = records.into_iter().flatten().collect();
}

/// Par can come after the win, or get better in a review.
fn award_medal(
    current: Res<Current>,
    par: Res<Par>,
    preferences: Res<Preferences>,
    mut saves: ResMut<Saves>,
    mut honours: ResMut<Honours>,
    mut gilded: ResMut<Gilded>,
    mut awarded: Local<Option<Record>>,
) {
    let result = current.reviewed().unwrap_or(&current).result();
    if std::mem::replace(&mut *awarded, result) == result && !par.is_changed() {
        return;
    }
    let win = result.filter(|result| result.won && !par.is_awaited());
    if let Some(win) = win
        && let Some((deal, par)) = win.deal.zip(par.with_win(win.moves))
    {
        saves.add_par(deal, par);
    }
    honours.medal = win.and_then(|win| saves.progress().medal_of(&win));
    gilded.0 = honours.medal == Some(Medal::Perfect) && !preferences.relaxed;
}
