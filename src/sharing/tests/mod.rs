mod links;
mod names;
mod texts;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;
use crate::rules::Deal;

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../tests/fixtures/", $name))
    };
}
use fixture;

fn opened(text: &str) -> Result<Shared, SharingError> {
    read(text.as_bytes()).map(|arrival| match arrival {
        SharedItem::Game(game) => game,
        SharedItem::Daily(date) => panic!("{text} opened the deal of {date}"),
    })
}

fn deal(name: &str) -> Shared {
    Shared::of_deal(name.parse().unwrap())
}

fn position() -> Shared {
    Shared::of_position(fixture!("sharing/position.txt").parse().unwrap())
}

/// With moves as `from to cards`.
fn after(start: Shared, moves: &str) -> Shared {
    let numbers: Vec<usize> = (moves.split_whitespace().map(|n| n.parse().unwrap())).collect();
    let moves = numbers
        .chunks(3)
        .map(|n| Move::new(n[0] - 1, n[1] - 1, n[2]));
    Shared {
        moves: moves.collect(),
        ..start
    }
}

fn win() -> Shared {
    after(deal("1"), fixture!("win-deal-1.txt"))
}

/// Up to this many moves at random.
fn wander(mut game: Shared, moves: usize, random: &mut Xoshiro256PlusPlus) -> Shared {
    let mut board = game.start.clone();
    while game.moves.len() < moves
        && let Some(&step) = Vec::from_iter(board.legal_moves()).choose(random)
    {
        board.play(step).unwrap();
        game.moves.push(step);
    }
    game
}

/// Each form, with its text and its link's query. These are released: add to them, never edit.
fn pinned() -> [(Shared, &'static str, &'static str); 6] {
    [
        (deal("24"), "24", "deal=24"),
        (deal("pysol2400240"), "pysol2400240", "deal=pysol2400240"),
        (
            position(),
            fixture!("sharing/position.txt"),
            fixture!("sharing/position.link").trim(),
        ),
        (
            win(),
            fixture!("sharing/game.txt"),
            fixture!("sharing/game.link").trim(),
        ),
        (
            after(deal("98804262199142645760"), "7 8 1  6 5 1"),
            fixture!("sharing/pysol-game.txt"),
            fixture!("sharing/pysol-game.link").trim(),
        ),
        (
            after(position(), "1 4 12  9 5 3  4 9 12"),
            fixture!("sharing/board-game.txt"),
            fixture!("sharing/board-game.link").trim(),
        ),
    ]
}

#[test]
fn released_forms_are_written_and_read() {
    for (game, text, query) in pinned() {
        assert_eq!(game.text(), text);
        assert_eq!(game.query().unwrap(), query);
        assert_eq!(opened(text).as_ref(), Ok(&game));
        assert_eq!(opened(query), Ok(game));
    }
}

#[test]
fn random_games_arrive_as_they_left() {
    for seed in 0..120 {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let number = Deal::random(random).number();
        let start = match seed % 4 {
            0 => Shared::of_deal(Deal::new(number).unwrap().into()),
            1 => deal(&format!("pysol{}", u128::from(number) << (seed % 36))),
            // Random moves soon end a deal, but not the later positions of a win.
            _ => {
                let Shared {
                    mut start, moves, ..
                } = win();
                let made = &moves[..number as usize % (moves.len() + 1)];
                made.iter().for_each(|&step| start.play(step).unwrap());
                Shared::of_position(start)
            }
        };
        let game = wander(start, seed as usize / 3 * 4, random);
        for form in [game.text(), game.query().unwrap()] {
            assert_eq!(opened(&form).as_ref(), Ok(&game), "case {seed}: {form}");
        }
    }
}

#[test]
fn the_longest_game_travels_as_text_but_not_as_a_link() {
    // The 2 of clubs goes to and fro between empty columns, and every other move names column 10.
    let to_and_fro = " 4 10 1  10 4 1".repeat(MAX_MOVES / 2 - 1);
    let mut game = after(position(), &format!("10 5 2  2 4 1{to_and_fro}"));
    assert_eq!(game.moves.len(), MAX_MOVES);
    assert_eq!(game.query(), None);
    assert_eq!(opened(&game.text()).as_ref(), Ok(&game));
    game.moves.push(Move::new(3, 9, 1));
    assert_eq!(opened(&game.text()), Err(SharingError::TooLarge));
}

#[test]
fn too_many_bytes_are_refused() {
    let fits = format!("24{}", " ".repeat(MAX_BYTES - 2));
    assert_eq!(opened(&fits), Ok(deal("24")));
    assert_eq!(opened(&(fits + " ")), Err(SharingError::TooLarge));
}
