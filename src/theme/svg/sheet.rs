//! One SVG that holds a deck, with an element for each card: KDE's format, Aisleriot's, and
//! any other whose ids name all the cards.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    ops::RangeInclusive,
};

use resvg::{
    tiny_skia::NonZeroRect,
    usvg::{Group, Node, roxmltree},
};

use super::Svg;
use crate::{
    rules::{Card, Suit},
    theme::{ThemeErrorKind, deck::whole_deck, error::Cause, limits},
};

const COLUMNS: f32 = 13.0;
/// A sheet's rows: four suits, then the jokers and the back.
const ROWS: f32 = 5.0;
/// The heights over widths that a card can have.
const CARD_SHAPES: RangeInclusive<f32> = 0.5..=2.5;

#[derive(Clone, Copy, PartialEq)]
enum SheetStyle {
    /// `queen_heart`: a card is its element's bounds.
    Kde,
    /// `heart_queen`: a card is its cell of the grid.
    Aisleriot,
}

/// The cards of a sheet, or `None` if no element is named as a card.
pub(in crate::theme) fn named_cards(whole: &Svg) -> Result<Option<BTreeMap<Card, Svg>>, Cause> {
    let mut routes = HashMap::new();
    index_ids(whole.document.tree.root(), &mut Vec::new(), &mut routes);
    let cards_in = |style, id: &dyn Fn(Card) -> String| -> BTreeMap<Card, Svg> {
        let find = |card| {
            let route = routes.get(id(card).as_str())?.clone();
            let element = Svg {
                route,
                ..whole.clone()
            };
            Some((card, framed(element, card, style)?))
        };
        Card::all().filter_map(find).collect()
    };
    let styles = [SheetStyle::Kde, SheetStyle::Aisleriot]
        .map(|style| cards_in(style, &|card| id(card, style)));
    let cards = styles.into_iter().max_by_key(BTreeMap::len);
    let mut cards = cards.unwrap_or_default();
    if cards.len() < Card::all().count()
        && let Some(ids) = ids_of_cards(routes.keys().copied())
    {
        cards = cards_in(SheetStyle::Kde, &|card| ids[&card].into());
    }
    // A sheet's cards have equal margins, so measure one number card.
    let Some(plain) = cards.values().nth(4).or(cards.values().next()) else {
        return Ok(None);
    };
    let body = plain.body().ok().flatten();
    let narrow = |(card, svg): (Card, Svg)| (card, svg.narrowed(body));
    let cards: BTreeMap<Card, Svg> = cards.into_iter().map(narrow).collect();
    ensure_alike(&cards).map(|()| Some(cards))
}

/// The id of each card, in a style such as `card-AS`.
fn ids_of_cards<'a>(ids: impl Iterator<Item = &'a str>) -> Option<BTreeMap<Card, &'a str>> {
    // Editors number every path, and an id may be written into the text again.
    let may_be_card = |id: &&str| {
        let digits = id.chars().filter(char::is_ascii_digit).count();
        digits <= 2
            && id
                .chars()
                .all(|it| it.is_alphanumeric() || "-_".contains(it))
    };
    let ids: BTreeSet<&str> = ids.filter(may_be_card).collect();
    let ids = Vec::from_iter(ids.into_iter().take(limits::FILE_COUNT));
    (ids.len() >= Card::all().count()).then(|| whole_deck(&ids))?
}

/// Elements may be named as cards and be something else, such as only their pips.
fn ensure_alike(cards: &BTreeMap<Card, Svg>) -> Result<(), Cause> {
    let mut aspects: Vec<f32> = cards.values().map(Svg::aspect).collect();
    aspects.sort_by(f32::total_cmp);
    let usual = aspects[aspects.len() / 2];
    let is_odd = |aspect: &&f32| !(0.8..1.25).contains(&(**aspect / usual));
    let words = if !CARD_SHAPES.contains(&usual) {
        format!("the parts that are named as cards have the shape 1 to {usual:.2}")
    } else if aspects.iter().filter(is_odd).count() > aspects.len() / 4 {
        "the parts that are named as cards have many different shapes".into()
    } else {
        return Ok(());
    };
    Err(ThemeErrorKind::BadCut.because(words + ", so they cannot be a deck"))
}

