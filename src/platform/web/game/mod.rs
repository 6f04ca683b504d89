//! The game in its page.

mod events;
mod host;
mod page;
mod storage;

use std::{hint::black_box, process::ExitCode, sync::Arc};

use crate::{
    game::{self, Launch, Options, Start},
    sharing::LINK_PARAMETERS,
};

/// Starts the game and returns: the browser drives it from then on.
pub fn main() -> ExitCode {
    // The memory grows once, and not a hundred times before the first cards.
    drop(black_box(Vec::<u8>::with_capacity(32 << 20)));
    let start = match page::link_parameter("deal") {
        None => LINK_PARAMETERS
            .into_iter()
            .find_map(|name| Some(format!("{name}={}", page::link_parameter(name)?)))
            .map_or(Start::Resume, Start::Link),
        Some(text) => text.parse().map_or(Start::BadLink(text), Start::Deal),
    };
    game::run(Launch {
        host: Arc::new(host::Browser),
        storage: Box::new(storage::BrowserStorage),
        options: Options {
            start,
            theme: None,
            language: page::link_parameter("lang"),
            system_languages: page::system_languages(),
        },
        seed: random_seed(),
    });
    ExitCode::SUCCESS
}

fn random_seed() -> u64 {
    let half = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}
