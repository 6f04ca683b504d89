//! PNG, JPEG, GIF and WebP pictures.
//!
//! Resampling goes through `DynamicImage`, whose methods are compiled with `image` and so are
//! fast in a debug build too.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage, imageops::FilterType,
};
use resvg::tiny_skia::{IntSize, NonZeroRect, Pixmap};

use super::{ThemeErrorKind, card_shape, error::Cause, limits};

/// A picture with no more colours than this is pixel art, when it has to be enlarged.
const PIXEL_ART_COLOURS: usize = 32;
/// A picture no wider than this is pixel art too.
const PIXEL_ART_WIDTH: u32 = 64;

/// Always 8-bit RGBA, premultiplied so that clear pixels do not tint their neighbours.
#[derive(Clone)]
pub(super) struct Raster(DynamicImage);

/// The format of a bitmap, by its contents: files are often renamed instead of converted.
pub(super) fn format(bytes: &[u8]) -> Option<ImageFormat> {
    use ImageFormat::{Gif, Jpeg, Png, WebP};
    let format = image::guess_format(bytes).ok();
    format.filter(|format| matches!(format, Png | Jpeg | Gif | WebP))
}

/// Reads a bitmap's header, and refuses one that is too large.
pub(super) fn decoder(bytes: &[u8], format: ImageFormat) -> Result<impl ImageDecoder, Cause> {
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let decoder = reader.into_decoder().map_err(|_| damaged())?;
    let (width, height) = decoder.dimensions();
    limits::check_pixels(width, height)?;
    Ok(decoder)
}

/// How many pixels a bitmap has, going by the start of its file.
pub(super) fn pixels(start: &[u8]) -> Option<u64> {
    let reader = ImageReader::with_format(Cursor::new(start), format(start)?);
    let (width, height) = reader.into_dimensions().ok()?;
    Some(u64::from(width) * u64::from(height))
}

fn damaged() -> Cause {
    Cause::damaged("a damaged or half-saved picture")
}

impl From<Pixmap> for Raster {
    fn from(pixmap: Pixmap) -> Self {
        let image = RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take());
        Self(image.expect("a pixmap has four bytes a pixel").into())
    }
}

impl Raster {
    pub(super) fn decode(bytes: &[u8], format: ImageFormat) -> Result<Self, Cause> {
        let mut decoder = decoder(bytes, format)?;
        if format == ImageFormat::Jpeg && !jpeg_is_whole(bytes) {
            return Err(damaged());
        }
        let orientation = decoder.orientation();
        let mut image = DynamicImage::from_decoder(decoder).map_err(|_| damaged())?;
        if let Ok(orientation) = orientation {
            image.apply_orientation(orientation);
        }
        Ok(match image.color().has_alpha() {
            true => Self::from_straight_alpha(image.into_rgba8()),
            false => Self(image.into_rgba8().into()),
        })
    }

    pub(super) fn from_straight_alpha(mut image: RgbaImage) -> Self {
        premultiply(&mut image);
        Self(image.into())
    }

    pub(super) fn aspect(&self) -> f32 {
        self.0.height() as f32 / self.0.width() as f32
    }

    pub(super) fn width(&self) -> u32 {
        self.0.width()
    }

    pub(super) fn rgba(&self) -> &[u8] {
        self.0.as_bytes()
    }

    /// Serialises the pixels, then the width and height.
    pub(super) fn packed(&self) -> Vec<u8> {
        let size = [self.0.width(), self.0.height()].map(u32::to_le_bytes);
        [self.rgba(), size.as_flattened()].concat()
    }

    /// Reads what [`Self::packed`] wrote, or gives `None` if it is truncated.
    pub(super) fn unpacked(mut bytes: Vec<u8>) -> Option<Self> {
        let size = bytes.split_off(bytes.len().checked_sub(8)?);
        let side = |at: usize| u32::from_le_bytes(size.as_chunks().0[at]);
        let image = RgbaImage::from_raw(side(0), side(1), bytes)?;
        let pixels = u64::from(side(0)) * u64::from(side(1));
        (pixels > 0 && 4 * pixels == image.as_raw().len() as u64).then(|| Self(image.into()))
    }

    /// Crops to a rectangle that is given in shares of the whole.
    pub(super) fn part(&self, part: NonZeroRect) -> Self {
        let (width, height) = (self.0.width(), self.0.height());
        let at = |share: f32, side: u32| (share * side as f32).round() as u32;
        let (x, y) = (
            at(part.left(), width).min(width - 1),
            at(part.top(), height).min(height - 1),
        );
        let (wide, tall) = (at(part.right(), width) - x, at(part.bottom(), height) - y);
        Self(self.0.crop_imm(x, y, wide.max(1), tall.max(1)))
    }

