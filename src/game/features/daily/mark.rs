//! The way to the calendar, with a quiet mark that says a new daily deal is waiting.

use super::calendar::DAILY;
use crate::game::features::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DailyWaits>()
        .fill(Slot::Play, entry)
        .fill(Slot::MenuButton, |mut ui: Ui| {
            _ = ui.spawn(daily_mark(palette::GOLD))
        })
        // The imported games may or may not include today's.
        .add_observer(|_: On<SavesReplaced>, mut today: ResMut<Today>| today.set_changed())
        .add_systems(Update, look_for_daily.in_set(UiStep::Offer))
        .add_systems(Update, show_marks.in_set(UiStep::Fill));
}

fn entry(mut ui: Ui, waits: Res<DailyWaits>) {
    let label = AccessibleLabel(ui.words.say("daily-waits"));
    let mark = daily_mark(ui.tints.accent);
    ui.tile(Prize::Trophy, DAILY)
        .insert(DefaultFocus)
        .with_child(mark)
        .insert_if(label, || waits.0);
}

/// Today's deal has been neither played nor looked at.
#[derive(Resource, Default, PartialEq)]
pub struct DailyWaits(pub bool);

#[derive(Component)]
struct DailyMark;

fn daily_mark(colour: Color) -> impl Bundle {
    let node = absolute()
        .size(px(8), px(8))
        .top(px(6))
        .right(px(6))
        .round();
    (DailyMark, patch(node, colour), Visibility::Hidden)
}

fn look_for_daily(
    today: Res<Today>,
    screen: Res<State<Screen>>,
    current: Res<Current>,
    mut saves: ResMut<Saves>,
    mut waits: ResMut<DailyWaits>,
) {
    let is_today = |day| day == Some(today.0);
    if *screen == DAILY || is_today(current.daily) {
        waits.set_if_neq(DailyWaits(false));
    } else if today.is_changed() {
        let begun = saves.unfinished().iter().any(|game| is_today(game.daily));
        let statistics = saves.statistics();
        let ended = statistics
            .recent()
            .iter()
            .any(|record| is_today(record.daily));
        waits.0 = !(begun || ended || statistics.won_daily(today.0));
    }
}

fn show_marks(waits: Res<DailyWaits>, mut marks: Query<&mut Visibility, With<DailyMark>>) {
    for mut visibility in &mut marks {
        visibility.set_if_neq(visible_if(waits.0));
    }
}
