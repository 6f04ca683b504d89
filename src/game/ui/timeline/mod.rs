//! The timeline under the table: a slider along the game, and the way to branches and the review.

mod graph;
mod track;
mod upkeep;

use bevy::{
    prelude::*,
    ui_widgets::{SliderPrecision, SliderRange, SliderStep, SliderValue},
};

use super::{
    Action, Screen, Stage,
    builder::{Builder, Kit},
    buttons::Emphasis,
    dock::{self, TimelineSlot},
    icons::Icon,
    style::{Type, column, filling, floating, row, space},
};
use crate::game::{
    advice::GoToSlip,
    pace::Pace,
    play::{BranchCommand, Change, Current, GameWon, PlayCommand, PositionChanged},
    table::{Finale, Form},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ToggleTimeline>()
        .init_resource::<TimelineOpen>()
        .add_systems(
            Update,
            (
                open_or_close,
                build,
                upkeep::follow_position,
                upkeep::show_caption,
                upkeep::enable_buttons,
                track::draw,
            )
                .chain()
                .in_set(Stage::Timeline),
        );
}

#[derive(Message)]
pub(super) struct ToggleTimeline;

/// The player has opened it. A review shows it regardless.
#[derive(Resource, Default, PartialEq)]
pub(super) struct TimelineOpen(pub(super) bool);

#[derive(Component)]
struct Scrubber;

#[derive(Component)]
struct Caption;

#[derive(Component)]
struct TimelineButton;

#[derive(Clone, Copy, PartialEq)]
enum TimelineMode {
    Playing,
    Reviewing,
}

const TOGGLE_BOOKMARK: Action = Action::Play(PlayCommand::Branch(BranchCommand::ToggleBookmark));

fn open_or_close(
    mut toggles: MessageReader<ToggleTimeline>,
    mut changes: MessageReader<PositionChanged>,
    mut wins: MessageReader<GameWon>,
    current: Res<Current>,
    mut open: ResMut<TimelineOpen>,
    mut finale: ResMut<Finale>,
    mut pace: ResMut<Pace>,
) {
    for _ in toggles.read().filter(|_| current.reviewed().is_none()) {
        open.0 ^= true;
        // A win's pattern takes the whole table.
        finale.set_if_neq(Finale(None));
        pace.stay_awake();
    }
    if wins.read().count() > 0 {
        open.0 = false;
    }
    // The first game is dealt before there is a table, and so before this runs.
    if changes.read().any(|it| matches!(it.0, Change::Dealt)) || current.is_added() {
        // A finished or shared game comes to the table only to be gone through.
        open.0 = current.is_only_to_look_at();
    }
}

/// Its parts are kept up to date where they stand, as a new slider would leave the player's hand.
fn build(
    open: Res<TimelineOpen>,
    current: Res<Current>,
    kit: Kit,
    slot: Single<Entity, With<TimelineSlot>>,
    mut built: Local<Option<TimelineMode>>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let wanted = match current.reviewed() {
        Some(_) => Some(TimelineMode::Reviewing),
        None => open.0.then_some(TimelineMode::Playing),
    };
    if std::mem::replace(&mut *built, wanted) == wanted && !kit.is_changed() {
        return;
    }
    pace.stay_awake();
    commands.entity(*slot).despawn_children();
    let Some(mode) = wanted else {
        return;
    };
    let narrow = kit.layout.is_narrow();
    let node = Node {
        width: percent(100),
        margin: UiRect::top(px(2)),
        ..if narrow {
            column(px(0))
        } else {
            row(space::SMALL)
        }
    };
    let mut ui = kit.under(*slot, &mut commands);
    ui.nest((dock::panel(node, &kit.layout), floating()), |ui| {
        let steps = |ui: &mut Builder| _ = ui.nest(row(space::TINY), |ui| steps(ui, mode));
        let tools = |ui: &mut Builder| _ = ui.nest(row(px(0)), |ui| tools(ui, mode));
        if narrow {
            let padding = UiRect::new(px(6), px(6), space::TINY, px(0));
            scrubber(
                ui,
                mode,
                Node {
                    padding,
                    ..column(px(0))
                },
            );
            let justify_content = JustifyContent::SpaceBetween;
            ui.nest(
                Node {
                    justify_content,
                    ..row(px(0))
                },
                |ui| {
                    steps(ui);
                    tools(ui);
                },
            );
        } else {
            steps(ui);
            scrubber(
                ui,
                mode,
                filling(Node {
                    min_width: px(0),
                    ..column(px(0))
                }),
            );
            tools(ui);
        }
    });
}

