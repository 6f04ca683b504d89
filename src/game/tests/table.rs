//! How the table reads: clean strips, the banner's room, the cloth, keys and celebrations.

use crate::{game::tests::prelude::*, profile::TableStyle, rules::Move};

const SCREENS: [(f32, f32, f32); 5] = [
    (1920.0, 1080.0, 1.0),
    (1366.0, 768.0, 1.0),
    (768.0, 1024.0, 2.0),
    (390.0, 750.0, 3.0),
    (667.0, 331.0, 2.0),
];
/// The first column is as long as one can be, and its Ace is to be moved.
const LONGEST: &str =
    "2H 4H 6H 8H TH QH AS KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S AH/KS JS 9S 7S 5S 3S";

fn on_each_screen(rig: &mut Rig, mut check: impl FnMut(&mut Rig, &str)) {
    rig.prefer(|settings| settings.lesson_offered = true);
    for (width, height, scale) in SCREENS {
        rig.resize(width, height, scale);
        rig.settle();
        check(rig, &format!("{width}×{height}"));
    }
}

#[test]
fn a_covered_card_shows_only_its_clean_top() {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1()[..20]);
    on_each_screen(&mut rig, |rig, case| {
        let (height, look) = (rig.get::<Layout>().card.y, &rig.get::<CardArt>().look);
        for spread in rig.get::<Spreads>().iter() {
            let shape = look.compact.filter(|_| spread.compact);
            let clean = shape.unwrap_or(look.regular).strip * 1.5 * height + 1.0;
            for step in spread.centres.windows(2).map(|it| it[1].y - it[0].y) {
                assert!(step <= clean, "{case}: {step}");
            }
        }
    });
}

#[test]
fn a_banner_moves_no_card_and_hides_no_index_or_trail() {
    for mut rig in [Rig::deal(1), Rig::with_board(LONGEST)] {
        on_each_screen(&mut rig, |rig, case| {
            let before = rig.get::<Spreads>().to_vec();
            rig.keys("h");
            assert_eq!(rig.get::<Spreads>().to_vec(), before, "{case}");
            let layout = rig.get::<Layout>();
            let floor = rig.get::<Reserved>().floor(layout);
            assert!(floor < layout.table.max.y - 40.0, "{case}: no banner");
            let last = rig.get::<Spreads>().around(layout, 0, 1);
            assert!(last.min.y + last.height() * 0.17 <= floor, "{case}");
            for mark in &rig.get::<Marks>().0 {
                if let Mark::Dot(centre, size, _) = mark {
                    assert!(centre.y + size / 2.0 <= floor, "{case}: {centre}");
                }
            }
            rig.act(CloseAdvice);
        });
    }
}

#[test]
fn a_finished_suit_is_about_as_large_as_the_cards() {
    on_each_screen(&mut Rig::deal(1), |rig, case| {
        let layout = rig.get::<Layout>();
        let share = layout.foundations[0].width() / layout.card.x;
        assert!(share > 0.85, "{case}: {share}");
    });
}

#[test]
fn cards_dropped_on_the_toolbar_go_home_without_a_word() {
    let mut rig = Rig::with_board(SPADES_ONE_MOVE_AWAY);
    on_each_screen(&mut rig, |rig, case| {
        let (texts, toolbar) = (rig.texts(), rig.get::<Layout>().toolbar);
        for along in [0.05, 0.5, 0.95] {
            rig.carry(Move::new(3, 5, 1));
            rig.release(toolbar.min + toolbar.size() * vec2(along, 0.5));
            rig.settle();
            assert_eq!((rig.moves(), &rig.texts()), (0, &texts), "{case}");
            rig.assert_cards_rest();
        }
    });
}

