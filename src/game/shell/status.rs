//! The status bar: what is on the table, the moves, the time, and a gauge that a feature offers.

use accesskit::Role;
use bevy::{ecs::system::SystemParam, input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    deal_number::DEAL_NUMBER,
    offers::{Offers, Priority},
    screen::Screen,
    scrubber::ToggleTimeline,
    toolbar::tray,
};
use crate::{
    game::{analysis::*, app::*, play::*, table::*, widgets::*},
    profile::{Game, Help},
};

/// As long as the highest of our own deal numbers.
const LONGEST_NAME: usize = 10;

pub(super) fn plugin(app: &mut App) {
    let systems = (build, show_readings).chain();
    app.add_plugins((Offers::<GameLabel>::plugin, Offers::<Gauge>::plugin))
        .add_systems(Update, label_deal.in_set(UiStep::Offer))
        .add_systems(Update, systems.in_set(UiStep::Status));
}

/// The first cell: its caption, the game's name, and the screen that chooses another game.
pub struct GameLabel(pub String, pub String, pub Screen);

impl GameLabel {
    fn of_deal(game: &Game, words: &Words) -> Self {
        let Some(name) = game.deal.map(|deal| deal.to_string()) else {
            return Self(
                words.say("playing"),
                words.say("named-position"),
                DEAL_NUMBER,
            );
        };
        let grade = game.difficulty.map_or(0, |grade| grade as u8 + 1);
        let name = match name.len() {
            ..=LONGEST_NAME => name,
            length => format!("{}…{}", &name[..5], &name[length - 4..]),
        };
        Self(say!(words, "deal", grade), name, DEAL_NUMBER)
    }
}

/// The last cell: the ids of its caption and its value, and the value's colour.
pub struct Gauge(pub &'static str, pub &'static str, pub Color);

fn label_deal(current: Res<Current>, words: Res<Words>, mut labels: ResMut<Offers<GameLabel>>) {
    labels.offer(Priority::Tip, GameLabel::of_deal(&current, &words));
}

#[derive(Component)]
struct Status;

#[derive(Component, Clone, Copy)]
enum Reading {
    GameCaption,
    Game,
    MovesCaption,
    Moves,
    Time,
    Gauge,
    /// A word on the edge of the tray, while it is true.
    Sign,
}

/// Which cells there are.
#[derive(Clone, Copy, PartialEq)]
struct Cells {
    screen: Screen,
    has_moves: bool,
    has_time: bool,
    gauge: Option<&'static str>,
}

fn build(
    mut ui: Ui,
    readings: Readings,
    layout: Res<Layout>,
    old: Query<Entity, With<Status>>,
    mut built: Local<Option<Cells>>,
) {
    let cells = readings.cells();
    if built.replace(cells) == Some(cells) && !ui.is_changed() {
        return;
    }
    let (narrow, flat) = (ui.metrics.narrow, ui.metrics.flat);
    let node = Node {
        justify_content: match layout.form {
            Form::Wide => JustifyContent::End,
            Form::Upright if narrow => JustifyContent::Center,
            Form::Upright | Form::Rails => JustifyContent::Start,
        },
        flex_direction: ui.metrics.bar_direction(),
        ..ui.metrics.covering(layout.status)
    };
    let group = (TabGroup::new(2), accessible(Role::Group));
    ui.root(old, (Status, node, layer::TOOLBAR, group));
    let together = row(px(0))
        .align_items(AlignItems::Stretch)
        .justify_content(JustifyContent::SpaceEvenly)
        .flex_direction(ui.metrics.bar_direction())
        .flex_grow(if narrow { 1.0 } else { 0.0 });
    let tight =
        flat || layout.status.width() < cells.gauge.map_or(340.0, |_| 440.0) * layout.ui_scale;
    ui.nest(tray(together, &ui), |ui| {
        build_cells(ui, cells, tight);
        let edge = Node {
            position_type: PositionType::Absolute,
            bottom: px(if flat { -14 } else { -9 }),
            align_self: AlignSelf::Center,
            border_radius: BorderRadius::MAX,
            ..default()
        };
        let looks = (edge, BackgroundColor(ui.tints.tray), TextLayout::no_wrap());
        let sign = (Reading::Sign, looks);
        ui.small_print(String::new()).insert(sign);
    });
}

