//! The game's end of the link to the desktop or the browser.

use std::sync::Arc;

use bevy::{a11y::ActionRequest, prelude::*, window::WindowOccluded};

use super::frame::Frame;
use crate::{
    file_trouble::FileProblem,
    jobs::{Answer, ArtReply, DeckNews},
    platform::{Host, HostEvent, StorageRisk},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<HostHeard>()
        .add_message::<Answered>()
        .add_message::<DeckHeard>()
        .add_message::<TransferNews>()
        .add_message::<GameDropped>()
        .add_message::<ClipboardNews>()
        .add_message::<ActionRequest>()
        .add_message::<WentBack>()
        .init_resource::<ArtInbox>()
        .init_resource::<Surroundings>()
        .add_systems(Update, receive.in_set(Frame::Receive));
}

#[derive(Resource, Deref)]
pub(super) struct HostLink(pub(super) Arc<dyn Host>);

/// Any news at all.
#[derive(Message)]
pub(super) struct HostHeard;

#[derive(Message, Deref)]
pub(super) struct Answered(Answer);

/// A queue, as its one reader takes the pixels and does not copy them.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct ArtInbox(Vec<ArtReply>);

#[derive(Message)]
pub(super) struct DeckHeard(pub(super) DeckNews);

#[derive(Message)]
pub(super) enum TransferNews {
    ImportChosen(Result<Vec<u8>, FileProblem>),
    Exported(Result<(), FileProblem>),
}

#[derive(Message)]
pub(super) struct GameDropped(pub(super) Result<Vec<u8>, FileProblem>);

#[derive(Message)]
pub(super) enum ClipboardNews {
    Copied { text: String, done: bool },
    Pasted(String),
}

/// The Back button has left all but so many levels.
#[derive(Message)]
pub(super) struct WentBack(pub(super) usize);

#[derive(Resource, Default)]
pub(super) struct Surroundings {
    pub(super) hidden: bool,
    pub(super) prefers_reduced_motion: bool,
    pub(super) storage_risk: StorageRisk,
    /// Top, right, bottom and left.
    pub(super) safe_area: [f32; 4],
}

pub(super) fn receive(
    host: Res<HostLink>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut answers: MessageWriter<Answered>,
    mut decks: MessageWriter<DeckHeard>,
    mut transfers: MessageWriter<TransferNews>,
    mut drops: MessageWriter<GameDropped>,
    mut clipboard: MessageWriter<ClipboardNews>,
    mut operations: MessageWriter<ActionRequest>,
    mut backs: MessageWriter<WentBack>,
    mut art: ResMut<ArtInbox>,
    mut surroundings: ResMut<Surroundings>,
    mut heard: MessageWriter<HostHeard>,
) {
    if let Some(occlusion) = occlusions.read().last() {
        surroundings.hidden = occlusion.occluded;
    }
    while let Some(event) = host.next_event() {
        heard.write(HostHeard);
        match event {
            HostEvent::Answer(answer) => _ = answers.write(Answered(answer)),
            HostEvent::Art(reply) => art.push(reply),
            HostEvent::Deck(news) => _ = decks.write(DeckHeard(news)),
            HostEvent::ImportChosen(bytes) => {
                _ = transfers.write(TransferNews::ImportChosen(bytes))
            }
            HostEvent::GameDropped(bytes) => _ = drops.write(GameDropped(bytes)),
            HostEvent::Exported(done) => _ = transfers.write(TransferNews::Exported(done)),
            HostEvent::Copied { text, done } => {
                _ = clipboard.write(ClipboardNews::Copied { text, done })
            }
            HostEvent::Pasted(text) => _ = clipboard.write(ClipboardNews::Pasted(text)),
            HostEvent::Operated(request) => _ = operations.write(ActionRequest(request)),
            HostEvent::WentBack(depth) => _ = backs.write(WentBack(depth)),
            HostEvent::StorageRisk(risk) => surroundings.storage_risk = risk,
            HostEvent::Hidden(hidden) => surroundings.hidden = hidden,
            HostEvent::PrefersReducedMotion(prefers) => {
                surroundings.prefers_reduced_motion = prefers;
            }
            HostEvent::SafeArea(margins) => surroundings.safe_area = margins,
        }
    }
}
