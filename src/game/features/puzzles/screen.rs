//! The puzzles: how far the player has come, and which to try.

use std::cmp::Reverse;

use super::PuzzleRequest;
use crate::{
    game::features::prelude::*,
    puzzles::{Level, Puzzle, PuzzleSet},
};

pub const PUZZLES: Screen = Screen::new("puzzles", 440).with_back();
pub const PUZZLE_NUMBER: Screen = Screen::new("puzzle-number", 380).with_back();

pub(super) fn plugin(app: &mut App) {
    app.add_screen(PUZZLES, build)
        .add_screen(PUZZLE_NUMBER, build_keypad)
        .rebuild_if(PUZZLE_NUMBER, resource_changed::<Typed>)
        .fill(Slot::Play, |mut ui: Ui| {
            _ = ui.tile(Prize::Pie(1.0), PUZZLES)
        })
        .fill(Slot::Shelf, shelve)
        .add_shortcuts([Shortcut::letter('q', PUZZLES).listed("puzzles")]);
}

fn build_keypad(mut ui: Ui, typed: Res<Typed>, current: Res<Current>) {
    let number = typed.digits.parse().unwrap_or(0);
    let exists = (1..=Puzzle::count()).contains(&number);
    let range = say!(ui.words, "puzzle-range", last = Puzzle::count());
    let present = current
        .exercise_of::<Puzzle>()
        .map(|it| it.number.to_string());
    number_field(&mut ui, &typed, present, range, exists);
    keypad(&mut ui, PuzzleRequest::Number(number), exists);
}

fn build(mut ui: Ui, mut saves: ResMut<Saves>) {
    let solved: Vec<u32> = saves.progress().puzzles_solved().collect();
    ui.say(Type::Note, "puzzles-about");
    ui.button(Primary, "next-puzzle", PuzzleRequest::Next)
        .insert(DefaultFocus);
    ui.nest(column(space::TINY), |ui| {
        for level in Level::ALL {
            // The set that is nearest to being finished.
            let sets = PuzzleSet::all().filter(|it| it.level() == level);
            let sets = sets.map(|set| (set, set.count_in(&solved)));
            let nearest = sets.min_by_key(|&(_, count)| (count == PuzzleSet::SIZE, Reverse(count)));
            if let Some((set, count)) = nearest {
                set_button(ui, set, count);
            }
        }
    });
    ui.link("puzzle-number", PUZZLE_NUMBER);
}

fn set_button(ui: &mut Ui, set: PuzzleSet, solved: u32) {
    let (name, level) = (set.name(&ui.words), set.level().name());
    let count = say!(
        ui.words,
        "set-progress",
        level,
        solved,
        of = PuzzleSet::SIZE
    );
    let node = row(px(12)).padding(UiRect::axes(px(10), px(5)));
    ui.control(Plain, name.clone(), PuzzleRequest::Set(set), node, |ui| {
        ui.prize(set.pie(solved), 46.0);
        ui.nest((filling(column(px(0))), Pickable::IGNORE), |ui| {
            ui.text(Type::Strong, name);
            ui.text(Type::Note, count).insert(OwnColour);
        });
    });
}

fn shelve(mut ui: Ui, mut saves: ResMut<Saves>) {
    let solved: Vec<u32> = saves.progress().puzzles_solved().collect();
    let sets = PuzzleSet::all().filter(|it| it.count_in(&solved) == PuzzleSet::SIZE);
    let name = ui.words.say("sets-finished");
    ui.shelved(Prize::Pie(1.0), Some(sets.count()), name);
}

impl PuzzleSet {
    pub(super) fn name(self, words: &Words) -> String {
        let filling = say!(words, "set-filling", number = self.filling());
        say!(words, "set-name", filling, level = self.level().name())
    }

    pub(super) fn pie(self, solved: u32) -> Prize {
        Prize::Pie(solved as f32 / Self::SIZE as f32)
    }
}
