//! Faces that take long to read. They are read once, and drawn from a reduced copy after that.

use super::Deck;
use crate::theme::{
    ThemeError,
    files::path,
    picture::Picture,
    raster::{HEADER_BYTES, Header},
    reductions,
};

/// A bitmap with more pixels is big.
const BIG_PIXELS: u64 = 500_000;
/// An SVG of this many bytes is big. It usually embeds a scan.
const BIG_SVG: u64 = 1_500_000;
/// The pixel count that is assumed for a big picture of unknown size.
const SCAN_PIXELS: u64 = 12_000_000;

impl Deck {
    /// A card that has a file to itself, fit to be drawn at up to this height.
    pub(in crate::theme) fn loose_face(
        &self,
        file: &str,
        height: u32,
    ) -> Result<Picture, ThemeError> {
        let Some(key) = self.reduction_key(file, height) else {
            return self.original(file);
        };
        if let Some(reduced) = self.reductions.get(&key) {
            return Ok(Picture::Raster(reduced));
        }
        let reduced = self.original(file)?.reduced(reductions::height_for(height));
        let reduced = reduced.map_err(|cause| self.files.error(file, cause))?;
        self.reductions.put(key, &reduced);
        Ok(Picture::Raster(reduced))
    }

    pub(in crate::theme) fn original(&self, file: &str) -> Result<Picture, ThemeError> {
        let trimmed = self.picture(file)?.trimmed();
        trimmed.map_err(|cause| self.files.error(file, cause))
    }

    /// A cache key for a big picture's contents, or `None` if the picture is not big.
    pub(in crate::theme) fn stamp(&self, file: &str) -> Option<String> {
        self.big_pixels(file)?;
        let mut stamp = self.files.stamp(file)?;
        if path::is_svg(file) {
            // An SVG may link to any of the unused files.
            let others = self
                .unused()
                .into_iter()
                .filter_map(|it| self.files.stamp(it));
            stamp += &format!(
                "-{:x}",
                crc32fast::hash(String::from_iter(others).as_bytes())
            );
        }
        Some(stamp)
    }

    /// How many pixels of a big picture must be decoded before it can be drawn at this height.
    pub(in crate::theme) fn pixels_to_decode(&self, file: &str, height: u32) -> u64 {
        let key = self.reduction_key(file, height);
        let missing = key.filter(|key| !self.reductions.has(key));
        missing.and_then(|_| self.big_pixels(file)).unwrap_or(0)
    }

    fn reduction_key(&self, file: &str, height: u32) -> Option<String> {
        let stamp = self.stamp(file)?;
        Some(format!("{stamp}-{}", reductions::height_for(height)))
    }

    fn big_pixels(&self, file: &str) -> Option<u64> {
        let size = self.files.size(file);
        if path::is_svg(file) {
            return (size >= BIG_SVG).then_some(SCAN_PIXELS);
        }
        let pixels = Header::read(&self.files.read_start(file, HEADER_BYTES)?).map(|it| it.pixels);
        let pixels = pixels.or((size > HEADER_BYTES).then_some(SCAN_PIXELS));
        pixels.filter(|&pixels| pixels > BIG_PIXELS)
    }
}
