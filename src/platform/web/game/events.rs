//! Parcels as the game's events. Work that failed still gets a reply, so that play goes on.

use accesskit::{Action, ActionData, ActionRequest, NodeId, TreeId};
use js_sys::Array;

use crate::{
    jobs::{ArtReply, ArtRequest, Painting},
    platform::{
        HostEvent, StorageRisk,
        web::parcel::{self, Message},
    },
    theme::ThemeError,
};

pub(super) fn read(parcel: &Array) -> serde_json::Result<HostEvent> {
    let (message, mut blobs) = parcel::unpack(parcel)?;
    Ok(match message {
        Message::Answer(answer) => HostEvent::Answer(answer),
        Message::Unanswered(question) => HostEvent::Answer(question.no_answer()),
        Message::Art(mut reply) => {
            for (bitmap, rgba) in parcel::bitmaps(&mut reply).into_iter().zip(blobs) {
                bitmap.rgba = rgba;
            }
            HostEvent::Art(reply)
        }
        Message::ArtFailed { request, problem } => HostEvent::Art(no_art(request, problem)),
        Message::Deck(news) => HostEvent::Deck(news),
        Message::ImportChosen(read) => {
            HostEvent::ImportChosen(read.map(|()| blobs.next().unwrap_or_default()))
        }
        Message::GameDropped(read) => {
            HostEvent::GameDropped(read.map(|()| blobs.next().unwrap_or_default()))
        }
        Message::Exported(done) => HostEvent::Exported(done),
        Message::Copied { text, done } => HostEvent::Copied { text, done },
        Message::Pasted(text) => HostEvent::Pasted(text),
        Message::Clicked(id) => operated(&id, Action::Click, None)?,
        Message::Focused(id) => operated(&id, Action::Focus, None)?,
        Message::Slid(id, value) => operated(&id, Action::SetValue, Some(value))?,
        Message::WentBack(depth) => HostEvent::WentBack(depth),
        Message::Storage { at_risk, told } => HostEvent::StorageRisk(match (at_risk, told) {
            (false, _) => StorageRisk::None,
            (true, false) => StorageRisk::Untold,
            (true, true) => StorageRisk::Told,
        }),
        Message::Hidden(hidden) => HostEvent::Hidden(hidden),
        Message::PrefersReducedMotion(reduced) => HostEvent::PrefersReducedMotion(reduced),
        Message::SafeArea(margins) => HostEvent::SafeArea(margins),
    })
}

fn operated(id: &str, action: Action, value: Option<f64>) -> serde_json::Result<HostEvent> {
    Ok(HostEvent::Operated(ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node: NodeId(serde_json::from_str(id)?),
        data: value.map(ActionData::NumericValue),
    }))
}

fn no_art(request: ArtRequest, problem: ThemeError) -> ArtReply {
    match request {
        ArtRequest::List => ArtReply::Listed(Vec::new()),
        ArtRequest::Open(theme) => ArtReply::Opened {
            theme,
            look: Err(problem),
        },
        ArtRequest::Paint(request) => ArtReply::Painted(Painting::failed(request, problem)),
        ArtRequest::Unsorted { theme, .. } => ArtReply::Unsorted {
            theme,
            pictures: None,
        },
        ArtRequest::Photo { spot, .. } => ArtReply::Photo {
            spot,
            preview: None,
        },
        ArtRequest::Artwork { artwork, .. } => ArtReply::Artwork {
            artwork,
            picture: None,
        },
        ArtRequest::Preview { theme, .. } => ArtReply::Preview {
            theme,
            cards: Vec::new(),
            table_colour: None,
        },
    }
}
