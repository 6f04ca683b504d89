//! The code that a link carries: a version, the start, the moves and a checksum.
//!
//! It is in base 32 because chat programs take base 64's `-` and `_` for punctuation.

use data_encoding::BASE32_DNSSEC as BASE32;

use super::{
    MAX_MOVES, Shared, SharingError,
    bits::{Reader, Writer},
};
use crate::rules::{Board, COLUMNS, Card, Deal, DealName, Move};

const VERSION: u8 = 1;
const STARTS: [StartKind; 3] = [StartKind::Board, StartKind::Numbered, StartKind::PySol];
const DEAL_BITS: u32 = 31;
const PYSOL_BITS: u32 = 67;
const COUNT_BITS: u32 = 14;

#[derive(Clone, Copy, PartialEq)]
enum StartKind {
    Board,
    Numbered,
    PySol,
}

/// Encodes a game, or gives `None` if its moves are too many or not legal.
pub(super) fn write(shared: &Shared) -> Option<String> {
    if shared.moves.len() > MAX_MOVES {
        return None;
    }
    let mut bits = Writer::default();
    bits.number(VERSION.into(), u8::BITS);
    match shared.deal {
        None => {
            bits.choice(&StartKind::Board, &STARTS)?;
            write_board(&mut bits, &shared.start)?;
        }
        Some(DealName::Numbered(deal)) => {
            bits.choice(&StartKind::Numbered, &STARTS)?;
            bits.number(deal.number().into(), DEAL_BITS);
        }
        Some(DealName::PySol(game)) => {
            bits.choice(&StartKind::PySol, &STARTS)?;
            bits.number(game.number(), PYSOL_BITS);
        }
    }
    bits.number(shared.moves.len() as u128, COUNT_BITS);
    let mut board = shared.start.clone();
    for step in &shared.moves {
        bits.choice(step, &moves_in_order(&board))?;
        board.play(*step).ok()?;
    }
    let mut bytes = bits.bytes;
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    Some(BASE32.encode(&bytes))
}

pub(super) fn read(code: &str) -> Result<Shared, SharingError> {
    let bytes = BASE32.decode(code.as_bytes());
    let bytes = bytes.map_err(|_| SharingError::Damaged)?;
    let checked = (bytes.split_last_chunk())
        .filter(|&(body, sum)| crc32fast::hash(body).to_le_bytes() == *sum);
    match checked {
        Some(([VERSION, body @ ..], _)) => read_game(&mut Reader::new(body)),
        Some(([version, ..], _)) if *version > VERSION => Err(SharingError::Newer),
        _ => Err(SharingError::Damaged),
    }
}

fn read_game(bits: &mut Reader) -> Result<Shared, SharingError> {
    let mut game = read_start(bits).ok_or(SharingError::Damaged)?;
    let count = bits.number(COUNT_BITS).ok_or(SharingError::Damaged)? as usize;
    if count > MAX_MOVES {
        return Err(SharingError::TooLarge);
    }
    let mut board = game.start.clone();
    for _ in 0..count {
        let step = bits.choice(&moves_in_order(&board));
        let played = step.filter(|&step| board.play(step).is_ok());
        game.moves.push(played.ok_or(SharingError::Damaged)?);
    }
    (bits.is_at_end().then_some(game)).ok_or(SharingError::Damaged)
}

fn read_start(bits: &mut Reader) -> Option<Shared> {
    Some(match bits.choice(&STARTS)? {
        StartKind::Board => Shared::of_position(read_board(bits)?),
        StartKind::Numbered => Shared::of_deal(Deal::new(bits.number(DEAL_BITS)? as u32)?.into()),
        StartKind::PySol => Shared::of_deal(DealName::from_pysol(bits.number(PYSOL_BITS)?)?),
    })
}

/// Sorted here, so that old links do not depend on how the rules list moves.
fn moves_in_order(board: &Board) -> Vec<Move> {
    let mut moves: Vec<Move> = board.legal_moves().collect();
    moves.sort_by_key(|step| (step.from, step.cards, step.to));
    moves
}

/// What can come next in a column: its end, or any card.
fn end_and_cards() -> Vec<Option<Card>> {
    [None].into_iter().chain(Card::all().map(Some)).collect()
}

fn write_board(bits: &mut Writer, board: &Board) -> Option<()> {
    let mut choices = end_and_cards();
    for column in board.columns() {
        for &card in column {
            bits.choice(&Some(card), &choices)?;
            choices.retain(|&choice| choice != Some(card));
        }
        bits.choice(&None, &choices)?;
    }
    Some(())
}

fn read_board(bits: &mut Reader) -> Option<Board> {
    let mut choices = end_and_cards();
    let mut columns: [Vec<Card>; COLUMNS] = Default::default();
    for column in &mut columns {
        while let Some(card) = bits.choice(&choices)? {
            column.push(card);
            choices.retain(|&choice| choice != Some(card));
        }
    }
    Board::from_columns(columns).ok()
}
