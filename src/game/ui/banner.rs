//! The banner under the columns. It never blocks play: long columns close up to make room.

use accesskit::Role;
use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    Action, Stage,
    access::Announce,
    builder::{Builder, Kit, accessible},
    buttons::Emphasis,
    icons::Icon,
    offers::Offer,
    style::{Type, covering, floating, layer, row, space},
    wording::{Wording, wording},
};
use crate::game::{
    advice::DemoControl,
    pace::Pace,
    play::Current,
    table::{Layout, Reserved},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (measure, build).chain().in_set(Stage::Banner));
}

#[derive(Component)]
struct Anchor;

#[derive(Component)]
struct Banner;

fn playback_controls(ui: &mut Builder, paused: bool, speed: u32) {
    let toggle = if paused {
        (Icon::Play, "go-on")
    } else {
        (Icon::Pause, "pause")
    };
    for ((icon, id), control) in [
        ((Icon::StepBack, "step-back"), DemoControl::StepBack),
        (toggle, DemoControl::PauseOrGoOn),
        ((Icon::Step, "step"), DemoControl::Step),
    ] {
        ui.icon_button(
            Emphasis::Plain,
            icon,
            ui.words.say(id),
            Action::Demo(control),
        );
    }
    let label = AccessibleLabel(ui.words.fill("speed", [("times", speed.into())]));
    ui.button(
        Emphasis::Plain,
        format!("{speed}×"),
        Action::Demo(DemoControl::ChangeSpeed),
    )
    .insert(label);
}

fn build(
    offer: Res<Offer>,
    current: Res<Current>,
    kit: Kit,
    old: Query<Entity, With<Anchor>>,
    mut announcements: MessageWriter<Announce>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    if !offer.is_changed() && !kit.is_changed() {
        return;
    }
    pace.stay_awake();
    old.iter()
        .for_each(|anchor| commands.entity(anchor).despawn());
    let Some(Wording {
        text,
        buttons,
        close,
    }) = wording(&offer, &current, &kit.words)
    else {
        return;
    };
    if offer.is_changed() {
        announcements.write(Announce(text.clone()));
    }
    let node = Node {
        align_items: AlignItems::End,
        justify_content: JustifyContent::Center,
        ..covering(kit.layout.area, &kit.layout)
    };
    let anchor = (
        Anchor,
        node,
        layer::BANNER,
        TabGroup::new(0),
        Pickable::IGNORE,
    );
    let anchor = commands.spawn((anchor, accessible(Role::Group))).id();
    // On a narrow screen the buttons go under the text.
    let stacked = kit.layout.area.width() < 520.0 * kit.layout.ui_scale && !buttons.is_empty();
    let panel = Node {
        flex_direction: if stacked {
            FlexDirection::Column
        } else {
            FlexDirection::Row
        },
        align_items: if stacked {
            AlignItems::Stretch
        } else {
            AlignItems::Center
        },
        flex_shrink: 1.0,
        flex_grow: if stacked { 1.0 } else { 0.0 },
        max_width: px(900),
        padding: UiRect::all(px(5)),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(space::PANEL_RADIUS),
        ..row(space::TINY)
    };
    kit.under(anchor, &mut commands)
        .nest((Banner, panel, floating()), |ui| {
            let margin = UiRect::axes(px(11), space::TINY);
            ui.text(Type::Body, text).insert((
                Node {
                    margin,
                    ..default()
                },
                TextLayout::linebreak(LineBreak::WordOrCharacter),
            ));
            let controls = Node {
                justify_content: JustifyContent::End,
                ..row(space::TINY)
            };
            ui.nest(controls, |ui| {
                if let Offer::Showing { paused, speed, .. } = *offer {
                    playback_controls(ui, paused, speed);
                }
                for (order, (id, action)) in buttons.into_iter().enumerate() {
                    ui.button(Emphasis::chosen_if(order == 0), ui.words.say(id), action);
                }
                if let Some((id, action)) = close {
                    ui.icon_button(Emphasis::Quiet, Icon::Close, ui.words.say(id), action);
                }
            });
        });
}

fn measure(
    banner: Option<Single<&ComputedNode, With<Banner>>>,
    layout: Res<Layout>,
    mut height: ResMut<Reserved>,
    mut pace: ResMut<Pace>,
) {
    let taken = banner.map_or(0.0, |node| {
        node.size().y / layout.scale_factor + 6.0 * layout.ui_scale
    });
    if height.set_if_neq(Reserved(taken)) {
        pace.stay_awake();
    }
}
