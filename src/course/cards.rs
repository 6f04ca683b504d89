//! Cards that a lesson names, as in board text: `"8H 7H"`.

use serde::Deserialize;

use crate::rules::{Board, Card};

#[derive(Debug, Default, Deserialize, PartialEq)]
#[serde(try_from = "String")]
pub(crate) struct Cards(pub(super) Vec<Card>);

impl TryFrom<String> for Cards {
    type Error = String;

    fn try_from(names: String) -> Result<Self, String> {
        let card = |name: &str| {
            let found = Card::all().find(|card| card.to_string() == name);
            found.ok_or_else(|| format!("{name} is not a card"))
        };
        let cards: Result<_, _> = names.split_whitespace().map(card).collect();
        cards.map(Self)
    }
}

impl Cards {
    /// For each card on the table: its column, and how many cards lie from it to the free end.
    pub(crate) fn places(&self, board: &Board) -> impl Iterator<Item = (usize, usize)> {
        self.0.iter().filter_map(|card| {
            let mut columns = board.columns().iter().enumerate();
            columns.find_map(|(column, cards)| {
                Some((column, cards.iter().rev().position(|it| it == card)? + 1))
            })
        })
    }
}