fn button(ui: &mut Builder, emphasis: Emphasis, (icon, id, action): (Icon, &str, Action)) {
    ui.icon_button(emphasis, icon, ui.words.say(id), action)
        .insert(TimelineButton);
}

fn steps(ui: &mut Builder, mode: TimelineMode) {
    let slips = [
        (
            Icon::StepBack,
            "slip-previous",
            Action::Slip(GoToSlip::Previous),
        ),
        (Icon::Step, "slip-next", Action::Slip(GoToSlip::Next)),
    ];
    let [previous, next] = slips.map(|it| (mode == TimelineMode::Reviewing).then_some(it));
    let moves = [
        (Icon::Left, "step-back", Action::UNDO),
        (Icon::Right, "step", Action::REDO),
    ];
    // On a phone's side the slider needs the width, and Undo and Redo are just beside it.
    let crowded = ui.layout.form == Form::Rails;
    let moves = moves.into_iter().filter(|_| !crowded);
    for step in previous.into_iter().chain(moves).chain(next) {
        button(ui, Emphasis::Plain, step);
    }
}

fn tools(ui: &mut Builder, mode: TimelineMode) {
    let tools = match mode {
        TimelineMode::Playing => vec![
            (Icon::Bookmark, "bookmark", TOGGLE_BOOKMARK),
            (Icon::Branches, "branches", Action::Open(Screen::Branches)),
            (Icon::Review, "review", Action::REVIEW),
            (Icon::Close, "timeline-close", Action::ToggleTimeline),
        ],
        TimelineMode::Reviewing => vec![(Icon::Close, "review-close", Action::END_REVIEW)],
    };
    for tool in tools {
        button(ui, Emphasis::Quiet, tool);
    }
}

fn scrubber(ui: &mut Builder, mode: TimelineMode, node: Node) {
    // A short window needs its height for the cards.
    let flat = ui.layout.area.height() < 540.0 * ui.layout.ui_scale;
    let graph = match mode {
        TimelineMode::Playing => 0.0,
        TimelineMode::Reviewing if flat => 16.0,
        TimelineMode::Reviewing => 44.0,
    };
    ui.nest(node, |ui| {
        let kind = match mode {
            TimelineMode::Reviewing if !flat => Type::Strong,
            TimelineMode::Reviewing | TimelineMode::Playing => Type::Note,
        };
        let margin = UiRect::new(px(10), px(10), px(if flat { 0 } else { 3 }), px(0));
        // A finger needs more height than the rail has, so with no graph the caption lies over it.
        let (position_type, above) = match mode {
            TimelineMode::Playing => (PositionType::Absolute, 16.0),
            TimelineMode::Reviewing => (PositionType::Relative, graph),
        };
        let node = Node {
            position_type,
            margin,
            ..default()
        };
        ui.text(kind, "").insert((Caption, node));
        let node = Node {
            height: px(track::RAIL_ROOM + above),
            min_height: px(track::RAIL_ROOM),
            ..row(px(0))
        };
        let scale = (
            SliderValue(0.0),
            SliderRange::new(0.0, 1.0),
            SliderStep(1.0),
        );
        let (label, action) = (
            ui.words.say("timeline"),
            Action::Play(PlayCommand::Scrub(0)),
        );
        ui.slider(label, action, scale, node, |ui| {
            ui.rail();
            ui.spawn(track::track(graph));
        })
        .insert((Scrubber, SliderPrecision(0)));
    });
}
