//! Moving and zooming one photo in its frame. The crop is kept when the screen is left.

use bevy::ui_widgets::{SliderRange, SliderStep, SliderValue};

use super::{super::gallery, PHOTOS, PhotoRequest};
use crate::{
    game::features::prelude::*,
    jobs::{ArtReply, ArtRequest},
    theme::{Crop, Photo, Placing, Spot, frame},
};

pub const PHOTO: Screen = Screen::new("photo", 560).with_back();

pub(super) fn plugin(app: &mut App) {
    let receive_preview = receive_preview.after(gallery::receive_pictures);
    app.add_screen(PHOTO, build)
        .add_observer(open)
        .add_observer(obey)
        .add_observer(drag)
        .add_systems(Update, receive_preview.in_set(UiStep::Prepare))
        .add_systems(Update, follow_art.in_set(UiStep::Offer))
        .add_systems(Update, show_crop.in_set(UiStep::Fill))
        .add_systems(OnExit(PHOTO), keep_crop);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct EditPhoto(pub Spot);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum EditStep {
    Turn(CropDial, f32),
    /// Between a photo in a frame and a whole card.
    Reframe,
    Restore,
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum CropDial {
    Zoom,
    Across,
    Down,
}

#[derive(Resource)]
pub(super) struct Editing {
    spot: Spot,
    /// The theme and the photo that the pictures were asked for.
    source: Option<(String, Option<Photo>)>,
    crop: Crop,
    card: Option<Handle<Image>>,
    /// With its size in pixels.
    photo: Option<(Handle<Image>, Vec2)>,
}

/// The frame, with its size in interface pixels.
#[derive(Component)]
pub struct PhotoFrame(Vec2);

impl CropDial {
    fn of(self, crop: &mut Crop) -> &mut f32 {
        match self {
            Self::Zoom => &mut crop.zoom,
            Self::Across => &mut crop.x,
            Self::Down => &mut crop.y,
        }
    }
}

impl Editing {
    fn stored(&self) -> Option<&Photo> {
        self.source.as_ref()?.1.as_ref()
    }

    /// The part of the photo that shows in a frame, in shares.
    fn window(&self, frame: Vec2) -> Option<Rect> {
        let size = self.photo.as_ref()?.1;
        let [x, y, width, height] = self.crop.window(size.y / size.x, frame.y / frame.x);
        Some(Rect::new(x, y, x + width, y + height))
    }

    fn change(&self, placing: Placing) -> PhotoRequest {
        PhotoRequest::Change(vec![(self.spot, Some(placing))])
    }
}

fn open(request: On<EditPhoto>, mut commands: Commands) {
    commands.insert_resource(Editing {
        spot: request.0,
        source: None,
        crop: default(),
        card: None,
        photo: None,
    });
    commands.trigger(PHOTO);
}

fn obey(step: On<EditStep>, mut editing: If<ResMut<Editing>>, mut commands: Commands) {
    match (*step, editing.stored().cloned()) {
        (EditStep::Turn(dial, value), _) => *dial.of(&mut editing.crop) = value,
        (EditStep::Reframe, Some(photo)) => {
            let (is_whole, crop) = (!photo.is_whole, editing.crop);
            commands.trigger(editing.change(Placing::Photo(Photo {
                is_whole,
                crop,
                ..photo
            })));
        }
        (EditStep::Reframe, None) => {}
        (EditStep::Restore, _) => {
            commands.trigger(editing.change(Placing::Original));
            commands.remove_resource::<Editing>();
            commands.trigger(PHOTOS);
        }
    }
}

fn keep_crop(editing: If<Res<Editing>>, deck: Res<NextDeck>, mut commands: Commands) {
    let is_current = editing
        .source
        .as_ref()
        .is_some_and(|it| it.0 == deck.wanted);
    if let Some(photo) = editing
        .stored()
        .filter(|it| is_current && it.crop != editing.crop)
    {
        let crop = editing.crop;
        commands.trigger(editing.change(Placing::Photo(Photo {
            crop,
            ..photo.clone()
        })));
    }
}

fn follow_art(
    mut editing: If<ResMut<Editing>>,
    art: Res<CardArt>,
    deck: Res<NextDeck>,
    screen: Res<State<Screen>>,
    metrics: Res<Metrics>,
    host: Res<HostLink>,
) {
    let (theme, spot) = (art.theme.clone(), editing.spot);
    let source = Some((theme.clone(), art.look.photo(spot).cloned()));
    if *screen == PHOTO && !deck.is_on_its_way() && editing.source != source {
        editing.source = source;
        editing.crop = editing.stored().map(|it| it.crop).unwrap_or_default();
        let height = metrics.pixels(preview_height(&metrics));
        host.request_art(ArtRequest::Photo {
            theme,
            spot,
            height,
        });
    }
}

fn receive_preview(
    mut inbox: ResMut<ArtInbox>,
    mut editing: Option<ResMut<Editing>>,
    mut images: ResMut<Assets<Image>>,
    mut rebuild: ResMut<Rebuild>,
) {
    for reply in inbox.extract_if(.., |it| matches!(it, ArtReply::Photo { .. })) {
        if let ArtReply::Photo {
            spot,
            preview: Some(preview),
        } = reply
            && let Some(editing) = editing.as_mut().filter(|it| it.spot == spot)
        {
            editing.card = preview.card.map(|it| images.add(card_image(it)));
            editing.photo = preview.photo.map(|it| {
                let size = uvec2(it.width, it.height).as_vec2();
                (images.add(card_image(it)), size)
            });
            rebuild.set_changed();
        }
    }
}

fn preview_height(metrics: &Metrics) -> f32 {
    if metrics.flat {
        230.0
    } else {
        metrics.if_narrow(280.0, 340.0)
    }
}

fn build(mut ui: Ui, editing: Option<Res<Editing>>, art: Res<CardArt>, layout: Res<Layout>) {
    let Some(editing) = editing.as_deref() else {
        return;
    };
    let is_beside = !ui.metrics.narrow && editing.spot != Spot::Table;
    let node = if is_beside {
        row(px(20))
    } else {
        column(space::SMALL)
    };
    ui.nest(node, |ui| {
        ui.nest(centred().flex_shrink(0.0), |ui| {
            preview(ui, editing, &art, layout.window)
        });
        ui.nest(column(space::SMALL).flex_grow(1.0).flex_shrink(1.0), |ui| {
            controls(ui, editing)
        });
    });
}

fn preview(ui: &mut Ui, editing: &Editing, art: &CardArt, window: Vec2) {
    let height = preview_height(&ui.metrics);
    let (size, [left, top, wide, tall]) = match editing.spot {
        Spot::Card(_) => (
            vec2(height / art.look.regular.aspect, height),
            frame(art.look.regular),
        ),
        Spot::Table => (
            window * (height * 0.8 / window.max_element()),
            [0.0, 0.0, 1.0, 1.0],
        ),
    };
    let stretched =
        |image: &Handle<Image>| ImageNode::new(image.clone()).with_mode(NodeImageMode::Stretch);
    let mut card = ui.spawn(sized(px(size.x), px(size.y)));
    if let Some(face) = &editing.card {
        card.insert(stretched(face));
    }
    if let Some((photo, _)) = editing
        .photo
        .as_ref()
        .filter(|_| editing.stored().is_some_and(|it| !it.is_whole))
    {
        // The frame's line is on the card, and stays in sight.
        let (at, inner) = (size * vec2(left, top) + 1.0, size * vec2(wide, tall) - 2.0);
        let node = absolute()
            .left(px(at.x))
            .top(px(at.y))
            .size(px(inner.x), px(inner.y));
        card.with_child((
            PhotoFrame(inner),
            stretched(photo),
            node.rounded(px(inner.min_element() * 0.055)),
        ));
    }
}

fn controls(ui: &mut Ui, editing: &Editing) {
    let (spot, stored) = (editing.spot, editing.stored());
    if stored.is_some_and(|it| !it.is_whole) {
        ui.say(Type::Note, "photo-drag");
        ui.nest(column(px(0)), |ui| {
            slider(
                ui,
                "photo-zoom",
                CropDial::Zoom,
                SliderRange::new(1.0, Crop::MAX_ZOOM),
            );
            slider(
                ui,
                "photo-across",
                CropDial::Across,
                SliderRange::new(0.0, 1.0),
            );
            slider(ui, "photo-down", CropDial::Down, SliderRange::new(0.0, 1.0));
        });
    }
    ui.button(Primary, "photo-done", PHOTOS)
        .insert(DefaultFocus);
    ui.nest(grid(2, space::SMALL), |ui| {
        ui.small_button(
            Plain,
            "photo-another",
            PhotoRequest::Choose(Some(spot)).into(),
        );
        ui.small_button(Plain, "photo-restore", EditStep::Restore.into());
        if let Some(photo) = stored.filter(|_| spot != Spot::Table) {
            ui.small_button(Plain, "photo-move", PhotoRequest::Move(spot).into());
            let id = if photo.is_whole {
                "photo-framed"
            } else {
                "photo-whole"
            };
            ui.small_button(Plain, id, EditStep::Reframe.into());
        }
    });
}

fn slider(ui: &mut Ui, id: &str, dial: CropDial, range: SliderRange) {
    let action = SliderAction {
        at: Box::new(move |value| EditStep::Turn(dial, value).into()),
        while_held: true,
    };
    let scale = (
        SliderValue(range.start()),
        range,
        SliderStep(range.span() / 20.0),
    );
    ui.nest(row(space::TINY), |ui| {
        ui.say(Type::Body, id).insert(block().min_width(px(76)));
        ui.slider(ui.words.say(id), action, scale, filling(block()), Ui::rail)
            .insert(dial);
    });
}

fn drag(
    mut drag: On<Pointer<Drag>>,
    frames: Query<&PhotoFrame>,
    scale: Res<UiScale>,
    mut editing: If<ResMut<Editing>>,
) {
    let Ok(&PhotoFrame(frame)) = frames.get(drag.entity) else {
        return;
    };
    // Or the dialog would scroll.
    drag.propagate(false);
    if let Some(window) = editing.window(frame) {
        let slack = (1.0 - window.size()).max(Vec2::splat(1e-3));
        let moved = drag.delta / scale.0 / frame * window.size() / slack;
        let crop = &mut editing.crop;
        [crop.x, crop.y] = (vec2(crop.x, crop.y) - moved)
            .clamp(Vec2::ZERO, Vec2::ONE)
            .into();
    }
}

fn show_crop(
    editing: If<Res<Editing>>,
    mut frames: Query<(&PhotoFrame, &mut ImageNode)>,
    sliders: Query<(Entity, &CropDial, &SliderValue), Without<Slid>>,
    mut commands: Commands,
) {
    for (frame, image) in &mut frames {
        let size = editing.photo.as_ref().map_or(Vec2::ONE, |it| it.1);
        let rect = editing
            .window(frame.0)
            .map(|it| Rect::from_corners(it.min * size, it.max * size));
        image.map_unchanged(|it| &mut it.rect).set_if_neq(rect);
    }
    for (slider, dial, shown) in &sliders {
        let value = *dial.of(&mut { editing.crop });
        if shown.0 != value {
            commands.entity(slider).insert(SliderValue(value));
        }
    }
}
