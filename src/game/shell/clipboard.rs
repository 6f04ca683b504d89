//! Copying, sending and pasting. A desktop's clipboard answers at once, and a page's later.

use bevy::{clipboard::Clipboard, prelude::*};

use super::toast::Toast;
use crate::{
    game::app::*,
    platform::{HostEvent, PageNews},
};

/// A toast has room for this much of what was copied.
const SHOWN_WHOLE: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy)
        .add_observer(paste)
        .add_observer(report_copy);
}

#[derive(Event)]
pub struct CopyText(pub String);

/// Ends in [`HostEvent::Pasted`].
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Paste;

pub fn link(site: &str, query: &str) -> String {
    let joint = if site.contains('?') { '&' } else { '?' };
    format!("{site}{joint}{query}")
}

fn copy(
    request: On<CopyText>,
    host: Res<HostLink>,
    mut clipboard: ResMut<Clipboard>,
    mut commands: Commands,
) {
    if host.abilities().page {
        return host.tell_page(PageNews::Copy(&request.0));
    }
    let (done, text) = (clipboard.set_text(&request.0).is_ok(), request.0.clone());
    commands.trigger(HostEvent::Copied { text, done });
}

fn paste(
    _: On<Paste>,
    host: Res<HostLink>,
    mut clipboard: ResMut<Clipboard>,
    mut commands: Commands,
) {
    if host.abilities().page {
        return host.tell_page(PageNews::Paste);
    }
    let text = clipboard.fetch_text().poll_result().and_then(Result::ok);
    commands.trigger(HostEvent::Pasted(text.unwrap_or_default()));
}

fn report_copy(event: On<HostEvent>, words: Res<Words>, mut toasts: MessageWriter<Toast>) {
    if let HostEvent::Copied { text, done } = &*event {
        let is_short = text.len() <= SHOWN_WHOLE && !text.contains('\n');
        let id = match (done, is_short) {
            (true, true) => "copied",
            (true, false) => "copied-long",
            (false, true) => "not-copied",
            (false, false) => "not-copied-long",
        };
        toasts.write(Toast(say!(words, id, text)));
    }
}
