//! A chart of how far over par the latest wins were.

use accesskit::Role;
use chrono::Local as LocalTime;

use crate::{
    game::features::prelude::*,
    profile::{GameResult, Progress},
};

const MOST_WINS: usize = 30;
/// Fewer wins do not get wider bars.
const LEAST_SLOTS: usize = 10;
const HEIGHT: f32 = 90.0;
const AXIS_WIDTH: f32 = 36.0;

/// The least of 1, 2, 5, 10, 20 and so on that reaches `most` in four steps.
fn step_for(most: u32) -> u32 {
    let steps = (0..9).flat_map(|power| [1, 2, 5].map(|it| it * 10u32.pow(power)));
    steps
        .into_iter()
        .find(|step| step * 4 >= most)
        .unwrap_or(most)
}

pub(super) fn build(ui: &mut Ui, recent: &[GameResult], progress: &Progress) {
    let wins = recent
        .iter()
        .filter(|record| record.won)
        .filter_map(|record| {
            let par = progress.par(record.deal?)?;
            Some((record, record.moves.saturating_sub(par.moves)))
        });
    let mut wins: Vec<(&GameResult, u32)> = wins.take(MOST_WINS).collect();
    wins.reverse();
    let Some(most) = wins.iter().map(|win| win.1).max() else {
        return;
    };
    let step = step_for(most);
    let top = most.div_ceil(step).max(1).saturating_mul(step);
    let height = |over: u32| over as f32 / top as f32 * HEIGHT;
    let slots = wins.len().max(LEAST_SLOTS);
    let values: Vec<String> = wins.iter().map(|win| win.1.to_string()).collect();
    let spoken = say!(ui.words, "chart-spoken", values = values.join(", "));

    ui.nest(column(space::TINY), |ui| {
        ui.heading("chart");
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
                    let bar = block().height(px(height(over).max(3.0)));
                    let bar = bar.border_radius(BorderRadius::top(px(3)));
                    match record.is_unaided_win() {
                        true => ui.spawn((bar, BackgroundColor(palette::GILT))),
                        false => ui.spawn((bar.border(px(1)), BorderColor::all(ui.tints.muted))),
                    };
                }
            },
        );
        let axis = row(space::SMALL).margin(UiRect::new(px(AXIS_WIDTH), px(0), space::TINY, px(0)));
        ui.nest(axis, |ui| {
            let date = |at: usize| wins[at].0.ended.with_timezone(&LocalTime).date_naive();
            let [first, last] = [0, wins.len() - 1].map(|at| ui.words.date(date(at)));
            let span = say!(ui.words, "chart-wins", wins = wins.len(), first, last);
            ui.text(Type::Caption, span).insert(filling(block()));
        });
    });
}

fn grid_line(ui: &mut Ui, over: u32, height: f32) {
    let at = |left: f32, bottom: f32, width: Val| {
        absolute().left(px(left)).bottom(px(bottom)).width(width)
    };
    let line = at(-4.0, height - 1.0, percent(100)).height(px(1));
    let (text, colour) = match over {
        0 => (ui.words.say("par"), ui.tints.muted),
        _ => (format!("+{over}"), ui.tints.hovered),
    };
    ui.spawn((line, BackgroundColor(colour)));
    let right = TextLayout::justify(Justify::Right);
    ui.text(Type::Caption, text)
        .insert((at(-AXIS_WIDTH, height - 8.0, px(AXIS_WIDTH - 8.0)), right));
}
