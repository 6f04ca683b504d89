//! The game's end of the link to the desktop or the browser.

use std::sync::Arc;

use bevy::{prelude::*, window::WindowOccluded};

use super::{Frame, pace::Pace};
use crate::{
    jobs::{Answer, ArtReply},
    platform::{Host, HostEvent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Answered>()
        .add_message::<FileNews>()
        .init_resource::<ArtInbox>()
        .init_resource::<Surroundings>()
        .add_systems(Update, receive.in_set(Frame::Receive));
}

#[derive(Resource, Deref)]
pub(super) struct HostLink(pub(super) Arc<dyn Host>);

#[derive(Message, Deref)]
pub(super) struct Answered(Answer);

/// A queue, as its one reader takes the pixels and does not copy them.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct ArtInbox(Vec<ArtReply>);

#[derive(Message)]
pub(super) enum FileNews {
    ThemesChanged,
    DeckInstalled(Result<String, String>),
    DeckNotKept(String),
    ImportChosen(Result<Vec<u8>, String>),
    Exported(Result<(), String>),
}

#[derive(Resource, Default)]
pub(super) struct Surroundings {
    pub(super) hidden: bool,
    pub(super) prefers_reduced_motion: bool,
    /// Top, right, bottom and left.
    pub(super) safe_area: [f32; 4],
}

fn receive(
    host: Res<HostLink>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut answers: MessageWriter<Answered>,
    mut files: MessageWriter<FileNews>,
    mut art: ResMut<ArtInbox>,
    mut surroundings: ResMut<Surroundings>,
    mut pace: ResMut<Pace>,
) {
    if let Some(occlusion) = occlusions.read().last() {
        surroundings.hidden = occlusion.occluded;
    }
    while let Some(event) = host.next_event() {
        pace.stay_awake();
        match event {
            HostEvent::Answer(answer) => _ = answers.write(Answered(answer)),
            HostEvent::Art(reply) => art.push(reply),
            HostEvent::ThemesChanged => _ = files.write(FileNews::ThemesChanged),
            HostEvent::DeckInstalled(id) => _ = files.write(FileNews::DeckInstalled(id)),
            HostEvent::DeckNotKept(cause) => _ = files.write(FileNews::DeckNotKept(cause)),
            HostEvent::ImportChosen(bytes) => _ = files.write(FileNews::ImportChosen(bytes)),
            HostEvent::Exported(done) => _ = files.write(FileNews::Exported(done)),
            HostEvent::Hidden(hidden) => surroundings.hidden = hidden,
            HostEvent::PrefersReducedMotion(prefers) => {
                surroundings.prefers_reduced_motion = prefers;
            }
            HostEvent::SafeArea(margins) => surroundings.safe_area = margins,
        }
    }
}
