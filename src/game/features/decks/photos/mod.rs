//! The player's photos on the cards: choosing a card, and keeping track of the changes.

pub mod editor;

use crate::{
    game::features::prelude::*,
    jobs::{LibraryCommand, LibraryEvent},
    platform::HostEvent,
    profile::TableStyle,
    rules::{Card, Rank, Suit},
    theme::{Added, Changes, Look, Photo, Placing, Spot},
};
use editor::EditPhoto;

pub const PHOTOS: Screen = Screen::new("photos", 816).with_back();

/// The courts first, as most photos are of people.
const RANKS: [u8; 13] = [12, 13, 11, 1, 10, 9, 8, 7, 6, 5, 4, 3, 2];
const SUITS: [Suit; 4] = [Suit::Hearts, Suit::Spades, Suit::Diamonds, Suit::Clubs];

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(editor::plugin)
        .init_resource::<Album>()
        .add_screen(PHOTOS, build)
        .rebuild_if(
            PHOTOS,
            resource_exists_and_changed::<CardArt>.or_else(resource_changed::<Album>),
        )
        .add_observer(obey)
        .add_observer(receive)
        .add_systems(OnExit(PHOTOS), |mut album: ResMut<Album>| {
            album.in_hand = None
        });
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum PhotoRequest {
    /// A card or the table is pressed.
    Pick(Spot),
    Choose(Option<Spot>),
    /// The next spot that is picked gets this one's photo, and gives its own back.
    Move(Spot),
    Change(Changes),
    Undo,
    Save,
}

#[derive(Resource, Default)]
struct Album {
    /// A photo that waits for a spot, and the spot that it comes from.
    in_hand: Option<(Photo, Option<Spot>)>,
    /// What takes back each change to this theme, latest last.
    undo: (String, Vec<Changes>),
    /// What follows the change that is being made.
    next: Option<Sequel>,
}

enum Sequel {
    Edit(Spot),
    /// The change took another back, and is not to be taken back itself.
    Forget,
}

fn obey(
    request: On<PhotoRequest>,
    art: If<Res<CardArt>>,
    deck: Res<NextDeck>,
    host: Res<HostLink>,
    words: Res<Words>,
    mut album: ResMut<Album>,
    mut commands: Commands,
) {
    let look = &art.look;
    let change = |changes| {
        host.order_deck(LibraryCommand::Edit {
            theme: deck.wanted.clone(),
            changes,
        })
    };
    match request.clone() {
        PhotoRequest::Pick(spot) => match album.in_hand.take() {
            Some((_, Some(from))) if from == spot => {}
            Some((photo, from)) => {
                let other = look
                    .photo(spot)
                    .cloned()
                    .map_or(Placing::Original, Placing::Photo);
                let back = from.map(|from| (from, Some(other)));
                album.next = from.is_none().then_some(Sequel::Edit(spot));
                commands.trigger(PhotoRequest::Change(
                    [place(photo, spot)].into_iter().chain(back).collect(),
                ));
            }
            None if is_changed(look, spot) => commands.trigger(EditPhoto(spot)),
            None => host.choose_photos(Some(spot)),
        },
        PhotoRequest::Choose(spot) => host.choose_photos(spot),
        PhotoRequest::Move(spot) => {
            album.in_hand = look.photo(spot).map(|it| (it.clone(), Some(spot)));
            commands.trigger(PHOTOS);
        }
        PhotoRequest::Change(changes) => {
            if changes
                .iter()
                .any(|it| matches!(it, (Spot::Table, Some(Placing::Photo(_)))))
            {
                commands.trigger(Setting::Table(TableStyle::Deck));
            }
            change(changes);
        }
        PhotoRequest::Undo => {
            if album.next.is_none()
                && let Some(changes) = album.undo.1.pop()
            {
                album.next = Some(Sequel::Forget);
                change(changes);
            }
        }
        PhotoRequest::Save => host.save_deck(
            &art.theme,
            &say!(words, "deck-name", id = &art.theme, name = &look.name),
        ),
    }
}

