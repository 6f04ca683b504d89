//! `theme list`, `theme check` and `theme new`.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};

use super::{CliError, data_dir::DataDir};
use crate::{
    platform::desktop::theme_folders::places,
    rules::{Card, Rank, Suit},
    theme::{Bitmap, CheckReport, Library, Look, Shape, Spot, ThemeError, ThemeErrorKind},
};

/// About the width of a card in a 1080p window.
const CARD_WIDTH: u32 = 175;
/// How many of the pictures that are not cards the report names.
const MAX_EXTRAS_NAMED: usize = 12;

#[derive(clap::Args)]
#[group(id = "theme")]
#[command(mut_arg("data_dir", |argument| argument.global(true)))]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: ThemeCommand,
    #[command(flatten)]
    data_dir: DataDir,
}

#[derive(clap::Subcommand)]
enum ThemeCommand {
    /// List the themes that --theme takes
    List,
    /// Report missing, skipped, doubled and unreadable cards
    Check {
        /// A folder, zip, SVG or sprite sheet, or a theme from the list
        path: PathBuf,
        /// Draw the cards to a PNG: Ace to King across; clubs, diamonds, hearts and spades down
        #[arg(long, value_name = "OUT.png")]
        sheet: Option<PathBuf>,
    },
    /// Make an editable copy of the classic cards, and print where it is
    New {
        /// The theme's name, and its folder's
        name: String,
    },
}

pub(super) fn run(arguments: Arguments) -> Result<(), CliError> {
    let mut library = Library::new(places(&arguments.data_dir.path()));
    match arguments.command {
        ThemeCommand::List => list(&library),
        ThemeCommand::Check { path, sheet } => check(&library, &path, sheet.as_deref()),
        ThemeCommand::New { name } => {
            let folder = library.create(&name)?;
            writeln!(io::stdout(), "{}", folder.display())?;
            eprintln!("Edit the cards there, and play with: simple-simon --theme \"{name}\"");
            Ok(())
        }
    }
}

impl From<ThemeError> for CliError {
    fn from(error: ThemeError) -> Self {
        if matches!(error.kind, ThemeErrorKind::CannotWrite(_)) {
            Self::Other(error.to_string())
        } else {
            Self::Input(error.to_string())
        }
    }
}

fn list(library: &Library) -> Result<(), CliError> {
    let entries = library.list();
    let ids = entries.iter().map(|e| e.id.replace(char::is_control, "?"));
    let ids: Vec<String> = ids.collect();
    let width = ids.iter().map(|id| id.chars().count()).max().unwrap_or(0);
    for (id, entry) in ids.iter().zip(&entries) {
        writeln!(io::stdout(), "{id:width$}  {}", entry.name)?;
    }
    Ok(())
}

fn check(library: &Library, path: &Path, sheet: Option<&Path>) -> Result<(), CliError> {
    let report = library.check(path, CARD_WIDTH)?;
    for warning in &report.warnings {
        eprintln!("warning: {warning}");
    }
    let errors = report.errors.iter().map(ToString::to_string);
    let errors: Vec<String> = errors.chain(unplayable_sounds(&report)).collect();
    for error in &errors {
        eprintln!("error: {error}");
    }
    if let Some((_, lines)) = &report.unsorted {
        let explained = lines.lines().map(|line| match line.split(' ').next() {
            Some("suits") => format!("{line:26}  # the rows, from the top: put these in order\n"),
            Some("ranks") => {
                format!("{line:26}  # the columns, from the left: put these in order\n")
            }
            _ => format!("{line}\n"),
        });
        let lines: String = explained.collect();
        eprintln!(
            "Add these lines to theme.toml beside the pictures, with the letters in the order that \
             your pictures\nhave and - for a spare row or column. --sheet OUT.png shows that order. \
             Or drop the deck on the game,\nwhich asks.\n\n{lines}"
        );
    }
    if let Some(sheet) = sheet {
        write_sheet(&report, sheet).map_err(|error| {
            CliError::Other(format!("cannot write {}: {error}", sheet.display()))
        })?;
    }
    if !errors.is_empty() {
        let name = &report.look.name;
        return Err(CliError::Input(format!("{name} cannot be played with")));
    }
    Ok(describe(&report, &mut io::stdout())?)
}

#[cfg(feature = "game")]
fn unplayable_sounds(report: &CheckReport) -> impl Iterator<Item = String> {
    report.sounds.iter().filter_map(|sound| {
        let error = crate::platform::desktop::recordings::decode(sound).err()?;
        Some(format!("{}: {error}", sound.file))
    })
}

