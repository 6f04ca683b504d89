//! The game's end of the link to the desktop or the browser.

use std::sync::Arc;

use bevy::{a11y::ActionRequest, prelude::*, window::WindowOccluded};

use super::frame::Frame;
use crate::{
    jobs::{Answer, ArtReply},
    platform::{Host, HostEvent, StorageRisk},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ArtInbox>()
        .init_resource::<HostState>()
        .add_message::<ActionRequest>()
        .add_systems(PreUpdate, receive_host_events.in_set(Frame::Receive));
}

#[derive(Resource, Deref)]
pub(crate) struct HostLink(pub Arc<dyn Host>);

#[derive(Event, Deref)]
pub(crate) struct Answered(Answer);

/// A queue, as its readers take the pixels and do not copy them.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct ArtInbox(Vec<ArtReply>);

/// What the host has last said of the window and the player.
#[derive(Resource, Default)]
pub struct HostState {
    pub hidden: bool,
    pub away: bool,
    pub prefers_reduced_motion: bool,
    pub storage_risk: StorageRisk,
    /// Top, right, bottom and left.
    pub safe_area: [f32; 4],
}

/// Triggered after any news at all.
#[derive(Event)]
pub struct HostHeard;

pub fn receive_host_events(
    host: Res<HostLink>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut art: ResMut<ArtInbox>,
    mut state: ResMut<HostState>,
    mut commands: Commands,
) {
    if let Some(occlusion) = occlusions.read().last() {
        state.hidden = occlusion.occluded;
    }
    while let Some(event) = host.next_event() {
        match event {
            HostEvent::Answer(answer) => commands.trigger(Answered(answer)),
            HostEvent::Art(reply) => art.push(reply),
            HostEvent::Away(away) => state.away = away,
            HostEvent::Hidden(hidden) => state.hidden = hidden,
            HostEvent::PrefersReducedMotion(prefers) => state.prefers_reduced_motion = prefers,
            HostEvent::SafeArea(margins) => state.safe_area = margins,
            HostEvent::StorageRisk(risk) => state.storage_risk = risk,
            for_observers => commands.trigger(for_observers),
        }
        commands.trigger(HostHeard);
    }
}
