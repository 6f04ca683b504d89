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

use super::{
    Action, Stage,
    builder::{Builder, accessible},
    buttons::control,
    style::row,
};
use crate::game::{
    frame::Frame, input::InputQueue, pace::Pace, palette, play::PlayCommand, preferences::Setting,
};

const KNOB: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(slider_self_update)
        .add_observer(note_slide)
        .add_systems(
            Update,
            (
                ask_for_value.in_set(Frame::Receive),
                move_knobs.in_set(Stage::Fill),
            ),
        );
}

/// The player has moved the slider, and its value has not been asked for yet.
#[derive(Component)]
struct Slid;

impl Action {
    /// What a slider with this action asks for when it is moved to `value`.
    pub(super) fn at_value(&self, value: f32) -> Self {
        match *self {
            Self::Set(Setting::Turn(dial, _)) => Self::Set(Setting::Turn(dial, value)),
            _ => Self::Play(PlayCommand::Scrub(value.round() as usize)),
        }
    }
}

impl Builder<'_, '_, '_> {
    /// `track` draws what the knob travels along, in a node as long as that travel.
    pub(super) fn slider(
        &mut self,
        label: String,
        action: Action,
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
        self.nest((widget, control(label, action, node)), |ui| {
            let inset = |left: f32, right: f32| {
                let node = Node {
                    position_type: PositionType::Absolute,
                    left: px(left),
                    right: px(right),
                    bottom: px(0),
                    height: foot,
                    ..row(px(0))
                };
                (node, Pickable::IGNORE)
            };
            ui.nest(inset(KNOB / 2.0, KNOB / 2.0), track);
            ui.nest(inset(0.0, KNOB), |ui| {
                let knob = Node {
                    position_type: PositionType::Absolute,
                    width: px(KNOB),
                    height: px(KNOB),
                    border: UiRect::all(px(3)),
                    border_radius: BorderRadius::MAX,
                    ..default()
                };
                let colours = (
                    BackgroundColor(ui.tints.accent),
                    BorderColor::all(palette::PANEL),
                );
                ui.spawn((SliderThumb, knob, colours, Pickable::IGNORE));
            });
        })
    }

    pub(super) fn rail(&mut self) {
        let node = Node {
            width: percent(100),
            height: px(4),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        self.spawn((node, BackgroundColor(palette::FAINT), Pickable::IGNORE));
    }
}

fn note_slide(slide: On<ValueChange<f32>>, mut pace: ResMut<Pace>, mut commands: Commands) {
    commands.entity(slide.source).try_insert(Slid);
    pace.stay_awake();
}

fn ask_for_value(
    sliders: Query<(Entity, &Action, &SliderValue, Has<Pressed>), With<Slid>>,
    mut queue: ResMut<InputQueue>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    for (slider, action, &SliderValue(value), held) in &sliders {
        // A setting builds its dialog anew, which would take the slider out of the hand.
        if held && matches!(action, Action::Set(_)) {
            continue;
        }
        let action = action.at_value(value);
        queue.press(None, |world: &mut World| _ = world.write_message(action));
        commands.entity(slider).remove::<Slid>();
        pace.stay_awake();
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
