//! The emblem, medals and other artwork, drawn by the host at the size that they are shown.

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};

use super::{
    frame::Frame,
    host::{ArtInbox, HostLink},
    shapes::{mask, picture},
};
pub(crate) use crate::jobs::Artwork;
use crate::jobs::{ArtReply, ArtRequest};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ordered>()
        .add_systems(PreUpdate, receive.in_set(Frame::Operate));
}

/// By height. It holds no handles, so a picture goes when nothing shows it.
#[derive(Resource, Default)]
struct Ordered(HashMap<(Artwork, u32), AssetId<Image>>);

#[derive(SystemParam)]
pub struct Artworks<'w> {
    ordered: ResMut<'w, Ordered>,
    host: Res<'w, HostLink>,
    pub images: ResMut<'w, Assets<Image>>,
}

impl Artworks<'_> {
    /// The picture is clear until the host has drawn it.
    pub fn get(&mut self, artwork: Artwork, height: u32) -> Handle<Image> {
        let ordered = &mut self.ordered.0;
        ordered.retain(|_, id| self.images.contains(*id));
        let known = ordered.get(&(artwork, height));
        let known = known.and_then(|&id| self.images.get_strong_handle(id));
        known.unwrap_or_else(|| {
            let image = self.images.add(mask(UVec2::ONE, |_| 0.0));
            ordered.insert((artwork, height), image.id());
            let size = [(height as f32 * artwork.ratio()) as u32, height];
            self.host.request_art(ArtRequest::Artwork { artwork, size });
            image
        })
    }
}

fn receive(mut inbox: ResMut<ArtInbox>, ordered: Res<Ordered>, mut images: ResMut<Assets<Image>>) {
    for reply in inbox.extract_if(.., |it| matches!(it, ArtReply::Artwork { .. })) {
        if let ArtReply::Artwork {
            artwork,
            picture: Some(drawn),
        } = reply
            && let Some(&id) = ordered.0.get(&(artwork, drawn.height))
            && let Some(mut image) = images.get_mut(id)
        {
            *image = picture(uvec2(drawn.width, drawn.height), drawn.rgba, default());
        }
    }
}
