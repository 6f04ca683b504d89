//! Mouse and touch: holding, dragging and dropping cards.

use std::time::Duration;

use bevy::{
    picking::pointer::{PointerAction, PointerId, PointerInput, PointerLocation},
    prelude::*,
    window::{CursorIcon, PrimaryWindow, SystemCursorIcon},
};

use super::{
    Lift,
    hover::{BuriedPress, DWELL, Peek},
    picking::Picker,
    queue::InputQueue,
    selection::Player,
    tap::{LastClick, LastTap},
};
use crate::game::{motion::*, play::*, table::*};

/// How far a hand may shake, in logical pixels, and still be tapping.
const MOUSE_SHAKE: f32 = 8.0;
const FINGER_SHAKE: f32 = 12.0;
/// A press this short that stays on its column is a tap, however it slid.
const FLICK: Duration = Duration::from_millis(180);
/// Cards dropped this much on their own column are being put back.
const PUT_BACK: f32 = 0.7;

#[derive(Resource, Default)]
pub struct Hand(pub Option<Grip>);

pub struct Grip {
    pub lift: Lift,
    /// Where the centre of the highest held card is now.
    centre: Vec2,
    pub dragging: bool,
    /// The columns under the cards, by how much, most first. None while on the toolbar.
    over: Vec<(usize, f32)>,
    /// The column that would take the cards, were they dropped now.
    pub target: Option<usize>,
    pointer: PointerId,
    pressed_at: Vec2,
    pub(super) pressed_when: Duration,
    to_centre: Vec2,
}

pub(super) fn read_pointer(
    mut queue: ResMut<InputQueue>,
    mut hand: ResMut<Hand>,
    mut last_tap: ResMut<LastTap>,
    mut player: Player,
    picker: Picker,
    mut peek: ResMut<Peek>,
    last_click: Res<LastClick>,
    paused: Res<Paused>,
    reserved: Res<Reserved>,
    time: Res<Time<Real>>,
) {
    while let Some(input) = queue.next_pointer() {
        let (pointer, point) = (input.pointer_id, input.location.position);
        let now = time.elapsed();
        let on_table = !paused.0 && point.y < reserved.floor_at(point.x, &picker.layout);
        let under = picker.lift_at(point).filter(|_| on_table).map(|it| it.0);
        follow_peek(&input, under, now, &mut peek, &mut player);
        match (input.action, &mut hand.0) {
            (PointerAction::Press(PointerButton::Primary), None)
                if on_table
                    && !last_tap.is_double_click(point, now)
                    && !last_click.is_doubled(point, now) =>
            {
                hand.0 = press(pointer, point, now, &picker, &mut peek, &mut player);
            }
            // A second finger, or another button, puts the cards back.
            (PointerAction::Press(_), Some(_)) => hand.0 = None,
            (_, Some(grip)) if grip.pointer != pointer => {}
            (PointerAction::Cancel, Some(_)) => hand.0 = None,
            (PointerAction::Move { .. }, Some(grip)) => grip.follow(point, &picker, &player),
            (PointerAction::Release(PointerButton::Primary), Some(grip)) => {
                grip.follow(point, &picker, &player);
                if grip.is_tap(point, now, &picker) {
                    super::tap::tap(grip.lift, point, now, &mut last_tap, &mut player);
                } else {
                    grip.drop_cards(&mut player);
                }
                hand.0 = None;
            }
            _ => {}
        }
        if !player.queue.is_empty() {
            queue.hold_the_rest();
        }
    }
}

fn shake(pointer: PointerId) -> f32 {
    if pointer.is_touch() {
        FINGER_SHAKE
    } else {
        MOUSE_SHAKE
    }
}

fn follow_peek(
    input: &PointerInput,
    under: Option<Lift>,
    now: Duration,
    peek: &mut Peek,
    player: &mut Player,
) {
    let moved = matches!(input.action, PointerAction::Move { .. });
    let hovered = under.filter(|_| input.pointer_id.is_mouse());
    if moved && peek.hovered.map(|it| it.0) != hovered {
        peek.hovered = hovered.map(|lift| (lift, now));
    }
    peek.keyed.take_if(|_| !moved);
    let Some(press) = peek.pressed.filter(|it| it.pointer == input.pointer_id) else {
        return;
    };
    let tried = match input.action {
        PointerAction::Move { .. } => {
            input.location.position.distance(press.point) > shake(press.pointer)
        }
        PointerAction::Release(_) => now - press.when < DWELL,
        _ => false,
    };
    if tried {
        player.pick_up(press.lift);
    }
    peek.pressed.take_if(|_| tried || !moved);
}

