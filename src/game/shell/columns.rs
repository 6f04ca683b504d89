//! The table for screen readers: a button for each column, and a line for the foundations.

use accesskit::Role;
use bevy::{
    a11y::AccessibilityNode,
    input_focus::tab_navigation::{TabGroup, TabIndex},
    prelude::*,
    ui_widgets::Activate,
};

use super::marks::choose_marks;
use crate::{
    game::{app::*, input::*, play::*, table::*, widgets::*},
    platform::{CardPlace, PageNews},
    rules::{Board, COLUMNS, Suit},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (describe, place)
        .chain()
        .after(choose_marks)
        .before(name_controls);
    app.add_observer(press)
        .add_systems(Startup, spawn)
        .add_systems(Update, follow_cursor.in_set(UiStep::Prepare))
        .add_systems(Update, systems.in_set(UiStep::Describe));
}

/// Stands for a column in the focus order and the accessibility tree.
#[derive(Component)]
pub struct ColumnNode(pub usize);

#[derive(Component)]
enum TablePart {
    Whole,
    Column(usize),
    Foundations,
}

fn spawn(mut commands: Commands) {
    let node = |part, role| (part, Node::default(), accessible(role), Pickable::IGNORE);
    // In an application, screen readers leave the digits and letters to the game.
    let table = (node(TablePart::Whole, Role::Application), TabGroup::new(-1));
    commands.spawn(table).with_children(|table| {
        for column in 0..COLUMNS {
            let button = node(TablePart::Column(column), Role::Button);
            table.spawn((ColumnNode(column), button));
        }
        table.spawn(node(TablePart::Foundations, Role::Paragraph));
    });
}

fn press(
    activate: On<Activate>,
    columns: Query<&ColumnNode>,
    mut queue: ResMut<InputQueue>,
    mut wakeups: ResMut<Wakeups>,
) {
    if let Ok(&ColumnNode(column)) = columns.get(activate.entity) {
        queue.press(None, ColumnPressed(column));
        wakeups.stay_awake();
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
fn column_text(board: &Board, column: usize, locked: &Locked, words: &Words) -> String {
    let locked = board
        .column(column)
        .iter()
        .filter(|it| locked.0.contains(it))
        .count();
    let cards = board.column(column).iter().rev();
    let cards: Vec<&str> = cards.map(|&card| words.card(card)).collect();
    let (count, cards) = (cards.len(), cards.join(", "));
    let text = say!(words, "column", number = column + 1, count, cards);
    match locked {
        0 => text,
        _ => format!("{text} {}", say!(words, "column-locked", locked)),
    }
}

fn foundations_text(board: &Board, words: &Words) -> String {
    let finished = Suit::ALL.into_iter().filter(|&it| board.is_finished(it));
    let suits: Vec<String> = finished.map(|suit| words.suit(suit)).collect();
    let count = suits.len();
    say!(words, "foundations", count, suits = suits.join(", "))
}

fn describe(
    current: Res<Current>,
    selection: Res<Selection>,
    words: Res<Words>,
    spreads: Res<Spreads>,
    locked: Res<Locked>,
    mut parts: Query<(&TablePart, &mut AccessibilityNode)>,
) {
    let board = current.board();
    for (part, mut node) in &mut parts {
        if let TablePart::Column(column) = *part {
            let chosen = selection.0.is_some_and(|lift| lift.from == column);
            if node.toggled() != Some(chosen.into()) {
                node.set_toggled(chosen.into());
            }
        }
        if spreads.is_changed() || locked.is_changed() || words.is_changed() {
            node.set_label(match *part {
                TablePart::Whole => words.say("card-table"),
                TablePart::Column(column) => column_text(board, column, &locked, &words),
                TablePart::Foundations => foundations_text(board, &words),
            });
        }
    }
}

fn place(
    current: Res<Current>,
    layout: Res<Layout>,
    metrics: Res<Metrics>,
    spreads: Res<Spreads>,
    host: Res<HostLink>,
    mut parts: Query<(&TablePart, &mut Node)>,
) {
    if !spreads.is_changed() {
        return;
    }
    for (part, mut node) in &mut parts {
        let rect = match *part {
            TablePart::Whole => Rect::from_corners(Vec2::ZERO, layout.window),
            TablePart::Column(column) => spreads.around(&layout, column, usize::MAX),
            TablePart::Foundations => layout.foundations[0].union(layout.foundations[3]),
        };
        *node = metrics.covering(rect);
    }

    let mut cards = Vec::new();
    for (column, spread) in spreads.iter().enumerate() {
        let held = current.board().column(column);
        for (depth, (&card, &centre)) in held.iter().zip(&spread.centres).enumerate() {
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
