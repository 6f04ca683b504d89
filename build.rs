//! Lists the files of the built-in decks and languages, for `src/theme/built_in.rs` and
//! `src/words/languages.rs` to embed.
//!
//! The lists are made here so that a PNG in place of an SVG, or a new language, needs no Rust.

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
    fs::write(Path::new(&out).join("locales.rs"), format!("&[{list}]"))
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
