//! The deck picker.

use bevy::{prelude::*, ui_widgets::ScrollIntoView};

use super::Facts;
use crate::{
    game::{
        host::HostLink,
        pace::Pace,
        palette,
        table::{DeckRequest, Gallery, Layout},
        ui::{
            Action, Screen, Stage,
            builder::{self, Builder, centred},
            buttons::Emphasis,
            focus::Home,
            icons::Icon,
            style::{Type, column, grid, space},
        },
    },
    jobs::ArtRequest,
};

const CARD_HEIGHT: f32 = 78.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_previews, scroll_to_deck_in_use)
            .chain()
            .in_set(Stage::Fill),
    );
}

/// Where a theme's preview goes, until it is there.
#[derive(Component)]
struct AwaitsPreview(String);

#[derive(Component)]
struct InUse;

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    ui.nest(column(space::SMALL), |ui| {
        ui.button(
            Emphasis::Plain,
            ui.words.say("add-deck"),
            Action::Deck(DeckRequest::Add),
        );
        ui.text(Type::Note, ui.words.fill("add-deck-about", facts.drops()));
        let look = &facts.deck.look;
        if look.inherited > 0 || !look.skipped.is_empty() {
            ui.text(
                Type::Note,
                ui.words.own_cards(look.inherited, &look.skipped),
            )
            .insert(TextLayout::linebreak(LineBreak::WordOrCharacter));
        }
    });
    ui.nest(
        grid(if ui.layout.is_narrow() { 2 } else { 3 }, space::SMALL),
        |ui| {
            for entry in &facts.gallery.entries {
                let chosen = entry.id == facts.deck.theme;
                let name = ui.words.fill(
                    "deck-name",
                    [
                        ("id", entry.id.as_str().into()),
                        ("name", entry.name.as_str().into()),
                    ],
                );
                let action = Action::Deck(DeckRequest::Choose(entry.id.clone()));
                let node = Node {
                    padding: UiRect::all(px(5)),
                    flex_grow: 1.0,
                    ..column(space::TINY)
                };
                let fill = |ui: &mut Builder| {
                    let cloth = Node {
                        height: px(CARD_HEIGHT + 22.0),
                        column_gap: px(0),
                        border_radius: BorderRadius::all(px(7)),
                        ..centred()
                    };
                    ui.spawn((
                        AwaitsPreview(entry.id.clone()),
                        cloth,
                        BackgroundColor(palette::PANEL),
                        Pickable::IGNORE,
                    ));
                    ui.text(Type::Note, &name)
                        .insert(TextLayout::new(Justify::Center, LineBreak::WordOrCharacter));
                };
                ui.nest(column(px(0)), |ui| {
                    ui.control(
                        Emphasis::chosen_if(chosen),
                        name.clone(),
                        action,
                        node,
                        fill,
                    )
                    .insert_if((Home, InUse), || chosen)
                    .queue(builder::chosen(chosen));
                    if entry.is_players {
                        remove_button(ui, &entry.id, &name);
                    }
                });
            }
        },
    );
}

fn remove_button(ui: &mut Builder, id: &str, name: &str) {
    let label = ui.words.fill("remove-named", [("name", name.into())]);
    let corner = Node {
        position_type: PositionType::Absolute,
        top: px(0),
        right: px(0),
        ..centred()
    };
    let action = Action::Deck(DeckRequest::AskToRemove(id.into()));
    ui.control(Emphasis::Plain, label, action, corner, |ui| {
        _ = ui.icon(Icon::Close)
    });
}

/// Once for each visit and each deck, as soon as its tile has a place.
fn scroll_to_deck_in_use(
    screen: Res<Screen>,
    tiles: Query<(Entity, &Action, &ComputedNode), With<InUse>>,
    mut shown: Local<Option<Action>>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    shown.take_if(|_| screen.is_changed());
    for (entity, action, node) in &tiles {
        if shown.as_ref() != Some(action) && !node.is_empty() {
            *shown = Some(action.clone());
            commands.trigger(ScrollIntoView { entity });
            pace.stay_awake();
        }
    }
}

/// Only previews in sight are painted: a system can have fifty decks.
fn show_previews(
    layout: Res<Layout>,
    host: Res<HostLink>,
    mut gallery: ResMut<Gallery>,
    mut slots: Query<(
        Entity,
        &AwaitsPreview,
        &ComputedNode,
        &UiGlobalTransform,
        &mut BackgroundColor,
    )>,
    mut commands: Commands,
) {
    for (slot, AwaitsPreview(theme), node, at, mut cloth) in &mut slots {
        let in_sight = !node.is_empty()
            && (0.0..layout.window.y * layout.scale_factor).contains(&at.translation.y);
        match gallery.previews.get(theme) {
            Some(Some(preview)) => {
                if let Some(colour) = preview.table_colour {
                    cloth.0 = palette::rgb(colour);
                }
                commands.entity(slot).remove::<AwaitsPreview>();
                for (order, (image, ratio)) in preview.cards.iter().enumerate() {
                    let width = CARD_HEIGHT * ratio.min(1.0);
                    let node = Node {
                        width: px(width),
                        height: px(CARD_HEIGHT),
                        margin: UiRect::left(px(if order == 0 { 0.0 } else { 26.0 - width })),
                        flex_shrink: 0.0,
                        ..default()
                    };
                    commands.spawn((
                        ImageNode::new(image.clone()),
                        node,
                        Pickable::IGNORE,
                        ChildOf(slot),
                    ));
                }
            }
            None if in_sight => {
                gallery.previews.insert(theme.clone(), None);
                let height = layout.pixels(Vec2::splat(CARD_HEIGHT * layout.ui_scale)).y;
                host.request_art(ArtRequest::Preview {
                    theme: theme.clone(),
                    height,
                });
            }
            _ => {}
        }
    }
}
