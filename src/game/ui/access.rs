//! Screen readers: AccessKit's tree on the desktop, and the same words for the web page.

use accesskit::{Live, Role};
use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        tab_navigation::{TabGroup, TabIndex},
    },
    prelude::*,
    ui_widgets::{Activate, SetSliderValue, SliderValueChange},
};

use super::{Screen, Stage, builder::accessible, dialog::Dialog, style::covering};
use crate::{
    game::{
        frame::Frame,
        host::HostLink,
        input::Cursor,
        play::Current,
        table::{Layout, Spreads},
        words::Words,
    },
    platform::{CardPlace, PageNews},
    rules::{Board, COLUMNS, Suit},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Announce>()
        .add_message::<ActionRequest>()
        .add_systems(Startup, spawn_nodes)
        .add_systems(
            Update,
            (
                obey_screen_reader.in_set(Frame::Receive),
                follow_cursor.in_set(Stage::Prepare),
                (
                    describe_columns
                        .run_if(resource_changed::<Spreads>.or_eager(resource_changed::<Words>)),
                    tell_page_text,
                    announce,
                )
                    .chain()
                    .in_set(Stage::Describe),
            ),
        );
}

#[derive(Message)]
pub(super) struct Announce(pub(super) String);

/// Stands for a column in the focus order and the accessibility tree.
#[derive(Component)]
pub(super) struct ColumnNode(pub(super) usize);

#[derive(Component)]
struct LiveRegion;

fn spawn_nodes(mut commands: Commands) {
    let table = (
        Node::default(),
        TabGroup::new(-1),
        accessible(Role::List),
        Pickable::IGNORE,
    );
    commands.spawn(table).with_children(|table| {
        for column in 0..COLUMNS {
            table.spawn((
                ColumnNode(column),
                Node::default(),
                accessible(Role::ListItem),
                Pickable::IGNORE,
            ));
        }
    });
    let mut region = accessible(Role::Status);
    region.set_live(Live::Polite);
    commands.spawn((LiveRegion, region));
}

fn obey_screen_reader(
    mut requests: MessageReader<ActionRequest>,
    columns: Query<&ColumnNode>,
    nodes: Query<(), With<AccessibilityNode>>,
    mut cursor: ResMut<Cursor>,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
    mut commands: Commands,
) {
    for request in requests.read() {
        let Some(entity) =
            Entity::try_from_bits(request.target_node.0).filter(|&it| nodes.contains(it))
        else {
            continue;
        };
        if let Ok(column) = columns.get(entity) {
            cursor.0 = column.0;
        }
        let slide = |steps| SetSliderValue {
            entity,
            change: SliderValueChange::RelativeStep(steps),
        };
        match request.action {
            accesskit::Action::Increment => commands.trigger(slide(1.0)),
            accesskit::Action::Decrement => commands.trigger(slide(-1.0)),
            accesskit::Action::Click => commands.trigger(Activate { entity }),
            accesskit::Action::Focus => {
                focus.set(entity, FocusCause::Navigated);
                visible.0 = true;
            }
            _ => {}
        }
    }
}

/// The table is one stop for Tab: the column that the cursor is on.
fn follow_cursor(
    cursor: Res<Cursor>,
    columns: Query<(Entity, &ColumnNode)>,
    mut commands: Commands,
) {
    for (entity, column) in columns.iter().filter(|_| cursor.is_changed()) {
        if column.0 == cursor.0 {
            commands.entity(entity).insert(TabIndex(0));
        } else {
            commands.entity(entity).remove::<TabIndex>();
        }
    }
}

/// From the free end, as that is what a player needs first.
fn column_text(board: &Board, column: usize, words: &Words) -> String {
    let cards: Vec<&str> = board
        .column(column)
        .iter()
        .rev()
        .map(|&card| words.card(card))
        .collect();
    words.fill(
        "column",
        [
            ("number", (column + 1).into()),
            ("count", cards.len().into()),
            ("cards", cards.join(", ").into()),
        ],
    )
}

