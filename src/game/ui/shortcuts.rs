//! What the keys that are not for the cards ask for.

use bevy::{
    input::keyboard::Key,
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        tab_navigation::{NavAction, TabNavigation},
    },
    math::CompassOctant,
    prelude::*,
    ui::InteractionDisabled,
    ui_widgets::{SliderRange, SliderStep, SliderValue},
};

use super::{
    Action, Screen, Stage, focus::Steer, screens::Keypad, share::Share, timeline::TimelineOpen,
};
use crate::game::{
    advice::{Advice, Demo, DemoControl, GoToSlip, HintRequest},
    host::HostLink,
    input::{KeyClaims, Keystroke},
    play::{BranchCommand, Current, PlayCommand},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (work_controls, read_keys).chain().in_set(Stage::Shortcuts),
    );
}

/// Tab, and the keys of the control that has the focus. Bevy's `InputDispatchPlugin` would give all
/// of a frame's keys to the control that had the focus before the first of them.
fn work_controls(
    mut strokes: MessageReader<Keystroke>,
    navigation: TabNavigation,
    controls: Query<
        (&Action, Option<(&SliderValue, &SliderRange, &SliderStep)>),
        Without<InteractionDisabled>,
    >,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
    mut actions: MessageWriter<Action>,
) {
    for stroke in strokes
        .read()
        .filter(|it| !it.modifiers.command && !it.modifiers.alt)
    {
        let control = focus.get().and_then(|focused| controls.get(focused).ok());
        match (&stroke.key, control) {
            (Key::Tab, _) => {
                let way = match stroke.modifiers.shift {
                    true => NavAction::Previous,
                    false => NavAction::Next,
                };
                if let Ok(next) = navigation.navigate(&focus, way) {
                    focus.set(next, FocusCause::Navigated);
                    visible.0 = true;
                }
            }
            (Key::Enter | Key::Space, Some((action, None))) if !stroke.repeat => {
                actions.write(action.clone());
            }
            (Key::ArrowLeft | Key::ArrowRight, Some((action, Some((value, range, step))))) => {
                let by = if stroke.key == Key::ArrowLeft {
                    -step.0
                } else {
                    step.0
                };
                actions.write(action.at_value(range.clamp(value.0 + by)));
            }
            _ => {}
        }
    }
}

fn read_keys(
    mut strokes: MessageReader<Keystroke>,
    screen: Res<Screen>,
    claims: Res<KeyClaims>,
    demo: Res<Demo>,
    advice: Res<Advice>,
    current: Option<Res<Current>>,
    timeline: Res<TimelineOpen>,
    host: Res<HostLink>,
    mut actions: MessageWriter<Action>,
    mut steering: MessageWriter<Steer>,
) {
    for stroke in strokes.read() {
        let advised = matches!(*demo, Demo::Playing(_)) || *advice != Advice::None;
        let reviewing = current.as_ref().is_some_and(|it| it.reviewed().is_some());
        let action = match (*screen, &stroke.key) {
            (_, Key::Escape | Key::F11) if stroke.repeat => None,
            (_, Key::F11) => host.has_full_screen().then_some(Action::ToggleFullScreen),
            (Screen::Table, Key::Escape) if advised => Some(Action::Hint(HintRequest::Dismiss)),
            (Screen::Table, Key::Escape) if reviewing => Some(Action::END_REVIEW),
            (Screen::Table, Key::Escape) if timeline.0 => Some(Action::ToggleTimeline),
            (Screen::Table, Key::Escape) => Some(Action::Open(Screen::Menu)),
            (_, Key::Escape) => Some(Action::Open(Screen::Table)),
            (Screen::Table, _) => playback(stroke, *claims)
                .map(Action::Demo)
                .or(shortcut(stroke)),
            (screen, _) => {
                steering.write_batch(direction(stroke, *claims).map(Steer));
                match screen {
                    // They scroll it.
                    Screen::Won if matches!(stroke.key, Key::Home | Key::End) => None,
                    Screen::Won => shortcut(stroke),
                    Screen::DealNumber | Screen::NewGame | Screen::Share
                        if stroke.modifiers.command =>
                    {
                        (stroke.letter() == Some('v')).then_some(Action::Paste)
                    }
                    Screen::DealNumber | Screen::PuzzleNumber => typing(stroke).map(Action::Keypad),
                    _ => None,
                }
            }
        };
        actions.write_batch(action);
    }
}

