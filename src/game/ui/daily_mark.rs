//! The quiet mark that says a new daily deal is waiting.

use bevy::prelude::*;

use super::{Screen, Stage};
use crate::game::{
    play::Current,
    saves::{Saves, SavesReplaced},
    today::Today,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DailyWaits>().add_systems(
        Update,
        (
            look_for_daily.in_set(Stage::Prepare),
            show_marks.in_set(Stage::Fill),
        ),
    );
}

/// Today's deal has been neither played nor looked at.
#[derive(Resource, Default, PartialEq)]
pub struct DailyWaits(pub bool);

#[derive(Component)]
struct DailyMark;

pub(super) fn daily_mark(colour: Color) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(6),
        right: px(6),
        width: px(8),
        height: px(8),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    (
        DailyMark,
        node,
        BackgroundColor(colour),
        Visibility::Hidden,
        Pickable::IGNORE,
    )
}

fn look_for_daily(
    mut replacements: MessageReader<SavesReplaced>,
    today: Res<Today>,
    screen: Res<Screen>,
    current: Res<Current>,
    mut saves: ResMut<Saves>,
    mut waits: ResMut<DailyWaits>,
) {
    let is_today = |day| day == Some(today.0);
    let replaced = replacements.read().count() > 0;
    if *screen == Screen::Daily || is_today(current.daily) {
        waits.set_if_neq(DailyWaits(false));
    } else if today.is_changed() || replaced {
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
        visibility.set_if_neq(match waits.0 {
            true => Visibility::Inherited,
            false => Visibility::Hidden,
        });
    }
}
