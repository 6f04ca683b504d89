//! Which rings and trails lie on the table: legal columns, the selection, the cursor and hints.

use bevy::{ecs::system::SystemParam, input_focus::InputFocusVisible, prelude::*};

use super::offers::Offers;
use crate::{
    game::{app::*, input::*, play::*, table::*},
    rules::{COLUMNS, Card, Move},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Offers::<Suggestion>::plugin)
        .add_systems(Update, choose_marks.in_set(UiStep::Describe));
}

/// What a feature points out on the table.
#[derive(Clone, Copy)]
pub enum Suggestion {
    /// Only the cards that the move takes.
    Cards(Move),
    Move(Move),
    BadMove(Move),
}

fn choose_marks(scene: Scene, mut marks: ResMut<Marks>) {
    marks.set_if_neq(Marks(scene.marks()));
}

#[derive(SystemParam)]
struct Scene<'w> {
    layout: Res<'w, Layout>,
    tints: Res<'w, Tints>,
    spreads: Res<'w, Spreads>,
    current: Res<'w, Current>,
    preferences: Res<'w, Preferences>,
    hand: Res<'w, Hand>,
    selection: Res<'w, Selection>,
    cursor: Res<'w, Cursor>,
    focus_visible: Res<'w, InputFocusVisible>,
    claims: Res<'w, KeyClaims>,
    pointed: Res<'w, PointedAt>,
    reserved: Res<'w, Reserved>,
    suggestions: Res<'w, Offers<Suggestion>>,
}

impl Scene<'_> {
    fn around(&self, column: usize, cards: usize) -> Rect {
        self.spreads.around(&self.layout, column, cards)
    }

    fn marks(&self) -> Vec<Mark> {
        let mut marks = Vec::from_iter(self.last_move());
        marks.extend(self.pointed.card.iter().flat_map(|&card| self.kin(card)));
        let ring = |column, cards, colour| Mark::Ring(self.around(column, cards), colour);
        let hint = self.tints.hint;
        let board = self.current.board();
        let legal = |lift: Lift, to| {
            self.current
                .plan(lift.to(to), self.preferences.drag_sequences)
                .is_ok()
        };
        if let Some(grip) = self.hand.0.as_ref().filter(|grip| grip.dragging) {
            for to in (0..COLUMNS).filter(|&to| legal(grip.lift, to)) {
                let is_target = grip.target == Some(to);
                let colour = if is_target { hint } else { palette::LEGAL };
                marks.push(Mark::Ring(self.around(to, 1), colour));
            }
            return marks;
        }
        if let Some(lift) = self.selection.0 {
            marks.push(ring(lift.from, lift.cards, hint));
            let part_fits = |to| (1..=lift.cards).any(|cards| legal(Lift { cards, ..lift }, to));
            let targets = (0..COLUMNS).filter(|&to| part_fits(to));
            marks.extend(targets.map(|to| Mark::Ring(self.around(to, 1), palette::LEGAL)));
        }
        match self.suggestions.best() {
            Some(&Suggestion::Cards(step)) => marks.push(ring(step.from, step.cards, hint)),
            Some(_) if self.hand.0.is_some() => {}
            Some(&Suggestion::Move(step)) => {
                self.mark_move(step, self.tints.hint, palette::LEGAL, &mut marks)
            }
            Some(&Suggestion::BadMove(step)) => {
                self.mark_move(step, palette::DANGER, palette::DANGER, &mut marks)
            }
            None => {}
        }
        if self.focus_visible.0 && !self.claims.control && !board.is_won() {
            let column = self.around(self.cursor.0, usize::MAX);
            marks.push(Mark::Halo(column, palette::FOCUS.with_alpha(0.6)));
        }
        marks
    }

    fn last_move(&self) -> Option<Mark> {
        let history = &self.current.history;
        let (turn, before) = history
            .turns()
            .last()
            .zip(history.boards().iter().nth_back(1))?;
        let (step, _) = main_move(before, turn);
        let last = before.column(step.from).last();
        // Cards that finished a suit have left the table.
        (history.board().column(step.to).last() == last)
            .then(|| Mark::Halo(self.around(step.to, step.cards), palette::LAST_MOVE))
    }

    /// The card itself, those that it can go on, and its neighbours in its suit.
    fn kin(&self, card: Card) -> Vec<Mark> {
        let mut marks = Vec::new();
        for (column, spread) in self
            .current
            .board()
            .columns()
            .iter()
            .zip(self.spreads.iter())
        {
            for (depth, (&other, &centre)) in column.iter().zip(&spread.centres).enumerate() {
                let colour = if other == card {
                    palette::POINTED
                } else if card.continues(other) || other.continues(card) {
                    palette::SAME_SUIT
                } else if card.fits_on(other) {
                    palette::PARENT
                } else {
                    continue;
                };
                let mut rect = Rect::from_center_size(centre, self.layout.card);
                // Only the strip that shows, and a little to go under the next card's corners.
                if let Some(next) = spread.centres.get(depth + 1) {
                    let shown = next.y - centre.y + self.layout.card.x * 0.08;
                    rect.max.y = rect.max.y.min(rect.min.y + shown);
                }
                marks.push(Mark::Card(rect, colour, depth));
            }
        }
        marks
    }

    /// The cards, where they go, and between them a trail of dots that grow on the way.
    fn mark_move(&self, step: Move, colour: Color, arrival: Color, marks: &mut Vec<Mark>) {
        let (cards, target) = (self.around(step.from, step.cards), self.around(step.to, 1));
        marks.extend([Mark::Ring(cards, colour), Mark::Ring(target, arrival)]);
        let card = self.layout.card;
        let spacing = (card.x * 0.19).max(10.0);
        let floor = self.reserved.floor(&self.layout) - spacing * 0.5;
        let [start, end] = [cards, target].map(|it| vec2(it.center().x, it.max.y.min(floor)));
        let dip = (start.y.max(end.y) + card.y * 0.4 + (start.x - end.x).abs() * 0.06).min(floor);
        let Ok(curve) =
            CubicBezier::new([[start, start.with_y(dip), end.with_y(dip), end]]).to_curve()
        else {
            return;
        };
        let path: Vec<Vec2> = curve.iter_positions(160).collect();
        let mut last = end + Vec2::NEG_Y * spacing * 0.3;
        for (left, &point) in path.iter().enumerate().rev() {
            if point.distance(last) >= spacing {
                let size = spacing * 0.25f32.lerp(0.68, left as f32 / path.len() as f32);
                let rim = palette::PANEL.with_alpha(0.75);
                marks.push(Mark::Dot(point, size + 2.5, rim));
                marks.push(Mark::Dot(point, size, colour));
                last = point;
            }
        }
    }
}
