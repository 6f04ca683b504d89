//! What is on the table, the moves, the time, and whether the game can be won.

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
    saves::Unsaved,
    table::Form,
    words::{Words, clock_text},
};
use crate::profile::Help;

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
    Outlook,
    /// A word on the edge of the tray, while it is true.
    Sign,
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
    mut built: Local<(Cells, bool)>,
    mut commands: Commands,
) {
    let cells = match current.mode() {
        Mode::Puzzle(_) => Cells::Puzzle,
        _ if preferences.relaxed => Cells::Relaxed,
        _ => Cells::Deal,
    };
    let indicator = preferences.indicator && cells != Cells::Puzzle;
    if std::mem::replace(&mut *built, (cells, indicator)) == (cells, indicator) && !kit.is_changed()
    {
        return;
    }
    old.iter()
        .for_each(|status| commands.entity(status).despawn());
    let layout = &*kit.layout;

    let rails = layout.form == Form::Rails;
    let node = Node {
        justify_content: match layout.form {
            Form::Wide => JustifyContent::End,
            Form::Upright if layout.is_narrow() => JustifyContent::Center,
            Form::Upright | Form::Rails => JustifyContent::Start,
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
    let tight =
        rails || layout.status.width() < if indicator { 440.0 } else { 340.0 } * layout.ui_scale;
    let cell = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        min_height: space::CONTROL,
        padding: UiRect::horizontal(if rails {
            px(0)
        } else if tight {
            space::TINY
        } else {
            space::MEDIUM
        }),
        ..column(px(0))
    };
    let value = if tight && !layout.is_narrow() {
        Type::Note
    } else {
        Type::Strong
    };
    let readings = |ui: &mut Builder, caption: Reading, reading: Reading| {
        for (kind, reading) in [(Type::Caption, caption), (value, reading)] {
            ui.text(kind, "")
                .insert((reading, OwnColour, TextLayout::no_wrap()));
        }
    };
    let together = Node {
        align_items: AlignItems::Stretch,
        justify_content: JustifyContent::SpaceEvenly,
        flex_grow: if layout.is_narrow() { 1.0 } else { 0.0 },
        ..row(px(0))
    };
    kit.under(status, &mut commands)
        .nest(tray(together, &kit), |ui| {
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
            let shown = [
                (cells == Cells::Deal, "time", Reading::Time, node.min_width),
                // As wide as its longest word, so that nothing shifts when it changes.
                (
                    indicator,
                    "outlook",
                    Reading::Outlook,
                    px(if tight { 76 } else { 112 }),
                ),
            ];
            for (_, id, reading, min_width) in shown.into_iter().filter(|it| it.0) {
                let node = Node {
                    min_width,
                    min_height: px(36),
                    ..cell.clone()
                };
                ui.nest(node, |ui| {
                    ui.say(Type::Caption, id);
                    ui.text(value, "").insert((reading, TextLayout::no_wrap()));
                });
            }
            let edge = Node {
                position_type: PositionType::Absolute,
                bottom: px(if rails { -14 } else { -9 }),
                align_self: AlignSelf::Center,
                border_radius: BorderRadius::MAX,
                ..default()
            };
            let tray = BackgroundColor(ui.tints.tray);
            (ui.small_print(String::new())).insert((
                Reading::Sign,
                edge,
                tray,
                TextLayout::no_wrap(),
            ));
        });
}

#[derive(SystemParam)]
struct Readings<'w> {
    current: Res<'w, Current>,
    knowledge: Res<'w, Knowledge>,
    par: Res<'w, Par>,
    preferences: Res<'w, Preferences>,
    unsaved: Res<'w, Unsaved>,
    words: Res<'w, Words>,
}

impl Readings<'_> {
    fn deal_caption(&self) -> String {
        let Self { current, words, .. } = self;
        if current.puzzle().is_some() {
            return words.say("puzzle");
        }
        let id = current.daily.map_or("deal", |_| "daily");
        let grade = current.difficulty.map_or(0, |grade| grade as u8 + 1);
        words.fill(id, [("grade", grade.into())])
    }

    fn outlook(&self) -> (String, Color) {
        let (id, colour) = match self.knowledge.prospect {
            _ if self.knowledge.is_held_back => ("outlook-hidden", palette::MUTED),
            Prospect::Checking => ("outlook-checking", palette::MUTED),
            Prospect::Winnable => ("outlook-winnable", palette::LEGAL),
            Prospect::Lost => ("outlook-lost", palette::DANGER),
            Prospect::Undecided => ("outlook-undecided", palette::GOLD),
        };
        (self.words.say(id), colour)
    }

    fn sign(&self) -> (String, Color) {
        let game = self.current.reviewed().unwrap_or(&self.current);
        let (id, colour) = match game.help {
            _ if self.unsaved.0 => ("sign-unsaved", palette::DANGER),
            Help::Hints | Help::Demonstration => ("sign-helped", palette::LEGAL),
            Help::None => return default(),
        };
        (
            format!("\u{a0}\u{a0}{}\u{a0}\u{a0}", self.words.say(id)),
            colour,
        )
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
            Reading::DealCaption => (self.deal_caption(), palette::MUTED),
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
            Reading::Outlook => self.outlook(),
            Reading::Sign => self.sign(),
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
