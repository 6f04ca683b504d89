//! A theme that is a zip. It is read in place and never unpacked, so its paths touch no disk.

use std::{
    collections::HashMap,
    io::{self, BufReader, Cursor, Read, Seek, Write},
    sync::{Mutex, PoisonError},
};

use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{Listing, ThemeFiles, check_count, check_depth, no_such_file, path};
use crate::{
    capped_read::{read_capped, read_prefix},
    theme::{error::Cause, limits},
};

trait Source: Read + Seek + Send {}
impl<T: Read + Seek + Send> Source for T {}

pub(super) struct Archive {
    zip: Mutex<ZipArchive<Box<dyn Source>>>,
    indices: HashMap<String, usize>,
}

impl Archive {
    pub(super) fn open(
        source: impl Read + Seek + Send + 'static,
        size: u64,
    ) -> Result<(Self, Listing), Cause> {
        if size > limits::THEME_BYTES {
            return Err(limits::too_large(limits::THEME_BYTES));
        }
        let damaged = |_| Cause::damaged("not a zip, or a damaged one");
        let source: Box<dyn Source> = Box::new(BufReader::new(source));
        let zip = ZipArchive::new(source).map_err(damaged)?;
        check_count(zip.len())?;
        let (mut listing, mut indices) = (Listing::new(), HashMap::new());
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(damaged)?;
            let Ok(name) = entry.name() else { continue };
            let Some(path) = path::resolve("", &name) else {
                let words = format!("\"{name}\" in it points outside the zip");
                return Err(Cause::damaged(words));
            };
            if entry.is_file() && !path.split('/').any(path::is_clutter) {
                check_depth(&path)?;
                listing.insert(path.clone(), entry.size());
                indices.insert(path, index);
            }
        }
        let zip = Mutex::new(zip);
        Ok((Self { zip, indices }, listing))
    }

    /// Reads no more than the `size` that the zip declared, which the limits were checked against.
    pub(super) fn read(&self, path: &str, size: u64) -> Result<Vec<u8>, Cause> {
        let index = *self.indices.get(path).ok_or_else(no_such_file)?;
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = zip
            .by_index(index)
            .map_err(|_| Cause::damaged("cannot unpack it; unzip the deck first"))?;
        read_capped(entry, size).map_err(|_| Cause::damaged("damaged in the zip"))
    }

    pub(super) fn read_start(&self, path: &str, count: u64) -> Option<Vec<u8>> {
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        read_prefix(zip.by_index(*self.indices.get(path)?).ok()?, count).ok()
    }

    pub(super) fn checksum(&self, path: &str) -> Option<u32> {
        let zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        Some(zip.by_index_data(*self.indices.get(path)?).ok()?.crc32())
    }
}

/// Packs the files into a zip, without compression, as pictures are compressed already.
pub(in crate::theme) fn zipped(files: &ThemeFiles) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
    for file in files.paths() {
        zip.start_file(file, options)?;
        zip.write_all(&files.read(file).map_err(io::Error::other)?)?;
    }
    Ok(zip.finish()?.into_inner())
}
