//! The result of a game, as the statistics have it.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{Facts, daily::result_button};
use crate::{
    game::{
        advice::Par,
        dealing::DealRequest,
        honours::NewRecord,
        palette,
        ui::{
            Action, Screen,
            builder::Builder,
            buttons::Emphasis,
            focus::Home,
            medals,
            style::{Type, column, filling, grid, row, space},
        },
        words::{Words, clock_text},
    },
    profile::{Help, Medal, Record},
};

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    let Some(game) = facts.current.result() else {
        return;
    };
    if let Some(medal) = facts.medal() {
        ui.nest(row(px(12)), |ui| {
            ui.medal(medal, 48.0, default());
            ui.nest(filling(column(px(0))), |ui| {
                ui.text(Type::Title, ui.words.medal(medal))
                    .insert(TextColor(medals::colour(medal)));
                ui.text(Type::Note, about(medal, ui.words));
            });
        });
    }
    let counts = !facts.preferences.relaxed;
    if counts {
        figures(ui, &game, &facts.par);
    }
    ui.nest(column(space::TINY), |ui| {
        if !game.counted {
            ui.say(Type::Note, "position-not-counted");
        }
        if game.won && counts {
            compare(ui, &game, facts);
        }
        match (game.help, game.won) {
            (Help::Demonstration, _) => _ = ui.say(Type::Body, "won-demonstration"),
            (Help::Hints, true) => _ = ui.say(Type::Note, "won-with-help"),
            (Help::None, true) if !counts => _ = ui.say(Type::Body, "all-home"),
            (Help::None | Help::Hints, _) => {}
        }
    });
    ui.nest(grid(2, space::SMALL), |ui| {
        ui.button(Emphasis::Plain, ui.words.say("try-again"), Action::RESTART);
        ui.button(Emphasis::Plain, ui.words.say("review"), Action::REVIEW);
        if game.daily.is_some() && game.won {
            result_button(ui, game, facts.host.can_send());
        } else {
            let statistics = Action::Open(Screen::Statistics);
            ui.button(Emphasis::Plain, ui.words.say("statistics"), statistics);
        }
        let next = Action::Deal(DealRequest::New(facts.preferences.difficulty));
        ui.button(Emphasis::Primary, ui.words.say("next-deal"), next)
            .insert(Home);
    });
}

/// What the medal took, and what the next one takes.
fn about(medal: Medal, words: &Words) -> String {
    let id = match medal {
        Medal::Perfect => "about-perfect",
        Medal::Gold => "about-gold",
        Medal::Silver => "about-silver",
        Medal::Bronze => "about-bronze",
    };
    words.fill(
        id,
        [
            ("gold", Medal::GOLD_WITHIN.into()),
            ("silver", Medal::SILVER_WITHIN.into()),
        ],
    )
}

fn figures(ui: &mut Builder, game: &Record, par: &Par) {
    ui.nest(grid(3, space::SMALL), |ui| {
        ui.figure(clock_text(game.seconds.into()), "time");
        ui.figure(game.moves.to_string(), "moves");
        match par.with_win(if game.won { game.moves } else { u32::MAX }) {
            Some(par) if par.proven => ui.figure(par.moves.to_string(), "par"),
            Some(par) => ui.figure(par.moves.to_string(), "best-found"),
            None if par.is_awaited() => ui.figure("…".to_owned(), "par"),
            None => ui.figure("–".to_owned(), "par"),
        }
    });
}

/// With par, and with the player's own earlier games.
fn compare(ui: &mut Builder, game: &Record, facts: &mut Facts) {
    let words = ui.words;
    if let Some(par) = facts.par.moves() {
        ui.text(Type::Body, against_par(game.moves as usize, par, words));
    }
    if let Some(best) = facts.honours.earlier_best {
        let score = words.score(best.moves as usize, best.seconds.into());
        ui.text(
            Type::Body,
            words.fill("earlier-best", [("score", score.into())]),
        );
    }
    for record in &facts.honours.records {
        let id = match record {
            NewRecord::MovesOnDeal => "record-moves-on-deal",
            NewRecord::TimeOnDeal => "record-time-on-deal",
            NewRecord::FewestMoves => "record-moves",
            NewRecord::BestTime => "record-time",
        };
        ui.say(Type::Strong, id).insert(TextColor(palette::GOLD));
    }
    let statistics = facts.saves.statistics();
    if statistics
        .recent()
        .first()
        .is_some_and(|it| it.id == game.id && it.counted)
    {
        let (days, wins) = (
            statistics.daily_streak(facts.today.0),
            statistics.all().streak,
        );
        if game.daily.is_some() && days > 1 {
            ui.text(
                Type::Body,
                words.fill("daily-streak", [("days", days.into())]),
            );
        } else if wins > 1 {
            ui.text(
                Type::Body,
                words.fill("won-streak", [("wins", wins.into())]),
            );
        }
    }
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
