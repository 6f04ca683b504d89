//! What a win has earned: its medal, and any new record.

use crate::{
    game::features::prelude::*,
    profile::{Best, GameResult, Medal},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (compare_with_earlier, award_medal).chain();
    app.init_resource::<Awards>()
        .add_systems(Update, systems.in_set(Frame::Award));
}

/// Of the result on the table. Records are known only for a game that has just been won.
#[derive(Resource, Default, PartialEq)]
pub struct Awards {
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
    mut awards: ResMut<Awards>,
) {
    if changes.read().any(PositionChanged::is_deal) {
        (awards.earlier_best, awards.records) = default();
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
    awards.earlier_best = best;
    awards.records = records.into_iter().flatten().collect();
}

/// Par can come after the win, or get better later.
fn award_medal(
    current: Res<Current>,
    par: Res<Par>,
    preferences: Res<Preferences>,
    mut saves: ResMut<Saves>,
    mut awards: ResMut<Awards>,
    mut perfect: ResMut<PerfectWin>,
    mut awarded: Local<Option<GameResult>>,
) {
    let result = current.own_game().result();
    if std::mem::replace(&mut *awarded, result) == result && !par.is_changed() {
        return;
    }
    let win = result.filter(|result| result.won && !par.is_awaited());
    if let Some(win) = win
        && let Some((deal, par)) = win.deal.zip(par.with_win(win.moves))
    {
        saves.add_par(deal, par);
    }
    awards.medal = win.and_then(|win| saves.progress().medal_of(&win));
    perfect.0 = awards.medal == Some(Medal::Perfect) && !preferences.relaxed;
}
