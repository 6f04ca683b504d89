//! Getting the deck's pictures at the size that the layout needs.
//!
//! The old pictures stay, stretched if need be, until all the new ones are ready.

use bevy::{
    asset::RenderAssetUsages, platform::collections::HashMap, prelude::*, window::PrimaryWindow,
};

use super::{
    Layout,
    layout::{LONGEST_COLUMN, Viewport},
    shapes::picture,
};
use crate::{
    game::{
        Frame, Wishes,
        actions::Action,
        host::{ArtInbox, FileNews, HostLink, Surroundings},
        pace::Pace,
        play::Current,
        preferences::{Preferences, Setting},
        ui::{Notices, Screen, Toast},
        words::Words,
    },
    jobs::{ArtReply, ArtRequest, Commission, Painting},
    theme::{Bitmap, DEFAULT_THEME, Entry, Look},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Easel>()
        .init_resource::<Gallery>()
        .add_systems(Startup, open_first_theme)
        .add_systems(
            Update,
            (choose_theme, receive_art, measure)
                .chain()
                .in_set(Frame::Measure),
        );
}

/// The pictures on the table.
#[derive(Resource)]
pub(in crate::game) struct Deck {
    pub(in crate::game) theme: String,
    pub(in crate::game) look: Look,
    /// In the order of `Card::all`.
    pub(in crate::game) faces: Vec<Handle<Image>>,
    /// Empty when cards are large enough without.
    pub(in crate::game) compact_faces: Vec<Handle<Image>>,
    pub(super) kings: Vec<Handle<Image>>,
    pub(super) table: Option<Handle<Image>>,
}

/// Every theme that can be chosen.
#[derive(Resource, Default)]
pub(in crate::game) struct Gallery {
    pub(in crate::game) entries: Vec<Entry>,
    /// `None` while one is being painted.
    pub(in crate::game) previews: HashMap<String, Option<Preview>>,
}

pub(in crate::game) struct Preview {
    /// Each with its width over its height.
    pub(in crate::game) cards: Vec<(Handle<Image>, f32)>,
    pub(in crate::game) table_colour: Option<[u8; 3]>,
}

/// The theme on its way to the table.
#[derive(Resource, Default)]
struct Easel {
    wanted: String,
    /// Whether the player chose it in the game, so that it is to be remembered.
    chosen: bool,
    /// Whether it stands in for a broken one, whose notice must stay up.
    fell_back: bool,
    look: Option<Look>,
    ordered: Option<Commission>,
}

impl Easel {
    fn open(&mut self, theme: &str, chosen: bool, host: &HostLink) {
        *self = Self {
            wanted: theme.to_owned(),
            chosen,
            ..default()
        };
        host.request_art(ArtRequest::Open(theme.to_owned()));
    }

    /// Goes on with the art on the table or, at the start, with the built-in deck.
    fn fall_back(&mut self, deck: Option<&Deck>, host: &HostLink) {
        let fallback = deck.map_or(DEFAULT_THEME, |deck| &deck.theme);
        if fallback != self.wanted {
            self.open(fallback, false, host);
            self.fell_back = true;
        }
    }
}

fn open_first_theme(
    wishes: Res<Wishes>,
    preferences: Res<Preferences>,
    host: Res<HostLink>,
    mut easel: ResMut<Easel>,
) {
    easel.open(
        wishes.theme.as_ref().unwrap_or(&preferences.theme),
        false,
        &host,
    );
}

fn choose_theme(
    mut actions: MessageReader<Action>,
    mut news: MessageReader<FileNews>,
    host: Res<HostLink>,
    words: Res<Words>,
    mut easel: ResMut<Easel>,
    mut gallery: ResMut<Gallery>,
    mut notices: ResMut<Notices>,
    mut toasts: MessageWriter<Toast>,
) {
    for action in actions.read() {
        match action {
            Action::Set(Setting::Theme(theme)) => easel.open(theme, true, &host),
            // The menu too, so that the picker opens full.
            Action::Open(Screen::Menu | Screen::Cards) => host.request_art(ArtRequest::List),
            Action::AddDeck => host.choose_deck(),
            _ => {}
        }
    }
    for news in news.read() {
        match news {
            FileNews::ThemesChanged => {
                let (theme, chosen) = (easel.wanted.clone(), easel.chosen);
                easel.open(&theme, chosen, &host);
            }
            FileNews::DeckInstalled(Ok(theme)) => {
                easel.open(theme, true, &host);
                toasts.write(Toast(words.say("deck-added")));
            }
            FileNews::DeckInstalled(Err(cause)) => {
                notices.post(words.fill("deck-broken", [("cause", cause.into())]));
                continue;
            }
            FileNews::DeckNotKept(cause) => {
                notices.post(words.fill("deck-not-kept", [("cause", cause.into())]));
                continue;
            }
            _ => continue,
        }
        gallery.previews.remove(&easel.wanted);
        host.request_art(ArtRequest::List);
    }
}

