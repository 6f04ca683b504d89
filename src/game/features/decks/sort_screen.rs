//! Asking which card is which, for a deck whose files do not say.

use super::sorting::Sorting;
use crate::{
    game::features::prelude::*,
    jobs::{ArtReply, ArtRequest, LibraryCommand},
    rules::{Card, Rank},
};

pub const SORT_DECK: Screen = Screen::new("sort-deck", 780);

/// In pixels: sharp on a phone, and still small for a whole sheet.
const PICTURE_HEIGHT: u32 = 160;
/// Thirteen fit across the dialog.
const CARD_WIDTH: f32 = 50.0;
/// Seven fit across a phone.
const NARROW_CARD_WIDTH: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SORT_DECK, build)
        .rebuild_if(SORT_DECK, resource_exists_and_changed::<Sorting>)
        .add_observer(sort)
        .add_systems(Update, open.in_set(UiStep::Steer));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum SortStep {
    /// This picture is the card that was asked for.
    Point(usize),
    /// No row is of the suit that was asked for.
    NotThere,
    TakeBack,
    StartAgain,
    Keep,
}

pub(super) fn ask_for_pictures(theme: &str, host: &HostLink) {
    let (theme, height) = (theme.to_owned(), PICTURE_HEIGHT);
    host.request_art(ArtRequest::Unsorted { theme, height });
}

fn open(mut inbox: ResMut<ArtInbox>, mut images: ResMut<Assets<Image>>, mut commands: Commands) {
    for reply in inbox.extract_if(.., |it| matches!(it, ArtReply::Unsorted { .. })) {
        if let ArtReply::Unsorted { theme, pictures } = reply
            && let Some(pictures) = pictures
        {
            commands.insert_resource(Sorting::new(theme, pictures, &mut images));
            commands.trigger(SORT_DECK);
        }
    }
}

fn sort(
    step: On<SortStep>,
    mut sorting: If<ResMut<Sorting>>,
    host: Res<HostLink>,
    mut commands: Commands,
) {
    match *step {
        SortStep::Point(at) => sorting.answer(Some(at)),
        SortStep::NotThere => sorting.answer(None),
        SortStep::TakeBack => sorting.take_back(),
        SortStep::StartAgain => sorting.keep_answers(0),
        SortStep::Keep => {
            let (theme, cards) = (sorting.theme.clone(), sorting.cards.clone());
            host.order_deck(LibraryCommand::Sort { theme, cards });
            commands.remove_resource::<Sorting>();
            commands.trigger(TABLE);
        }
    }
}

fn build(mut ui: Ui, sorting: Option<Res<Sorting>>, layout: Res<Layout>) {
    let (ui, Some(sorting)) = (&mut ui, sorting.as_deref()) else {
        return;
    };
    let again = |ui: &mut Ui| _ = ui.button(Plain, "sort-again", SortStep::StartAgain);
    let Some(card) = sorting.wanted() else {
        ui.say(Type::Body, "sort-check");
        show_result(ui, sorting, &layout);
        ui.nest(grid(2, space::SMALL), |ui| {
            again(ui);
            ui.button(Primary, "sort-keep", SortStep::Keep)
                .insert(DefaultFocus);
        });
        return;
    };
    let is_first = sorting.is_at_start();
    if is_first {
        ui.say(Type::Note, "sort-about");
    }
    let accent = TextColor(ui.tints.accent);
    ui.text(
        Type::Title,
        say!(ui.words, "sort-point", card = ui.words.card(card)),
    )
    .insert(accent);
    show_candidates(ui, sorting);
    if sorting.may_lack_suit() && card.rank == Rank::ACE {
        ui.button(Plain, "sort-not-there", SortStep::NotThere);
    }
    if !is_first {
        ui.nest(grid(2, space::SMALL), |ui| {
            again(ui);
            ui.button(Plain, "undo", SortStep::TakeBack);
        });
    }
}

fn show_candidates(ui: &mut Ui, sorting: &Sorting) {
    let candidates = sorting.candidates();
    let width = ui.metrics.if_narrow(NARROW_CARD_WIDTH, CARD_WIDTH);
    let in_rows = candidates.len() == sorting.pictures.len();
    let rows = candidates.chunks(if in_rows { sorting.columns } else { usize::MAX });
    ui.nest(column(space::SMALL), |ui| {
        for places in rows {
            let wrapping = row(px(1)).flex_wrap(FlexWrap::Wrap);
            ui.nest(wrapping, |ui| {
                for &at in places {
                    let label = say!(ui.words, "sort-picture", number = at + 1);
                    let node = centred().padding(UiRect::all(px(2)));
                    let action = SortStep::Point(at);
                    ui.control(Quiet, label, action, node, |ui| {
                        picture(ui, sorting, Some(at), width);
                    })
                    .insert_if(DefaultFocus, || at == candidates[0]);
                }
            });
        }
    });
}

fn show_result(ui: &mut Ui, sorting: &Sorting, layout: &Layout) {
    let margins = if ui.metrics.narrow { 44.0 } else { 68.0 };
    let room = (layout.safe.width() / layout.ui_scale).min(SORT_DECK.width.into()) - margins;
    ui.nest(column(px(2)), |ui| {
        for &suit in sorting.suits() {
            ui.nest(row(px(1)), |ui| {
                for rank in Rank::all() {
                    let at = sorting.place(Card { rank, suit });
                    picture(ui, sorting, at, room / 13.0 - 1.0);
                }
            });
        }
    });
}

fn picture(ui: &mut Ui, sorting: &Sorting, at: Option<usize>, width: f32) {
    let found = at.and_then(|at| sorting.pictures[at].as_ref());
    let ratio = found.map_or(0.7, |(_, ratio)| *ratio);
    let node = sized(px(width), px(width / ratio));
    let mut picture = ui.spawn((node, Pickable::IGNORE));
    if let Some((image, _)) = found {
        picture.insert(ImageNode::new(image.clone()).with_mode(NodeImageMode::Stretch));
    }
}
