//! The result of a game, as the statistics have it.

use std::ops::RangeInclusive;

use chrono::NaiveDate;

use super::awards::{Awards, NewRecord};
use crate::{
    game::features::prelude::*,
    profile::{GameResult, Help, Medal, Statistics},
};

pub const RESULT: Screen = Screen {
    shows_table: true,
    is_ending: true,
    ..Screen::new("won-title", 370)
};

/// The medal's height, where there is room.
const MEDAL: f32 = 140.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(RESULT, build)
        .rebuild_if(RESULT, resource_changed::<Par>)
        .rebuild_if(RESULT, resource_changed::<Awards>)
        .add_observer(skip_by_press)
        .add_systems(
            Update,
            (open_or_close, skip_by_key, offer_banner).in_set(UiStep::Offer),
        )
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

fn skip_by_press(
    press: On<Pointer<Press>>,
    time: Res<Time<Real>>,
    celebration: Res<Celebration>,
    windows: Query<(), With<Window>>,
    mut last_click: ResMut<LastClick>,
    mut commands: Commands,
) {
    if celebration.is_running() && windows.contains(press.original_event_target()) {
        // An impatient second press must not close the result.
        last_click.0 = Some((press.pointer_location.position, time.elapsed()));
        commands.trigger(SkipCelebration);
    }
}

fn skip_by_key(
    mut keys: MessageReader<KeyedCards>,
    celebration: Res<Celebration>,
    mut escapes: ResMut<Offers<Escape>>,
    mut commands: Commands,
) {
    let is_keyed = keys.read().count() > 0;
    if celebration.is_running() {
        escapes.offer(Priority::Result, Escape(SkipCelebration.into()));
        if is_keyed {
            commands.trigger(SkipCelebration);
        }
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
    let banner = if celebration.is_running() {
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
    let is_small = ui.metrics.narrow || ui.metrics.flat;
    match awards.medal.filter(|_| counts) {
        Some(medal) => present(&mut ui, medal, is_small),
        // A medal that waits for its par has its place kept.
        None if is_small => {}
        None if counts && game.is_unaided_win() && par.is_awaited() => {
            _ = ui.spawn(block().height(px(MEDAL + 50.0)))
        }
        None => _ = ui.nest(centred(), |ui| _ = ui.illustration(Artwork::Emblem, 96.0)),
    }
    let mut notes = Vec::new();
    if game.won && counts {
        records(&mut ui, &awards.records);
        // A perfect game has said it all.
        let par = par.moves().filter(|_| awards.medal != Some(Medal::Perfect));
        notes.extend(par.map(|par| against_par(game.moves as usize, par, &ui.words)));
        notes.extend(
            awards
                .earlier_best
                .filter(|_| game.is_unaided_win())
                .map(|best| {
                    let score = ui.words.score(best.moves as usize, best.seconds.into());
                    say!(ui.words, "earlier-best", score)
                }),
        );
        notes.extend(streak(&game, saves.statistics(), today.0, &ui.words));
    }
    ui.slot(Slot::Prizes);
    if counts {
        figures(&mut ui, &game, &par);
    }
    let id = match (game.help, game.won) {
        (Help::Demonstration, _) => Some("won-demonstration"),
        (Help::Hints, true) => Some("won-with-help"),
        (Help::None, true) if !counts => Some("all-home"),
        (Help::None | Help::Hints, _) => None,
    };
    let ids = id
        .into_iter()
        .chain((!game.counted).then_some("position-not-counted"));
    notes.extend(ids.map(|id| ui.words.say(id)));
    let notes = |ui: &mut Ui| _ = ui.text(Type::Note, notes.join(" ")).insert(CENTRED);
    // Where the dialog may have to scroll, what leads on comes before the small print.
    if !is_small {
        notes(&mut ui);
    }
    ui.nest(column(px(2)), |ui| {
        let next = DealRequest::New(preferences.difficulty);
        ui.button(Primary, "next-deal", next).insert(DefaultFocus);
        ui.nest(
            centred()
                .column_gap(px(0))
                .row_gap(px(0))
                .flex_wrap(FlexWrap::Wrap),
            |ui| {
                ui.slot(Slot::Result);
                match game.daily.filter(|_| game.won) {
                    Some(_) => ui.slot(Slot::DayResult),
                    None => _ = ui.button(Quiet, "try-again", PlayCommand::Restart),
                }
            },
        );
    });
    if is_small {
        notes(&mut ui);
    }
}

fn present(ui: &mut Ui, medal: Medal, is_small: bool) {
    let (node, height, layout) = match is_small {
        true => (centred(), 68.0, default()),
        false => (column(space::TINY).centred(), MEDAL, CENTRED),
    };
    ui.nest(node, |ui| {
        ui.prize(Prize::Medal(medal), height)
            .insert(Arrives("medal", Entrance::Prize(0.15)));
        ui.nest(column(px(0)).flex_shrink(1.0), |ui| {
            ui.text(Type::Title, ui.words.medal(medal)).insert(layout);
            ui.text(Type::Note, about(medal, &ui.words)).insert(layout);
        });
    });
}

/// A ribbon, which comes after the medal.
fn records(ui: &mut Ui, records: &[NewRecord]) {
    if records.is_empty() {
        return;
    }
    let id = |record: &NewRecord| match record {
        NewRecord::MovesOnDeal => "record-moves-on-deal",
        NewRecord::TimeOnDeal => "record-time-on-deal",
        NewRecord::FewestMoves => "record-moves",
        NewRecord::BestTime => "record-time",
    };
    let what = Vec::from_iter(records.iter().map(|it| ui.words.say(id(it)))).join(" · ");
    let ribbon = column(px(0))
        .centred()
        .padding(UiRect::axes(space::SMALL, px(5)));
    let ribbon = Node {
        border: UiRect::vertical(px(2)),
        ..ribbon
    };
    let looks = (
        BackgroundColor(palette::GOLD),
        BorderColor::all(palette::GILT),
    );
    ui.nest(
        (ribbon, looks, Arrives("record", Entrance::Stamp(0.8))),
        |ui| {
            let style = (CENTRED, TextColor(palette::INK));
            ui.say(Type::Strong, "record").insert(style);
            ui.text(Type::Note, what).insert(style);
        },
    );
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
    let par = match par.with_win(if game.won { game.moves } else { u32::MAX }) {
        Some(par) if par.proven => (par.moves.to_string(), "par"),
        Some(par) => (par.moves.to_string(), "best-found"),
        None if par.is_awaited() => ("…".to_owned(), "par"),
        None => ("–".to_owned(), "par"),
    };
    let time = (clock_text(game.seconds.into()), "time");
    ui.figures([time, (game.moves.to_string(), "moves"), par]);
}

/// Only of the latest result is the streak still true.
fn streak(
    game: &GameResult,
    statistics: &Statistics,
    today: NaiveDate,
    words: &Words,
) -> Option<String> {
    let is_latest = statistics
        .recent()
        .first()
        .is_some_and(|it| it.id == game.id && it.counted);
    match (statistics.daily_streak(today), statistics.all().streak) {
        _ if !is_latest => None,
        (days @ 2.., _) if game.daily.is_some() => Some(say!(words, "daily-streak", days)),
        (_, wins @ 2..) => Some(say!(words, "won-streak", wins)),
        _ => None,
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
    say!(words, id, par, least, moves = moves.abs_diff(par))
}
