//! Paths within a theme: relative, separated by `/`, and the same on every platform.

/// The extensions of the pictures that we read.
pub(crate) const PICTURE_KINDS: [&str; 7] = ["svg", "svgz", "png", "jpg", "jpeg", "gif", "webp"];

/// The folder that holds a file; empty at the top.
pub(in crate::theme) fn folder(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

pub(in crate::theme) fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

pub(in crate::theme) fn stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// In lower case, without the dot.
pub(in crate::theme) fn extension(path: &str) -> String {
    let split = file_name(path).rsplit_once('.');
    split.map_or("", |(_, end)| end).to_ascii_lowercase()
}

pub(in crate::theme) fn is_svg(path: &str) -> bool {
    matches!(&*extension(path), "svg" | "svgz")
}

pub(in crate::theme) fn is_picture(path: &str) -> bool {
    PICTURE_KINDS.contains(&&*extension(path))
}

/// A picture of a kind that we do not read.
pub(in crate::theme) fn is_other_picture(path: &str) -> bool {
    let kinds = [
        "bmp", "tif", "tiff", "tga", "avif", "heic", "heif", "jxl", "ppm",
    ];
    kinds.contains(&&*extension(path)) || is_drawing_file(path)
}

/// What a drawing program saves, and a card is exported from.
pub(in crate::theme) fn is_drawing_file(path: &str) -> bool {
    ["xcf", "psd", "kra", "ai", "eps", "aseprite"].contains(&&*extension(path))
}

/// What editors, archivers and version control leave behind.
pub(in crate::theme) fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

/// Follows `link` from `folder`. A link that is absolute or leaves the theme leads nowhere.
pub(in crate::theme) fn resolve(folder: &str, link: &str) -> Option<String> {
    let has_drive = link.as_bytes().get(1) == Some(&b':');
    if link.starts_with(['/', '\\']) || has_drive {
        return None;
    }
    let mut parts: Vec<&str> = folder.split('/').filter(|p| !p.is_empty()).collect();
    for part in link.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}
