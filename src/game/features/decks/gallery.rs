//! Every deck that can be chosen, and a few cards of each.

use bevy::platform::collections::HashMap;

use super::CARDS;
use crate::{
    game::features::prelude::*,
    jobs::{ArtReply, ArtRequest},
    theme::{Bitmap, ThemeEntry},
};

pub(super) fn plugin(app: &mut App) {
    let list = |host: Res<HostLink>| host.request_art(ArtRequest::List);
    app.init_resource::<Gallery>()
        // At the menu too, so that the picker opens full.
        .add_systems(OnEnter(MENU), list)
        .add_systems(OnEnter(CARDS), list)
        .add_systems(Update, receive_pictures.in_set(UiStep::Prepare));
}

#[derive(Resource, Default)]
pub struct Gallery {
    pub entries: Vec<ThemeEntry>,
    /// `None` while one is being painted.
    pub previews: HashMap<String, Option<Preview>>,
}

/// A small card, with its width over its height.
pub type Thumbnail = (Handle<Image>, f32);

pub struct Preview {
    pub cards: Vec<Thumbnail>,
    pub table_colour: Option<[u8; 3]>,
}

pub(super) fn receive_pictures(
    mut inbox: ResMut<ArtInbox>,
    mut gallery: ResMut<Gallery>,
    mut images: ResMut<Assets<Image>>,
    mut rebuild: ResMut<Rebuild>,
) {
    for reply in inbox.extract_if(.., |it| {
        matches!(it, ArtReply::Listed(_) | ArtReply::Preview { .. })
    }) {
        match reply {
            ArtReply::Listed(entries) if entries != gallery.entries => {
                gallery.entries = entries;
                rebuild.set_changed();
            }
            // A preview is filled in where it stands, as a rebuild would swallow a click.
            ArtReply::Preview {
                theme,
                cards,
                table_colour,
            } => {
                let cards = cards
                    .into_iter()
                    .map(|it| thumbnail(it, &mut images))
                    .collect();
                gallery.previews.insert(
                    theme,
                    Some(Preview {
                        cards,
                        table_colour,
                    }),
                );
            }
            _ => {}
        }
    }
}

pub(super) fn thumbnail(card: Bitmap, images: &mut Assets<Image>) -> Thumbnail {
    let ratio = card.width as f32 / card.height as f32;
    (images.add(card_image(card)), ratio)
}
