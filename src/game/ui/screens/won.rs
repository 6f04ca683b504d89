//! The result of a game, as the statistics have it.

use bevy::prelude::*;

use super::Facts;
use crate::{
    game::{
        dealing::DealRequest,
        ui::{
            Action, Screen,
            builder::Builder,
            buttons::Emphasis,
            focus::Home,
            style::{Type, column, grid, space},
        },
        words::clock_text,
    },
    profile::Help,
};

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    let Some(game) = facts.current.result() else {
        return;
    };
    let moves = game.moves as usize;
    ui.nest(grid(3, space::SMALL), |ui| {
        ui.figure(clock_text(game.seconds.into()), "time");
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
        if !game.won {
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
            Emphasis::Plain,
            ui.words.say("statistics"),
            Action::Open(Screen::Statistics),
        );
        let next = Action::Deal(DealRequest::New(facts.preferences.difficulty));
        ui.button(Emphasis::Primary, ui.words.say("next-deal"), next)
            .insert(Home);
    });
}
