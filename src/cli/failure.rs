//! How a command fails, and the exit status that each way gets.

use std::{io, process::ExitCode};

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// Bad input or usage: status 2.
    #[error("{0}")]
    Input(String),
    /// Not the user's input: status 1.
    #[error("{0}")]
    Other(String),
    #[error("cannot write the result: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub(super) fn report(self) -> ExitCode {
        let status = match &self {
            // The reader, such as `head`, has all that it wants.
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
