//! Links: writing their queries, and finding them in text.

use chrono::NaiveDate;

use super::{LINK_PARAMETERS, Shared, SharedItem, SharingError, code};

/// Chat programs and servers cut or refuse links that are much longer.
const MAX_QUERY_BYTES: usize = 2000;
/// What text, Markdown and HTML put around a link.
const BRACKETS: &str = "<>()[]{}\"'`*|“”„‘’«»";

pub(super) fn query(shared: &Shared) -> Option<String> {
    let query = match shared.deal {
        _ if !shared.moves.is_empty() => format!("game={}", code::write(shared)?),
        Some(deal) => format!("deal={deal}"),
        None => format!("position={}", code::write(shared)?),
    };
    (query.len() <= MAX_QUERY_BYTES).then_some(query)
}

/// What each link in some text opens. A query alone counts as a link.
pub(super) fn find(text: &str) -> impl Iterator<Item = Result<SharedItem, SharingError>> {
    // A link in a comment only says where the rest of a file is from.
    (text.split(['\n', '\r']))
        .filter(|line| !line.starts_with("# "))
        .flat_map(|line| line.split(|c: char| c.is_whitespace() || BRACKETS.contains(c)))
        .map(query_of)
        .filter(|query| query.contains('='))
        .flat_map(|query| form_urlencoded::parse(query.as_bytes()))
        .filter(|(parameter, _)| LINK_PARAMETERS.contains(&parameter.as_ref()))
        .map(|(parameter, value)| open(&parameter, &value))
}

fn query_of(word: &str) -> &str {
    // Our values end in a letter or a digit, so the rest is the sentence's.
    let word = word.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '=');
    let query = word.split_once('?').map_or(word, |(_, query)| query);
    query.split_once('#').map_or(query, |(query, _)| query)
}

fn open(parameter: &str, value: &str) -> Result<SharedItem, SharingError> {
    match parameter {
        "deal" => {
            let deal = value.parse().map_err(|_| SharingError::BadDeal)?;
            Ok(SharedItem::Game(Shared::of_deal(deal)))
        }
        "daily" => {
            // Accept only a full date, or a link cut to 2026-12-2 would open another day.
            let date = value.parse::<NaiveDate>().ok();
            let date = date.filter(|date| value.len() == 10 && date.to_string() == value);
            date.map(SharedItem::Daily).ok_or(SharingError::Damaged)
        }
        _ => code::read(value).map(SharedItem::Game),
    }
}
