//! Where a browser's Back button leads: out of each dialog, out of a sandbox, and to one's own game.

use bevy::prelude::*;

use super::screen::{TABLE, Trail};
use crate::{
    game::{app::*, play::*},
    platform::{HostEvent, PageNews},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WaysOut>()
        .add_observer(go_back)
        .add_systems(Update, follow.in_set(UiStep::Describe));
}

#[derive(Resource, Default)]
struct WaysOut {
    detour: Option<Detour>,
    /// What leaves each level, the outermost first. `None` until the page has been told.
    actions: Option<Vec<Action>>,
}

/// A visit to another game. It outlasts the banner's offer to return, which goes with the first move.
#[derive(Clone, Copy)]
struct Detour {
    from: u64,
    to: u64,
}

fn go_back(event: On<HostEvent>, mut ways: ResMut<WaysOut>, mut commands: Commands) {
    let HostEvent::WentBack(depth) = *event else {
        return;
    };
    for action in ways
        .actions
        .take()
        .into_iter()
        .flat_map(|it| it.into_iter().skip(depth).rev())
    {
        commands.queue(action);
    }
    // Another window may have finished that game, and Back must still get out.
    ways.detour.take_if(|_| depth == 0);
}

fn follow(
    trail: Res<Trail>,
    current: Res<Current>,
    previous: Res<PreviousGame>,
    host: Res<HostLink>,
    mut ways: ResMut<WaysOut>,
) {
    let to = current.id;
    if let PreviousGame::Kept(from) = *previous {
        ways.detour = Some(Detour { from, to });
    }
    ways.detour
        .take_if(|detour| detour.to != to || detour.from == to);

    let home = match current.exercise() {
        Some(_) => Some(DealRequest::RealGame),
        None => ways.detour.map(|detour| DealRequest::Resume(detour.from)),
    };
    let sandbox = current
        .original()
        .map(|_| PlayCommand::LeaveSandbox { play_on: false });
    let mut actions = Vec::from_iter(home.map(Action::from));
    actions.extend(sandbox.map(Action::from));
    let under = [TABLE].into_iter().chain(trail.iter().copied());
    actions.extend(under.take(trail.len()).map(Action::from));
    if ways.actions.as_ref().map(Vec::len) != Some(actions.len()) {
        host.tell_page(PageNews::Depth(actions.len()));
    }
    ways.actions = Some(actions);
}
