//! A few words that go away by themselves, such as why a move was refused.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Stage,
    access::Announce,
    builder::Kit,
    style::{Type, covering, floating, layer, space},
};
use crate::{
    game::{
        notices::Success,
        pace::Pace,
        play::{BranchNews, Change, MoveRefused, Objection, PositionChanged},
        table::{Layout, Reserved},
        words::Words,
    },
    profile::Timeline,
    rules::Refusal,
};

const SHOWN_FOR: Duration = Duration::from_secs(3);
/// Leaving fewer moves behind is only changing one's mind, and needs no word.
const MOVES_WORTH_TELLING: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Toast>().add_systems(
        Update,
        (
            explain_refusals,
            report_successes,
            report_branches,
            expire,
            show,
            keep_above_banner,
        )
            .chain()
            .in_set(Stage::Toast),
    );
}

#[derive(Message)]
pub(super) struct Toast(pub(super) String);

/// By the real clock, as the game sleeps meanwhile.
#[derive(Component)]
struct ShownUntil(Duration);

fn explain_refusals(
    mut refusals: MessageReader<MoveRefused>,
    words: Res<Words>,
    mut toasts: MessageWriter<Toast>,
) {
    for refused in refusals.read() {
        toasts.write(Toast(match refused.why {
            Objection::NoPlace => words.say("refused-no-place"),
            Objection::NotTaught => words.say("refused-lesson"),
            Objection::PuzzleOver => words.say("refused-puzzle-over"),
            Objection::NoRoom => words.say("refused-no-room"),
            Objection::Rule(Refusal::NoSuchCards) => words.say("refused-empty"),
            Objection::Rule(Refusal::SameColumn) => continue,
            Objection::Rule(Refusal::Buried) => words.say("refused-buried"),
            Objection::Rule(Refusal::MixedSuits) => words.say("refused-mixed"),
            Objection::Rule(Refusal::OnAce) => words.say("refused-ace"),
            Objection::Rule(Refusal::WrongRank { card, .. }) => words.fill(
                "refused-rank",
                [
                    ("rank", card.rank.number().into()),
                    ("above", (card.rank.number() + 1).into()),
                ],
            ),
        }));
    }
}

fn report_successes(
    mut successes: MessageReader<Success>,
    words: Res<Words>,
    mut toasts: MessageWriter<Toast>,
) {
    for success in successes.read() {
        toasts.write(Toast(match *success {
            Success::Exported => words.say("export-done"),
            Success::DeckArriving => words.say("deck-arriving"),
            Success::DeckAdded { inherited } => {
                words.fill("deck-added", [("own", (52 - inherited).into())])
            }
            Success::CardChanged(card) => {
                words.fill("card-changed", [("card", words.card(card).into())])
            }
        }));
    }
}

fn report_branches(
    mut news: MessageReader<BranchNews>,
    words: Res<Words>,
    mut toasts: MessageWriter<Toast>,
) {
    for &news in news.read() {
        let (id, count) = match news {
            BranchNews::Branched(moves) if moves < MOVES_WORTH_TELLING => continue,
            BranchNews::Branched(moves) => ("branch-kept", moves),
            BranchNews::Dropped(branches) => ("branches-dropped", branches),
            BranchNews::Removed => ("branch-removed", 0),
            BranchNews::Bookmarked => ("bookmarked", 0),
            BranchNews::BookmarkRemoved => ("bookmark-removed", 0),
            BranchNews::NoRoomForBookmark => ("bookmarks-full", Timeline::MAX_BOOKMARKS),
        };
        toasts.write(Toast(words.fill(id, [("count", count.into())])));
    }
}

fn expire(
    time: Res<Time<Real>>,
    mut changes: MessageReader<PositionChanged>,
    toasts: Query<(Entity, &ShownUntil)>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let moved_on = changes
        .read()
        .filter(|change| !matches!(change.0, Change::Dealt))
        .count()
        > 0;
    for (toast, until) in &toasts {
        match until.0.checked_sub(time.elapsed()) {
            Some(left) if !moved_on => pace.wake_within(left + Duration::from_millis(5)),
            _ => commands.entity(toast).despawn(),
        }
    }
}

fn show(
    mut toasts: MessageReader<Toast>,
    time: Res<Time<Real>>,
    kit: Kit,
    old: Query<Entity, With<ShownUntil>>,
    mut announcements: MessageWriter<Announce>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let Some(Toast(text)) = toasts.read().last() else {
        return;
    };
    pace.stay_awake();
    announcements.write(Announce(text.clone()));
    old.iter()
        .for_each(|toast| commands.entity(toast).despawn());
    let until = ShownUntil(time.elapsed() + SHOWN_FOR);
    let anchor = commands
        .spawn((until, Node::default(), layer::TOAST, Pickable::IGNORE))
        .id();
    let pill = Node {
        padding: UiRect::axes(space::MEDIUM, px(10)),
        margin: UiRect::bottom(space::SMALL),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(px(20)),
        ..default()
    };
    kit.under(anchor, &mut commands)
        .nest((pill, floating(), Pickable::IGNORE), |ui| {
            _ = ui.text(Type::Body, text)
        })
        .insert(BorderColor::all(kit.tints.accent.with_alpha(0.5)));
}

/// A banner can come, go or grow while a toast is up.
fn keep_above_banner(
    reserved: Res<Reserved>,
    layout: Res<Layout>,
    mut anchor: Single<&mut Node, With<ShownUntil>>,
) {
    let mut area = layout.table;
    area.max.y = reserved.floor(&layout);
    anchor.set_if_neq(Node {
        align_items: AlignItems::End,
        justify_content: JustifyContent::Center,
        ..covering(area, &layout)
    });
}
