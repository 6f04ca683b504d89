//! Slots: places in the interface that systems fill, in the order that they were added.

use bevy::{ecs::system::SystemId, platform::collections::HashMap, prelude::*};

use crate::game::widgets::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fillers>();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// The body of the screen with this title.
    Screen(&'static str),
    /// Buttons before Undo, made with [`Ui::tool`].
    Toolbar,
    /// A corner of the menu's button.
    MenuButton,
    /// The menu's first buttons, made with [`Ui::tile`].
    Play,
    /// Its second row, made with [`Ui::entry`].
    Learn,
    /// Its last row, filled by `menu_entry`.
    Menu,
    /// Buttons made with [`Ui::panel_button`].
    TimelineTools,
    /// Links at the foot of the settings.
    Settings,
    /// Prizes beside the medals, made with [`Ui::shelved`].
    Shelf,
    /// The foot of all the figures.
    Statistics,
    /// Buttons in a list's row, which has [`FinishedGame`].
    FinishedGame,
    /// What else a win has earned, under its medal.
    Prizes,
    /// A button of the result.
    Result,
    /// The button that shares the result of a day's deal.
    DayResult,
}

#[derive(Component)]
pub struct FinishedGame {
    pub id: u64,
    pub name: String,
}

#[derive(Resource, Default)]
struct Fillers(HashMap<Slot, Vec<SystemId>>);

pub trait FillSlot {
    /// `system` builds with a [`Ui`], each time that the slot is built.
    fn fill<M>(&mut self, slot: Slot, system: impl IntoSystem<(), (), M> + 'static) -> &mut Self;
}

impl FillSlot for App {
    fn fill<M>(&mut self, slot: Slot, system: impl IntoSystem<(), (), M> + 'static) -> &mut Self {
        let system = self.register_system(system);
        let mut fillers = self.world_mut().resource_mut::<Fillers>();
        fillers.0.entry(slot).or_default().push(system);
        self
    }
}

impl Ui<'_, '_> {
    pub fn slot(&mut self, slot: Slot) {
        let parent = self.parent();
        self.commands.queue(move |world: &mut World| -> Result {
            let systems = world.resource::<Fillers>().0.get(&slot).cloned();
            for system in systems.into_iter().flatten() {
                world.insert_resource(SlotParent(Some(parent)));
                world.run_system(system)?;
            }
            Ok(())
        });
    }
}
