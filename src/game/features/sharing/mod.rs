//! Sharing a deal, a position or a game as a link or as text, and opening one.

pub mod arrivals;
pub mod screen;
#[cfg(test)]
pub mod tests;

use screen::SHARE;

use crate::{game::features::prelude::*, platform::PageNews, sharing::Shared};

pub(super) fn plugin(app: &mut App) {
    let takes_paste = |it| is_in_play(it) || [DEAL_NUMBER, NEW_GAME, SHARE].contains(&it);
    app.add_plugins((arrivals::plugin, screen::plugin))
        .add_observer(share)
        .add_systems(Update, tell_page.in_set(UiStep::Describe))
        .add_shortcuts([
            Shortcut::letter('c', Share(Subject::Deal, Way::Link))
                .command(Some(true))
                .shift(false)
                .listed("keys-share"),
            Shortcut::letter('v', Paste)
                .command(Some(true))
                .on(takes_paste)
                .listed("keys-share"),
        ]);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Share(pub Subject, pub Way);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    /// The position at the start, if it has no number.
    Deal,
    Position,
    Game,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    /// Text where there can be no link.
    Link,
    Text,
    /// Through the system's share sheet.
    Send,
}

impl Subject {
    /// `None` if there is no such thing to share.
    pub(super) fn of(self, current: &Current) -> Option<Shared> {
        let game = current.own_game();
        let start = game.start().clone();
        let (deal, start, moves) = match self {
            Self::Deal => (game.deal, start, Vec::new()),
            Self::Position if !current.board().is_won() => {
                (None, current.board().clone(), Vec::new())
            }
            Self::Game if game.history.all_moves().next().is_some() => {
                (game.deal, start, game.history.all_moves().collect())
            }
            Self::Position | Self::Game => return None,
        };
        Some(Shared { deal, start, moves })
    }
}

fn share(request: On<Share>, current: Res<Current>, host: Res<HostLink>, mut commands: Commands) {
    let Share(subject, way) = *request;
    let Some(shared) = subject.of(&current) else {
        return;
    };
    let text = match host.abilities().site.zip(shared.query()) {
        Some((site, query)) if way != Way::Text => link(&site, &query),
        _ => shared.text(),
    };
    match way {
        Way::Send => host.tell_page(PageNews::Send(&text)),
        Way::Link | Way::Text => commands.trigger(CopyText(text)),
    }
}

/// For a page that is loaded again. A link to a deal takes up the saved game of it.
fn tell_page(
    current: Res<Current>,
    host: Res<HostLink>,
    mut told: Local<Option<(u64, Option<Subject>)>>,
) {
    let game = current.own_game();
    let subject = match game.allows().result {
        true => Some(Subject::Deal),
        false => game.is_shared().then_some(Subject::Game),
    };
    if told.replace((game.id, subject)) != Some((game.id, subject)) {
        let query = subject.and_then(|it| it.of(game)?.query());
        host.tell_page(PageNews::OnTable(query.as_deref()));
    }
}
