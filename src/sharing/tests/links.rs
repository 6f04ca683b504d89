use chrono::NaiveDate;
use data_encoding::BASE32_DNSSEC;

use super::*;

const SITE: &str = "https://example.org/simon/";

#[test]
fn a_link_is_found_wherever_it_stands() {
    for (game, _, query) in pinned() {
        let link = format!("{SITE}?{query}");
        for text in [
            format!("?{query}"),
            format!("{SITE}index.html?lang=da&{query}&fbclid=a-b_c#top"),
            format!("Deal 7 took me 61 moves, from 7H on 8S. Try {link}!\r\nSee you"),
            format!("Seen this? {link}?"),
            format!("> (_{link}_)…"),
            format!("[{link}]({link}), <{link}>"),
            format!("<a href=\"{link}\">My Simple Simon game record</a>"),
            format!("[InternetShortcut]\r\nURL={link}\r\n"),
            format!("{link}🎉 {SITE}?lang=da"),
        ] {
            assert_eq!(opened(&text).as_ref(), Ok(&game), "{text}");
        }
    }
    assert_eq!(opened("?deal=%2324"), Ok(deal("24")));
}

#[test]
fn links_that_differ_are_not_chosen_between() {
    for text in ["?deal=1&deal=2", "Try ?deal=1 or ?daily=2026-12-26"] {
        assert_eq!(opened(text), Err(SharingError::NotAGame), "{text}");
    }
}

#[test]
fn a_daily_link_names_a_whole_date() {
    let result = format!("Simple Simon 2026-12-26\n🥇 61 moves, 4:07\n{SITE}?daily=2026-12-26.");
    let date = NaiveDate::from_ymd_opt(2026, 12, 26).unwrap();
    assert_eq!(read(result.as_bytes()), Ok(SharedItem::Daily(date)));
    for date in ["", "2026-12-2", "2026-02-30", "%2B12026-12-26", "today"] {
        let link = format!("{SITE}?daily={date}");
        assert_eq!(opened(&link), Err(SharingError::Damaged), "{date}");
    }
}

#[test]
fn a_bad_number_is_named_as_one() {
    for name in ["", "0", "-4", "abc", "2147483648", "24,61"] {
        let link = format!("{SITE}?deal={name}");
        assert_eq!(opened(&link), Err(SharingError::BadDeal), "{name}");
    }
}

#[test]
fn a_cut_or_changed_link_never_opens_another_game() {
    let coded = pinned()
        .into_iter()
        .filter(|row| !row.2.starts_with("deal="));
    for (game, _, query) in coded {
        for at in 0..query.len() {
            let (head, tail) = query.split_at(at);
            assert!(opened(head).is_err(), "{head}");
            let changed = (' '..='~').map(|other| format!("{head}{other}{}", &tail[1..]));
            let added = ['0', 'v', '\n'].map(|other| format!("{head}{other}{tail}"));
            for link in changed.chain(added).chain([head.to_owned() + &tail[1..]]) {
                if let Ok(arrived) = opened(&link) {
                    assert_eq!(arrived, game, "{link}");
                }
            }
        }
    }
}

/// A link to these bytes, with the right checksum.
fn sealed(body: &[u8]) -> String {
    let sum = crc32fast::hash(body).to_le_bytes();
    format!("game={}", BASE32_DNSSEC.encode(&[body, &sum].concat()))
}

fn body(game: &Shared) -> Vec<u8> {
    let code = code::write(game).unwrap();
    let bytes = BASE32_DNSSEC.decode(code.as_bytes()).unwrap();
    bytes[..bytes.len() - 4].to_vec()
}

#[test]
fn a_later_version_is_told_from_damage() {
    let mut body = body(&win());
    assert_eq!(opened(&sealed(&body)), Ok(win()));
    let longer = [&body[..], &[0]].concat();
    assert_eq!(opened(&sealed(&longer)), Err(SharingError::Damaged));
    let changed = sealed(&body).replace("game=0", "game=1");
    assert_eq!(opened(&changed), Err(SharingError::Damaged));
    body[0] = 2;
    assert_eq!(opened(&sealed(&body)), Err(SharingError::Newer));
}

#[test]
fn a_right_checksum_lets_only_legal_games_in() {
    let (mut accepted, mut refused) = (0, 0);
    for (game, ..) in pinned() {
        let body = body(&game);
        for bit in 0..body.len() * 8 {
            let mut body = body.clone();
            body[bit / 8] ^= 1 << (bit % 8);
            if let Ok(game) = opened(&sealed(&body)) {
                assert_eq!(opened(&game.text()), Ok(game));
                accepted += 1;
            } else {
                refused += 1;
            }
        }
    }
    assert!(accepted > 0 && refused > 0, "{accepted} and {refused}");
}
