//! A theme's files, whatever holds them. Nothing outside the theme can be read from here.

mod archive;
mod folder;
pub(super) mod path;

use std::{
    collections::BTreeMap,
    fs::File,
    io::{Cursor, ErrorKind, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use super::{ThemeError, ThemeErrorKind, built_in::BuiltIn, error::Cause, limits};
use crate::{
    capped_read::{read_capped, read_prefix},
    encoding,
};
use archive::Archive;
pub(super) use archive::zipped;
use folder::ThemeFolder;

/// Each file's size, by its path within the theme. Paths are separated by `/`.
type Listing = BTreeMap<String, u64>;

#[derive(Clone)]
pub(super) struct ThemeFiles {
    /// The theme's name in messages.
    label: String,
    listing: Listing,
    store: Option<Arc<Store>>,
    /// Files from elsewhere, which come before the store's.
    extras: BTreeMap<String, Extra>,
    is_lone: bool,
}

enum Store {
    Folder(ThemeFolder),
    Zip(Archive),
    BuiltIn(&'static BuiltIn),
}

#[derive(Clone)]
enum Extra {
    File(PathBuf),
    Bytes(Arc<[u8]>),
}

/// Where one file's contents are.
enum Location<'a> {
    Disk(PathBuf),
    Zip(&'a Archive),
    Memory(&'a [u8]),
}

impl ThemeFiles {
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
            let folder = ThemeFolder::new(path, fence).map_err(fail)?;
            let listing = folder.list().map_err(fail)?;
            return Self::new(label, listing, Some(Store::Folder(folder))).within_limits();
        }
        let (file, size) = open_plain_file(&real).map_err(fail)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if path::extension(&name) == "zip" {
            let (archive, listing) = Archive::open(file, size).map_err(fail)?;
            Self::new(label, listing, Some(Store::Zip(archive))).within_limits()
        } else {
            Self::lone(label, &name, size, Extra::File(real))
        }
    }

    /// One file of a folder, if it is there, without the time that listing the rest takes.
    pub(super) fn only(folder: &Path, name: &str) -> Option<Self> {
        let size = folder.join(name).metadata().ok()?.len();
        let store = Store::Folder(ThemeFolder::new(folder, folder).ok()?);
        let listing = [(name.into(), size)].into();
        Some(Self::new(
            folder.display().to_string(),
            listing,
            Some(store),
        ))
    }

    /// A zip or a lone picture.
    pub(super) fn in_memory(name: &str, bytes: Arc<[u8]>) -> Result<Self, ThemeError> {
        let size = bytes.len() as u64;
        if bytes.starts_with(b"PK") || path::extension(name) == "zip" {
            let (archive, listing) = Archive::open(Cursor::new(bytes), size)
                .map_err(|cause| ThemeError::new(name, cause))?;
            Self::new(name.into(), listing, Some(Store::Zip(archive))).within_limits()
        } else {
            let file = path::file_name(name);
            Self::lone(name.into(), file, size, Extra::Bytes(bytes))
        }
    }

    /// Files that were chosen together, as if they were all that a folder held.
    pub(super) fn gathered(label: &str, paths: &[PathBuf]) -> Result<Self, ThemeError> {
        let mut files = Self::empty(label);
        for path in paths {
            let (_, size) = open_plain_file(path).map_err(|cause| ThemeError::at(path, cause))?;
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            files.insert(&name, size, Extra::File(path.clone()));
        }
        files.within_limits()
    }

    pub(super) fn empty(label: &str) -> Self {
        Self::new(label.into(), Listing::new(), None)
    }

    pub(super) fn built_in(theme: &'static BuiltIn) -> Self {
        let sizes = theme.files.iter();
        let listing = sizes.map(|(name, bytes)| ((*name).to_owned(), bytes.len() as u64));
        let label = format!("built-in {}", theme.id);
        Self::new(label, listing.collect(), Some(Store::BuiltIn(theme)))
    }

    fn new(label: String, listing: Listing, store: Option<Store>) -> Self {
        Self {
            label,
            listing,
            store: store.map(Arc::new),
            extras: BTreeMap::new(),
            is_lone: false,
        }
    }

    fn lone(label: String, name: &str, size: u64, contents: Extra) -> Result<Self, ThemeError> {
        if !path::is_picture(name) && !path::is_other_picture(name) {
            let words = "not a folder, zip or picture; if it is an archive, unpack it first";
            return Err(ThemeError::new(
                label,
                ThemeErrorKind::NotADeck.because(words),
            ));
        }
        let mut files = Self::empty(&label);
        files.insert(name, size, contents);
        files.is_lone = true;
        files.within_limits()
    }

    fn insert(&mut self, path: &str, size: u64, contents: Extra) {
        self.listing.insert(path.into(), size);
        self.extras.insert(path.into(), contents);
    }

    pub(super) fn within_limits(self) -> Result<Self, ThemeError> {
        check_count(self.listing.len()).map_err(|cause| self.error("", cause))?;
        if self.total_size() > limits::THEME_BYTES {
            let cause = limits::too_large(limits::THEME_BYTES);
            return Err(self.error("", cause.after("unpacked, it is ")));
        }
        Ok(self)
    }

    /// These files with one added or replaced. Nothing is written.
    pub(super) fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        let bytes: Vec<u8> = bytes.into();
        self.insert(path, bytes.len() as u64, Extra::Bytes(bytes.into()));
        self.is_lone = false;
        self
    }

    pub(super) fn without(mut self, path: &str) -> Self {
        self.listing.remove(path);
        self
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &str> {
        self.listing.keys().map(String::as_str)
    }

    pub(super) fn size(&self, path: &str) -> u64 {
        self.listing.get(path).copied().unwrap_or(0)
    }

    fn total_size(&self) -> u64 {
        self.listing.values().copied().fold(0, u64::saturating_add)
    }

    /// The one picture, if this is not a folder or a zip.
    pub(super) fn lone_file(&self) -> Option<&str> {
        self.paths().next().filter(|_| self.is_lone)
    }

    pub(super) fn is_zip(&self) -> bool {
        matches!(self.store.as_deref(), Some(Store::Zip(_)))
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

    pub(super) fn read_within(&self, path: &str, limit: u64) -> Result<Vec<u8>, ThemeError> {
        let bytes = match self.place(path) {
            _ if self.size(path) > limit => Err(limits::too_large(limit)),
            Ok(Location::Disk(file)) => {
                open_plain_file(&file).and_then(|(file, _)| read_limited(file, limit))
            }
            Ok(Location::Zip(archive)) => archive.read(path, self.size(path)),
            Ok(Location::Memory(bytes)) => Ok(bytes.to_vec()),
            Err(cause) => Err(cause),
        };
        bytes.map_err(|cause| self.error(path, cause))
    }

    /// No more than the first `count` bytes.
    pub(super) fn read_start(&self, path: &str, count: u64) -> Option<Vec<u8>> {
        match self.place(path).ok()? {
            Location::Disk(file) => read_prefix(open_plain_file(&file).ok()?.0, count).ok(),
            Location::Zip(archive) => archive.read_start(path, count),
            Location::Memory(bytes) => read_prefix(bytes, count).ok(),
        }
    }

    /// A cache key for a file's contents. It is quick to compute, and the same in a copy of the
    /// theme.
    pub(super) fn stamp(&self, path: &str) -> Option<String> {
        /// A change anywhere in a compressed picture also changes its last bytes.
        const TAIL: u64 = 16 * 1024;
        let size = self.size(path);
        let (time, checksum) = match self.place(path).ok()? {
            Location::Disk(file) => {
                let (mut file, size) = open_plain_file(&file).ok()?;
                let time = file.metadata().ok()?.modified().ok()?;
                file.seek(SeekFrom::Start(size.saturating_sub(TAIL))).ok()?;
                let since = time.duration_since(UNIX_EPOCH).unwrap_or_default();
                (
                    since.as_micros(),
                    crc32fast::hash(&read_prefix(file, TAIL).ok()?),
                )
            }
            Location::Zip(archive) => (0, archive.checksum(path)?),
            Location::Memory(bytes) => (0, crc32fast::hash(bytes)),
        };
        Some(format!("{size:x}-{time:x}-{checksum:x}"))
    }

    pub(super) fn modified(&self, path: &str) -> Option<SystemTime> {
        match self.place(path).ok()? {
            Location::Disk(file) => file.metadata().ok()?.modified().ok(),
            Location::Zip(_) | Location::Memory(_) => None,
        }
    }

    fn place(&self, path: &str) -> Result<Location<'_>, Cause> {
        match (self.extras.get(path), self.store.as_deref()) {
            _ if !self.listing.contains_key(path) => Err(no_such_file()),
            (Some(Extra::File(file)), _) => Ok(Location::Disk(file.clone())),
            (Some(Extra::Bytes(bytes)), _) => Ok(Location::Memory(bytes)),
            (None, Some(Store::Folder(folder))) => folder.locate(path).map(Location::Disk),
            (None, Some(Store::Zip(archive))) => Ok(Location::Zip(archive)),
            (None, Some(Store::BuiltIn(theme))) => {
                let file = theme.files.iter().find(|(name, _)| *name == path);
                let place = file.map(|(_, bytes)| Location::Memory(bytes));
                place.ok_or_else(no_such_file)
            }
            (None, None) => Err(no_such_file()),
        }
    }

    /// An error in one file, or in the whole theme if `path` is empty.
    pub(super) fn error(&self, path: &str, cause: Cause) -> ThemeError {
        if path.is_empty() || self.is_lone {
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

/// Opens a file and gives its size. A pipe or a device is refused: opening one can block for ever.
fn open_plain_file(path: &Path) -> Result<(File, u64), Cause> {
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(ThemeErrorKind::NotADeck.because("not a plain file"));
    }
    let file = File::open(path)?;
    Ok((file, metadata.len()))
}

/// Reads all of `source` if it is within the limit, whatever size it claimed.
pub(super) fn read_limited(source: impl Read, limit: u64) -> Result<Vec<u8>, Cause> {
    read_capped(source, limit).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => limits::too_large(limit),
        _ => error.into(),
    })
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
