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

pub(super) const WIDTH: f32 = 780.0;
/// Thirteen fit across the dialog.
const CARD_WIDTH: f32 = 50.0;
/// Seven fit across a phone.
const NARROW_CARD_WIDTH: f32 = 40.0;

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
    let is_first = sorting.is_at_start();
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
    let width = if ui.layout.is_narrow() {
        NARROW_CARD_WIDTH
    } else {
        CARD_WIDTH
    };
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
                        picture(ui, sorting, Some(at), width);
                    })
                    .insert_if(Home, || at == candidates[0]);
                }
            });
        }
    });
}

fn show_result(ui: &mut Builder, sorting: &Sorting) {
    let margins = if ui.layout.is_narrow() { 44.0 } else { 68.0 };
    let room = (ui.layout.safe.width() / ui.layout.ui_scale).min(WIDTH) - margins;
    ui.nest(column(px(2)), |ui| {
        for &suit in sorting.suits() {
            ui.nest(row(px(1)), |ui| {
                for rank in Rank::all() {
                    picture(
                        ui,
                        sorting,
                        sorting.place(Card { rank, suit }),
                        room / 13.0 - 1.0,
                    );
                }
            });
        }
    });
}

fn picture(ui: &mut Builder, sorting: &Sorting, at: Option<usize>, width: f32) {
    let found = at.and_then(|at| sorting.pictures[at].as_ref());
    let node = Node {
        width: px(width),
        height: px(width / found.map_or(0.7, |(_, ratio)| *ratio)),
        ..default()
    };
    let mut picture = ui.spawn((node, Pickable::IGNORE));
    if let Some((image, _)) = found {
        picture.insert(ImageNode::new(image.clone()).with_mode(NodeImageMode::Stretch));
    }
}
