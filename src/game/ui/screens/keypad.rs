//! Typing the number of a deal or a puzzle. The keypad is ours, as a canvas raises no keyboard on a
//! phone.

use bevy::{prelude::*, ui::InteractionDisabled};

use super::Facts;
use crate::{
    game::{
        dealing::DealRequest,
        palette,
        table::Form,
        ui::{
            Action, Screen, Stage,
            access::Announce,
            builder::{Builder, centred, chosen},
            buttons::Emphasis,
            focus::Home,
            icons::Icon,
            style::{Type, column, grid, space},
        },
        words::Words,
    },
    puzzles::Puzzle,
    rules::{Deal, DealName},
};

/// One more than any deal has, so that a number too long is refused and not cut short.
const MOST_DIGITS: usize = 21;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Keypad>()
        .init_resource::<Typed>()
        .add_systems(Update, type_digits.in_set(Stage::Forms));
}

#[derive(Resource, Default)]
pub(super) struct Typed {
    digits: String,
    /// The number is one of PySolFC's, which a short one cannot show by itself.
    pysol: bool,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Keypad {
    Digit(u8),
    Erase,
    PySol,
}

pub(super) fn type_digits(
    mut keys: MessageReader<Keypad>,
    screen: Res<Screen>,
    words: Res<Words>,
    mut typed: ResMut<Typed>,
    mut announcements: MessageWriter<Announce>,
) {
    if screen.is_changed() {
        *typed = default();
    }
    for key in keys.read() {
        match *key {
            Keypad::Digit(_) if typed.digits.len() == MOST_DIGITS => {}
            Keypad::Digit(digit) => typed.digits.push(char::from(b'0' + digit)),
            Keypad::Erase => {
                announcements.write(Announce(match typed.digits.pop() {
                    Some(digit) => words.fill("said-erased", [("digit", digit.to_string().into())]),
                    None => words.say("said-no-digit"),
                }));
            }
            Keypad::PySol => typed.pysol ^= *screen == Screen::DealNumber,
        }
    }
    if typed.is_changed() && !typed.text().is_empty() {
        announcements.write(Announce(typed.text()));
    }
}

impl Typed {
    fn text(&self) -> String {
        format!("{}{}", if self.pysol { "pysol" } else { "" }, self.digits)
    }
}

pub(super) fn build_for_deal(ui: &mut Builder, facts: &mut Facts) {
    let deal = facts.typed.text().parse::<DealName>().ok();
    let range = ui.words.say(if facts.typed.pysol {
        "pysol-range"
    } else {
        "deal-range"
    });
    let present = facts.current.deal.map(|deal| deal.to_string());
    field(ui, &facts.typed, present, range, deal.is_some());
    keys(
        ui,
        DealRequest::Number(deal.unwrap_or(Deal::FIRST.into())),
        deal.is_some(),
    );
    ui.nest(grid(2, space::SMALL), |ui| {
        let pysol = match facts.typed.pysol {
            true => Emphasis::Primary,
            false => Emphasis::Quiet,
        };
        ui.button(
            pysol,
            ui.words.say("pysol-number"),
            Action::Keypad(Keypad::PySol),
        )
        .queue(chosen(facts.typed.pysol));
        ui.button(Emphasis::Quiet, ui.words.say("paste"), Action::Paste);
    });
}

pub(super) fn build_for_puzzle(ui: &mut Builder, facts: &mut Facts) {
    let number = facts.typed.digits.parse().unwrap_or(0);
    let exists = (1..=Puzzle::count()).contains(&number);
    let range = (ui.words).fill("puzzle-range", [("last", Puzzle::count().into())]);
    let present = facts.current.puzzle().map(|(it, _)| it.number.to_string());
    field(ui, &facts.typed, present, range, exists);
    keys(ui, DealRequest::Puzzle(number), exists);
}

fn field(ui: &mut Builder, typed: &Typed, present: Option<String>, range: String, is_valid: bool) {
    let (text, wrong) = (typed.text(), !is_valid && !typed.digits.is_empty());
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
            ui.tints.accent
        });
        let (text, ink) = match present {
            Some(present) if text.is_empty() => (present, palette::FAINT),
            _ => (text, palette::INK),
        };
        let kind = if text.len() > 20 {
            Type::Strong
        } else {
            Type::Title
        };
        ui.nest((field, border), |ui| {
            _ = ui.text(kind, text).insert(TextColor(ink))
        });
        ui.text(Type::Note, range)
            .insert(TextLayout::justify(Justify::Center))
            .insert_if(TextColor(palette::DANGER), || wrong);
    });
}

fn keys(ui: &mut Builder, request: DealRequest, is_valid: bool) {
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
        ui.button(
            Emphasis::Primary,
            ui.words.say("play"),
            Action::Deal(request),
        )
        .insert(Home)
        .insert_if(InteractionDisabled, || !is_valid);
    });
}
