//! What each dialog holds.

mod backups;
mod branches;
mod cards;
mod chart;
mod daily;
mod help;
mod keypad;
mod menu;
mod new_game;
mod puzzles;
mod remove_deck;
mod replace;
mod settings;
mod share;
mod sort_deck;
mod statistics;
mod tables;
mod won;

use accesskit::Role;
use bevy::{ecs::system::SystemParam, prelude::*, ui::Checked, ui_widgets::RadioButton};
pub(super) use daily::TurnMonth;
pub use keypad::Keypad;

use super::{
    Action, Screen,
    builder::{Builder, accessible},
    buttons::{Emphasis, control},
    daily_mark::DailyWaits,
    style::{Type, column, space},
};
use crate::{
    game::{
        advice::Par,
        honours::Honours,
        host::{HostLink, Surroundings},
        languages::Languages,
        palette,
        play::Current,
        preferences::{Preferences, Setting},
        saves::Saves,
        table::{CardArt, DeckQuestion, Gallery},
        today::Today,
        transfer::Proposed,
    },
    profile::{Help, Medal},
    theme::Entry,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        cards::plugin,
        daily::plugin,
        keypad::plugin,
        settings::plugin,
    ));
}

/// Everything that a screen may show.
#[derive(SystemParam)]
pub(super) struct Facts<'w, 's> {
    current: Res<'w, Current>,
    preferences: Res<'w, Preferences>,
    deck: Res<'w, CardArt>,
    gallery: Res<'w, Gallery>,
    question: Res<'w, DeckQuestion>,
    languages: Res<'w, Languages>,
    par: Res<'w, Par>,
    honours: Res<'w, Honours>,
    daily_waits: Res<'w, DailyWaits>,
    host: Res<'w, HostLink>,
    surroundings: Res<'w, Surroundings>,
    typed: Res<'w, keypad::Typed>,
    month: Res<'w, daily::Month>,
    today: Res<'w, Today>,
    proposed: Res<'w, Proposed>,
    saves: ResMut<'w, Saves>,
    listed: Local<'s, Vec<Entry>>,
}

impl Facts<'_, '_> {
    /// Of the result on the table, unless the player wants none.
    fn medal(&self) -> Option<Medal> {
        self.honours.medal.filter(|_| !self.preferences.relaxed)
    }

    /// For a message that offers dropping files only where that works.
    fn drops(&self) -> [(&'static str, fluent_bundle::FluentValue<'static>); 1] {
        [("drops", u8::from(self.host.takes_drops()).into())]
    }

    pub(super) fn are_changed(&mut self) -> bool {
        // Previews are filled in where they stand: a rebuild would swallow a click.
        let relisted = self.gallery.is_changed() && *self.listed != self.gallery.entries;
        if relisted {
            self.listed.clone_from(&self.gallery.entries);
        }
        relisted
            || self.current.is_changed()
            || self.preferences.is_changed()
            || self.deck.is_changed()
            || self.question.is_changed()
            || (self.par.is_changed() || self.honours.is_changed())
                && self.current.result().is_some()
            || self.typed.is_changed()
            || self.month.is_changed()
            || self.today.is_changed()
            || self.proposed.is_changed()
    }
}

pub(super) struct Page {
    pub(super) title: &'static str,
    pub(super) title_type: Type,
    pub(super) width: f32,
    /// Where Back leads.
    pub(super) parent: Option<Screen>,
    pub(super) build: fn(&mut Builder, &mut Facts),
}

pub(super) fn page(screen: Screen, facts: &Facts) -> Option<Page> {
    let page = |title, width, parent, build| Page {
        title,
        title_type: Type::Title,
        width,
        parent,
        build,
    };
    let menu = Some(Screen::Menu);
    Some(match screen {
        Screen::Table => return None,
        Screen::Menu => page("game-name", 460.0, None, menu::build),
        Screen::NewGame => page("new-game", 480.0, None, new_game::build),
        Screen::DealNumber => page("enter-deal", 380.0, None, keypad::build_for_deal),
        Screen::Daily => page("daily-deal", 420.0, menu, daily::build),
        Screen::Statistics => page("statistics", 620.0, menu, statistics::build),
        Screen::Cards => page("cards", 620.0, menu, |ui, facts| {
            tables::build(ui, facts);
            cards::build(ui, facts);
        }),
        Screen::SortDeck => page("sort-deck", sort_deck::WIDTH, None, sort_deck::build),
        Screen::RemoveDeck => page(
            "remove-deck",
            440.0,
            Some(Screen::Cards),
            remove_deck::build,
        ),
        Screen::Settings => page("settings", 600.0, menu, settings::build),
        Screen::Help => page("how-to-play", 660.0, menu, help::build),
        Screen::Puzzles => page("puzzles", 440.0, menu, puzzles::build),
        Screen::PuzzleNumber => page(
            "puzzle-number",
            380.0,
            Some(Screen::Puzzles),
            keypad::build_for_puzzle,
        ),
        Screen::Share => page("share", 480.0, menu, share::build),
        Screen::Branches => page("branches", 520.0, None, branches::build),
        Screen::Replace => page("are-you-sure", 440.0, None, replace::build),
        Screen::Backups => page("backups", 600.0, Some(Screen::Settings), backups::build),
        Screen::Won => {
            let result = facts.current.result()?;
            let title = match (result.won, result.help) {
                (true, _) if facts.medal() == Some(Medal::Perfect) => "perfect-title",
                (true, _) => "won-title",
                (false, Help::Demonstration) => "shown-title",
                (false, Help::None | Help::Hints) => "outcome-lost",
            };
            Page {
                title_type: Type::Display,
                ..page(title, 380.0, None, won::build)
            }
        }
    })
}

impl Builder<'_, '_, '_> {
    fn heading(&mut self, id: &str) {
        let accent = TextColor(self.tints.accent);
        self.say(Type::Strong, id).insert(accent);
    }

    /// The values of the setting that the message `id` names.
    fn options(&mut self, id: &str, node: Node, fill: impl FnOnce(&mut Self)) {
        let label = AccessibleLabel(self.words.say(id));
        self.nest((node, accessible(Role::RadioGroup), label), fill);
    }

    /// One value of the setting that the message `id` names.
    fn option(
        &mut self,
        id: &str,
        (name, setting, chosen): (String, Setting, bool),
        node: Node,
        fill: impl FnOnce(&mut Self, String),
    ) {
        let label = format!("{}: {name}", self.words.say(id));
        let widget = (RadioButton, accessible(Role::RadioButton));
        let control = control(label, Action::Set(setting), node);
        self.nest((widget, Emphasis::chosen_if(chosen), control), |ui| {
            fill(ui, name)
        })
        .insert_if(Checked, || chosen);
    }

    /// A large figure over its name.
    fn figure(&mut self, value: String, id: &str) {
        let node = Node {
            align_items: AlignItems::Center,
            padding: UiRect::axes(space::TINY, space::SMALL),
            border_radius: BorderRadius::all(space::RADIUS),
            ..column(px(0))
        };
        self.nest(
            (node, BackgroundColor(palette::RAISED.with_alpha(0.5))),
            |ui| {
                ui.text(Type::Title, value);
                ui.say(Type::Caption, id)
                    .insert(TextLayout::justify(Justify::Center));
            },
        );
    }
}
