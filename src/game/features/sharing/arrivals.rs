//! Deals, positions and games that come by link, paste or drop.

use crate::{
    game::features::prelude::*,
    platform::HostEvent,
    profile::{Game, GameTree},
    sharing::{self, Shared, SharedItem, SharingError},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(receive)
        .add_observer(open)
        .add_observer(play_it_yourself)
        .add_systems(Startup, open_link)
        .add_systems(Update, describe_shared_game.in_set(UiStep::Offer));
}

#[derive(Event)]
struct OpenShared(Vec<u8>);

/// Asks for an attempt of one's own at the cards of a shared game.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct PlayItYourself;

fn open_link(options: Res<Options>, mut commands: Commands) {
    if let Start::Link(text) = &options.start {
        commands.trigger(OpenShared(text.clone().into()));
    }
}

fn receive(
    event: On<HostEvent>,
    screen: Res<State<Screen>>,
    fields: Query<(), With<NumberField>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match &*event {
        // A number pasted into another keypad is no deal number.
        HostEvent::Pasted(_) if !fields.is_empty() && *screen != DEAL_NUMBER => {}
        HostEvent::Pasted(text) if text.trim().is_empty() => notices.report("nothing-pasted"),
        HostEvent::Pasted(text) => commands.trigger(OpenShared(text.clone().into())),
        HostEvent::GameDropped(Ok(bytes)) => commands.trigger(OpenShared(bytes.clone())),
        HostEvent::GameDropped(Err(error)) => notices.report(file_notice("not-opened", error)),
        _ => {}
    }
}

fn open(
    request: On<OpenShared>,
    mut dealer: Dealer,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let opened = sharing::read(&request.0).and_then(|arrival| match arrival {
        SharedItem::Game(shared) => open_game(shared, &mut dealer),
        SharedItem::Daily(date) => {
            commands.trigger(PlayDay(date));
            Ok(())
        }
    });
    match opened {
        Ok(()) => {
            notices.clear_report();
            commands.trigger(TABLE);
        }
        Err(error) => notices.report(error),
    }
}

fn open_game(
    Shared { deal, start, moves }: Shared,
    dealer: &mut Dealer,
) -> Result<(), SharingError> {
    let mut game = Game::new(dealer.new_id(), start.clone());
    game.deal = deal;
    if moves.is_empty() && !start.is_won() {
        dealer.visit(game);
    } else {
        game.history = GameTree::of_moves(start, moves).map_err(|_| SharingError::Damaged)?;
        game.history.seek(0);
        dealer.set_aside_for(Current::new(game, Mode::Shared));
    }
    Ok(())
}

fn play_it_yourself(_: On<PlayItYourself>, current: Res<Current>, mut dealer: Dealer) {
    let game = current.again(dealer.new_id());
    dealer.visit(game);
}

fn describe_shared_game(current: Res<Current>, mut banners: Banners) {
    if current.is_shared() {
        let banner = banners
            .say("shared-game")
            .about(Topic::WholeGame)
            .button("play-it-yourself", PlayItYourself);
        let banner = banner.closed_as("back-to-game", DealRequest::RealGame);
        banners.offer(Priority::Mode, banner);
    }
}

impl Notice for SharingError {
    fn text(&self, words: &Words) -> String {
        let cause = match *self {
            Self::TooLarge => words.say("arrival-too-large"),
            Self::NotAGame => words.say("arrival-no-game"),
            Self::BadDeal => words.say("arrival-bad-deal"),
            Self::Damaged => words.say("arrival-damaged"),
            Self::Newer => words.say("arrival-newer"),
            Self::IllegalMove { number } => {
                say!(words, "arrival-illegal", number)
            }
            Self::BadBoard { line, card } => {
                let id = match (line, card) {
                    (Some(_), None) => "board-unknown-card",
                    (Some(_), Some(_)) => "board-repeats",
                    (None, Some(_)) => "board-lacks",
                    (None, None) => "board-columns",
                };
                let card = card.map(|card| words.card(card));
                say!(words, id, line, card)
            }
        };
        words.because("not-opened", cause)
    }
}
