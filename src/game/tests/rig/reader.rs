//! A screen reader on the web page.

use accesskit::{ActionData, ActionRequest, NodeId, TreeId};

use super::Rig;
use crate::{
    game::tests::prelude::*,
    platform::{Element, HostEvent},
};

fn flatten(elements: &[Element]) -> Vec<Element> {
    let with_parts = |it: &Element| [it.clone()].into_iter().chain(flatten(&it.children));
    elements.iter().flat_map(with_parts).collect()
}

impl Rig {
    /// In the order of reading.
    pub fn elements(&self) -> Vec<Element> {
        flatten(&self.host.notes().elements)
    }

    /// The first with this role whose name starts so.
    #[track_caller]
    pub fn element(&self, role: &str, name: &str) -> Element {
        let elements = self.elements();
        let all: Vec<_> = elements.iter().map(|it| (it.role, &it.name)).collect();
        let at = all
            .iter()
            .position(|it| it.0 == role && it.1.starts_with(name));
        elements[at.unwrap_or_else(|| panic!("no {role} {name:?} in {all:?}"))].clone()
    }

    /// Presses an element or, with a value, sets it. Gives what is said to that.
    pub fn operate(&mut self, element: &Element, value: Option<f64>) -> String {
        self.host.notes().announcements.clear();
        self.hear(HostEvent::Operated(ActionRequest {
            action: value.map_or(accesskit::Action::Click, |_| accesskit::Action::SetValue),
            target_tree: TreeId::ROOT,
            target_node: NodeId(element.id.parse().unwrap()),
            data: value.map(ActionData::NumericValue),
        }));
        self.host.notes().announcements.join(" ")
    }

    #[track_caller]
    pub fn activate(&mut self, role: &str, name: &str) -> String {
        self.operate(&self.element(role, name), None)
    }
}
