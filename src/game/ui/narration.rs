//! What is said of play, for those who do not see it.

use bevy::prelude::*;

use super::{Stage, access::Announce};
use crate::{
    game::{
        advice::{Knowledge, Prospect},
        input::{Lift, PickedUp, PointedAt, Selection},
        play::{Change, Current, MoveRefused, NothingTo, PositionChanged, RunCompleted},
        preferences::Preferences,
        words::Words,
    },
    rules::Card,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            narrate_play,
            narrate_no_change,
            narrate_outlook,
            narrate_pointing,
        )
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
        .map(|card| words.fill("said-put-back", [("card", words.card(card).into())]));
    let ended = ends.read().map(|end| match end {
        NothingTo::Undo => words.say("said-no-undo"),
        NothingTo::Redo => words.say("said-no-redo"),
    });
    announcements.write_batch(put_back.into_iter().chain(ended).map(Announce));
}

/// The indicator, when it comes to show something new.
fn narrate_outlook(
    knowledge: Res<Knowledge>,
    current: Res<Current>,
    preferences: Res<Preferences>,
    words: Res<Words>,
    mut last_said: Local<Option<&'static str>>,
    mut announcements: MessageWriter<Announce>,
) {
    let id = match knowledge.prospect {
        _ if !preferences.indicator || current.puzzle().is_some() => return *last_said = None,
        _ if knowledge.is_held_back => return,
        Prospect::Checking => return,
        Prospect::Winnable => "outlook-winnable",
        Prospect::Lost => "outlook-lost",
        Prospect::Undecided => "outlook-undecided",
    };
    if last_said.replace(id) != Some(id) {
        announcements.write(Announce(format!("{}.", words.say(id))));
    }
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
