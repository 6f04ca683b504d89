//! Choosing, adding, sorting and removing decks, putting photos on them, and choosing the table.

pub mod gallery;
pub mod notices;
pub mod photos;
pub mod picker;
pub mod removal;
pub mod sort_screen;
pub mod sorting;
pub mod tables;
#[cfg(test)]
pub mod tests;

use gallery::Gallery;
use notices::{BadSound, BrokenDeck, not_stored};
use sort_screen::ask_for_pictures;

use crate::{
    game::features::prelude::*,
    jobs::{ArtRequest, LibraryEvent},
    platform::HostEvent,
    rules::Card,
    theme::{Added, Fix, Look, Skipped, ThemeErrorKind},
};

pub const CARDS: Screen = Screen {
    shows_table: true,
    ..Screen::new("cards", 620).with_back()
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        gallery::plugin,
        photos::plugin,
        picker::plugin,
        removal::plugin,
        sort_screen::plugin,
    ))
    .init_resource::<NewArrival>()
    .add_observer(receive_news)
    .add_observer(follow_deck);
}

/// The theme that has just been added or changed, to be told of once it shows.
#[derive(Resource, Default)]
struct NewArrival(Option<(String, Option<Card>)>);

fn receive_news(
    event: On<HostEvent>,
    host: Res<HostLink>,
    words: Res<Words>,
    mut next: ResMut<NextDeck>,
    mut arrival: ResMut<NewArrival>,
    mut gallery: ResMut<Gallery>,
    mut notices: ResMut<Notices>,
    mut toasts: MessageWriter<Toast>,
) {
    let HostEvent::Deck(news) = &*event else {
        return;
    };
    let mut arrive = |theme: &String, card| {
        next.open(theme, true, &host);
        arrival.0 = Some((theme.clone(), card));
        notices.clear_report();
    };
    match news {
        LibraryEvent::Added(Added::Deck { theme }) => arrive(theme, None),
        LibraryEvent::Added(Added::Card { theme, card }) => arrive(theme, Some(*card)),
        LibraryEvent::Added(Added::Edit { theme, .. }) => next.open(theme, true, &host),
        LibraryEvent::Added(Added::Photos { refused, .. }) => match refused {
            Some(error) => notices.report(error.clone()),
            None => notices.clear_report(),
        },
        LibraryEvent::Saved => _ = toasts.write(Toast(words.say("deck-saved"))),
        LibraryEvent::ThemesChanged => next.reopen(&host),
        LibraryEvent::Arriving => {
            toasts.write(Toast(words.say("deck-arriving")));
            return;
        }
        LibraryEvent::Refused(error) => notices.report(error.clone()),
        LibraryEvent::NotKept(cause) => notices.report(not_stored("deck-not-kept", *cause)),
        LibraryEvent::NotRemoved(cause) => notices.report(not_stored("deck-not-removed", *cause)),
        LibraryEvent::BadSound(error) => notices.report(BadSound(error.clone())),
    }
    gallery.previews.remove(&next.wanted);
    host.request_art(ArtRequest::List);
}

fn follow_deck(
    event: On<DeckEvent>,
    host: Res<HostLink>,
    words: Res<Words>,
    mut arrival: ResMut<NewArrival>,
    mut notices: ResMut<Notices>,
    mut toasts: MessageWriter<Toast>,
) {
    match &*event {
        DeckEvent::Broken { theme, error } if error.kind == ThemeErrorKind::OrderUnknown => {
            ask_for_pictures(theme, &host)
        }
        DeckEvent::Broken { error, .. } => notices.report(BrokenDeck(error.clone())),
        DeckEvent::Painted => notices.withdraw::<BrokenDeck>(),
        DeckEvent::Shown {
            theme,
            look,
            chosen,
            before,
        } => {
            tell_of_skipped(look, *chosen, before.as_deref(), &mut notices);
            if let Some((_, card)) = arrival.0.take().filter(|it| it.0 == *theme) {
                toasts.write(Toast(match card {
                    Some(card) => say!(words, "card-changed", card = words.card(card)),
                    None => say!(words, "deck-added", own = 52 - look.inherited),
                }));
            }
        }
    }
}

/// Skipped pictures are told of when the deck is chosen and when their list changes. At the start
/// they are told of only if they are named nearly as cards.
fn tell_of_skipped(look: &Look, chosen: bool, before: Option<&[Skipped]>, notices: &mut Notices) {
    let is_news = match before {
        Some(before) => chosen || before != look.skipped,
        None => look.skipped.iter().any(|it| it.fix != Fix::Name),
    };
    notices.withdraw::<BadSound>();
    if is_news {
        notices.withdraw::<Look>();
        if !look.skipped.is_empty() && !notices.has_report() {
            notices.report(look.clone());
        }
    }
}
