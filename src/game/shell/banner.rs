//! The banner under the columns: one thing to say, and what can be done about it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    dock::{BannerSlot, PanelSlot, docked},
    marks::{Spotlight, Suggestion},
    offers::Offers,
    screen::{Screen, TABLE},
    shortcuts::Escape,
};
use crate::game::{app::*, play::*, table::*, widgets::*};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Offers::<Banner>::plugin)
        .init_resource::<ShownBanner>()
        .add_systems(Update, (choose, build).chain().in_set(UiStep::Banner));
}

#[derive(Clone, Default, PartialEq)]
pub struct Banner {
    pub text: String,
    pub topic: Option<Topic>,
    /// Shown before the buttons.
    pub controls: Vec<BannerControl>,
    /// Each button's label id and action. The likeliest comes first.
    pub buttons: Vec<(&'static str, Action)>,
    pub close: Option<(&'static str, Action)>,
}

/// What a banner is about, so that other features can add their buttons in [`UiStep::Amend`].
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Stuck,
    /// The game was lost from its start, or a hint has said that it is lost.
    Lost,
    /// A game that was played to its end, or by someone else.
    WholeGame,
    GivenUp(u64),
}

#[derive(Clone, PartialEq)]
pub enum BannerControl {
    Icon(Icon, &'static str, Action),
    /// What it shows, and what a screen reader calls it.
    Text(String, String, Action),
}

impl Banner {
    pub fn new(text: String) -> Self {
        Self { text, ..default() }
    }

    pub fn and(mut self, sentence: Option<String>) -> Self {
        self.text.extend(sentence.map(|it| format!(" {it}")));
        self
    }

    pub fn about(self, topic: Topic) -> Self {
        let topic = Some(topic);
        Self { topic, ..self }
    }

    pub fn button(mut self, id: &'static str, action: impl Into<Action>) -> Self {
        self.buttons.push((id, action.into()));
        self
    }

    pub fn closed_by(self, action: impl Into<Action>) -> Self {
        self.closed_as("close", action)
    }

    pub fn closed_as(self, id: &'static str, action: impl Into<Action>) -> Self {
        let close = Some((id, action.into()));
        Self { close, ..self }
    }
}

/// For a system that offers banners, and what goes with them.
#[derive(SystemParam, Deref, DerefMut)]
pub struct Banners<'w> {
    #[deref]
    offers: ResMut<'w, Offers<Banner>>,
    pub escapes: ResMut<'w, Offers<Escape>>,
    pub suggestions: ResMut<'w, Offers<Suggestion>>,
    pub spotlights: ResMut<'w, Offers<Spotlight>>,
    pub words: Res<'w, Words>,
}

impl Banners<'_> {
    pub fn say(&self, id: &str) -> Banner {
        Banner::new(self.words.say(id))
    }

    /// Says what help would cost, before `accept` gives it.
    pub fn help_warning(&self, id: &str, current: &Current, accept: impl Into<Action>) -> Banner {
        let id = if current.overlaps_unaided_game() {
            "counts-as-help-elsewhere"
        } else {
            id
        };
        self.say(id).button("accept-help", accept)
    }
}

#[derive(Resource, Default, PartialEq, Deref)]
pub struct ShownBanner(Option<Banner>);

fn choose(
    mut changes: MessageReader<PositionChanged>,
    offers: Res<Offers<Banner>>,
    screen: Res<State<Screen>>,
    mut shown: ResMut<ShownBanner>,
    mut announcements: MessageWriter<Announce>,
) {
    let banner = offers.best().filter(|_| *screen == TABLE).cloned();
    // The next game's banner may read the same.
    if shown.set_if_neq(ShownBanner(banner)) | changes.read().any(PositionChanged::is_deal) {
        announcements.write_batch(shown.as_ref().as_ref().map(|it| Announce(it.text.clone())));
    }
}

fn build(
    mut ui: Ui,
    shown: Res<ShownBanner>,
    layout: Res<Layout>,
    slot: Single<Entity, With<BannerSlot>>,
    panel: Single<Has<Children>, With<PanelSlot>>,
    mut had_panel: Local<bool>,
    mut wakeups: ResMut<Wakeups>,
) {
    if std::mem::replace(&mut *had_panel, *panel) == *panel
        && !shown.is_changed()
        && !ui.is_changed()
    {
        return;
    }
    wakeups.stay_awake();
    ui.commands.entity(*slot).despawn_children();
    let Some(banner) = shown.0.clone() else {
        return;
    };
    // On a narrow screen the buttons go under the text.
    let stacked = ui.metrics.narrow && !banner.buttons.is_empty();
    let (flex_direction, align_items, flex_wrap) = match stacked {
        true => (FlexDirection::Column, AlignItems::Stretch, FlexWrap::Wrap),
        false => (FlexDirection::Row, AlignItems::Center, FlexWrap::NoWrap),
    };
    let node = Node {
        flex_direction,
        align_items,
        // Over a panel it has the same width, and its buttons stay put from move to move.
        flex_grow: if stacked || *panel { 1.0 } else { 0.0 },
        justify_content: JustifyContent::SpaceBetween,
        ..row(space::TINY)
    };
    let controls = row(space::TINY).flex_wrap(flex_wrap);
    let controls = controls.justify_content(JustifyContent::End);
    ui.under(*slot)
        .nest((docked(node, &layout), floating()), |ui| {
            let kind = if stacked { Type::Note } else { Type::Body };
            text(ui, banner.text.clone(), kind);
            ui.nest(controls, |ui| buttons(ui, banner));
        });
}

fn text(ui: &mut Ui, text: String, kind: Type) {
    let (mut text, margin) = match ui.metrics.flat {
        true => (ui.small_print(text), UiRect::left(px(10)).with_right(px(2))),
        false => (ui.text(kind, text), UiRect::axes(px(11), px(4))),
    };
    let node = block().margin(margin);
    text.insert((node, TextColor(palette::INK), BREAK_ANYWHERE));
}

fn buttons(ui: &mut Ui, banner: Banner) {
    for control in banner.controls {
        match control {
            BannerControl::Icon(icon, id, action) => _ = ui.icon_button(Plain, icon, id, action),
            BannerControl::Text(text, spoken, action) => {
                ui.text_button(Plain, text, action)
                    .insert(AccessibleLabel(spoken));
            }
        }
    }
    for (order, (id, action)) in banner.buttons.into_iter().enumerate() {
        match ui.metrics.flat {
            true => ui.small_button(Emphasis::chosen_if(order == 0), id, action),
            false => _ = ui.button(Emphasis::chosen_if(order == 0), id, action),
        }
    }
    if let Some((id, action)) = banner.close {
        ui.icon_button(Quiet, Icon::Close, id, action);
    }
}
