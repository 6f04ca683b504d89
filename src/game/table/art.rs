//! Getting the deck's pictures at the size that the layout needs.
//!
//! The old pictures stay, stretched if need be, until all the new ones are ready.

use bevy::{asset::RenderAssetUsages, prelude::*};

use super::measuring::{Measures, lay_out};
use crate::{
    game::app::*,
    jobs::{ArtReply, ArtRequest, LibraryCommand, PaintRequest, Painting},
    theme::{Bitmap, DEFAULT_THEME, Look, Shape, Skipped, ThemeError},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (receive_art, order_pictures).chain().before(lay_out);
    app.init_resource::<NextDeck>()
        .add_observer(open_imported_theme)
        .add_systems(Startup, open_first_theme)
        // If the host has the pictures at hand, even the first frame has cards.
        .add_systems(
            PostStartup,
            (receive_host_events, receive_art, order_pictures).chain(),
        )
        .add_systems(Update, systems.in_set(Frame::Measure));
}

#[derive(Event)]
pub enum DeckEvent {
    /// The deck on its way to the table cannot be used.
    Broken { theme: String, error: ThemeError },
    /// The deck is painted with no error, so any earlier error is mended.
    Painted,
    /// The deck has reached the table. `before` has the pictures that the last deck skipped.
    Shown {
        theme: String,
        look: Box<Look>,
        chosen: bool,
        before: Option<Vec<Skipped>>,
    },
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
    /// The theme's own marks, in the order of `Suit::ALL`.
    pub foundations: [Option<Handle<Image>>; 4],
    pub empty_column: Option<Handle<Image>>,
    pub(super) table: Option<Handle<Image>>,
}

/// The theme on its way to the table.
#[derive(Resource, Default)]
pub struct NextDeck {
    pub wanted: String,
    /// Whether the player has just chosen it, so that it is to be remembered once it shows.
    chosen: bool,
    /// Whether it stands in for a broken one, whose notice must stay up.
    fell_back: bool,
    is_shown: bool,
    look: Option<Look>,
    ordered: Option<PaintRequest>,
}

impl NextDeck {
    pub fn open(&mut self, theme: &str, chosen: bool, host: &HostLink) {
        *self = Self {
            wanted: theme.to_owned(),
            chosen,
            ..default()
        };
        self.reopen(host);
    }

    /// Whether the art on the table is not yet that of the theme's files.
    pub fn is_on_its_way(&self) -> bool {
        !self.is_shown
    }

