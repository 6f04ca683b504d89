//! Finding the rows and columns of a sprite sheet in its pixels.

use std::ops::{Range, RangeInclusive};

/// How many rows or columns a sheet is searched for.
const COUNTS: RangeInclusive<usize> = 4..=16;
/// Colours that differ by more than this in a channel meet in an edge.
const EDGE: u8 = 12;
/// A JPEG's background varies by this much.
const NOISE: u8 = 16;
/// From this alpha, a pixel is card and not shadow.
const SOLID: u8 = 160;
/// About how many pixels of a line are sampled.
const SAMPLES: usize = 300;

pub(super) type GridCells = Vec<Range<usize>>;

/// What the manifest says of one direction, in pixels.
#[derive(Clone, Copy, Default)]
pub(super) struct Spacing {
    pub margin: Option<usize>,
    pub gutter: Option<usize>,
}

/// A picture's columns of pixels, or its rows.
pub(super) struct PixelLines {
    /// Whether each line is all background.
    blank: Vec<bool>,
    /// The share of each line that differs from the line before. Between cards it is nearly all.
    edge: Vec<f32>,
}

impl PixelLines {
    /// A picture's columns of pixels, then its rows.
    pub(super) fn of(rgba: &[u8], width: usize) -> [Self; 2] {
        let pixels = rgba.as_chunks::<4>().0;
        let height = pixels.len() / width;
        let ground = background(pixels, width);
        let is_ink = |pixel| stands_out(pixel, ground);
        let lines = |count: usize, length: usize, stride: usize, step: usize| {
            let places = (0..length).step_by(length.div_ceil(SAMPLES));
            let has_ink =
                |&place: &usize| (0..count).any(|at| is_ink(pixels[at * stride + place * step]));
            let places: Vec<usize> = places.filter(has_ink).map(|place| place * step).collect();
            let share = |is_so: &dyn Fn(usize) -> bool| {
                places.iter().filter(|&&it| is_so(it)).count() as f32 / places.len().max(1) as f32
            };
            let pixel = |at: usize, place: usize| pixels[at * stride + place];
            let ink = |at| share(&|place| is_ink(pixel(at, place)));
            let edge = |at: usize| {
                share(&|place| differ(pixel(at, place), pixel(at.saturating_sub(1), place), EDGE))
            };
            Self {
                blank: (0..count).map(|at| ink(at) < 0.01).collect(),
                edge: (0..count).map(edge).collect(),
            }
        };
        [
            lines(width, height, 1, width),
            lines(height, width, width, 1),
        ]
    }

    /// The range of lines inside the margins.
    pub(super) fn extent(&self, margin: Option<usize>) -> Range<usize> {
        let length = self.blank.len();
        let start = margin.or(self.blank.iter().position(|blank| !blank));
        let end = margin.or(self.blank.iter().rev().position(|blank| !blank));
        start.unwrap_or(0)..length.saturating_sub(end.unwrap_or(0))
    }

    /// The cells, if the picture shows clearly where they are.
    pub(super) fn found(&self) -> Option<GridCells> {
        self.between_gutters().or_else(|| self.between_seams())
    }

    /// The cells for a manifest's rows or columns, of which the spare ones may be left empty. The
    /// error is how many the picture has instead.
    pub(super) fn cut(&self, used: &[bool], spacing: Spacing) -> Result<GridCells, usize> {
        let even = self.even(used.len(), spacing);
        let is_given = spacing.margin.is_some() || spacing.gutter.is_some();
        let Some(found) = self.found().filter(|_| !is_given) else {
            return Ok(even);
        };
        let spare = |end: &mut dyn Iterator<Item = &bool>| end.take_while(|it| !**it).count();
        let before = spare(&mut used.iter()).min(found[0].start / found[0].len());
        let after = used.len().checked_sub(before + found.len());
        if found.len() == used.len() {
            Ok(found)
        } else if self.fit(&even) >= 0.9 * self.fit(&found) && self.between_gutters().is_none() {
            Ok(even)
        } else if found.len() == used.iter().filter(|it| **it).count() {
            let mut found = found.into_iter();
            let cell = |&used: &bool| used.then(|| found.next()).flatten().unwrap_or(0..0);
            Ok(used.iter().map(cell).collect())
        } else if let Some(after) = after.filter(|&it| it <= spare(&mut used.iter().rev())) {
            let empty = |count| std::iter::repeat_n(0..0, count);
            Ok(empty(before).chain(found).chain(empty(after)).collect())
        } else {
            Err(found.len())
        }
    }

