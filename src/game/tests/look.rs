//! The look: contrast, shapes beside colours, entrances, the phone's table and the result's place.

use bevy::ui::InteractionDisabled;
use palette::contrast;

use super::screens::DIALOGS;
use crate::{game::tests::prelude::*, profile::TableStyle};

const PHONES: [(f32, f32); 3] = [(320.0, 568.0), (390.0, 780.0), (844.0, 390.0)];

fn won() -> Rig {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1());
    rig.settle();
    rig
}

/// Each text that is in use, with its contrast to the nearest ground under it.
fn contrasts(rig: &mut Rig) -> Vec<(String, f32)> {
    let world = rig.app.world_mut();
    let mut texts = world.query::<(Entity, &Text, &TextColor)>();
    let upwards =
        |from| std::iter::successors(Some(from), |&it| world.get(it).map(ChildOf::parent));
    let in_use = |text| upwards(text).all(|it| world.get::<InteractionDisabled>(it).is_none());
    let measure = |(entity, text, ink): (Entity, &Text, &TextColor)| {
        let mut grounds = upwards(entity).filter_map(|it| world.get::<BackgroundColor>(it));
        let ground = grounds.find(|it| it.0.alpha() > 0.0).unwrap();
        (text.0.clone(), contrast(ink.0, ground.0))
    };
    let texts = texts
        .iter(world)
        .filter(|it| !it.1.is_empty() && in_use(it.0));
    texts.map(measure).collect()
}

#[test]
fn every_text_has_a_contrast_of_4_5_on_light_and_dark_paper() {
    let mut rig = won();
    for (deck, table) in [("classic", TableStyle::Linen), ("dark", TableStyle::Deck)] {
        rig.act(ChooseDeck(deck.into()));
        rig.act(Setting::Table(table));
        assert_eq!(
            rig.get::<Tints>().paper == palette::IVORY,
            deck == "classic"
        );
        for screen in DIALOGS.into_iter().chain([TABLE]) {
            rig.act(screen);
            for (text, contrast) in contrasts(&mut rig) {
                assert!(contrast >= 4.5, "{deck}, {screen:?}: {text} has {contrast}");
            }
        }
    }
}

#[test]
fn the_interface_can_be_read_whatever_colours_a_theme_sets() {
    let steps = [0, 0x80, 0xf4];
    let colours = steps.map(|r| steps.map(|g| steps.map(|b| Color::srgb_u8(r, g, b))));
    let colours = colours.as_flattened().as_flattened();
    for (&paper, &accent) in colours
        .iter()
        .flat_map(|a| colours.iter().map(move |b| (a, b)))
    {
        let it = Tints::new(paper, paper, Some(accent), palette::GOLD);
        for ink in [it.ink, it.muted, it.accent, it.good, it.danger] {
            for ground in [it.paper, it.raised, it.hovered] {
                assert!(contrast(ink, ground) >= 4.5, "{paper:?}, {accent:?}");
            }
        }
        assert!(contrast(it.on_button, it.button) >= 4.5 && contrast(it.button, it.paper) > 1.5);
        assert!(contrast(palette::FAINT, it.tray) > 3.0, "{paper:?}");
        assert!(contrast(palette::MUTED, it.tray) >= 4.5, "{paper:?}");
    }
    let ivory = Color::srgb_u8(0xf4, 0xf0, 0xe6);
    let tints = Tints::new(ivory, ivory, None, palette::GOLD);
    for mark in [
        palette::GOLD,
        palette::LEGAL,
        palette::DANGER,
        palette::FOCUS,
    ] {
        assert!(contrast(tints.on_table(mark), ivory) > 3.0, "{mark:?}");
    }
}

#[test]
fn rings_that_show_together_differ_in_shape() {
    use Highlight::*;

    for (one, other) in [
        (SameSuit, Parent),
        (Hint, Target),
        (Hint, Blamed),
        (Target, Blamed),
    ] {
        assert_ne!(one.line(), other.line(), "{one:?}, {other:?}");
    }
}

#[test]
fn a_dialog_arrives_once_and_leaves_a_trace_unless_motion_is_reduced() {
    let is_moving = |rig: &mut Rig| {
        let world = rig.app.world_mut();
        let mut poses = world.query_filtered::<&UiTransform, With<Arrives>>();
        poses.iter(world).any(|it| *it != UiTransform::IDENTITY)
    };
    for reduced in [false, true] {
        let mut rig = Rig::deal(1);
        rig.prefer(|it| (it.reduced_motion, it.lesson_offered) = (Some(reduced), true));
        let at_rest = rig.count::<Node>();
        rig.ask(SETTINGS);
        rig.frame();
        assert_eq!(is_moving(&mut rig), !reduced);
        rig.settle();
        rig.ask(Setting::Toggle(Switch::Mute));
        rig.frame();
        assert!(
            !is_moving(&mut rig),
            "a dialog that is built anew stays still"
        );
        rig.ask(TABLE);
        rig.frame();
        assert_eq!(rig.count::<Node>() > at_rest, !reduced);
        assert!(!rig.shows("Language"));
        rig.settle();
        assert_eq!(rig.count::<Node>(), at_rest);
    }
}

