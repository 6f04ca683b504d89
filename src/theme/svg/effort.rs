//! How much work a parsed SVG is to draw. The renderer cannot be stopped once it has started.
//!
//! Work is counted in fills of the whole picture, so the verdict hardly depends on its size.

use resvg::{
    tiny_skia::{Rect, Transform},
    usvg::{Group, Image, ImageKind, Node, Paint, Path, Tree},
};

use crate::theme::{error::Cause, limits};

// What each thing costs, in fills of its area or of the picture.
const NODE: f32 = 0.01;
const POINT: f32 = 0.01;
const LAYER: f32 = 3.0;
const FILTER_STEP: f32 = 20.0;
const BITMAP_PIXEL: f32 = 1e-4;
/// resvg lets a filter reach two pictures past each edge.
const FILTER_REACH: f32 = 25.0;

pub(super) struct Effort {
    /// The picture's area in pixels.
    canvas: f32,
    fills_left: f32,
    /// How many times its drawn size the most reduced bitmap is.
    pub(super) reduction: f32,
}

impl Effort {
    /// Estimates the work of drawing one element, or else the whole tree, and refuses too much.
    pub(super) fn of(
        tree: &Tree,
        element: Option<&Node>,
        view: Transform,
        pixels: f32,
    ) -> Result<Self, Cause> {
        let mut effort = Self {
            canvas: pixels,
            fills_left: limits::SVG_FILLS.min(limits::SVG_FILLED_PIXELS / pixels),
            reduction: 1.0,
        };
        match element {
            Some(node) => effort.node(node, view, pixels),
            None => effort.group(tree.root(), view, pixels),
        }
        .map(|()| effort)
        .ok_or_else(|| {
            Cause::past_limit("it is too intricate to draw; simplify it, or export it as a PNG")
        })
    }

    fn spend(&mut self, fills: f32) -> Option<()> {
        self.fills_left -= fills;
        (self.fills_left >= 0.0).then_some(())
    }

    fn allocate(&mut self, pixels: f32) -> Option<()> {
        self.spend(NODE + LAYER * pixels / self.canvas)?;
        (pixels <= limits::PIXELS as f32).then_some(())
    }

    /// `surface` is the area in pixels of what the node is drawn on.
    fn node(&mut self, node: &Node, view: Transform, surface: f32) -> Option<()> {
        self.spend(NODE)?;
        match node {
            Node::Group(group) => self.layered(node, group, view, surface),
            Node::Path(path) => self.path(path, view, surface),
            Node::Image(image) => self.image(image, view, surface),
            Node::Text(text) => self.group(text.flattened(), view, surface),
        }
    }

    fn group(&mut self, group: &Group, view: Transform, surface: f32) -> Option<()> {
        let mut children = group.children().iter();
        children.try_for_each(|child| self.node(child, view, surface))
    }

    /// A group that may need a layer of its own, for opacity, a clip, a mask or a filter.
    fn layered(&mut self, node: &Node, group: &Group, view: Transform, surface: f32) -> Option<()> {
        let view = view.pre_concat(group.transform());
        if !group.should_isolate() {
            return self.group(group, view, surface);
        }
        let steps: usize = group.filters().iter().map(|f| f.nodes().len()).sum();
        let reach = match (group.filters(), view.has_skew()) {
            ([], _) => surface,
            (_, false) => FILTER_REACH * self.canvas,
            (_, true) => f32::INFINITY,
        };
        let bounds = group.layer_bounding_box().map(|bounds| bounds.to_rect());
        let layer = area(bounds, view).min(reach);
        self.allocate(layer)?;
        self.spend(steps as f32 * FILTER_STEP * layer / self.canvas)?;
        let mut overlay = |root: &Group| {
            self.allocate(layer)?;
            self.group(root, view, layer)
        };
        let mut fits = Some(());
        node.subroots(|root| fits = fits.and_then(|()| overlay(root)));
        fits?;
        // `subroots` gives only the first two of a chain of clips or masks.
        let clips = std::iter::successors(group.clip_path(), |clip| clip.clip_path());
        let masks = std::iter::successors(group.mask(), |mask| mask.mask());
        let (clips, masks) = (clips.map(|c| c.root()), masks.map(|m| m.root()));
        clips.skip(2).chain(masks.skip(2)).try_for_each(overlay)?;
        self.group(group, view, layer)
    }

    fn path(&mut self, path: &Path, view: Transform, surface: f32) -> Option<()> {
        let points = path.data().points();
        let dashes = path.stroke().and_then(|stroke| stroke.dasharray());
        let dashes = dashes.map_or(0.0, |pattern| {
            let length: f32 = points.windows(2).map(|p| p[0].distance(p[1])).sum();
            length / pattern.iter().sum::<f32>() * pattern.len() as f32
        });
        self.spend((points.len() as f32 + dashes) * POINT)?;
        let margin = path.stroke().map_or(0.0, |stroke| stroke.width().get());
        let covered = area(path.data().bounds().outset(margin, margin), view).min(surface);
        let paints = path.fill().map(|fill| fill.paint());
        for paint in paints.into_iter().chain(path.stroke().map(|s| s.paint())) {
            self.spend(covered / self.canvas)?;
            if let Paint::Pattern(pattern) = paint {
                let (across, down) = view.pre_concat(pattern.transform()).get_scale();
                let tile = pattern.rect().width() * across * pattern.rect().height() * down;
                self.allocate(tile)?;
                self.group(pattern.root(), Transform::from_scale(across, down), tile)?;
            }
        }
        Some(())
    }

    fn image(&mut self, image: &Image, view: Transform, surface: f32) -> Option<()> {
        if let ImageKind::SVG(tree) = image.kind() {
            self.allocate(surface)?;
            return self.group(tree.root(), view, surface);
        }
        let pixels = image.size().width() * image.size().height();
        let drawn = area(image.size().to_rect(0.0, 0.0), view);
        self.reduction = self.reduction.max((pixels / drawn).sqrt());
        self.spend(pixels * BITMAP_PIXEL + LAYER * drawn.min(surface) / self.canvas)
    }
}

fn area(bounds: Option<Rect>, view: Transform) -> f32 {
    let drawn = bounds.and_then(|bounds| bounds.transform(view));
    drawn.map_or(0.0, |drawn| drawn.width() * drawn.height())
}
