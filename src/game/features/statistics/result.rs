//! The result of a game, as the statistics have it.

use std::ops::RangeInclusive;

use chrono::NaiveDate;

use super::{
    awards::{Awards, NewRecord},
    screen::STATISTICS,
};
use crate::{
    game::features::prelude::*,
    profile::{GameResult, Help, Medal, Statistics},
};

pub const RESULT: Screen = Screen {
    shows_table: true,
    is_ending: true,
    ..Screen::new("won-title", 380)
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(RESULT, build)
        .rebuild_if(RESULT, resource_changed::<Par>)
        .rebuild_if(RESULT, resource_changed::<Awards>)
        .add_systems(Update, (open_or_close, offer_banner).in_set(UiStep::Offer))
        .add_systems(
            Update,
            offer_title.run_if(in_state(RESULT)).in_set(UiStep::Offer),
        );
}

fn open_or_close(
    celebration: Res<Celebration>,
    current: Res<Current>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let is_celebrated = celebration.is_changed() && *celebration == Celebration::Over;
    match current.result() {
        Some(_) if is_celebrated && *screen == TABLE => commands.trigger(RESULT),
        None if *screen == RESULT => commands.trigger(TABLE),
        _ => {}
    }
}

fn offer_banner(
    celebration: Res<Celebration>,
    current: Res<Current>,
    previous: Res<PreviousGame>,
    mut banners: Banners,
) {
    let onwards = |banner: Banner| match *previous {
        PreviousGame::Kept(id) => banner.button("resume", DealRequest::Resume(id)),
        PreviousGame::None | PreviousGame::GivenUp(_) => banner.button("new", NEW_GAME),
    };
    let banner = if *celebration != Celebration::None && *celebration != Celebration::Over {
        None
    } else if current.board().is_won() {
        let mut banner = onwards(banners.say("all-home").about(Topic::WholeGame));
        (banner.buttons).extend(current.result().map(|_| ("result", RESULT.into())));
        Some(banner)
    } else if current.allows().new_attempt {
        let banner = banners.say("just-looking");
        Some(onwards(banner.button("play-again", PlayCommand::Restart)))
    } else {
        return;
    };
    banners.offer(Priority::Result, banner);
}

fn offer_title(current: Res<Current>, perfect: Res<PerfectWin>, mut titles: ResMut<Offers<Title>>) {
    let title = current
        .result()
        .map(|result| match (result.won, result.help) {
            (true, _) if perfect.0 => "perfect-title",
            (true, _) => "won-title",
            (false, Help::Demonstration) => "shown-title",
            (false, Help::None | Help::Hints) => "outcome-lost",
        });
    titles.offer(Priority::Result, title.map(Title));
}

fn build(
    mut ui: Ui,
    current: Res<Current>,
    preferences: Res<Preferences>,
    awards: Res<Awards>,
    par: Res<Par>,
    today: Res<Today>,
    mut saves: ResMut<Saves>,
) {
    let Some(game) = current.result() else {
        return;
    };
    let counts = !preferences.relaxed;
    if let Some(medal) = awards.medal.filter(|_| counts) {
        ui.nest(row(px(12)), |ui| {
            ui.medal(medal, 48.0, default());
            ui.nest(filling(column(px(0))), |ui| {
                ui.text(Type::Title, ui.words.medal(medal))
                    .insert(TextColor(medal_colour(medal)));
                ui.text(Type::Note, about(medal, &ui.words));
            });
        });
    }
    if counts {
        figures(&mut ui, &game, &par);
    }
    ui.nest(column(space::TINY), |ui| {
        if game.won && counts {
            compare(ui, &game, &par, &awards);
            streak(ui, &game, saves.statistics(), today.0);
        }
        match (game.help, game.won) {
            (Help::Demonstration, _) => _ = ui.say(Type::Body, "won-demonstration"),
            (Help::Hints, true) => _ = ui.say(Type::Note, "won-with-help"),
            (Help::None, true) if !counts => _ = ui.say(Type::Body, "all-home"),
            (Help::None | Help::Hints, _) => {}
        }
        if !game.counted {
            ui.say(Type::Note, "position-not-counted");
        }
    });
    ui.nest(grid(2, space::SMALL), |ui| {
        ui.button(Plain, "try-again", PlayCommand::Restart);
        ui.slot(Slot::Result);
        match game.daily.filter(|_| game.won) {
            Some(_) => ui.slot(Slot::DayResult),
            None => _ = ui.button(Plain, "statistics", STATISTICS),
        }
        let next = DealRequest::New(preferences.difficulty);
        ui.button(Primary, "next-deal", next).insert(DefaultFocus);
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
    let (gold, silver) = (Medal::GOLD_WITHIN, Medal::SILVER_WITHIN);
    say!(words, id, gold, silver)
}

fn figures(ui: &mut Ui, game: &GameResult, par: &Par) {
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
fn compare(ui: &mut Ui, game: &GameResult, par: &Par, awards: &Awards) {
    let words = &*Res::clone(&ui.words);
    if let Some(par) = par.moves() {
        ui.text(Type::Body, against_par(game.moves as usize, par, words));
    }
    if let Some(best) = awards.earlier_best {
        let score = words.score(best.moves as usize, best.seconds.into());
        ui.text(Type::Body, say!(words, "earlier-best", score));
    }
    for record in &awards.records {
        let id = match record {
            NewRecord::MovesOnDeal => "record-moves-on-deal",
            NewRecord::TimeOnDeal => "record-time-on-deal",
            NewRecord::FewestMoves => "record-moves",
            NewRecord::BestTime => "record-time",
        };
        ui.say(Type::Strong, id).insert(TextColor(palette::GOLD));
    }
}

/// Only of the latest result is the streak still true.
fn streak(ui: &mut Ui, game: &GameResult, statistics: &Statistics, today: NaiveDate) {
    let is_latest = statistics
        .recent()
        .first()
        .is_some_and(|it| it.id == game.id && it.counted);
    let text = match (statistics.daily_streak(today), statistics.all().streak) {
        _ if !is_latest => return,
        (days @ 2.., _) if game.daily.is_some() => {
            say!(ui.words, "daily-streak", days)
        }
        (_, wins @ 2..) => say!(ui.words, "won-streak", wins),
        _ => return,
    };
    ui.text(Type::Body, text);
}

fn against_par(moves: usize, par: RangeInclusive<usize>, words: &Words) -> String {
    let (least, found) = par.into_inner();
    // A win that reaches the lower bound is itself the proof.
    let (id, par) = match moves {
        _ if least == found || moves == least => ("won-par", least),
        _ if moves < found => ("won-under-best-found", found),
        _ => ("won-over-best-found", found),
    };
    say!(words, id, par, least, moves = moves.abs_diff(par))
}
