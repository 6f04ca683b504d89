//! Limits on a theme's size and complexity. Each is well above any real deck; docs/modding.md lists
//! them.

use super::error::Cause;

const MEGABYTE: u64 = 1 << 20;

/// Files and folders in a theme.
pub(super) const FILE_COUNT: usize = 5_000;
/// Folders within folders.
pub(super) const FOLDER_DEPTH: usize = 8;
/// One file, unpacked.
pub(super) const FILE_BYTES: u64 = 64 * MEGABYTE;
/// All of a theme's files, unpacked.
pub(super) const THEME_BYTES: u64 = 512 * MEGABYTE;
/// `theme.toml`, `index.desktop` or `config.txt`.
pub(super) const MANIFEST_BYTES: u64 = MEGABYTE / 4;
/// One sound.
pub(super) const SOUND_BYTES: u64 = 4 * MEGABYTE;
/// Themes in a chain of inheritance.
pub(super) const INHERITANCE_DEPTH: usize = 8;
/// One bitmap, read or drawn.
pub(super) const PIXELS: u64 = 65_000_000;
/// One side of a bitmap.
pub(super) const SIDE: u32 = 16_384;
/// Elements and runs of text in an SVG.
pub(super) const SVG_NODES: u32 = 1_000_000;
/// SVG elements within elements, following links.
pub(super) const SVG_DEPTH: usize = 100;
/// An SVG with every link replaced by a copy of its target.
pub(super) const SVG_EXPANDED_BYTES: u64 = 256 * MEGABYTE;
/// Drawing an SVG, in fills of the whole picture.
pub(super) const SVG_FILLS: f32 = 20_000.0;
/// Drawing an SVG, in filled pixels. For a table's picture this is the tighter limit.
pub(super) const SVG_FILLED_PIXELS: f32 = 8e9;

pub(super) fn check_expanded(bytes: u64) -> Result<(), Cause> {
    if bytes > SVG_EXPANDED_BYTES {
        return Err(too_large(SVG_EXPANDED_BYTES).after("with every copy of its parts, it is "));
    }
    Ok(())
}

/// The cause to give for something that is past a limit in bytes.
pub(super) fn too_large(limit: u64) -> Cause {
    Cause::past_limit(match limit / MEGABYTE {
        0 => format!("larger than the limit of {} KB", limit / 1024),
        megabytes => format!("larger than the limit of {megabytes} MB"),
    })
}

/// Refuses a bitmap's size before any memory is taken for it.
pub(super) fn check_pixels(width: u32, height: u32) -> Result<(), Cause> {
    let pixels = u64::from(width) * u64::from(height);
    if pixels == 0 {
        Err(Cause::damaged("the picture has no pixels"))
    } else if pixels > PIXELS || width.max(height) > SIDE {
        Err(Cause::past_limit(format!(
            "{width}×{height} pixels is past the limit of {} megapixels and {SIDE} a side",
            PIXELS / 1_000_000
        )))
    } else {
        Ok(())
    }
}
