//! Card art: finding decks, reading them and drawing their faces at an exact size.
//!
//! A [`Library`] turns a name or a path into a [`Theme`], which is a stack of decks: each card
//! comes from the first deck that has it. Decks come from strangers, so they are read only
//! through [`files`], which confines them, and within [`limits`].

mod bitmap;
mod built_in;
#[cfg(any(feature = "web-workers", test))]
mod bundles;
mod card_shape;
mod check;
mod deck;
mod error;
mod files;
mod finding;
mod install;
mod large_index;
mod library;
mod limits;
mod look;
mod photo;
mod picture;
mod places;
#[cfg(feature = "web-workers")]
mod plain;
mod raster;
mod reductions;
mod shelf;
mod sorting;
mod stack;
mod svg;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use bitmap::Bitmap;
pub(crate) use built_in::{BUILT_IN_THEMES, DEFAULT_THEME};
pub(crate) use check::CheckReport;
pub(crate) use deck::{Arrangement, Fix, SOUNDS, Skipped};
pub(crate) use error::{ThemeError, ThemeErrorKind};
pub(crate) use files::path::PICTURE_KINDS;
pub(crate) use install::Added;
pub(crate) use library::{Library, ThemeEntry};
pub(crate) use look::{Look, Shape};
pub(crate) use photo::{Changes, Crop, Photo, PhotoPreview, Placing, Spot, frame};
pub(crate) use places::{SearchPaths, SystemFolder};
pub(crate) use reductions::Reductions;
pub(crate) use sorting::UnsortedPictures;
pub(crate) use stack::{Recording, Theme};