fn press(
    pointer: PointerId,
    point: Vec2,
    now: Duration,
    picker: &Picker,
    peek: &mut Peek,
    player: &mut Player,
) -> Option<Grip> {
    let pressed = picker.lift_at(point);
    if let Some(selected) = player.selection.0 {
        match picker.layout.column_at(point) {
            Some(to) if to == selected.from && pressed.is_some() => {}
            // With no fit there, pressing cards that can move chooses them in its place.
            Some(to) if to != selected.from && player.wants_target(to, pressed.map(|it| it.0)) => {
                player.send_selection(to);
                return None;
            }
            _ => player.selection.0 = None,
        }
    }
    let (lift, centre) = pressed?;
    if player.check_lift(lift).is_err() {
        peek.pressed = Some(BuriedPress {
            lift,
            pointer,
            point,
            when: now,
        });
        return None;
    }
    player.pick_up(lift).then_some(Grip {
        lift,
        centre,
        dragging: false,
        over: Vec::new(),
        target: None,
        pointer,
        pressed_at: point,
        pressed_when: now,
        to_centre: centre - point,
    })
}

impl Grip {
    fn follow(&mut self, point: Vec2, picker: &Picker, player: &Player) {
        self.dragging |= point.distance(self.pressed_at) > shake(self.pointer);
        self.centre = point + self.to_centre;
        let bars = [picker.layout.toolbar, picker.layout.status];
        self.over = match bars.iter().any(|bar| bar.contains(point)) {
            true => Vec::new(),
            false => picker.overlapped(self.centre),
        };
        let putting_back =
            |&(column, share): &(usize, f32)| column == self.lift.from && share > PUT_BACK;
        self.target = if self.over.iter().any(putting_back) {
            None
        } else {
            let mut columns = self.over.iter().map(|&(column, _)| column);
            columns.find(|&to| player.allows(self.lift, to))
        };
    }

    fn is_tap(&self, point: Vec2, now: Duration, picker: &Picker) -> bool {
        let flicked = now - self.pressed_when < FLICK
            && self.target.is_none()
            && point.distance(self.pressed_at) < picker.layout.card.x * 0.2;
        !self.dragging || flicked
    }

    fn drop_cards(&self, player: &mut Player) {
        player.selection.0 = None;
        let most = self.over.first().map(|&(column, _)| column);
        // With no legal column, the rules say what is wrong with the one that was meant.
        if let Some(to) = self.target.or(most.filter(|&to| to != self.lift.from)) {
            player.request(self.lift, to);
        }
    }
}

pub(super) fn carry(hand: Res<Hand>, mut carried: ResMut<Carried>) {
    carried.0 = hand.0.as_ref().map(|grip| Carry {
        from: grip.lift.from,
        cards: grip.lift.cards,
        centre: grip.centre,
    });
}

pub(super) fn show_grab_cursor(
    window: Single<(Entity, Option<&CursorIcon>), With<PrimaryWindow>>,
    pointers: Query<(&PointerId, &PointerLocation)>,
    hand: Res<Hand>,
    paused: Res<Paused>,
    picker: Picker,
    player: Player,
    mut commands: Commands,
) {
    let mouse = pointers.iter().find(|(id, _)| id.is_mouse());
    let point = mouse
        .and_then(|(_, at)| at.location())
        .map(|at| at.position);
    let hovered = point.and_then(|point| picker.lift_at(point));
    let icon = CursorIcon::System(match hovered {
        _ if hand.0.is_some() => SystemCursorIcon::Grabbing,
        Some((lift, _)) if !paused.0 && player.check_lift(lift).is_ok() => SystemCursorIcon::Grab,
        _ => SystemCursorIcon::Default,
    });
    let (window, shown) = *window;
    if shown != Some(&icon) {
        commands.entity(window).try_insert(icon);
    }
}
