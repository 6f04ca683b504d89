//! The profile's files, in `localStorage`.

use std::io::{self, ErrorKind};

use wasm_bindgen::JsValue;

use super::page;
use crate::profile::Storage;

pub(super) struct BrowserStorage;

impl Storage for BrowserStorage {
    fn list(&self) -> io::Result<Vec<String>> {
        page::list_files().map_err(refusal)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let contents = page::read_file(name).map_err(refusal)?;
        Ok(contents.map(String::into_bytes))
    }

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        let text = str::from_utf8(contents).map_err(io::Error::other)?;
        page::write_file(name, text).map_err(refusal)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        page::remove_file(name).map_err(refusal)
    }
}

fn refusal(thrown: JsValue) -> io::Error {
    io::Error::from(match page::trouble_of(thrown).as_str() {
        "DiskFull" => ErrorKind::StorageFull,
        "NotAllowed" => ErrorKind::PermissionDenied,
        _ => ErrorKind::Other,
    })
}
