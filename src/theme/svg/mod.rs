//! SVG pictures, and sheets that hold a whole deck.

mod effort;
mod expansion;
mod parse;
mod sheet;
mod styles;

use std::sync::Arc;

use resvg::{
    tiny_skia::{NonZeroRect, Pixmap, Rect, Transform},
    usvg::{FontResolver, Node, Tree},
};

use super::{
    ThemeErrorKind, card_shape, error::Cause, files::ThemeFiles, limits, picture::contain_panic,
    raster::Raster,
};
use effort::Effort;
pub(super) use sheet::named_cards;

const MAX_SUPERSAMPLING: u32 = 2;
/// The longer side of a card at 4K, with room to spare.
const MAX_SUPERSAMPLED_SIDE: u32 = 800;

/// A rectangle of an SVG document, showing all of it or one element.
#[derive(Clone)]
pub(super) struct Svg {
    document: Arc<Document>,
    /// The way down to the one element to draw, as a child's index at each level.
    route: Vec<usize>,
    frame: NonZeroRect,
}

struct Document {
    tree: Tree,
    /// What was left out of the picture, such as a missing linked image.
    omissions: Vec<Cause>,
}

impl Svg {
    /// Parses an SVG or SVGZ that lies in `folder` of `files`.
    pub(super) fn parse(
        bytes: &[u8],
        files: &ThemeFiles,
        folder: &str,
        fonts: &dyn FontResolver,
    ) -> Result<Self, Cause> {
        let document = contain_panic(|| parse::document(bytes, files, folder, fonts))?;
        Ok(Self {
            frame: document.tree.size().to_non_zero_rect(0.0, 0.0),
            document: Arc::new(document),
            route: Vec::new(),
        })
    }

    pub(super) fn aspect(&self) -> f32 {
        self.frame.height() / self.frame.width()
    }

    pub(super) fn width(&self) -> f32 {
        self.frame.width()
    }

    pub(super) fn omissions(&self) -> &[Cause] {
        &self.document.omissions
    }

    /// Removes the page around a card that does not fill it.
    pub(super) fn trimmed(self) -> Result<Self, Cause> {
        let fills_page = |ink: Rect| {
            ink.width() > 0.98 * self.frame.width() && ink.height() > 0.98 * self.frame.height()
        };
        let root = self.document.tree.root();
        // The first thing drawn is usually the paper, and measuring every stroke is slow.
        let paper = root
            .children()
            .first()
            .and_then(Node::abs_stroke_bounding_box);
        if paper.is_some_and(fills_page) || root.stroke_bounding_box().is_none_or(fills_page) {
            return Ok(self);
        }
        let body = self.body()?;
        Ok(self.narrowed(body))
    }

    /// Where the card is, in shares of the frame, if there is a card and not just ink.
    fn body(&self) -> Result<Option<NonZeroRect>, Cause> {
        const SIDE: f32 = 400.0;
        let (width, height) = (SIDE / self.aspect().max(1.0), SIDE * self.aspect().min(1.0));
        let (width, height) = ((width as u32).max(1), (height as u32).max(1));
        self.effort(width, height)?;
        let probe = self.render(width, height)?;
        let shares = Transform::from_scale(1.0 / probe.width() as f32, 1.0 / probe.height() as f32);
        let body = card_shape::body(probe.data(), probe.width());
        Ok(body.and_then(|body| body.to_rect().transform(shares)?.to_non_zero_rect()))
    }

    /// Crops to a rectangle that is given in shares of the frame.
    pub(super) fn narrowed(self, part: Option<NonZeroRect>) -> Self {
        let frame = part.and_then(|part| part.transform(Transform::from_bbox(self.frame)));
        Self {
            frame: frame.unwrap_or(self.frame),
            ..self
        }
    }

    /// The largest middle part with this ratio of height to width.
    pub(super) fn cropped_to(self, aspect: f32) -> Self {
        let ratio = aspect / self.aspect();
        let (width, height) = ((1.0 / ratio).min(1.0), ratio.min(1.0));
        let (x, y) = ((1.0 - width) / 2.0, (1.0 - height) / 2.0);
        self.narrowed(NonZeroRect::from_xywh(x, y, width, height))
    }

    pub(super) fn draw(&self, width: u32, height: u32) -> Result<Pixmap, Cause> {
        let reduction = self.effort(width, height)?.reduction;
        // resvg samples a bitmap without averaging, so a large one comes out grainy.
        let factor = (reduction.round() as u32).min(MAX_SUPERSAMPLING);
        if factor > 1 && width.max(height) <= MAX_SUPERSAMPLED_SIDE {
            let (wide, tall) = (width * factor, height * factor);
            if self.effort(wide, tall).is_ok() {
                return Raster::from(self.render(wide, tall)?).draw(width, height);
            }
        }
        self.render(width, height)
    }

    fn effort(&self, width: u32, height: u32) -> Result<Effort, Cause> {
        limits::check_pixels(width, height)?;
        let (element, view) = self.view(width, height);
        contain_panic(|| Effort::of(&self.document.tree, element, view, (width * height) as f32))
    }

    fn render(&self, width: u32, height: u32) -> Result<Pixmap, Cause> {
        let mut pixmap = Pixmap::new(width, height)
            .ok_or_else(|| ThemeErrorKind::NotDrawn.because("no memory to draw it"))?;
        contain_panic(|| {
            match self.view(width, height) {
                (None, view) => resvg::render(&self.document.tree, view, &mut pixmap.as_mut()),
                (Some(node), view) => {
                    // `render_node` moves the node's corner to the origin; this moves it back.
                    if let Some(bounds) = node.abs_layer_bounding_box() {
                        let view = view.pre_translate(bounds.x(), bounds.y());
                        resvg::render_node(node, view, &mut pixmap.as_mut());
                    }
                }
            }
            Ok(pixmap)
        })
    }

    /// The element to draw, unless it is the whole tree, and how it maps to pixels.
    fn view(&self, width: u32, height: u32) -> (Option<&Node>, Transform) {
        let frame = self.frame;
        let (across, down) = (width as f32 / frame.width(), height as f32 / frame.height());
        let view = Transform::from_scale(across, down).pre_translate(-frame.x(), -frame.y());
        match self.element() {
            Some((node, parents)) => (Some(node), view.pre_concat(parents)),
            None => (None, view),
        }
    }

    /// The one element to draw, and its parents' transforms combined.
    fn element(&self) -> Option<(&Node, Transform)> {
        let (last, parents) = self.route.split_last()?;
        let mut group = self.document.tree.root();
        let mut transform = Transform::identity();
        for &index in parents {
            let Node::Group(child) = group.children().get(index)? else {
                return None;
            };
            group = child;
            transform = transform.pre_concat(group.transform());
        }
        Some((group.children().get(*last)?, transform))
    }
}
