//! A soak that holds the statistics against a plain model of what counts.
//!
//! Every game lies along deal 1's win, so the model knows each by its first and furthest move.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng, rngs::SmallRng};

use super::soak::number;
use crate::{
    game::tests::prelude::*, platform::HostEvent, profile::Tally, puzzles::Puzzle, solver,
};

const WON: usize = 68;

#[derive(Clone, Copy, Debug)]
struct Attempt {
    is_deal: bool,
    start: usize,
    at: usize,
    furthest: usize,
    helped: bool,
}

#[derive(Clone, Default)]
struct Model {
    attempts: BTreeMap<u64, Attempt>,
    tally: Tally,
}

impl Model {
    fn end(&mut self, id: u64, winning_moves: Option<usize>) {
        let (game, tally) = (self.attempts.remove(&id).unwrap(), &mut self.tally);
        if !game.is_deal {
            return;
        }
        tally.played += 1;
        let Some(moves) = winning_moves else {
            return tally.streak = 0;
        };
        (tally.won, tally.streak) = (tally.won + 1, tally.streak + 1);
        tally.best_streak = tally.best_streak.max(tally.streak);
        match game.helped {
            true => tally.won_with_help += 1,
            false => {
                tally.fewest_moves = tally.fewest_moves.into_iter().chain([moves as u32]).min()
            }
        }
    }

    fn help(&mut self, id: u64, start: usize, furthest: usize) {
        for (&other, game) in &mut self.attempts {
            let overlaps = (start..=furthest).contains(&game.start)
                || (game.start..=game.furthest).contains(&start);
            game.helped |= other == id || overlaps && game.furthest > game.start;
        }
    }
}

struct Soak {
    rig: Rig,
    model: Model,
    random: SmallRng,
    export: Option<(Vec<u8>, Model)>,
}

impl Soak {
    /// The attempt on the table, which the model meets when it is dealt.
    fn attempt(&mut self) -> Option<(u64, Attempt)> {
        let game = self.rig.get::<Current>();
        let start = (0..WON).find(|&moves| deal_1_after(moves) == *game.start())?;
        let (is_deal, at, furthest, helped) = (game.deal.is_some(), start, start, false);
        let fresh = Attempt {
            is_deal,
            start,
            at,
            furthest,
            helped,
        };
        (*game.mode() == Mode::Attempt).then(|| {
            (
                game.id,
                *self.model.attempts.entry(game.id).or_insert(fresh),
            )
        })
    }

    fn play(&mut self, id: u64, game: Attempt, to: usize) {
        self.rig.rush(&win_of_deal_1()[game.at..to]);
        let furthest = game.furthest.max(to);
        self.model.attempts.insert(
            id,
            Attempt {
                at: to,
                furthest,
                ..game
            },
        );
        if to == WON {
            self.model.end(id, Some(WON));
        }
    }

    fn take_hint(&mut self) {
        self.rig.keys("h");
        if !self.rig.shows("Move the") {
            self.rig.keys("h");
        }
    }

    fn step(&mut self) {
        let (choice, along) = (
            self.random.random_range(0..20),
            self.random.random_range(1..WON),
        );
        match (choice, self.attempt()) {
            (0..7, Some((id, game))) => {
                self.play(id, game, [WON, 65, along][choice % 3].max(game.at))
            }
            (7, Some((id, game))) => {
                self.take_hint();
                self.model.help(id, game.start, game.furthest);
            }
            (8, Some((id, game))) => {
                self.rig.keys("r");
                self.model.attempts.insert(
                    id,
                    Attempt {
                        at: game.start,
                        ..game
                    },
                );
            }
            (9..12, attempt) => {
                self.rig.act(DealRequest::New(None));
                if let Some((id, game)) = attempt.filter(|(_, it)| it.furthest > it.start) {
                    let gathering = solver::gathering(&deal_1_after(game.at));
                    self.model
                        .end(id, gathering.map(|moves| game.at + moves.len()));
                }
            }
            (12, _) => self.rig.paste(&deal_1_after(along).to_string()),
            (13, _) => {
                self.rig.paste(&shared_game(along));
                if along % 2 == 0 {
                    self.take_hint();
                    self.model.help(0, 0, along);
                }
                self.rig.keys("⇥");
                self.rig.rush(&win_of_deal_1()[along..]);
            }
            (14, _) => {
                self.rig.act(PuzzleRequest::Number(along as u32));
                self.rig.keys("h");
                self.rig
                    .rush(&Puzzle::numbered(along as u32).unwrap().moves);
            }
            (15, _) => self.rig = self.rig.reopen(),
            (16, _) => self.transfer(),
            _ => self.rig.paste("https://example.com/simon/?deal=1"),
        }
        self.rig.act(TABLE);
    }

    fn transfer(&mut self) {
        if let Some((file, model)) = self.export.take() {
            self.rig.hear(HostEvent::ImportChosen(Ok(file)));
            self.rig.act(Agree);
            self.model = model;
        } else {
            self.rig.act(Export);
            self.export = Some((self.rig.host.notes().export.clone(), self.model.clone()));
        }
    }
}

#[test]
fn deals_positions_links_puzzles_imports_and_restarts_keep_the_statistics_true() {
    let steps = number("SIMPLE_SIMON_SOAK", 2000) / 25;
    let random = SmallRng::seed_from_u64(number("SIMPLE_SIMON_SOAK_SEED", 1));
    let mut soak = Soak {
        rig: Rig::deal(1),
        model: Model::default(),
        random,
        export: None,
    };
    let mut most_played = 0;
    for step in 0..steps {
        soak.step();
        let tally = Tally {
            best_seconds: None,
            ..soak.rig.tally()
        };
        assert_eq!(tally, soak.model.tally, "after step {step}");
        most_played = most_played.max(tally.played);
    }
    assert!(most_played > 3, "too few games ended to show anything");
    println!("{steps} steps: {:?}", soak.model.tally);
}
