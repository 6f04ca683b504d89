//! One picture, of either kind, ready to draw at any size.

use std::panic::{AssertUnwindSafe, catch_unwind};

use resvg::{
    tiny_skia::{NonZeroRect, Pixmap},
    usvg::FontResolver,
};

use super::{
    Bitmap, Crop, ThemeError, ThemeErrorKind, card_shape,
    error::Cause,
    files::{ThemeFiles, path},
    raster::{self, Raster},
    svg::Svg,
};

#[derive(Clone)]
pub(super) enum Picture {
    Vector(Svg),
    Raster(Raster),
}

impl Picture {
    pub(super) fn read(
        files: &ThemeFiles,
        file: &str,
        fonts: &dyn FontResolver,
    ) -> Result<Self, ThemeError> {
        let bytes = files.read(file)?;
        let picture = match raster::format(&bytes) {
            _ if bytes.is_empty() => Err(Cause::damaged("the file is empty")),
            Some(format) => contain_panic(|| Raster::decode(&bytes, format)).map(Self::Raster),
            None if raster::is_heic(&bytes) => Err(ThemeErrorKind::Heic
                .because("a HEIC photo; open it in a photo program and save it as JPEG")),
            None if path::is_svg(file) => {
                Svg::parse(&bytes, files, path::folder(file), fonts).map(Self::Vector)
            }
            None => Err(Cause::damaged("not a PNG, JPEG, GIF or WebP picture")),
        };
        picture.map_err(|cause| files.error(file, cause))
    }

    /// Height over width.
    pub(super) fn aspect(&self) -> f32 {
        match self {
            Self::Vector(svg) => svg.aspect(),
            Self::Raster(raster) => raster.aspect(),
        }
    }

    /// Removes any clear margin around the card.
    pub(super) fn trimmed(self) -> Result<Self, Cause> {
        match self {
            Self::Vector(svg) => svg.trimmed().map(Self::Vector),
            Self::Raster(raster) => Ok(Self::Raster(raster.trimmed())),
        }
    }

    /// The largest middle part with this ratio of height to width.
    pub(super) fn cropped_to(self, aspect: f32) -> Self {
        match self {
            Self::Vector(svg) => Self::Vector(svg.cropped_to(aspect)),
            Self::Raster(raster) => Self::Raster(raster.cropped_to(aspect)),
        }
    }

    /// The part that a crop shows in a frame with this ratio of height to width.
    pub(super) fn cropped(self, crop: Crop, aspect: f32) -> Self {
        let [x, y, width, height] = crop.window(self.aspect(), aspect);
        NonZeroRect::from_xywh(x, y, width, height)
            .map(|it| self.part(it))
            .unwrap_or(self)
    }

    /// Stretches the picture to exactly this size.
    pub(super) fn draw(&self, width: u32, height: u32) -> Result<Pixmap, Cause> {
        match self {
            Self::Vector(svg) => svg.draw(width, height),
            Self::Raster(raster) => raster.draw(width, height),
        }
    }

    /// Draws the picture as a card: opaque, except for its round corners.
    pub(super) fn card(&self, width: u32, height: u32) -> Result<Bitmap, Cause> {
        let mut face = self.draw(width, height)?;
        card_shape::finish(&mut face);
        Ok(face.into())
    }

    /// Crops to a rectangle that is given in shares of the whole.
    pub(super) fn part(&self, part: NonZeroRect) -> Self {
        match self {
            Self::Vector(svg) => Self::Vector(svg.clone().narrowed(Some(part))),
            Self::Raster(raster) => Self::Raster(raster.part(part)),
        }
    }

    /// A copy that is no higher than this.
    pub(super) fn reduced(self, height: u32) -> Result<Raster, Cause> {
        // A panorama keeps its shape, and gives up height.
        let height = ((4.0 * self.aspect()).min(1.0) * height as f32).ceil() as u32;
        let width = ((height as f32 / self.aspect()).round() as u32).max(1);
        match self {
            Self::Vector(svg) => svg.draw(width, height).map(Raster::from),
            Self::Raster(raster) => raster.reduced(width, height),
        }
    }

    /// Calls `look` with the pixels, the width of a row, and the scale that they are drawn at.
    pub(super) fn look_at<T>(&self, look: impl Fn(&[u8], usize, f32) -> T) -> Result<T, Cause> {
        const SIDE: f32 = 1600.0;
        match self {
            Self::Raster(raster) => Ok(look(raster.rgba(), raster.width() as usize, 1.0)),
            Self::Vector(svg) => {
                let width = (SIDE / self.aspect().max(1.0)).max(1.0);
                let drawn = svg.draw(width as u32, ((width * self.aspect()) as u32).max(1))?;
                Ok(look(drawn.data(), width as usize, width / svg.width()))
            }
        }
    }

    /// What was left out of the picture, such as a missing linked image.
    pub(super) fn omissions(&self) -> &[Cause] {
        match self {
            Self::Vector(svg) => svg.omissions(),
            Self::Raster(_) => &[],
        }
    }
}

/// Turns a decoder's panic on a bad file into an error, so that the game goes on.
pub(super) fn contain_panic<T>(work: impl FnOnce() -> Result<T, Cause>) -> Result<T, Cause> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(ThemeErrorKind::NotDrawn.because("it cannot be drawn")))
}
