//! The banner under the columns: one thing to say, and what can be done about it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    dock::BannerSlot,
    marks::{Spotlight, Suggestion},
    offers::Offers,
    prizes::Prize,
    screen::{Screen, TABLE},
    shortcuts::Escape,
};
use crate::game::{app::*, play::*, table::*, widgets::*};

/// In bytes: what fits beside a button on a phone.
const SHORT_TEXT: usize = 48;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Offers::<Banner>::plugin)
        .init_resource::<ShownBanner>()
        .add_systems(Update, (choose, build).chain().in_set(UiStep::Banner));
}

#[derive(Clone, Default, PartialEq)]
pub struct Banner {
    pub text: String,
    pub topic: Option<Topic>,
    /// Arrives beside the text.
    pub prize: Option<Prize>,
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

    pub fn with_prize(self, prize: Option<Prize>) -> Self {
        Self { prize, ..self }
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
    mut wakeups: ResMut<Wakeups>,
) {
    if !shown.is_changed() && !ui.is_changed() {
        return;
    }
    wakeups.stay_awake();
    ui.commands.entity(*slot).despawn_children();
    let Some(banner) = shown.0.clone() else {
        return;
    };
    // On a narrow screen the buttons go under the text, unless there is little of both.
    let stacked = match banner.buttons.len() + banner.controls.len() {
        0 => false,
        1 => ui.metrics.narrow && banner.text.len() > SHORT_TEXT,
        _ => ui.metrics.narrow,
    };
    let node = if stacked {
        column(px(4))
    } else {
        row(space::TINY)
    };
    // Buttons with words keep to one row, and break their labels.
    let wrap = match stacked && !banner.controls.is_empty() {
        true => FlexWrap::Wrap,
        false => FlexWrap::NoWrap,
    };
    let side = match layout.left_handed {
        true => JustifyContent::Start,
        false => JustifyContent::End,
    };
    let is_small = ui.metrics.flat || ui.metrics.narrow && (!stacked || banner.buttons.len() > 1);
    ui.under(*slot)
        .nest(node.justify_content(JustifyContent::SpaceBetween), |ui| {
            ui.nest(row(px(0)).flex_shrink(1.0).min_width(px(0)), |ui| {
                if let Some(prize) = banner.prize {
                    ui.prize(prize, 44.0)
                        .insert(Arrives("prize", Entrance::Prize(0.15)));
                }
                text(ui, banner.text.clone(), banner.prize.is_some());
            });
            let controls = row(space::TINY).flex_wrap(wrap).justify_content(side);
            ui.nest(controls, |ui| buttons(ui, banner, is_small));
        });
}

fn text(ui: &mut Ui, text: String, is_praise: bool) {
    let ink = TextColor(ui.tints.ink);
    let (mut text, margin) = match (ui.metrics.flat, ui.metrics.narrow) {
        _ if is_praise && text.len() <= SHORT_TEXT => {
            (ui.text(Type::Strong, text), UiRect::horizontal(px(8)))
        }
        (true, _) => (ui.small_print(text), UiRect::left(px(10)).with_right(px(2))),
        (_, true) => (ui.text(Type::Note, text), UiRect::axes(px(6), px(3))),
        _ => (ui.text(Type::Body, text), UiRect::axes(px(11), px(4))),
    };
    text.insert((block().margin(margin), ink, BREAK_ANYWHERE));
}

fn buttons(ui: &mut Ui, banner: Banner, is_small: bool) {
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
        match is_small {
            true => ui.small_button(Emphasis::chosen_if(order == 0), id, action),
            false => _ = ui.button(Emphasis::chosen_if(order == 0), id, action),
        }
    }
    if let Some((id, action)) = banner.close {
        ui.icon_button(Quiet, Icon::Close, id, action);
    }
}
