//! Choosing the next game for the table: saved, asked for or new.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::{
    commands::{PlayCommand, PositionChanged},
    current::Current,
    dealer::{Awaited, Dealer, FoundDeals, PlayNotice, PreviousGame},
};
use crate::{
    game::app::*,
    jobs::{Answer, Question},
    profile::Game,
    rules::{Board, DealName, Difficulty},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FoundDeals>()
        .init_resource::<PreviousGame>()
        .add_observer(deal_on_request)
        .add_observer(receive_deals)
        .add_systems(Startup, first_game)
        .add_systems(Update, fill_empty_table.in_set(Frame::Deal))
        .add_systems(Update, ask_for_grade.in_set(Frame::Analyse));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum DealRequest {
    /// Gives up the game on the table for a winnable deal of this difficulty, or for any deal.
    New(Option<Difficulty>),
    Number(DealName),
    /// Takes up the unfinished game with this id.
    Resume(u64),
    /// Brings back the finished game with this id, at its start.
    Replay(u64),
    /// The latest unfinished game, or a new one.
    RealGame,
}

/// Asks for a day's daily deal. Links and lists lead there, and a feature finds it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct PlayDay(pub NaiveDate);

fn first_game(mut dealer: Dealer, options: Res<Options>) {
    let game = match &options.start {
        Start::Deal(deal) => Game::of_deal(dealer.new_id(), *deal),
        Start::Board(board) => Game::new(dealer.new_id(), Board::clone(board)),
        Start::Resume | Start::Link(_) | Start::BadLink(_) => return,
    };
    dealer.visit(game);
}

/// At the start, unless another game is on its way, and after an import.
fn fill_empty_table(mut dealer: Dealer) {
    let is_replaced = (dealer.current.as_ref()).map(|it| it.is_replaced());
    if is_replaced != Some(false) && dealer.queue.is_empty() && dealer.found.awaited.is_none() {
        if is_replaced.is_some() {
            *dealer.previous = PreviousGame::None;
        }
        dealer.resume_or_deal();
    }
}

fn deal_on_request(request: On<DealRequest>, mut dealer: Dealer) {
    match *request {
        DealRequest::New(difficulty) => {
            dealer.preferences.difficulty = difficulty;
            dealer.deal_new(difficulty);
        }
        DealRequest::Number(deal) => {
            let game = Game::of_deal(dealer.new_id(), deal);
            dealer.visit(game);
        }
        DealRequest::Resume(id) => {
            if let Some(game) = dealer
                .saves
                .unfinished()
                .into_iter()
                .find(|game| game.id == id)
            {
                dealer.switch_to(game);
            }
            *dealer.previous = PreviousGame::None;
        }
        DealRequest::Replay(id) => dealer.bring_back(id, PlayCommand::Seek(0)),
        DealRequest::RealGame => dealer.resume_or_deal(),
    }
}

fn receive_deals(answer: On<Answered>, mut dealer: Dealer) {
    if let Answer::Graded {
        deal,
        grade: Some(grade),
    } = **answer
    {
        dealer.queue.push(PlayCommand::Grade(deal, grade));
    } else if let Answer::FoundDeal { difficulty, deal } = **answer {
        match deal {
            Some(_) => dealer.found.deals.insert(difficulty, deal),
            None => dealer.found.deals.remove(&difficulty),
        };
        if dealer.found.awaited == Some(Awaited::Graded(difficulty)) {
            if deal.is_none() {
                dealer.commands.trigger(PlayNotice::NoGradedDeal);
            }
            dealer.deal_new(deal.and(Some(difficulty)));
        }
    }
}

/// However a deal came to be played, it has the one grade.
fn ask_for_grade(
    mut changes: MessageReader<PositionChanged>,
    current: Res<Current>,
    host: Res<HostLink>,
) {
    if changes.read().any(PositionChanged::is_deal)
        && let (true, Some(deal), None) =
            (current.allows().result, current.deal, current.difficulty)
    {
        host.ask(Question::Grade(deal));
    }
}