    pub fn reopen(&mut self, host: &HostLink) {
        (self.look, self.ordered, self.is_shown) = (None, None, false);
        self.fell_back = false;
        host.request_art(ArtRequest::Open(self.wanted.clone()));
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
    let theme = options.theme.as_ref().unwrap_or(&preferences.theme);
    next.open(theme, false, &host);
}

fn open_imported_theme(
    _: On<SavesReplaced>,
    saves: Res<Saves>,
    host: Res<HostLink>,
    mut next: ResMut<NextDeck>,
) {
    next.open(&saves.settings().theme, false, &host);
}

fn receive_art(
    mut inbox: ResMut<ArtInbox>,
    deck: Option<Res<CardArt>>,
    host: Res<HostLink>,
    mut next: ResMut<NextDeck>,
    mut preferences: ResMut<Preferences>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    for reply in inbox.extract_if(.., |it| {
        matches!(it, ArtReply::Opened { .. } | ArtReply::Painted(_))
    }) {
        let fallback = deck.as_ref().map_or(DEFAULT_THEME, |deck| &deck.theme);
        match reply {
            ArtReply::Opened { theme, look } if theme == next.wanted => match look {
                Ok(look) => (next.look, next.ordered, next.is_shown) = (Some(look), None, false),
                Err(error) => {
                    commands.trigger(DeckEvent::Broken { theme, error });
                    next.fall_back(deck.as_deref(), &host);
                }
            },
            ArtReply::Painted(mut painting) if next.ordered.as_ref() == Some(&painting.request) => {
                let Some(look) = next.look.clone() else {
                    continue;
                };
                let same_theme = next.wanted == fallback;
                if let Some(error) = painting.error.take() {
                    let theme = next.wanted.clone();
                    commands.trigger(DeckEvent::Broken { theme, error });
                    if !same_theme {
                        next.fall_back(deck.as_deref(), &host);
                        continue;
                    }
                } else if !next.fell_back {
                    commands.trigger(DeckEvent::Painted);
                }
                if !std::mem::replace(&mut next.is_shown, true) {
                    let (theme, has_sounds) = (next.wanted.clone(), look.has_sounds);
                    host.order_deck(LibraryCommand::Use { theme, has_sounds });
                    commands.trigger(DeckEvent::Shown {
                        theme: next.wanted.clone(),
                        look: look.clone().into(),
                        chosen: next.chosen,
                        before: deck.as_ref().map(|it| it.look.skipped.clone()),
                    });
                }
                if std::mem::take(&mut next.chosen) && preferences.theme != next.wanted {
                    preferences.theme.clone_from(&next.wanted);
                }
                next.ordered.take_if(|_| painting.is_unfinished);
                let look = with_index(&look, painting.request.large_index);
                commands.insert_resource(renew_art(painting, look, deck.as_deref(), &mut images));
            }
            // The reply to an order that a later one has replaced.
            _ => {}
        }
    }
}

/// To the layout, a card with the large index is a compact face like any other.
fn with_index(look: &Look, is_wanted: bool) -> Look {
    let index = look.large_index.filter(|_| is_wanted).map(|index| Shape {
        strip: index.strip.max(look.compact.unwrap_or(look.regular).strip),
        ..index
    });
    let (compact, look) = (index.or(look.compact), look.clone());
    Look { compact, ..look }
}

pub fn card_image(bitmap: Bitmap) -> Image {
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
    let mut add = |bitmap: Option<Bitmap>| bitmap.map(|bitmap| images.add(card_image(bitmap)));
    let mut renew = |bitmaps: Vec<Option<Bitmap>>, old: Option<&Vec<Handle<Image>>>| {
        let new_or_old = |(at, bitmap)| add(bitmap).or_else(|| old?.get(at).cloned());
        let faces = bitmaps.into_iter().enumerate().map(new_or_old);
        faces.map(Option::unwrap_or_default).collect()
    };
    let mut foundations = painting.foundations.into_iter();
    CardArt {
        faces: renew(painting.faces, old.map(|deck| &deck.faces)),
        compact_faces: renew(painting.compact_faces, old.map(|deck| &deck.compact_faces)),
        kings: renew(painting.kings, old.map(|deck| &deck.kings)),
        foundations: std::array::from_fn(|_| add(foundations.next().flatten())),
        empty_column: add(painting.empty_column),
        table: add(painting.table)
            .or_else(|| old?.table.clone().filter(|_| look.has_table_picture)),
        theme: painting.request.theme,
        look,
    }
}

pub(super) fn order_pictures(
    measures: Measures,
    preferences: Res<Preferences>,
    host: Res<HostLink>,
    mut next: ResMut<NextDeck>,
) {
    // A minimised window has no size to paint for.
    let has_size = measures.window.size().min_element() > 0.0;
    let Some(look) = next.look.as_ref().filter(|_| has_size) else {
        return;
    };
    let large_index = preferences.large_index && look.large_index.is_some();
    let layout = measures.layout(&with_index(look, large_index));
    let table =
        layout.window * (2048.0 / layout.pixels(layout.window).max_element() as f32).min(1.0);
    let request = PaintRequest {
        theme: next.wanted.clone(),
        card: layout.pixels(layout.card).into(),
        compact: layout.wants_compact_faces(),
        large_index,
        foundation: layout.pixels(layout.foundations[0].size()).into(),
        table: look.has_table_picture.then(|| layout.pixels(table).into()),
    };
    if next.ordered.as_ref() != Some(&request) {
        host.request_art(ArtRequest::Paint(request.clone()));
        next.ordered = Some(request);
    }
}
