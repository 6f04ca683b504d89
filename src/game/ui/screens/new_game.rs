//! Choosing the next game.

use bevy::prelude::*;

use super::{
    Facts,
    menu::{daily_entry, entry},
};
use crate::{
    game::{
        dealing::DealRequest,
        ui::{
            Action, Screen,
            builder::{Builder, chosen},
            buttons::Emphasis,
            focus::Home,
            icons::Icon,
            style::{Type, column, grid, space},
        },
    },
    rules::Difficulty,
    solver,
};

const CHOICES: [(Option<Difficulty>, &str); 4] = [
    (Some(Difficulty::Easy), "about-easy"),
    (Some(Difficulty::Medium), "about-medium"),
    (Some(Difficulty::Hard), "about-hard"),
    (None, "about-any"),
];

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    ui.nest(grid(2, space::SMALL), |ui| {
        for (difficulty, about) in CHOICES {
            let usual = difficulty == facts.preferences.difficulty;
            let name = ui.words.difficulty(difficulty);
            let label = format!("{name}. {}", ui.words.say(about));
            let node = Node {
                padding: UiRect::all(px(12)),
                min_height: px(84),
                ..column(px(2))
            };
            let fill = |ui: &mut Builder| {
                ui.text(Type::Title, name);
                ui.say(Type::Note, about);
            };
            ui.control(
                Emphasis::chosen_if(usual),
                label,
                Action::Deal(DealRequest::New(difficulty)),
                node,
                fill,
            )
            .insert_if(Home, || usual)
            .queue(chosen(usual));
        }
    });
    if facts.current.is_at_stake() {
        let game = facts.current.reviewed().unwrap_or(&facts.current);
        ui.say(
            Type::Note,
            match solver::gathering(game.board()) {
                Some(_) => "new-game-wins-this",
                None => "new-game-ends-this",
            },
        );
    }
    ui.nest(grid(2, space::SMALL), |ui| {
        daily_entry(ui, facts);
        entry(
            ui,
            Icon::Number,
            "enter-deal",
            Action::Open(Screen::DealNumber),
        );
    });

    let mut shelf = facts.saves.unfinished();
    shelf.retain(|game| game.id != facts.current.id && game.is_begun());
    if shelf.is_empty() {
        return;
    }
    ui.nest(column(space::SMALL), |ui| {
        ui.say(Type::Strong, "unfinished");
        for game in shelf {
            let name = ui.words.game(game.deal, game.daily);
            let score = ui
                .words
                .score(game.history.move_count(), game.elapsed.as_secs());
            let label = match facts.preferences.relaxed {
                true => name,
                false => format!("{name} · {score}"),
            };
            ui.button(
                Emphasis::Plain,
                label,
                Action::Deal(DealRequest::Resume(game.id)),
            );
        }
    });
}
