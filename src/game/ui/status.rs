//! What is on the table, the moves and the time.

use accesskit::Role;
use bevy::{ecs::system::SystemParam, input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    Action, Screen, Stage,
    builder::{Builder, Kit, accessible},
    buttons::{Emphasis, OwnColour},
    icons::Icon,
    style::{Type, column, covering, layer, row, space},
    toolbar::tray,
};
use crate::game::{
    advice::{Knowledge, Par, Prospect},
    palette,
    play::{Current, Mode},
    preferences::Preferences,
    table::Form,
    words::{Words, clock_text},
};

/// As long as the highest of our own deal numbers.
const LONGEST_NAME: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (build, show_readings).chain().in_set(Stage::Status));
}

#[derive(Component)]
struct Status;

#[derive(Component, Clone, Copy)]
enum Reading {
    DealCaption,
    Deal,
    MovesCaption,
    Moves,
    Time,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Cells {
    #[default]
    Deal,
    Relaxed,
    Puzzle,
}

fn build(
    current: Res<Current>,
    preferences: Res<Preferences>,
    kit: Kit,
    old: Query<Entity, With<Status>>,
    mut built: Local<Cells>,
    mut commands: Commands,
) {
    let cells = match current.mode() {
        Mode::Puzzle(_) => Cells::Puzzle,
        _ if preferences.relaxed => Cells::Relaxed,
        _ => Cells::Deal,
    };
    if std::mem::replace(&mut *built, cells) == cells && !kit.is_changed() {
        return;
    }
    old.iter()
        .for_each(|status| commands.entity(status).despawn());
    let layout = &*kit.layout;

    let rails = layout.form == Form::Rails;
    let node = Node {
        justify_content: if layout.form == Form::Wide {
            JustifyContent::Center
        } else {
            JustifyContent::Start
        },
        flex_direction: if rails {
            FlexDirection::Column
        } else {
            FlexDirection::Row
        },
        ..covering(layout.status, layout)
    };
    let root = (
        Status,
        node,
        layer::TOOLBAR,
        TabGroup::new(2),
        accessible(Role::Group),
    );
    let status = commands.spawn(root).id();
    let tight = rails || layout.status.width() < 280.0 * layout.ui_scale;
    let cell = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        min_height: space::CONTROL,
        padding: UiRect::horizontal(if tight { px(3) } else { space::MEDIUM }),
        ..column(px(0))
    };
    let value = if tight { Type::Note } else { Type::Strong };
    let readings = |ui: &mut Builder, caption: Reading, reading: Reading| {
        for (kind, reading) in [(Type::Caption, caption), (value, reading)] {
            ui.text(kind, "")
                .insert((reading, OwnColour, TextLayout::no_wrap()));
        }
    };
    let together = Node {
        align_items: AlignItems::Stretch,
        ..row(px(0))
    };
    kit.under(status, &mut commands)
        .nest(tray(together, layout), |ui| {
            let (id, screen) = match cells {
                Cells::Puzzle => ("puzzles", Screen::Puzzles),
                Cells::Deal | Cells::Relaxed => ("enter-deal", Screen::DealNumber),
            };
            let (label, action) = (ui.words.say(id), Action::Open(screen));
            ui.control(Emphasis::Quiet, label, action, cell.clone(), |ui| {
                readings(ui, Reading::DealCaption, Reading::Deal);
            });
            let node = Node {
                min_width: px(if tight { 44 } else { 72 }),
                ..cell.clone()
            };
            let (label, action) = (ui.words.say("timeline"), Action::ToggleTimeline);
            ui.control(Emphasis::Quiet, label, action, node.clone(), |ui| {
                if cells == Cells::Relaxed {
                    ui.icon(Icon::Branches);
                    ui.say(Type::Caption, "moves");
                } else {
                    readings(ui, Reading::MovesCaption, Reading::Moves);
                }
            });
            if cells == Cells::Deal {
                ui.nest(node, |ui| {
                    ui.say(Type::Caption, "time");
                    ui.text(value, "")
                        .insert((Reading::Time, TextLayout::no_wrap()));
                });
            }
        });
}

#[derive(SystemParam)]
struct Readings<'w> {
    current: Res<'w, Current>,
    knowledge: Res<'w, Knowledge>,
    par: Res<'w, Par>,
    preferences: Res<'w, Preferences>,
    words: Res<'w, Words>,
}

impl Readings<'_> {
    fn deal_caption(&self) -> (String, Color) {
        let Self { current, words, .. } = self;
        let (id, colour) = match (current.mode(), self.knowledge.prospect) {
            (Mode::Puzzle(_), _) => ("puzzle", palette::MUTED),
            _ if !self.preferences.indicator => {
                let id = current.daily.map_or("deal", |_| "daily");
                let grade = current.difficulty.map_or(0, |grade| grade as u8 + 1);
                return (words.fill(id, [("grade", grade.into())]), palette::MUTED);
            }
            (_, Prospect::Checking) => ("outlook-checking", palette::MUTED),
            (_, Prospect::Winnable) => ("outlook-winnable", palette::LEGAL),
            (_, Prospect::Lost) => ("outlook-lost", palette::DANGER),
            (_, Prospect::Undecided) => ("outlook-undecided", palette::GOLD),
        };
        (words.say(id), colour)
    }

    fn deal(&self) -> String {
        let name = match (self.current.mode(), self.current.deal) {
            (Mode::Puzzle(puzzle), _) => puzzle.number.to_string(),
            (_, Some(deal)) => deal.to_string(),
            (_, None) => "–".to_owned(),
        };
        match name.len() {
            ..=LONGEST_NAME => name,
            length => format!("{}…{}", &name[..5], &name[length - 4..]),
        }
    }

    /// What the moves are counted against.
    fn target(&self) -> Option<String> {
        if let Mode::Puzzle(puzzle) = self.current.mode() {
            return Some(puzzle.moves.len().to_string());
        }
        let par = self.par.moves().filter(|_| self.preferences.show_par)?;
        let about = if par.start() == par.end() { "" } else { "~" };
        Some(format!("{about}{}", par.end()))
    }

    fn read(&self, reading: Reading) -> (String, Color) {
        match reading {
            Reading::DealCaption => self.deal_caption(),
            Reading::Deal => (self.deal(), palette::INK),
            Reading::MovesCaption if self.current.puzzle().is_none() && self.target().is_some() => {
                (self.words.say("moves-and-par"), palette::MUTED)
            }
            Reading::MovesCaption => (self.words.say("moves"), palette::MUTED),
            Reading::Moves => {
                let moves = self.current.history.move_count();
                match self.target() {
                    Some(target) => (format!("{moves}/{target}"), palette::INK),
                    None => (moves.to_string(), palette::INK),
                }
            }
            Reading::Time => (clock_text(self.current.elapsed.as_secs()), palette::INK),
        }
    }
}

fn show_readings(
    readings: Readings,
    mut texts: Query<(&Reading, &mut Text, &mut TextColor, &mut Label)>,
) {
    for (&reading, mut text, mut colour, mut label) in &mut texts {
        let (wanted, ink) = readings.read(reading);
        colour.set_if_neq(TextColor(ink));
        if text.set_if_neq(Text(wanted)) {
            // Bevy reads a label's text for screen readers only when the marker changes.
            label.set_changed();
        }
    }
}
