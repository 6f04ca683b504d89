//! Which language the game speaks.

use bevy::prelude::*;

use super::{frame::Frame, host::HostLink, options::Options, preferences::Preferences};
use crate::platform::PageNews;
pub(crate) use crate::words::*;

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let languages = Languages::new(world.resource::<HostLink>().translations());
    let language = choose(&languages, world.resource(), world.resource());
    let words = Words::new(language, &languages);
    app.insert_resource(words)
        .insert_resource(languages)
        .add_systems(
            Update,
            (
                follow_preferences.run_if(resource_changed::<Preferences>),
                tell_page.run_if(resource_changed::<Words>),
            )
                .chain()
                .after(Frame::Save)
                .before(Frame::Measure),
        );
}

fn choose<'a>(
    languages: &'a Languages,
    options: &Options,
    preferences: &Preferences,
) -> &'a Language {
    let tags = options.language.iter().chain(&preferences.language);
    tags.chain(&options.system_languages)
        .find_map(|tag| languages.find(tag))
        .unwrap_or(&languages.all[0])
}

fn follow_preferences(
    languages: Res<Languages>,
    options: Res<Options>,
    preferences: Res<Preferences>,
    mut words: ResMut<Words>,
) {
    let language = choose(&languages, &options, &preferences);
    if language.code != words.code {
        *words = Words::new(language, &languages);
    }
}

fn tell_page(host: Res<HostLink>, words: Res<Words>) {
    host.tell_page(PageNews::Language(words.code));
}
