//! Where a browser's Back button leads: out of each dialog, out of a review, and to one's own game.

use bevy::prelude::*;

use super::{Action, Screen, Stage};
use crate::{
    game::{
        dealing::{DealRequest, SetAside},
        frame::Frame,
        host::{HostLink, WentBack},
        play::{Current, Mode},
    },
    platform::PageNews,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trail>().add_systems(
        Update,
        (
            go_back.before(Stage::Shortcuts).in_set(Frame::Route),
            follow.in_set(Stage::Describe),
        ),
    );
}

/// How the player came to what is on show.
#[derive(Resource, Default)]
struct Trail {
    screens: Vec<Screen>,
    detour: Option<Detour>,
    /// What leaves each level, the outermost first. `None` until the page has been told.
    ways_out: Option<Vec<Action>>,
}

/// It outlasts the banner's offer to return, which goes with the first move.
#[derive(Clone, Copy)]
struct Detour {
    from: u64,
    to: u64,
}

impl Trail {
    fn find_ways_out(&self, current: &Current) -> Vec<Action> {
        let home = match current.reviewed().unwrap_or(current).mode() {
            Mode::Lesson | Mode::Puzzle(_) => Some(DealRequest::RealGame),
            _ => self.detour.map(|detour| DealRequest::Resume(detour.from)),
        };
        let review = current.reviewed().map(|_| Action::END_REVIEW);
        let under = [Screen::Table].iter().chain(&self.screens);
        let dialogs = under.take(self.screens.len()).map(|&it| Action::Open(it));
        let games = home.map(Action::Deal).into_iter().chain(review);
        games.chain(dialogs).collect()
    }
}

fn go_back(
    mut presses: MessageReader<WentBack>,
    mut trail: ResMut<Trail>,
    mut actions: MessageWriter<Action>,
) {
    let Some(&WentBack(depth)) = presses.read().last() else {
        return;
    };
    let ways_out = trail.ways_out.take().unwrap_or_default();
    actions.write_batch(ways_out.into_iter().skip(depth).rev());
    if depth == 0 {
        // Another window may have finished that game, and Back must still get out.
        trail.detour = None;
    }
}

fn follow(
    screen: Res<Screen>,
    current: Res<Current>,
    set_aside: Res<SetAside>,
    host: Res<HostLink>,
    mut trail: ResMut<Trail>,
) {
    match trail.screens.iter().position(|it| it == &*screen) {
        _ if *screen == Screen::Table => trail.screens.clear(),
        Some(at) => trail.screens.truncate(at + 1),
        None => trail.screens.push(*screen),
    }
    let to = current.id;
    trail.detour = (set_aside.0.map(|from| Detour { from, to }))
        .or(trail.detour)
        .filter(|detour| detour.to == to && detour.from != to);

    let ways_out = trail.find_ways_out(&current);
    if trail.ways_out.as_ref().map(Vec::len) != Some(ways_out.len()) {
        host.tell_page(PageNews::Depth(ways_out.len()));
    }
    trail.ways_out = Some(ways_out);
}