    /// Shrinks the picture to this size, unless it is smaller already.
    pub(super) fn reduced(self, width: u32, height: u32) -> Result<Self, Cause> {
        if self.0.height() <= height {
            Ok(self)
        } else if self.0.height() >= 4 * height {
            // Averaging blocks is several times as fast, and as good when they are this large.
            Ok(Self(self.0.thumbnail_exact(width, height)))
        } else {
            self.draw(width, height).map(Self::from)
        }
    }

    /// Removes any clear margin around the card.
    pub(super) fn trimmed(self) -> Self {
        let whole = self.0.width() * self.0.height();
        match card_shape::body(self.0.as_bytes(), self.0.width()) {
            // Anything smaller is a mark on a clear card.
            Some(body) if (whole / 3..whole).contains(&(body.width() * body.height())) => {
                let (x, y) = (body.x() as u32, body.y() as u32);
                Self(self.0.crop_imm(x, y, body.width(), body.height()))
            }
            _ => self,
        }
    }

    /// The largest middle part with this ratio of height to width.
    pub(super) fn cropped_to(self, aspect: f32) -> Self {
        let (full_width, full_height) = (self.0.width(), self.0.height());
        let width = ((full_height as f32 / aspect).round() as u32).clamp(1, full_width);
        let height = ((full_width as f32 * aspect).round() as u32).clamp(1, full_height);
        let (x, y) = ((full_width - width) / 2, (full_height - height) / 2);
        Self(self.0.crop_imm(x, y, width, height))
    }

    pub(super) fn draw(&self, width: u32, height: u32) -> Result<Pixmap, Cause> {
        limits::check_pixels(width, height)?;
        let (across, down) = (
            width.div_ceil(self.0.width()),
            height.div_ceil(self.0.height()),
        );
        let resized = if across > 1 && self.is_pixel_art() {
            // Whole blocks first, so that only the seams between them are blended.
            let (wide, tall) = (self.0.width() * across, self.0.height() * down);
            let blocks = self.0.resize_exact(wide, tall, FilterType::Nearest);
            blocks.resize_exact(width, height, FilterType::Triangle)
        } else {
            self.0.resize_exact(width, height, FilterType::CatmullRom)
        };
        let mut rgba = resized.into_bytes();
        for pixel in rgba.as_chunks_mut::<4>().0 {
            // The filter overshoots at edges, and a premultiplied colour may not pass its alpha.
            if let [red, green, blue, alpha @ 0..=254] = *pixel {
                *pixel = [red.min(alpha), green.min(alpha), blue.min(alpha), alpha];
            }
        }
        let pixmap = IntSize::from_wh(width, height).and_then(|size| Pixmap::from_vec(rgba, size));
        pixmap.ok_or_else(|| ThemeErrorKind::NotDrawn.because("no memory to draw it"))
    }

    fn is_pixel_art(&self) -> bool {
        let mut colours = Vec::new();
        let mut pixels = self.0.as_bytes().as_chunks::<4>().0.iter();
        self.0.width() <= PIXEL_ART_WIDTH
            || pixels.all(|pixel| {
                if !colours.contains(pixel) {
                    colours.push(*pixel);
                }
                colours.len() <= PIXEL_ART_COLOURS
            })
    }
}

/// The decoder paints a missing end grey. A whole JPEG has an end marker after its first scan.
fn jpeg_is_whole(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut rest = bytes.get(2..).unwrap_or_default();
    // Headers are skipped whole, as one may hold a thumbnail with an end marker of its own.
    while let [0xff, marker, high, low, ..] = *rest
        && !matches!(marker, START_OF_SCAN | 0xff)
    {
        let length = usize::from(u16::from_be_bytes([high, low]));
        rest = rest.get(2 + length..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|pair| pair == END_OF_IMAGE)
}

fn premultiply(rgba: &mut [u8]) {
    for pixel in rgba.as_chunks_mut::<4>().0 {
        if let [red, green, blue, alpha @ 0..=254] = *pixel {
            let scale = |value: u8| ((u16::from(value) * u16::from(alpha) + 127) / 255) as u8;
            *pixel = [scale(red), scale(green), scale(blue), alpha];
        }
    }
}
