//! The review's panel: a summary, the graph along the slider, and the way from stop to stop.

use accesskit::Role;

use super::{
    END_REVIEW,
    graph::{draw, spoken},
    judging::{GameReview, Judgement},
    tour::GoToStop,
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
struct StopButton;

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
    let height = if is_short(&layout) { 16.0 } else { 32.0 };
    let panel = ScrubberPanel {
        caption: SummaryText,
        track: Graph { height },
        graph: height,
        steps: |ui, single_steps| {
            stop_button(ui, Icon::StepBack, "to-previous-moment", GoToStop::Previous);
            // Undo and Redo are just below, and the banner leads on.
            if !ui.metrics.narrow {
                single_steps(ui);
                stop_button(ui, Icon::Step, "to-next-moment", GoToStop::Next);
            }
        },
        tools: |ui| _ = ui.panel_button(Icon::Close, "review-close", END_REVIEW),
    };
    *built = review.map(|_| panel.build(ui.under(*slot), &layout));
}

fn stop_button(ui: &mut Ui, icon: Icon, id: &str, way: GoToStop) {
    ui.icon_button(Plain, icon, id, way).insert(StopButton);
}

fn enable_buttons(
    review: If<Res<GameReview>>,
    buttons: Query<Entity, With<StopButton>>,
    mut commands: Commands,
) {
    let has_stops = review.key_moments() > 0 || review.dead_end().is_some();
    for button in &buttons {
        set_enabled(commands.entity(button), has_stops);
    }
}

fn draw_graph(mut ui: Ui, review: If<Res<GameReview>>, graph: Single<(Entity, Ref<Graph>)>) {
    let (entity, graph) = graph.into_inner();
    if review.is_changed() || graph.is_added() {
        let spoken = AccessibleLabel(spoken(&review, &ui.words));
        (ui.commands.entity(entity).despawn_children()).insert((accessible(Role::Figure), spoken));
        let is_small = ui.metrics.narrow || ui.metrics.flat;
        draw(ui.under(entity), &review, graph.height, is_small);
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

/// "68 moves, par 63: two key moments".
fn summary(review: &GameReview, par: &Par, words: &Words) -> String {
    let (moves, awaited) = (review.moves.len(), review.count(Judgement::Awaited));
    let (id, par) = match par.moves() {
        _ if awaited > 0 => ("summary-working", 0),
        Some(par) if par.start() == par.end() => ("summary-par", *par.end()),
        Some(par) => ("summary-best-found", *par.end()),
        None if par.has_no_win() => ("summary-no-win", 0),
        None => ("summary", 0),
    };
    let (judged, moments) = (moves - awaited, review.key_moments());
    let moments = say!(words, "key-moments", count = moments);
    say!(words, id, judged, moves, par, slips = moments)
}
