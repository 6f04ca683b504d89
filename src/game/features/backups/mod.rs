//! The player's data as a whole: export, import, resets and backups.

pub mod browser_warning;
pub mod confirm;
pub mod list;
#[cfg(test)]
pub mod tests;

use confirm::{NotReplaced, Proposal};
use list::BACKUPS;

use crate::{
    game::features::prelude::*,
    platform::{HostEvent, StorageRisk},
    profile::{Import, Reset},
};

pub const DATA: Screen = Screen::new("settings-data", 480).with_back();

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((confirm::plugin, list::plugin, browser_warning::plugin))
        .add_observer(export)
        .add_observer(|_: On<ChooseImport>, host: Res<HostLink>| host.choose_import())
        .add_observer(receive_files)
        .add_screen(DATA, build)
        .fill(Slot::Settings, |mut ui: Ui| _ = ui.link(DATA.title, DATA))
        .fill(Slot::Statistics, reset_buttons);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Export;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct ChooseImport;

fn build(mut ui: Ui, host_state: Res<HostState>, mut saves: ResMut<Saves>) {
    ui.say(Type::Body, "transfer-about");
    if host_state.storage_risk != StorageRisk::None {
        ui.say(Type::Note, "keeping-about");
    }
    ui.nest(grid(2, space::SMALL), |ui| {
        ui.button(Plain, "export", Export);
        ui.button(Plain, "import", ChooseImport);
    });
    if saves.has_backups() {
        ui.link("backups", BACKUPS);
    }
}

fn reset_buttons(mut ui: Ui) {
    ui.nest(grid(2, space::SMALL), |ui| {
        let [records, all] = [Reset::Records, Reset::Statistics].map(Proposal::Reset);
        ui.button(Plain, "reset-records", records);
        ui.button(Plain, "reset-statistics", all);
    });
}

fn export(_: On<Export>, host: Res<HostLink>, today: Res<Today>, mut saves: ResMut<Saves>) {
    host.offer_export(&format!("simple-simon-{}.json", today.0), saves.export());
}

fn receive_files(
    event: On<HostEvent>,
    words: Res<Words>,
    mut notices: ResMut<Notices>,
    mut toasts: MessageWriter<Toast>,
    mut commands: Commands,
) {
    match &*event {
        HostEvent::Exported(Ok(())) => {
            notices.clear_report();
            toasts.write(Toast(words.say("export-done")));
        }
        HostEvent::Exported(Err(error)) => notices.report(file_notice("export-failed", error)),
        HostEvent::ImportChosen(Err(error)) => notices.report(file_notice("import-failed", error)),
        HostEvent::ImportChosen(Ok(bytes)) => match Import::read(bytes) {
            Ok(import) => commands.trigger(Proposal::Import(import.into())),
            Err(error) => notices.report(NotReplaced("import-failed", error)),
        },
        _ => {}
    }
}
