//! How to play: the goal, the rules in pictures of the player's own deck, advice and keys.

use accesskit::Role;
use bevy::{input_focus::tab_navigation::TabIndex, prelude::*};

use super::Facts;
use crate::{
    game::{
        dealing::DealRequest,
        palette,
        table::CardArt,
        ui::{
            Action,
            builder::{Builder, accessible, centred},
            buttons::Emphasis,
            focus::Home,
            icons::Icon,
            style::{Type, column, filling, row, space},
        },
    },
    rules::Card,
};

/// A rule's message, the cards that move, whether they may, and what they go onto.
const RULES: [(&str, &str, bool, &str); 4] = [
    ("rule-rank", "8H", true, "9C"),
    ("rule-run", "5H 4H 3H", true, "6S"),
    ("rule-mixed", "5H 4C 3H", false, "6S"),
    ("rule-empty", "KD QD", true, ""),
];
const ADVICE: [&str; 6] = [
    "advice-plan",
    "advice-empty",
    "advice-suit",
    "advice-point",
    "advice-timeline",
    "advice-help",
];
const KEYS: [(&str, &str); 15] = [
    ("1 … 9, 0", "keys-digits"),
    ("Enter", "keys-arrows"),
    ("Esc", "keys-escape"),
    ("Z, Y", "keys-undo"),
    ("H, P", "keys-hint"),
    ("S, F", "keys-show"),
    ("T, B, L", "keys-timeline"),
    ("Home, End", "keys-ends"),
    ("V, O", "keys-review"),
    (",  .", "keys-slips"),
    ("N, R, D", "keys-new"),
    ("M, F1", "keys-menu"),
    ("Q", "puzzles"),
    ("Ctrl+C, V", "keys-share"),
    ("Tab", "keys-tab"),
];

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    let goal = ui.words.say("goal");
    passage(ui, goal.clone(), |ui| {
        _ = ui.text(Type::Body, goal).insert(filling(default()))
    });
    ui.button(
        Emphasis::Primary,
        ui.words.say("lesson-start"),
        Action::Deal(DealRequest::Lesson),
    )
    .insert(Home);
    for (id, moving, allowed, onto) in RULES {
        passage(ui, ui.words.say(id), |ui| {
            picture(ui, &facts.deck, moving, allowed, onto);
            ui.say(Type::Body, id).insert(filling(default()));
        });
    }
    ui.heading("advice");
    for id in ADVICE {
        passage(ui, ui.words.say(id), |ui| {
            _ = ui.say(Type::Body, id).insert(filling(default()))
        });
    }
    ui.heading("keys");
    ui.nest(column(space::SMALL), |ui| {
        for (keys, id) in KEYS {
            passage(ui, format!("{keys}: {}", ui.words.say(id)), |ui| {
                ui.text(Type::Strong, keys).insert(Node {
                    width: px(84),
                    flex_shrink: 0.0,
                    ..default()
                });
                ui.say(Type::Note, id).insert(filling(default()));
            });
        }
    });
}

/// A stop for the focus, so that the keyboard can scroll to it and a screen reader reads it.
fn passage(ui: &mut Builder, text: String, fill: impl FnOnce(&mut Builder)) {
    let node = Node {
        border_radius: BorderRadius::all(space::TINY),
        ..row(space::MEDIUM)
    };
    let outline = Outline::new(px(2), px(4), Color::NONE);
    ui.nest(
        (
            node,
            TabIndex(0),
            outline,
            accessible(Role::Paragraph),
            AccessibleLabel(text),
        ),
        fill,
    );
}

fn picture(ui: &mut Builder, deck: &CardArt, moving: &str, allowed: bool, onto: &str) {
    let cloth = Node {
        padding: UiRect::all(px(10)),
        column_gap: space::TINY,
        border_radius: BorderRadius::all(space::RADIUS),
        ..centred()
    };
    ui.nest((cloth, BackgroundColor(palette::HOVERED)), |ui| {
        pile(ui, deck, moving);
        let (icon, color) = if allowed {
            (Icon::Right, palette::LEGAL)
        } else {
            (Icon::Close, palette::DANGER)
        };
        ui.icon(icon).insert(ImageNode { color, ..default() });
        pile(ui, deck, onto);
    });
}

fn pile(ui: &mut Builder, deck: &CardArt, names: &str) {
    let (faces, shape) = match &deck.look.compact {
        Some(shape) if !deck.compact_faces.is_empty() => (&deck.compact_faces, shape),
        _ => (&deck.faces, &deck.look.regular),
    };
    // No larger than on the table, where the pictures are sharp.
    let width = (ui.layout.card.x / ui.layout.ui_scale).min(64.0);
    let height = width * shape.aspect;
    let node = Node {
        width: px(width),
        height: px(height),
        ..default()
    };
    ui.nest(column(px(0)), |ui| {
        if names.is_empty() {
            let slot = Node {
                border: UiRect::all(px(1)),
                border_radius: BorderRadius::all(space::TINY),
                ..node.clone()
            };
            ui.spawn((slot, BorderColor::all(palette::MUTED)));
        }
        let cards = names
            .split(' ')
            .filter_map(|name| Card::all().find(|card| card.to_string() == name));
        for (depth, card) in cards.enumerate() {
            let covered = if depth == 0 {
                0.0
            } else {
                height * (1.0 - shape.strip * 1.15)
            };
            let node = Node {
                margin: UiRect::top(px(-covered)),
                ..node.clone()
            };
            ui.spawn((node, ImageNode::new(faces[card.index()].clone())));
        }
    });
}
