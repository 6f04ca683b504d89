//! The puzzles: how far the player has come, and which to try.

use super::PuzzleRequest;
use crate::{
    game::features::prelude::*,
    puzzles::{Level, Puzzle},
};

pub const PUZZLES: Screen = Screen::new("puzzles", 440).with_back();
pub const PUZZLE_NUMBER: Screen = Screen::new("puzzle-number", 380).with_back();

pub(super) fn plugin(app: &mut App) {
    app.add_screen(PUZZLES, build)
        .add_screen(PUZZLE_NUMBER, build_keypad)
        .rebuild_if(PUZZLE_NUMBER, resource_changed::<Typed>)
        .fill(Slot::Menu, menu_entry(Icon::Target, PUZZLES))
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
    ui.say(Type::Body, "puzzles-about");
    ui.button(Primary, "next-puzzle", PuzzleRequest::Next)
        .insert(DefaultFocus);
    let numbers: Vec<u32> = (1..=Puzzle::count()).collect();
    let level_of = |&number: &u32| Puzzle::numbered(number).map(|it| it.level);
    ui.nest(grid(2, space::SMALL), |ui| {
        for level in Level::ALL {
            let first = numbers.partition_point(|it| level_of(it) < Some(level));
            let end = numbers.partition_point(|it| level_of(it) <= Some(level));
            level_button(ui, level, &numbers[first..end], &solved);
        }
    });
    ui.entry(Icon::Number, "puzzle-number", PUZZLE_NUMBER);
}

/// The button leads to the level's first puzzle that is not solved.
fn level_button(ui: &mut Ui, level: Level, numbers: &[u32], solved: &[u32]) {
    let (done, waiting): (Vec<u32>, Vec<u32>) = numbers.iter().partition(|it| solved.contains(it));
    let Some(&next) = waiting.first().or(done.first()) else {
        return;
    };
    let name = ui.words.say(match level {
        Level::Gentle => "level-gentle",
        Level::Tricky => "level-tricky",
        Level::Hard => "level-hard",
        Level::Fiendish => "level-fiendish",
    });
    let (solved, of) = (done.len(), numbers.len());
    let count = say!(ui.words, "puzzles-solved", solved, of);
    let node = column(space::TINY).padding(UiRect::all(px(12)));
    let bar = |share: f32, colour| {
        let node = sized(percent(share * 100.0), px(4)).round();
        patch(node, colour)
    };
    let (label, action) = (format!("{name}. {count}"), PuzzleRequest::Number(next));
    ui.control(Plain, label, action, node, |ui| {
        ui.text(Type::Strong, name);
        ui.text(Type::Caption, count).insert(OwnColour);
        ui.nest(bar(1.0, palette::PANEL), |ui| {
            ui.spawn(bar(solved as f32 / of as f32, ui.tints.accent));
        });
    });
}
