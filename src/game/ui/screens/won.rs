//! The result of a won game.

use bevy::prelude::*;

use super::Facts;
use crate::{
    game::{
        actions::Action,
        ui::{
            Screen,
            builder::Builder,
            buttons::Look,
            focus::Home,
            style::{Type, column, grid, space},
        },
        words::clock_text,
    },
    profile::Help,
};

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    let game = &facts.current;
    let moves = game.history.move_count();
    ui.nest(grid(3, space::SMALL), |ui| {
        ui.figure(clock_text(game.elapsed.as_secs()), "time");
        ui.figure(moves.to_string(), "moves");
        ui.figure(
            facts.par.0.map_or("–".to_owned(), |par| par.to_string()),
            "solver-moves",
        );
    });
    ui.nest(column(space::TINY), |ui| {
        if game.help == Help::Demonstration {
            ui.say(Type::Body, "won-demonstration");
            return;
        }
        if let Some(par) = facts.par.0 {
            let id = if moves < par {
                "won-under-par"
            } else {
                "won-over-par"
            };
            ui.text(
                Type::Body,
                ui.words.fill(id, [("moves", moves.abs_diff(par).into())]),
            );
        }
        let streak = facts.saves.statistics().all().streak;
        if streak > 1 {
            ui.text(
                Type::Body,
                ui.words.fill("won-streak", [("wins", streak.into())]),
            );
        }
        if game.help == Help::Hints {
            ui.say(Type::Note, "won-with-help");
        }
    });
    ui.nest(grid(2, space::SMALL), |ui| {
        ui.button(
            Look::Plain,
            ui.words.say("statistics"),
            Action::Open(Screen::Statistics),
        );
        let next = Action::NewGame(facts.preferences.difficulty);
        ui.button(Look::Primary, ui.words.say("next-deal"), next)
            .insert(Home);
    });
}
