//! Line icons, drawn when first needed at the size that they are shown.

use bevy::{platform::collections::HashMap, prelude::*};

use super::style::Metrics;
use crate::game::app::*;

const SIDE: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_icons.in_set(UiStep::Focus));
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(ImageNode, Node { width: px(SIDE), height: px(SIDE), flex_shrink: 0.0, ..default() })]
pub enum Icon {
    New,
    Restart,
    Undo,
    Redo,
    Hint,
    Menu,
    Close,
    Play,
    Pause,
    Step,
    StepBack,
    Left,
    Right,
    Erase,
    Chart,
    Cards,
    Sliders,
    Question,
    Share,
    Number,
    Bookmark,
    Branches,
    Magnifier,
    Bin,
    Lesson,
    Up,
    Down,
}

impl Icon {
    fn figures(self) -> Vec<Figure> {
        let (line, path, arc) = (Figure::line, Figure::path, Figure::arc);
        let dot = |x, y, radius| Figure::Disc(vec2(x, y), radius);
        let frame =
            |l: f32, t: f32, r: f32, b: f32| line(&[[l, t], [r, t], [r, b], [l, b], [l, t]]);
        let across = |y, from, to| line(&[[from, y], [to, y]]);
        let down = |x, from, to| line(&[[x, from], [x, to]]);
        match self {
            Self::New => vec![
                frame(5., 3., 19., 21.),
                across(12., 9., 15.),
                down(12., 9., 15.),
            ],
            Self::Restart => vec![
                arc([12., 12.], 8., -150., 160.),
                path("4,3.5 4.5,8.5 9.5,8"),
            ],
            Self::Undo => vec![
                path("9,4 4,9 9,14"),
                across(9., 4., 15.),
                arc([15., 14.], 5., -90., 90.),
                across(19., 10., 15.),
            ],
            Self::Redo => vec![
                path("15,4 20,9 15,14"),
                across(9., 9., 20.),
                arc([9., 14.], 5., 90., 270.),
                across(19., 9., 14.),
            ],
            Self::Hint => vec![
                arc([12., 9.], 6.5, 130., 410.),
                path("7.9,14 9,17 15,17 16.1,14"),
                across(21., 10., 14.),
            ],
            Self::Menu => [6., 12., 18.].map(|y| across(y, 4., 20.)).into(),
            Self::Close => vec![path("6,6 18,18"), path("18,6 6,18")],
            Self::Play => vec![Figure::polygon("7,4 20,12 7,20")],
            Self::Pause => [8., 9., 15., 16.].map(|x| down(x, 6., 18.)).into(),
            Self::Step => vec![Figure::polygon("5,5 16,12 5,19"), down(18., 6., 18.)],
            Self::StepBack => vec![Figure::polygon("19,5 8,12 19,19"), down(6., 6., 18.)],
            Self::Left => vec![path("15,5 8,12 15,19")],
            Self::Up => vec![path("3,17 9,11 13,15 21,7"), path("15,7 21,7 21,13")],
            Self::Down => vec![path("3,7 9,13 13,9 21,17"), path("15,17 21,17 21,11")],
            Self::Right => vec![path("9,5 16,12 9,19")],
            Self::Erase => vec![
                path("8,5 22,5 22,19 8,19 2,12 8,5"),
                path("11.5,9.5 16.5,14.5"),
                path("16.5,9.5 11.5,14.5"),
            ],
            Self::Chart => vec![down(6., 13., 20.), down(12., 4., 20.), down(18., 9., 20.)],
            Self::Cards => vec![frame(9., 3., 21., 19.), path("5,6.5 2.5,7.5 6,21 7,21")],
            Self::Sliders => vec![
                across(7., 4., 20.),
                across(17., 4., 20.),
                dot(9., 7., 3.2),
                dot(15., 17., 3.2),
            ],
            Self::Question => vec![
                arc([12., 8.], 4.5, 190., 410.),
                path("14.9,11.4 12,13.5 12,15"),
                dot(12., 20., 1.5),
            ],
            Self::Share => vec![frame(9., 9., 21., 21.), path("5,15 3,15 3,3 15,3 15,5")],
            Self::Bookmark => vec![path("6,3.5 18,3.5 18,20.5 12,16 6,20.5 6,3.5")],
            Self::Branches => vec![
                across(7., 4., 20.),
                path("7,7 13,17 20,17"),
                dot(4., 7., 2.6),
                dot(20., 7., 2.6),
                dot(20., 17., 2.6),
            ],
            Self::Magnifier => vec![
                arc([10.5, 10.5], 7., 0., 360.),
                path("15.6,15.6 21,21"),
                path("7.5,10.7 9.8,13 13.5,8.5"),
            ],
            Self::Lesson => vec![
                path("12,6.5 8,4.5 2.5,4.5 2.5,18 8,18 12,20 16,18 21.5,18 21.5,4.5 16,4.5 12,6.5"),
                down(12., 6.5, 20.),
            ],
            Self::Bin => vec![
                across(7., 4., 20.),
                path("9,7 9,3.5 15,3.5 15,7"),
                path("6,7 7,20.5 17,20.5 18,7"),
            ],
            Self::Number => vec![
                across(9., 5., 20.),
                across(15., 4., 19.),
                path("10,4 8,20"),
                path("16,4 14,20"),
            ],
        }
    }
}

fn draw_icons(
    metrics: Res<Metrics>,
    mut icons: Query<(&Icon, &mut ImageNode), Added<Icon>>,
    mut images: ResMut<Assets<Image>>,
    mut drawn: Local<HashMap<Icon, (u32, Handle<Image>)>>,
) {
    let pixels = metrics.pixels(SIDE);
    for (&icon, mut node) in &mut icons {
        if drawn.get(&icon).is_none_or(|(size, _)| *size != pixels) {
            drawn.insert(icon, (pixels, images.add(paint(&icon.figures(), pixels))));
        }
        node.image = drawn[&icon].1.clone();
    }
}
