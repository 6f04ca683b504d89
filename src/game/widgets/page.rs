//! The accessibility tree as a web page's elements, since AccessKit has no adapter for the web.

use accesskit::{Role, Toggled};
use bevy::{
    a11y::AccessibilityNode,
    ecs::system::SystemParam,
    input_focus::{InputFocus, tab_navigation::TabGroup},
    prelude::*,
    ui_widgets::ScrollArea,
};

use super::{scrolling::can_scroll, style::Metrics};
use crate::{
    game::app::*,
    platform::{Element, PageNews},
};

pub(super) fn plugin(app: &mut App) {
    // By then, what was built in this frame has its place.
    let is_laid_out = |metrics: Res<Metrics>| metrics.scale > 0.0;
    if app.world().resource::<HostLink>().abilities().page {
        app.add_systems(Last, tell_page.run_if(is_laid_out));
    }
}

/// The role of an element that a screen reader takes as a whole.
fn whole_role(role: Role) -> Option<&'static str> {
    Some(match role {
        Role::Button => "button",
        Role::RadioButton => "radio",
        Role::Switch => "switch",
        Role::CheckBox => "checkbox",
        Role::Slider => "slider",
        Role::Figure | Role::Image => "img",
        Role::Label | Role::Paragraph => "paragraph",
        _ => return None,
    })
}

/// The role of an element that holds others.
fn holding_role(role: Role) -> Option<&'static str> {
    Some(match role {
        Role::Application => "application",
        Role::Dialog => "dialog",
        Role::Toolbar => "toolbar",
        Role::RadioGroup => "radiogroup",
        Role::List => "list",
        Role::ListItem => "listitem",
        Role::Table => "table",
        _ => return None,
    })
}

#[derive(SystemParam)]
struct Tree<'w, 's> {
    metrics: Res<'w, Metrics>,
    focus: Res<'w, InputFocus>,
    nodes: Query<'w, 's, &'static AccessibilityNode>,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    looks: Query<'w, 's, (&'static Node, &'static Visibility)>,
    areas: Query<'w, 's, &'static ComputedNode, With<ScrollArea>>,
    texts: Query<'w, 's, &'static Text>,
    children: Query<'w, 's, &'static Children>,
}

impl Tree<'_, '_> {
    /// What stands for an entity. One that is only for the layout gives way to its children.
    fn elements(&self, entity: Entity) -> Vec<Element> {
        let node = self.nodes.get(entity).ok();
        let is_shown = |(node, visibility): (&Node, &Visibility)| {
            node.display != Display::None && visibility != Visibility::Hidden
        };
        if node.is_some_and(|it| it.is_hidden()) || !self.looks.get(entity).is_ok_and(is_shown) {
            return Vec::new();
        }
        let role = node.map_or(Role::Unknown, |node| node.role());
        if let Some(role) = whole_role(role) {
            let whole = self.element(entity, role);
            // A graph may lie in a slider, where it would go unread.
            let figures = (self.children.iter_descendants(entity))
                .filter(|&it| self.nodes.get(it).is_ok_and(|it| it.role() == Role::Figure))
                .map(|figure| self.element(figure, "img"));
            let named = figures.chain([whole]).filter(|it| !it.name.is_empty());
            return named.collect();
        }
        let parts = self.children.get(entity).map_or(&[][..], |it| it);
        let children = match node.and_then(|node| node.column_count()) {
            Some(across) => self.rows(entity, parts, across),
            None => parts.iter().flat_map(|&it| self.elements(it)).collect(),
        };
        match (holding_role(role), &children[..]) {
            (Some(role), _) => vec![Element {
                children,
                ..self.element(entity, role)
            }],
            _ if self.areas.contains(entity) => vec![Element {
                children,
                scrolls: self.areas.get(entity).is_ok_and(can_scroll),
                ..self.element(entity, "group")
            }],
            // A figure and its caption are read as one.
            (None, [first, second]) if parts.iter().all(|&it| self.texts.contains(it)) => {
                vec![Element {
                    name: format!("{} {}", first.name, second.name),
                    ..self.element(entity, "paragraph")
                }]
            }
            (None, _) => children,
        }
    }

    /// A table is a grid whose first row and first column are headings.
    fn rows(&self, table: Entity, cells: &[Entity], across: usize) -> Vec<Element> {
        let row = |(down, cells): (usize, &[Entity])| {
            let cell = |(along, &cell): (usize, &Entity)| {
                let role = match (down, along) {
                    (0, 1..) => "columnheader",
                    (1.., 0) => "rowheader",
                    _ => "cell",
                };
                self.element(cell, role)
            };
            Element {
                name: String::new(),
                children: cells.iter().enumerate().map(cell).collect(),
                ..self.element(table, "row")
            }
        };
        cells.chunks(across).enumerate().map(row).collect()
    }

    fn element(&self, entity: Entity, role: &'static str) -> Element {
        let node = self.nodes.get(entity).ok();
        let text = || Some(self.texts.get(entity).ok()?.as_str());
        let name = node.and_then(|node| node.label()).or_else(text);
        let range = |node: &AccessibilityNode| {
            let (least, most) = (node.min_numeric_value()?, node.max_numeric_value()?);
            let range = [
                least,
                most,
                node.numeric_value_step()?,
                node.numeric_value()?,
            ];
            Some(range.map(|number| number as f32))
        };
        let rect = self.places.get(entity).map(|(node, at)| {
            let corner = at.translation - node.size() / 2.0;
            let rect = corner.extend(node.size().x).extend(node.size().y);
            (rect / self.metrics.density).round().to_array()
        });
        Element {
            id: entity.to_bits().to_string(),
            role,
            name: name.unwrap_or_default().to_owned(),
            rect: rect.unwrap_or_default(),
            focused: self.focus.get() == Some(entity),
            disabled: node.is_some_and(|node| node.is_disabled()),
            chosen: node.and_then(|node| Some(node.toggled()? == Toggled::True)),
            range: node.and_then(range),
            scrolls: false,
            children: Vec::new(),
        }
    }
}

fn tell_page(
    tree: Tree,
    roots: Query<(Entity, Option<&TabGroup>), (With<AccessibilityNode>, Without<ChildOf>)>,
    host: Res<HostLink>,
    mut told: Local<Vec<Element>>,
) {
    // Screen readers get the roots in Tab's order.
    let mut roots: Vec<_> = roots.iter().collect();
    roots.sort_by_key(|(_, group)| group.map_or(i32::MAX, |group| group.order));
    let elements = roots.into_iter().flat_map(|(root, _)| tree.elements(root));
    let elements: Vec<Element> = elements.collect();
    if *told == elements {
        return;
    }
    host.tell_page(PageNews::Elements(&elements));
    if std::mem::replace(&mut *told, elements).is_empty() {
        host.tell_page(PageNews::Ready);
    }
}
