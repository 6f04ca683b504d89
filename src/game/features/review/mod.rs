//! The review: why a game was lost and the moments that mattered, with a sandbox to try moves in.

pub mod banner;
pub mod comment;
pub mod graph;
pub mod judging;
pub mod panel;
#[cfg(test)]
pub mod tests;
pub mod tour;

use tour::{GoToStop, Tour};

use crate::game::features::prelude::*;

pub const END_REVIEW: PlayCommand = PlayCommand::LeaveSandbox { play_on: false };
pub const PLAY_ON: PlayCommand = PlayCommand::LeaveSandbox { play_on: true };

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((judging::plugin, tour::plugin, banner::plugin, panel::plugin))
        .init_resource::<AsksFirst>()
        .add_observer(take_request)
        .add_observer(|_: On<HintRequest>, mut asks: ResMut<AsksFirst>| asks.0 = false)
        .add_systems(Update, ask_first.in_set(UiStep::Offer))
        .add_systems(Update, add_button.in_set(UiStep::Amend))
        .fill(Slot::Result, |mut ui: Ui| {
            _ = ui.button(Quiet, "review", ReviewRequest::Begin)
        })
        .fill(Slot::TimelineTools, |mut ui: Ui| {
            ui.panel_button(Icon::Magnifier, "review", ReviewRequest::Begin)
                .insert(EnabledIf(Current::can_be_reviewed));
        })
        .fill(
            Slot::FinishedGame,
            |mut ui: Ui, rows: Query<&FinishedGame>| {
                if let Ok(game) = rows.get(ui.parent()) {
                    ui.row_button("review", &game.name, ReviewRequest::Finished(game.id));
                }
            },
        )
        .add_shortcuts([
            Shortcut::letter('v', ReviewRequest::Begin).listed("keys-review"),
            Shortcut::letter('o', PLAY_ON).listed("keys-review"),
            Shortcut::letter(',', GoToStop::Previous).listed("keys-slips"),
            Shortcut::letter('.', GoToStop::Next).listed("keys-slips"),
        ]);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum ReviewRequest {
    /// Where that would mark a game as helped, it says so and waits to be asked again.
    Begin,
    /// Goes straight to the loss. Its button says that it is help, unless help is given already.
    Why,
    /// Of the finished game with this id.
    Finished(u64),
    Cancel,
}

#[derive(Resource, Default)]
struct AsksFirst(bool);

fn take_request(
    request: On<ReviewRequest>,
    mut asks: ResMut<AsksFirst>,
    mut tour: ResMut<Tour>,
    mut dealer: Dealer,
    mut commands: Commands,
) {
    let game = dealer.current.as_ref().filter(|it| it.can_be_reviewed());
    let would_mark = game.map(|it| it.help_would_mark());
    let has_asked = std::mem::take(&mut asks.0);
    match *request {
        ReviewRequest::Begin if would_mark.is_none() => {}
        ReviewRequest::Begin if would_mark == Some(true) && !has_asked => asks.0 = true,
        ReviewRequest::Begin | ReviewRequest::Why => {
            dealer.preferences.help_explained |= has_asked;
            tour.skips_story = *request == ReviewRequest::Why;
            dealer.queue.push(PlayCommand::EnterSandbox);
        }
        ReviewRequest::Finished(id) => dealer.bring_back(id, PlayCommand::EnterSandbox),
        ReviewRequest::Cancel => {}
    }
    commands.trigger(TABLE);
}

fn ask_first(
    mut changes: MessageReader<PositionChanged>,
    current: Res<Current>,
    mut asks: ResMut<AsksFirst>,
    mut banners: Banners,
) {
    asks.0 &= changes.read().count() == 0;
    if asks.0 {
        let banner = banners.help_warning("counts-as-help", &current, ReviewRequest::Begin);
        banners.offer(Priority::Question, banner.closed_by(ReviewRequest::Cancel));
        banners
            .escapes
            .offer(Priority::Question, Escape(ReviewRequest::Cancel.into()));
    }
}

fn add_button(current: Res<Current>, mut banners: ResMut<Offers<Banner>>) {
    let Some((topic, banner)) = banners.best_mut().and_then(|it| Some((it.topic?, it))) else {
        return;
    };
    let (place, id, request) = match topic {
        Topic::GivenUp(game) => (0, "review", ReviewRequest::Finished(game)),
        Topic::Lost if current.allows().whole_game => (1, "why", ReviewRequest::Why),
        _ if !current.can_be_reviewed() => return,
        Topic::Stuck if current.help_would_mark() => {
            (0, "what-went-wrong-as-help", ReviewRequest::Why)
        }
        Topic::Stuck | Topic::Lost => (0, "what-went-wrong", ReviewRequest::Why),
        Topic::WholeGame => (1, "review", ReviewRequest::Begin),
    };
    banner.buttons.insert(place, (id, request.into()));
}

impl Current {
    fn can_be_reviewed(&self) -> bool {
        self.allows().whole_game && self.history.is_played()
    }
}
