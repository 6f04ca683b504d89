//! Sharing a deal, a position, a game or a daily result, as a link or as text.

use std::mem::{Discriminant, discriminant};

use bevy::{ecs::system::SystemParam, prelude::*};
use chrono::{Datelike, NaiveDate};

use super::{Stage, clipboard::ClipboardRequest};
use crate::{
    game::{
        host::HostLink,
        pace::Pace,
        play::{Current, Mode},
        preferences::Preferences,
        saves::Saves,
        today::Today,
        words::{Words, clock_text},
    },
    platform::PageNews,
    profile::{Help, Record},
    sharing::Shared,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Share>().add_systems(
        Update,
        (
            share.in_set(Stage::Forms),
            tell_page.in_set(Stage::Describe),
        ),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Share(pub Subject, pub Way);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    /// The position at the start, if it has no number.
    Deal,
    Position,
    Game,
    DailyResult(Record),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    /// Text where there can be no link.
    Link,
    Text,
    /// Through the system's share sheet.
    Send,
}

impl Share {
    pub const QUICKLY: Self = Self(Subject::Deal, Way::Link);
}

impl Subject {
    /// `None` if there is no such thing to share.
    pub(super) fn of(self, current: &Current) -> Option<Shared> {
        let game = current.reviewed().unwrap_or(current);
        let start = game.history.boards()[0].clone();
        let (deal, start, moves) = match self {
            Self::Deal => (game.deal, start, Vec::new()),
            Self::Position if !current.board().is_won() => {
                (None, current.board().clone(), Vec::new())
            }
            Self::Game if game.history.all_moves().next().is_some() => {
                (game.deal, start, game.history.all_moves().collect())
            }
            Self::Position | Self::Game | Self::DailyResult(_) => return None,
        };
        Some(Shared { deal, start, moves })
    }
}

fn link(site: &str, query: &str) -> String {
    let joint = if site.contains('?') { '&' } else { '?' };
    format!("{site}{joint}{query}")
}

#[derive(SystemParam)]
struct Sharer<'w> {
    current: Res<'w, Current>,
    host: Res<'w, HostLink>,
    words: Res<'w, Words>,
    preferences: Res<'w, Preferences>,
    today: Res<'w, Today>,
    saves: ResMut<'w, Saves>,
}

impl Sharer<'_> {
    fn text(&mut self, Share(subject, way): Share) -> Option<String> {
        if let Subject::DailyResult(result) = subject {
            return Some(self.daily_result(&result, result.daily?));
        }
        let shared = subject.of(&self.current)?;
        let linked = self
            .host
            .site()
            .zip(shared.query())
            .filter(|_| way != Way::Text);
        Some(linked.map_or_else(|| shared.text(), |(site, query)| link(&site, &query)))
    }

    /// It names no card and no move.
    fn daily_result(&mut self, result: &Record, day: NaiveDate) -> String {
        let words = &self.words;
        let date = [
            ("date", words.date(day).into()),
            ("year", day.year().to_string().into()),
        ];
        let mut lines = vec![words.fill("result-title", date)];
        let progress = self.saves.progress();
        let outcome = match (result.help, progress.medal_of(result)) {
            (Help::None, Some(medal)) if !self.preferences.relaxed => words.medal(medal),
            (Help::None, _) => words.say("outcome-won"),
            _ => words.say("outcome-helped"),
        };
        let par = result
            .deal
            .and_then(|deal| progress.par(deal))
            .filter(|par| par.proven);
        let score = [
            ("outcome", (&outcome).into()),
            ("moves", result.moves.into()),
            ("par", par.map_or(0, |par| par.moves).into()),
            ("time", clock_text(result.seconds.into()).into()),
        ];
        lines.push(match self.preferences.relaxed {
            true => outcome.clone(),
            false => words.fill("result-score", score),
        });
        let days = self.saves.statistics().daily_streak(self.today.0);
        lines.extend((days > 1).then(|| words.fill("daily-streak", [("days", days.into())])));
        lines.push(link(
            &self.host.site().unwrap_or_default(),
            &format!("daily={day}"),
        ));
        lines.join("\n")
    }
}

fn share(
    mut requests: MessageReader<Share>,
    mut sharer: Sharer,
    mut clipboard: MessageWriter<ClipboardRequest>,
    mut pace: ResMut<Pace>,
) {
    let Some((way, text)) = (requests.read().last()).and_then(|&it| Some((it.1, sharer.text(it)?)))
    else {
        return;
    };
    if way == Way::Send {
        return sharer.host.send(&text);
    }
    clipboard.write(ClipboardRequest::Copy(text));
    pace.stay_awake();
}

/// For a page that is loaded again. A link to a deal takes up the saved game of it.
fn tell_page(
    current: Res<Current>,
    host: Res<HostLink>,
    mut told: Local<Option<(u64, Discriminant<Mode>)>>,
) {
    let game = current.reviewed().unwrap_or(&current);
    let which = (game.id, discriminant(game.mode()));
    if host.has_page() && told.replace(which) != Some(which) {
        let shared = match game.mode() {
            Mode::Attempt => Subject::Deal.of(game),
            Mode::Shared => Subject::Game.of(game),
            _ => None,
        };
        let query = shared.and_then(|shared| shared.query());
        host.tell_page(PageNews::OnTable(query.as_deref()));
    }
}
