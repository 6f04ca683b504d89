//! `theme list`, `theme check` and `theme new`.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};

use super::{Failure, data_dir::DataDir};
use crate::{
    platform::desktop::theme_folders::places,
    theme::{Library, Report, Shape, ThemeError, ThemeFault},
};

/// About the width of a card in a 1080p window.
const CARD_WIDTH: u32 = 175;

#[derive(clap::Args)]
#[group(id = "theme")]
#[command(mut_arg("data_dir", |argument| argument.global(true)))]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    data_dir: DataDir,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the themes that --theme takes
    List,
    /// Report missing, doubled and unreadable cards
    Check {
        /// A folder, zip or SVG, or a theme from the list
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

pub(super) fn run(arguments: Arguments) -> Result<(), Failure> {
    let library = Library::new(places(&arguments.data_dir.path()));
    match arguments.command {
        Command::List => list(&library),
        Command::Check { path, sheet } => check(&library, &path, sheet.as_deref()),
        Command::New { name } => {
            let folder = library.create(&name)?;
            writeln!(io::stdout(), "{}", folder.display())?;
            eprintln!("Edit the cards there, and play with: simple-simon --theme \"{name}\"");
            Ok(())
        }
    }
}

impl From<ThemeError> for Failure {
    fn from(error: ThemeError) -> Self {
        if matches!(error.problem.kind, ThemeFault::CannotWrite(_)) {
            Self::Other(error.to_string())
        } else {
            Self::Input(error.to_string())
        }
    }
}

fn list(library: &Library) -> Result<(), Failure> {
    let entries = library.list();
    let ids = entries.iter().map(|e| e.id.replace(char::is_control, "?"));
    let ids: Vec<String> = ids.collect();
    let width = ids.iter().map(|id| id.chars().count()).max().unwrap_or(0);
    for (id, entry) in ids.iter().zip(&entries) {
        writeln!(io::stdout(), "{id:width$}  {}", entry.name)?;
    }
    Ok(())
}

fn check(library: &Library, path: &Path, sheet: Option<&Path>) -> Result<(), Failure> {
    let report = library.check(path, CARD_WIDTH)?;
    for warning in &report.warnings {
        eprintln!("warning: {warning}");
    }
    for error in &report.errors {
        eprintln!("error: {error}");
    }
    if let Some(sheet) = sheet.filter(|_| !report.faces.is_empty()) {
        write_sheet(&report, sheet).map_err(|error| {
            Failure::Other(format!("cannot write {}: {error}", sheet.display()))
        })?;
    }
    let name = &report.look.name;
    if !report.errors.is_empty() {
        return Err(Failure::Input(format!("{name} cannot be played with")));
    }
    let mut out = io::stdout();
    writeln!(out, "{name}: all 52 cards are ready")?;
    for (label, text) in [("author", &report.author), ("licence", &report.licence)] {
        if let Some(text) = text {
            writeln!(out, "{label}: {text}")?;
        }
    }
    let shapes = [
        ("cards", Some(report.look.regular)),
        ("compact cards", report.look.compact),
    ];
    for (label, shape) in shapes {
        if let Some(Shape { aspect, strip }) = shape {
            writeln!(out, "{label}: 1 to {aspect:.2}, strip {strip:.2}")?;
        }
    }
    let [red, green, blue] = report.look.table_colour;
    let picture = if report.look.has_table_picture {
        " and a picture"
    } else {
        ""
    };
    Ok(writeln!(
        out,
        "table: #{red:02x}{green:02x}{blue:02x}{picture}"
    )?)
}

/// A card that could not be drawn leaves its cell clear.
fn write_sheet(report: &Report, path: &Path) -> io::Result<()> {
    let (card_width, card_height) = (report.faces[0].1.width, report.faces[0].1.height);
    let (width, height) = (13 * card_width, 4 * card_height);
    let mut rgba = vec![0; 4 * (width * height) as usize];
    for (card, face) in &report.faces {
        let left = u32::from(card.rank.number() - 1) * card_width;
        let top = card.suit as u32 * card_height;
        for (y, row) in (top..).zip(face.rgba.chunks(4 * card_width as usize)) {
            rgba[4 * (y * width + left) as usize..][..row.len()].copy_from_slice(row);
        }
    }
    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(&rgba, width, height, ExtendedColorType::Rgba8)
        .map_err(io::Error::other)?;
    fs::write(path, png)
}
