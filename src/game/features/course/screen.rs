//! The list of lessons, with a rosette at each that is done.

use super::{ActiveLesson, StartLesson};
use crate::{course::LESSONS, game::features::prelude::*};

pub const COURSE: Screen = Screen::new("course", 680).with_back();

pub(super) fn plugin(app: &mut App) {
    app.add_screen(COURSE, build)
        .fill(Slot::Learn, |mut ui: Ui| {
            _ = ui.entry(Icon::Lesson, "course", COURSE)
        });
}

fn build(mut ui: Ui, current: Res<Current>, mut saves: ResMut<Saves>) {
    let progress = saves.progress();
    let is_done = |index: usize| progress.is_lesson_done(&LESSONS[index].name);
    let next = (0..LESSONS.len()).find(|&index| !is_done(index));
    ui.say(Type::Body, "course-about");
    let columns = if ui.metrics.narrow { 1 } else { 2 };
    ui.nest(grid(columns, space::SMALL), |ui| {
        for index in 0..LESSONS.len() {
            lesson_button(ui, index, is_done(index), next == Some(index));
        }
    });
    if current.exercise_of::<ActiveLesson>().is_some() {
        ui.button(Quiet, "course-leave", DealRequest::RealGame);
    }
}

fn lesson_button(ui: &mut Ui, index: usize, is_done: bool, is_next: bool) {
    let title = ui.words.say(&LESSONS[index].message("title"));
    let title = format!("{}. {title}", index + 1);
    let label = match is_done {
        true => say!(ui.words, "course-ticked", title = title.as_str()),
        false => title.clone(),
    };
    let node = row(space::SMALL).padding(UiRect::axes(px(12), space::TINY));
    let emphasis = Emphasis::chosen_if(is_next);
    ui.control(emphasis, label, StartLesson(index), node, |ui| {
        ui.text(Type::Strong, title).insert(filling(block()));
        if is_done {
            ui.prize(Prize::Rosette, 34.0);
        }
    })
    .insert_if(DefaultFocus, || is_next);
}
