//! The command with no subcommand: open the game.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};

use super::{CliError, board_file, data_dir::DataDir};
use crate::rules::{Board, DealName};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Play this deal, 1 to 2147483647, or one of PySolFC's
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    deal: Option<DealName>,
    /// Play the board in this file, or in standard input for -
    #[arg(long, value_name = "FILE", conflicts_with = "deal")]
    board: Option<PathBuf>,
    /// Use this deck for now: a name from `theme list`, or a folder, zip or SVG
    #[arg(long, value_name = "NAME_OR_PATH")]
    theme: Option<String>,
    /// Use this language for now: en, da, or one that you have added
    #[arg(long, value_name = "CODE")]
    lang: Option<String>,
    #[command(flatten)]
    data_dir: DataDir,
    /// Open these as if they were dropped on the game: a shared game, a deck or photos
    #[arg(value_name = "FILE", value_parser = PathBufValueParser::new().try_map(existing))]
    files: Vec<PathBuf>,
}

/// A mistyped subcommand must not open the game.
fn existing(file: PathBuf) -> Result<PathBuf, &'static str> {
    file.exists()
        .then_some(file)
        .ok_or("no such subcommand or file")
}

pub(super) fn run(arguments: Arguments) -> Result<(), CliError> {
    let board = arguments.board.as_deref().map(board_file::read);
    open_game(arguments, board.transpose()?)
}

#[cfg(not(feature = "game"))]
fn open_game(_: Arguments, _: Option<Board>) -> Result<(), CliError> {
    Err(CliError::Other(
        "this build has only the subcommands; build with the `game` feature to play".into(),
    ))
}

#[cfg(feature = "game")]
fn open_game(arguments: Arguments, board: Option<Board>) -> Result<(), CliError> {
    use std::{
        hash::{BuildHasher, RandomState},
        sync::Arc,
    };

    use crate::{
        game::{self, Launch, Options, Start},
        platform::desktop::{
            background::BackgroundStorage,
            host::{DesktopHost, with_advice},
            locale_folders::translations,
            storage::FolderStorage,
            theme_folders::places,
        },
        theme::{Library, ThemeErrorKind},
    };

    let data_dir = arguments.data_dir.path();
    let language = arguments
        .lang
        .as_deref()
        .map(|tag| game::parse_language(tag, translations(&data_dir)))
        .transpose();
    let language = language.map_err(|cause| CliError::Input(format!("--lang: {cause}")))?;
    if let Some(theme) = &arguments.theme {
        let opened = Library::new(places(&data_dir)).open(theme);
        // The game asks for an order that is unknown.
        if let Some(error) = opened
            .err()
            .filter(|it| it.kind != ThemeErrorKind::OrderUnknown)
        {
            return Err(CliError::Input(format!("--theme: {error}")));
        }
    }
    let board_text = board.as_ref().map(Board::to_string).unwrap_or_default();
    let start = board.map(|board| Start::Board(board.into()));
    let start = start.or(arguments.deal.map(Start::Deal));
    let launch = Launch {
        host: Arc::new(DesktopHost::new(&data_dir).opening(arguments.files)),
        storage: Box::new(BackgroundStorage::new(
            FolderStorage::new(data_dir.clone()),
            &data_dir,
        )),
        options: Options {
            start: start.unwrap_or_default(),
            theme: arguments.theme,
            language,
            system_languages: sys_locale::get_locales().collect(),
        },
        // The standard library seeds its hashers from the system.
        seed: RandomState::new().hash_one(std::process::id()),
    };
    let played = with_advice(&board_text, || game::run(launch));
    // A launcher shows nothing of standard error.
    if let Err(advice) = &played
        && !std::io::IsTerminal::is_terminal(&std::io::stderr())
    {
        #[cfg(target_os = "linux")]
        crate::platform::desktop::session_bus::notify(advice);
        if cfg!(target_os = "macos") {
            let alert = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
            alert
                .set_title("Simple Simon")
                .set_description(advice)
                .show();
        }
    }
    played.map_err(CliError::Other)
}
