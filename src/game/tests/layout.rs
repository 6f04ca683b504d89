//! The table in windows of every size.

use bevy::text::TextLayoutInfo;

use crate::{game::tests::prelude::*, jobs::LibraryEvent, platform::HostEvent};

/// Seven buried cards, then King to Ace in mixed suits.
const LONGEST: &str =
    "2H 4H 6H 8H TH QH AS KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S AH/KS JS 9S 7S 5S 3S";
const WINDOWS: [(f32, f32, f32); 9] = [
    (360.0, 640.0, 3.0),
    (844.0, 390.0, 3.0),
    (768.0, 1024.0, 2.0),
    (640.0, 480.0, 1.0),
    (1280.0, 720.0, 1.0),
    (1536.0, 864.0, 1.25),
    (1920.0, 1080.0, 1.0),
    (3440.0, 1440.0, 1.0),
    (3840.0, 2160.0, 1.0),
];

#[test]
fn every_index_of_the_longest_column_shows_in_every_window() {
    let mut rig = Rig::with_board(LONGEST);
    rig.prefer(|settings| settings.lesson_offered = true);
    rig.keys("⎋⎋");
    for (width, height, scale) in WINDOWS {
        rig.resize(width, height, scale);
        rig.settle();
        rig.assert_cards_rest();
        let (layout, look) = (rig.get::<Layout>(), &rig.get::<CardArt>().look);
        let spread = &rig.get::<Spreads>()[0];
        let shape = look
            .compact
            .filter(|_| spread.compact)
            .unwrap_or(look.regular);
        let least = layout.card.y * shape.strip * if spread.compact { 0.9 } else { 1.0 };
        for pair in spread.centres.windows(2) {
            assert!(
                pair[1].y - pair[0].y >= least - 1.0,
                "{width}×{height}: {pair:?}"
            );
        }
    }
}

#[test]
fn nothing_overlaps_or_leaves_the_safe_area_at_any_interface_size() {
    let mut rig = Rig::deal(1);
    let notch = HostEvent::SafeArea([20.0, 30.0, 10.0, 5.0]);
    rig.host.notes().events.push_back(notch);
    for (width, height, scale) in WINDOWS {
        rig.resize(width, height, scale);
        for size in [0.8, 1.0, 1.6] {
            rig.prefer(|settings| settings.interface_scale = size);
            let layout = rig.get::<Layout>();
            let parts = [
                &[layout.area, layout.toolbar, layout.status],
                &layout.foundations[..],
            ]
            .concat();
            let safe = Rect::new(5.0, 20.0, width - 30.0, height - 10.0);
            for (at, part) in parts.iter().enumerate() {
                let case = format!("part {at} at {width}×{height}, {size}");
                assert_eq!(safe.union(*part), safe, "{case}");
                assert!(
                    parts[..at].iter().all(|it| it.intersect(*part).is_empty()),
                    "{case}"
                );
            }
        }
    }
}

#[test]
fn a_break_in_suit_shows_as_a_wider_step() {
    let rig = Rig::with_board(
        "KH QH JS/KS QS TS 9S 8S 7S 6S 5S 4S 3S 2S AS/JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH",
    );
    let centres = &rig.get::<Spreads>()[0].centres;
    assert!(centres[2].y - centres[1].y > (centres[1].y - centres[0].y) * 1.3);
}

#[test]
fn locked_cards_can_be_dimmed() {
    let mut rig = Rig::deal(1);
    rig.prefer(|settings| settings.dim_locked = true);
    let free: usize = (0..10).map(|column| rig.board().run_len(column)).sum();
    let world = rig.app.world_mut();
    let mut cards = world.query_filtered::<&Sprite, With<Column>>();
    assert_eq!(
        cards
            .iter(world)
            .filter(|card| card.color == Color::WHITE)
            .count(),
        free
    );
}

#[test]
fn dragging_the_window_larger_and_back_leaves_no_pictures_behind() {
    let mut rig = Rig::deal(1);
    let pictures = |rig: &mut Rig| {
        rig.resize(1280.0, 720.0, 1.0);
        rig.settle();
        rig.get::<Assets<Image>>().len()
    };
    let before = pictures(&mut rig);
    for step in 0..12 {
        let height = 800.0 + step as f32 * 7.0;
        rig.resize(height * 2.0, height, 1.0);
        rig.frame();
    }
    assert_eq!(pictures(&mut rig), before);

    let world = rig.app.world_mut();
    let mut texts = world.query::<&TextLayoutInfo>();
    let glyphs: Vec<_> = texts.iter(world).flat_map(|text| &text.glyphs).collect();
    let images = world.resource::<Assets<Image>>();
    assert!(!glyphs.is_empty());
    assert!(
        glyphs
            .iter()
            .all(|glyph| images.contains(glyph.atlas_info.texture))
    );
}

#[test]
fn a_toast_makes_way_for_a_notice_that_comes_with_it() {
    let mut rig = Rig::deal(1);
    rig.prefer(|settings| settings.lesson_offered = true);
    rig.resize(360.0, 640.0, 1.0);
    rig.settle();
    rig.host.notes().events.extend([
        HostEvent::Deck(LibraryEvent::Added(crate::theme::Added::Deck {
            theme: "dark".into(),
        })),
        HostEvent::Deck(LibraryEvent::NotKept(
            crate::file_error::FileErrorKind::DiskFull,
        )),
    ]);
    rig.settle();
    let texts = rig.laid_out_texts();
    let [toast, notice] = ["The deck is added", "no room left"].map(|part| {
        texts
            .iter()
            .find(|(text, _)| text.contains(part))
            .unwrap()
            .1
    });
    assert!(toast.max.y < notice.min.y, "{toast:?} over {notice:?}");
}