#[test]
fn on_a_phone_the_columns_lie_apart_and_their_cards_overlap() {
    let mut rig = Rig::deal(1);
    // The rank is 103 high on a compact face that is 250 wide.
    for ((width, height), least_rank) in PHONES.into_iter().zip([11.0, 13.5, 23.0]) {
        rig.resize(width, height, 3.0);
        rig.settle();
        let layout = rig.get::<Layout>();
        assert!(
            layout.card.x * 103.0 / 250.0 >= least_rank,
            "{}",
            layout.card
        );
        assert!(layout.slot(1).min.x - layout.slot(0).max.x >= 4.0);
        for spread in rig.get::<Spreads>().iter() {
            let mut steps = spread.centres.windows(2).map(|it| it[1].y - it[0].y);
            assert!(spread.compact && steps.all(|it| it < layout.card.y * 0.55));
        }
    }
}

#[test]
fn undo_lies_under_the_thumb_that_is_chosen_and_the_choice_is_kept() {
    let mut rig = Rig::deal(1);
    for (width, height) in PHONES {
        rig.resize(width, height, 3.0);
        for is_left in [false, true] {
            rig.act(SETTINGS);
            rig.click_button(Setting::LeftHanded(is_left));
            rig.act(TABLE);
            let undo = rig.button(PlayCommand::Undo).rect.center();
            assert_eq!(undo.x < width / 2.0, is_left, "{width}×{height}");
            assert!(undo.y > height / 2.0);
            let layout = rig.get::<Layout>();
            for part in [layout.toolbar, layout.status, layout.inlay] {
                assert!(part.intersect(layout.area).is_empty());
            }
        }
    }
    assert!(rig.reopen().get::<Preferences>().left_handed);
}

#[test]
fn the_result_covers_no_card_of_the_celebration() {
    let mut rig = won();
    for (width, height) in PHONES.into_iter().chain([(1280.0, 720.0), (768.0, 1024.0)]) {
        rig.resize(width, height, 2.0);
        rig.settle();
        let [left, top, across, down] = rig.element("dialog", "You won!").rect;
        let result = Rect::new(left, top, left + across, top + down);
        let next = rig
            .button(DealRequest::New(rig.get::<Preferences>().difficulty))
            .rect;
        assert_eq!(result.union(next), result, "{width}×{height}");
        let card = rig.get::<Layout>().card;
        let world = rig.app.world_mut();
        for place in world.query::<&Place>().iter(world) {
            let middle = Rect::from_center_size(place.centre, card.xx() * place.scale);
            assert!(middle.intersect(result).is_empty(), "{width}×{height}");
        }
    }
}

#[test]
fn a_press_or_a_key_skips_the_celebration_but_the_winning_tap_does_not() {
    for key in [None, Some('\n'), Some('⎋')] {
        let mut rig = Rig::deal(1);
        rig.rush(&win_of_deal_1());
        let press = |rig: &mut Rig| {
            match key {
                Some(key) => rig.stroke(key),
                None => {
                    rig.press(vec2(300.0, 300.0));
                    rig.release(vec2(300.0, 300.0));
                }
            }
            (0..4).for_each(|_| _ = rig.frame());
        };
        press(&mut rig);
        (0..30).for_each(|_| _ = rig.frame());
        assert_eq!(rig.screen(), TABLE, "{key:?}");
        press(&mut rig);
        assert_eq!(rig.screen(), RESULT, "{key:?}");
    }
}

#[test]
fn artwork_is_drawn_at_its_size_and_goes_with_its_dialog() {
    let mut rig = Rig::deal(1);
    let pictures = |rig: &mut Rig| {
        let world = rig.app.world_mut();
        let mut nodes = world.query_filtered::<(&ImageNode, &ComputedNode), With<Illustration>>();
        let size = |(it, node): (&ImageNode, &ComputedNode)| {
            let image = world.resource::<Assets<Image>>().get(&it.image).unwrap();
            assert_eq!(image.size_f32(), node.size());
            it.image.id()
        };
        Vec::from_iter(nodes.iter(world).map(size))
    };
    rig.act(MENU);
    let shown = pictures(&mut rig);
    assert_eq!(shown.len(), 4);
    rig.act(TABLE);
    assert!(
        !shown
            .iter()
            .any(|&id| rig.get::<Assets<Image>>().contains(id))
    );
}

#[test]
fn the_help_says_command_on_a_mac() {
    let mut rig = Rig::deal(1);
    rig.host.notes().is_apple = true;
    rig.act(HOW_TO_PLAY);
    rig.assert_shows("Command+C");
    assert!(!rig.shows("Ctrl"));
}
