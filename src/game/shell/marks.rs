//! Which rings and trails lie on the table: legal columns, the selection, the cursor and hints.

use bevy::{ecs::system::SystemParam, input_focus::InputFocusVisible, prelude::*};

use super::offers::Offers;
use crate::{
    coach::DeadEnd,
    game::{app::*, input::*, play::*, table::*},
    rules::{COLUMNS, Card, Move},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((Offers::<Suggestion>::plugin, Offers::<Spotlight>::plugin))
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

/// The cards that an explanation speaks of.
#[derive(Clone, Default)]
pub struct Spotlight {
    pub named: Vec<Card>,
    /// Cards that are in the way.
    pub blamed: Vec<Card>,
    /// Cards that can never move again.
    pub locked: Vec<Card>,
}

impl Spotlight {
    pub fn on_dead_end(dead_end: &DeadEnd) -> Self {
        let knot = dead_end.knot.as_ref();
        Self {
            named: knot.iter().flat_map(|it| [it.waiting, it.needed]).collect(),
            blamed: knot.map(|it| it.under.clone()).unwrap_or_default(),
            locked: Card::all()
                .filter(|it| !dead_end.movable.contains(it))
                .collect(),
        }
    }
}

pub(super) fn choose_marks(scene: Scene, mut marks: ResMut<Marks>, mut locked: ResMut<Locked>) {
    let cards = scene.spotlights.best().map(|it| it.locked.clone());
    locked.set_if_neq(Locked(cards.unwrap_or_default()));
    marks.set_if_neq(Marks(scene.marks()));
}

#[derive(SystemParam)]
pub(super) struct Scene<'w> {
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
    spotlights: Res<'w, Offers<Spotlight>>,
}

impl Scene<'_> {
    fn around(&self, column: usize, cards: usize) -> Rect {
        self.spreads.around(&self.layout, column, cards)
    }

    fn marks(&self) -> Vec<Mark> {
        let mut marks = Vec::from_iter(self.last_move());
        let spotlight = self.spotlights.best();
        // One kind of ring at a time, or a pointed card's would be taken for the explanation's.
        marks.extend(match (self.pointed.card, spotlight) {
            (Some(card), _) => self.kin(card),
            (None, Some(spotlight)) => self.spotlit(spotlight),
            (None, None) => Vec::new(),
        });
        marks.extend(spotlight.iter().flat_map(|it| self.padlocks(&it.locked)));
        let around = |column, cards, ring| Mark::Ring(self.around(column, cards), ring);
        let board = self.current.board();
        let legal = |lift: Lift, to| {
            self.current
                .plan(lift.to(to), self.preferences.drag_sequences)
                .is_ok()
        };
        if let Some(grip) = self.hand.0.as_ref().filter(|grip| grip.dragging) {
            for to in (0..COLUMNS).filter(|&to| legal(grip.lift, to)) {
                let is_target = grip.target == Some(to);
                let ring = if is_target {
                    Highlight::Hint
                } else {
                    Highlight::Target
                };
                marks.push(Mark::Ring(self.around(to, 1), ring));
            }
            return marks;
        }
        if let Some(lift) = self.selection.0 {
            marks.push(around(lift.from, lift.cards, Highlight::Hint));
            let part_fits = |to| (1..=lift.cards).any(|cards| legal(Lift { cards, ..lift }, to));
            let targets = (0..COLUMNS).filter(|&to| part_fits(to));
            marks.extend(targets.map(|to| Mark::Ring(self.around(to, 1), Highlight::Target)));
        }
        match self.suggestions.best() {
            Some(&Suggestion::Cards(step)) => {
                marks.push(around(step.from, step.cards, Highlight::Hint))
            }
            Some(_) if self.hand.0.is_some() => {}
            Some(&Suggestion::Move(step)) => {
                self.mark_move(step, Highlight::Hint, Highlight::Target, &mut marks)
            }
            Some(&Suggestion::BadMove(step)) => {
                self.mark_move(step, Highlight::Blamed, Highlight::Blamed, &mut marks)
            }
            None => {}
        }
        if self.focus_visible.0 && !self.claims.control && !board.is_won() {
            let column = self.around(self.cursor.0, usize::MAX);
            marks.push(Mark::Halo(column, Highlight::Cursor));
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
            .then(|| Mark::Halo(self.around(step.to, step.cards), Highlight::LastMove))
    }

    /// The card itself, those that it can go on, and its neighbours in its suit.
    fn kin(&self, card: Card) -> Vec<Mark> {
        self.ring_cards(|other| match other == card {
            true => Some(Highlight::Pointed),
            _ if card.continues(other) || other.continues(card) => Some(Highlight::SameSuit),
            _ => card.fits_on(other).then_some(Highlight::Parent),
        })
    }

    fn spotlit(&self, spotlight: &Spotlight) -> Vec<Mark> {
        self.ring_cards(|card| match spotlight.named.contains(&card) {
            true => Some(Highlight::Hint),
            false => spotlight
                .blamed
                .contains(&card)
                .then_some(Highlight::Blamed),
        })
    }

    fn padlocks(&self, locked: &[Card]) -> Vec<Mark> {
        let mut marks = Vec::new();
        let Vec2 {
            x: width,
            y: height,
        } = self.layout.card;
        for (index, column) in self.current.board().columns().iter().enumerate() {
            if column.last().is_some_and(|it| locked.contains(it)) {
                let centre = self.around(index, 1).center() + Vec2::Y * height * 0.12;
                marks.push(Mark::Padlock(centre, width * 0.46));
            }
        }
        marks
    }

    fn ring_cards(&self, ring_of: impl Fn(Card) -> Option<Highlight>) -> Vec<Mark> {
        let (mut marks, columns) = (Vec::new(), self.current.board().columns());
        for (column, spread) in columns.iter().zip(self.spreads.iter()) {
            for (depth, (&card, &centre)) in column.iter().zip(&spread.centres).enumerate() {
                let Some(ring) = ring_of(card) else {
                    continue;
                };
                let mut rect = Rect::from_center_size(centre, self.layout.card);
                // Only the strip that shows, and a little to go under the next card's corners.
                if let Some(next) = spread.centres.get(depth + 1) {
                    let shown = next.y - centre.y + self.layout.card.x * 0.08;
                    rect.max.y = rect.max.y.min(rect.min.y + shown);
                }
                marks.push(Mark::Card(rect, ring, depth));
            }
        }
        marks
    }

    /// The cards, where they go, and between them a trail of dots that grow on the way.
    fn mark_move(&self, step: Move, ring: Highlight, arrival: Highlight, marks: &mut Vec<Mark>) {
        let (cards, target) = (self.around(step.from, step.cards), self.around(step.to, 1));
        marks.extend([Mark::Ring(cards, ring), Mark::Ring(target, arrival)]);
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
                let rim = palette::INK.with_alpha(0.75);
                marks.push(Mark::Dot(point, size + 2.5, rim));
                marks.push(Mark::Dot(point, size, ring.colour(&self.tints)));
                last = point;
            }
        }
    }
}
