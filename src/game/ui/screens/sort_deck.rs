//! Asking which card is which, for a deck whose files do not say.

use bevy::prelude::*;

use super::Facts;
use crate::{
    game::{
        table::{DeckQuestion, DeckRequest, Sorting},
        ui::{
            Action,
            builder::{Builder, centred},
            buttons::Emphasis,
            focus::Home,
            style::{Type, column, grid, row, space},
        },
    },
    rules::{Card, Rank},
};

const CARD_WIDTH: f32 = 48.0;

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    let DeckQuestion::Sort(sorting) = &*facts.question else {
        return;
    };
    let again = |ui: &mut Builder| {
        let action = Action::Deck(DeckRequest::SortAgain);
        ui.button(Emphasis::Plain, ui.words.say("sort-again"), action);
    };
    let Some(card) = sorting.wanted() else {
        ui.say(Type::Body, "sort-check");
        show_result(ui, sorting);
        ui.nest(grid(2, space::SMALL), |ui| {
            again(ui);
            let agree = Action::Deck(DeckRequest::Agree);
            ui.button(Emphasis::Primary, ui.words.say("sort-keep"), agree)
                .insert(Home);
        });
        return;
    };
    let is_first = card.rank == Rank::ACE && card.suit == sorting.suits()[0];
    if is_first {
        ui.say(Type::Note, "sort-about");
    }
    let (wanted, accent) = (
        ("card", ui.words.card(card).into()),
        TextColor(ui.tints.accent),
    );
    ui.text(Type::Title, ui.words.fill("sort-point", [wanted]))
        .insert(accent);
    show_candidates(ui, sorting);
    if !is_first {
        again(ui);
    }
}

fn show_candidates(ui: &mut Builder, sorting: &Sorting) {
    let candidates = sorting.candidates();
    let in_rows = candidates.len() == sorting.pictures.len();
    let rows = candidates.chunks(if in_rows { sorting.columns } else { usize::MAX });
    ui.nest(column(space::SMALL), |ui| {
        for places in rows {
            let wrapping = Node {
                flex_wrap: FlexWrap::Wrap,
                ..row(px(1))
            };
            ui.nest(wrapping, |ui| {
                for &at in places {
                    let label = ui.words.fill("sort-picture", [("number", (at + 1).into())]);
                    let node = Node {
                        padding: UiRect::all(px(2)),
                        ..centred()
                    };
                    let action = Action::Deck(DeckRequest::Point(at));
                    ui.control(Emphasis::Quiet, label, action, node, |ui| {
                        picture(ui, sorting, Some(at), px(CARD_WIDTH));
                    })
                    .insert_if(Home, || at == candidates[0]);
                }
            });
        }
    });
}

fn show_result(ui: &mut Builder, sorting: &Sorting) {
    let table = Node {
        grid_template_columns: RepeatedGridTrack::percent(13, 100.0 / 13.0),
        ..grid(13, px(0))
    };
    ui.nest(table, |ui| {
        for &suit in sorting.suits() {
            for rank in Rank::all() {
                picture(ui, sorting, sorting.place(Card { rank, suit }), percent(96));
            }
        }
    });
}

fn picture(ui: &mut Builder, sorting: &Sorting, at: Option<usize>, width: Val) {
    let found = at.and_then(|at| sorting.pictures[at].as_ref());
    let node = Node {
        width,
        aspect_ratio: Some(found.map_or(0.7, |(_, ratio)| *ratio)),
        margin: UiRect::vertical(px(1)),
        align_self: AlignSelf::Start,
        ..default()
    };
    let mut picture = ui.spawn((node, Pickable::IGNORE));
    if let Some((image, _)) = found {
        picture.insert(ImageNode::new(image.clone()).with_mode(NodeImageMode::Stretch));
    }
}
