//! What is said of play, for those who do not see it.

use bevy::prelude::*;

use super::{Stage, access::Announce};
use crate::{
    game::{
        input::{PickedUp, PointedAt, Selection},
        play::{Change, Current, PositionChanged, RunCompleted},
        words::Words,
    },
    rules::Card,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (narrate_play, narrate_pointing)
            .chain()
            .in_set(Stage::Narrate),
    );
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
        Some(words.fill(
            "said-picked",
            [
                ("card", words.card(card).into()),
                ("count", lift.cards.into()),
            ],
        ))
    });
    let changed = changes.read().map(|PositionChanged(change)| match change {
        Change::Dealt => words.say("said-dealt"),
        Change::Jumped { back } => words.fill(
            if *back { "said-rewound" } else { "said-jumped" },
            [("moves", current.history.move_count().into())],
        ),
        Change::Moved { before, turn } => match turn[..] {
            [step] => words.fill("said-moved", [("step", words.step(before, step).into())]),
            _ => words.fill("said-relayed", [("moves", turn.len().into())]),
        },
    });
    let finished = completions
        .read()
        .map(|run| words.fill("said-finished", [("suit", words.suit(run.0).into())]));
    announcements.write_batch(
        picked
            .into_iter()
            .chain(changed)
            .chain(finished)
            .map(Announce),
    );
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
                let values = [
                    ("card", words.card(other).into()),
                    ("column", number.into()),
                    ("covered", covered.into()),
                ];
                kin.push((other, words.fill("said-lies", values)));
            }
        }
    }
    kin.sort_by_key(|&(other, _)| (!card.fits_on(other), other.suit != card.suit));
    let kin: Vec<String> = kin.into_iter().map(|(_, text)| text).collect();
    let values = [
        ("card", words.card(card).into()),
        ("others", kin.join(" ").into()),
    ];
    announcements.write(Announce(words.fill("said-pointed", values)));
}
