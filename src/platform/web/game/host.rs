//! The browser as the game's host.

use std::{borrow::Cow, time::Duration};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use serde::Serialize;
use wasm_bindgen::closure::Closure;

use super::{events, page};
use crate::{
    jobs::{Answer, ArtRequest, Lane, LibraryCommand, Question, Sound},
    platform::{
        Abilities, CardPlace, FileAccess, Host, HostEvent, PageNews, Windowing, Workers,
        host::SITE,
        web::parcel::{self, Message},
        workarounds::stopping::OnStop,
    },
    profile::MAX_FILE_BYTES,
    solver,
    theme::Spot,
};

pub(super) struct Browser;

impl Windowing for Browser {
    fn window(&self) -> Window {
        Window {
            canvas: Some("#game".into()),
            focused: page::may_take_focus(),
            // The page chooses which keys are the game's.
            prevent_default_event_handling: false,
            ..default()
        }
    }

    fn attach(&self, app: &mut App) {
        let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
        let wake = Closure::<dyn Fn()>::new(move || {
            // Sending fails only when the game has ended.
            event_loop.send_event(WinitUserEvent::WakeUp).ok();
        });
        page::wake_with(wake.into_js_value());
        let [sans, _] = crate::platform::fonts::sans_and_serif();
        page::lend_font(sans.into());
        app.insert_resource(OnStop(page::show_stopped))
            .add_systems(PreStartup, fit_stage);
    }

    fn next_event(&self) -> Option<HostEvent> {
        std::iter::from_fn(page::next_parcel).find_map(|parcel| {
            let event = events::read(&parcel);
            event
                .inspect_err(|error| error!("unreadable message from the page: {error}"))
                .ok()
        })
    }

    fn wake_after(&self, delay: Option<Duration>) {
        page::wake_after(delay.map(|delay| delay.as_secs_f64() * 1000.0));
    }
}

impl Workers for Browser {
    fn ask(&self, question: Question) {
        // A daily link's cards do not wait for the solver's download: their search is a short one.
        if let Question::DailyDeal(date) = question
            && page::is_loading()
        {
            let deal = Some(solver::daily_deal(date));
            let answer = parcel::pack(Message::Answer(Answer::DailyDeal { date, deal }));
            return page::deliver(answer.expect("an answer has no map"));
        }
        let lane = match question.lane() {
            Lane::Position => "position",
            Lane::Deal => "deal",
            Lane::Study => "study",
        };
        let finds_deal = matches!(question, Question::FindDeal { .. });
        page::ask(
            lane,
            &json(&question),
            question.replaces_earlier(),
            finds_deal,
        );
    }

    fn request_art(&self, request: ArtRequest) {
        let theme = match &request {
            ArtRequest::List | ArtRequest::Artwork { .. } => None,
            ArtRequest::Open(theme)
            | ArtRequest::Preview { theme, .. }
            | ArtRequest::Photo { theme, .. }
            | ArtRequest::Unsorted { theme, .. } => Some(&**theme),
            ArtRequest::Paint(request) => Some(&*request.theme),
        };
        page::request_art(
            &json(&request),
            theme,
            matches!(request, ArtRequest::Paint(_)),
        );
    }

    fn order_deck(&self, order: LibraryCommand) {
        page::order_deck(&json(&order));
    }

    fn play_sound(&self, sound: Sound, volume: f32) {
        page::play_sound(
            sound as usize,
            volume,
            sound.samples(1.0)[..].into(),
            Sound::RATE,
        );
    }
}

impl FileAccess for Browser {
    fn choose_deck(&self) {
        page::choose_deck();
    }

    fn choose_photos(&self, spot: Option<Spot>) {
        page::choose_photos(&json(&spot));
    }

    fn save_deck(&self, theme: &str, name: &str) {
        page::save_deck(theme, name);
    }

    fn choose_import(&self) {
        page::choose_import(MAX_FILE_BYTES);
    }

    fn offer_export(&self, name: &str, bytes: Vec<u8>) {
        page::offer_export(name, bytes[..].into());
    }
}

impl Host for Browser {
    fn puzzles(&self) -> Option<Cow<'static, str>> {
        page::puzzles().map(Into::into)
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            site: Some(SITE.map_or_else(page::own_address, str::to_owned)),
            full_screen: false,
            drops: true,
            share_sheet: page::can_send(),
            page: true,
            has_command_key: page::has_command_key(),
        }
    }

    fn tell_page(&self, news: PageNews<'_>) {
        match news {
            PageNews::Ready => page::show_game(),
            PageNews::Language(code) => page::speak(vec![code.into()]),
            PageNews::Announcement(words) => page::announce(words),
            PageNews::Elements(elements) => page::show_elements(&json(&elements)),
            PageNews::Depth(depth) => page::set_depth(depth),
            PageNews::OnTable(query) => page::remember_game(query),
            PageNews::Copy(text) => page::copy(text),
            PageNews::Send(text) => page::send(text),
            PageNews::Paste => page::paste(),
            PageNews::WorthKeeping => page::ask_to_keep(),
            PageNews::RiskTold => page::note_risk_told(),
            PageNews::FocusAtEdge { first, last } => page::let_tab_leave(first, last),
            PageNews::Places(cards, columns) => {
                let named = |place: &CardPlace| (place.card.to_string(), place.column, place.rect);
                let cards: Vec<_> = cards.iter().map(named).collect();
                page::show_places(&json(&(cards, columns)));
            }
        }
    }
}

/// Winit tells the size only after the first frame, whose cards are painted for it.
fn fit_stage(mut window: Single<&mut Window>) {
    let [width, height] = page::stage_size().try_into().unwrap_or([1, 1]);
    window.resolution.set_physical_resolution(width, height);
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("only maps with odd keys fail, and these have none")
}