fn describe_columns(
    current: Res<Current>,
    words: Res<Words>,
    layout: Res<Layout>,
    spreads: Res<Spreads>,
    host: Res<HostLink>,
    mut columns: Query<(&ColumnNode, &mut AccessibilityNode, &mut Node)>,
) {
    let board = current.board();
    for (&ColumnNode(column), mut accessible, mut node) in &mut columns {
        accessible.set_label(column_text(board, column, &words));
        accessible.add_action(accesskit::Action::Focus);
        *node = covering(spreads.around(&layout, column, usize::MAX), &layout);
    }

    let mut cards = Vec::new();
    for (column, spread) in spreads.iter().enumerate() {
        for (depth, (&card, &centre)) in
            board.column(column).iter().zip(&spread.centres).enumerate()
        {
            let corner = centre - layout.card / 2.0;
            let shown = spread
                .centres
                .get(depth + 1)
                .map_or(layout.card.y, |next| next.y - centre.y);
            let rect = [corner.x, corner.y, layout.card.x, shown];
            cards.push(CardPlace { card, column, rect });
        }
    }
    let slots = std::array::from_fn(|column| {
        let slot = layout.slot(column);
        [slot.min.x, slot.min.y, slot.width(), layout.area.height()]
    });
    host.tell_page(PageNews::Places(&cards, &slots));
}

fn tell_page_text(
    current: Res<Current>,
    screen: Res<Screen>,
    words: Res<Words>,
    host: Res<HostLink>,
    dialog: Option<Single<(Entity, Ref<Dialog>)>>,
    children: Query<&Children>,
    texts: Query<&Text, With<Label>>,
    mut ready: Local<bool>,
) {
    let lines: Vec<String> = match dialog.as_deref() {
        Some((root, dialog)) if dialog.is_added() => {
            let texts = texts.iter_many(children.iter_descendants_depth_first(*root));
            texts.map(|text| text.0.clone()).collect()
        }
        None if current.is_changed() || screen.is_changed() || words.is_changed() => {
            let board = current.board();
            let finished = Suit::ALL
                .into_iter()
                .filter(|&suit| board.is_finished(suit));
            let suits: Vec<String> = finished.map(|suit| words.suit(suit)).collect();
            let foundations = words.fill(
                "foundations",
                [
                    ("count", suits.len().into()),
                    ("suits", suits.join(", ").into()),
                ],
            );
            (0..COLUMNS)
                .map(|column| column_text(board, column, &words))
                .chain([foundations])
                .collect()
        }
        _ => return,
    };
    host.tell_page(PageNews::TextView(&lines));
    if !std::mem::replace(&mut *ready, true) {
        host.tell_page(PageNews::Ready);
    }
}

fn announce(
    mut announcements: MessageReader<Announce>,
    focus: Res<InputFocus>,
    focus_visible: Res<InputFocusVisible>,
    host: Res<HostLink>,
    mut region: Single<&mut AccessibilityNode, With<LiveRegion>>,
    nodes: Query<&AccessibilityNode, Without<LiveRegion>>,
    mut last_focus: Local<Option<Entity>>,
) {
    let mut said: Vec<&str> = announcements.read().map(|it| it.0.as_str()).collect();
    if !said.is_empty() {
        let mut text = said.join(" ");
        // A live region speaks only when it changes, and a refusal can come twice.
        if region.label() == Some(&text) {
            text.push('\u{a0}');
        }
        region.set_label(text);
    }
    // AccessKit follows the focus by itself, but a page sees only a canvas.
    if std::mem::replace(&mut *last_focus, focus.get()) != focus.get() && focus_visible.0 {
        said.extend(focus.get().and_then(|it| nodes.get(it).ok()?.label()));
    }
    if !said.is_empty() {
        host.tell_page(PageNews::Announcement(&said.join(" ")));
    }
}
