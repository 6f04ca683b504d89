//! Share: the deal goes on the clipboard.

use bevy::{clipboard::Clipboard, prelude::*};

use super::{Stage, toast::Toast};
use crate::game::{host::HostLink, play::Current, words::Words};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Share>()
        .add_systems(Update, share.in_set(Stage::Prepare));
}

#[derive(Message)]
pub(super) struct Share;

fn share(
    mut requests: MessageReader<Share>,
    current: Res<Current>,
    host: Res<HostLink>,
    words: Res<Words>,
    mut clipboard: ResMut<Clipboard>,
    mut toasts: MessageWriter<Toast>,
) {
    if let Some(deal) = requests.read().last().and(current.deal) {
        let text = host.share_text(deal);
        let id = if clipboard.set_text(&text).is_ok() {
            "copied"
        } else {
            "not-copied"
        };
        toasts.write(Toast(words.fill(id, [("text", text.into())])));
    }
}