fn receive(
    event: On<HostEvent>,
    art: Option<Res<CardArt>>,
    words: Res<Words>,
    mut album: ResMut<Album>,
    mut toasts: MessageWriter<Toast>,
    mut commands: Commands,
) {
    let HostEvent::Deck(news) = &*event else {
        return;
    };
    match news {
        LibraryEvent::Added(Added::Photos { photos, spot, .. }) => {
            // Or the editor would write its old photo back as it closes.
            commands.remove_resource::<editor::Editing>();
            let mut changes = Changes::new();
            match (&photos[..], *spot) {
                ([photo], None) => album.in_hand = Some((photo.clone(), None)),
                ([photo], Some(spot)) => {
                    album.next = Some(Sequel::Edit(spot));
                    changes.push(place(photo.clone(), spot));
                }
                (_, first) => {
                    let spots = dealing_order(first, art.as_ref().map(|it| &it.look));
                    changes.extend(
                        photos
                            .iter()
                            .cloned()
                            .zip(spots)
                            .map(|(photo, spot)| place(photo, spot)),
                    );
                    toasts.write(Toast(say!(words, "photos-dealt", count = changes.len())));
                }
            }
            if !changes.is_empty() {
                commands.trigger(PhotoRequest::Change(changes));
            }
            commands.trigger(PHOTOS);
        }
        LibraryEvent::Added(Added::Edit { theme, undo }) if !undo.is_empty() => {
            if album.undo.0 != *theme {
                album.undo = (theme.clone(), Vec::new());
            }
            let next = album.next.take();
            if !matches!(next, Some(Sequel::Forget)) {
                album.undo.1.push(undo.clone());
            }
            if let Some(Sequel::Edit(spot)) = next {
                commands.trigger(EditPhoto(spot));
            }
        }
        LibraryEvent::Refused(_) => album.next = None,
        _ => {}
    }
}

fn place(photo: Photo, spot: Spot) -> (Spot, Option<Placing>) {
    let is_whole = photo.is_whole && spot != Spot::Table;
    (spot, Some(Placing::Photo(Photo { is_whole, ..photo })))
}

fn is_changed(look: &Look, spot: Spot) -> bool {
    look.photo(spot).is_some() || matches!(spot, Spot::Card(card) if look.replaced.contains(&card))
}

fn cards() -> impl Iterator<Item = Card> {
    let ranks = RANKS.into_iter().filter_map(Rank::new);
    ranks.flat_map(|rank| SUITS.map(|suit| Card { rank, suit }))
}

/// The chosen spot, then the cards that are still as they were, then the others.
fn dealing_order(first: Option<Spot>, look: Option<&Look>) -> Vec<Spot> {
    let others = cards().map(Spot::Card).filter(|it| Some(*it) != first);
    let mut spots: Vec<Spot> = first.into_iter().chain(others).collect();
    spots.sort_by_key(|&it| Some(it) != first && look.is_some_and(|look| is_changed(look, it)));
    spots
}

fn build(mut ui: Ui, art: Res<CardArt>, album: Res<Album>) {
    match album.in_hand {
        Some(_) => ui.say(Type::Title, "photo-which"),
        None => ui.say(Type::Note, "photos-about"),
    };
    let tools = row(space::SMALL).flex_wrap(FlexWrap::Wrap);
    ui.nest(tools, |ui| {
        let mut tool = |emphasis, id, request: PhotoRequest, is_shown: bool| {
            if is_shown {
                ui.small_button(emphasis, id, request.into());
            }
        };
        let is_free = album.in_hand.is_none();
        let can_undo = album.undo.0 == art.theme && !album.undo.1.is_empty();
        let has_own = !art.look.photos.is_empty() || !art.look.replaced.is_empty();
        tool(Plain, "photos-several", PhotoRequest::Choose(None), is_free);
        tool(Plain, "photo-table", PhotoRequest::Pick(Spot::Table), true);
        tool(Plain, "undo", PhotoRequest::Undo, is_free && can_undo);
        tool(Primary, "save-deck", PhotoRequest::Save, is_free && has_own);
    });
    for suit in SUITS {
        ui.nest(row(px(0)).flex_wrap(FlexWrap::Wrap), |ui| {
            for rank in Rank::all().rev() {
                card_button(ui, &art, Card { rank, suit });
            }
        });
    }
}

fn card_button(ui: &mut Ui, art: &CardArt, card: Card) {
    let (spot, name) = (Spot::Card(card), ui.words.card(card));
    let label = match is_changed(&art.look, spot) {
        true => say!(ui.words, "photo-on", card = name),
        false => name.to_string(),
    };
    // Thirteen fit across the dialog, and seven across a phone.
    let width = ui.metrics.if_narrow(43.0, 52.0);
    let node = centred().padding(UiRect::all(px(2)));
    ui.control(Quiet, label, PhotoRequest::Pick(spot), node, |ui| {
        let face = ImageNode::new(art.faces[card.index()].clone());
        let node = sized(px(width), px(width * art.look.regular.aspect));
        ui.spawn((
            face.with_mode(NodeImageMode::Stretch),
            node,
            Pickable::IGNORE,
        ));
    })
    .insert_if(DefaultFocus, || Some(card) == cards().next());
}
