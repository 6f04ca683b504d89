//! The `export` and `import` subcommands.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use super::{CliError, data_dir::DataDir};
use crate::capped_read::read_prefix;
use crate::profile::{Import, ImportError, MAX_FILE_BYTES, Profile};

#[derive(clap::Args)]
#[group(id = "transfer")]
pub(super) struct Arguments {
    /// The file, or - for standard input or output
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[command(flatten)]
    data_dir: DataDir,
}

pub(super) fn export(Arguments { file, data_dir }: Arguments) -> Result<(), CliError> {
    let mut contents = data_dir.with_profile(Profile::export)?;
    contents.push(b'\n');
    if file.as_os_str() == "-" {
        return Ok(io::stdout().write_all(&contents)?);
    }
    let name = file.display();
    write(&file, &contents)
        .map_err(|error| CliError::Other(format!("cannot write {name}: {error}")))?;
    eprintln!("Exported to {name}");
    Ok(())
}

/// An earlier export is replaced whole or not at all; a link, pipe or device is written through.
fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    if path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
        return std::fs::write(path, contents);
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(contents)?;
    file.commit()
}

pub(super) fn import(Arguments { file, data_dir }: Arguments) -> Result<(), CliError> {
    let (name, contents) = if file.as_os_str() == "-" {
        ("standard input".into(), read_export(io::stdin()))
    } else {
        (
            file.to_string_lossy(),
            File::open(&file).and_then(read_export),
        )
    };
    let contents =
        contents.map_err(|error| CliError::Input(format!("cannot read {name}: {error}")))?;
    let refuse = |error: ImportError| {
        let message = format!("{name}: {error}; nothing was changed");
        match error {
            ImportError::CannotSave(_) => CliError::Other(message),
            _ => CliError::Input(message),
        }
    };
    let import = Import::read(&contents).map_err(refuse)?;
    let backup = data_dir
        .with_profile(|profile| profile.import(import, chrono::Utc::now()))?
        .map_err(refuse)?;
    eprintln!("Imported {name}");
    let backup = data_dir.path().join(backup);
    eprintln!("To go back, import {}", backup.display());
    Ok(())
}

/// Stops one byte past the limit, so that endless input is refused at once.
fn read_export(source: impl Read) -> io::Result<Vec<u8>> {
    read_prefix(source, MAX_FILE_BYTES as u64 + 1)
}
