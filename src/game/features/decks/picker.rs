//! The deck picker.

use bevy::ui_widgets::ScrollIntoView;

use super::{CARDS, gallery::Gallery, photos::PHOTOS, removal::AskToRemove, tables::table_options};
use crate::{game::features::prelude::*, jobs::ArtRequest, theme::ThemeEntry};

const CARD_HEIGHT: f32 = 78.0;

pub(super) fn plugin(app: &mut App) {
    let updates = (show_previews, scroll_to_deck_in_use);
    app.add_screen(CARDS, build)
        .rebuild_if(CARDS, resource_exists_and_changed::<CardArt>)
        .fill(Slot::Menu, menu_entry(Icon::Cards, CARDS))
        .add_observer(choose)
        .add_observer(|_: On<AddDeck>, host: Res<HostLink>| host.choose_deck())
        .add_systems(Update, updates.in_set(UiStep::Fill));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct ChooseDeck(pub String);

#[derive(Event, Clone, Debug, PartialEq)]
struct AddDeck;

fn choose(
    deck: On<ChooseDeck>,
    host: Res<HostLink>,
    mut next: ResMut<NextDeck>,
    mut notices: ResMut<Notices>,
) {
    notices.clear_report();
    next.open(&deck.0, true, &host);
}

/// Where a theme's preview goes, until it is there.
#[derive(Component)]
struct AwaitsPreview(String);

#[derive(Component)]
struct InUse;

fn build(
    mut ui: Ui,
    deck: Res<CardArt>,
    gallery: Res<Gallery>,
    preferences: Res<Preferences>,
    host: Res<HostLink>,
) {
    ui.nest(grid(2, space::SMALL), |ui| {
        ui.button(Plain, "photos", PHOTOS);
        ui.button(Plain, "add-deck", AddDeck);
    });
    let drops = u8::from(host.abilities().drops);
    ui.text(Type::Note, say!(ui.words, "add-deck-about", drops));
    table_options(&mut ui, &deck.look, preferences.table);
    ui.heading("decks");
    if deck.look.inherited > 0 || !deck.look.skipped.is_empty() {
        ui.text(Type::Note, deck.look.text(&ui.words))
            .insert(BREAK_ANYWHERE);
    }
    let across = if ui.metrics.narrow { 2 } else { 3 };
    ui.nest(grid(across, space::SMALL), |ui| {
        for entry in &gallery.entries {
            ui.nest(column(px(0)), |ui| tile(ui, entry, entry.id == deck.theme));
        }
    });
}

fn tile(ui: &mut Ui, entry: &ThemeEntry, is_in_use: bool) {
    let name = say!(ui.words, "deck-name", id = &entry.id, name = &entry.name);
    let node = column(space::TINY)
        .padding(UiRect::all(px(5)))
        .flex_grow(1.0);
    let cloth = centred()
        .height(px(CARD_HEIGHT + 22.0))
        .column_gap(px(0))
        .rounded(px(5));
    let (emphasis, action) = (Emphasis::chosen_if(is_in_use), ChooseDeck(entry.id.clone()));
    ui.control(emphasis, name.clone(), action, node, |ui| {
        let (preview, shade) = (AwaitsPreview(entry.id.clone()), ui.tints.table);
        ui.spawn((preview, cloth, BackgroundColor(shade), Pickable::IGNORE));
        ui.text(Type::Note, &name)
            .insert(TextLayout::new(Justify::Center, LineBreak::WordOrCharacter));
    })
    .insert_if((DefaultFocus, InUse), || is_in_use)
    .queue(chosen(is_in_use));
    if entry.is_players {
        remove_button(ui, &entry.id, &name);
    }
}

fn remove_button(ui: &mut Ui, id: &str, name: &str) {
    let label = say!(ui.words, "remove-named", name);
    let corner = centred()
        .position_type(PositionType::Absolute)
        .top(px(0))
        .right(px(0));
    let action = AskToRemove(id.into());
    ui.control(Plain, label, action, corner, |ui| _ = ui.icon(Icon::Close));
}

/// Once for each visit and each deck, as soon as its tile has a place.
fn scroll_to_deck_in_use(
    screen: Res<State<Screen>>,
    tiles: Query<(Entity, &Action, &ComputedNode), With<InUse>>,
    mut shown: Local<Option<Action>>,
    mut wakeups: ResMut<Wakeups>,
    mut commands: Commands,
) {
    shown.take_if(|_| screen.is_changed());
    for (entity, action, node) in &tiles {
        if shown.as_ref() != Some(action) && !node.is_empty() {
            *shown = Some(action.clone());
            commands.trigger(ScrollIntoView { entity });
            wakeups.stay_awake();
        }
    }
}

/// Only previews in sight are painted: a system can have fifty decks.
fn show_previews(
    layout: Res<Layout>,
    metrics: Res<Metrics>,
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
                    let overlap = if order == 0 {
                        0.0
                    } else {
                        metrics.if_narrow(19.0, 26.0) - width
                    };
                    let node = sized(px(width), px(CARD_HEIGHT))
                        .margin(UiRect::left(px(overlap)))
                        .flex_shrink(0.0);
                    let card = (ImageNode::new(image.clone()), node, Pickable::IGNORE);
                    commands.entity(slot).with_child(card);
                }
            }
            None if in_sight => {
                gallery.previews.insert(theme.clone(), None);
                let height = metrics.pixels(CARD_HEIGHT);
                let theme = theme.clone();
                host.request_art(ArtRequest::Preview { theme, height });
            }
            _ => {}
        }
    }
}
