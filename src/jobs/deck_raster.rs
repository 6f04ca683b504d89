//! Painting every picture of one layout.
//!
//! Big pictures are decoded a few at a time, so that no request takes long and play can begin.

use std::collections::HashMap;

use super::art_renderer::{DrawAll, PaintRequest, Painting, Pixels};
use crate::{
    rules::{Card, Rank, Suit},
    theme::{Bitmap, Theme, ThemeError},
};

/// How many pixels of big pictures one painting decodes: about a second's work.
pub(super) const DECODED_AT_ONCE: u64 = 50_000_000;

/// A drawn picture, or `None` if the theme does not have it.
pub(super) type DrawResult = Result<Option<Bitmap>, ThemeError>;

/// Big pictures that have been drawn, by their contents' key and their size.
pub(super) type RasterCache = HashMap<(String, Pixels), DrawResult>;

pub(super) struct DeckRaster<'a> {
    theme: &'a Theme,
    draw_all: DrawAll,
    /// The cache of the previous painting.
    earlier: &'a RasterCache,
    cache: RasterCache,
    pixels_left: u64,
    is_unfinished: bool,
    error: Option<ThemeError>,
}

enum Plan<'a> {
    Draw,
    Reuse(&'a DrawResult),
    StandIn,
}

impl<'a> DeckRaster<'a> {
    pub(super) fn new(
        theme: &'a Theme,
        draw_all: DrawAll,
        earlier: &'a RasterCache,
        pixels: u64,
    ) -> Self {
        Self {
            theme,
            draw_all,
            earlier,
            cache: RasterCache::new(),
            pixels_left: pixels,
            is_unfinished: false,
            error: None,
        }
    }

    pub(super) fn paint(mut self, request: PaintRequest) -> (Painting, RasterCache) {
        let theme = self.theme;
        let cards: Vec<Card> = Card::all().collect();
        let faces = self.faces(&cards, false, request.card);
        let mut compact_faces = Vec::new();
        if request.compact {
            let own = cards
                .iter()
                .copied()
                .filter(|&card| theme.has_compact_face(card));
            let mut own = self
                .faces(&own.collect::<Vec<_>>(), true, request.card)
                .into_iter();
            let face = |card: Card| match theme.has_compact_face(card) {
                true => own.next().flatten(),
                false => self.indexed(card, faces[card.index()].clone(), &request),
            };
            compact_faces = Card::all().map(face).collect();
        }
        let rank = Rank::KING;
        let kings = Suit::ALL.map(|suit| Card { rank, suit });
        let [width, height] = request.foundation;
        // A court card takes as long to draw small as large, and a much smaller copy is as sharp.
        let kings = if width * 3 <= request.card[0] * 2 {
            let large = if request.compact {
                &compact_faces
            } else {
                &faces
            };
            let shrink = |king: Card| large[king.index()].as_ref()?.resized(width, height);
            kings.map(shrink).into()
        } else {
            let drawn =
                kings
                    .into_iter()
                    .zip(self.faces(&kings, request.compact, request.foundation));
            drawn
                .map(|(king, face)| self.indexed(king, face, &request))
                .collect()
        };
        let foundations = Suit::ALL.map(|suit| self.note(theme.foundation(suit, width, height)));
        let painting = Painting {
            faces,
            compact_faces,
            kings,
            foundations: foundations.into(),
            empty_column: self.note(theme.empty_column(request.card[0], request.card[1])),
            table: request.table.and_then(|size| self.table(size)),
            is_unfinished: self.is_unfinished,
            error: self.error,
            request,
        };
        (painting, self.cache)
    }

    fn faces(&mut self, cards: &[Card], compact: bool, size: Pixels) -> Vec<Option<Bitmap>> {
        let (theme, earlier, [width, height]) = (self.theme, self.earlier, size);
        let mut plan = |card: Card| {
            let Some((stamp, pixels)) = theme.big_face(card, compact, height) else {
                return (Plan::Draw, None);
            };
            let key = stamp.map(|stamp| (stamp, size));
            if let Some(drawn) = key.as_ref().and_then(|key| earlier.get(key)) {
                return (Plan::Reuse(drawn), key);
            } else if pixels > 0 && self.pixels_left == 0 {
                self.is_unfinished = true;
                return (Plan::StandIn, None);
            }
            self.pixels_left = self.pixels_left.saturating_sub(pixels);
            (Plan::Draw, key)
        };
        let plans: HashMap<Card, _> = cards.iter().map(|&card| (card, plan(card))).collect();
        let drawn = (self.draw_all)(cards, &|&card| match plans[&card].0 {
            Plan::Draw => theme.face(card, compact, width, height).map(Some),
            Plan::Reuse(drawn) => drawn.clone(),
            Plan::StandIn => Ok(theme.stand_in(card, width, height)),
        });
        let keep = |(card, drawn): (&Card, DrawResult)| self.keep(plans[card].1.clone(), drawn);
        cards.iter().zip(drawn).map(keep).collect()
    }

    fn indexed(&self, card: Card, face: Option<Bitmap>, request: &PaintRequest) -> Option<Bitmap> {
        let mut face = face?;
        if request.compact && request.large_index && !self.theme.has_compact_face(card) {
            self.theme.lay_large_index(card, &mut face);
        }
        Some(face)
    }

    fn table(&mut self, size: Pixels) -> Option<Bitmap> {
        let key = self.theme.big_table().map(|stamp| (stamp, size));
        let earlier = key.as_ref().and_then(|key| self.earlier.get(key)).cloned();
        let drawn = earlier.unwrap_or_else(|| self.theme.table(size[0], size[1]));
        self.keep(key, drawn)
    }

    fn keep(&mut self, key: Option<(String, Pixels)>, drawn: DrawResult) -> Option<Bitmap> {
        self.cache.extend(key.map(|key| (key, drawn.clone())));
        self.note(drawn)
    }

    fn note(&mut self, drawn: DrawResult) -> Option<Bitmap> {
        drawn.unwrap_or_else(|error| {
            self.error.get_or_insert(error);
            None
        })
    }
}
