//! The review's panel: a summary, the graph along the slider, and the way from slip to slip.

use accesskit::Role;

use super::{
    END_REVIEW,
    graph::{draw, spoken},
    judging::{GameReview, GoToSlip, Judgement},
};
use crate::game::features::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let updates = (show_summary, draw_graph, enable_buttons);
    app.add_systems(Update, build.in_set(UiStep::Panel))
        .add_systems(Update, updates.in_set(UiStep::Fill));
}

#[derive(Component)]
struct SummaryText;

#[derive(Component)]
struct Graph {
    height: f32,
}

#[derive(Component)]
struct SlipButton(GoToSlip);

fn build(
    mut ui: Ui,
    review: Option<Res<GameReview>>,
    layout: Res<Layout>,
    slot: Single<Entity, With<PanelSlot>>,
    mut built: Local<Option<Entity>>,
) {
    if review.is_some() == built.is_some() && !ui.is_changed() {
        return;
    }
    ui.despawn(built.take());
    let height = if is_short(&layout) { 16.0 } else { 44.0 };
    let panel = ScrubberPanel {
        caption: SummaryText,
        track: Graph { height },
        graph: height,
        steps: |ui, single_steps| {
            slip_button(ui, Icon::StepBack, "slip-previous", GoToSlip::Previous);
            single_steps(ui);
            slip_button(ui, Icon::Step, "slip-next", GoToSlip::Next);
        },
        tools: |ui| _ = ui.panel_button(Icon::Close, "review-close", END_REVIEW),
    };
    *built = review.map(|_| panel.build(ui.under(*slot), &layout));
}

fn slip_button(ui: &mut Ui, icon: Icon, id: &str, which: GoToSlip) {
    ui.icon_button(Plain, icon, id, which)
        .insert(SlipButton(which));
}

fn enable_buttons(
    review: If<Res<GameReview>>,
    current: Res<Current>,
    buttons: Query<(Entity, &SlipButton)>,
    mut commands: Commands,
) {
    for (button, SlipButton(which)) in &buttons {
        let is_useful = |first| *which == GoToSlip::Next || first < current.own_turns();
        let first = review.slips().next();
        set_enabled(commands.entity(button), first.is_some_and(is_useful));
    }
}

fn draw_graph(mut ui: Ui, review: If<Res<GameReview>>, graph: Single<(Entity, Ref<Graph>)>) {
    let (entity, graph) = graph.into_inner();
    if review.is_changed() || graph.is_added() {
        let spoken = AccessibleLabel(spoken(&review.judgements, &ui.words));
        (ui.commands.entity(entity).despawn_children()).insert((accessible(Role::Figure), spoken));
        let is_small = ui.metrics.narrow || ui.metrics.flat;
        draw(ui.under(entity), &review.judgements, graph.height, is_small);
    }
}

fn show_summary(
    review: If<Res<GameReview>>,
    par: Res<Par>,
    words: Res<Words>,
    caption: Single<(&mut Text, &mut Label), With<SummaryText>>,
    mut announcements: MessageWriter<Announce>,
) {
    let (mut text, mut label) = caption.into_inner();
    if set_text(&mut text, &mut label, summary(&review, &par, &words))
        && review.count(Judgement::Awaited) == 0
    {
        announcements.write(Announce(format!("{}.", text.0)));
    }
}

/// "68 moves, par 63: four slips".
fn summary(review: &GameReview, par: &Par, words: &Words) -> String {
    let (moves, awaited) = (review.moves.len(), review.count(Judgement::Awaited));
    let (id, par) = match par.moves() {
        _ if awaited > 0 => ("summary-working", 0),
        Some(par) if par.start() == par.end() => ("summary-par", *par.end()),
        Some(par) => ("summary-best-found", *par.end()),
        None if par.has_no_win() => ("summary-no-win", 0),
        None => ("summary", 0),
    };
    let count = [("count", review.slips().count().into())];
    let slips = match review.count(Judgement::Unproven) {
        0 => words.fill("slips", count),
        _ => words.fill("slips-found", count),
    };
    say!(words, id, judged = moves - awaited, moves, par, slips)
}
