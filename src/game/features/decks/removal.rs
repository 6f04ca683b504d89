//! Asking before a deck is removed.

use super::{CARDS, gallery::Gallery};
use crate::{
    game::features::prelude::*,
    jobs::LibraryCommand,
    theme::{DEFAULT_THEME, ThemeEntry},
};

pub const REMOVE_DECK: Screen = Screen::new("remove-deck", 440).with_back();

pub(super) fn plugin(app: &mut App) {
    app.add_screen(REMOVE_DECK, build)
        .add_observer(ask)
        .add_observer(remove)
        .add_systems(Update, close_if_gone.in_set(UiStep::Offer));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct AskToRemove(pub String);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct RemoveDeck;

/// The deck that the player is asked about.
#[derive(Resource)]
struct Removal(ThemeEntry);

fn ask(request: On<AskToRemove>, gallery: Res<Gallery>, mut commands: Commands) {
    if let Some(entry) = gallery.entries.iter().find(|entry| entry.id == request.0) {
        commands.insert_resource(Removal(entry.clone()));
        commands.trigger(REMOVE_DECK);
    }
}

/// Another window may remove the deck, and then add a different one with its id.
fn close_if_gone(
    removal: If<Res<Removal>>,
    gallery: Res<Gallery>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    if *screen == REMOVE_DECK && !gallery.entries.contains(&removal.0.0) {
        commands.trigger(CARDS);
    }
}

fn remove(
    _: On<RemoveDeck>,
    removal: If<Res<Removal>>,
    host: Res<HostLink>,
    mut preferences: ResMut<Preferences>,
    mut next: ResMut<NextDeck>,
    mut gallery: ResMut<Gallery>,
    mut commands: Commands,
) {
    let Removal(ThemeEntry { id, parent, .. }) = &**removal;
    let is_known = |id: &String| gallery.entries.iter().any(|it| it.id == *id);
    let heir = parent
        .clone()
        .filter(is_known)
        .unwrap_or(DEFAULT_THEME.into());
    if next.wanted.eq_ignore_ascii_case(id) {
        next.open(&heir, false, &host);
    }
    if preferences.theme.eq_ignore_ascii_case(id) {
        preferences.theme = heir;
    }
    gallery.previews.remove(id);
    host.order_deck(LibraryCommand::Remove(id.clone()));
    commands.remove_resource::<Removal>();
    commands.trigger(CARDS);
}

fn build(mut ui: Ui, removal: Option<Res<Removal>>, gallery: Res<Gallery>) {
    let Some(Removal(ThemeEntry { id, name, .. })) = removal.as_deref() else {
        return;
    };
    let needs_it = |it: &&ThemeEntry| {
        it.parent
            .as_ref()
            .is_some_and(|parent| parent.eq_ignore_ascii_case(id))
    };
    let child = gallery.entries.iter().find(needs_it);
    let other = child.map(|it| it.name.as_str());
    let about = child.map_or("remove-deck-about", |_| "remove-deck-needed");
    ui.text(Type::Body, say!(ui.words, about, name, other));
    ui.nest(grid(2, space::SMALL), |ui| {
        ui.button(Plain, "cancel", CARDS).insert(DefaultFocus);
        if child.is_none() {
            ui.button(Primary, "remove", RemoveDeck);
        }
    });
}
