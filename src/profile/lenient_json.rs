//! JSON as people type it and editors save it.

use serde_json::Value;

/// Strict JSON from text in any usual encoding, with comments, trailing commas or curly quotes.
/// Lines keep their numbers.
pub(super) fn tidy(bytes: &[u8]) -> String {
    let text = crate::encoding::decode(bytes);
    let mut json = String::with_capacity(text.len());
    let mut last_comma = None;
    let mut rest = text.as_str();
    while let Some(next) = rest.chars().next() {
        let after = &rest[next.len_utf8()..];
        rest = match next {
            '"' | '“' | '”' | '„' | '\'' => {
                last_comma = None;
                copy_string(next, after, &mut json)
            }
            '#' => skip_line(after),
            '/' if after.starts_with('/') => skip_line(after),
            '/' if after.starts_with('*') => {
                let (comment, after) = after[1..].split_once("*/").unwrap_or((after, ""));
                json.extend(comment.matches('\n'));
                after
            }
            _ if next.is_whitespace() || "\u{feff}\u{200b}\u{1a}".contains(next) => {
                json.push(if next == '\n' { next } else { ' ' });
                after
            }
            _ => {
                if let (Some(comma), '}' | ']') = (last_comma, next) {
                    json.replace_range(comma..=comma, " ");
                }
                last_comma = (next == ',').then_some(json.len());
                json.push(next);
                after
            }
        };
    }
    json
}

fn skip_line(text: &str) -> &str {
    text.trim_start_matches(|next| next != '\n' && next != '\r')
}

/// Copies a string whose `opening` quote has been read, and gives what follows it.
fn copy_string<'a>(opening: char, text: &'a str, json: &mut String) -> &'a str {
    let closing = match opening {
        '"' => "\"",
        '\'' => "'",
        _ => "\"“”",
    };
    json.push('"');
    let mut letters = text.chars();
    while let Some(next) = letters.next() {
        if closing.contains(next) {
            json.push('"');
            break;
        }
        json.push(next);
        if next == '\\' {
            json.extend(letters.next());
        }
    }
    letters.as_str()
}

/// Whether two names differ only in case and in how their words are joined.
pub(super) fn same_word(a: &str, b: &str) -> bool {
    let letters = |name| {
        str::chars(name)
            .filter(|c| c.is_alphanumeric())
            .map(|c| c.to_ascii_lowercase())
    };
    letters(a).eq(letters(b))
}

/// A value as it stands, then what else its writer may have meant.
pub(super) fn readings(value: &Value) -> impl Iterator<Item = Value> + use<> {
    let meant = match value {
        Value::String(text) => Some(meaning(text)),
        Value::Number(number) => number.as_u64().filter(|&n| n <= 1).map(|n| (n == 1).into()),
        _ => None,
    };
    [value.clone()].into_iter().chain(meant)
}

fn meaning(text: &str) -> Value {
    let word = text.trim().to_ascii_lowercase().replace([' ', '-'], "_");
    match word.as_str() {
        "true" | "yes" | "on" => true.into(),
        "false" | "no" | "off" => false.into(),
        "" | "null" | "none" | "any" | "auto" | "system" => Value::Null,
        _ => match text.trim().replace(',', ".").parse() {
            Ok(number) => Value::Number(number),
            Err(_) => word.into(),
        },
    }
}
