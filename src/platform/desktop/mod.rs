//! The desktop: files, threads and native dialogs.

#[cfg(feature = "game")]
pub(crate) mod background;
#[cfg(windows)]
pub(crate) mod console;
#[cfg(feature = "game")]
pub(crate) mod host;
#[cfg(feature = "game")]
pub(crate) mod locale_folders;
#[cfg(feature = "game")]
pub(crate) mod recordings;
#[cfg(all(feature = "game", target_os = "linux"))]
pub(crate) mod session_bus;
pub(crate) mod storage;
pub(crate) mod theme_folders;

use std::path::PathBuf;

use etcetera::BaseStrategy;

/// The platform's usual folder for this game's data.
pub(crate) fn default_data_dir() -> PathBuf {
    match etcetera::base_strategy::choose_native_strategy() {
        Ok(folders) => folders.data_dir().join("simple-simon"),
        // With no home folder, the working folder is the only place that the player chose.
        Err(_) => PathBuf::from("simple-simon-data"),
    }
}
