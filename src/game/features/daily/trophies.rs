//! The trophy that a whole month of daily deals earns.

use chrono::{Datelike, NaiveDate};

use crate::game::features::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.fill(Slot::Shelf, shelve).fill(Slot::Prizes, award);
}

fn shelve(mut ui: Ui, mut saves: ResMut<Saves>) {
    let trophies = saves.statistics().trophies();
    for first in trophies.iter().rev() {
        let month = say!(ui.words, "month-short", month = first.month());
        ui.shelved(Prize::Trophy, None, format!("{month} {}", first.year()));
    }
    if trophies.is_empty() {
        let name = ui.words.say("trophy-none");
        ui.shelved(Prize::Trophy, Some(0), name);
    }
}

fn award(mut ui: Ui, current: Res<Current>, mut saves: ResMut<Saves>) {
    let first = current
        .result()
        .filter(|it| it.won)
        .and_then(|it| it.daily?.with_day(1));
    if let Some(first) = first.filter(|it| saves.statistics().trophies().contains(it)) {
        let all = first.num_days_in_month().into();
        progress(&mut ui, first, all);
    }
}

/// How near the trophy is, with so many days won in the month that starts on `first`.
pub(super) fn progress(ui: &mut Ui, first: NaiveDate, won: usize) {
    let (month, days) = (
        say!(ui.words, "month", month = first.month()),
        first.num_days_in_month(),
    );
    let is_earned = won == usize::from(days);
    let id = if is_earned {
        "trophy-earned"
    } else {
        "trophy-progress"
    };
    let text = say!(ui.words, id, month, won, days);
    ui.nest(centred(), |ui| {
        let color = Color::WHITE.with_alpha(if is_earned { 1.0 } else { ui.tints.ghost() });
        ui.prize(Prize::Trophy, 44.0)
            .insert(ImageNode { color, ..default() })
            .insert_if(Arrives("trophy", Entrance::Prize(0.5)), || is_earned);
        ui.text(if is_earned { Type::Strong } else { Type::Note }, text);
    });
}
