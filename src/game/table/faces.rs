//! How a card looks where it is: which face, how bright, and its shadow.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::{
    art::CardArt,
    finale::Finale,
    layout::Layout,
    placement::{AIRBORNE, Place, Spreads},
};
use crate::{
    game::{app::*, play::*},
    rules,
};

const DIMMED: Color = Color::srgb(0.74, 0.76, 0.77);
/// Where cards are small, the free ones stand out from this.
const BURIED: Color = Color::srgb(0.9, 0.89, 0.86);
const LOCKED: Color = Color::srgb(0.58, 0.6, 0.63);
/// The shadow's picture is this much wider and higher than its card, in card widths.
const SHADOW_MARGIN: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    let systems = (draw_shadow, show_faces, cast_shadows).chain();
    app.init_resource::<Locked>()
        .add_observer(give_face)
        .add_systems(Update, systems.in_set(Frame::Draw));
}

/// Cards that can never move again.
#[derive(Resource, Default, PartialEq)]
pub struct Locked(pub Vec<rules::Card>);

#[derive(Component)]
pub(super) struct Shadow;

fn give_face(card: On<Add, Rank>, mut commands: Commands) {
    let shadow = children![(Shadow, Sprite::default())];
    let face = (Sprite::default(), Visibility::Hidden, shadow);
    commands.entity(card.entity).insert(face);
}

fn draw_shadow(
    deck: Res<CardArt>,
    mut images: ResMut<Assets<Image>>,
    mut shadows: Query<&mut Sprite, With<Shadow>>,
) {
    const WIDTH: f32 = 64.0;
    if !deck.is_changed() {
        return;
    }
    let card = vec2(1.0, deck.look.regular.aspect);
    let size = ((card + SHADOW_MARGIN) * WIDTH).round();
    let picture = images.add(mask(size.as_uvec2(), |point| {
        let distance = from_rounded((point - size / 2.0) / WIDTH, card / 2.0, 0.07);
        ((0.085 - distance) / 0.11).clamp(0.0, 1.0).powi(3)
    }));
    for mut shadow in &mut shadows {
        shadow.image = picture.clone();
    }
}

fn show_faces(
    deck: Res<CardArt>,
    layout: Res<Layout>,
    spreads: Res<Spreads>,
    current: Res<Current>,
    preferences: Res<Preferences>,
    finale: Res<Finale>,
    locked: Res<Locked>,
    mut cards: Query<
        (
            &Rank,
            &Suit,
            Option<&Column>,
            Has<TweenAnim>,
            &mut Sprite,
            &mut Visibility,
        ),
        With<Place>,
    >,
) {
    let board = current.board();
    for (rank, suit, column, moving, mut sprite, mut visibility) in &mut cards {
        let card = card_of(rank, suit);
        let compact = column.is_none_or(|column| spreads[column.index].compact);
        let piled = column.is_none() && !moving && finale.0.is_none();
        let face = match deck.compact_faces.get(card.index()) {
            _ if piled && card.rank == rules::Rank::KING => &deck.kings[card.suit as usize],
            Some(face) if compact => face,
            _ => &deck.faces[card.index()],
        };
        let is_buried = column.is_some_and(|&Column { index, depth }| {
            depth + board.run_len(index) < board.column(index).len()
        });
        let colour = match is_buried && locked.0.is_empty() {
            _ if locked.0.contains(&card) => LOCKED,
            true if preferences.dim_locked => DIMMED,
            true if layout.wants_compact_faces() => BURIED,
            _ => Color::WHITE,
        };
        if (&sprite.image, sprite.color, sprite.custom_size) != (face, colour, Some(layout.card)) {
            sprite.image = face.clone();
            sprite.color = colour;
            sprite.custom_size = Some(layout.card);
        }
        visibility.set_if_neq(Visibility::Inherited);
    }
}

/// A card casts little shadow on its own run and more at a break, so that runs read as units.
pub(super) fn cast_shadows(
    layout: Res<Layout>,
    current: Res<Current>,
    finale: Res<Finale>,
    cards: Query<(&Rank, Option<&Column>, &Transform), Without<Shadow>>,
    mut shadows: Query<(&ChildOf, &mut Sprite, &mut Transform), With<Shadow>>,
) {
    let size = layout.card + layout.card.x * SHADOW_MARGIN;
    for (parent, mut sprite, mut transform) in &mut shadows {
        let Ok((rank, column, card)) = cards.get(parent.parent()) else {
            continue;
        };
        let in_run = column.is_some_and(|&Column { index, depth }| {
            let cards = current.board().column(index);
            matches!(cards.get(..=depth), Some([.., under, card]) if card.continues(*under))
        });
        let (opacity, drop) = match column {
            _ if card.translation.z >= AIRBORNE => (0.55, vec2(0.025, -0.07)),
            Some(_) if in_run && layout.wants_compact_faces() => (0.0, Vec2::ZERO),
            Some(_) if in_run => (0.2, vec2(0.0, -0.04)),
            Some(_) => (0.62, vec2(0.0, -0.004)),
            None if finale.0.is_some() || rank.0 == rules::Rank::ACE => (0.5, vec2(0.0, -0.01)),
            None => (0.0, Vec2::ZERO),
        };
        let colour = Color::BLACK.with_alpha(opacity);
        if (sprite.color, sprite.custom_size) != (colour, Some(size)) {
            (sprite.color, sprite.custom_size) = (colour, Some(size));
        }
        transform.set_if_neq(Transform::from_translation(
            (drop * layout.card.x).extend(-0.5),
        ));
    }
}
