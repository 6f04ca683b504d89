//! Lists the files of the built-in decks, for `src/theme/built_in.rs` to embed.
//!
//! The lists are made here so that swapping a deck's SVG for a PNG does not break the build.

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
