//! A host that does the real work on the test's own thread, and notes what it is told.

use std::{
    borrow::Cow,
    collections::VecDeque,
    sync::{Mutex, MutexGuard},
    time::Duration,
};

use crate::{
    game::tests::prelude::*,
    jobs::{
        ArtRenderer, ArtReply, ArtRequest, Lane, LibraryCommand, PaintRequest, Painting, Question,
        Sound,
    },
    platform::{Abilities, Element, FileAccess, Host, HostEvent, PageNews, Windowing, Workers},
    rules::Card,
    theme::{BUILT_IN_THEMES, Bitmap, Library, SearchPaths, Spot},
};

pub struct StandIn(Mutex<Notes>);

pub struct Notes {
    /// While set, questions wait, as for a slow solver.
    pub solver_is_busy: bool,
    /// Otherwise par and reviews wait, as they take long and most tests need neither.
    pub studies: bool,
    /// Otherwise each picture is one pixel, which is all that most tests need.
    pub paints: bool,
    pub questions: VecDeque<Question>,
    pub study: Option<Question>,
    pub events: VecDeque<HostEvent>,
    pub alarm: Option<Duration>,
    /// Each with its volume.
    pub sounds: Vec<(Sound, f32)>,
    pub announcements: Vec<String>,
    pub elements: Vec<Element>,
    pub depth: usize,
    pub on_table: Option<String>,
    /// `None` is out of reach.
    pub clipboard: Option<String>,
    pub worth_keeping: bool,
    pub risk_told: bool,
    pub is_apple: bool,
    pub places: Vec<(Card, usize, Rect)>,
    pub export: Vec<u8>,
    /// What the share sheet was last given.
    pub sent: String,
    art: VecDeque<ArtRequest>,
    art_renderer: ArtRenderer,
}

impl StandIn {
    pub fn new() -> Self {
        Self(Mutex::new(Notes {
            solver_is_busy: false,
            studies: false,
            study: None,
            paints: false,
            questions: default(),
            events: default(),
            alarm: None,
            sounds: default(),
            announcements: default(),
            elements: default(),
            depth: 0,
            on_table: None,
            clipboard: Some(default()),
            worth_keeping: false,
            risk_told: false,
            is_apple: false,
            places: default(),
            export: default(),
            sent: default(),
            art: default(),
            art_renderer: ArtRenderer::new(Library::new(SearchPaths {
                built_in: BUILT_IN_THEMES.to_vec(),
                ..default()
            })),
        }))
    }

    pub fn notes(&self) -> MutexGuard<'_, Notes> {
        self.0.lock().unwrap()
    }
}

impl Notes {
    pub fn has_work(&self) -> bool {
        let solving = !self.solver_is_busy && !self.questions.is_empty();
        let studying = self.studies && self.study.is_some();
        solving || studying || !self.events.is_empty() || !self.art.is_empty()
    }

    /// Does what the threads of a real host do between frames.
    pub fn work(&mut self) {
        while let Some(request) = self.art.pop_front() {
            self.events.push_back(HostEvent::Art(match request {
                ArtRequest::Paint(request) if !self.paints => blank(request),
                request => self.art_renderer.work(request),
            }));
        }
        let questions =
            std::iter::from_fn(|| self.questions.pop_front_if(|_| !self.solver_is_busy));
        for question in questions.chain(self.study.take_if(|_| self.studies)) {
            let mut tell = |answer| self.events.push_back(HostEvent::Answer(answer));
            question.answer(&|| false, &mut tell);
        }
    }
}

fn blank(request: PaintRequest) -> ArtReply {
    let (width, height, rgba) = (1, 1, vec![255; 4]);
    let pixel = Some(Bitmap {
        width,
        height,
        rgba,
    });
    ArtReply::Painted(Painting {
        faces: vec![pixel.clone(); 52],
        compact_faces: vec![pixel.clone(); if request.compact { 52 } else { 0 }],
        kings: vec![pixel; 4],
        foundations: Vec::new(),
        empty_column: None,
        table: None,
        is_unfinished: false,
        error: None,
        request,
    })
}

impl Windowing for StandIn {
    fn window(&self) -> Window {
        Window::default()
    }

    fn attach(&self, _: &mut App) {}

    fn next_event(&self) -> Option<HostEvent> {
        self.notes().events.pop_front()
    }

    fn wake_after(&self, delay: Option<Duration>) {
        self.notes().alarm = delay;
    }
}

impl Workers for StandIn {
    fn ask(&self, question: Question) {
        match question.lane() {
            Lane::Study => self.notes().study = Some(question),
            Lane::Position | Lane::Deal => self.notes().questions.push_back(question),
        }
    }

    fn request_art(&self, request: ArtRequest) {
        self.notes().art.push_back(request);
    }

    fn order_deck(&self, _: LibraryCommand) {}

    fn play_sound(&self, sound: Sound, volume: f32) {
        self.notes().sounds.push((sound, volume));
    }
}

impl FileAccess for StandIn {
    fn choose_deck(&self) {}

    fn choose_photos(&self, _: Option<Spot>) {}

    fn save_deck(&self, _: &str, _: &str) {}

    /// The player chooses the latest export.
    fn choose_import(&self) {
        let mut notes = self.notes();
        let chosen = HostEvent::ImportChosen(Ok(notes.export.clone()));
        notes.events.push_back(chosen);
    }

    fn offer_export(&self, _: &str, bytes: Vec<u8>) {
        let mut notes = self.notes();
        notes.export = bytes;
        notes.events.push_back(HostEvent::Exported(Ok(())));
    }
}

impl Host for StandIn {
    fn puzzles(&self) -> Option<Cow<'static, str>> {
        Some(crate::puzzles::SET.into())
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            site: Some("https://example.com/simon/".into()),
            full_screen: true,
            drops: true,
            share_sheet: true,
            page: true,
            has_command_key: self.notes().is_apple,
        }
    }

    fn tell_page(&self, news: PageNews<'_>) {
        let mut notes = self.notes();
        match news {
            PageNews::Announcement(text) => notes.announcements.push(text.to_owned()),
            PageNews::Elements(elements) => notes.elements = elements.to_vec(),
            PageNews::Depth(depth) => notes.depth = depth,
            PageNews::OnTable(query) => notes.on_table = query.map(Into::into),
            PageNews::Copy(text) => {
                let done = (notes.clipboard.as_mut()).map(|held| text.clone_into(held));
                let (text, done) = (text.to_owned(), done.is_some());
                notes.events.push_back(HostEvent::Copied { text, done });
            }
            PageNews::Send(text) => notes.sent = text.to_owned(),
            PageNews::Paste => {
                let text = notes.clipboard.clone().unwrap_or_default();
                notes.events.push_back(HostEvent::Pasted(text));
            }
            PageNews::WorthKeeping => notes.worth_keeping = true,
            PageNews::RiskTold => notes.risk_told = true,
            PageNews::Places(cards, _) => {
                let rect = |[x, y, width, height]: [f32; 4]| Rect::new(x, y, x + width, y + height);
                let places = cards.iter().map(|it| (it.card, it.column, rect(it.rect)));
                notes.places = places.collect();
            }
            PageNews::Ready | PageNews::Language(_) | PageNews::FocusAtEdge { .. } => {}
        }
    }
}
