//! The banner under the columns. It never blocks play: long columns close up to make room.

use accesskit::Role;
use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    Screen, Stage,
    access::Announce,
    builder::{Builder, Kit, accessible},
    buttons::Look,
    icons::Icon,
    offers::Offer,
    style::{Type, covering, floating, layer, row, space},
};
use crate::{
    game::{
        actions::Action,
        advice::{Advice, DemoControl},
        pace::Pace,
        play::Current,
        table::Layout,
        words::Words,
    },
    rules::History,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BannerHeight>()
        .add_systems(Update, (measure, build).chain().in_set(Stage::Build));
}

/// How much of the columns' height the banner takes, in logical pixels.
#[derive(Resource, Default, PartialEq)]
pub(in crate::game) struct BannerHeight(pub(in crate::game) f32);

#[derive(Component)]
struct Anchor;

#[derive(Component)]
struct Banner;

/// What is said, the buttons under it with the likeliest first, and how to close it.
struct Wording {
    text: String,
    buttons: Vec<(&'static str, Action)>,
    close: Option<Action>,
}

fn ways_out(history: &History) -> Vec<(&'static str, Action)> {
    let back = [("undo", Action::Undo), ("restart", Action::Restart)];
    let back = back.into_iter().filter(|_| !history.turns().is_empty());
    back.chain([("new", Action::Open(Screen::NewGame))])
        .collect()
}

fn advice_wording(
    advice: Advice,
    history: &History,
    words: &Words,
) -> (String, Vec<(&'static str, Action)>) {
    let about = |id, step| words.fill(id, [("step", words.step(history.board(), step).into())]);
    let play = ("play-hint", Action::PlayHint);
    match advice {
        Advice::None | Advice::Thinking => (words.say("hint-thinking"), vec![]),
        Advice::Winning(step) => (
            about("hint-winning", step),
            vec![play, ("show-me", Action::ShowMe)],
        ),
        Advice::Unsure(Some(step)) => (about("hint-unsure", step), vec![play]),
        Advice::Unsure(None) => (words.say("hint-no-idea"), ways_out(history)),
        Advice::Retracing => (words.say("hint-retracing"), vec![]),
        Advice::Hopeless => (
            words.say("hint-hopeless"),
            vec![("new", Action::Open(Screen::NewGame))],
        ),
        Advice::Regret(step) => (about("hint-regret", step), vec![("hint", Action::Hint)]),
        Advice::LostAfter { turns, certain } => {
            let moves: usize = history.turns()[..turns].iter().map(Vec::len).sum();
            let step = words.step(&history.boards()[turns], history.turns()[turns][0]);
            let id = if certain {
                "hint-lost"
            } else {
                "hint-lost-unsure"
            };
            let text = words.fill(id, [("number", (moves + 1).into()), ("step", step.into())]);
            (text, vec![("go-back", Action::GoBack(turns))])
        }
    }
}

fn wording(offer: &Offer, history: &History, words: &Words) -> Option<Wording> {
    let say = |id| words.say(id);
    let dismiss = Some(Action::Dismiss);
    let ((text, buttons), close) = match *offer {
        Offer::Nothing => return None,
        Offer::Notice(ref text) => ((text.clone(), vec![]), Some(Action::DismissNotice)),
        Offer::Showing { .. } => {
            let take_over = ("take-over", Action::Demo(DemoControl::TakeOver));
            ((say("showing"), vec![take_over]), None)
        }
        Offer::Advice(advice) => (advice_wording(advice, history, words), dismiss),
        Offer::Lesson(step) if history.board().is_won() => (
            (say(step.message), vec![("lesson-leave", Action::EndLesson)]),
            None,
        ),
        Offer::Lesson(step) => ((say(step.message), vec![]), Some(Action::EndLesson)),
        Offer::Won => {
            let buttons = vec![
                ("new", Action::Open(Screen::NewGame)),
                ("result", Action::Open(Screen::Won)),
            ];
            ((say("all-home"), buttons), None)
        }
        Offer::NoMoves => ((say("no-moves"), ways_out(history)), dismiss),
        Offer::OnlyShuffles => ((say("only-shuffles"), ways_out(history)), dismiss),
        Offer::Finish => (
            (say("only-gathering"), vec![("finish", Action::Finish)]),
            dismiss,
        ),
        Offer::Shelved(id) => (
            (say("shelved"), vec![("resume", Action::Resume(id))]),
            dismiss,
        ),
        Offer::FirstLesson => (
            (
                say("lesson-offer"),
                vec![("lesson-start", Action::StartLesson)],
            ),
            dismiss,
        ),
    };
    Some(Wording {
        text,
        buttons,
        close,
    })
}

fn playback_controls(ui: &mut Builder, paused: bool, speed: u32) {
    let (icon, id) = if paused {
        (Icon::Play, "go-on")
    } else {
        (Icon::Pause, "pause")
    };
    ui.icon_button(
        Look::Plain,
        icon,
        ui.words.say(id),
        Action::Demo(DemoControl::PauseOrGoOn),
    );
    ui.icon_button(
        Look::Plain,
        Icon::Step,
        ui.words.say("step"),
        Action::Demo(DemoControl::Step),
    );
    let label = AccessibleLabel(ui.words.fill("speed", [("times", speed.into())]));
    ui.button(
        Look::Plain,
        format!("{speed}×"),
        Action::Demo(DemoControl::ChangeSpeed),
    )
    .insert(label);
}

fn build(
    offer: Res<Offer>,
    current: Res<Current>,
    kit: Kit,
    old: Query<Entity, With<Anchor>>,
    mut announcements: MessageWriter<Announce>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    if !offer.is_changed() && !kit.is_changed() {
        return;
    }
    pace.stay_awake();
    old.iter()
        .for_each(|anchor| commands.entity(anchor).despawn());
    let Some(Wording {
        text,
        buttons,
        close,
    }) = wording(&offer, &current.history, &kit.words)
    else {
        return;
    };
    if offer.is_changed() {
        announcements.write(Announce(text.clone()));
    }
    let node = Node {
        align_items: AlignItems::End,
        justify_content: JustifyContent::Center,
        ..covering(kit.layout.area, &kit.layout)
    };
    let anchor = (
        Anchor,
        node,
        layer::BANNER,
        TabGroup::new(0),
        Pickable::IGNORE,
    );
    let anchor = commands.spawn((anchor, accessible(Role::Group))).id();
    // On a narrow screen the buttons go under the text.
    let stacked = kit.layout.area.width() < 520.0 * kit.layout.ui_scale && !buttons.is_empty();
    let panel = Node {
        flex_direction: if stacked {
            FlexDirection::Column
        } else {
            FlexDirection::Row
        },
        align_items: if stacked {
            AlignItems::Stretch
        } else {
            AlignItems::Center
        },
        flex_shrink: 1.0,
        flex_grow: if stacked { 1.0 } else { 0.0 },
        max_width: px(900),
        padding: UiRect::all(px(5)),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(space::PANEL_RADIUS),
        ..row(space::TINY)
    };
    kit.under(anchor, &mut commands)
        .nest((Banner, panel, floating()), |ui| {
            let margin = UiRect::axes(px(11), space::TINY);
            ui.text(Type::Body, text).insert((
                Node {
                    margin,
                    ..default()
                },
                TextLayout::linebreak(LineBreak::WordOrCharacter),
            ));
            let controls = Node {
                justify_content: JustifyContent::End,
                ..row(space::TINY)
            };
            ui.nest(controls, |ui| {
                if let Offer::Showing { paused, speed } = *offer {
                    playback_controls(ui, paused, speed);
                }
                for (order, (id, action)) in buttons.into_iter().enumerate() {
                    ui.button(Look::chosen_if(order == 0), ui.words.say(id), action);
                }
                if let Some(action) = close {
                    let id = if action == Action::EndLesson {
                        "lesson-skip"
                    } else {
                        "close"
                    };
                    ui.icon_button(Look::Quiet, Icon::Close, ui.words.say(id), action);
                }
            });
        });
}

fn measure(
    banner: Option<Single<&ComputedNode, With<Banner>>>,
    layout: Res<Layout>,
    mut height: ResMut<BannerHeight>,
    mut pace: ResMut<Pace>,
) {
    let taken = banner.map_or(0.0, |node| {
        node.size().y / layout.scale_factor + 6.0 * layout.ui_scale
    });
    if height.set_if_neq(BannerHeight(taken)) {
        pace.stay_awake();
    }
}
