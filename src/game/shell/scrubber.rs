//! A panel under the banner, with a slider along the game. Features put their own parts in it.

use bevy::{
    prelude::*,
    ui::Pressed,
    ui_widgets::{SliderPrecision, SliderRange, SliderStep, SliderValue},
};

use super::enabling::EnabledIf;
use crate::game::{app::*, play::*, table::*, widgets::*};

/// The height that the rail and its knob take.
pub const RAIL_ROOM: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_position.in_set(UiStep::Fill));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct ToggleTimeline;

#[derive(Component)]
struct Scrubber;

/// Features update a panel's parts in place, as a rebuild would end a drag of the slider.
pub struct ScrubberPanel<Caption, Track> {
    /// Is on the text over the slider.
    pub caption: Caption,
    /// Is on a node along the rail.
    pub track: Track,
    /// The height that is kept over the rail for a graph.
    pub graph: f32,
    /// Builds the buttons that go along the game, around those that it is given.
    pub steps: fn(&mut Ui, fn(&mut Ui)),
    pub tools: fn(&mut Ui),
}

impl Ui<'_, '_> {
    pub fn panel_button(
        &mut self,
        icon: Icon,
        id: &str,
        action: impl Into<Action>,
    ) -> EntityCommands<'_> {
        self.icon_button(Quiet, icon, id, action)
    }
}

/// A short window, or a phone, needs its height for the cards.
pub fn is_short(layout: &Layout) -> bool {
    layout.narrow || layout.area.height() < 540.0 * layout.ui_scale
}

impl<Caption: Bundle, Track: Bundle> ScrubberPanel<Caption, Track> {
    pub fn build(self, ui: &mut Ui, layout: &Layout) -> Entity {
        // A graph comes with a banner, and a phone has no height for a second row as well.
        let narrow = ui.metrics.narrow && self.graph == 0.0;
        let (steps, tools) = (self.steps, self.tools);
        let steps = |ui: &mut Ui| _ = ui.nest(row(space::TINY), |ui| steps(ui, single_steps));
        let tools = |ui: &mut Ui| _ = ui.nest(row(px(0)), tools);
        let node = if narrow {
            column(px(0))
        } else {
            row(space::SMALL)
        };
        let panel = ui.nest(node, |ui| {
            if narrow {
                let padding = UiRect::new(px(6), px(6), space::TINY, px(0));
                ui.nest(column(px(0)).padding(padding), |ui| self.slider(ui, layout));
                let justify_content = JustifyContent::SpaceBetween;
                ui.nest(row(px(0)).justify_content(justify_content), |ui| {
                    steps(ui);
                    tools(ui);
                });
            } else {
                steps(ui);
                ui.nest(filling(column(px(0)).min_width(px(0))), |ui| {
                    self.slider(ui, layout)
                });
                tools(ui);
            }
        });
        panel.id()
    }

    fn slider(self, ui: &mut Ui, layout: &Layout) {
        let (short, has_graph) = (is_short(layout), self.graph > 0.0);
        let margin = UiRect::new(px(10), px(10), px(if short { 0 } else { 3 }), px(0));
        // A finger needs more height than the rail has, so with no graph the caption lies over it.
        let (position_type, above) = match has_graph {
            true => (PositionType::Relative, self.graph),
            false => (PositionType::Absolute, 16.0),
        };
        let mut node = block().position_type(position_type).margin(margin);
        // A graph comes with a banner, which is words enough for a small window.
        if has_graph && short {
            node.display = Display::None;
        }
        ui.text(Type::Note, "").insert((self.caption, node));
        let node = row(px(0))
            .height(px(RAIL_ROOM + above))
            .min_height(px(RAIL_ROOM));
        let scale = (SliderValue(0.0), SliderRange::default(), SliderStep(1.0));
        let action = SliderAction {
            at: Box::new(|turns| PlayCommand::Scrub(turns.round() as usize).into()),
            while_held: true,
        };
        let track = absolute().size(percent(100), percent(100));
        ui.slider(ui.words.say("timeline"), action, scale, node, |ui| {
            ui.rail();
            ui.spawn((self.track, track, Pickable::IGNORE));
        })
        .insert((Scrubber, SliderPrecision(0)));
    }
}

fn single_steps(ui: &mut Ui) {
    // On a phone's side the slider needs the width, and Undo and Redo are just beside it.
    if !ui.metrics.flat {
        ui.icon_button(Plain, Icon::Left, "step-back", PlayCommand::Undo)
            .insert(EnabledIf(Current::can_undo));
        ui.icon_button(Plain, Icon::Right, "step", PlayCommand::Redo)
            .insert(EnabledIf(Current::can_redo));
    }
}

fn follow_position(
    current: Res<Current>,
    scrubber: Single<(Entity, Ref<Scrubber>, Has<Pressed>)>,
    mut commands: Commands,
) {
    let (entity, scrubber, held) = scrubber.into_inner();
    if (scrubber.is_added() || current.is_changed()) && !held {
        commands.entity(entity).insert((
            SliderRange::new(0.0, current.line_length().max(1) as f32),
            SliderValue(current.own_turns() as f32),
        ));
    }
}
