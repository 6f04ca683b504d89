//! Typing a deal number. The keypad is ours, as a canvas raises no keyboard on a phone.

use bevy::{
    clipboard::{Clipboard, ClipboardRead},
    prelude::*,
    ui::InteractionDisabled,
};

use super::Facts;
use crate::{
    game::{
        dealing::DealRequest,
        pace::Pace,
        palette,
        table::Form,
        ui::{
            Action, Screen, Stage,
            access::Announce,
            builder::{Builder, centred},
            buttons::Emphasis,
            focus::Home,
            icons::Icon,
            style::{Type, column, grid, space},
        },
    },
    rules::Deal,
};

/// One more than any deal has, so that a number too long is refused and not cut short.
const MOST_DIGITS: usize = 11;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Keypad>()
        .init_resource::<Typed>()
        .add_systems(Update, type_digits.in_set(Stage::Forms));
}

#[derive(Resource, Default)]
pub(super) struct Typed(String);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Keypad {
    Digit(u8),
    Erase,
    Paste,
}

fn type_digits(
    mut keys: MessageReader<Keypad>,
    screen: Res<Screen>,
    mut typed: ResMut<Typed>,
    mut clipboard: ResMut<Clipboard>,
    mut pasting: Local<Option<ClipboardRead>>,
    mut announcements: MessageWriter<Announce>,
    mut pace: ResMut<Pace>,
) {
    if screen.is_changed() {
        *pasting = None;
        typed.0.clear();
    }
    for key in keys.read() {
        match *key {
            Keypad::Digit(_) if typed.0.len() == MOST_DIGITS => {}
            Keypad::Digit(digit) => typed.0.push(char::from(b'0' + digit)),
            Keypad::Erase => _ = typed.0.pop(),
            Keypad::Paste => *pasting = Some(clipboard.fetch_text()),
        }
    }
    if let Some(read) = &mut *pasting {
        pace.stay_awake();
        if let Some(text) = read.poll_result() {
            let text = text.unwrap_or_default();
            // A shared link works as well as its number.
            let number = text
                .rsplit("deal=")
                .next()
                .and_then(|rest| rest.split('&').next());
            typed.0 = number
                .unwrap_or_default()
                .chars()
                .filter(char::is_ascii_digit)
                .take(MOST_DIGITS)
                .collect();
            *pasting = None;
        }
    }
    if typed.is_changed() && !typed.0.is_empty() {
        announcements.write(Announce(typed.0.clone()));
    }
}

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    let typed = &facts.typed.0;
    let deal = typed.parse::<Deal>().ok();
    let wrong = deal.is_none() && !typed.is_empty();
    ui.nest(column(space::TINY), |ui| {
        let field = Node {
            height: px(52),
            border: UiRect::all(px(1)),
            border_radius: BorderRadius::all(space::RADIUS),
            ..centred()
        };
        let border = BorderColor::all(if wrong {
            palette::DANGER
        } else {
            palette::GOLD
        });
        ui.nest((field, border), |ui| match facts.current.deal {
            Some(current) if typed.is_empty() => {
                ui.text(Type::Title, current.to_string())
                    .insert(TextColor(palette::FAINT));
            }
            _ => _ = ui.text(Type::Title, typed),
        });
        ui.say(Type::Note, "deal-range")
            .insert(TextLayout::justify(Justify::Center))
            .insert_if(TextColor(palette::DANGER), || wrong);
    });
    let across = if ui.layout.form == Form::Rails { 4 } else { 3 };
    ui.nest(grid(across, space::SMALL), |ui| {
        let digit = |ui: &mut Builder, digit: u8| {
            ui.button(
                Emphasis::Plain,
                digit.to_string(),
                Action::Keypad(Keypad::Digit(digit)),
            );
        };
        (1..=9).for_each(|number| digit(ui, number));
        ui.icon_button(
            Emphasis::Plain,
            Icon::Erase,
            ui.words.say("erase"),
            Action::Keypad(Keypad::Erase),
        );
        digit(ui, 0);
        let action = Action::Deal(DealRequest::Number(deal.unwrap_or(Deal::FIRST)));
        ui.button(Emphasis::Primary, ui.words.say("play"), action)
            .insert(Home)
            .insert_if(InteractionDisabled, || deal.is_none());
    });
}
