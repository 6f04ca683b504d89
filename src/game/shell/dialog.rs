//! The frame that every screen but the table is shown in.

use accesskit::Role;
use bevy::{input_focus::tab_navigation::TabGroup, prelude::*, ui_widgets::ScrollArea};

use super::{
    notices::CloseNotice,
    offers::Offers,
    screen::{MENU, Rebuild, Screen, TABLE, Trail},
    slots::Slot,
};
use crate::game::{app::*, input::*, play::*, table::*, widgets::*};

/// Around the panel, in interface pixels.
const MARGIN: f32 = 4.0;
/// The most of an upright window that a result takes from the celebration, in percent.
const RESULT_SHARE: f32 = 64.0;
/// The emblem over the menu.
const EMBLEM: f32 = 96.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (choose_heading, build.run_if(is_out_of_date)).chain();
    app.add_plugins(Offers::<Title>::plugin)
        .init_resource::<Heading>()
        .add_systems(Update, measure_result.in_set(UiStep::Status))
        .add_systems(Update, systems.in_set(UiStep::Dialog));
}

#[derive(Component)]
pub struct Dialog;

#[derive(Component)]
struct Panel;

/// The id of a message that stands in for the open screen's own title.
pub struct Title(pub &'static str);

/// What a dialog says above its body.
#[derive(Resource, Default, PartialEq)]
struct Heading {
    title: String,
    notice: Option<String>,
}

fn choose_heading(
    screen: Res<State<Screen>>,
    titles: Res<Offers<Title>>,
    notices: Res<Notices>,
    words: Res<Words>,
    mut heading: ResMut<Heading>,
    mut announcements: MessageWriter<Announce>,
) {
    let notice = notices.first().map(|it| it.text(&words));
    let title = words.say(titles.best().map_or(screen.title, |it| it.0));
    if *screen != TABLE {
        announcements.write_batch(screen.is_changed().then(|| Announce(title.clone())));
        let new_notice = notice.clone().filter(|_| notice != heading.notice);
        announcements.write_batch(new_notice.map(Announce));
    }
    heading.set_if_neq(Heading { title, notice });
}

fn is_out_of_date(
    screen: Res<State<Screen>>,
    rebuild: Res<Rebuild>,
    heading: Res<Heading>,
    current: If<Res<Current>>,
    preferences: Res<Preferences>,
    (words, metrics, tints): (Res<Words>, Res<Metrics>, Res<Tints>),
) -> bool {
    let looks = words.is_changed() || metrics.is_changed() || tints.is_changed();
    let facts = rebuild.is_changed()
        || heading.is_changed()
        || current.is_changed()
        || preferences.is_changed();
    *screen != TABLE && (screen.is_changed() || looks || facts)
}

fn build(
    mut ui: Ui,
    screen: Res<State<Screen>>,
    heading: Res<Heading>,
    trail: Res<Trail>,
    layout: Res<Layout>,
    old: Query<Entity, With<Dialog>>,
    scrolled: Option<Single<&ScrollPosition, With<ScrollArea>>>,
) {
    let screen = **screen;
    let back = screen.has_back.then(|| trail.previous().unwrap_or(MENU));
    let side = ui.metrics.if_narrow(px(16), space::LARGE);
    let scrolled = scrolled.map(|at| at.clone()).unwrap_or_default();
    let root = (Dialog, DespawnOnExit(screen), scrim(screen, &layout));
    let root = ui.root(old, root).parent();
    ui.commands.entity(root).observe(close_on_press_outside);
    let looks = (paper(&ui.tints), Arrives(screen.title, Entrance::Rise));
    ui.nest((panel(screen, &heading.title, &layout), looks), |ui| {
        ui.spawn(gold_line(ui.metrics.if_narrow(4.0, 6.0)));
        match screen {
            MENU => menu_header(ui, layout.safe.height() > 560.0 * layout.ui_scale),
            _ => header(ui, &heading.title, screen.is_ending, back),
        }
        if let Some(notice) = &heading.notice {
            notice_strip(ui, notice, side);
        }
        body(ui, screen, scrolled, side);
    });
}

fn scrim(screen: Screen, layout: &Layout) -> impl Bundle + use<> {
    let (near, far) = (layout.safe.min, layout.window - layout.safe.max);
    let margin = |inset: f32| px(inset / layout.ui_scale + MARGIN);
    let [left, right, top, bottom] = [near.x, far.x, near.y, far.y].map(margin);
    let node = absolute()
        .centred()
        .size(percent(100), percent(100))
        .padding(UiRect::new(left, right, top, bottom));
    let node = match layout.form {
        _ if !screen.is_ending => node,
        Form::Upright => node.align_items(AlignItems::End),
        Form::Wide | Form::Rails => node.justify_content(JustifyContent::End),
    };
    let shade = match screen.shows_table {
        true => Arrives("clear", Entrance::Shade(Color::NONE)),
        false => Arrives("scrim", Entrance::Shade(palette::SCRIM)),
    };
    let group = (TabGroup::modal(), accessible(Role::GenericContainer));
    (node, shade, layer::DIALOG, group)
}

fn panel(screen: Screen, title: &str, layout: &Layout) -> impl Bundle + use<> {
    let room = layout.safe.width() / layout.ui_scale - 2.0 * MARGIN;
    let (room, height) = match layout.form {
        _ if !screen.is_ending => (room, 100.0),
        Form::Upright => (room, RESULT_SHARE),
        Form::Wide | Form::Rails => ((room * 0.45).max(288.0), 100.0),
    };
    let node = Node {
        // Wrapped text fits: with a `max_width`, Bevy measures it at no limit (Bevy issue 21769).
        width: px(f32::from(screen.width).min(room)),
        max_height: percent(height),
        padding: UiRect::bottom(space::SMALL),
        border_radius: BorderRadius::all(space::PANEL_RADIUS),
        ..column(px(0))
    };
    let mut role = accessible(Role::Dialog);
    role.set_modal();
    role.set_label(title);
    (Panel, node, role)
}

fn measure_result(
    screen: Res<State<Screen>>,
    panel: Option<Single<&ComputedNode, With<Panel>>>,
    metrics: Res<Metrics>,
    mut reserved: ResMut<Reserved>,
    mut wakeups: ResMut<Wakeups>,
) {
    let result = match panel {
        Some(panel) if screen.is_ending => {
            panel.size() / metrics.density + 2.0 * MARGIN * metrics.scale
        }
        _ => Vec2::ZERO,
    };
    if reserved.set_if_neq(Reserved {
        result,
        ..*reserved
    }) {
        wakeups.stay_awake();
    }
}

fn header(ui: &mut Ui, title: &str, is_ending: bool, back: Option<Screen>) {
    let is_large = is_ending && !ui.metrics.narrow && !ui.metrics.flat;
    let kind = if is_large { Type::Display } else { Type::Title };
    let padding = UiRect::horizontal(px(10)).with_top(px(10));
    ui.nest(row(px(0)).padding(padding), |ui| {
        match back {
            Some(back) => ui.icon_button(Quiet, Icon::Left, "back", back),
            // The title stays in the middle, unless it needs the room.
            None => ui.spawn(block().width(space::CONTROL).min_width(px(8))),
        };
        let accent = TextColor(ui.tints.accent);
        ui.text(kind, title)
            .insert((filling(block()), CENTRED, accent));
        ui.icon_button(Quiet, Icon::Close, "close", TABLE);
    });
}

fn menu_header(ui: &mut Ui, has_emblem: bool) {
    let padding = UiRect::top(px(if has_emblem { 0 } else { 18 })).with_bottom(px(10));
    let side = if has_emblem { px(0) } else { px(30) };
    ui.nest(
        column(space::SMALL)
            .centred()
            .padding(padding.with_right(side)),
        |ui| {
            if has_emblem {
                let over_the_edge = block().margin(UiRect::top(px(-0.45 * EMBLEM)));
                ui.nest(over_the_edge, |ui| {
                    _ = ui.illustration(Artwork::Emblem, EMBLEM)
                });
            }
            let height = if ui.metrics.narrow || !has_emblem {
                26.0
            } else {
                34.0
            };
            ui.wordmark(height, MENU.title);
            ui.nest(absolute().top(px(10)).right(px(10)), |ui| {
                ui.icon_button(Quiet, Icon::Close, "close", TABLE);
            });
        },
    );
}

fn body(ui: &mut Ui, screen: Screen, scrolled: ScrollPosition, side: Val) {
    let frame = column(px(0)).flex_shrink(1.0).min_height(px(0));
    let padding = UiRect::new(
        side,
        side,
        space::TINY,
        ui.metrics.if_narrow(space::SMALL, space::MEDIUM),
    );
    let is_tight = ui.metrics.flat || ui.metrics.narrow && screen.is_ending;
    let contents = column(if is_tight {
        space::SMALL
    } else {
        space::MEDIUM
    })
    .padding(padding);
    ui.nest(frame.clone(), |ui| {
        let overflow = Overflow::scroll_y();
        let area = Node { overflow, ..frame };
        let area = ui.nest((area, ScrollArea, scrolled), |ui| {
            ui.nest(contents, |ui| ui.slot(Slot::Screen(screen.title)));
        });
        let area = area.id();
        ui.spawn(scrollbar(area));
    });
}

fn notice_strip(ui: &mut Ui, notice: &str, side: Val) {
    let node = row(space::TINY)
        .margin(UiRect::new(side, side, px(0), space::SMALL))
        .padding(UiRect::new(px(12), px(0), space::TINY, space::TINY))
        .border(px(1))
        .rounded(space::RADIUS);
    ui.nest((node, BorderColor::all(ui.tints.danger)), |ui| {
        let style = (filling(block()), BREAK_ANYWHERE, TextColor(ui.tints.ink));
        ui.text(Type::Note, notice).insert(style);
        ui.icon_button(Quiet, Icon::Close, "close", CloseNotice);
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
        queue.press(None, TABLE);
    }
}