fn build_cells(ui: &mut Ui, cells: Cells, tight: bool) {
    let padding = if tight { space::TINY } else { space::MEDIUM };
    let padding = UiRect::horizontal(if ui.metrics.flat { px(0) } else { padding });
    let cell = |min_width: Val, min_height: Val| {
        column(px(0))
            .centred()
            .min_width(min_width)
            .min_height(min_height)
            .padding(padding)
    };
    let is_small = tight && !ui.metrics.narrow;
    let value = if is_small { Type::Note } else { Type::Strong };
    let show = |ui: &mut Ui, kind, reading: Reading| {
        _ = ui
            .text(kind, "")
            .insert((reading, OwnColour, TextLayout::no_wrap()))
    };
    let label = ui.words.say(cells.screen.title);
    let node = cell(Val::Auto, space::CONTROL);
    ui.control(Emphasis::Tool, label, cells.screen, node, |ui| {
        show(ui, Type::Caption, Reading::GameCaption);
        show(ui, value, Reading::Game);
    });
    let width = px(if tight { 44 } else { 72 });
    let (label, node) = (ui.words.say("timeline"), cell(width, space::CONTROL));
    ui.control(Emphasis::Tool, label, ToggleTimeline, node, |ui| {
        if cells.has_moves {
            show(ui, Type::Caption, Reading::MovesCaption);
            show(ui, value, Reading::Moves);
        } else {
            ui.icon(Icon::Branches);
            ui.say(Type::Caption, "moves");
        }
    });
    let time = cells.has_time.then_some(("time", Reading::Time, width));
    // As wide as its longest word, so that nothing shifts when it changes.
    let gauge = (cells.gauge).map(|id| (id, Reading::Gauge, px(if tight { 76 } else { 112 })));
    for (id, reading, width) in time.into_iter().chain(gauge) {
        ui.nest(cell(width, px(36)), |ui| {
            ui.say(Type::Caption, id).insert(TextColor(palette::MUTED));
            show(ui, value, reading);
        });
    }
}

#[derive(SystemParam)]
struct Readings<'w> {
    current: Res<'w, Current>,
    labels: Res<'w, Offers<GameLabel>>,
    gauges: Res<'w, Offers<Gauge>>,
    par: Res<'w, Par>,
    preferences: Res<'w, Preferences>,
    unsaved: Res<'w, Unsaved>,
    words: Res<'w, Words>,
}

impl Readings<'_> {
    fn cells(&self) -> Cells {
        Cells {
            screen: self
                .labels
                .best()
                .map_or(DEAL_NUMBER, |GameLabel(.., it)| *it),
            has_moves: self.limit().is_some() || !self.preferences.relaxed,
            has_time: self.current.exercise().is_none() && !self.preferences.relaxed,
            gauge: self.gauges.best().map(|Gauge(caption, ..)| *caption),
        }
    }

    fn limit(&self) -> Option<String> {
        Some(self.current.exercise()?.answer()?.len().to_string())
    }

    fn par(&self) -> Option<String> {
        let par = self.par.moves().filter(|_| self.preferences.show_par)?;
        let about = if par.start() == par.end() { "" } else { "~" };
        Some(format!("{about}{}", par.end()))
    }

    fn sign(&self) -> Option<(String, Color)> {
        let (id, colour) = match self.current.own_game().help {
            _ if self.unsaved.0 => ("sign-unsaved", palette::DANGER),
            Help::Hints | Help::Demonstration => ("sign-helped", palette::GOLD),
            Help::None => return None,
        };
        let text = format!("\u{a0}\u{a0}{}\u{a0}\u{a0}", self.words.say(id));
        Some((text, colour))
    }

    fn read(&self, reading: Reading) -> Option<(String, Color)> {
        use palette::{IVORY, MUTED};

        let (words, moves) = (&self.words, self.current.history.move_count());
        Some(match reading {
            Reading::GameCaption => (self.labels.best()?.0.clone(), MUTED),
            Reading::Game => (self.labels.best()?.1.clone(), IVORY),
            Reading::MovesCaption if self.par().is_some() => (words.say("moves-and-par"), MUTED),
            Reading::MovesCaption => (words.say("moves"), MUTED),
            Reading::Moves => match self.limit().or(self.par()) {
                Some(target) => (format!("{moves}/{target}"), IVORY),
                None => (moves.to_string(), IVORY),
            },
            Reading::Time => (clock_text(self.current.elapsed.as_secs()), IVORY),
            Reading::Gauge => {
                (self.gauges.best()).map(|Gauge(_, id, ink)| (words.say(id), *ink))?
            }
            Reading::Sign => self.sign()?,
        })
    }
}

fn show_readings(
    readings: Readings,
    mut texts: Query<(&Reading, &mut Text, &mut TextColor, &mut Label)>,
) {
    for (&reading, mut text, mut colour, mut label) in &mut texts {
        let (wanted, ink) = readings.read(reading).unwrap_or_default();
        colour.set_if_neq(TextColor(ink));
        set_text(&mut text, &mut label, wanted);
    }
}
