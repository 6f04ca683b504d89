//! What a player would see, and what must always be true of it.

use bevy::{
    ecs::{resource::IsResource, system::SystemIdMarker},
    input_focus::InputFocus,
    ui::InteractionDisabled,
};

use super::Rig;
use crate::{
    game::tests::prelude::*,
    rules::{COLUMNS, Move},
};

pub struct Button {
    pub entity: Entity,
    pub action: Action,
    pub rect: Rect,
    pub enabled: bool,
}

/// In the window's logical pixels.
pub fn rect_of(node: &ComputedNode, at: &UiGlobalTransform, layout: &Layout) -> Rect {
    Rect::from_center_size(
        at.translation / layout.scale_factor,
        node.size() / layout.scale_factor,
    )
}

impl Rig {
    /// A point on the showing strip of the card that is this many from its column's end.
    pub fn point_on(&self, column: usize, cards: usize) -> Vec2 {
        let rect = self.get::<Spreads>().around(self.get(), column, cards);
        vec2(rect.center().x, rect.min.y + 4.0)
    }

    /// Where to take hold for a move, and where to let go.
    pub fn way_of(&self, step: Move) -> (Vec2, Vec2) {
        (
            self.point_on(step.from, step.cards),
            self.point_on(step.to, 1),
        )
    }

    /// Where the centre of a card such as `9C` is drawn.
    pub fn drawn_at(&mut self, name: &str) -> Vec2 {
        let world = self.app.world_mut();
        let mut cards = world.query::<(&Rank, &Suit, &Transform)>();
        let found = cards
            .iter(world)
            .find(|it| card_of(it.0, it.1).to_string() == name);
        found.unwrap().2.translation.xy() * vec2(1.0, -1.0)
    }

    pub fn count<C: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query_filtered::<(), With<C>>().iter(world).count()
    }

    /// Resources and cached systems are entities too, each made once, when it is first needed.
    pub fn entities(&mut self) -> usize {
        let world = self.app.world_mut();
        let mut all = world.query_filtered::<(), (Without<IsResource>, Without<SystemIdMarker>)>();
        all.iter(world).count()
    }

    /// The columns with a ring of this kind.
    pub fn ringed(&mut self, highlight: Highlight) -> Vec<usize> {
        let layout = self.get::<Layout>().clone();
        let world = self.app.world_mut();
        let mut marks = world.query::<&Mark>();
        let columns = marks.iter(world).filter_map(|mark| match *mark {
            Mark::Ring(rect, it) if it == highlight => layout.column_at(rect.center()),
            _ => None,
        });
        let mut columns: Vec<usize> = columns.collect();
        columns.sort();
        columns
    }

    pub fn laid_out_texts(&mut self) -> Vec<(String, Rect)> {
        let layout = self.get::<Layout>().clone();
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, &ComputedNode, &UiGlobalTransform)>();
        let texts = texts.iter(world);
        texts
            .map(|(text, node, at)| (text.0.clone(), rect_of(node, at, &layout)))
            .collect()
    }

    /// Those that take up room.
    pub fn texts(&mut self) -> Vec<String> {
        let texts = self.laid_out_texts().into_iter();
        texts
            .filter(|(_, rect)| !rect.is_empty())
            .map(|it| it.0)
            .collect()
    }

    pub fn shows(&mut self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    pub fn assert_shows(&mut self, part: &str) {
        assert!(self.shows(part), "no {part:?} in {:?}", self.texts());
    }

    /// Those of the topmost layer first.
    pub fn buttons(&mut self) -> Vec<Button> {
        let layout = self.get::<Layout>().clone();
        let world = self.app.world_mut();
        let mut query = world.query::<(
            Entity,
            &Action,
            &ComputedNode,
            &UiGlobalTransform,
            Has<InteractionDisabled>,
        )>();
        let mut buttons: Vec<_> = query.iter(world).collect();
        let order = &world.resource::<bevy::ui::UiStack>().uinodes;
        buttons.sort_by_cached_key(|it| order.iter().rev().position(|&node| node == it.0));
        let buttons = buttons
            .into_iter()
            .map(|(entity, action, node, at, disabled)| Button {
                entity,
                action: action.clone(),
                rect: rect_of(node, at, &layout),
                enabled: !disabled,
            });
        buttons.collect()
    }

    #[track_caller]
    pub fn button(&mut self, action: impl Into<Action>) -> Button {
        let action = &action.into();
        let found = self.buttons().into_iter().find(|it| it.action == *action);
        found.unwrap_or_else(|| panic!("no {action:?} among {:?}", self.texts()))
    }

    pub fn focused(&self) -> Option<Action> {
        let focused = self.get::<InputFocus>().get()?;
        self.app.world().get(focused).cloned()
    }

    /// True after every frame: the cards' components say what the rules say.
    #[track_caller]
    pub fn assert_components_agree(&mut self) {
        let board = self.board();
        let world = self.app.world_mut();
        let mut cards = world.query::<(&Rank, &Suit, Option<&Column>, Has<OnFoundation>)>();
        assert_eq!(cards.iter(world).count(), 52);
        for (rank, suit, column, on_foundation) in cards.iter(world) {
            let card = card_of(rank, suit);
            assert_eq!(on_foundation, board.is_finished(card.suit), "{card}");
            let there = column.and_then(|at| board.column(at.index).get(at.depth));
            assert_eq!(there, (!on_foundation).then_some(&card));
        }
    }

    /// True at rest: each card is drawn in its place, and no column leaves the table.
    #[track_caller]
    pub fn assert_cards_rest(&mut self) {
        self.assert_components_agree();
        let (layout, won) = (self.get::<Layout>().clone(), self.board().is_won());
        let world = self.app.world_mut();
        let mut cards = world.query::<(&Suit, Option<&Column>, &Place, &Transform)>();
        let mut columns: [Vec<(usize, Vec3)>; COLUMNS] = default();
        for (suit, column, place, transform) in cards.iter(world) {
            assert_eq!(*transform, place.transform());
            let rect = Rect::from_center_size(place.centre, layout.card);
            match column {
                Some(column) => {
                    assert_eq!(layout.column_at(place.centre), Some(column.index));
                    assert!(layout.area.inflate(1.0).contains(rect.max), "{rect:?}");
                    columns[column.index].push((column.depth, transform.translation));
                }
                None => assert!(won || layout.foundations[suit.0 as usize].contains(place.centre)),
            }
        }
        for column in &mut columns {
            column.sort_by_key(|&(depth, _)| depth);
            assert!(
                column.is_sorted_by(|under, over| under.1.y >= over.1.y && under.1.z < over.1.z)
            );
        }
    }
}
