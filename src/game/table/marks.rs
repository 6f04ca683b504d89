//! Rings and trails on the table: legal columns, the selection, the cursor and hints.

use bevy::{ecs::system::SystemParam, input_focus::InputFocusVisible, prelude::*};

use super::{
    AIRBORNE, Layout, Spreads,
    shapes::{from_rounded, mask},
    world,
};
use crate::{
    game::{
        Frame,
        advice::{Advice, Demo},
        input::{Cursor, Hand, Lift, Selection},
        play::{Current, Lesson, plan_turn},
        preferences::Preferences,
        ui::{FocusOnTable, palette},
    },
    rules::{COLUMNS, Move},
};

/// Above the cards at rest, and under those in the air.
const HEIGHT: f32 = AIRBORNE - 50.0;
/// The ring's picture, in pixels: its side, and how far its glow reaches past the card.
const RING_SIDE: f32 = 128.0;
const RING_GLOW: f32 = 24.0;
/// The width of the card that the ring's picture is drawn for.
const RING_CARD: f32 = 220.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pictures>()
        .add_systems(Update, draw_marks.in_set(Frame::Interface));
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(in crate::game) enum Mark {
    Ring(Rect, Color),
    /// A ring from under the cards, which leaves their ink alone.
    Halo(Rect, Color),
    Dot(Vec2, f32, Color),
}

#[derive(Resource)]
struct Pictures {
    ring: Handle<Image>,
    dot: Handle<Image>,
}

impl FromWorld for Pictures {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        let half = Vec2::splat(RING_SIDE / 2.0);
        let ring = mask(UVec2::splat(RING_SIDE as u32), |point| {
            let distance = from_rounded(point - half, half - RING_GLOW, 14.0);
            let line = ((4.5 - (distance - 2.5).abs()) / 2.0).clamp(0.0, 1.0);
            let glow = (1.0 - distance / RING_GLOW).clamp(0.0, 1.0).powi(3) * 0.5;
            line.max(if distance > 0.0 { glow } else { 0.06 })
        });
        let dot = mask(UVec2::splat(32), |point| {
            (15.5 - point.distance(Vec2::splat(16.0))) / 1.5
        });
        Self {
            ring: images.add(ring),
            dot: images.add(dot),
        }
    }
}

#[derive(SystemParam)]
struct Scene<'w> {
    layout: Res<'w, Layout>,
    spreads: Res<'w, Spreads>,
    current: Res<'w, Current>,
    preferences: Res<'w, Preferences>,
    hand: Res<'w, Hand>,
    selection: Res<'w, Selection>,
    cursor: Res<'w, Cursor>,
    focus_visible: Res<'w, InputFocusVisible>,
    focus_on_table: Res<'w, FocusOnTable>,
    advice: Res<'w, Advice>,
    demo: Res<'w, Demo>,
    lesson: Res<'w, Lesson>,
}

