//! The settings.

use accesskit::Role;
use bevy::{
    prelude::*,
    ui::Checked,
    ui_widgets::{Checkbox, SliderRange, SliderStep, SliderValue},
};

use super::Facts;
use crate::{
    game::{
        palette,
        preferences::{Dial, Setting, Switch},
        transfer::TransferRequest,
        ui::{
            Action, Screen, Stage,
            builder::{Builder, accessible, centred},
            buttons::{Emphasis, OwnColour, control},
            style::{Type, column, filling, grid, row, space},
        },
        words::Words,
    },
    platform::StorageRisk,
    profile::Tap,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_percentages.in_set(Stage::Forms));
}

/// The figure beside this slider.
#[derive(Component)]
struct Percentage(Entity, Dial);

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    let has_backups = !facts.saves.backups().is_empty();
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
            "hints-by-stages",
            Some("hints-by-stages-about"),
            Switch::HintsByStages,
            now.hints_by_stages,
        );
        switch(
            ui,
            "drag-sequences",
            Some("drag-sequences-about"),
            Switch::DragSequences,
            now.drag_sequences,
        );
        switch(ui, "show-par", None, Switch::ShowPar, now.show_par);
        switch(
            ui,
            "relaxed",
            Some("relaxed-about"),
            Switch::Relaxed,
            now.relaxed,
        );
        switch(ui, "dim-locked", None, Switch::DimLocked, now.dim_locked);
    });
    section(ui, "settings-display", |ui| {
        let named = facts
            .languages
            .iter()
            .map(|language| (language.name.clone(), Some(language.code)));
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
        switch(
            ui,
            "large-index",
            Some("large-index-about"),
            Switch::LargeIndex,
            now.large_index,
        );
    });
    section(ui, "settings-sound", |ui| {
        dial(ui, "volume", Dial::Volume, now.volume);
        switch(ui, "mute", None, Switch::Mute, now.muted);
    });
    section(ui, "settings-data", |ui| {
        ui.say(Type::Note, "transfer-about");
        if facts.surroundings.storage_risk != StorageRisk::None {
            ui.say(Type::Note, "keeping-about");
        }
        ui.nest(grid(2, space::SMALL), |ui| {
            ui.button(
                Emphasis::Plain,
                words.say("export"),
                Action::Transfer(TransferRequest::Export),
            );
            ui.button(
                Emphasis::Plain,
                words.say("import"),
                Action::Transfer(TransferRequest::Import),
            );
        });
        if has_backups {
            ui.button(
                Emphasis::Plain,
                words.say("backups"),
                Action::Open(Screen::Backups),
            );
        }
    });
}

fn section(ui: &mut Builder, id: &str, fill: impl FnOnce(&mut Builder)) {
    ui.nest(column(space::SMALL), |ui| {
        ui.heading(id);
        fill(ui);
    });
}

fn choice(ui: &mut Builder, id: &str, options: impl IntoIterator<Item = (String, Setting, bool)>) {
    let options: Vec<_> = options.into_iter().collect();
    let narrow = ui.layout.is_narrow();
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
            ui.options(
                id,
                Node {
                    width,
                    ..grid(options.len().min(3) as u16, space::TINY)
                },
                |ui| {
                    for option in options {
                        ui.option(id, option, centred(), |ui, name| {
                            ui.text(Type::Strong, name)
                                .insert(TextLayout::justify(Justify::Center));
                        });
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
            (ui.tints.accent, palette::PANEL)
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
    let label = ui.words.say(id);
    let widget = (Checkbox, accessible(Role::Switch), Emphasis::Quiet);
    ui.nest((widget, control(label, action, node)), fill)
        .insert_if(Checked, || on);
}

fn percentage(value: f32, words: &Words) -> String {
    let number = (value * 100.0).round() as u32;
    words.fill("percent", [("number", number.into())])
}

fn dial(ui: &mut Builder, id: &str, dial: Dial, value: f32) {
    let shown = percentage(value, ui.words);
    let (range, step) = dial.range_and_step();
    let scale = (
        SliderValue(value),
        SliderRange::from_range(range),
        SliderStep(step),
    );
    let node = Node {
        width: px(if ui.layout.is_narrow() { 108 } else { 260 }),
        flex_shrink: 0.0,
        ..default()
    };
    ui.nest(row(space::TINY), |ui| {
        ui.say(Type::Body, id).insert(filling(default()));
        let label = format!("{}: {shown}", ui.words.say(id));
        let action = Action::Set(Setting::Turn(dial, 0.0));
        let slider = ui.slider(label, action, scale, node, Builder::rail).id();
        let node = Node {
            width: px(56),
            ..centred()
        };
        ui.nest(node, |ui| {
            ui.text(Type::Strong, shown)
                .insert((Percentage(slider, dial), TextLayout::no_wrap()));
        });
    });
}

fn show_percentages(
    words: Res<Words>,
    sliders: Query<&SliderValue, Changed<SliderValue>>,
    mut figures: Query<(&Percentage, &mut Text)>,
) {
    for (&Percentage(slider, dial), mut text) in &mut figures {
        if let Ok(value) = sliders.get(slider) {
            text.0 = percentage(dial.snap(value.0), &words);
        }
    }
}
