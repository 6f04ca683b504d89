//! The rules of Simple Simon: cards, boards, moves, numbered deals and undo.
//!
//! ```
//! use simple_simon::rules::{Board, Deal, Move};
//!
//! let mut board = Board::deal("1".parse::<Deal>()?);
//! // The 9 of clubs, from the eighth column onto the 10 of clubs in the sixth.
//! board.play(Move::new(7, 5, 1))?;
//! assert_eq!(board.column(5).last().unwrap().to_string(), "9C");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod card;
mod deal;
mod deal_name;
mod difficulty;
mod history;
mod moves;
mod pysol;
mod relay;
mod text;

#[cfg(feature = "game")]
pub(crate) use board::take_finished_run;
pub use board::{Board, COLUMNS, SetupError};
pub use card::{Card, Rank, Suit};
pub use deal::{Deal, DealError};
pub(crate) use deal_name::DealName;
pub use difficulty::Difficulty;
pub use history::History;
pub use moves::{Move, Refusal};
pub use text::{BoardTextError, MAX_BOARD_BYTES};
pub(crate) use text::{looks_like_board, parse_card};
