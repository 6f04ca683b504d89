//! Sliders: Bevy's widget, with a track and a knob, asking for an [`Action`] with its value.

use accesskit::Role;
use bevy::{
    prelude::*,
    ui::Pressed,
    ui_widgets::{
        Slider, SliderOrientation, SliderRange, SliderStep, SliderThumb, SliderValue, TrackClick,
        ValueChange, slider_self_update,
    },
};

use super::{accessibility::accessible, builder::Ui, buttons::control, nodes::*};
use crate::game::{app::*, input::*};

const KNOB: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(slider_self_update)
        .add_observer(note_slide)
        .add_systems(PreUpdate, ask_for_value.in_set(Frame::Operate))
        .add_systems(Update, move_knobs.in_set(UiStep::Restyle));
}

/// The player has moved the slider, and its value has not been asked for yet.
#[derive(Component)]
pub struct Slid;

/// What a slider asks for at each value.
#[derive(Component)]
pub struct SliderAction {
    pub at: Box<dyn Fn(f32) -> Action + Send + Sync>,
    /// Otherwise it waits to be let go: an action that builds the slider anew would take it away.
    pub while_held: bool,
}

impl Ui<'_, '_> {
    /// `track` draws what the knob travels along, in a node as long as that travel.
    pub fn slider(
        &mut self,
        label: String,
        action: SliderAction,
        scale: (SliderValue, SliderRange, SliderStep),
        node: Node,
        track: impl FnOnce(&mut Self),
    ) -> EntityCommands<'_> {
        let slider = Slider {
            track_click: TrackClick::Snap,
            orientation: SliderOrientation::Horizontal,
        };
        let widget = (slider, scale, accessible(Role::Slider));
        // Height beyond this is for what stands on the track.
        let foot = match node.min_height {
            Val::Auto => percent(100),
            least => least,
        };
        self.nest(
            (widget, control(label, (action.at)(0.0), node), action),
            |ui| {
                let inset = |left: f32, right: f32| {
                    let node = row(px(0))
                        .position_type(PositionType::Absolute)
                        .left(px(left))
                        .right(px(right))
                        .bottom(px(0))
                        .height(foot);
                    (node, Pickable::IGNORE)
                };
                ui.nest(inset(KNOB / 2.0, KNOB / 2.0), track);
                ui.nest(inset(0.0, KNOB), |ui| {
                    let knob = absolute().size(px(KNOB), px(KNOB)).border(px(2)).round();
                    let rim = BorderColor::all(palette::GILT);
                    let colours = (BackgroundColor(ui.tints.accent), rim);
                    ui.spawn((SliderThumb, knob, colours, Pickable::IGNORE));
                });
            },
        )
    }

    pub fn rail(&mut self) {
        let node = sized(percent(100), px(4)).round();
        self.spawn(patch(node, self.tints.faint));
    }
}

fn note_slide(slide: On<ValueChange<f32>>, mut wakeups: ResMut<Wakeups>, mut commands: Commands) {
    commands.entity(slide.source).try_insert(Slid);
    wakeups.stay_awake();
}

pub fn ask_for_value(
    sliders: Query<(Entity, &SliderAction, &SliderValue, Has<Pressed>), With<Slid>>,
    mut queue: ResMut<InputQueue>,
    mut wakeups: ResMut<Wakeups>,
    mut commands: Commands,
) {
    for (slider, action, &SliderValue(value), held) in &sliders {
        if held && !action.while_held {
            continue;
        }
        queue.press(None, (action.at)(value));
        commands.entity(slider).remove::<Slid>();
        wakeups.stay_awake();
    }
}

fn move_knobs(
    sliders: Query<(Entity, &SliderValue, &SliderRange), Changed<SliderValue>>,
    children: Query<&Children>,
    mut knobs: Query<&mut Node, With<SliderThumb>>,
) {
    for (slider, value, range) in &sliders {
        let mut parts = knobs.iter_many_mut(children.iter_descendants(slider));
        while let Some(mut knob) = parts.fetch_next() {
            knob.left = percent(range.thumb_position(value.0) * 100.0);
        }
    }
}
