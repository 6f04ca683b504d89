//! JSON as people type it and editors save it.

use jsonc_parser::{ParseOptions, Scanner, ScannerOptions, errors::ParseError};
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Reads JSON with comments, trailing commas or any kind of quotes.
pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, ParseError> {
    let options = ParseOptions {
        // A missing comma may be a missing line, and NaN is no setting.
        allow_missing_commas: false,
        allow_non_finite_numbers: false,
        ..ParseOptions::default()
    };
    jsonc_parser::parse_to_serde_value(&mend(text), &options)
}

/// Rewrites what the parser has no option for, but the first release opened: `#` comments, a
/// last comment left open, curly quotes and invisible marks. Lines keep their numbers.
fn mend(mut text: &str) -> String {
    let mut mended = String::with_capacity(text.len());
    loop {
        let mut scanner = Scanner::new(text, &ScannerOptions::default());
        while let Ok(Some(_)) = scanner.scan() {}
        let (understood, rest) = text.split_at(scanner.token_start());
        mended += understood;
        let mut after = rest.chars();
        text = match after.next() {
            Some('#') => rest.trim_start_matches(|letter| !matches!(letter, '\n' | '\r')),
            Some('/') if rest.starts_with("/*") => "",
            Some('\u{feff}' | '\u{200b}' | '\u{1a}') => {
                mended.push(' ');
                after.as_str()
            }
            Some('“' | '”' | '„') => straighten(after.as_str(), &mut mended),
            _ => return mended + rest,
        };
    }
}

/// Copies a string whose curly opening quote has been read, and gives what follows it.
fn straighten<'a>(text: &'a str, json: &mut String) -> &'a str {
    json.push('"');
    let mut letters = text.chars();
    while let Some(next) = letters.next() {
        if matches!(next, '"' | '“' | '”') {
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
