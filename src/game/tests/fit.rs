//! Text fits, in both languages, in small windows and at every interface size.

use std::collections::BTreeSet;

use bevy::text::{PositionedGlyph, TextLayoutInfo};

use super::screens::DIALOGS;
use crate::game::tests::prelude::*;

/// Width, height and interface size: the least room of each form, and of each side of "narrow".
const WINDOWS: [(f32, f32, f32); 7] = [
    (320.0, 480.0, 1.0),
    (360.0, 640.0, 0.8),
    (768.0, 1024.0, 1.6),
    (600.0, 800.0, 1.0),
    (568.0, 320.0, 1.6),
    (667.0, 331.0, 1.0),
    (1280.0, 720.0, 1.6),
];

/// Every text that leaves something that holds it, or runs into another.
fn overflows(rig: &mut Rig) -> Vec<String> {
    let layout = rig.get::<Layout>().clone();
    let world = rig.app.world_mut();
    let mut texts = world.query::<(Entity, &Text, &TextLayoutInfo)>();
    let rect = |it| rect_of(world.get(it).unwrap(), world.get(it).unwrap(), &layout);
    let parent = |it: &Entity| world.get(*it).map(ChildOf::parent);
    let (mut faults, mut seen) = (Vec::new(), Vec::<(&str, Rect, Entity)>::new());
    let is_shown = |it| world.get::<Node>(it).unwrap().display != Display::None;
    for (entity, Text(text), info) in texts
        .iter(world)
        .filter(|it| !it.1.is_empty() && is_shown(it.0))
    {
        let mut ink = rect(entity);
        // A word that cannot be broken passes the edge of its node.
        let right = |it: &PositionedGlyph| it.position.x + it.atlas_info.rect.half_size().x;
        let width = info.glyphs.iter().map(right).fold(0.0, f32::max);
        ink.max.x = ink.max.x.max(ink.min.x + width / layout.scale_factor);
        let ink = ink.inflate(-1.5);
        let (mut scrolls, mut root) = (false, entity);
        let mut holders = vec![(Rect::from_corners(Vec2::ZERO, layout.window), true)];
        for holder in std::iter::successors(Some(entity), parent) {
            let node = world.get::<Node>(holder).unwrap();
            scrolls |= node.overflow.y == OverflowAxis::Scroll;
            holders.push((rect(holder), scrolls));
            root = holder;
            // A chart's label stands on its bar.
            if holder == entity && node.position_type == PositionType::Absolute {
                break;
            }
        }
        holders[0].1 = scrolls || root == entity;
        let holds = |&(room, scrolls): &(Rect, bool)| {
            let outside = (room.min - ink.min).max(ink.max - room.max);
            outside.x <= 0.0 && (scrolls || outside.y <= 0.0)
        };
        if let Some((room, _)) = holders.iter().find(|it| !holds(it)) {
            faults.push(format!("{text:?} at {ink:?} leaves {room:?}"));
        }
        let meets = |it: &&(&str, Rect, Entity)| it.2 == root && !it.1.intersect(ink).is_empty();
        if let Some((other, ..)) = seen.iter().find(meets).filter(|_| !scrolls) {
            faults.push(format!("{text:?} meets {other:?}"));
        }
        seen.extend((!scrolls).then_some((text.as_str(), ink, root)));
    }
    for button in rig.buttons() {
        let (action, rect) = (button.action, button.rect);
        let across = rect.min.x >= -0.5 && rect.max.x <= layout.window.x + 0.5;
        // A week of seven such days is wider than the narrowest phone.
        let finger = Vec2::splat(44.0 * layout.ui_scale);
        let finger = finger.with_x(
            finger
                .x
                .min((layout.window.x - 48.0 * layout.ui_scale) / 7.0),
        );
        if !across || rect.size().cmplt(finger - 1.0).any() {
            faults.push(format!("{action:?} at {rect:?} does not take a finger"));
        }
    }
    faults
}

/// `tour` calls its second argument at each sight that must fit.
pub fn assert_fits(rig: &mut Rig, tour: impl Fn(&mut Rig, &mut dyn FnMut(&mut Rig))) {
    let mut faults = BTreeSet::new();
    for (width, height, size) in WINDOWS {
        rig.resize(width, height, 2.0);
        for language in ["en", "da"] {
            rig.prefer(|settings| {
                (settings.language, settings.interface_scale) = (Some(language.into()), size);
            });
            tour(rig, &mut |rig| {
                let case = |fault| format!("{width}×{height}: {fault}");
                faults.extend(overflows(rig).into_iter().map(case));
            });
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_check_finds_a_word_that_is_too_long_for_its_button() {
    let mut rig = Rig::deal(1);
    rig.keys("m");
    assert_eq!(overflows(&mut rig), [""; 0]);
    let world = rig.app.world_mut();
    let mut texts = world.query::<&mut Text>();
    let found = texts.iter_mut(world).find(|text| text.0 == "Puzzles");
    found.unwrap().0 = "Puzzles".repeat(4);
    rig.settle();
    assert!(overflows(&mut rig)[0].contains("PuzzlesPuzzles"));
}

#[test]
fn every_dialog_fits() {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1());
    rig.settle();
    assert_fits(&mut rig, |rig, look| {
        for screen in DIALOGS.into_iter().chain([TABLE]) {
            rig.act(screen);
            look(rig);
        }
    });
}

#[test]
fn the_fullest_status_and_the_banners_fit() {
    let mut rig = Rig::deal(2_000_000_001);
    rig.prefer(|settings| (settings.indicator, settings.show_par) = (true, true));
    rig.keys("p");
    assert_fits(&mut rig, |rig, look| {
        for keys in ["h", "t", "⎋⎋"] {
            rig.keys(keys);
            look(rig);
        }
    });
}

#[test]
fn a_review_fits_and_its_banner_is_one_row_on_a_phone_on_its_side() {
    let mut rig = Rig::deal(1);
    rig.host.notes().studies = true;
    rig.rush(&wander_until(1, is_lost).0);
    rig.keys("vv..");
    rig.assert_shows("lost the game");
    assert_fits(&mut rig, |rig, look| {
        look(rig);
        let layout = rig.get::<Layout>();
        if layout.form == Form::Rails && layout.window.x > 600.0 {
            let banner = rig.get::<Reserved>().banner;
            assert!((40.0..=45.0).contains(&banner.y), "{banner}");
        }
    });
}
