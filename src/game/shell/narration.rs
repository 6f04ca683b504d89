//! What is said of play, for those who do not see it.

use bevy::prelude::*;

use crate::{
    game::{app::*, input::*, play::*, widgets::*},
    rules::Card,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (narrate_play, narrate_no_change, narrate_pointing).chain();
    app.add_systems(Update, systems.in_set(UiStep::Narrate));
}

fn narrate_play(
    mut picks: MessageReader<PickedUp>,
    mut changes: MessageReader<PositionChanged>,
    mut completions: MessageReader<RunCompleted>,
    current: Res<Current>,
    selection: Res<Selection>,
    words: Res<Words>,
    mut announcements: MessageWriter<Announce>,
) {
    let selected = picks
        .read()
        .last()
        .filter(|pick| selection.0 == Some(pick.0));
    let picked = selected.and_then(|PickedUp(lift)| {
        let card = current.board().head(lift.from, lift.cards)?;
        let (card, count) = (words.card(card), lift.cards);
        Some(say!(words, "said-picked", card, count))
    });
    let moves = current.history.move_count();
    let changed = changes.read().map(|PositionChanged(change)| match change {
        Change::Dealt => words.say("said-dealt"),
        Change::Jumped { back: true } => say!(words, "said-rewound", moves),
        Change::Jumped { back: false } => say!(words, "said-jumped", moves),
        Change::Moved { before, turn, .. } => match turn[..] {
            [step] => say!(words, "said-moved", step = words.step(before, step)),
            _ => say!(words, "said-relayed", moves = turn.len()),
        },
    });
    let finished = completions
        .read()
        .map(|run| say!(words, "said-finished", suit = words.suit(run.0)));
    let said = picked.into_iter().chain(changed).chain(finished);
    announcements.write_batch(said.map(Announce));
}

/// What leaves the position as it was, and has no toast to speak for it.
fn narrate_no_change(
    mut changes: MessageReader<PositionChanged>,
    mut refusals: MessageReader<MoveRefused>,
    mut ends: MessageReader<NothingTo>,
    current: Res<Current>,
    selection: Res<Selection>,
    words: Res<Words>,
    mut last_selected: Local<Option<Lift>>,
    mut announcements: MessageWriter<Announce>,
) {
    let was_played = changes.read().count() + refusals.read().count() > 0;
    let put_back = std::mem::replace(&mut *last_selected, selection.0)
        .filter(|_| selection.0.is_none() && !was_played)
        .and_then(|lift| current.board().head(lift.from, lift.cards))
        .map(|card| say!(words, "said-put-back", card = words.card(card)));
    let ended = ends.read().map(|end| match end {
        NothingTo::Undo => words.say("said-no-undo"),
        NothingTo::Redo => words.say("said-no-redo"),
    });
    announcements.write_batch(put_back.into_iter().chain(ended).map(Announce));
}

fn narrate_pointing(
    pointed: Res<PointedAt>,
    current: Res<Current>,
    words: Res<Words>,
    mut announcements: MessageWriter<Announce>,
) {
    let Some(card) = pointed
        .card
        .filter(|_| pointed.by_keys && pointed.is_changed())
    else {
        return;
    };
    let mut kin: Vec<(Card, String)> = Vec::new();
    for (number, column) in (1..).zip(current.board().columns()) {
        for (covered, &other) in column.iter().rev().enumerate() {
            if card.fits_on(other) || other.continues(card) {
                let (card, column) = (words.card(other), number);
                kin.push((other, say!(words, "said-lies", card, column, covered)));
            }
        }
    }
    kin.sort_by_key(|&(other, _)| (!card.fits_on(other), other.suit != card.suit));
    let kin: Vec<String> = kin.into_iter().map(|(_, text)| text).collect();
    let (card, others) = (words.card(card), kin.join(" "));
    announcements.write(Announce(say!(words, "said-pointed", card, others)));
}
