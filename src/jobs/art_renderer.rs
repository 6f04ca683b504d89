//! What the game asks of the card art.

use serde::{Deserialize, Serialize};

use super::{
    Artwork,
    deck_raster::{DECODED_AT_ONCE, DeckRaster, DrawResult, RasterCache},
};
use crate::{
    rules::{Card, Rank, Suit},
    theme::{
        Bitmap, Library, Look, PhotoPreview, Spot, Theme, ThemeEntry, ThemeError, UnsortedPictures,
    },
};

/// Width and height, in physical pixels.
pub(crate) type Pixels = [u32; 2];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ArtRequest {
    List,
    /// Reads a theme afresh.
    Open(String),
    /// Paints a layout's pictures. A newer request replaces one that is still waiting.
    Paint(PaintRequest),
    /// A few cards of a theme, this many pixels high.
    Preview {
        theme: String,
        height: u32,
    },
    /// The pictures of a theme whose order is unknown, this many pixels high.
    Unsorted {
        theme: String,
        height: u32,
    },
    /// A card this many pixels high, or the table, and all of its photo.
    Photo {
        theme: String,
        spot: Spot,
        height: u32,
    },
    Artwork {
        artwork: Artwork,
        size: Pixels,
    },
}

/// Every picture that one layout needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PaintRequest {
    pub(crate) theme: String,
    pub(crate) card: Pixels,
    /// Whether the compact faces are wanted too.
    pub(crate) compact: bool,
    /// Whether cards without a compact face get the large index.
    #[serde(default)]
    pub(crate) large_index: bool,
    pub(crate) foundation: Pixels,
    pub(crate) table: Option<Pixels>,
}

/// A picture that could not be made is `None`, and `error` names the first such.
#[derive(Serialize, Deserialize)]
pub(crate) struct Painting {
    pub(crate) request: PaintRequest,
    /// In the order of [`Card::all`].
    pub(crate) faces: Vec<Option<Bitmap>>,
    /// As `faces`, or empty if they were not asked for.
    pub(crate) compact_faces: Vec<Option<Bitmap>>,
    /// The Kings at the foundations' size, in the order of [`Suit::ALL`].
    pub(crate) kings: Vec<Option<Bitmap>>,
    /// The theme's marks for the foundations, in the same order, or empty.
    #[serde(default)]
    pub(crate) foundations: Vec<Option<Bitmap>>,
    #[serde(default)]
    pub(crate) empty_column: Option<Bitmap>,
    pub(crate) table: Option<Bitmap>,
    /// Whether some faces are stand-ins. The same request then brings more of the theme's own.
    #[serde(default)]
    pub(crate) is_unfinished: bool,
    pub(crate) error: Option<ThemeError>,
}

impl Painting {
    /// A painting with no pictures.
    pub(crate) fn failed(request: PaintRequest, error: ThemeError) -> Self {
        let none = |count| vec![None; count];
        Self {
            faces: none(52),
            compact_faces: none(if request.compact { 52 } else { 0 }),
            kings: none(4),
            foundations: Vec::new(),
            empty_column: None,
            table: None,
            is_unfinished: false,
            error: Some(error),
            request,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) enum ArtReply {
    Listed(Vec<ThemeEntry>),
    Opened {
        theme: String,
        look: Result<Look, ThemeError>,
    },
    Painted(Painting),
    /// A theme's sample cards, or none if the theme is broken.
    Preview {
        theme: String,
        cards: Vec<Bitmap>,
        table_colour: Option<[u8; 3]>,
    },
    /// A theme's unsorted pictures, or `None` if their order is known by now.
    Unsorted {
        theme: String,
        pictures: Option<UnsortedPictures>,
    },
    Photo {
        spot: Spot,
        preview: Option<PhotoPreview>,
    },
    Artwork {
        artwork: Artwork,
        picture: Option<Bitmap>,
    },
}

/// Draws some cards and gives them in order, on whatever cores the platform has.
pub(super) type DrawAll = fn(&[Card], &(dyn Fn(&Card) -> DrawResult + Sync)) -> Vec<DrawResult>;

/// Handles art requests, and keeps the last theme open between them.
pub(crate) struct ArtRenderer {
    pub(crate) library: Library,
    pub(crate) draw_all: DrawAll,
    pub(super) decoded_at_once: u64,
    open: Option<(String, Theme)>,
    cache: RasterCache,
}

impl ArtRenderer {
    pub(crate) fn new(library: Library) -> Self {
        Self {
            library,
            draw_all: |cards, draw| cards.iter().map(draw).collect(),
            decoded_at_once: DECODED_AT_ONCE,
            open: None,
            cache: RasterCache::new(),
        }
    }

    pub(crate) fn open_theme(&self) -> Option<&Theme> {
        self.open.as_ref().map(|(_, theme)| theme)
    }

    /// Closes the open theme, so that the next painting reads it afresh.
    #[cfg(feature = "web-workers")]
    pub(crate) fn close(&mut self) {
        self.open = None;
    }

    pub(crate) fn work(&mut self, request: ArtRequest) -> ArtReply {
        match request {
            ArtRequest::List => ArtReply::Listed(self.library.list()),
            ArtRequest::Open(theme) => ArtReply::Opened {
                look: self.open(&theme),
                theme,
            },
            ArtRequest::Paint(wanted) => ArtReply::Painted(self.paint(wanted)),
            ArtRequest::Preview { theme, height } => self.preview(theme, height),
            ArtRequest::Unsorted { theme, height } => ArtReply::Unsorted {
                pictures: self.library.unsorted(&theme, height),
                theme,
            },
            ArtRequest::Photo {
                theme,
                spot,
                height,
            } => ArtReply::Photo {
                spot,
                preview: self
                    .library
                    .open(&theme)
                    .ok()
                    .map(|it| it.photo_preview(spot, height)),
            },
            ArtRequest::Artwork { artwork, size } => ArtReply::Artwork {
                artwork,
                picture: artwork.draw(size),
            },
        }
    }

    fn open(&mut self, id: &str) -> Result<Look, ThemeError> {
        let theme = self.library.open(id)?;
        let look = theme.look();
        self.open = Some((id.to_owned(), theme));
        Ok(look)
    }

    fn paint(&mut self, request: PaintRequest) -> Painting {
        let open = self.open.take().filter(|(id, _)| *id == request.theme);
        let theme = match open.map_or_else(|| self.library.open(&request.theme), |it| Ok(it.1)) {
            Ok(theme) => theme,
            Err(error) => return Painting::failed(request, error),
        };
        let raster = DeckRaster::new(&theme, self.draw_all, &self.cache, self.decoded_at_once);
        let (painting, cache) = raster.paint(request);
        (self.open, self.cache) = (Some((painting.request.theme.clone(), theme)), cache);
        painting
    }

    fn preview(&self, id: String, height: u32) -> ArtReply {
        const SHOWN: [(u8, Suit); 4] = [
            (1, Suit::Spades),
            (7, Suit::Diamonds),
            (11, Suit::Clubs),
            (12, Suit::Hearts),
        ];
        let theme = self.library.open(&id).ok();
        let face = |(rank, suit)| {
            let (theme, rank) = theme.as_ref().zip(Rank::new(rank))?;
            let width = (height as f32 / theme.look().regular.aspect).round() as u32;
            theme.face(Card { rank, suit }, false, width, height).ok()
        };
        ArtReply::Preview {
            theme: id,
            cards: SHOWN.into_iter().filter_map(face).collect(),
            table_colour: theme.as_ref().map(|theme| theme.look().table_colour),
        }
    }
}
