//! The command line's errors, and the exit status of each.

use std::{io, process::ExitCode};

#[derive(Debug, thiserror::Error)]
pub(super) enum CliError {
    /// Bad input or usage: status 2.
    #[error("{0}")]
    Input(String),
    /// Not the user's input: status 1.
    #[error("{0}")]
    Other(String),
    #[error("cannot write the result: {0}")]
    Output(#[from] io::Error),
}

impl CliError {
    pub(super) fn report(self) -> ExitCode {
        let status = match &self {
            // A reader such as `head` closed the pipe, which is not an error.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Input(_) => 2,
            Self::Other(_) | Self::Output(_) => 1,
        };
        eprintln!("error: {self}");
        #[cfg(windows)]
        crate::platform::desktop::console::show_if_unseen(&self.to_string());
        ExitCode::from(status)
    }
}
