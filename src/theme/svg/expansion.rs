//! How large an SVG becomes once its entities and links are followed.
//!
//! A few lines of SVG can stand for gigabytes, or nest deeply enough to overflow the stack. These
//! estimates run before the parser that would follow them, and err on the high side.

use std::collections::{HashMap, HashSet};

use resvg::usvg::roxmltree::{Document, Node};

use super::styles::{StyleSheet, url_targets};
use crate::theme::{error::Cause, limits};

/// Roughly the memory that an element takes besides its attributes.
const ELEMENT_BYTES: u64 = 200;
/// Text is far dearer to lay out than to read.
const BYTES_PER_LETTER: u64 = 2_000;
/// Elements that are drawn only where a `url(#id)` names them.
const RESOURCES: [&str; 7] = [
    "clipPath",
    "filter",
    "linearGradient",
    "marker",
    "mask",
    "pattern",
    "radialGradient",
];

/// The work of parsing `text` as XML, in bytes.
pub(super) fn of_text(text: &str) -> Result<u64, Cause> {
    let (mut entities, mut longest) = (0, 0);
    for declaration in text.split("<!ENTITY").skip(1) {
        let Some(start) = declaration.find(['"', '\'']) else {
            continue;
        };
        let (quote, rest) = declaration[start..].split_at(1);
        let value = rest.split_once(quote).map(|(value, _)| value);
        let is_plain = |value: &&str| !value.replace("&amp;", "").contains(['<', '&']);
        let Some(value) = value.filter(is_plain) else {
            return Err(Cause::past_limit(
                "it has entities made of other entities or of elements",
            ));
        };
        entities += 1;
        longest = longest.max(value.len() as u64);
    }
    let count = |text: &str, mark| text.matches(mark).count() as u64;
    let substituted = count(text, '&').saturating_mul(longest + entities);
    // The parser compares each of an element's attributes and namespaces with all the others.
    let attributes = text.split('<').map(|tag| count(tag, '=').pow(2) / 8);
    let prefixes = text
        .split("xmlns")
        .skip(1)
        .map(|rest| rest.split('=').next());
    let prefixes: Vec<_> = prefixes.collect();
    let distinct = prefixes.iter().collect::<HashSet<_>>().len() as u64;
    let namespaces = distinct.pow(2).saturating_mul(prefixes.len() as u64) / 8;
    Ok(attributes
        .chain([substituted, namespaces])
        .fold(0, u64::saturating_add))
}

/// The size of the document with every link replaced by its target, in bytes.
pub(super) fn of_document(xml: &Document) -> Result<u64, Cause> {
    let mut by_id = HashMap::<_, Vec<_>>::new();
    for node in xml.descendants() {
        if let Some(id) = node.attribute("id") {
            by_id.entry(id).or_default().push(node);
        }
    }
    let mut measurer = Measurer {
        by_id: &by_id,
        styles: &StyleSheet::of(xml),
        known: vec![None; xml.descendants().count()],
        scanned: 0,
    };
    Ok(measurer.measure(xml.root_element(), 1)?.bytes)
}

#[derive(Clone, Copy, Default)]
struct Extent {
    bytes: u64,
    levels: usize,
}

impl Extent {
    fn add(&mut self, inner: Self, copies: u64) {
        self.bytes = self
            .bytes
            .saturating_add(inner.bytes.saturating_mul(copies));
        self.levels = self.levels.max(inner.levels + 1);
    }
}

struct Measurer<'a, 'input> {
    by_id: &'a HashMap<&'a str, Vec<Node<'a, 'input>>>,
    styles: &'a StyleSheet,
    known: Vec<Option<Extent>>,
    /// How much this estimate has scanned, which must be bounded too.
    scanned: u64,
}

impl<'a, 'input> Measurer<'a, 'input> {
    fn measure(&mut self, node: Node<'a, 'input>, level: usize) -> Result<Extent, Cause> {
        let known = self.known[node.id().get_usize()];
        // A circle of links ends here too.
        let too_deep = level + known.map_or(0, |extent| extent.levels) > limits::SVG_DEPTH;
        if too_deep || node.ancestors().nth(limits::SVG_DEPTH + 1).is_some() {
            return Err(Cause::past_limit(format!(
                "its parts contain themselves, or are nested more than {} deep",
                limits::SVG_DEPTH
            )));
        }
        if let Some(extent) = known {
            return Ok(extent);
        }
        let (bytes, mut targets) = self.inspect(node)?;
        let mut extent = Extent { bytes, levels: 0 };
        for child in node.children().filter(Node::is_element) {
            extent.add(self.measure(child, level + 1)?, 1);
        }
        if RESOURCES.contains(&name(node)) && !name(node).ends_with("Gradient") {
            // What is in a resource inherits its fill and markers from where it is defined.
            for ancestor in node.ancestors().skip(1).filter(Node::is_element) {
                let inherited = self.inspect(ancestor)?.1.into_iter();
                targets.extend(inherited.filter(|target| {
                    *target != node && matches!(name(*target), "marker" | "pattern")
                }));
            }
        }
        // A marker is copied to every vertex, and a vertex takes two bytes at least.
        let vertices = extent.bytes / 2;
        for target in targets {
            let copies = if name(target) == "marker" {
                vertices
            } else {
                1
            };
            extent.add(self.measure(target, level + 1)?, copies);
        }
        self.known[node.id().get_usize()] = Some(extent);
        Ok(extent)
    }

    /// An element's own size, and the elements that it links to.
    fn inspect(&mut self, node: Node<'a, 'input>) -> Result<(u64, Vec<Node<'a, 'input>>), Cause> {
        let by_id = self.by_id;
        let named = |id: &str| by_id.get(id).map_or(&[][..], Vec::as_slice);
        let mut bytes = ELEMENT_BYTES.saturating_add(self.styles.matching_cost(node));
        self.scan(bytes)?;
        let mut targets = Vec::new();
        let mut styles: Vec<&str> = self.styles.declarations_for(node).collect();
        for attribute in node.attributes() {
            let value = attribute.value();
            match attribute.name() {
                "href" if !matches!(name(node), "a" | "image") => {
                    let id = value.trim().strip_prefix('#').unwrap_or_default();
                    let found = named(id.split(' ').next().unwrap_or_default());
                    let count = if name(node) == "use" { 1 } else { found.len() };
                    targets.extend(found.iter().take(count));
                }
                "href" | "d" | "points" => bytes += value.len() as u64,
                _ => styles.push(value),
            }
        }
        for style in styles {
            bytes += style.len() as u64;
            for found in url_targets(style).map(named) {
                self.scan(found.len() as u64 * 8)?;
                targets.extend(found.iter().filter(|n| RESOURCES.contains(&name(**n))));
            }
        }
        self.scan(bytes.saturating_add(targets.len() as u64 * 8))?;
        let letters = node
            .children()
            .filter(Node::is_text)
            .filter_map(|n| n.text());
        if node.ancestors().any(|outer| name(outer) == "text") {
            bytes += letters.map(|text| text.trim().len() as u64).sum::<u64>() * BYTES_PER_LETTER;
        }
        Ok((bytes, targets))
    }

    fn scan(&mut self, bytes: u64) -> Result<(), Cause> {
        self.scanned = self.scanned.saturating_add(bytes);
        limits::check_expanded(self.scanned / 2)
    }
}

fn name<'input>(node: Node<'_, 'input>) -> &'input str {
    node.tag_name().name()
}
