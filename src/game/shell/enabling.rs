//! Buttons that follow the game.

use bevy::{prelude::*, ui::InteractionDisabled};

use crate::game::{app::*, play::*, widgets::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, enable_buttons.in_set(UiStep::Fill));
}

/// On a button that is of no use in some games.
#[derive(Component)]
pub struct EnabledIf(pub fn(&Current) -> bool);

fn enable_buttons(
    current: Res<Current>,
    buttons: Query<(Entity, &EnabledIf, Has<InteractionDisabled>)>,
    mut commands: Commands,
) {
    for (button, EnabledIf(is_useful), is_disabled) in &buttons {
        if is_useful(&current) == is_disabled {
            set_enabled(commands.entity(button), is_disabled);
        }
    }
}
