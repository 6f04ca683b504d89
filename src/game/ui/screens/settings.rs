//! The settings.

use accesskit::{Role, Toggled};
use bevy::{a11y::AccessibilityNode, prelude::*};

use super::Facts;
use crate::{
    game::{
        actions::Action,
        preferences::{Dial, Setting, Switch},
        ui::{
            builder::{Builder, centred},
            buttons::{Look, OwnColour},
            icons::Icon,
            style::{Type, column, filling, grid, palette, row, space},
        },
        words::LANGUAGES,
    },
    profile::Tap,
};

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    let now = &facts.preferences;
    let words = ui.words;
    section(ui, "settings-play", |ui| {
        let taps = [(Tap::BestPlace, "tap-best"), (Tap::PickTarget, "tap-pick")];
        choice(
            ui,
            "tap",
            taps.map(|(tap, id)| (words.say(id), Setting::Tap(tap), now.tap == tap)),
        );
        switch(
            ui,
            "indicator",
            Some("indicator-about"),
            Switch::Indicator,
            now.indicator,
        );
        switch(
            ui,
            "drag-sequences",
            Some("drag-sequences-about"),
            Switch::DragSequences,
            now.drag_sequences,
        );
        switch(ui, "dim-locked", None, Switch::DimLocked, now.dim_locked);
    });
    section(ui, "settings-display", |ui| {
        let named = LANGUAGES
            .iter()
            .map(|language| (language.name.to_owned(), Some(language.code)));
        let languages = [(words.say("follow-system"), None)]
            .into_iter()
            .chain(named);
        choice(
            ui,
            "language",
            languages.map(|(name, code)| {
                (
                    name,
                    Setting::Language(code),
                    now.language.as_deref() == code,
                )
            }),
        );
        dial(
            ui,
            "interface-size",
            Dial::InterfaceSize,
            now.interface_scale,
        );
        dial(
            ui,
            "animation-speed",
            Dial::AnimationSpeed,
            now.animation_speed,
        );
        let motions = [
            (None, "follow-system"),
            (Some(true), "on"),
            (Some(false), "off"),
        ];
        choice(
            ui,
            "reduced-motion",
            motions.map(|(it, id)| {
                (
                    words.say(id),
                    Setting::ReducedMotion(it),
                    now.reduced_motion == it,
                )
            }),
        );
    });
    section(ui, "settings-sound", |ui| {
        dial(ui, "volume", Dial::Volume, now.volume);
        switch(ui, "mute", None, Switch::Mute, now.muted);
    });
    section(ui, "settings-data", |ui| {
        ui.say(Type::Note, "transfer-about");
        ui.nest(grid(2, space::SMALL), |ui| {
            ui.button(Look::Plain, words.say("export"), Action::Export);
            ui.button(Look::Plain, words.say("import"), Action::Import);
        });
    });
}

fn section(ui: &mut Builder, id: &str, fill: impl FnOnce(&mut Builder)) {
    ui.nest(column(space::SMALL), |ui| {
        ui.say(Type::Strong, id).insert(TextColor(palette::GOLD));
        fill(ui);
    });
}

fn set_state(mut control: EntityCommands, role: Role, on: bool) {
    control
        .entry::<AccessibilityNode>()
        .and_modify(move |mut node| {
            node.set_role(role);
            node.set_toggled(Toggled::from(on));
        });
}

fn choice(ui: &mut Builder, id: &str, options: impl IntoIterator<Item = (String, Setting, bool)>) {
    let options: Vec<_> = options.into_iter().collect();
    let narrow = ui.is_narrow();
    ui.nest(
        if narrow {
            column(space::TINY)
        } else {
            row(space::SMALL)
        },
        |ui| {
            ui.say(Type::Body, id)
                .insert_if(filling(default()), || !narrow);
            let width = if narrow { percent(100) } else { px(320) };
            ui.nest(
                Node {
                    width,
                    ..grid(options.len() as u16, space::TINY)
                },
                |ui| {
                    for (name, setting, chosen) in options {
                        let label = AccessibleLabel(format!("{}: {name}", ui.words.say(id)));
                        let mut button =
                            ui.button(Look::chosen_if(chosen), name, Action::Set(setting));
                        button.insert(label);
                        set_state(button, Role::RadioButton, chosen);
                    }
                },
            );
        },
    );
}

fn switch(ui: &mut Builder, id: &str, about: Option<&str>, switch: Switch, on: bool) {
    let node = Node {
        margin: UiRect::horizontal(px(-8)),
        padding: UiRect::axes(space::SMALL, space::TINY),
        ..row(space::MEDIUM)
    };
    let fill = |ui: &mut Builder| {
        ui.nest((filling(column(px(0))), Pickable::IGNORE), |ui| {
            ui.say(Type::Body, id);
            if let Some(about) = about {
                ui.say(Type::Note, about).insert(OwnColour);
            }
        });
        let track = Node {
            width: px(48),
            height: px(28),
            padding: UiRect::all(px(3)),
            justify_content: if on {
                JustifyContent::End
            } else {
                JustifyContent::Start
            },
            border_radius: BorderRadius::MAX,
            ..row(px(0))
        };
        let knob = Node {
            width: px(22),
            height: px(22),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        let (track_colour, knob_colour) = if on {
            (palette::GOLD, palette::PANEL)
        } else {
            (palette::FAINT, palette::INK)
        };
        ui.nest(
            (track, BackgroundColor(track_colour), Pickable::IGNORE),
            |ui| {
                ui.spawn((knob, BackgroundColor(knob_colour), Pickable::IGNORE));
            },
        );
    };
    let action = Action::Set(Setting::Toggle(switch));
    let label = format!(
        "{}: {}",
        ui.words.say(id),
        ui.words.say(if on { "on" } else { "off" })
    );
    set_state(
        ui.control(Look::Quiet, label, action, node, fill),
        Role::Switch,
        on,
    );
}

fn dial(ui: &mut Builder, id: &str, dial: Dial, value: f32) {
    let value = ui.words.fill(
        "percent",
        [("number", ((value * 100.0).round() as u32).into())],
    );
    let label = |way| {
        ui.words.fill(
            way,
            [
                ("setting", ui.words.say(id).into()),
                ("value", value.as_str().into()),
            ],
        )
    };
    let (lower, raise) = (label("lower"), label("raise"));
    ui.nest(row(space::TINY), |ui| {
        ui.say(Type::Body, id).insert(filling(default()));
        ui.icon_button(
            Look::Plain,
            Icon::Minus,
            lower,
            Action::Set(Setting::Lower(dial)),
        );
        ui.nest(
            Node {
                width: px(60),
                ..centred()
            },
            |ui| {
                ui.text(Type::Strong, value).insert(TextLayout::no_wrap());
            },
        );
        ui.icon_button(
            Look::Plain,
            Icon::Plus,
            raise,
            Action::Set(Setting::Raise(dial)),
        );
    });
}
