//! A theme's files, whatever holds them. Nothing outside the theme can be read from here.

mod archive;
mod folder;
pub(super) mod path;

use std::{
    collections::BTreeMap,
    fs::File,
    io::{Cursor, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{ThemeError, ThemeFault, built_in::BuiltIn, error::Cause, limits};
use crate::encoding;
use archive::Archive;
use folder::Folder;

/// Each file's size, by its path within the theme. Paths are separated by `/`.
type Listing = BTreeMap<String, u64>;

pub(super) struct Files {
    /// What messages call the whole.
    label: String,
    listing: Listing,
    store: Store,
}

enum Store {
    Folder(Folder),
    Zip(Archive),
    BuiltIn(&'static BuiltIn),
    LoneFile(PathBuf),
    LoneBytes(Arc<[u8]>),
}

impl Files {
    /// A folder, a zip or a lone picture.
    pub(super) fn on_disk(path: &Path) -> Result<Self, ThemeError> {
        Self::sharing(path, path)
    }

    /// Like [`on_disk`](Self::on_disk), for a folder whose links may lead anywhere in `fence`.
    pub(super) fn sharing(path: &Path, fence: &Path) -> Result<Self, ThemeError> {
        let fail = |cause: Cause| ThemeError::at(path, cause);
        let real = path.canonicalize().map_err(|e| fail(e.into()))?;
        let label = path.display().to_string();
        if real.is_dir() {
            let folder = Folder::new(path, fence).map_err(fail)?;
            let listing = folder.list().map_err(fail)?;
            return Self::new(label, listing, Store::Folder(folder));
        }
        let (file, size) = open_plain_file(&real).map_err(fail)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if path::extension(&name) == "zip" {
            let (archive, listing) = Archive::open(file, size).map_err(fail)?;
            Self::new(label, listing, Store::Zip(archive))
        } else {
            let listing = lone(&name, size).map_err(fail)?;
            Self::new(label, listing, Store::LoneFile(real))
        }
    }

    /// One file of a folder, if it is there, without the time that listing the rest takes.
    pub(super) fn only(folder: &Path, name: &str) -> Option<Self> {
        let size = folder.join(name).metadata().ok()?.len();
        let store = Store::Folder(Folder::new(folder, folder).ok()?);
        Self::new(
            folder.display().to_string(),
            [(name.into(), size)].into(),
            store,
        )
        .ok()
    }

    /// A zip or a lone picture.
    pub(super) fn in_memory(name: &str, bytes: Arc<[u8]>) -> Result<Self, ThemeError> {
        let size = bytes.len() as u64;
        if bytes.starts_with(b"PK") || path::extension(name) == "zip" {
            let (archive, listing) = Archive::open(Cursor::new(bytes), size)
                .map_err(|cause| ThemeError::new(name, cause))?;
            Self::new(name.into(), listing, Store::Zip(archive))
        } else {
            let listing =
                lone(path::file_name(name), size).map_err(|cause| ThemeError::new(name, cause))?;
            Self::new(name.into(), listing, Store::LoneBytes(bytes))
        }
    }

    pub(super) fn built_in(theme: &'static BuiltIn) -> Self {
        let sizes = theme.files.iter();
        Self {
            label: format!("built-in {}", theme.id),
            listing: sizes
                .map(|(name, bytes)| ((*name).to_owned(), bytes.len() as u64))
                .collect(),
            store: Store::BuiltIn(theme),
        }
    }

    fn new(label: String, listing: Listing, store: Store) -> Result<Self, ThemeError> {
        let total = listing.values().copied().fold(0, u64::saturating_add);
        if total > limits::THEME_BYTES {
            let cause = limits::too_large(limits::THEME_BYTES);
            return Err(ThemeError::new(label, cause.after("unpacked, it is ")));
        }
        Ok(Self {
            label,
            listing,
            store,
        })
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &str> {
        self.listing.keys().map(String::as_str)
    }

    pub(super) fn size(&self, path: &str) -> u64 {
        self.listing.get(path).copied().unwrap_or(0)
    }

    /// Whether this is one picture, not a folder or a zip.
    pub(super) fn is_lone(&self) -> bool {
        matches!(self.store, Store::LoneFile(_) | Store::LoneBytes(_))
    }

    /// The file that a manifest or picture in `folder` means by `link`, in any letter case.
    pub(super) fn find(&self, folder: &str, link: &str) -> Option<&str> {
        let wanted = path::resolve(folder, link)?;
        let exact = self.listing.get_key_value(&wanted);
        exact
            .map(|(path, _)| path.as_str())
            .or_else(|| self.paths().find(|p| p.eq_ignore_ascii_case(&wanted)))
    }

    pub(super) fn read(&self, path: &str) -> Result<Vec<u8>, ThemeError> {
        self.read_within(path, limits::FILE_BYTES)
    }

    /// Reads a manifest, in any encoding, with its line ends as `\n`.
    pub(super) fn read_text(&self, path: &str) -> Result<String, ThemeError> {
        let text = encoding::decode(&self.read_within(path, limits::MANIFEST_BYTES)?);
        Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
    }

    fn read_within(&self, path: &str, limit: u64) -> Result<Vec<u8>, ThemeError> {
        let read_file = |file: &Path| read_capped(open_plain_file(file)?.0, limit);
        let bytes = match &self.store {
            _ if !self.listing.contains_key(path) => Err(no_such_file()),
            _ if self.size(path) > limit => Err(limits::too_large(limit)),
            Store::Folder(folder) => folder.locate(path).and_then(|file| read_file(&file)),
            Store::Zip(archive) => archive.read(path, self.size(path)),
            Store::BuiltIn(theme) => {
                let file = theme.files.iter().find(|(name, _)| *name == path);
                file.map(|(_, bytes)| bytes.to_vec())
                    .ok_or_else(no_such_file)
            }
            Store::LoneFile(file) => read_file(file),
            Store::LoneBytes(bytes) => Ok(bytes.to_vec()),
        };
        bytes.map_err(|cause| self.error(path, cause))
    }

    /// Blames one file, or the whole for an empty `path`.
    pub(super) fn error(&self, path: &str, cause: Cause) -> ThemeError {
        if path.is_empty() || self.is_lone() {
            ThemeError::new(&self.label, cause)
        } else {
            let label = self.label.trim_end_matches('/');
            ThemeError::new(format!("{label}/{path}"), cause)
        }
    }
}

fn no_such_file() -> Cause {
    Cause::missing("no such file")
}

fn lone(name: &str, size: u64) -> Result<Listing, Cause> {
    if !path::is_picture(name) {
        let words = "not a folder, zip or picture; if it is an archive, unpack it first";
        return Err(ThemeFault::NotADeck.because(words));
    }
    Ok([(name.into(), size)].into())
}

/// Opens a file and gives its size. A pipe or a device is refused: opening one can block for ever.
fn open_plain_file(path: &Path) -> Result<(File, u64), Cause> {
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(ThemeFault::NotADeck.because("not a plain file"));
    }
    let file = File::open(path)?;
    Ok((file, metadata.len()))
}

/// Stops one byte past the limit, whatever size the source claimed.
pub(super) fn read_capped(source: impl Read, limit: u64) -> Result<Vec<u8>, Cause> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(limits::too_large(limit));
    }
    Ok(bytes)
}

fn check_count(count: usize) -> Result<(), Cause> {
    if count > limits::FILE_COUNT {
        let words = format!("more than {} files", limits::FILE_COUNT);
        return Err(Cause::past_limit(words));
    }
    Ok(())
}

fn check_depth(path: &str) -> Result<(), Cause> {
    if path.matches('/').count() > limits::FOLDER_DEPTH {
        let words = format!("folders more than {} deep", limits::FOLDER_DEPTH);
        return Err(Cause::past_limit(words));
    }
    Ok(())
}
