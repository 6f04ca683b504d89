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
const MARGIN: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (choose_heading, build.run_if(is_out_of_date)).chain();
    app.add_plugins(Offers::<Title>::plugin)
        .init_resource::<Heading>()
        .add_systems(Update, systems.in_set(UiStep::Dialog));
}

#[derive(Component)]
pub struct Dialog;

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
    let side = ui.metrics.if_narrow(px(12), space::LARGE);
    let scrolled = scrolled.map(|at| at.clone()).unwrap_or_default();
    let root = (Dialog, DespawnOnExit(screen), scrim(screen, &layout));
    let root = ui.root(old, root).parent();
    ui.commands.entity(root).observe(close_on_press_outside);
    ui.nest(panel(screen, &heading.title, &layout), |ui| {
        header(ui, &heading.title, screen.is_ending, back, side);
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
    let shade = Some(palette::SCRIM).filter(|_| !screen.shows_table);
    let group = (TabGroup::modal(), accessible(Role::GenericContainer));
    (
        node,
        BackgroundColor(shade.unwrap_or(Color::NONE)),
        layer::DIALOG,
        group,
    )
}

fn panel(screen: Screen, title: &str, layout: &Layout) -> impl Bundle + use<> {
    let room = layout.safe.width() / layout.ui_scale - 2.0 * MARGIN;
    let node = Node {
        // Wrapped text fits: with a `max_width`, Bevy measures it at no limit (Bevy issue 21769).
        width: px(f32::from(screen.width).min(room)),
        max_height: percent(100),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(space::PANEL_RADIUS),
        ..column(px(0))
    };
    let mut role = accessible(Role::Dialog);
    role.set_modal();
    role.set_label(title);
    (node, floating(), role)
}

fn header(ui: &mut Ui, title: &str, is_large: bool, back: Option<Screen>, side: Val) {
    let kind = if is_large { Type::Display } else { Type::Title };
    let left = if back.is_some() { space::SMALL } else { side };
    let padding = UiRect::new(left, space::SMALL, space::SMALL, space::TINY);
    ui.nest(row(space::TINY).padding(padding), |ui| {
        if let Some(back) = back {
            ui.icon_button(Quiet, Icon::Left, "back", back);
        }
        ui.text(kind, title).insert(filling(block()));
        ui.icon_button(Quiet, Icon::Close, "close", TABLE);
    });
}

fn body(ui: &mut Ui, screen: Screen, scrolled: ScrollPosition, side: Val) {
    let frame = column(px(0)).flex_shrink(1.0).min_height(px(0));
    let padding = UiRect::new(side, side, space::TINY, side);
    let contents = column(space::MEDIUM).padding(padding);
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
    ui.nest((node, BorderColor::all(palette::DANGER)), |ui| {
        let style = (filling(block()), BREAK_ANYWHERE, TextColor(palette::INK));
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
