//! Seeded random input through the real plugins. `scripts/soak` runs it at length.

use std::{env, time::Duration};

use bevy::input::{ButtonState, touch::TouchPhase};
use rand::{
    RngExt, SeedableRng,
    rngs::SmallRng,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::{
    game::tests::prelude::*,
    platform::HostEvent,
    profile::{Profile, Settings},
    rules::{Board, Deal},
};

/// Between two of the checks that need the game at rest.
const ROUND: u64 = 500;

pub fn number(variable: &str, usual: u64) -> u64 {
    env::var(variable).map_or(usual, |text| text.parse().expect(variable))
}

struct Monkey {
    rig: Rig,
    random: SmallRng,
    most_branches: usize,
}

impl Monkey {
    /// Mostly on cards, and sometimes anywhere or outside the window.
    fn point(&mut self) -> Vec2 {
        let spread = vec2(self.random.random(), self.random.random());
        if self.random.random_bool(0.3) {
            return (spread * 1.2 - 0.1) * self.rig.get::<Layout>().window;
        }
        let (column, cards) = (
            self.random.random_range(0..10),
            self.random.random_range(1..4),
        );
        self.rig.point_on(column, cards) + spread * 8.0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.random).unwrap()
    }

    fn one_of(&mut self, keys: &str) {
        self.rig
            .stroke(keys.chars().choose(&mut self.random).unwrap());
    }

    fn tap(&mut self, point: Vec2) {
        self.rig.point_at(point);
        self.rig.frame();
        self.rig.press(point);
        self.rig.mouse(MouseButton::Left, ButtonState::Released);
    }

    fn legal_move(&mut self) {
        let board = self.rig.board();
        let Some(step) = board.legal_moves().choose(&mut self.random) else {
            return self.rig.stroke('z');
        };
        if self.random.random() {
            return keys_for(&board, step)
                .chars()
                .for_each(|key| self.rig.stroke(key));
        }
        let (from, to) = self.rig.way_of(step);
        self.rig.point_at(from);
        self.rig.mouse(MouseButton::Left, ButtonState::Pressed);
        self.rig.point_at(to);
        self.rig.mouse(MouseButton::Left, ButtonState::Released);
    }

    fn input(&mut self) {
        use ButtonState::*;
        use TouchPhase::*;

        let point = self.point();
        match self.random.random_range(0..1000) {
            0..200 => self.legal_move(),
            200..330 => self.rig.point_at(point),
            330..450 => {
                let button = self.pick(&[MouseButton::Left, MouseButton::Left, MouseButton::Right]);
                let state = self.pick(&[Pressed, Released]);
                self.rig.mouse(button, state);
            }
            450..570 => {
                let finger = self.pick(&[1, 1, 2]);
                let phase = self.pick(&[Started, Moved, Moved, Ended, Ended, Canceled]);
                self.rig.touch(finger, phase, point);
            }
            570..740 => self.one_of("0123456789←→↑↓\n \t"),
            740..835 => self.one_of("zzyyyyp"),
            835..860 => self.one_of("ttbbblvooo,."),
            860..900 if self.rig.screen() != TABLE => self.rig.stroke('⎋'),
            860..930 => self.tap(point),
            930..960 => {
                let buttons = self.rig.buttons();
                // Paste could bring a shared game, which has no save to check.
                let buttons = buttons.iter().filter(|it| it.action != Paste.into());
                let centre = buttons.choose(&mut self.random).unwrap().rect.center();
                self.tap(centre);
            }
            960..975 => self.one_of("⎋mnd?rfq"),
            975..980 => self.one_of("hhhs"),
            980..988 => self.rig.lose_focus(),
            988..994 => {
                let mut side = || self.random.random_range(320..2000) as f32;
                let (width, height) = (side(), side());
                let scale = self.pick(&[1.0, 1.25, 2.0, 3.0]);
                self.rig.resize(width, height, scale);
            }
            994..997 => {
                let theme = self.pick(&["classic", "dark", "four-colour", "no such deck"]);
                self.rig.ask(ChooseDeck(theme.into()));
            }
            _ => {
                let events = [HostEvent::Hidden(true), HostEvent::Hidden(false)];
                self.rig.host.notes().events.extend(events);
            }
        }
    }

    fn play(&mut self, inputs: u64) {
        for _ in 0..inputs {
            self.input();
            if self.random.random_bool(0.4) {
                let time = Duration::from_millis(self.pick(&[1, 16, 16, 16, 50, 400]));
                self.rig.frame_after(time);
                self.rig.assert_components_agree();
            }
        }
    }

    /// Random input often ends in a fresh deal, with no branches to check.
    fn try_moves(&mut self) {
        self.rig.act(TABLE);
        for _ in 0..6 {
            self.legal_move();
            self.rig.settle();
            self.rig.keys("z");
        }
    }

    /// Lets go of everything, and checks the picture and the save against the rules.
    fn rest(&mut self) {
        let rig = &mut self.rig;
        for finger in [1, 2] {
            rig.touch(finger, TouchPhase::Canceled, Vec2::ZERO);
        }
        rig.mouse(MouseButton::Left, ButtonState::Released);
        rig.settle();
        rig.frame_after(Duration::from_secs(1));
        rig.settle();
        rig.assert_cards_rest();

        let game = rig.get::<Current>().clone();
        let mut replayed = game.history.boards()[0].clone();
        game.history
            .turns()
            .iter()
            .flatten()
            .for_each(|&step| replayed.play(step).unwrap());
        assert_eq!(replayed, rig.board());
        let game = game.original().unwrap_or(&game);
        let mut profile = Profile::open(Box::new(rig.storage.clone()));
        self.most_branches = self.most_branches.max(game.history.branches().len());
        match game.mode() {
            Mode::Attempt => {
                assert!(
                    profile
                        .unfinished()
                        .iter()
                        .any(|saved| saved.history == game.history)
                );
            }
            Mode::Finished(_) => {
                let saved = profile.finished(game.id).unwrap().history;
                assert_eq!(saved.branches().len(), game.history.branches().len());
                assert_eq!(saved.bookmarks().len(), game.history.bookmarks().len());
            }
            Mode::Exercise(_) | Mode::Shared | Mode::Sandbox(_) | Mode::Replaced => {}
        }
    }

    /// The same table each time, so that what it takes to show it can be compared.
    fn tidy(&mut self) -> (usize, usize) {
        let rig = &mut self.rig;
        rig.resize(1280.0, 720.0, 1.0);
        let classic = ChooseDeck("classic".into());
        for action in [
            Action::from(classic),
            END_REVIEW.into(),
            DealRequest::RealGame.into(),
            DealRequest::Number(Deal::FIRST.into()).into(),
            PlayCommand::Restart.into(),
        ] {
            rig.ask(action);
            rig.settle();
        }
        rig.prefer(|settings| {
            *settings = Settings {
                lesson_offered: true,
                help_explained: true,
                ..default()
            }
        });
        for _ in 0..4 {
            rig.ask(CloseNotice);
            rig.frame_after(Duration::from_secs(1));
        }
        assert_eq!(rig.board(), Board::deal(Deal::FIRST));
        rig.keys("8");
        rig.keys("6");
        rig.keys("zvv⎋");
        let mut notes = rig.host.notes();
        notes.sounds.clear();
        notes.announcements.clear();
        drop(notes);
        (rig.entities(), rig.count::<Sprite>())
    }
}

#[test]
fn random_input_keeps_the_picture_the_rules_and_the_save_in_step() {
    let (seed, inputs) = (
        number("SIMPLE_SIMON_SOAK_SEED", 1),
        number("SIMPLE_SIMON_SOAK", 2000),
    );
    let rig = Rig::open(Start::Deal(Deal::FIRST.into()), default());
    let mut monkey = Monkey {
        rig,
        random: SmallRng::seed_from_u64(seed),
        most_branches: 0,
    };
    let at_first = monkey.tidy();
    for round in 0..inputs.div_ceil(ROUND) {
        // Random moves hardly ever finish a suit, so every other round starts near a win.
        if round % 2 == 1 {
            let near = monkey.random.random_range(40..=68);
            monkey.rig.rush(&win_of_deal_1()[..near]);
        }
        monkey.play(ROUND);
        monkey.rest();
        monkey.try_moves();
        monkey.rest();
        assert_eq!(
            monkey.tidy(),
            at_first,
            "entities and sprites after round {round}"
        );
    }
    assert!(
        monkey.most_branches > 1,
        "the input made no branches to check"
    );
    println!("{inputs} inputs with seed {seed}: {:?}", monkey.rig.tally());
}
