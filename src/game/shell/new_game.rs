//! Choosing the next game, and what is said of the one before.

use bevy::{input::keyboard::Key, prelude::*};

use super::{
    banner::{Banners, Topic},
    deal_number::DEAL_NUMBER,
    enabling::EnabledIf,
    offers::Priority,
    screen::*,
    shortcuts::*,
};
use crate::{
    game::{app::*, play::*, widgets::*},
    rules::Difficulty,
    solver,
};

pub const NEW_GAME: Screen = Screen::new("new-game", 480);

const CHOICES: [(Option<Difficulty>, &str); 4] = [
    (Some(Difficulty::Easy), "about-easy"),
    (Some(Difficulty::Medium), "about-medium"),
    (Some(Difficulty::Hard), "about-hard"),
    (None, "about-any"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_screen(NEW_GAME, build)
        .add_observer(|_: On<ClosePreviousGame>, mut it: ResMut<PreviousGame>| *it = default())
        .add_systems(OnEnter(NEW_GAME), |mut dealer: Dealer| {
            Difficulty::ALL
                .into_iter()
                .for_each(|it| dealer.look_for(it))
        })
        .add_systems(Update, offer_previous_game.in_set(UiStep::Offer))
        .add_shortcuts([
            Shortcut::letter('n', NEW_GAME)
                .command(None)
                .listed("keys-new"),
            Shortcut::key(Key::F2, NEW_GAME),
            Shortcut::letter('r', PlayCommand::Restart).listed("keys-new"),
        ]);
}

fn build(
    mut ui: Ui,
    current: Res<Current>,
    preferences: Res<Preferences>,
    mut saves: ResMut<Saves>,
) {
    ui.nest(grid(2, space::SMALL), |ui| {
        for (difficulty, about) in CHOICES {
            choice(ui, difficulty, about, difficulty == preferences.difficulty);
        }
    });
    if current.is_at_stake() {
        let gathering = solver::gathering(current.own_game().board());
        let id = gathering.map_or("new-game-ends-this", |_| "new-game-wins-this");
        ui.say(Type::Note, id);
    }
    ui.nest(grid(2, space::SMALL), |ui| {
        ui.entry(Icon::Restart, "restart", PlayCommand::Restart)
            .insert(EnabledIf(|game| {
                game.can_undo() || game.allows().new_attempt
            }));
        ui.entry(Icon::Number, "enter-deal", DEAL_NUMBER);
    });

    let mut shelf = saves.unfinished();
    shelf.retain(|game| game.id != current.id && game.is_begun());
    if shelf.is_empty() {
        return;
    }
    ui.nest(column(space::SMALL), |ui| {
        ui.heading("unfinished");
        for game in shelf {
            let name = ui.words.game(game.deal, game.daily);
            let score = ui
                .words
                .score(game.history.move_count(), game.elapsed.as_secs());
            let label = if preferences.relaxed {
                name
            } else {
                format!("{name} · {score}")
            };
            let node = centred().padding(UiRect::horizontal(space::SMALL));
            ui.control(
                Plain,
                label.clone(),
                DealRequest::Resume(game.id),
                node,
                |ui| {
                    ui.text(Type::Body, label).insert(CENTRED);
                },
            );
        }
    });
}

fn choice(ui: &mut Ui, difficulty: Option<Difficulty>, about: &str, is_usual: bool) {
    let name = ui.words.difficulty(difficulty);
    let label = format!("{name}. {}", ui.words.say(about));
    let node = column(px(2))
        .padding(UiRect::all(px(12)))
        .min_height(px(76));
    let (emphasis, action) = (Emphasis::chosen_if(is_usual), DealRequest::New(difficulty));
    ui.control(emphasis, label, action, node, |ui| {
        ui.text(ui.metrics.if_narrow(Type::Strong, Type::Title), name);
        ui.say(Type::Note, about);
    })
    .insert_if(DefaultFocus, || is_usual)
    .queue(chosen(is_usual));
}

#[derive(Event, Clone, Debug, PartialEq)]
struct ClosePreviousGame;

fn offer_previous_game(
    mut changes: MessageReader<PositionChanged>,
    current: Res<Current>,
    mut previous: ResMut<PreviousGame>,
    mut banners: Banners,
) {
    // The game is still under New, or under Statistics.
    if changes.read().any(PositionChanged::is_move) && current.allows().result {
        *previous = PreviousGame::None;
    }
    let banner = match *previous {
        PreviousGame::None => return,
        PreviousGame::Kept(id) => banners
            .say("set-aside")
            .button("resume", DealRequest::Resume(id)),
        PreviousGame::GivenUp(result) => {
            let won = result.won;
            let id = if won { "given-up-won" } else { "given-up" };
            banners.say(id).about(Topic::GivenUp(result.id))
        }
    };
    banners.offer(Priority::PreviousGame, banner.closed_by(ClosePreviousGame));
}
