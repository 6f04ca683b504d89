//! Parsing an SVG, without reading any file outside the theme.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use flate2::read::GzDecoder;
use image::ImageFormat;
use percent_encoding::percent_decode_str;
use resvg::usvg::{
    FontKey, FontResolver, ImageHrefResolver, ImageKind, Options, Resolvers, Tree,
    roxmltree::{self, ParsingOptions},
};

use super::{Document, expansion, sheet};
use crate::{
    encoding,
    file_error::FileErrorKind,
    theme::{
        ThemeErrorKind,
        error::Cause,
        files::{ThemeFiles, read_limited},
        limits, raster,
    },
};

pub(super) fn document(
    bytes: &[u8],
    files: &ThemeFiles,
    folder: &str,
    fonts: &dyn FontResolver,
) -> Result<Document, Cause> {
    let parser = Parser {
        files,
        folder,
        fonts,
        state: Mutex::default(),
    };
    let tree = parser.tree(bytes, false)?;
    let mut state = parser.state();

    if let Some(refusal) = state.refusal.take() {
        return Err(refusal);
    }
    let mut omissions = std::mem::take(&mut state.omissions);
    let has_fonts = || fonts.load(FontKey(0)).is_some();
    if state.has_text && !has_fonts() {
        let words = "there is no font here for its text; convert the text to paths";
        omissions.push(ThemeErrorKind::NotDrawn.because(words));
    }
    omissions.sort_by_cached_key(Cause::to_string);
    omissions.dedup();
    Ok(Document { tree, omissions })
}

struct Parser<'a> {
    files: &'a ThemeFiles,
    folder: &'a str,
    fonts: &'a dyn FontResolver,
    /// Shared with usvg's callbacks, which must be `Sync` and cannot fail.
    state: Mutex<ParseState>,
}

#[derive(Default)]
struct ParseState {
    expanded_bytes: u64,
    has_text: bool,
    refusal: Option<Cause>,
    omissions: Vec<Cause>,
}

impl Parser<'_> {
    fn state(&self) -> MutexGuard<'_, ParseState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds to the expanded size of the picture and all that it links to, and checks the limit.
    fn spend(&self, bytes: u64) -> Result<(), Cause> {
        let mut state = self.state();
        state.expanded_bytes = state.expanded_bytes.saturating_add(bytes);
        limits::check_expanded(state.expanded_bytes)
    }

    fn tree(&self, bytes: &[u8], is_nested: bool) -> Result<Tree, Cause> {
        let text = if bytes.starts_with(&[0x1f, 0x8b]) {
            let unpacked = read_limited(GzDecoder::new(bytes), limits::FILE_BYTES);
            encoding::decode(&unpacked.map_err(|cause| match cause.kind {
                ThemeErrorKind::CannotRead(FileErrorKind::TooLarge) => {
                    cause.after("unpacked, it is ")
                }
                _ => Cause::damaged("a damaged or half-saved SVGZ"),
            })?)
        } else {
            encoding::decode(bytes)
        };
        // A slip in Aisleriot's Simplistic deck, which other renderers ignore and usvg paints black.
        let text = text.trim_start().replace("fill=\"#none\"", "fill=\"none\"");
        self.spend(expansion::of_text(&text)?)?;
        let xml = parse_xml(&text)?;
        let exposed = sheet::expose_cards(&xml).filter(|_| !is_nested);
        let xml = exposed.as_deref().map_or(Ok(xml), parse_xml)?;
        self.spend(expansion::of_document(&xml)?)?;
        self.state().has_text |= xml.descendants().any(|node| node.has_tag_name("text"));
        let resolvers = Resolvers {
            image_href: ImageHrefResolver {
                resolve_data: Box::new(|_, data, _, _| self.image(|| Ok(data), is_nested)),
                resolve_string: Box::new(|link, _, _| self.linked_image(link, is_nested)),
            },
            font: self.fonts,
        };
        let options = Options {
            // usvg counts a link as two levels.
            max_depth: 2 * limits::SVG_DEPTH as u32,
            ..Options::default()
        };
        Tree::from_xmltree(&xml, &options, &resolvers)
            .map_err(|_| Cause::damaged("not a usable SVG; check that it has a width and a height"))
    }

    fn linked_image(&self, link: &str, is_nested: bool) -> Option<ImageKind> {
        let find = |link: &str| self.files.find(self.folder, link);
        // Editors write the link to `my art.png` as `my%20art.png`.
        let decoded = || find(&percent_decode_str(link).decode_utf8_lossy());
        let Some(file) = find(link).or_else(decoded) else {
            let note = format!("it links to \"{link}\", which is not in the theme; embed it");
            self.state().omissions.push(Cause::missing(note));
            return None;
        };
        let read = || {
            self.spend(self.files.size(file))?;
            Ok(Arc::new(self.files.read(file)?))
        };
        self.image(read, is_nested)
    }

    fn image(
        &self,
        read: impl FnOnce() -> Result<Arc<Vec<u8>>, Cause>,
        is_nested: bool,
    ) -> Option<ImageKind> {
        if self.state().refusal.is_some() {
            return None;
        }
        let image = read().and_then(|bytes| match raster::format(&bytes) {
            Some(format) => {
                raster::decoder(&bytes, format)?;
                Ok(match format {
                    ImageFormat::Png => ImageKind::PNG(bytes),
                    ImageFormat::Jpeg => ImageKind::JPEG(bytes),
                    ImageFormat::Gif => ImageKind::GIF(bytes),
                    _ => ImageKind::WEBP(bytes),
                })
            }
            None if is_nested => Err(Cause::past_limit(
                "pictures within pictures within pictures",
            )),
            None => self.tree(&bytes, true).map(ImageKind::SVG),
        });
        let refuse = |cause: Cause| self.state().refusal = Some(cause.after("a picture in it: "));
        image.map_err(refuse).ok()
    }
}

fn parse_xml(text: &str) -> Result<roxmltree::Document<'_>, Cause> {
    let options = ParsingOptions {
        // Illustrator writes entities. With no resolver, those that name a file are not read.
        allow_dtd: true,
        nodes_limit: limits::SVG_NODES,
        ..ParsingOptions::default()
    };
    match roxmltree::Document::parse_with_options(text, options) {
        Ok(xml) if xml.root_element().has_tag_name("svg") => Ok(xml),
        Ok(_) => Err(Cause::damaged("not an SVG picture")),
        Err(roxmltree::Error::NodesLimitReached) => {
            let words = format!("it has more than {} parts", limits::SVG_NODES);
            Err(Cause::past_limit(words))
        }
        // An error with no place of its own, such as an early end, gives the very start.
        Err(error) => Err(Cause::damaged(match error.pos() {
            roxmltree::TextPos { row: 1, col: 1 } => "a damaged or half-saved SVG".to_owned(),
            place => format!("a damaged or half-saved SVG, at line {}", place.row),
        })),
    }
}
