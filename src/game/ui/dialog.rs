//! The frame that every screen but the table is shown in.

use accesskit::Role;
use bevy::{input_focus::tab_navigation::TabGroup, prelude::*, ui_widgets::ScrollArea};

use super::{
    Action, Stage,
    access::Announce,
    builder::{Builder, Kit, accessible},
    buttons::Emphasis,
    icons::Icon,
    offers::Dismiss,
    screens::{self, Facts},
    scrolling::scrollbar,
    style::{Type, column, filling, floating, layer, row, space},
};
use crate::game::{
    dealing::{Arrived, DealRequest},
    input::{InputQueue, LastClick},
    motion::Celebration,
    notices::{Notice, Notices},
    pace::Pace,
    palette,
    play::{Current, Paused},
    table::{DeckQuestion, DeckRequest},
    transfer::Proposed,
};

/// Around the panel, in interface pixels.
const MARGIN: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screen>().add_systems(
        Update,
        (
            (open_by_itself, enter).chain().in_set(Stage::Screen),
            build.in_set(Stage::Dialog),
        ),
    );
}

/// What the player is looking at. Not a Bevy state, as those change a frame after the input.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Screen {
    #[default]
    Table,
    Menu,
    NewGame,
    DealNumber,
    Daily,
    Statistics,
    Cards,
    SortDeck,
    RemoveDeck,
    Settings,
    Help,
    Branches,
    Puzzles,
    PuzzleNumber,
    Share,
    Won,
    Replace,
    Backups,
}

#[derive(Component)]
pub(super) struct Dialog;

fn open_by_itself(
    celebration: Res<Celebration>,
    proposed: Res<Proposed>,
    question: Res<DeckQuestion>,
    current: If<Res<Current>>,
    mut arrivals: MessageReader<Arrived>,
    mut screen: ResMut<Screen>,
) {
    let celebrated = celebration.is_changed() && *celebration == Celebration::Over;
    if proposed.is_changed() && proposed.0.is_some() {
        *screen = Screen::Replace;
    } else if question.is_changed()
        && matches!(&*question, DeckQuestion::Sort(it) if it.is_at_start())
    {
        screen.set_if_neq(Screen::SortDeck);
    } else if celebrated && current.result().is_some() && *screen == Screen::Table {
        *screen = Screen::Won;
    } else if arrivals.read().count() > 0 || *screen == Screen::Won && current.result().is_none() {
        screen.set_if_neq(Screen::Table);
    }
}

fn enter(
    screen: Res<Screen>,
    mut paused: ResMut<Paused>,
    mut deals: MessageWriter<DealRequest>,
    mut decks: MessageWriter<DeckRequest>,
) {
    paused.set_if_neq(Paused(*screen != Screen::Table));
    match *screen {
        _ if !screen.is_changed() => {}
        Screen::NewGame => _ = deals.write(DealRequest::LookAhead),
        // The menu too, so that the picker opens full.
        Screen::Menu | Screen::Cards => _ = decks.write(DeckRequest::List),
        _ => {}
    }
}

