//! Finished pixels.

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::Tree,
};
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
    /// Draws one of the game's own pictures, which needs none of a stranger's limits.
    pub(crate) fn of_svg(svg: &str, width: u32, height: u32) -> Option<Self> {
        let tree =
            Tree::from_data(svg.as_bytes(), &Default::default(), &Default::default()).ok()?;
        let (mut pixmap, size) = (Pixmap::new(width, height)?, tree.size());
        let fit = Transform::from_scale(width as f32 / size.width(), height as f32 / size.height());
        resvg::render(&tree, fit, &mut pixmap.as_mut());
        Some(pixmap.into())
    }

    pub(crate) fn resized(&self, width: u32, height: u32) -> Option<Self> {
        let resized = Raster::from(self.clone()).draw(width, height);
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
