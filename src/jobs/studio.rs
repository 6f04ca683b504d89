//! What the game asks of the card art.

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Card, Rank, Suit},
    theme::{Bitmap, Entry, Library, Look, Theme, ThemeError, ThemeProblem},
};

/// Width and height, in physical pixels.
pub(crate) type Pixels = [u32; 2];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ArtRequest {
    List,
    /// Reads a theme afresh.
    Open(String),
    /// Only the newest of these needs painting.
    Paint(PaintRequest),
    /// A few cards of a theme, this many pixels high.
    Preview {
        theme: String,
        height: u32,
    },
}

/// Every picture that one layout needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PaintRequest {
    pub(crate) theme: String,
    pub(crate) card: Pixels,
    /// Whether the compact faces are wanted too.
    pub(crate) compact: bool,
    pub(crate) foundation: Pixels,
    pub(crate) table: Option<Pixels>,
}

/// A picture that could not be made is `None`, and `problem` names the first such.
#[derive(Serialize, Deserialize)]
pub(crate) struct Painting {
    pub(crate) request: PaintRequest,
    /// In the order of [`Card::all`].
    pub(crate) faces: Vec<Option<Bitmap>>,
    /// As `faces`, or empty if they were not asked for.
    pub(crate) compact_faces: Vec<Option<Bitmap>>,
    /// The Kings at the foundations' size, in the order of [`Suit::ALL`].
    pub(crate) kings: Vec<Option<Bitmap>>,
    pub(crate) table: Option<Bitmap>,
    pub(crate) problem: Option<ThemeProblem>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum ArtReply {
    Listed(Vec<Entry>),
    Opened {
        theme: String,
        look: Result<Look, ThemeProblem>,
    },
    Painted(Painting),
    /// No cards, if the theme is broken.
    Preview {
        theme: String,
        cards: Vec<Bitmap>,
        table_colour: Option<[u8; 3]>,
    },
}

/// Nothing, if no theme is open.
type Face = Option<Result<Bitmap, ThemeError>>;

/// Draws some cards and gives them in order, on whatever cores the platform has.
type DrawAll = fn(&[Card], &(dyn Fn(&Card) -> Face + Sync)) -> Vec<Face>;

/// Does art requests, and keeps the last theme open between them.
pub(crate) struct Studio {
    pub(crate) library: Library,
    pub(crate) draw_all: DrawAll,
    open: Option<(String, Theme)>,
}

impl Studio {
    pub(crate) fn new(library: Library) -> Self {
        Self {
            library,
            draw_all: |cards, draw| cards.iter().map(draw).collect(),
            open: None,
        }
    }

    pub(crate) fn open_theme(&self) -> Option<&Theme> {
        self.open.as_ref().map(|(_, theme)| theme)
    }

    pub(crate) fn work(&mut self, request: ArtRequest) -> ArtReply {
        match request {
            ArtRequest::List => ArtReply::Listed(self.library.list()),
            ArtRequest::Open(theme) => ArtReply::Opened {
                look: self.open(&theme).map_err(|error| error.problem),
                theme,
            },
            ArtRequest::Paint(wanted) => ArtReply::Painted(self.paint(wanted)),
            ArtRequest::Preview { theme, height } => self.preview(theme, height),
        }
    }

    fn open(&mut self, id: &str) -> Result<Look, ThemeError> {
        let theme = self.library.open(id)?;
        let look = theme.look();
        self.open = Some((id.to_owned(), theme));
        Ok(look)
    }

    fn paint(&mut self, request: PaintRequest) -> Painting {
        let mut problem = None;
        if self.open.as_ref().map(|(id, _)| id) != Some(&request.theme) {
            self.open = None;
            problem = self.open(&request.theme).err();
        }
        let theme = self.open_theme();
        let mut keep = |painted: Result<Option<Bitmap>, ThemeError>| {
            painted.unwrap_or_else(|error| {
                problem.get_or_insert(error);
                None
            })
        };
        let mut paint = |cards: &[Card], compact, [width, height]: Pixels| -> Vec<_> {
            let face = |&card: &Card| theme.map(|theme| theme.face(card, compact, width, height));
            let faces = (self.draw_all)(cards, &face).into_iter();
            faces.map(|face| keep(face.transpose())).collect()
        };
        let cards: Vec<Card> = Card::all().collect();
        let faces = paint(&cards, false, request.card);
        let compact_cards = if request.compact { &cards[..] } else { &[] };
        let compact_faces = paint(compact_cards, true, request.card);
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
            paint(&kings, request.compact, request.foundation)
        };
        let table = theme.zip(request.table);
        let table = table.and_then(|(theme, [width, height])| keep(theme.table(width, height)));
        Painting {
            request,
            faces,
            compact_faces,
            kings,
            table,
            problem: problem.map(|error| error.problem),
        }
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
