//! PNG, JPEG, GIF and WebP pictures.
//!
//! Resampling goes through `DynamicImage`, whose methods are compiled with `image` and so are
//! fast in a debug build too.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage,
    codecs::{jpeg::JpegEncoder, png::PngEncoder},
    imageops::FilterType,
    metadata::Orientation,
};
use resvg::tiny_skia::{IntSize, NonZeroRect, Pixmap};

use super::{Bitmap, ThemeErrorKind, card_shape, error::Cause, limits};

/// A bitmap's header lies within this many bytes, unless it has a large thumbnail.
pub(super) const HEADER_BYTES: u64 = 128 * 1024;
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

/// What the start of a bitmap's file tells.
pub(super) struct Header {
    pub pixels: u64,
    /// Height over width, once it is upright.
    pub aspect: f32,
    /// It has the shape of playing cards, and not one that cameras give in its format.
    pub is_card_shaped: bool,
    pub is_from_camera: bool,
    pub has_alpha: bool,
}

impl Header {
    pub(super) fn read(start: &[u8]) -> Option<Self> {
        /// Exif's tag and type for the exposure time, in both byte orders. Scanners leave it out.
        const EXPOSURE: [&[u8]; 2] = [b"\x82\x9a\x00\x05", b"\x9a\x82\x05\x00"];
        let format = format(start)?;
        let mut decoder = ImageReader::with_format(Cursor::new(start), format)
            .into_decoder()
            .ok()?;
        let (width, height) = decoder.dimensions();
        let exif = decoder.exif_metadata().ok().flatten().unwrap_or_default();
        let turn = Orientation::from_exif_chunk(&exif).map_or(1, Orientation::to_exif);
        let aspect = (height as f32 / width as f32).powi(if turn >= 5 { -1 } else { 1 });
        Some(Self {
            pixels: u64::from(width) * u64::from(height),
            aspect,
            is_card_shaped: match format {
                ImageFormat::Jpeg => {
                    (1.36..=1.47).contains(&aspect) || (1.53..=1.6).contains(&aspect)
                }
                _ => (1.2..=1.7).contains(&aspect),
            },
            is_from_camera: turn != 1 || exif.windows(4).any(|it| EXPOSURE.contains(&it)),
            has_alpha: decoder.color_type().has_alpha(),
        })
    }
}

/// Whether these are the first bytes of an iPhone's photo.
pub(super) fn is_heic(bytes: &[u8]) -> bool {
    matches!(
        bytes.get(4..12),
        Some(b"ftypheic" | b"ftypheix" | b"ftypmif1")
    )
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

impl From<Bitmap> for Raster {
    fn from(
        Bitmap {
            width,
            height,
            rgba,
        }: Bitmap,
    ) -> Self {
        let image = RgbaImage::from_raw(width, height, rgba);
        Self::from_straight_alpha(image.expect("a bitmap has four bytes a pixel"))
    }
}

impl Raster {
    pub(super) fn decode(bytes: &[u8], format: ImageFormat) -> Result<Self, Cause> {
        Self::decode_within(bytes, format, limits::SIDE)
    }

    /// Shrinks the picture to fit a square before it is turned, which would take a second copy.
    pub(super) fn decode_within(
        bytes: &[u8],
        format: ImageFormat,
        side: u32,
    ) -> Result<Self, Cause> {
        let mut decoder = decoder(bytes, format)?;
        if format == ImageFormat::Jpeg && !jpeg_is_whole(bytes) {
            return Err(damaged());
        }
        let orientation = decoder.orientation();
        let mut image = DynamicImage::from_decoder(decoder).map_err(|_| damaged())?;
        match image.width().max(image.height()) {
            longer if longer >= 3 * side / 2 => image = image.thumbnail(side, side),
            longer if longer > side => image = image.resize(side, side, FilterType::CatmullRom),
            _ => {}
        }
        if let Ok(orientation) = orientation {
            image.apply_orientation(orientation);
        }
        Ok(match image.color().has_alpha() {
            true => Self::from_straight_alpha(image.into_rgba8()),
            false => Self(image.into_rgba8().into()),
        })
    }

    fn from_straight_alpha(mut image: RgbaImage) -> Self {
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

    /// A rectangle of pixels, if it is inside. One that `is_turned` is turned back, anticlockwise.
    pub(super) fn sprite(&self, [x, y, width, height]: [u32; 4], is_turned: bool) -> Option<Self> {
        let part = self.0.crop_imm(x, y, width, height);
        let is_whole = (part.width(), part.height()) == (width, height) && width.min(height) > 0;
        is_whole.then(|| Self(if is_turned { part.rotate270() } else { part }))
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

    /// A file's extension and contents: a PNG that keeps what is clear, or a JPEG on white.
    pub(super) fn encoded(&self, is_exact: bool) -> Result<(&'static str, Vec<u8>), Cause> {
        let (mut image, mut bytes) = (self.0.to_rgba8(), Vec::new());
        for [colour @ .., alpha] in image
            .as_chunks_mut::<4>()
            .0
            .iter_mut()
            .filter(|it| it[3] < 255)
        {
            *colour = colour.map(|it| match is_exact {
                true => (u16::from(it) * 255 / u16::from(*alpha).max(1)) as u8,
                false => it.saturating_add(255 - *alpha),
            });
        }
        let image = DynamicImage::from(image);
        let (kind, written) = match is_exact {
            true => ("png", image.write_with_encoder(PngEncoder::new(&mut bytes))),
            false => (
                "jpg",
                image.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 88)),
            ),
        };
        written
            .map(|()| (kind, bytes))
            .map_err(|error| ThemeErrorKind::NotDrawn.because(error.to_string()))
    }

    /// A drawn card has clear corners, few colours, or a border of one colour. A photo has none.
    pub(super) fn looks_drawn(&self) -> bool {
        let (width, pixels) = (self.0.width() as usize, self.rgba().as_chunks::<4>().0);
        let (height, inset) = (pixels.len() / width, width / 40);
        let sides = (0..height).flat_map(|y| [y * width + inset, (y + 1) * width - 1 - inset]);
        let ends = (0..width).flat_map(|x| {
            [inset.min(height - 1), height.saturating_sub(1 + inset)].map(|y| y * width + x)
        });
        let mut rim: Vec<[u8; 4]> = sides.chain(ends).map(|at| pixels[at]).collect();
        rim.sort_unstable();
        let usual = rim[rim.len() / 2];
        let even = rim
            .iter()
            .filter(|it| it.iter().zip(usual).all(|(a, b)| a.abs_diff(b) < 24));
        pixels[0][3] < 128 || even.count() * 100 >= rim.len() * 85 || self.is_pixel_art()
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
