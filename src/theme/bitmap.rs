//! Finished pixels.

use image::RgbaImage;
use resvg::tiny_skia::Pixmap;
use serde::{Deserialize, Serialize};

use super::raster::Raster;

/// Rows of sRGB pixels, top first, with straight alpha.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bitmap {
    pub(crate) width: u32,
    pub(crate) height: u32,
    /// The pixels are too large for JSON, so they travel beside the message.
    #[serde(skip)]
    pub(crate) rgba: Vec<u8>,
}

impl Bitmap {
    pub(crate) fn resized(&self, width: u32, height: u32) -> Option<Self> {
        let image = RgbaImage::from_raw(self.width, self.height, self.rgba.clone())?;
        let resized = Raster::from_straight_alpha(image).draw(width, height);
        resized.ok().map(Self::from)
    }
}

impl From<Pixmap> for Bitmap {
    fn from(pixmap: Pixmap) -> Self {
        Self {
            width: pixmap.width(),
            height: pixmap.height(),
            rgba: pixmap.take_demultiplied(),
        }
    }
}

impl std::fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Bitmap({}×{})", self.width, self.height)
    }
}
