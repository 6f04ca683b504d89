//! Taking in photos: upright, no larger than a screen needs, and with nothing but their pixels.

use std::sync::Arc;

use super::{Photo, Spot};
use crate::{
    rules::Card,
    theme::{
        Added, Library, ThemeError,
        error::Cause,
        files::{ThemeFiles, path},
        picture::{Picture, contain_panic},
        raster::{self, Raster},
    },
};

/// The longer side of a photo that is kept, in pixels.
pub(super) const SIDE: u32 = 2048;
/// The folder of a deck for the photos that the game adds.
pub(super) const FOLDER: &str = "photos";
/// How many photos are held that wait for a card, or for a change to be taken back.
const MAX_SPARE: usize = 104;

impl Library {
    /// Holds each of these files as a photo, until an [`edit`](Self::edit) gives it a place.
    pub(in crate::theme) fn take_photos(
        &mut self,
        files: &ThemeFiles,
        spot: Option<Spot>,
    ) -> Result<Added, ThemeError> {
        if files.paths().count() > Card::all().count() {
            return Err(files.error("", Cause::past_limit("more photos than there are cards")));
        }
        let (mut photos, mut refused) = (Vec::new(), None);
        for file in files.paths() {
            match self.take_photo(files, file) {
                Ok(photo) => photos.push(photo),
                Err(error) => _ = refused.get_or_insert(error),
            }
        }
        match refused {
            Some(error) if photos.is_empty() => Err(error),
            refused => Ok(Added::Photos {
                photos,
                spot,
                refused,
            }),
        }
    }

    pub(super) fn take_photo(
        &mut self,
        files: &ThemeFiles,
        file: &str,
    ) -> Result<Photo, ThemeError> {
        let bytes = files.read(file)?;
        let blame = |cause| files.error(file, cause);
        let raster = match raster::format(&bytes) {
            Some(format) => contain_panic(|| Raster::decode_within(&bytes, format, SIDE)),
            None => Picture::read(files, file, &*self.places.fonts)?.reduced(SIDE / 2),
        };
        let raster = raster.map_err(blame)?.trimmed();
        let is_shot = raster::Header::read(&bytes).is_some_and(|it| it.is_from_camera);
        let is_whole = (1.2..=1.7).contains(&raster.aspect())
            && !is_shot
            && (path::is_svg(file) || raster.looks_drawn());
        let (kind, bytes) = raster.encoded(is_whole).map_err(blame)?;
        let picture = format!("{FOLDER}/{:08x}.{kind}", crc32fast::hash(&bytes));
        self.hold_photo(picture.clone(), bytes.into());
        let crop = Default::default();
        Ok(Photo {
            picture,
            is_whole,
            crop,
        })
    }

    pub(super) fn hold_photo(&mut self, name: String, bytes: Arc<[u8]>) {
        self.spare_photos.retain(|it| it.0 != name);
        self.spare_photos.insert(0, (name, bytes));
        self.spare_photos.truncate(MAX_SPARE);
    }
}
