//! Choosing the next game for the table: saved, asked for, daily or new.

mod arrivals;
mod dealer;
mod puzzles;

pub(super) use arrivals::Arrived;
use bevy::prelude::*;
use chrono::NaiveDate;
use dealer::{Dealer, FoundDeals, receive_deals};
use rand::RngExt;

use super::{
    frame::Frame,
    host::HostLink,
    notices::Notice,
    options::{Options, Start},
    play::{Change, Current, Leaving, Mode, PlayCommand, PositionChanged},
    saves::SavesReplaced,
};
use crate::{
    jobs::Question,
    profile::{Game, Record},
    rules::{Board, DealName, Difficulty},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<DealRequest>()
        .add_message::<Arrived>()
        .init_resource::<FoundDeals>()
        .init_resource::<SetAside>()
        .init_resource::<GivenUp>()
        .add_systems(Startup, first_game)
        .add_systems(
            Update,
            (
                (receive_deals, deal_on_request, arrivals::open_arrivals)
                    .chain()
                    .in_set(Frame::Deal),
                ask_for_grade.in_set(Frame::Lay),
            ),
        );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum DealRequest {
    /// Gives up the game on the table for a winnable deal of this difficulty, or for any deal.
    New(Option<Difficulty>),
    Number(DealName),
    Daily(NaiveDate),
    /// The daily deal of the moment at which it is asked for.
    Today,
    /// Takes up the unfinished game with this id.
    Resume(u64),
    /// Brings back the finished game with this id, at its start.
    Replay(u64),
    /// The same, to be reviewed.
    Review(u64),
    /// An attempt of one's own at the cards of a shared game.
    PlayItYourself,
    Lesson,
    Puzzle(u32),
    /// One that suits how the player is doing.
    NextPuzzle,
    /// The latest unfinished game, or a new one.
    RealGame,
    /// The player is about to choose a difficulty.
    LookAhead,
}

/// The id of the game in progress that left the table for the one there now.
#[derive(Resource, Default)]
pub struct SetAside(pub Option<u64>);

/// The result of the game that was given up for the one on the table.
#[derive(Resource, Default)]
pub struct GivenUp(pub Option<Record>);

fn first_game(mut dealer: Dealer, options: Res<Options>) {
    match &options.start {
        Start::Resume => dealer.resume_or_deal(),
        Start::Deal(deal) => {
            let game = dealer.numbered(*deal);
            dealer.visit(game);
        }
        Start::Board(board) => {
            let game = Game::new(dealer.random.random(), Board::clone(board));
            dealer.visit(game);
        }
        Start::Link(text) => {
            if !dealer.open(text.as_bytes()) {
                dealer.resume_or_deal();
            }
        }
        Start::BadLink(text) => {
            let text = text.chars().take(40).collect();
            dealer.notices.post(Notice::BadLink(text));
            dealer.resume_or_deal();
        }
    }
}

fn deal_on_request(
    mut requests: MessageReader<DealRequest>,
    mut replacements: MessageReader<SavesReplaced>,
    mut dealer: Dealer,
) {
    if replacements.read().count() > 0 {
        dealer.resume_or_deal();
        (dealer.set_aside.0, dealer.given_up.0) = (None, None);
    }
    for &request in requests.read() {
        match request {
            DealRequest::New(difficulty) => {
                dealer.preferences.difficulty = difficulty;
                dealer.deal_new(difficulty);
            }
            DealRequest::Number(deal) => {
                let game = dealer.numbered(deal);
                dealer.visit(game);
            }
            DealRequest::Daily(date) => dealer.deal_daily(date),
            DealRequest::Today => dealer.deal_daily(dealer.today.0),
            DealRequest::Resume(id) => {
                let mut games = dealer.saves.unfinished().into_iter();
                if let Some(game) = games.find(|game| game.id == id) {
                    dealer.switch_to(game);
                }
                dealer.set_aside.0 = None;
            }
            DealRequest::Replay(id) => dealer.bring_back(id, PlayCommand::Seek(0)),
            DealRequest::Review(id) => dealer.bring_back(id, PlayCommand::BeginReview),
            DealRequest::PlayItYourself => {
                let id = dealer.random.random();
                if let Some(game) = dealer.current.as_ref().map(|it| it.again(id)) {
                    dealer.visit(game);
                }
            }
            DealRequest::Lesson => dealer.put_on_table(Current::lesson(), Leaving::Keep),
            DealRequest::Puzzle(number) => dealer.deal_puzzle(number),
            DealRequest::NextPuzzle => dealer.deal_next_puzzle(),
            DealRequest::RealGame => dealer.resume_or_deal(),
            DealRequest::LookAhead => Difficulty::ALL
                .into_iter()
                .for_each(|it| dealer.look_for(it)),
        }
    }
}

/// However a deal came to be played, it has the one grade.
fn ask_for_grade(
    mut changes: MessageReader<PositionChanged>,
    current: Res<Current>,
    host: Res<HostLink>,
) {
    let dealt = changes.read().any(|it| matches!(it.0, Change::Dealt));
    if let (Mode::Attempt, Some(deal), None) = (current.mode(), current.deal, current.difficulty)
        && dealt
    {
        host.ask(Question::Grade(deal));
    }
}
