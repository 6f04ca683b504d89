//! Saving after every change, and export and import.

use bevy::prelude::*;
use chrono::{Local, Utc};

use super::{
    Frame,
    actions::Action,
    host::{FileNews, HostLink},
    play::{Current, Lesson, PositionChanged, TakeUpSavedGame},
    preferences::Preferences,
    ui::{Notices, Toast},
    words::Words,
};
use crate::profile::{ImportError, Notice, Profile};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SaveNow>()
        .add_systems(
            Update,
            (
                (start_transfers, finish_transfers).in_set(Frame::Act),
                report_notices.in_set(Frame::React),
            ),
        )
        .add_systems(
            // After the window's own systems, which announce the exit in `Last` too.
            Last,
            (
                save_settings.run_if(resource_changed::<Preferences>),
                save_game
                    .run_if(resource_exists::<Current>)
                    .run_if(on_message::<AppExit>),
            )
                .after(bevy::window::ExitSystems),
        )
        .add_systems(
            Update,
            save_game
                .run_if(on_message::<PositionChanged>.or_eager(on_message::<SaveNow>))
                .in_set(Frame::Measure)
                .run_if(resource_exists::<Current>),
        );
}

#[derive(Resource, Deref, DerefMut)]
pub(super) struct Saves(pub(super) Profile);

/// The game changed in some way other than its position.
#[derive(Message)]
pub(super) struct SaveNow;

fn save_game(mut saves: ResMut<Saves>, mut current: ResMut<Current>, lesson: Res<Lesson>) {
    if !lesson.is_running() {
        saves.save(&mut current.bypass_change_detection().0, Utc::now());
    }
}

fn save_settings(mut saves: ResMut<Saves>, preferences: Res<Preferences>) {
    if *saves.settings() != preferences.0 {
        saves.set_settings(preferences.0.clone());
    }
}

fn report_notices(mut saves: ResMut<Saves>, words: Res<Words>, mut notices: ResMut<Notices>) {
    for notice in saves.take_notices() {
        notices.post(match notice {
            Notice::Damaged { file, recovered } => {
                let mistake = saves
                    .settings_mistake()
                    .filter(|_| file.starts_with("settings"));
                let file = mistake.map_or(file.clone(), |mistake| format!("{file} ({mistake})"));
                let id = if recovered {
                    "save-recovered"
                } else {
                    "save-damaged"
                };
                words.fill(id, [("file", file.into())])
            }
            Notice::Newer { file } => words.fill("save-newer", [("file", file.into())]),
            Notice::CannotSave { cause } => words.fill("save-failed", [("cause", cause.into())]),
        });
    }
}

fn start_transfers(
    mut actions: MessageReader<Action>,
    host: Res<HostLink>,
    mut saves: ResMut<Saves>,
) {
    for action in actions.read() {
        match action {
            Action::Export => {
                let name = format!("simple-simon-{}.json", Local::now().date_naive());
                host.offer_export(&name, saves.export());
            }
            Action::Import => host.choose_import(),
            _ => {}
        }
    }
}

fn finish_transfers(
    mut news: MessageReader<FileNews>,
    mut saves: ResMut<Saves>,
    mut preferences: ResMut<Preferences>,
    words: Res<Words>,
    mut notices: ResMut<Notices>,
    mut toasts: MessageWriter<Toast>,
    mut commands: Commands,
) {
    for news in news.read() {
        let (id, cause) = match news {
            FileNews::Exported(Ok(())) => {
                toasts.write(Toast(words.say("export-done")));
                continue;
            }
            FileNews::Exported(Err(cause)) => ("export-failed", cause.clone()),
            FileNews::ImportChosen(Err(cause)) => ("import-failed", cause.clone()),
            FileNews::ImportChosen(Ok(bytes)) => match saves.import(bytes) {
                Ok(()) => {
                    preferences.0 = saves.settings().clone();
                    commands.trigger(TakeUpSavedGame);
                    toasts.write(Toast(words.say("import-done")));
                    continue;
                }
                Err(error) => ("import-failed", explain(error, &words)),
            },
            FileNews::ThemesChanged | FileNews::DeckInstalled(_) | FileNews::DeckNotKept(_) => {
                continue;
            }
        };
        notices.post(words.fill(id, [("cause", cause.into())]));
    }
}

fn explain(error: ImportError, words: &Words) -> String {
    let (id, cause) = match error {
        ImportError::TooLarge => ("import-too-large", None),
        ImportError::NotAnExport => ("import-not-an-export", None),
        ImportError::Newer => ("import-newer", None),
        ImportError::Damaged { detail } => ("import-damaged", Some(detail)),
        ImportError::CannotSave { cause } => ("import-cannot-save", Some(cause)),
    };
    words.fill(id, [("cause", cause.into())])
}
