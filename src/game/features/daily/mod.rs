//! The daily deal: the same for everyone on a date.

pub mod calendar;
pub mod mark;
pub mod result;
#[cfg(test)]
pub mod tests;
mod trophies;

use crate::{
    game::features::prelude::*,
    jobs::{Answer, Question},
    profile::Game,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        calendar::plugin,
        mark::plugin,
        result::plugin,
        trophies::plugin,
    ))
    .add_observer(
        |_: On<PlayToday>, today: Res<Today>, mut commands: Commands| {
            commands.trigger(PlayDay(today.0))
        },
    )
    .add_observer(find_deal)
    .add_observer(receive_deal)
    .add_systems(Update, label_game.in_set(UiStep::Offer));
}

/// The date is that of the moment at which it is asked for.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct PlayToday;

fn find_deal(day: On<PlayDay>, mut dealer: Dealer, mut commands: Commands) {
    if !dealer.resume(|game| game.daily == Some(day.0)) {
        dealer.wait_for(Question::DailyDeal(day.0));
    }
    commands.trigger(TABLE);
}

fn receive_deal(
    answer: On<Answered>,
    today: Res<Today>,
    mut dealer: Dealer,
    mut notices: ResMut<Notices>,
) {
    let Answer::DailyDeal { date, deal } = **answer else {
        return;
    };
    if !dealer.stop_waiting_for(Question::DailyDeal(date)) {
        return;
    }
    let Some(deal) = deal else {
        return notices.report("no-daily");
    };
    // A link can come from where it is already tomorrow, but from no later day.
    let daily = Some(date).filter(|&date| (date - today.0).num_days() <= 1);
    if daily.is_none() {
        notices.report(move |words: &Words| say!(words, "day-not-come", date = words.date(date)));
    }
    let game = Game::of_deal(dealer.new_id(), deal.into());
    dealer.visit(Game { daily, ..game });
}

fn label_game(current: Res<Current>, words: Res<Words>, mut labels: ResMut<Offers<GameLabel>>) {
    if let Some(day) = current.daily {
        let label = GameLabel(words.say("daily"), words.short_date(day), calendar::DAILY);
        labels.offer(Priority::Mode, label);
    }
}
