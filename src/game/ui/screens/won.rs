//! The result of a game, as the statistics have it.

use std::ops::RangeInclusive;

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
        words::{Words, clock_text},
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
        match facts.par.moves() {
            Some(par) if par.start() == par.end() => ui.figure(par.end().to_string(), "par"),
            Some(par) => ui.figure(par.end().to_string(), "best-found"),
            None if facts.par.is_awaited() => ui.figure("…".to_owned(), "par"),
            None => ui.figure("–".to_owned(), "par"),
        }
    });
    ui.nest(column(space::TINY), |ui| {
        if game.help == Help::Demonstration {
            ui.say(Type::Body, "won-demonstration");
            return;
        }
        if !game.won {
            return;
        }
        if let Some(par) = facts.par.moves() {
            ui.text(Type::Body, against_par(moves, par, ui.words));
        }
        let statistics = facts.saves.statistics();
        let is_latest = statistics
            .recent()
            .first()
            .is_some_and(|it| it.id == game.id);
        let streak = statistics.all().streak;
        if is_latest && streak > 1 {
            ui.text(
                Type::Body,
                ui.words.fill("won-streak", [("wins", streak.into())]),
            );
        }
        if game.help == Help::Hints {
            ui.say(Type::Note, "won-with-help");
        }
    });
    ui.nest(column(space::SMALL), |ui| {
        ui.nest(grid(2, space::SMALL), |ui| {
            ui.button(Emphasis::Plain, ui.words.say("review"), Action::REVIEW);
            let statistics = Action::Open(Screen::Statistics);
            ui.button(Emphasis::Plain, ui.words.say("statistics"), statistics);
        });
        let next = Action::Deal(DealRequest::New(facts.preferences.difficulty));
        ui.button(Emphasis::Primary, ui.words.say("next-deal"), next)
            .insert(Home);
    });
}

fn against_par(moves: usize, par: RangeInclusive<usize>, words: &Words) -> String {
    let (least, found) = par.into_inner();
    // A win that reaches the lower bound is itself the proof.
    let (id, par) = match moves {
        _ if least == found || moves == least => ("won-par", least),
        _ if moves < found => ("won-under-best-found", found),
        _ => ("won-over-best-found", found),
    };
    let values = [
        ("par", par.into()),
        ("least", least.into()),
        ("moves", moves.abs_diff(par).into()),
    ];
    words.fill(id, values)
}
