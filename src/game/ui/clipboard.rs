//! Copying and pasting. A desktop's clipboard answers at once, and a page's later.

use bevy::{clipboard::Clipboard, prelude::*};

use super::{Screen, Stage, toast::Toast};
use crate::{
    game::{
        frame::Frame,
        host::{ClipboardNews, GameDropped, HostLink},
        notices::{Notices, Outcome},
        words::Words,
    },
    platform::PageNews,
};

/// A toast has room for this much of what was copied.
const SHOWN_WHOLE: usize = 60;

pub(super) fn plugin(app: &mut App) {
    let between = (use_clipboard, hear_clipboard).chain();
    app.add_message::<ClipboardRequest>()
        .add_systems(Update, between.after(Stage::Screen).in_set(Frame::Route));
}

#[derive(Message)]
pub(super) enum ClipboardRequest {
    Copy(String),
    Paste,
}

fn use_clipboard(
    mut requests: MessageReader<ClipboardRequest>,
    host: Res<HostLink>,
    mut clipboard: ResMut<Clipboard>,
    mut news: MessageWriter<ClipboardNews>,
) {
    for request in requests.read() {
        match (request, host.has_page()) {
            (ClipboardRequest::Copy(text), true) => host.tell_page(PageNews::Copy(text)),
            (ClipboardRequest::Paste, true) => host.tell_page(PageNews::Paste),
            (ClipboardRequest::Copy(text), false) => {
                let (done, text) = (clipboard.set_text(text).is_ok(), text.clone());
                news.write(ClipboardNews::Copied { text, done });
            }
            (ClipboardRequest::Paste, false) => {
                let text = clipboard.fetch_text().poll_result().and_then(Result::ok);
                news.write(ClipboardNews::Pasted(text.unwrap_or_default()));
            }
        }
    }
}

fn hear_clipboard(
    mut news: MessageReader<ClipboardNews>,
    screen: Res<Screen>,
    words: Res<Words>,
    mut notices: ResMut<Notices>,
    mut games: MessageWriter<GameDropped>,
    mut toasts: MessageWriter<Toast>,
) {
    for news in news.read() {
        match news {
            ClipboardNews::Copied { text, done } => {
                let is_short = text.len() <= SHOWN_WHOLE && !text.contains('\n');
                let id = match (done, is_short) {
                    (true, true) => "copied",
                    (true, false) => "copied-long",
                    (false, true) => "not-copied",
                    (false, false) => "not-copied-long",
                };
                toasts.write(Toast(words.fill(id, [("text", text.into())])));
            }
            // A number there is not meant as a deal's.
            ClipboardNews::Pasted(_) if *screen == Screen::PuzzleNumber => {}
            ClipboardNews::Pasted(text) if text.trim().is_empty() => {
                notices.outcome = Some(Outcome::NothingPasted);
            }
            ClipboardNews::Pasted(text) => _ = games.write(GameDropped(Ok(text.clone().into()))),
        }
    }
}
