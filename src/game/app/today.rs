//! The date on the player's calendar.

use bevy::prelude::*;
use chrono::{Local, NaiveDate};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Today(Local::now().date_naive()));
}

/// For a real clock.
pub(super) fn windowed_plugin(app: &mut App) {
    app.add_systems(First, |mut today: ResMut<Today>| {
        today.set_if_neq(Today(Local::now().date_naive()));
    });
}

#[derive(Resource, PartialEq)]
pub struct Today(pub NaiveDate);
