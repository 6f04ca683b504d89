//! Getting the deck's pictures at the size that the layout needs.
//!
//! The old pictures stay, stretched if need be, until all the new ones are ready.

use bevy::{asset::RenderAssetUsages, prelude::*};

use super::{Gallery, gallery::Preview, measuring::Measures, shapes::picture};
use crate::{
    game::{
        frame::Frame,
        host::{ArtInbox, DeckNews, HostLink},
        notices::{Notices, Outcome, Success},
        options::Options,
        preferences::Preferences,
        saves::SavesReplaced,
    },
    jobs::{ArtReply, ArtRequest, PaintRequest, Painting},
    theme::{Bitmap, DEFAULT_THEME, Look},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<DeckRequest>()
        .init_resource::<NextDeck>()
        .init_resource::<Gallery>()
        .add_systems(Startup, open_first_theme)
        .add_systems(
            Update,
            (choose_theme, receive_art, order_pictures)
                .chain()
                .in_set(Frame::Measure),
        );
}

/// The pictures on the table.
#[derive(Resource)]
pub struct CardArt {
    pub theme: String,
    pub look: Look,
    /// In the order of `Card::all`.
    pub faces: Vec<Handle<Image>>,
    /// Empty when cards are large enough without.
    pub compact_faces: Vec<Handle<Image>>,
    pub(super) kings: Vec<Handle<Image>>,
    pub(super) table: Option<Handle<Image>>,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum DeckRequest {
    Choose(String),
    Add,
    /// Fills the gallery afresh.
    List,
}

/// The theme on its way to the table.
#[derive(Resource, Default)]
pub(super) struct NextDeck {
    wanted: String,
    /// Whether the player has just chosen it, so that it is to be remembered once it shows.
    chosen: bool,
    /// Whether it stands in for a broken one, whose notice must stay up.
    fell_back: bool,
    look: Option<Look>,
    ordered: Option<PaintRequest>,
}

impl NextDeck {
    fn open(&mut self, theme: &str, chosen: bool, host: &HostLink) {
        *self = Self {
            wanted: theme.to_owned(),
            chosen,
            ..default()
        };
        host.request_art(ArtRequest::Open(theme.to_owned()));
    }

    /// Goes on with the art on the table or, at the start, with the built-in deck.
    fn fall_back(&mut self, deck: Option<&CardArt>, host: &HostLink) {
        let fallback = deck.map_or(DEFAULT_THEME, |deck| &deck.theme);
        if fallback != self.wanted {
            self.open(fallback, false, host);
            self.fell_back = true;
        }
    }
}

fn open_first_theme(
    options: Res<Options>,
    preferences: Res<Preferences>,
    host: Res<HostLink>,
    mut next: ResMut<NextDeck>,
) {
    next.open(
        options.theme.as_ref().unwrap_or(&preferences.theme),
        false,
        &host,
    );
}

fn choose_theme(
    mut requests: MessageReader<DeckRequest>,
    mut news: MessageReader<DeckNews>,
    mut replacements: MessageReader<SavesReplaced>,
    host: Res<HostLink>,
    preferences: Res<Preferences>,
    mut next: ResMut<NextDeck>,
    mut gallery: ResMut<Gallery>,
    mut notices: ResMut<Notices>,
    mut successes: MessageWriter<Success>,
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
        }
    }
    for news in news.read() {
        match news {
            DeckNews::ThemesChanged => {
                let (theme, chosen) = (next.wanted.clone(), next.chosen);
                next.open(&theme, chosen, &host);
            }
            DeckNews::Installed(Ok(theme)) => {
                notices.outcome = None;
                next.open(theme, true, &host);
                successes.write(Success::DeckAdded);
            }
            DeckNews::Installed(Err(problem)) => {
                notices.outcome = Some(Outcome::DeckRefused(problem.clone()));
                continue;
            }
            DeckNews::NotKept(trouble) => {
                notices.outcome = Some(Outcome::DeckNotKept(*trouble));
                continue;
            }
        }
        gallery.previews.remove(&next.wanted);
        host.request_art(ArtRequest::List);
    }
}