impl Scene<'_> {
    fn around(&self, column: usize, cards: usize) -> Rect {
        self.spreads.around(&self.layout, column, cards)
    }

    fn marks(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        let board = self.current.board();
        let legal =
            |lift: Lift, to| plan_turn(board, lift.to(to), self.preferences.drag_sequences).is_ok();
        if let Some(grip) = self.hand.0.as_ref().filter(|grip| grip.dragging) {
            for to in (0..COLUMNS).filter(|&to| legal(grip.lift, to)) {
                let colour = if grip.target == Some(to) {
                    palette::GOLD
                } else {
                    palette::LEGAL
                };
                marks.push(Mark::Ring(self.around(to, 1), colour));
            }
            return marks;
        }
        if let Some(lift) = self.selection.0 {
            marks.push(Mark::Ring(
                self.around(lift.from, lift.cards),
                palette::GOLD,
            ));
            let part_fits = |to| (1..=lift.cards).any(|cards| legal(Lift { cards, ..lift }, to));
            let targets = (0..COLUMNS).filter(|&to| part_fits(to));
            marks.extend(targets.map(|to| Mark::Ring(self.around(to, 1), palette::LEGAL)));
        } else if let Some((step, colour)) = self.suggestion().filter(|_| self.hand.0.is_none()) {
            self.mark_move(step, colour, &mut marks);
        }
        if self.focus_visible.0 && self.focus_on_table.0 && !board.is_won() {
            let column = self.around(self.cursor.0, usize::MAX);
            let size = (self.layout.card.x * 0.13).max(8.0);
            let under = vec2(
                column.center().x,
                (column.max.y + size).min(self.layout.window.y - size / 2.0),
            );
            marks.extend([-1.0, 0.0, 1.0].map(|side| {
                Mark::Dot(
                    under + Vec2::X * side * size * 1.4,
                    size * (1.0 - side.abs() * 0.4),
                    palette::FOCUS,
                )
            }));
            marks.push(Mark::Halo(column, palette::FOCUS.with_alpha(0.6)));
        }
        marks
    }

    fn suggestion(&self) -> Option<(Move, Color)> {
        let taught = || self.lesson.step(self.current.board())?.step;
        match *self.advice {
            Advice::Regret(step) => Some((step, palette::DANGER)),
            Advice::Winning(step) | Advice::Unsure(Some(step)) => Some((step, palette::GOLD)),
            _ => Some((self.demo.coming_move().or_else(taught)?, palette::GOLD)),
        }
    }

    /// The cards, where they go, and between them a trail of dots that grow on the way.
    fn mark_move(&self, step: Move, colour: Color, marks: &mut Vec<Mark>) {
        let (cards, target) = (self.around(step.from, step.cards), self.around(step.to, 1));
        let arrival = if colour == palette::GOLD {
            palette::LEGAL
        } else {
            colour
        };
        marks.extend([Mark::Ring(cards, colour), Mark::Ring(target, arrival)]);
        let card = self.layout.card;
        let (start, end) = (
            vec2(cards.center().x, cards.max.y),
            vec2(target.center().x, target.max.y),
        );
        let dip = (start.y.max(end.y) + card.y * 0.4 + (start.x - end.x).abs() * 0.06)
            .min(self.layout.area.max.y);
        let Ok(curve) =
            CubicBezier::new([[start, start.with_y(dip), end.with_y(dip), end]]).to_curve()
        else {
            return;
        };
        let path: Vec<Vec2> = curve.iter_positions(160).collect();
        let spacing = (card.x * 0.19).max(10.0);
        let mut last = end + Vec2::NEG_Y * spacing * 0.3;
        for (left, &point) in path.iter().enumerate().rev() {
            if point.distance(last) >= spacing {
                let size = spacing * 0.25f32.lerp(0.68, left as f32 / path.len() as f32);
                marks.push(Mark::Dot(
                    point,
                    size + 2.5,
                    palette::PANEL.with_alpha(0.75),
                ));
                marks.push(Mark::Dot(point, size, colour));
                last = point;
            }
        }
    }
}

fn draw_marks(
    scene: Scene,
    pictures: Res<Pictures>,
    old: Query<Entity, With<Mark>>,
    mut drawn: Local<Vec<Mark>>,
    mut commands: Commands,
) {
    let marks = scene.marks();
    if marks == *drawn {
        return;
    }
    old.iter()
        .for_each(|entity| commands.entity(entity).despawn());
    // Small cards get a bolder ring than their size alone would give.
    let scale = scene.layout.card.x.max(70.0) / RING_CARD;
    for (order, &mark) in marks.iter().enumerate() {
        let height = match mark {
            Mark::Halo(..) => 0.0,
            _ => HEIGHT + order as f32 * 0.01,
        };
        let (sprite, transform) = match mark {
            Mark::Ring(rect, color) | Mark::Halo(rect, color) => (
                Sprite {
                    image: pictures.ring.clone(),
                    color,
                    custom_size: Some(rect.size() / scale + RING_GLOW * 2.0),
                    image_mode: SpriteImageMode::Sliced(TextureSlicer {
                        border: BorderRect::all(RING_GLOW + 20.0),
                        ..default()
                    }),
                    ..default()
                },
                Transform::from_translation(world(rect.center(), height))
                    .with_scale(vec3(scale, scale, 1.0)),
            ),
            Mark::Dot(centre, size, color) => (
                Sprite {
                    image: pictures.dot.clone(),
                    color,
                    custom_size: Some(Vec2::splat(size)),
                    ..default()
                },
                Transform::from_translation(world(centre, height)),
            ),
        };
        commands.spawn((mark, sprite, transform));
    }
    *drawn = marks;
}