#[test]
fn columns_are_numbered_from_a_key_until_the_pointer_takes_a_card() {
    let mut rig = Rig::deal(1);
    assert_eq!(rig.count::<ColumnNumber>(), 0);
    rig.keys("→");
    let layout = rig.get::<Layout>().clone();
    let under = |(text, rect): (String, Rect)| Some((layout.column_at(rect.center())?, text));
    let mut numbers: Vec<_> = rig.laid_out_texts().into_iter().filter_map(under).collect();
    numbers.retain(|(_, text)| text.parse::<u8>().is_ok_and(|it| it > 0));
    numbers.sort();
    let keys: String = numbers.into_iter().map(|it| it.1).collect();
    assert_eq!(keys, "12345678910");
    rig.drag(win_of_deal_1()[0]);
    assert_eq!(rig.count::<ColumnNumber>(), 0);
}

#[test]
fn the_indicator_has_a_place_of_its_own() {
    let mut rig = Rig::deal(1);
    rig.prefer(|settings| settings.indicator = true);
    for text in ["deal", "Outlook", "Winnable"] {
        rig.assert_shows(text);
    }
}

#[test]
fn a_table_is_chosen_apart_from_the_deck_and_is_kept() {
    let mut rig = Rig::deal(1);
    rig.act(CARDS);
    rig.click_button(Setting::Table(TableStyle::Wine));
    let wine = rig.get::<ClearColor>().0;
    assert!(wine.to_srgba().red > 2.0 * wine.to_srgba().green);
    rig.act(ChooseDeck("dark".into()));
    let rig = rig.reopen();
    assert_eq!(rig.get::<CardArt>().theme, "dark");
    assert_eq!(rig.get::<ClearColor>().0, wine);
}

#[test]
fn wins_in_a_row_are_celebrated_differently() {
    let mut rig = Rig::deal(1);
    rig.prefer(|settings| settings.reduced_motion = Some(true));
    rig.rush(&win_of_deal_1());
    rig.settle();
    let first = rig.get::<Finale>().0.unwrap();
    rig.act(PlayCommand::Restart);
    assert_eq!(rig.get::<Finale>().0, None);
    rig.rush(&win_of_deal_1());
    rig.settle();
    let second = rig.get::<Finale>().0.unwrap();
    assert!(second != first && Pattern::EVERYDAY.contains(&second));
}

#[test]
fn every_pattern_shows_every_rank_and_keeps_clear_of_the_banner() {
    let mut rig = Rig::deal(1);
    rig.prefer(|settings| settings.reduced_motion = Some(true));
    rig.rush(&win_of_deal_1());
    rig.settle();
    rig.act(TABLE);
    on_each_screen(&mut rig, |rig, case| {
        for pattern in Pattern::EVERYDAY.into_iter().chain([Pattern::Whirl]) {
            rig.app.insert_resource(Finale(Some(pattern)));
            rig.settle();
            let layout = rig.get::<Layout>().clone();
            let mut clear = layout.table.inflate(1.0);
            // The foundations are empty, so their row is free.
            clear.min.y = clear.min.y.min(layout.status.max.y);
            clear.max.y = rig.get::<Reserved>().floor(&layout) + 1.0;
            let world = rig.app.world_mut();
            let mut cards = world.query::<(&Rank, &Suit, &Place)>();
            let (cards, half): (Vec<_>, _) = (cards.iter(world).collect(), layout.card / 2.0);
            for &(rank, suit, place) in &cards {
                let case = format!("{} in {pattern:?} at {case}", card_of(rank, suit));
                let at = |x, y| place.transform() * (half * vec2(x, y)).extend(0.0);
                for corner in [at(-1.0, -1.0), at(-1.0, 1.0), at(1.0, -1.0), at(1.0, 1.0)] {
                    assert!(clear.contains(vec2(corner.x, -corner.y)), "{case}");
                }
                let covers = |other: &Place| {
                    let own = other.transform().compute_affine().inverse();
                    let point = own.transform_point3(at(-0.68, 0.8)).xy();
                    other.height > place.height && point.abs().cmplt(half).all()
                };
                assert!(!cards.iter().any(|it| covers(it.2)), "{case}");
            }
        }
    });
}
