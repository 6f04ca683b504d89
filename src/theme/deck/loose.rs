//! Choosing a file for each card among loose pictures.

use std::{cmp::Reverse, collections::BTreeMap};

use super::names::card_of_file;
use crate::{
    rules::Card,
    theme::files::{Files, path},
};

/// Each card's files. The first is the one to draw; any more are doubles.
pub(in crate::theme) type CardFiles = BTreeMap<Card, Vec<String>>;

/// The cards of every folder that has some.
pub(super) fn by_folder(files: &Files, is_ours: bool) -> BTreeMap<&str, CardFiles> {
    let mut folders = BTreeMap::<_, CardFiles>::new();
    for file in files.paths() {
        if let Some(card) = card_of_file(file) {
            let cards = folders.entry(path::folder(file)).or_default();
            cards.entry(card).or_default().push(file.into());
        }
    }
    for cards in folders.values_mut() {
        order_doubles(cards, is_ours);
    }
    folders
}

/// One PNG among 52 SVGs was put there to replace a card, so the rarer format wins. In a tie, our
/// own SVGs have all been replaced, while a pack's SVGs are its sharper copies.
fn order_doubles(cards: &mut CardFiles, is_ours: bool) {
    let mut counts = BTreeMap::<String, usize>::new();
    for file in cards.values().flatten() {
        *counts.entry(path::extension(file)).or_default() += 1;
    }
    for files in cards.values_mut() {
        files.sort_by_key(|file| {
            (
                counts[&path::extension(file)],
                path::is_svg(file) == is_ours,
            )
        });
    }
}

/// Packs come in several formats and sizes, or with a folder for each suit. This takes the fullest
/// and finest folder, and with it those that hold other cards only.
pub(super) fn best(files: &Files, mut folders: Vec<CardFiles>) -> CardFiles {
    folders.sort_by_cached_key(|cards| {
        let chosen = || cards.values().map(|doubles| &doubles[0]);
        let vectors = chosen().filter(|file| path::is_svg(file)).count();
        let bytes: u64 = chosen().map(|file| files.size(file)).sum();
        Reverse((cards.len(), vectors, bytes))
    });
    let mut cards = CardFiles::new();
    for more in folders {
        if !more.keys().any(|card| cards.contains_key(card)) {
            cards.extend(more);
        }
    }
    cards
}
