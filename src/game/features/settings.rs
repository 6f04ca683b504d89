//! The settings: the few that most players want, and the rest a step further on.

use accesskit::Role;
use bevy::{
    ui::Checked,
    ui_widgets::{Checkbox, SliderRange, SliderStep, SliderValue},
};

use crate::{game::features::prelude::*, profile::Tap};

pub const SETTINGS: Screen = Screen::new("settings", 520).with_back();
pub const MORE_SETTINGS: Screen = Screen::new("more-settings", 600).with_back();

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SETTINGS, build)
        .add_screen(MORE_SETTINGS, build_more)
        .fill(Slot::Menu, menu_entry(Icon::Sliders, SETTINGS))
        .add_systems(Update, show_percentages.in_set(UiStep::Fill));
}

/// The figure beside this slider.
#[derive(Component)]
struct Percentage(Entity, Dial);

fn build(mut ui: Ui, now: Res<Preferences>, languages: Res<Languages>, layout: Res<Layout>) {
    ui.nest(column(space::SMALL), |ui| {
        switch(ui, ("sound", None), Switch::Mute, !now.muted);
        let relaxed = ("relaxed", Some("relaxed-about"));
        switch(ui, relaxed, Switch::Relaxed, now.relaxed);
        let taps = [(Tap::BestPlace, "tap-best"), (Tap::PickTarget, "tap-pick")];
        let taps = taps.map(|(tap, id)| (ui.words.say(id), Setting::Tap(tap), now.tap == tap));
        choice(ui, "tap", taps);
        if layout.form != Form::Wide {
            let hand = |(it, id)| {
                (
                    ui.words.say(id),
                    Setting::LeftHanded(it),
                    now.left_handed == it,
                )
            };
            let hands = [(true, "thumb-left"), (false, "thumb-right")].map(hand);
            choice(ui, "thumb", hands);
        }
        language(ui, &now, &languages);
        dial(
            ui,
            "interface-size",
            Dial::InterfaceSize,
            now.interface_scale,
        );
    });
    ui.nest(column(space::TINY), |ui| {
        ui.link("more-settings", MORE_SETTINGS);
        ui.slot(Slot::Settings);
    });
}

fn build_more(mut ui: Ui, now: Res<Preferences>, host: Res<HostLink>) {
    ui.section("settings-play", |ui| play(ui, &now));
    ui.section("settings-display", |ui| {
        display(ui, &now);
        if host.abilities().full_screen {
            ui.button(Plain, "full-screen", ToggleFullScreen);
        }
    });
}

fn play(ui: &mut Ui, now: &Preferences) {
    let indicator = ("indicator", Some("indicator-about"));
    switch(ui, indicator, Switch::Indicator, now.indicator);
    let stages = ("hints-by-stages", Some("hints-by-stages-about"));
    switch(ui, stages, Switch::HintsByStages, now.hints_by_stages);
    let sequences = ("drag-sequences", Some("drag-sequences-about"));
    switch(ui, sequences, Switch::DragSequences, now.drag_sequences);
    switch(ui, ("show-par", None), Switch::ShowPar, now.show_par);
    switch(ui, ("dim-locked", None), Switch::DimLocked, now.dim_locked);
}

fn language(ui: &mut Ui, now: &Preferences, languages: &Languages) {
    let named = languages
        .all
        .iter()
        .map(|it| (it.name.clone(), Some(it.code)));
    let named = [(ui.words.say("follow-system"), None)]
        .into_iter()
        .chain(named);
    let language = now.language.as_deref();
    let named = named.map(|(name, code)| (name, Setting::Language(code), language == code));
    choice(ui, "language", named);
}

fn display(ui: &mut Ui, now: &Preferences) {
    dial(ui, "volume", Dial::Volume, now.volume);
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
    let reduced = now.reduced_motion;
    let motions =
        motions.map(|(it, id)| (ui.words.say(id), Setting::ReducedMotion(it), reduced == it));
    choice(ui, "reduced-motion", motions);
    let index = ("large-index", Some("large-index-about"));
    switch(ui, index, Switch::LargeIndex, now.large_index);
}

fn choice(ui: &mut Ui, id: &str, options: impl IntoIterator<Item = (String, Setting, bool)>) {
    let options: Vec<_> = options.into_iter().collect();
    let narrow = ui.metrics.narrow;
    let (line, width) = match narrow {
        true => (column(space::TINY), percent(100)),
        false => (row(space::SMALL), px(300)),
    };
    let across = grid(options.len().min(3) as u16, space::TINY).width(width);
    ui.nest(line, |ui| {
        ui.say(Type::Body, id)
            .insert_if(filling(block()), || !narrow);
        ui.options(id, across, |ui| {
            for option in options {
                ui.option(id, option, centred(), |ui, name| {
                    ui.text(Type::Strong, name).insert(TextLayout::no_wrap());
                });
            }
        });
    });
}

fn switch(ui: &mut Ui, (id, about): (&str, Option<&str>), switch: Switch, on: bool) {
    let node = row(space::MEDIUM)
        .margin(UiRect::horizontal(px(-7)))
        .padding(UiRect::axes(px(6), px(2)));
    let fill = |ui: &mut Ui| {
        ui.nest((filling(column(px(0))), Pickable::IGNORE), |ui| {
            ui.say(Type::Body, id);
            if let Some(about) = about {
                ui.say(Type::Note, about).insert(OwnColour);
            }
        });
        let (side, track_colour) = match on {
            true => (JustifyContent::End, ui.tints.accent),
            false => (JustifyContent::Start, ui.tints.faint),
        };
        let track = row(px(0))
            .size(px(48), px(28))
            .padding(UiRect::all(px(3)))
            .justify_content(side)
            .round();
        let knob = sized(px(22), px(22)).round();
        ui.nest(patch(track, track_colour), |ui| {
            ui.spawn(patch(knob, ui.tints.paper));
        });
    };
    let action = Setting::Toggle(switch).into();
    let label = ui.words.say(id);
    let widget = (Checkbox, accessible(Role::Switch), Quiet);
    ui.nest((widget, control(label, action, node)), fill)
        .insert_if(Checked, || on);
}

fn percentage(value: f32, words: &Words) -> String {
    let number = (value * 100.0).round() as u32;
    say!(words, "percent", number)
}

fn dial(ui: &mut Ui, id: &str, dial: Dial, value: f32) {
    let shown = percentage(value, &ui.words);
    let (range, step) = dial.range_and_step();
    let scale = (
        SliderValue(value),
        SliderRange::from_range(range),
        SliderStep(step),
    );
    let node = block()
        .width(px(if ui.metrics.narrow { 104 } else { 240 }))
        .flex_shrink(0.0);
    ui.nest(row(space::TINY), |ui| {
        ui.say(Type::Body, id).insert(filling(block()));
        let label = format!("{}: {shown}", ui.words.say(id));
        let action = SliderAction {
            at: Box::new(move |value| Setting::Turn(dial, value).into()),
            while_held: false,
        };
        let slider = ui.slider(label, action, scale, node, Ui::rail).id();
        let node = centred().width(px(56));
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
