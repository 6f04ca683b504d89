//! The banner under the columns: one thing to say, and what can be done about it.

use bevy::prelude::*;

use super::{
    Action, Stage,
    access::Announce,
    builder::{Builder, Kit},
    buttons::Emphasis,
    dock::{self, BannerSlot},
    icons::Icon,
    offers::Offer,
    style::{Type, floating, row, space},
    timeline::TimelineOpen,
    wording::{Wording, wording},
};
use crate::game::{advice::DemoControl, pace::Pace, palette, play::Current, table::Form};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, build.in_set(Stage::Banner));
}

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
    timeline: Res<TimelineOpen>,
    kit: Kit,
    slot: Single<Entity, With<BannerSlot>>,
    mut announcements: MessageWriter<Announce>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    if !(offer.is_changed() || timeline.is_changed() || kit.is_changed()) {
        return;
    }
    pace.stay_awake();
    commands.entity(*slot).despawn_children();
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
    // On a narrow screen the buttons go under the text.
    let stacked = kit.layout.is_narrow() && !buttons.is_empty();
    // Over the timeline it has the same width, and its buttons stay put from move to move.
    let wide = stacked || timeline.0 || current.reviewed().is_some();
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
        flex_grow: if wide { 1.0 } else { 0.0 },
        justify_content: JustifyContent::SpaceBetween,
        ..row(space::TINY)
    };
    kit.under(*slot, &mut commands)
        .nest((dock::panel(panel, &kit.layout), floating()), |ui| {
            let flat = ui.layout.form == Form::Rails;
            let kind = if stacked { Type::Note } else { Type::Body };
            let (mut text, margin) = match flat {
                true => (
                    ui.small_print(text),
                    UiRect::new(px(10), px(2), px(0), px(0)),
                ),
                false => (ui.text(kind, text), UiRect::axes(px(11), px(4))),
            };
            text.insert((
                TextColor(palette::INK),
                Node {
                    margin,
                    ..default()
                },
                TextLayout::linebreak(LineBreak::WordOrCharacter),
            ));
            let controls = Node {
                justify_content: JustifyContent::End,
                flex_wrap: if stacked {
                    FlexWrap::Wrap
                } else {
                    FlexWrap::NoWrap
                },
                ..row(space::TINY)
            };
            ui.nest(controls, |ui| {
                if let Offer::Showing { paused, speed, .. } = *offer {
                    playback_controls(ui, paused, speed);
                }
                for (order, (id, action)) in buttons.into_iter().enumerate() {
                    let (emphasis, label) = (Emphasis::chosen_if(order == 0), ui.words.say(id));
                    if flat {
                        ui.small_button(emphasis, label, action);
                    } else {
                        ui.button(emphasis, label, action);
                    }
                }
                if let Some((id, action)) = close {
                    ui.icon_button(Emphasis::Quiet, Icon::Close, ui.words.say(id), action);
                }
            });
        });
}
