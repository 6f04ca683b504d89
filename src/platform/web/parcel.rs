//! What the page and the workers send to the game: an array of a message as JSON, then its bulk
//! bytes, which so cross between threads without being encoded.

use js_sys::{Array, JsString, Uint8Array};
use serde::{Deserialize, Serialize};

use crate::{
    file_error::FileError,
    jobs::{Answer, ArtReply, ArtRequest, LibraryEvent, Question},
    theme::{Bitmap, ThemeError},
};

#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    Answer(Answer),
    /// The solver's worker failed.
    Unanswered(Question),
    /// The pixels of its bitmaps follow.
    Art(ArtReply),
    /// The art worker failed, or the theme could not be fetched.
    ArtFailed {
        request: ArtRequest,
        problem: ThemeError,
    },
    Deck(LibraryEvent),
    /// The file follows.
    ImportChosen(Result<(), FileError>),
    /// The file follows.
    GameDropped(Result<(), FileError>),
    Exported(Result<(), FileError>),
    Copied {
        text: String,
        done: bool,
    },
    Pasted(String),
    /// `Clicked`, `Focused` and `Slid` hold an element's id.
    Clicked(String),
    Focused(String),
    Slid(String, f64),
    WentBack(usize),
    Storage {
        at_risk: bool,
        told: bool,
    },
    Hidden(bool),
    PrefersReducedMotion(bool),
    SafeArea([f32; 4]),
}

/// Every bitmap of a reply, in the order that their pixels have in a parcel.
pub(super) fn bitmaps(reply: &mut ArtReply) -> Vec<&mut Bitmap> {
    match reply {
        ArtReply::Listed(_) | ArtReply::Opened { .. } => Vec::new(),
        ArtReply::Painted(painting) => (painting.faces.iter_mut())
            .chain(&mut painting.compact_faces)
            .chain(&mut painting.kings)
            .chain([&mut painting.table])
            .chain(&mut painting.foundations)
            .chain([&mut painting.empty_column])
            .flatten()
            .collect(),
        ArtReply::Artwork { picture, .. } => picture.iter_mut().collect(),
        ArtReply::Photo { preview, .. } => preview
            .iter_mut()
            .flat_map(|it| [&mut it.card, &mut it.photo])
            .flatten()
            .collect(),
        ArtReply::Preview { cards, .. } => cards.iter_mut().collect(),
        ArtReply::Unsorted { pictures, .. } => {
            let pictures = pictures.iter_mut().flat_map(|it| &mut it.pictures);
            pictures.flatten().collect()
        }
    }
}

pub(super) fn pack(mut message: Message) -> serde_json::Result<Array> {
    let parcel = Array::of1(&JsString::from(serde_json::to_string(&message)?));
    if let Message::Art(reply) = &mut message {
        for bitmap in bitmaps(reply) {
            parcel.push(&Uint8Array::from(&bitmap.rgba[..]));
        }
    }
    Ok(parcel)
}

#[cfg(feature = "game")]
pub(super) fn unpack(
    parcel: &Array,
) -> serde_json::Result<(Message, impl Iterator<Item = Vec<u8>>)> {
    let message = serde_json::from_str(&parcel.get(0).as_string().unwrap_or_default())?;
    let blobs = parcel.iter().skip(1);
    Ok((message, blobs.map(|blob| Uint8Array::from(blob).to_vec())))
}
