//! A theme that is a folder on disk.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{Listing, check_count, check_depth, path};
use crate::{
    file_error::FileErrorKind,
    theme::{ThemeErrorKind, error::Cause},
};

pub(super) struct ThemeFolder {
    root: PathBuf,
    /// The folder that symbolic links must stay within. Both paths are canonical.
    fence: PathBuf,
}

impl ThemeFolder {
    pub(super) fn new(root: &Path, fence: &Path) -> Result<Self, Cause> {
        Ok(Self {
            root: root.canonicalize()?,
            fence: fence.canonicalize()?,
        })
    }

    /// Lists the files. Links to folders are not followed.
    pub(super) fn list(&self) -> Result<Listing, Cause> {
        let mut listing = Listing::new();
        let mut count = 0;
        let mut unvisited = vec![String::new()];
        while let Some(prefix) = unvisited.pop() {
            check_depth(&prefix)?;
            let entries = match fs::read_dir(self.join(&prefix)) {
                Ok(entries) => entries,
                Err(error) if prefix.is_empty() => return Err(error.into()),
                // Any cards in there are reported as missing.
                Err(_) => continue,
            };
            for entry in entries.flatten() {
                count += 1;
                check_count(count)?;
                let name = entry.file_name();
                let Some(name) = name.to_str().filter(|name| !path::is_clutter(name)) else {
                    continue;
                };
                // An editor's temporary file may be gone already.
                let Ok(metadata) = entry.metadata() else {
                    continue;
                };
                let path = format!("{prefix}{name}");
                if metadata.is_dir() {
                    unvisited.push(path + "/");
                } else if metadata.is_symlink() {
                    let target = self.locate(&path).ok().and_then(|t| t.metadata().ok());
                    listing.insert(path, target.map_or(0, |target| target.len()));
                } else {
                    listing.insert(path, metadata.len());
                }
            }
        }
        Ok(listing)
    }

    /// Where a file really is, if that is within the fence.
    pub(super) fn locate(&self, path: &str) -> Result<PathBuf, Cause> {
        match self.join(path).canonicalize() {
            Ok(real) if real.starts_with(&self.root) || real.starts_with(&self.fence) => Ok(real),
            Ok(_) => Err(ThemeErrorKind::CannotRead(FileErrorKind::NotAllowed)
                .because("a link to a file outside the theme; copy the file in instead")),
            Err(error) => Err(error.into()),
        }
    }

    /// Joins part by part, because a canonical Windows path accepts no `/`.
    fn join(&self, path: &str) -> PathBuf {
        path.split('/')
            .fold(self.root.clone(), |at, part| at.join(part))
    }
}
