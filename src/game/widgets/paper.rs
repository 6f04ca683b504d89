//! What belongs to the cards' world: paper with its gold line, headings, and artwork.

use accesskit::Role;
use bevy::prelude::*;

use super::{accessibility::accessible, builder::Ui, nodes::*, style::*};
use crate::game::app::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_illustrations.in_set(UiStep::Describe));
}

/// With its height, in interface pixels.
#[derive(Component)]
#[require(ImageNode)]
pub struct Illustration(pub Artwork, f32);

/// The line that runs this far inside the edge of a sheet of paper.
pub fn gold_line(inset: f32) -> impl Bundle {
    let node = (absolute().left(px(inset)).right(px(inset)))
        .top(px(inset))
        .bottom(px(inset))
        .border(px(1))
        .rounded(px(14.0 - inset));
    (node, BorderColor::all(palette::GILT), Pickable::IGNORE)
}

pub fn paper(tints: &Tints) -> impl Bundle + use<> {
    let shadow = BoxShadow::new(Color::BLACK.with_alpha(0.75), px(0), px(3), px(1), px(8));
    (BackgroundColor(tints.paper), shadow)
}

impl Ui<'_, '_> {
    pub fn illustration(&mut self, artwork: Artwork, height: f32) -> EntityCommands<'_> {
        let node = sized(px(height * artwork.ratio()), px(height)).flex_shrink(0.0);
        self.spawn((Illustration(artwork, height), node, Pickable::IGNORE))
    }

    /// The game's name, which is read as the message `id`.
    pub fn wordmark(&mut self, height: f32, id: &str) {
        let (color, label) = (self.tints.accent, AccessibleLabel(self.words.say(id)));
        let tinted = ImageNode { color, ..default() };
        self.illustration(Artwork::Wordmark, height).insert((
            tinted,
            accessible(Role::Image),
            label,
        ));
    }

    pub fn section(&mut self, id: &str, fill: impl FnOnce(&mut Self)) {
        self.nest(column(space::SMALL), |ui| {
            ui.heading(id);
            fill(ui);
        });
    }

    /// Between two gold lines.
    pub fn heading(&mut self, id: &str) {
        let line = || patch(filling(block()).height(px(1)), palette::GILT);
        self.nest(row(px(10)), |ui| {
            let accent = TextColor(ui.tints.accent);
            ui.spawn(line());
            ui.say(Type::Strong, id).insert((accent, CENTRED));
            ui.spawn(line());
        });
    }

    /// Large figures in a row, each over the message that names it.
    pub fn figures<'a>(&mut self, figures: impl IntoIterator<Item = (String, &'a str)>) {
        self.nest(row(px(0)).align_items(AlignItems::Stretch), |ui| {
            for (order, (value, id)) in figures.into_iter().enumerate() {
                let cell = filling(column(px(0))).align_items(AlignItems::Center);
                let border = UiRect::left(px(order.min(1)));
                let cell = Node {
                    border,
                    ..cell.padding(UiRect::horizontal(px(2)))
                };
                ui.nest((cell, BorderColor::all(palette::GILT)), |ui| {
                    ui.text(Type::Title, value);
                    ui.say(Type::Caption, id).insert(CENTRED);
                });
            }
        });
    }
}

fn draw_illustrations(
    metrics: Res<Metrics>,
    mut illustrations: Query<(&Illustration, &mut ImageNode), Added<Illustration>>,
    mut artworks: Artworks,
) {
    for (&Illustration(artwork, height), mut node) in &mut illustrations {
        node.image = artworks.get(artwork, metrics.pixels(height));
        node.image_mode = NodeImageMode::Stretch;
    }
}
