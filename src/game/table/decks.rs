//! Choosing, adding and removing decks.

use bevy::prelude::*;

use super::{Gallery, Sorting, art::NextDeck};
use crate::{
    game::{
        host::{DeckHeard, HostLink},
        notices::{Notices, Outcome, Success},
        preferences::Preferences,
        saves::SavesReplaced,
    },
    jobs::{ArtRequest, DeckNews, DeckOrder},
    theme::{DEFAULT_THEME, Entry},
};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum DeckRequest {
    Choose(String),
    Add,
    /// Fills the gallery afresh.
    List,
    AskToRemove(String),
    /// While sorting: this picture is the card that was asked for.
    Point(usize),
    SortAgain,
    /// Yes to the [`DeckQuestion`].
    Agree,
}

/// What the player is being asked about a deck.
#[derive(Resource, Default)]
pub enum DeckQuestion {
    #[default]
    None,
    Sort(Sorting),
    Remove(Entry),
}

pub(super) fn follow_requests(
    mut requests: MessageReader<DeckRequest>,
    mut replacements: MessageReader<SavesReplaced>,
    host: Res<HostLink>,
    mut preferences: ResMut<Preferences>,
    mut next: ResMut<NextDeck>,
    mut question: ResMut<DeckQuestion>,
    mut gallery: ResMut<Gallery>,
    mut notices: ResMut<Notices>,
) {
    if replacements.read().count() > 0 {
        next.open(&preferences.theme, false, &host);
    }
    for request in requests.read() {
        match request {
            DeckRequest::Choose(theme) => {
                notices.outcome = None;
                next.open(theme, true, &host);
            }
            DeckRequest::Add => host.choose_deck(),
            DeckRequest::List => host.request_art(ArtRequest::List),
            DeckRequest::AskToRemove(id) => {
                let entry = gallery.entries.iter().find(|entry| entry.id == *id);
                *question = entry
                    .cloned()
                    .map_or(DeckQuestion::None, DeckQuestion::Remove);
            }
            DeckRequest::Point(_) | DeckRequest::SortAgain => match (&mut *question, request) {
                (DeckQuestion::Sort(sorting), &DeckRequest::Point(at)) => sorting.point_at(at),
                (DeckQuestion::Sort(sorting), _) => sorting.start_again(),
                _ => {}
            },
            DeckRequest::Agree => match std::mem::take(&mut *question) {
                DeckQuestion::Sort(Sorting { theme, cards, .. }) => {
                    host.order_deck(DeckOrder::Sort { theme, cards });
                }
                DeckQuestion::Remove(Entry { id, parent, .. }) => {
                    let is_known = |id: &String| gallery.entries.iter().any(|it| it.id == *id);
                    let heir = parent.filter(is_known).unwrap_or(DEFAULT_THEME.into());
                    if next.wanted.eq_ignore_ascii_case(&id) {
                        next.open(&heir, false, &host);
                    }
                    if preferences.theme.eq_ignore_ascii_case(&id) {
                        preferences.theme = heir;
                    }
                    gallery.previews.remove(&id);
                    host.order_deck(DeckOrder::Remove(id));
                }
                DeckQuestion::None => {}
            },
        }
    }
}

pub(super) fn follow_news(
    mut news: MessageReader<DeckHeard>,
    host: Res<HostLink>,
    mut next: ResMut<NextDeck>,
    mut gallery: ResMut<Gallery>,
    mut notices: ResMut<Notices>,
    mut successes: MessageWriter<Success>,
) {
    for DeckHeard(news) in news.read() {
        let mut arrive = |theme: &str, success| {
            next.open(theme, true, &host);
            next.success = Some(success);
            None
        };
        notices.outcome = match news {
            DeckNews::Installed(theme) => arrive(theme, Success::DeckAdded { inherited: 0 }),
            DeckNews::CardChanged { theme, card } => arrive(theme, Success::CardChanged(*card)),
            DeckNews::ThemesChanged => {
                next.reopen(&host);
                notices.outcome.take()
            }
            DeckNews::Arriving => {
                successes.write(Success::DeckArriving);
                continue;
            }
            DeckNews::Refused(problem) => Some(Outcome::DeckRefused(problem.clone())),
            DeckNews::NotKept(trouble) => Some(Outcome::DeckNotKept(*trouble)),
            DeckNews::NotRemoved(trouble) => Some(Outcome::DeckNotRemoved(*trouble)),
            DeckNews::BadSound(problem) => Some(Outcome::BadSound(problem.clone())),
        };
        gallery.previews.remove(&next.wanted);
        host.request_art(ArtRequest::List);
    }
}
