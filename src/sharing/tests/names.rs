use serde_json::json;

use super::*;

fn name(text: &str) -> DealName {
    text.parse().unwrap()
}

#[test]
fn each_deal_has_one_name() {
    for (text, written) in [
        ("24", "24"),
        ("pysol24", "24"),
        ("pysol31999", "31999"),
        ("ms100000", "100000"),
        ("00000000000002400240", "2400240"),
        ("pysol32000", "pysol32000"),
        (" PySol #2400240 ", "pysol2400240"),
        ("10000000000", "pysol10000000000"),
        ("# 98804262199142645760", "pysol98804262199142645760"),
    ] {
        assert_eq!(name(text).to_string(), written);
        assert_eq!(name(text), name(written));
        assert_eq!(
            matches!(name(text), DealName::Numbered(_)),
            written.parse::<u32>().is_ok()
        );
    }
    for (text, cause) in [
        ("0", "no such deal"),
        ("9999999999", "no such deal"),
        ("-98804262199142645760", "no such deal"),
        ("100000000000000000000", "no such deal"),
        (&"9".repeat(50), "no such deal"),
        ("pysol0", "no such deal"),
        ("ms2147483648", "no such deal"),
        ("pysol", "whole number"),
        ("pysol+32000", "whole number"),
        ("9880426219 9142645760", "whole number"),
    ] {
        let error = text.parse::<DealName>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_numbered_deal_is_stored_as_its_number() {
    for (text, stored) in [("24", json!(24)), ("pysol32000", json!("pysol32000"))] {
        assert_eq!(json!(name(text)), stored);
        assert_eq!(serde_json::from_value(stored).ok(), Some(name(text)));
    }
    for stored in [json!(0), json!(2147483648u32), json!(1.5), json!("pysol")] {
        assert!(serde_json::from_value::<DealName>(stored).is_err());
    }
}

/// The cards are from Python 3.11's `random`, for seeds of one, two and three words.
#[test]
fn pysolfc_games_are_shuffled_as_python_does() {
    for (text, first, last) in [
        ("pysol32000", "7S 3C 6S 6H TC JH 8C 2D", "AS"),
        ("pysol2400240", "9D 5C 7D 4H TH 7S KH AC", "3S"),
        ("pysol4294967295", "8H KH AH 9D 2D 7C 3D 4C", "8S"),
        ("pysol4294967296", "6C TH 5C QS 8C QD AD 8D", "KC"),
        ("18446744073709551615", "2C 6H JD 9D 8D 2D AH 2S", "8C"),
        ("18446744073709551616", "QD 3D 6D 4S TC JH 4C KH", "JS"),
        ("98804262199142645760", "AH JD QH 2S 8C 3H AD TS", "7S"),
        ("99999999999999999999", "KS 7S 5H 6D 6H AH 5D 9C", "TS"),
    ] {
        let board = name(text).board().to_string();
        let columns: Vec<&str> = board.lines().collect();
        assert_eq!([columns[0], columns[9]], [first, last], "{text}");
    }
}
