//! How dialogs, banners and prizes come and go.

use bevy::prelude::*;

use super::style::{Metrics, layer, space};
use crate::game::app::*;

/// In seconds.
const LEAVING: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (arrive, fade_out).chain().in_set(UiStep::Entrances));
}

/// The name tells a node that is built anew from a newcomer, as only that makes an entrance.
#[derive(Component, Clone, Copy)]
pub struct Arrives(pub &'static str, pub Entrance);

#[derive(Clone, Copy, PartialEq)]
pub enum Entrance {
    /// Paper is laid on the table.
    Rise,
    /// The table darkens to this colour.
    Shade(Color),
    /// A prize grows into its place with a turn, after this many seconds.
    Prize(f32),
    /// As a prize, with no turn.
    Stamp(f32),
}

struct Present {
    arrives: Arrives,
    seconds: f32,
    /// As last laid out, in logical pixels.
    rect: Rect,
    colour: Color,
}

/// The blank shape of what has left. That is despawned at once, so it takes no more input.
#[derive(Component)]
struct Trace {
    colour: Color,
    seconds: f32,
}

impl Entrance {
    /// From 0 to 1.
    fn share(self, seconds: f32) -> f32 {
        let (delay, duration) = match self {
            Self::Rise | Self::Shade(_) => (0.0, 0.18),
            Self::Prize(delay) => (delay, 0.6),
            Self::Stamp(delay) => (delay, 0.3),
        };
        ((seconds - delay) / duration).clamp(0.0, 1.0)
    }

    fn pose(self, share: f32) -> UiTransform {
        let left = (1.0 - share).powi(3);
        let grown = Vec2::splat(EaseFunction::BackOut.sample_clamped(share).max(0.01));
        let (drop, scale, turn) = match self {
            _ if share == 1.0 => return default(),
            Self::Shade(_) => return default(),
            Self::Rise => (22.0 * left, Vec2::splat(1.0 - 0.05 * left), 0.0),
            Self::Prize(_) => (-70.0 * left, grown, -2.0 * left),
            Self::Stamp(_) => (0.0, grown, 0.0),
        };
        let (translation, rotation) = (Val2::px(0.0, drop), Rot2::radians(turn));
        UiTransform {
            translation,
            scale,
            rotation,
        }
    }
}

fn arrive(
    time: Res<Time>,
    motion: AnimationSpeed,
    metrics: Res<Metrics>,
    mut nodes: Query<(
        &Arrives,
        &ComputedNode,
        &UiGlobalTransform,
        &mut UiTransform,
        &mut BackgroundColor,
    )>,
    mut present: Local<Vec<Present>>,
    mut wakeups: ResMut<Wakeups>,
    mut commands: Commands,
) {
    let mut before = std::mem::take(&mut *present);
    for (&arrives, node, at, mut transform, mut background) in &mut nodes {
        let Arrives(name, entrance) = arrives;
        let known = before.iter().position(|it| it.arrives.0 == name);
        let known = known.map(|at| before.swap_remove(at));
        let seconds = match (motion.speed(), &known) {
            (None, _) => f32::MAX,
            (Some(_), None) => 0.0,
            (Some(speed), Some(known)) => known.seconds + time.delta_secs() * speed,
        };
        let share = entrance.share(seconds);
        if share < 1.0 {
            wakeups.stay_awake();
        }
        transform.set_if_neq(entrance.pose(share));
        if let Entrance::Shade(colour) = entrance {
            background.set_if_neq(BackgroundColor(
                colour.with_alpha(colour.alpha() * share.sqrt()),
            ));
        }
        let rect = match known {
            Some(known) if node.is_empty() => known.rect,
            _ => Rect::from_center_size(
                at.translation / metrics.density,
                node.size() / metrics.density,
            ),
        };
        let colour = background.0;
        present.push(Present {
            arrives,
            seconds,
            rect,
            colour,
        });
    }
    for Present {
        arrives,
        rect,
        colour,
        ..
    } in before.into_iter().filter(|_| motion.speed().is_some())
    {
        let radius = match arrives.1 {
            Entrance::Rise => space::PANEL_RADIUS,
            Entrance::Shade(_) => px(0),
            Entrance::Prize(_) | Entrance::Stamp(_) => continue,
        };
        let node = Node {
            border_radius: BorderRadius::all(radius),
            ..metrics.covering(rect)
        };
        let trace = Trace {
            colour,
            seconds: 0.0,
        };
        commands.spawn((trace, node, layer::TRACE, Pickable::IGNORE));
    }
}

fn fade_out(
    time: Res<Time>,
    motion: AnimationSpeed,
    mut traces: Query<(Entity, &mut Trace, &mut BackgroundColor)>,
    mut wakeups: ResMut<Wakeups>,
    mut commands: Commands,
) {
    for (entity, mut trace, mut background) in &mut traces {
        wakeups.stay_awake();
        trace.seconds += motion.speed().map_or(LEAVING, |it| it * time.delta_secs());
        match 1.0 - trace.seconds / LEAVING {
            ..=0.0 => commands.entity(entity).despawn(),
            left => background.0 = trace.colour.with_alpha(trace.colour.alpha() * left * left),
        }
    }
}
