//! How to play: the goal, the rules in pictures of the player's own deck, advice and keys.

use accesskit::Role;
use bevy::{input::keyboard::Key, input_focus::tab_navigation::TabIndex};

use crate::{game::features::prelude::*, rules::Card};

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

pub const HOW_TO_PLAY: Screen = Screen::new("how-to-play", 660).with_back();

pub(super) fn plugin(app: &mut App) {
    app.add_screen(HOW_TO_PLAY, build)
        .rebuild_if(HOW_TO_PLAY, resource_exists_and_changed::<CardArt>)
        .fill(Slot::Learn, |mut ui: Ui| {
            _ = ui.entry(Icon::Question, "how-to-play", HOW_TO_PLAY)
        })
        .add_shortcuts([
            Shortcut::key(Key::F1, HOW_TO_PLAY).listed("keys-menu"),
            Shortcut::letter('?', HOW_TO_PLAY).command(None),
        ]);
}

fn build(
    mut ui: Ui,
    deck: Res<CardArt>,
    layout: Res<Layout>,
    keys: Res<KeyList>,
    host: Res<HostLink>,
) {
    let ui = &mut ui;
    // No larger than on the table, where the pictures are sharp.
    let width = (layout.card.x / layout.ui_scale).min(64.0);
    let goal = ui.words.say("goal");
    passage(ui, goal.clone(), |ui| {
        _ = ui.text(Type::Body, goal).insert(filling(block()))
    });
    for (id, moving, allowed, onto) in RULES {
        passage(ui, ui.words.say(id), |ui| {
            picture(ui, &deck, width, moving, allowed, onto);
            ui.say(Type::Body, id).insert(filling(block()));
        });
    }
    ui.heading("advice");
    for id in ADVICE {
        passage(ui, ui.words.say(id), |ui| {
            _ = ui.say(Type::Body, id).insert(filling(block()))
        });
    }
    ui.heading("keys");
    let modifier = if host.abilities().has_command_key {
        "Command"
    } else {
        "Ctrl"
    };
    ui.nest(column(space::SMALL), |ui| {
        for (keys, id) in keys.iter() {
            let [keys, about] = [keys, &ui.words.say(id)].map(|it| it.replace("Ctrl", modifier));
            passage(ui, format!("{keys}: {about}"), |ui| {
                ui.text(Type::Strong, keys)
                    .insert(block().width(px(84)).flex_shrink(0.0));
                ui.text(Type::Note, about).insert(filling(block()));
            });
        }
    });
}

/// A stop for the focus, so that the keyboard can scroll to it and a screen reader reads it.
fn passage(ui: &mut Ui, text: String, fill: impl FnOnce(&mut Ui)) {
    let node = row(space::MEDIUM).rounded(space::TINY);
    let outline = Outline::new(px(2), px(4), Color::NONE);
    let paragraph = (accessible(Role::Paragraph), AccessibleLabel(text));
    ui.nest((node, TabIndex(0), outline, paragraph), fill);
}

fn picture(ui: &mut Ui, deck: &CardArt, width: f32, moving: &str, allowed: bool, onto: &str) {
    let cloth = centred()
        .padding(UiRect::all(px(10)))
        .column_gap(space::TINY)
        .rounded(space::RADIUS);
    ui.nest((cloth, BackgroundColor(ui.tints.table)), |ui| {
        pile(ui, deck, width, moving);
        let (icon, color) = if allowed {
            (Icon::Right, palette::LEGAL)
        } else {
            (Icon::Close, palette::DANGER)
        };
        let color = ui.tints.on_table(color);
        ui.icon(icon).insert(ImageNode { color, ..default() });
        pile(ui, deck, width, onto);
    });
}

fn pile(ui: &mut Ui, deck: &CardArt, width: f32, names: &str) {
    let (faces, shape) = match &deck.look.compact {
        Some(shape) if !deck.compact_faces.is_empty() => (&deck.compact_faces, shape),
        _ => (&deck.faces, &deck.look.regular),
    };
    let height = width * shape.aspect;
    let node = sized(px(width), px(height));
    ui.nest(column(px(0)), |ui| {
        if names.is_empty() {
            let slot = node.clone().border(px(1)).rounded(space::TINY);
            ui.spawn((slot, BorderColor::all(palette::GILT)));
        }
        let cards = names
            .split(' ')
            .filter_map(|name| Card::all().find(|card| card.to_string() == name));
        for (depth, card) in cards.enumerate() {
            let covered = height * (1.0 - shape.strip * 1.15) * depth.min(1) as f32;
            let node = node.clone().margin(UiRect::top(px(-covered)));
            ui.spawn((node, ImageNode::new(faces[card.index()].clone())));
        }
    });
}