fn receive_art(
    mut inbox: ResMut<ArtInbox>,
    deck: Option<Res<CardArt>>,
    host: Res<HostLink>,
    mut next: ResMut<NextDeck>,
    mut gallery: ResMut<Gallery>,
    mut preferences: ResMut<Preferences>,
    mut images: ResMut<Assets<Image>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    for reply in inbox.drain(..) {
        let fallback = deck.as_ref().map_or(DEFAULT_THEME, |deck| &deck.theme);
        match reply {
            ArtReply::Listed(entries) => gallery.entries = entries,
            ArtReply::Preview {
                theme,
                cards,
                table_colour,
            } => {
                let preview = Preview::new(cards, table_colour, &mut images);
                gallery.previews.insert(theme, Some(preview));
            }
            ArtReply::Opened { theme, look } if theme == next.wanted => match look {
                Ok(look) => (next.look, next.ordered) = (Some(look), None),
                Err(problem) => {
                    notices.outcome = Some(Outcome::DeckBroken(problem));
                    next.fall_back(deck.as_deref(), &host);
                }
            },
            ArtReply::Painted(mut painting) if next.ordered.as_ref() == Some(&painting.request) => {
                let Some(look) = next.look.clone() else {
                    continue;
                };
                let same_theme = next.wanted == fallback;
                if let Some(problem) = painting.problem.take() {
                    notices.outcome = Some(Outcome::DeckBroken(problem));
                    if !same_theme {
                        next.fall_back(deck.as_deref(), &host);
                        continue;
                    }
                } else if !next.fell_back {
                    notices
                        .outcome
                        .take_if(|it| matches!(it, Outcome::DeckBroken(_)));
                }
                if std::mem::take(&mut next.chosen) && preferences.theme != next.wanted {
                    preferences.theme.clone_from(&next.wanted);
                }
                commands.insert_resource(renew_art(painting, look, deck.as_deref(), &mut images));
            }
            ArtReply::Opened { .. } | ArtReply::Painted(_) => {}
        }
    }
}

pub(super) fn image(bitmap: Bitmap) -> Image {
    let size = uvec2(bitmap.width, bitmap.height);
    picture(size, bitmap.rgba, RenderAssetUsages::RENDER_WORLD)
}

/// A card whose file is half written keeps its old picture.
fn renew_art(
    painting: Painting,
    look: Look,
    old: Option<&CardArt>,
    images: &mut Assets<Image>,
) -> CardArt {
    let mut renew = |bitmaps: Vec<Option<Bitmap>>, old: Option<&Vec<Handle<Image>>>| {
        let new_or_old = |(at, bitmap): (usize, Option<Bitmap>)| {
            let new = bitmap.map(|bitmap| images.add(image(bitmap)));
            new.or_else(|| old?.get(at).cloned()).unwrap_or_default()
        };
        bitmaps.into_iter().enumerate().map(new_or_old).collect()
    };
    CardArt {
        faces: renew(painting.faces, old.map(|deck| &deck.faces)),
        compact_faces: renew(painting.compact_faces, old.map(|deck| &deck.compact_faces)),
        kings: renew(painting.kings, old.map(|deck| &deck.kings)),
        table: match painting.table {
            Some(bitmap) => Some(images.add(image(bitmap))),
            None => old
                .and_then(|deck| deck.table.clone())
                .filter(|_| look.has_table_picture),
        },
        theme: painting.request.theme,
        look,
    }
}

pub(super) fn order_pictures(measures: Measures, host: Res<HostLink>, mut next: ResMut<NextDeck>) {
    // A minimised window has no size to paint for.
    let has_size = measures.window.size().min_element() > 0.0;
    let Some(look) = next.look.as_ref().filter(|_| has_size) else {
        return;
    };
    let layout = measures.layout(look);
    let table =
        layout.window * (2048.0 / layout.pixels(layout.window).max_element() as f32).min(1.0);
    let request = PaintRequest {
        theme: next.wanted.clone(),
        card: layout.pixels(layout.card).into(),
        compact: layout.wants_compact_faces(),
        foundation: layout.pixels(layout.foundations[0].size()).into(),
        table: look.has_table_picture.then(|| layout.pixels(table).into()),
    };
    if next.ordered.as_ref() != Some(&request) {
        host.request_art(ArtRequest::Paint(request.clone()));
        next.ordered = Some(request);
    }
}
