//! The puzzles: how far the player has come, and which to try.

use bevy::prelude::*;

use super::{Facts, menu::entry};
use crate::{
    game::{
        dealing::DealRequest,
        palette,
        ui::{
            Action, Screen,
            builder::Builder,
            buttons::{Emphasis, OwnColour},
            focus::Home,
            icons::Icon,
            style::{Type, column, grid, space},
        },
    },
    puzzles::{Level, Puzzle},
};

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    let solved: Vec<u32> = facts.saves.progress().puzzles_solved().collect();
    ui.say(Type::Body, "puzzles-about");
    let next = Action::Deal(DealRequest::NextPuzzle);
    ui.button(Emphasis::Primary, ui.words.say("next-puzzle"), next)
        .insert(Home);
    let numbers: Vec<u32> = (1..=Puzzle::count()).collect();
    let level_of = |&number: &u32| Puzzle::numbered(number).map(|it| it.level);
    ui.nest(grid(2, space::SMALL), |ui| {
        for level in Level::ALL {
            let first = numbers.partition_point(|it| level_of(it) < Some(level));
            let end = numbers.partition_point(|it| level_of(it) <= Some(level));
            level_button(ui, level, &numbers[first..end], &solved);
        }
    });
    entry(
        ui,
        Icon::Number,
        "puzzle-number",
        Action::Open(Screen::PuzzleNumber),
    );
}

/// It leads to the level's first puzzle that is not solved.
fn level_button(ui: &mut Builder, level: Level, numbers: &[u32], solved: &[u32]) {
    let (done, waiting): (Vec<u32>, Vec<u32>) = numbers.iter().partition(|it| solved.contains(it));
    let Some(&next) = waiting.first().or(done.first()) else {
        return;
    };
    let name = ui.words.say(match level {
        Level::Gentle => "level-gentle",
        Level::Tricky => "level-tricky",
        Level::Hard => "level-hard",
        Level::Fiendish => "level-fiendish",
    });
    let counts = [("solved", done.len().into()), ("of", numbers.len().into())];
    let count = ui.words.fill("puzzles-solved", counts);
    let node = Node {
        padding: UiRect::all(px(12)),
        ..column(space::TINY)
    };
    let bar = |share: f32, colour| {
        let node = Node {
            width: percent(share * 100.0),
            height: px(4),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        (node, BackgroundColor(colour), Pickable::IGNORE)
    };
    let (label, action) = (
        format!("{name}. {count}"),
        Action::Deal(DealRequest::Puzzle(next)),
    );
    ui.control(Emphasis::Plain, label, action, node, |ui| {
        ui.text(Type::Strong, name);
        ui.text(Type::Caption, count).insert(OwnColour);
        ui.nest(bar(1.0, palette::PANEL), |ui| {
            ui.spawn(bar(
                done.len() as f32 / numbers.len() as f32,
                ui.tints.accent,
            ));
        });
    });
}