fn receive_art(
    mut inbox: ResMut<ArtInbox>,
    deck: Option<Res<Deck>>,
    host: Res<HostLink>,
    words: Res<Words>,
    mut easel: ResMut<Easel>,
    mut gallery: ResMut<Gallery>,
    mut preferences: ResMut<Preferences>,
    mut images: ResMut<Assets<Image>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let mut complain = |cause: Option<String>| {
        notices.set_art_problem(
            cause.map(|cause| words.fill("deck-broken", [("cause", cause.into())])),
        );
    };
    for reply in inbox.drain(..) {
        let fallback = deck.as_ref().map_or(DEFAULT_THEME, |deck| &deck.theme);
        match reply {
            ArtReply::Listed(entries) => gallery.entries = entries,
            ArtReply::Preview {
                theme,
                cards,
                table_colour,
            } => {
                let card = |card: Bitmap| {
                    let ratio = card.width as f32 / card.height as f32;
                    (images.add(image(card)), ratio)
                };
                let cards = cards.into_iter().map(card).collect();
                gallery.previews.insert(
                    theme,
                    Some(Preview {
                        cards,
                        table_colour,
                    }),
                );
            }
            ArtReply::Opened { theme, look } if theme == easel.wanted => match look {
                Ok(look) => (easel.look, easel.ordered) = (Some(look), None),
                Err(cause) => {
                    complain(Some(cause));
                    easel.fall_back(deck.as_deref(), &host);
                }
            },
            ArtReply::Painted(mut painting)
                if easel.ordered.as_ref() == Some(&painting.commission) =>
            {
                let Some(look) = easel.look.clone() else {
                    continue;
                };
                let same_theme = easel.wanted == fallback;
                let problem = painting.problem.take();
                let broken = problem.is_some();
                if broken || !easel.fell_back {
                    complain(problem);
                }
                if broken && !same_theme {
                    easel.fall_back(deck.as_deref(), &host);
                    continue;
                }
                if easel.chosen && preferences.theme != easel.wanted {
                    preferences.theme.clone_from(&easel.wanted);
                }
                commands.insert_resource(hang(painting, look, deck.as_deref(), &mut images));
            }
            ArtReply::Opened { .. } | ArtReply::Painted(_) => {}
        }
    }
}

fn image(bitmap: Bitmap) -> Image {
    let size = uvec2(bitmap.width, bitmap.height);
    picture(size, bitmap.rgba, RenderAssetUsages::RENDER_WORLD)
}

/// A card whose file is half written keeps its old picture.
fn hang(painting: Painting, look: Look, old: Option<&Deck>, images: &mut Assets<Image>) -> Deck {
    let mut renew = |bitmaps: Vec<Option<Bitmap>>, old: Option<&Vec<Handle<Image>>>| {
        let new_or_old = |(at, bitmap): (usize, Option<Bitmap>)| {
            let new = bitmap.map(|bitmap| images.add(image(bitmap)));
            new.or_else(|| old?.get(at).cloned()).unwrap_or_default()
        };
        bitmaps.into_iter().enumerate().map(new_or_old).collect()
    };
    Deck {
        faces: renew(painting.faces, old.map(|deck| &deck.faces)),
        compact_faces: renew(painting.compact_faces, old.map(|deck| &deck.compact_faces)),
        kings: renew(painting.kings, old.map(|deck| &deck.kings)),
        table: match painting.table {
            Some(bitmap) => Some(images.add(image(bitmap))),
            None => old
                .and_then(|deck| deck.table.clone())
                .filter(|_| look.has_table_picture),
        },
        theme: painting.commission.theme,
        look,
    }
}

/// Lays out the deck on the table, and orders pictures for the one on the easel.
fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    surroundings: Res<Surroundings>,
    preferences: Res<Preferences>,
    current: Option<Res<Current>>,
    deck: Option<Res<Deck>>,
    layout: Option<Res<Layout>>,
    host: Res<HostLink>,
    mut easel: ResMut<Easel>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let viewport = Viewport {
        size: window.size(),
        scale_factor: window.scale_factor(),
        safe_area: surroundings.safe_area,
        interface_scale: preferences.interface_scale,
    };
    // A board from a file can pass the longest dealt column.
    let columns = current.iter().flat_map(|current| current.board().columns());
    let longest = columns.map(Vec::len).fold(LONGEST_COLUMN, usize::max);
    if let Some(deck) = deck {
        let wanted = Layout::new(viewport, &deck.look, longest);
        if layout.as_deref() != Some(&wanted) {
            commands.insert_resource(wanted);
            pace.stay_awake();
        }
    }
    // A minimised window has no size to paint for.
    let Some(look) = easel
        .look
        .as_ref()
        .filter(|_| viewport.size.min_element() > 0.0)
    else {
        return;
    };
    let layout = Layout::new(viewport, look, longest);
    let table =
        layout.window * (2048.0 / layout.pixels(layout.window).max_element() as f32).min(1.0);
    let commission = Commission {
        theme: easel.wanted.clone(),
        card: layout.pixels(layout.card).into(),
        compact: layout.wants_compact_faces(),
        foundation: layout.pixels(layout.foundations[0].size()).into(),
        table: look.has_table_picture.then(|| layout.pixels(table).into()),
    };
    if easel.ordered.as_ref() != Some(&commission) {
        host.request_art(ArtRequest::Paint(commission.clone()));
        easel.ordered = Some(commission);
    }
}
