//! Typing a number. The keypad is ours, as a canvas raises no keyboard on a phone.

use bevy::{input::keyboard::Key, prelude::*, ui::InteractionDisabled};

use super::screen::Screen;
use crate::game::{app::*, input::*, widgets::*};

/// One digit more than any deal has, so that too long a number is refused and not cut short.
const MOST_DIGITS: usize = 21;

pub(super) fn plugin(app: &mut App) {
    let clear = |mut typed: ResMut<Typed>| *typed = default();
    let systems = (clear.run_if(state_changed::<Screen>), announce).chain();
    app.init_resource::<Typed>()
        .add_observer(press)
        .add_systems(PreUpdate, read_keys.in_set(Frame::Shortcuts))
        .add_systems(Update, systems.in_set(UiStep::Prepare));
}

#[derive(Resource, Default)]
pub struct Typed {
    /// Says what kind of number it is.
    pub prefix: &'static str,
    pub digits: String,
}

impl Typed {
    pub fn text(&self) -> String {
        format!("{}{}", self.prefix, self.digits)
    }
}

/// A screen that has one takes the digit keys.
#[derive(Component)]
pub struct NumberField;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Keypad {
    Digit(u8),
    Erase,
}

fn read_keys(
    mut strokes: MessageReader<Keystroke>,
    fields: Query<(), With<NumberField>>,
    mut commands: Commands,
) {
    for stroke in strokes
        .read()
        .filter(|it| !fields.is_empty() && !it.modifiers.command)
    {
        if matches!(stroke.key, Key::Backspace | Key::Delete) {
            commands.trigger(Keypad::Erase);
        } else if let Some(digit) = stroke.digit() {
            commands.trigger(Keypad::Digit(digit));
        }
    }
}

fn press(
    key: On<Keypad>,
    words: Res<Words>,
    mut typed: ResMut<Typed>,
    mut announcements: MessageWriter<Announce>,
) {
    match *key {
        Keypad::Digit(_) if typed.digits.len() == MOST_DIGITS => {}
        Keypad::Digit(digit) => typed.digits.push(char::from(b'0' + digit)),
        Keypad::Erase => {
            announcements.write(Announce(match typed.digits.pop() {
                Some(digit) => say!(words, "said-erased", digit = digit.to_string()),
                None => words.say("said-no-digit"),
            }));
        }
    }
}

fn announce(typed: Res<Typed>, mut announcements: MessageWriter<Announce>) {
    if typed.is_changed() && !typed.text().is_empty() {
        announcements.write(Announce(typed.text()));
    }
}

/// `present` shows until something is typed, and `range` says what may be.
pub fn number_field(
    ui: &mut Ui,
    typed: &Typed,
    present: Option<String>,
    range: String,
    is_valid: bool,
) {
    let (text, wrong) = (typed.text(), !is_valid && !typed.digits.is_empty());
    ui.nest(column(space::TINY), |ui| {
        let field = centred()
            .height(px(52))
            .border(px(1))
            .rounded(space::RADIUS);
        let border = BorderColor::all(if wrong {
            ui.tints.danger
        } else {
            palette::GILT
        });
        let (text, ink) = match present {
            Some(present) if text.is_empty() => (present, ui.tints.muted),
            _ => (text, ui.tints.ink),
        };
        let is_long = text.len() > 20;
        let kind = if is_long { Type::Strong } else { Type::Title };
        ui.nest((NumberField, field, border), |ui| {
            _ = ui.text(kind, text).insert(TextColor(ink))
        });
        let danger = TextColor(ui.tints.danger);
        ui.text(Type::Note, range)
            .insert(CENTRED)
            .insert_if(danger, || wrong);
    });
}

pub fn keypad(ui: &mut Ui, play: impl Into<Action>, is_valid: bool) {
    let across = if ui.metrics.flat { 4 } else { 3 };
    ui.nest(grid(across, space::SMALL), |ui| {
        let digit = |ui: &mut Ui, digit: u8| {
            _ = ui.text_button(Plain, digit.to_string(), Keypad::Digit(digit))
        };
        (1..=9).for_each(|number| digit(ui, number));
        ui.icon_button(Plain, Icon::Erase, "erase", Keypad::Erase);
        digit(ui, 0);
        ui.button(Primary, "play", play)
            .insert(DefaultFocus)
            .insert_if(InteractionDisabled, || !is_valid);
    });
}