fn build(
    screen: Res<Screen>,
    notices: Res<Notices>,
    kit: Kit,
    mut facts: Facts,
    old: Query<Entity, With<Dialog>>,
    scrolled: Option<Single<&ScrollPosition, With<ScrollArea>>>,
    mut shown_notice: Local<Option<Notice>>,
    mut announcements: MessageWriter<Announce>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let new_notice = *shown_notice != notices.first();
    let new_facts = facts.are_changed();
    if !(screen.is_changed() || kit.is_changed() || new_facts || new_notice) {
        return;
    }
    *shown_notice = notices.first();
    let notice = shown_notice.as_ref().map(|it| kit.words.notice(it));
    old.iter()
        .for_each(|dialog| commands.entity(dialog).despawn());
    let Some(page) = screens::page(*screen, &facts) else {
        return;
    };
    pace.stay_awake();
    let title = kit.words.say(page.title);
    if screen.is_changed() {
        announcements.write(Announce(title.clone()));
    }
    if new_notice {
        announcements.write_batch(notice.clone().map(Announce));
    }

    let layout = &*kit.layout;
    let margin = |inset: f32| px(inset / layout.ui_scale + MARGIN);
    let far = layout.window - layout.safe.max;
    let scrim = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        padding: UiRect::new(
            margin(layout.safe.min.x),
            margin(far.x),
            margin(layout.safe.min.y),
            margin(far.y),
        ),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    };
    // The win, and a deck being tried on, should be seen behind their dialogs.
    let shade = if matches!(*screen, Screen::Won | Screen::Cards) {
        Color::NONE
    } else {
        palette::SCRIM
    };
    let mut root = commands.spawn((
        Dialog,
        scrim,
        BackgroundColor(shade),
        layer::DIALOG,
        TabGroup::modal(),
    ));
    let root = root
        .insert(accessible(Role::GenericContainer))
        .observe(close_on_press_outside)
        .id();

    let panel = Node {
        // With a `max_width` instead, Bevy would find the texts' heights at the unlimited width.
        width: px(page
            .width
            .min(layout.safe.width() / layout.ui_scale - 2.0 * MARGIN)),
        max_height: percent(100),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(space::PANEL_RADIUS),
        ..column(px(0))
    };
    let mut role = accessible(Role::Dialog);
    role.set_modal();
    role.set_label(title.as_str());
    let side = if layout.is_narrow() {
        px(12)
    } else {
        space::LARGE
    };
    let position = scrolled
        .filter(|_| !screen.is_changed())
        .map(|at| at.clone())
        .unwrap_or_default();
    kit.under(root, &mut commands)
        .nest((panel, floating(), role), |ui| {
            header(ui, title, page.title_type, page.parent, side);
            if let Some(notice) = &notice {
                notice_strip(ui, notice, side);
            }
            let frame = Node {
                flex_shrink: 1.0,
                min_height: px(0),
                ..column(px(0))
            };
            ui.nest(frame.clone(), |ui| {
                let body = Node {
                    overflow: Overflow::scroll_y(),
                    ..frame
                };
                let area = ui.nest((body, ScrollArea, position), |ui| {
                    let padding = UiRect::new(side, side, space::TINY, side);
                    ui.nest(
                        Node {
                            padding,
                            ..column(space::MEDIUM)
                        },
                        |ui| (page.build)(ui, &mut facts),
                    );
                });
                let area = area.id();
                ui.spawn(scrollbar(area));
            });
        });
}

fn header(ui: &mut Builder, title: String, kind: Type, parent: Option<Screen>, side: Val) {
    let left = if parent.is_some() { space::SMALL } else { side };
    let padding = UiRect::new(left, space::SMALL, space::SMALL, space::TINY);
    ui.nest(
        Node {
            padding,
            ..row(space::TINY)
        },
        |ui| {
            if let Some(parent) = parent {
                ui.icon_button(
                    Emphasis::Quiet,
                    Icon::Left,
                    ui.words.say("back"),
                    Action::Open(parent),
                );
            }
            ui.text(kind, title).insert(filling(default()));
            ui.icon_button(
                Emphasis::Quiet,
                Icon::Close,
                ui.words.say("close"),
                Action::Open(Screen::Table),
            );
        },
    );
}

fn notice_strip(ui: &mut Builder, notice: &str, side: Val) {
    let node = Node {
        margin: UiRect::new(side, side, px(0), space::SMALL),
        padding: UiRect::new(px(12), px(0), space::TINY, space::TINY),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(space::RADIUS),
        ..row(space::TINY)
    };
    ui.nest((node, BorderColor::all(palette::DANGER)), |ui| {
        let wrapping = TextLayout::linebreak(LineBreak::WordOrCharacter);
        ui.text(Type::Note, notice)
            .insert((filling(default()), wrapping, TextColor(palette::INK)));
        ui.icon_button(
            Emphasis::Quiet,
            Icon::Close,
            ui.words.say("close"),
            Action::Dismiss(Dismiss::Notice),
        );
    });
}

fn close_on_press_outside(
    press: On<Pointer<Press>>,
    time: Res<Time<Real>>,
    last_click: Res<LastClick>,
    mut queue: ResMut<InputQueue>,
) {
    let doubled = last_click.is_doubled(press.pointer_location.position, time.elapsed());
    if press.original_event_target() == press.entity && !doubled {
        queue.press(None, |world: &mut World| {
            world.write_message(Action::Open(Screen::Table));
        });
    }
}
