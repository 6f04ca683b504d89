//! Lists the files of the built-in decks and languages, for `src/theme/built_in.rs` and
//! `src/words/languages.rs` to embed.
//!
//! The lists are made here so that a PNG in place of an SVG, or a new language, needs no Rust.
//! For the web it also cuts the fonts down.

#[path = "src/encoding.rs"]
mod encoding;

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    for deck in ["classic", "four-colour", "dark"] {
        let folder = format!("assets/themes/{deck}");
        println!("cargo::rerun-if-changed={folder}");
        let mut list = String::new();
        for name in files_under(Path::new(&folder))? {
            let path = format!("/{folder}/{name}");
            list += &format!(
                "({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),\n"
            );
        }
        fs::write(
            Path::new(&out).join(format!("{deck}.rs")),
            format!("&[{list}]"),
        )?;
    }
    println!("cargo::rerun-if-changed=assets/locales");
    let mut list = String::new();
    for name in files_under(Path::new("assets/locales"))? {
        if let Some(code) = name.strip_suffix("/game.ftl") {
            let text = encoding::decode(&fs::read(format!("assets/locales/{name}"))?);
            list += &format!("({code:?}, {text:?}),\n");
        }
    }
    #[cfg(feature = "game")]
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        subset_fonts(&list, Path::new(&out))?;
    }
    fs::write(Path::new(&out).join("locales.rs"), format!("&[{list}]"))
}

/// Saves 170 kB of the download, at the cost of kerning. The serif sets only the game's own texts.
/// The sans also sets the names of decks and files, in Latin, Greek or Cyrillic letters.
#[cfg(feature = "game")]
fn subset_fonts(texts: &str, out: &Path) -> io::Result<()> {
    let common = [' '..='ÿ', '\u{2010}'..='\u{2026}'];
    let names = ['Ā'..='ſ', 'Ș'..='ț', 'Ά'..='ώ', 'Ѐ'..='џ', 'Ạ'..='ỹ'];
    for (file, font, more) in [
        ("serif.ttf", dejavu::serif_condensed::bold(), &[][..]),
        ("sans.ttf", notosans::REGULAR_TTF, &names[..]),
    ] {
        let font = font_subset::Font::opentype(font).map_err(io::Error::other)?;
        let wanted = common.iter().chain(more).cloned().flatten();
        let letters = (wanted.chain(texts.chars())).filter(|&it| font.contains_char(it));
        let subset = font.subset(&letters.collect()).map_err(io::Error::other)?;
        fs::write(out.join(file), subset.to_opentype())?;
    }
    Ok(())
}

fn files_under(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        } else if entry.path().is_dir() {
            let inner = files_under(&entry.path())?;
            names.extend(inner.iter().map(|file| format!("{name}/{file}")));
        } else {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}