/// Some KDE decks keep their cards among the definitions, which usvg drops unless they are used.
/// This gives the text of such a sheet with a use of each card added.
pub(super) fn expose_cards(xml: &roxmltree::Document) -> Option<String> {
    let is_defined_only = |node: &roxmltree::Node| {
        let mut outer = node.ancestors().take(limits::SVG_DEPTH);
        outer.any(|outer| outer.has_tag_name("defs"))
    };
    let mut hidden = BTreeSet::new();
    for node in xml.descendants() {
        if let Some(id) = node.attribute("id")
            && is_defined_only(&node)
        {
            hidden.insert(id);
        }
    }
    if hidden.is_empty() {
        return None;
    }
    let ids =
        Card::all().flat_map(|card| [id(card, SheetStyle::Kde), id(card, SheetStyle::Aisleriot)]);
    let mut ids: Vec<String> = ids.filter(|id| hidden.contains(id.as_str())).collect();
    // With fewer than 52, this is one card's picture, whose parts happen to be named like cards.
    if ids.len() < Card::all().count() {
        ids = ids_of_cards(hidden.into_iter())?
            .into_values()
            .map(Into::into)
            .collect();
    }
    let uses = ids
        .iter()
        .map(|id| format!("<g id=\"{id}\"><use href=\"#{id}\"/></g>"));
    let uses: Vec<String> = uses.collect();
    let text = xml.input_text();
    let end_tag = text[..xml.root_element().range().end].rfind("</")?;
    Some([&text[..end_tag], &uses.concat(), &text[end_tag..]].concat())
}

fn index_ids<'a>(group: &'a Group, route: &mut Vec<usize>, ids: &mut HashMap<&'a str, Vec<usize>>) {
    for (index, node) in group.children().iter().enumerate() {
        route.push(index);
        if !node.id().is_empty() {
            ids.entry(node.id()).or_insert_with(|| route.clone());
        }
        if let Node::Group(child) = node {
            index_ids(child, route, ids);
        }
        route.pop();
    }
}

fn id(card: Card, style: SheetStyle) -> String {
    let suit = match card.suit {
        Suit::Clubs => "club",
        Suit::Diamonds => "diamond",
        Suit::Hearts => "heart",
        Suit::Spades => "spade",
    };
    let rank = match card.rank.number() {
        11 => "jack".into(),
        12 => "queen".into(),
        13 => "king".into(),
        number => number.to_string(),
    };
    match style {
        SheetStyle::Kde => format!("{rank}_{suit}"),
        SheetStyle::Aisleriot => format!("{suit}_{rank}"),
    }
}

/// Narrows the frame from the whole sheet to the card.
fn framed(svg: Svg, card: Card, style: SheetStyle) -> Option<Svg> {
    let (node, parents) = svg.element()?;
    let transform = match node {
        Node::Group(group) => parents.pre_concat(group.transform()),
        _ => parents,
    };
    let bounds = node.stroke_bounding_box()?.transform(transform)?;
    let (width, height) = (svg.frame.width() / COLUMNS, svg.frame.height() / ROWS);
    let (column, row) = (card.rank.number() - 1, card.suit as u8);
    let (x, y) = (f32::from(column) * width, f32::from(row) * height);
    let cell = NonZeroRect::from_xywh(x, y, width, height)?;
    // Some sheets borrow Aisleriot's ids but not its grid.
    let overlap = bounds.intersect(&cell.to_rect());
    let overlap = overlap.map_or(0.0, |part| part.width() * part.height());
    let smaller = (bounds.width() * bounds.height()).min(width * height);
    // Where the page is one card large, each card covers its cell and many more.
    let fills_page = bounds.height() > bounds.width() && bounds.width() > 4.0 * width;
    let is_cell = CARD_SHAPES.contains(&(height / width)) && !fills_page;
    let frame = if style == SheetStyle::Aisleriot && is_cell && overlap > 0.9 * smaller {
        cell
    } else {
        bounds.to_non_zero_rect()?
    };
    Some(Svg { frame, ..svg })
}
