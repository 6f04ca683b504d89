//! A chart of how far over par the latest wins were.

use accesskit::Role;
use bevy::prelude::*;
use chrono::Local as LocalTime;

use crate::{
    game::{
        palette,
        ui::{
            builder::{Builder, accessible},
            medals,
            style::{Type, column, filling, grid, row, space},
        },
    },
    profile::{Progress, Record},
};

const MOST_WINS: usize = 30;
/// Fewer wins do not get wider bars.
const LEAST_SLOTS: usize = 10;
const HEIGHT: f32 = 110.0;
const AXIS_WIDTH: f32 = 36.0;

/// The least of 1, 2, 5, 10, 20 and so on that reaches `most` in four steps.
fn step_for(most: u32) -> u32 {
    let steps = (0..9).flat_map(|power| [1, 2, 5].map(|it| it * 10u32.pow(power)));
    steps
        .into_iter()
        .find(|step| step * 4 >= most)
        .unwrap_or(most)
}

pub(super) fn build(ui: &mut Builder, recent: &[Record], progress: &Progress) {
    let wins = recent
        .iter()
        .filter(|record| record.won)
        .filter_map(|record| {
            let par = progress.par(record.deal?)?;
            Some((record, record.moves.saturating_sub(par.moves)))
        });
    let mut wins: Vec<(&Record, u32)> = wins.take(MOST_WINS).collect();
    wins.reverse();
    let Some(most) = wins.iter().map(|win| win.1).max() else {
        return;
    };
    let step = step_for(most);
    let top = most.div_ceil(step).max(1).saturating_mul(step);
    let height = |over: u32| over as f32 / top as f32 * HEIGHT;
    let slots = wins.len().max(LEAST_SLOTS);
    let values: Vec<String> = wins.iter().map(|win| win.1.to_string()).collect();
    let spoken = ui
        .words
        .fill("chart-spoken", [("values", values.join(", ").into())]);

    ui.nest(column(space::TINY), |ui| {
        ui.say(Type::Strong, "chart");
        let plot = Node {
            height: px(HEIGHT),
            margin: UiRect::new(px(AXIS_WIDTH), px(0), space::SMALL, px(0)),
            align_items: AlignItems::End,
            grid_template_rows: vec![GridTrack::px(HEIGHT)],
            ..grid(slots as u16, px(3))
        };
        ui.nest(
            (plot, accessible(Role::Figure), AccessibleLabel(spoken)),
            |ui| {
                for over in (0..=top).step_by(step as usize) {
                    grid_line(ui, over, height(over));
                }
                for &(record, over) in &wins {
                    let bar = Node {
                        height: px(height(over).max(3.0)),
                        border_radius: BorderRadius::top(px(3)),
                        ..default()
                    };
                    let colour = progress
                        .medal_of(record)
                        .map_or(palette::FAINT, medals::colour);
                    ui.spawn((bar, BackgroundColor(colour)));
                }
            },
        );
        let axis = Node {
            margin: UiRect::new(px(AXIS_WIDTH), px(0), space::TINY, px(0)),
            ..row(space::SMALL)
        };
        ui.nest(axis, |ui| {
            let date = |at: usize| wins[at].0.ended.with_timezone(&LocalTime).date_naive();
            let span = [
                ("wins", wins.len().into()),
                ("first", ui.words.date(date(0)).into()),
                ("last", ui.words.date(date(wins.len() - 1)).into()),
            ];
            ui.text(Type::Caption, ui.words.fill("chart-wins", span))
                .insert(filling(default()));
        });
    });
}

fn grid_line(ui: &mut Builder, over: u32, height: f32) {
    let at = |left: f32, bottom: f32, width: Val| Node {
        position_type: PositionType::Absolute,
        left: px(left),
        bottom: px(bottom),
        width,
        ..default()
    };
    let line = Node {
        height: px(1),
        ..at(-4.0, height - 1.0, percent(100))
    };
    let (text, colour) = match over {
        0 => (ui.words.say("par"), palette::MUTED),
        _ => (format!("+{over}"), palette::HOVERED),
    };
    ui.spawn((line, BackgroundColor(colour)));
    let right = TextLayout::justify(Justify::Right);
    ui.text(Type::Caption, text)
        .insert((at(-AXIS_WIDTH, height - 8.0, px(AXIS_WIDTH - 8.0)), right));
}
