//! Writes errors to the browser's console, for a smaller download.
//!
//! `LogPlugin` always parses a filter, which links a regex compiler (bevy_log 0.19.1, src/lib.rs:315).

use std::fmt::{Debug, Write};

use bevy::app::App;
use tracing::{
    Event, Level, Metadata, Subscriber,
    field::Field,
    span::{Attributes, Id, Record},
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn error(message: &str);
}

struct Console;

pub(super) fn plugin(_: &mut App) {
    // These fail only if there is a logger already.
    _ = tracing::subscriber::set_global_default(Console);
    _ = log::set_logger(&Console).map(|()| log::set_max_level(log::LevelFilter::Error));
}

impl log::Log for Console {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        error(&format!("{}: {}", record.target(), record.args()));
    }

    fn flush(&self) {}
}

impl Subscriber for Console {
    fn enabled(&self, metadata: &Metadata) -> bool {
        *metadata.level() == Level::ERROR
    }

    fn event(&self, event: &Event) {
        let mut message = format!("{}:", event.metadata().target());
        event.record(&mut |_: &Field, value: &dyn Debug| _ = write!(message, " {value:?}"));
        error(&message);
    }

    fn new_span(&self, _: &Attributes) -> Id {
        Id::from_u64(1)
    }

    fn record(&self, _: &Id, _: &Record) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}
