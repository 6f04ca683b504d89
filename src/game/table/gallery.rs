//! Every deck that can be chosen, and a few cards of each.

use bevy::{platform::collections::HashMap, prelude::*};

use super::art::image;
use crate::theme::{Bitmap, Entry};

#[derive(Resource, Default)]
pub struct Gallery {
    pub entries: Vec<Entry>,
    /// `None` while one is being painted.
    pub previews: HashMap<String, Option<Preview>>,
}

/// A small card, with its width over its height.
pub type Thumbnail = (Handle<Image>, f32);

pub struct Preview {
    pub cards: Vec<Thumbnail>,
    pub table_colour: Option<[u8; 3]>,
}

impl Preview {
    pub(super) fn new(
        cards: Vec<Bitmap>,
        table_colour: Option<[u8; 3]>,
        images: &mut Assets<Image>,
    ) -> Self {
        Self {
            cards: cards
                .into_iter()
                .map(|card| thumbnail(card, images))
                .collect(),
            table_colour,
        }
    }
}

pub(super) fn thumbnail(card: Bitmap, images: &mut Assets<Image>) -> Thumbnail {
    let ratio = card.width as f32 / card.height as f32;
    (images.add(image(card)), ratio)
}