fn playback(stroke: &Keystroke, claims: KeyClaims) -> Option<DemoControl> {
    match stroke.key {
        _ if !claims.playback => None,
        Key::Space if !claims.control => Some(DemoControl::PauseOrGoOn),
        Key::ArrowRight if !claims.slider => Some(DemoControl::Step),
        Key::ArrowLeft if !claims.slider => Some(DemoControl::StepBack),
        _ => None,
    }
}

fn shortcut(stroke: &Keystroke) -> Option<Action> {
    let (command, shift) = (stroke.modifiers.command, stroke.modifiers.shift);
    Some(match (stroke.letter(), &stroke.key) {
        (Some('z'), _) if shift => Action::REDO,
        (Some('z' | 'u'), _) | (_, Key::Backspace) => Action::UNDO,
        (Some('y'), _) => Action::REDO,
        // Only undo and redo repeat while a key is held.
        _ if stroke.repeat => return None,
        (Some('n'), _) | (_, Key::F2) => Action::Open(Screen::NewGame),
        (Some('?'), _) | (_, Key::F1) => Action::Open(Screen::Help),
        (Some('c'), _) if command && !shift => Action::Share(Share::QUICKLY),
        (Some('v'), _) if command => Action::Paste,
        // The rest of the combinations are the browser's.
        _ if command => return None,
        (Some('r'), _) => Action::RESTART,
        (Some('h'), _) => Action::HINT,
        (Some('p'), _) => Action::Hint(HintRequest::Play),
        (Some('s'), _) => Action::SHOW_ME,
        (Some('f'), _) => Action::Demo(DemoControl::Finish),
        (Some('t'), _) => Action::ToggleTimeline,
        (_, Key::Home) => Action::Play(PlayCommand::Scrub(0)),
        (_, Key::End) => Action::Play(PlayCommand::Scrub(usize::MAX)),
        (Some('b'), _) => Action::Play(PlayCommand::Branch(BranchCommand::ToggleBookmark)),
        (Some('l'), _) => Action::Open(Screen::Branches),
        (Some('v'), _) => Action::REVIEW,
        (Some(','), _) => Action::Slip(GoToSlip::Previous),
        (Some('.'), _) => Action::Slip(GoToSlip::Next),
        (Some('o'), _) => Action::PLAY_ON,
        (Some('q'), _) => Action::Open(Screen::Puzzles),
        (Some('d'), _) => Action::Open(Screen::DealNumber),
        (Some('m'), _) => Action::Open(Screen::Menu),
        _ => return None,
    })
}

fn direction(stroke: &Keystroke, claims: KeyClaims) -> Option<CompassOctant> {
    match stroke.key {
        _ if stroke.modifiers.command || stroke.modifiers.alt => None,
        Key::ArrowUp => Some(CompassOctant::North),
        Key::ArrowDown => Some(CompassOctant::South),
        Key::ArrowLeft if !claims.slider => Some(CompassOctant::West),
        Key::ArrowRight if !claims.slider => Some(CompassOctant::East),
        _ => None,
    }
}

fn typing(stroke: &Keystroke) -> Option<Keypad> {
    match stroke.key {
        Key::Backspace | Key::Delete => Some(Keypad::Erase),
        _ if stroke.letter() == Some('p') => Some(Keypad::PySol),
        _ => stroke.digit().map(Keypad::Digit),
    }
}
