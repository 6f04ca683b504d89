//! Asking before a deck is removed.

use super::Facts;
use crate::{
    game::{
        table::{DeckQuestion, DeckRequest},
        ui::{
            Action, Screen,
            builder::Builder,
            buttons::Emphasis,
            focus::Home,
            style::{Type, grid, space},
        },
    },
    theme::Entry,
};

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    let DeckQuestion::Remove(Entry { id, name, .. }) = &*facts.question else {
        return;
    };
    let needs_it = |it: &&Entry| {
        it.parent
            .as_ref()
            .is_some_and(|parent| parent.eq_ignore_ascii_case(id))
    };
    let child = facts.gallery.entries.iter().find(needs_it);
    let names = [
        ("name", name.into()),
        ("other", child.map(|it| it.name.as_str()).into()),
    ];
    let about = if child.is_some() {
        "remove-deck-needed"
    } else {
        "remove-deck-about"
    };
    ui.text(Type::Body, ui.words.fill(about, names));
    ui.nest(grid(2, space::SMALL), |ui| {
        let cancel = Action::Open(Screen::Cards);
        ui.button(Emphasis::Plain, ui.words.say("cancel"), cancel)
            .insert(Home);
        if child.is_none() {
            let agree = Action::Deck(DeckRequest::Agree);
            ui.button(Emphasis::Primary, ui.words.say("remove"), agree);
        }
    });
}
