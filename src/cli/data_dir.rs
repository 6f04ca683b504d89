//! The `--data-dir` option of the subcommands that open the player's profile.

use std::{fs, io::ErrorKind, path::PathBuf};

use super::CliError;
use crate::{
    platform::desktop::{default_data_dir, storage::FolderStorage},
    profile::Profile,
};

#[derive(clap::Args)]
pub(super) struct DataDir {
    /// The folder with saved games, statistics and settings [default: the platform's usual one]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl DataDir {
    pub(super) fn path(&self) -> PathBuf {
        self.data_dir.clone().unwrap_or_else(default_data_dir)
    }

    /// Does a job on the profile, and prints its notices.
    pub(super) fn with_profile<T>(
        &self,
        job: impl FnOnce(&mut Profile) -> T,
    ) -> Result<T, CliError> {
        let path = self.path();
        // The game plays on without its folder, but a report on no data would be false.
        if let Err(error) = fs::read_dir(&path)
            && error.kind() != ErrorKind::NotFound
        {
            let message = format!("cannot read the folder {}: {error}", path.display());
            return Err(match self.data_dir {
                Some(_) => CliError::Input(message),
                None => CliError::Other(message),
            });
        }
        let mut profile = Profile::open(Box::new(FolderStorage::new(path)));
        let outcome = job(&mut profile);
        for notice in profile.take_notices() {
            eprintln!("warning: {notice}");
        }
        if let Some(error) = profile.settings_error() {
            eprintln!("warning: in the settings: {error}");
        }
        Ok(outcome)
    }
}
