//! All the figures, by difficulty.

use accesskit::Role;

use crate::{game::features::prelude::*, profile::Statistics, rules::Difficulty};

pub const FIGURES: Screen = Screen::new("all-figures", 560).with_back();

pub(super) fn plugin(app: &mut App) {
    app.add_screen(FIGURES, build);
}

fn build(mut ui: Ui, mut saves: ResMut<Saves>) {
    let statistics = saves.statistics();
    by_difficulty(&mut ui, statistics);
    let helped = statistics.all().won_with_help;
    ui.text(Type::Note, say!(ui.words, "statistics-about", helped));
    if !statistics.recent().is_empty() {
        ui.slot(Slot::Statistics);
    }
}

fn by_difficulty(ui: &mut Ui, statistics: &Statistics) {
    let table = Node {
        grid_template_columns: RepeatedGridTrack::auto(6),
        align_items: AlignItems::End,
        column_gap: px(2),
        ..grid(6, space::SMALL)
    };
    let kind = ui.metrics.if_narrow(Type::Note, Type::Body);
    let ink = ui.tints.ink;
    let right = TextLayout::justify(Justify::Right);
    let mut role = accessible(Role::Table);
    role.set_column_count(6);
    role.set_label(ui.words.say("by-difficulty"));
    ui.nest((table, role), |ui| {
        ui.spawn(Node::default());
        for id in ["played", "won", "best-streak", "best-time", "fewest-moves"] {
            // On a phone, headings on one line would run together.
            let narrow = ui.metrics.narrow;
            let wrapped = Node {
                max_width: px(48),
                justify_self: JustifySelf::End,
                ..default()
            };
            ui.say(Type::Caption, id)
                .insert(right)
                .insert_if(wrapped, || narrow);
        }
        let graded = Difficulty::ALL.map(|it| {
            (
                ui.words.difficulty(Some(it)),
                statistics.by_difficulty(Some(it)),
            )
        });
        let other = (
            ui.words.say("difficulty-other"),
            statistics.by_difficulty(None),
        );
        let all = (ui.words.say("difficulty-all"), statistics.all());
        for (name, tally) in graded.into_iter().chain([other, all]) {
            ui.text(Type::Strong, name);
            for cell in [
                Some(tally.played.to_string()),
                Some(tally.won.to_string()),
                Some(tally.best_streak.to_string()),
                tally.best_seconds.map(|seconds| clock_text(seconds.into())),
                tally.fewest_moves.map(|moves| moves.to_string()),
            ] {
                ui.text(kind, cell.unwrap_or("–".to_owned()))
                    .insert((right, TextColor(ink)));
            }
        }
    });
}
