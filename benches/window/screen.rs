//! What is on Xvfb's screen, read from the file that it draws in.

use std::{
    fs::File,
    io::{Read, Seek, SeekFrom},
    path::Path,
};

use super::Result;

/// Menus, toolbars and status bars keep within this many pixels of the top and the bottom.
const BARS: u64 = 100;
const ROW_STEP: usize = 12;
/// No letter is so wide, and every card is wider.
const WHITE_STRETCH: usize = 24;

pub struct Screen {
    file: File,
    first_pixel: u64,
    row_bytes: u64,
    height: u64,
}

impl Screen {
    /// The file is an X window dump: a header, a table of colours, then the rows.
    pub fn open(path: &Path) -> Result<Self> {
        let mut file = File::open(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let mut header = [0; 80];
        file.read_exact(&mut header)?;
        let field = |index: usize| u64::from(u32::from_be_bytes(header.as_chunks().0[index]));
        Ok(Self {
            file,
            first_pixel: field(0) + 12 * field(19),
            row_bytes: field(12),
            height: field(5),
        })
    }

    /// Whether there is card white with green felt beside it. A blank window has only one of them.
    pub fn shows_cards(&self) -> Result<bool> {
        let mut row = vec![0; self.row_bytes as usize];
        for y in (BARS..self.height - BARS).step_by(ROW_STEP) {
            (&self.file).seek(SeekFrom::Start(self.first_pixel + y * self.row_bytes))?;
            (&self.file).read_exact(&mut row)?;
            let pixels: &[[u8; 4]] = row.as_chunks().0;
            let is_white = |&[blue, green, red, _]: &[u8; 4]| blue.min(green).min(red) > 200;
            let is_felt = |&[_, green, red, _]: &[u8; 4]| green.saturating_sub(red) > 25;
            let mut stretches = pixels.split(|pixel| !is_white(pixel));
            if stretches.any(|white| white.len() >= WHITE_STRETCH) && pixels.iter().any(is_felt) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
