//! A review's graph: a dot for a perfect move, a bar as high as a move's waste, and a cross for
//! the move that lost.

use super::judging::{GameReview, Judgement};
use crate::game::features::prelude::*;

/// A longer game has several moves to a bar, which shows the worst of them.
const MOST_BARS: usize = 120;
/// More than anyone would listen to.
const MOST_SPOKEN: usize = 30;
const LABEL_HEIGHT: f32 = 16.0;
/// How far up the marks stand, on the rail.
const FOOT: f32 = RAIL_ROOM - 10.0;

/// From 0 to 1.
fn height(judgement: Judgement) -> f32 {
    match judgement {
        Judgement::Awaited => 0.0,
        Judgement::AlreadyLost => 0.07,
        Judgement::Perfect => 0.2,
        Judgement::Unproven => 0.3,
        Judgement::Wasteful { moves, .. } => 0.95 - 0.45 / moves as f32,
        Judgement::Losing => 1.0,
    }
}

fn colour(judgement: Judgement, tints: &Tints) -> Color {
    match judgement {
        Judgement::Awaited => Color::NONE,
        Judgement::AlreadyLost | Judgement::Unproven => tints.faint,
        Judgement::Perfect => tints.good,
        Judgement::Wasteful { .. } => palette::GILT,
        Judgement::Losing => tints.danger,
    }
}

/// One bar's place across the graph, in percent, and its height.
fn mark(ui: &mut Ui, judgement: Judgement, left: f32, width: f32, height: f32) {
    let (colour, standing) = (colour(judgement, &ui.tints), absolute().bottom(px(FOOT)));
    let middle = |size: Vec2| {
        let node = standing.clone().left(percent(left + width / 2.0));
        node.margin(UiRect::left(px(-size.x / 2.0)))
            .size(px(size.x), px(size.y))
    };
    let bar = standing.clone().left(percent(left + width * 0.15));
    let bar = bar.size(percent(width * 0.7), px(height));
    match judgement {
        Judgement::Perfect => {
            ui.spawn(patch(
                middle(Vec2::splat((width * 2.0).clamp(3.0, 7.0))).round(),
                colour,
            ));
        }
        Judgement::Unproven => {
            _ = ui.spawn((
                bar.border(px(1)),
                BorderColor::all(colour),
                Pickable::IGNORE,
            ))
        }
        Judgement::Losing => {
            ui.spawn(patch(middle(vec2(2.0, height - 8.0)), colour));
            let cross = middle(Vec2::splat(18.0)).bottom(px(FOOT + height - 14.0));
            ui.icon(Icon::Close).insert((
                cross,
                ImageNode {
                    color: colour,
                    ..default()
                },
                OwnColour,
            ));
        }
        Judgement::Awaited | Judgement::AlreadyLost | Judgement::Wasteful { .. } => {
            ui.spawn(patch(bar, colour));
        }
    }
}

/// The bars that stand out, for screen readers.
pub(super) fn spoken(review: &GameReview, words: &Words) -> String {
    let slip = |at: usize| {
        let (id, moves) = match review.judgement(at) {
            Judgement::Wasteful { moves, .. } => ("graph-wasteful", moves),
            Judgement::Losing => ("graph-losing", 0),
            _ => return None,
        };
        Some(say!(words, id, number = at + 1, moves))
    };
    let slips = (0..review.moves.len()).filter_map(slip);
    let slips: Vec<String> = slips.take(MOST_SPOKEN).collect();
    let count = slips.len();
    say!(words, "graph-spoken", count, slips = slips.join(", "))
}

pub(super) fn draw(ui: &mut Ui, review: &GameReview, room: f32, narrow: bool) {
    let judgements = Vec::from_iter((0..review.moves.len()).map(|at| review.judgement(at)));
    let to_a_bar = judgements.len().div_ceil(MOST_BARS).max(1);
    let has_labels = room >= 2.0 * LABEL_HEIGHT;
    let tallest = room + 6.0 - if has_labels { LABEL_HEIGHT } else { 0.0 };
    let label_share = if narrow { 6.0 } else { 3.5 };
    let mut labelled_at = f32::MIN;
    for (index, moves) in judgements.chunks(to_a_bar).enumerate() {
        let by_height = |a: &&Judgement, b: &&Judgement| height(**a).total_cmp(&height(**b));
        let worst = *moves
            .iter()
            .max_by(by_height)
            .unwrap_or(&Judgement::Awaited);
        let share = 100.0 / judgements.len() as f32;
        let left = share * (index * to_a_bar) as f32;
        let width = share * moves.len() as f32;
        let high = tallest * height(worst);
        mark(ui, worst, left, width, high);

        let is_key = (0..moves.len()).any(|at| review.moment_at(index * to_a_bar + at).is_some());
        let label = match worst {
            _ if !is_key => continue,
            Judgement::Wasteful { moves, .. } => format!("+{moves}"),
            _ => continue,
        };
        if has_labels && left - labelled_at >= label_share {
            labelled_at = left;
            let node = absolute()
                .left(percent(left + width / 2.0))
                .margin(UiRect::left(px(-16)))
                .width(px(32))
                .bottom(px(FOOT + high));
            ui.text(Type::Caption, label).insert((node, CENTRED));
        }
    }
}