/// Without the game there are no sound decoders, so nothing is checked.
#[cfg(not(feature = "game"))]
fn unplayable_sounds(_: &CheckReport) -> impl Iterator<Item = String> {
    std::iter::empty()
}

fn describe(report: &CheckReport, out: &mut impl Write) -> io::Result<()> {
    let look @ Look {
        name, inherited, ..
    } = &report.look;
    match look.skipped.len() {
        0 => writeln!(out, "{name}: all 52 cards are ready")?,
        1 => writeln!(
            out,
            "{name}: it can be played with, but a picture is skipped"
        )?,
        count => writeln!(
            out,
            "{name}: it can be played with, but {count} pictures are skipped"
        )?,
    }
    let parent = report.inherit.as_ref().filter(|_| *inherited > 0);
    let rest = parent.map(|parent| format!("; the other {inherited} are from {parent}"));
    let own = Card::all().count() - inherited;
    writeln!(out, "own cards: {own} of 52{}", rest.unwrap_or_default())?;
    let framed =
        Card::all().filter(|it| look.photo(Spot::Card(*it)).is_some_and(|it| !it.is_whole));
    let framed: Vec<String> = framed.map(|card| card.to_string()).collect();
    if !framed.is_empty() {
        writeln!(out, "photos: {}", framed.join(" "))?;
    }
    if !report.extras.is_empty() {
        let (named, more) = report
            .extras
            .split_at(report.extras.len().min(MAX_EXTRAS_NAMED));
        let more = (!more.is_empty()).then(|| format!(" and {} more", more.len()));
        writeln!(
            out,
            "other pictures: {}{}",
            named.join(", "),
            more.unwrap_or_default()
        )?;
    }
    for (label, text) in [("author", &report.author), ("licence", &report.licence)] {
        if let Some(text) = text {
            writeln!(out, "{label}: {text}")?;
        }
    }
    let shapes = [
        ("cards", Some(look.regular)),
        ("compact cards", look.compact),
        ("with the large index", look.large_index),
    ];
    for (label, shape) in shapes {
        if let Some(Shape { aspect, strip }) = shape {
            writeln!(out, "{label}: 1 to {aspect:.2}, strip {strip:.2}")?;
        }
    }
    let picture = if look.has_table_picture {
        " and a picture"
    } else {
        ""
    };
    let colours = [
        ("table", Some(look.table_colour), picture),
        ("accent", look.accent_colour, ""),
        ("hint", look.hint_colour, ""),
    ];
    for (label, colour, more) in colours {
        if let Some([red, green, blue]) = colour {
            writeln!(out, "{label}: #{red:02x}{green:02x}{blue:02x}{more}")?;
        }
    }
    if look.has_sounds {
        writeln!(out, "sounds: {}", report.sounds.len())?;
    }
    Ok(())
}

/// A card that could not be drawn leaves its cell clear. With no cards, nothing is written.
fn write_sheet(report: &CheckReport, path: &Path) -> io::Result<()> {
    let (columns, cells): (usize, Vec<Option<&Bitmap>>) = match &report.unsorted {
        Some((found, _)) => {
            let is_one_row = found.columns == found.pictures.len();
            let columns = if is_one_row { 13 } else { found.columns };
            (columns, found.pictures.iter().map(Option::as_ref).collect())
        }
        None => {
            let face = |card| report.faces.iter().find(|it| it.0 == card).map(|it| &it.1);
            let row = |suit| Rank::all().map(move |rank| face(Card { rank, suit }));
            (13, Suit::ALL.into_iter().flat_map(row).collect())
        }
    };
    let sizes = cells
        .iter()
        .flatten()
        .map(|it| (it.width as usize, it.height as usize));
    let Some((cell_width, cell_height)) = sizes.max() else {
        return Ok(());
    };
    let (width, height) = (
        columns * cell_width,
        cells.len().div_ceil(columns) * cell_height,
    );
    let mut rgba = vec![0; 4 * width * height];
    for (at, face) in (0..).zip(cells).filter_map(|(at, face)| Some((at, face?))) {
        let (left, top) = (at % columns * cell_width, at / columns * cell_height);
        for (y, row) in (top..).zip(face.rgba.chunks(4 * face.width as usize)) {
            rgba[4 * (y * width + left)..][..row.len()].copy_from_slice(row);
        }
    }
    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(&rgba, width as u32, height as u32, ExtendedColorType::Rgba8)
        .map_err(io::Error::other)?;
    fs::write(path, png)
}