    fn between_gutters(&self) -> Option<GridCells> {
        let (mut cells, mut start) = (GridCells::new(), 0);
        for run in self.blank.chunk_by(|a, b| a == b) {
            cells.extend((!run[0]).then_some(start..start + run.len()));
            start += run.len();
        }
        let widest = cells.iter().map(Range::len).max()?;
        let is_even = cells.iter().all(|cell| cell.len() * 10 >= widest * 9);
        (is_even && (4..=20).contains(&cells.len())).then_some(cells)
    }

    fn between_seams(&self) -> Option<GridCells> {
        let cuts = COUNTS.map(|count| self.even(count, Spacing::default()));
        let cuts: Vec<(f32, GridCells)> = cuts.map(|cells| (self.fit(&cells), cells)).collect();
        let best = cuts.iter().map(|cut| cut.0).fold(0.0, f32::max);
        // Half as many cells fit as well.
        let (fit, cells) = cuts.into_iter().rfind(|cut| cut.0 >= 0.9 * best)?;
        let (extent, reach) = (self.extent(None), reach(&cells));
        let anywhere: f32 = extent.clone().map(|at| self.edge_near(at, reach)).sum();
        let stands_out = fit >= 0.6 && fit >= anywhere / extent.len() as f32 + 0.15;
        (stands_out && !cells[0].is_empty()).then_some(cells)
    }

    /// Cells of one size, with the widest gutters that are blank.
    fn even(&self, count: usize, spacing: Spacing) -> GridCells {
        let extent = self.extent(spacing.margin);
        let with_gutter = |gutter: usize| -> GridCells {
            let start =
                |at: usize| extent.start + (at * (extent.len() + gutter) + count / 2) / count;
            let cell = |at| start(at)..start(at + 1).saturating_sub(gutter).max(start(at));
            (0..count).map(cell).collect()
        };
        let are_apart = |cells: &GridCells| {
            let mut gutters = cells.windows(2).flat_map(|pair| pair[0].end..pair[1].start);
            gutters.all(|at| self.blank.get(at) == Some(&true))
        };
        let mut tries = (1..extent.len() / count / 2).rev().map(with_gutter);
        match spacing.gutter {
            Some(gutter) => with_gutter(gutter),
            None if count == 1 => with_gutter(0),
            None => tries.find(are_apart).unwrap_or_else(|| with_gutter(0)),
        }
    }

    /// How much of an edge there is where each cell starts, 0 to 1.
    fn fit(&self, cells: &GridCells) -> f32 {
        let edges = (cells.iter().skip(1)).map(|cell| self.edge_near(cell.start, reach(cells)));
        edges.sum::<f32>() / (cells.len().max(2) - 1) as f32
    }

    fn edge_near(&self, at: usize, reach: usize) -> f32 {
        let near = self
            .edge
            .iter()
            .take(at + reach + 1)
            .skip(at.saturating_sub(reach));
        near.copied().fold(0.0, f32::max)
    }
}

/// The colour of a margin or a gutter. With neither, a round corner may still show it.
fn background(pixels: &[[u8; 4]], width: usize) -> [u8; 4] {
    let column = |x: usize| pixels[x..].iter().step_by(width);
    let is_plain = |x: &usize| column(*x).all(|&pixel| !stands_out(pixel, pixels[*x]));
    pixels[(0..width).find(is_plain).unwrap_or(0)]
}

fn stands_out(pixel: [u8; 4], ground: [u8; 4]) -> bool {
    match ground[3] {
        ..SOLID => pixel[3] >= SOLID,
        _ => differ(pixel, ground, NOISE),
    }
}

fn differ(one: [u8; 4], other: [u8; 4], by: u8) -> bool {
    (0..4).any(|at| one[at].abs_diff(other[at]) > by)
}

/// How far from its seam a card's outline may end.
fn reach(cells: &GridCells) -> usize {
    1 + cells[0].len() / 50
}
