//! A rough reading of an SVG's style sheets: enough to tell what an element may link to.

use std::collections::BTreeMap;

use resvg::usvg::roxmltree::{Document, Node};

pub(super) struct StyleSheet {
    /// The declarations of each rule.
    bodies: Vec<String>,
    /// Rules by what the end of a selector asks for: `.class`, `#id`, `tag`, or nothing.
    by_key: BTreeMap<String, Vec<usize>>,
    /// How many selectors there are with each number of combinators.
    selectors: BTreeMap<u32, u64>,
}

impl StyleSheet {
    pub(super) fn of(xml: &Document) -> Self {
        let elements = xml.descendants().filter(|node| node.has_tag_name("style"));
        let texts = elements
            .flat_map(|style| style.children())
            .filter(Node::is_text);
        let css = without_comments(&texts.filter_map(|node| node.text()).collect::<String>());
        // A brace in a string would throw the split out, so then any rule may match anything.
        let has_odd_quotes = |part: &str| part.matches(['"', '\'']).count() % 2 == 1;
        let is_muddled = css.split(['{', '}']).any(has_odd_quotes);
        let mut sheet = Self {
            bodies: Vec::new(),
            by_key: BTreeMap::new(),
            selectors: BTreeMap::new(),
        };
        for rule in css.split('}').filter(|rule| !rule.trim().is_empty()) {
            let (selectors, body) = rule.split_once('{').unwrap_or(("", rule));
            for selector in selectors.split(',') {
                let combinators = selector.split_whitespace().skip(1).count();
                *sheet
                    .selectors
                    .entry(combinators.min(64) as u32)
                    .or_default() += 1;
                let key = if is_muddled { "" } else { key(selector.trim()) };
                let rules = sheet.by_key.entry(key.into()).or_default();
                rules.push(sheet.bodies.len());
            }
            sheet.bodies.push(body.into());
        }
        sheet
    }

    /// The work of trying every selector on an element. Each combinator tries every ancestor.
    pub(super) fn matching_cost(&self, node: Node) -> u64 {
        let costs = self.selectors.iter().map(|(&combinators, &count)| {
            let depth = node.ancestors().count() as u64;
            depth.saturating_pow(combinators).saturating_mul(count)
        });
        costs.fold(0, u64::saturating_add)
    }

    /// The declarations of at least every rule that matches an element.
    pub(super) fn declarations_for(&self, node: Node) -> impl Iterator<Item = &str> {
        let mut keys = Vec::new();
        if !self.bodies.is_empty() {
            let classes = node.attribute("class").unwrap_or_default();
            keys.extend(classes.split_whitespace().map(|class| format!(".{class}")));
            keys.extend(node.attribute("id").map(|id| format!("#{id}")));
            keys.extend([node.tag_name().name().to_owned(), String::new()]);
            keys.sort();
            keys.dedup();
        }
        let rules = keys.into_iter().filter_map(|key| self.by_key.get(&key));
        rules.flatten().map(|&rule| self.bodies[rule].as_str())
    }
}

/// The ids in the `url(#id)`s of a value.
pub(super) fn url_targets(value: &str) -> impl Iterator<Item = &str> {
    value.split('(').skip(1).filter_map(|rest| {
        let id = rest.trim_start().trim_start_matches(['"', '\'']);
        let id = id.trim_start().strip_prefix('#')?;
        id.split([')', '"', '\'']).next().map(str::trim)
    })
}

fn key(selector: &str) -> &str {
    let last = selector.rsplit([' ', '\n', '\t', '>', '+']).next();
    let last = last.unwrap_or_default();
    let is_plain = |c: char| c.is_alphanumeric() || "-_.#".contains(c);
    if last.chars().all(is_plain) {
        &last[last.rfind(['.', '#']).unwrap_or(0)..]
    } else {
        ""
    }
}

fn without_comments(css: &str) -> String {
    let mut kept = String::new();
    let mut rest = css;
    while let Some((before, comment)) = rest.split_once("/*") {
        kept += before;
        rest = comment.split_once("*/").map_or("", |(_, after)| after);
    }
    kept + rest
}
