//! One picture with the cards in a grid.

use std::ops::{Range, RangeInclusive};

use resvg::tiny_skia::NonZeroRect;

use super::{
    grid::{GridCells, PixelLines, Spacing},
    manifest::SheetSettings,
    order::CardGrid,
};
use crate::{
    rules::Card,
    theme::{error::Cause, picture::Picture},
};

/// The heights over widths that a cell can have and be a card.
const CARD_SHAPES: RangeInclusive<f32> = 0.85..=2.3;

pub(in crate::theme) struct Sprites {
    picture: Picture,
    size: [usize; 2],
    lines: [PixelLines; 2],
    /// The scale at which the picture was analysed.
    scale: f32,
}

/// A sheet's pictures, in rows.
pub(in crate::theme) struct Cut {
    pub columns: usize,
    pub pictures: Vec<Picture>,
    /// Whether the rows here are the sheet's columns.
    pub is_turned: bool,
}

impl Sprites {
    pub(super) fn new(picture: Picture) -> Result<Self, Cause> {
        let (size, lines, scale) = picture.look_at(|rgba, width, scale| {
            let size = [width, rgba.len() / 4 / width];
            (size, PixelLines::of(rgba, width), scale)
        })?;
        Ok(Self {
            picture,
            size,
            lines,
            scale,
        })
    }

    /// Every cell, if the picture is plainly a grid that can hold a deck.
    pub(super) fn found(&self) -> Option<Cut> {
        let (across, down) = (self.lines[0].found()?, self.lines[1].found()?);
        if across.len() * down.len() < Card::all().count() || !is_card(&across[0], &down[0]) {
            return None;
        }
        let is_turned = down.len() > across.len() && down.len() >= 13;
        let (rows, columns) = match is_turned {
            true => (&across, &down),
            false => (&down, &across),
        };
        let cells = rows.iter().flat_map(|row| {
            columns.iter().map(move |column| match is_turned {
                true => self.part(row, column),
                false => self.part(column, row),
            })
        });
        Some(Cut {
            columns: columns.len(),
            pictures: cells.collect::<Option<_>>()?,
            is_turned,
        })
    }

    /// The cards where the manifest says that they are.
    pub(super) fn cards(
        &self,
        mut table: CardGrid,
        settings: &SheetSettings,
    ) -> Result<Vec<(Card, Picture)>, Cause> {
        let [across, down] = [0, 1].map(|way| {
            let scaled = |pixels: [u32; 2]| (pixels[way] as f32 * self.scale).round() as usize;
            Spacing {
                margin: settings.margin.map(scaled),
                gutter: settings.gutter.map(scaled),
            }
        });
        // A sheet with a column for each suit is several times as high as it is wide.
        let is_tall = self.size[1] > 2 * self.size[0];
        if is_tall && table.columns > table.rows() && settings.order().cards.is_none() {
            table = table.transposed();
        }
        let is_used = |at| table.column(at).any(|card| card.is_some());
        let columns: Vec<bool> = (0..table.columns).map(is_used).collect();
        let rows = table.cards.chunks(table.columns);
        let rows: Vec<bool> = rows.map(|row| row.iter().any(Option::is_some)).collect();
        let cut = |way: usize, used: &[bool], spacing, what: &str| -> Result<GridCells, Cause> {
            self.lines[way].cut(used, spacing).map_err(|found| {
                Cause::bad_manifest(format!(
                    "the sheet has {found} {what}, but [sheet] gives {}; write - for each that is spare",
                    used.len()
                ))
            })
        };
        let (across, down) = (
            cut(0, &columns, across, "columns")?,
            cut(1, &rows, down, "rows")?,
        );
        let placed = table.cards.iter().enumerate();
        let placed = placed.filter_map(|(at, card)| Some(((*card)?, at)));
        let card = |(card, at): (Card, usize)| {
            let (x, y) = (&across[at % table.columns], &down[at / table.columns]);
            let picture = self.part(x, y).filter(|_| is_card(x, y));
            picture.map(|picture| (card, picture)).ok_or_else(|| {
                Cause::bad_manifest(format!(
                    "[sheet] cuts {} columns and {} rows of {}×{} pixels, which cannot be cards",
                    across.len(),
                    down.len(),
                    x.len(),
                    y.len()
                ))
            })
        };
        placed.map(card).collect()
    }

    fn part(&self, x: &Range<usize>, y: &Range<usize>) -> Option<Picture> {
        let [width, height] = self.size.map(|side| side as f32);
        let (left, right) = (x.start as f32 / width, x.end as f32 / width);
        let (top, bottom) = (y.start as f32 / height, y.end as f32 / height);
        let part = NonZeroRect::from_ltrb(left, top, right.min(1.0), bottom.min(1.0))?;
        Some(self.picture.part(part))
    }
}

fn is_card(x: &Range<usize>, y: &Range<usize>) -> bool {
    CARD_SHAPES.contains(&(y.len() as f32 / x.len() as f32))
}
