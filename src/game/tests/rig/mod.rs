//! A game to test: Bevy's own plugins and ours, on a clock that the test turns.

mod devices;
mod reader;
mod sight;
mod stand_in;

use std::{sync::Arc, time::Duration};

use bevy::{
    ecs::message::MessageCursor,
    log::LogPlugin,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    ui_render::UiRenderPlugin,
    window::{PrimaryWindow, RequestRedraw},
    winit::WinitPlugin,
};
use rand::{SeedableRng, rngs::SmallRng, seq::IteratorRandom};

use crate::{
    game::{Launch, features::FEATURES, install, tests::prelude::*},
    platform::{FlatPipeline, FlatPlugins, Host, HostEvent, bevy_defaults::task_pools},
    profile::{Game, Leaving, MemoryStorage, Settings, Statistics, Storage, Tally},
    rules::{Board, Deal, Move},
    sharing::Shared,
    solver::{self, Budget, Verdict},
};

pub use devices::keys_for;
pub use sight::rect_of;
pub use stand_in::StandIn;

pub const FRAME: Duration = Duration::from_millis(16);

/// Six spades go on the other seven. The hearts then take two moves: the Ace, then both.
pub const SPADES_ONE_MOVE_AWAY: &str =
    "KS QS JS TS 9S 8S 7S/6S 5S 4S 3S 2S AS/KH QH JH TH 9H 8H 7H 6H 5H 4H 3H AH/2H";

pub struct Rig {
    pub app: App,
    pub host: Arc<StandIn>,
    pub storage: MemoryStorage,
    window: Entity,
    redraws: MessageCursor<RequestRedraw>,
}

/// A board from columns separated by `/`; the columns not given are empty.
pub fn board(columns: &str) -> Board {
    let mut lines: Vec<&str> = columns.split('/').collect();
    lines.resize(10, "");
    let text: String = lines.iter().map(|line| format!(": {line}\n")).collect();
    text.parse().unwrap()
}

pub fn win_of_deal_1() -> Vec<Move> {
    let step = |line: &str| {
        let numbers: Vec<usize> = line.split(' ').map(|n| n.parse().unwrap()).collect();
        Move::new(numbers[0] - 1, numbers[1] - 1, numbers[2])
    };
    let lines = include_str!("../../../../tests/fixtures/win-deal-1.txt").lines();
    lines.map(step).collect()
}

/// Deal 1 after this many moves of its win.
pub fn deal_1_after(moves: usize) -> Board {
    let mut board = Board::deal(Deal::FIRST);
    (win_of_deal_1()[..moves].iter()).for_each(|&step| board.play(step).unwrap());
    board
}

/// The text that shares deal 1 with this many moves of its win.
pub fn shared_game(moves: usize) -> String {
    let (deal, moves) = (Some(Deal::FIRST.into()), win_of_deal_1()[..moves].to_vec());
    Shared {
        deal,
        start: deal_1_after(0),
        moves,
    }
    .text()
}

pub fn bevy_alone() -> App {
    let no_renderer = WgpuSettings {
        backends: None,
        ..default()
    };
    let plugins = FlatPlugins.set(task_pools()).set(RenderPlugin {
        render_creation: no_renderer.into(),
        ..default()
    });
    let mut app = App::new();
    let plugins = plugins.disable::<WinitPlugin>().disable::<LogPlugin>();
    // These would spend a second on reading shaders.
    let plugins = plugins.disable::<FlatPipeline>();
    app.add_plugins(plugins.disable::<UiRenderPlugin>());
    app
}

pub fn is_lost(board: &Board) -> bool {
    solver::solve(board, Budget::HINT, &|| false).verdict == Verdict::Unwinnable
}

/// Random moves from a deal, up to the first position that `is_it` picks.
pub fn wander_until(deal: u32, is_it: impl Fn(&Board) -> bool) -> (Vec<Move>, Board) {
    let mut random = SmallRng::seed_from_u64(1);
    loop {
        let (mut board, mut moves) = (Board::deal(Deal::new(deal).unwrap()), Vec::new());
        while let Some(step) = board
            .legal_moves()
            .choose(&mut random)
            .filter(|_| moves.len() < 30)
        {
            board.play(step).unwrap();
            moves.push(step);
            if is_it(&board) {
                return (moves, board);
            }
        }
    }
}

impl Rig {
    pub fn deal(number: u32) -> Self {
        Self::open(Start::Deal(Deal::new(number).unwrap().into()), default())
    }

    pub fn with_board(columns: &str) -> Self {
        Self::open(Start::Board(board(columns).into()), default())
    }

    /// [`SPADES_ONE_MOVE_AWAY`] passed off as deal 130, which has no grade, so that it counts.
    pub fn short_deal() -> Self {
        let mut rig = Self::deal(130);
        let deal = rig.get::<Current>().deal;
        let game = Game {
            deal,
            ..Game::new(1, board(SPADES_ONE_MOVE_AWAY))
        };
        let short = Current::new(game, Mode::Attempt).into();
        rig.act(PlayCommand::Deal(short, Leaving::GiveUp));
        rig
    }

    /// Starts the game again, or a second window, on the same storage.
    pub fn reopen(&self) -> Self {
        Self::open(Start::Resume, self.storage.clone())
    }

    pub fn open(start: Start, storage: MemoryStorage) -> Self {
        let mut rig = Self::launch(
            Options { start, ..default() },
            Box::new(storage.clone()),
            None,
        );
        rig.storage = storage;
        rig.prefer(|settings| settings.help_explained = true);
        rig
    }

    /// No frame has run yet. `host` takes the stand-in's place.
    pub fn launch(
        options: Options,
        storage: Box<dyn Storage>,
        host: Option<Arc<dyn Host>>,
    ) -> Self {
        Self::launch_with(FEATURES, options, storage, host)
    }

    pub fn launch_with(
        features: &[fn(&mut App)],
        options: Options,
        storage: Box<dyn Storage>,
        host: Option<Arc<dyn Host>>,
    ) -> Self {
        let mut app = bevy_alone();
        let stand_in = Arc::new(StandIn::new());
        // Two games on one storage must not pick the same ids.
        let seed = storage.list().map_or(0, |names| names.len() as u64);
        let host = host.unwrap_or(stand_in.clone());
        install(
            &mut app,
            Launch {
                host,
                storage,
                options,
                seed,
            },
            features,
        );
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let mut windows = world.query_filtered::<Entity, With<PrimaryWindow>>();
        Self {
            window: windows.single(world).unwrap(),
            app,
            host: stand_in,
            storage: default(),
            redraws: default(),
        }
    }

    /// Runs a frame this long after the last, and says whether the game wants another.
    pub fn frame_after(&mut self, time: Duration) -> bool {
        self.host.notes().work();
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(time));
        self.app.update();
        let redraws = self.app.world().resource();
        self.redraws.read(redraws).count() > 0
    }

    pub fn frame(&mut self) -> bool {
        self.frame_after(FRAME)
    }

    /// Runs frames for as long as a real window would.
    pub fn settle(&mut self) {
        for _ in 0..2000 {
            if !self.frame_after(Duration::from_millis(100)) && !self.host.notes().has_work() {
                return;
            }
        }
        panic!("the game never goes to sleep");
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    pub fn board(&self) -> Board {
        self.get::<Current>().board().clone()
    }

    pub fn moves(&self) -> usize {
        self.get::<Current>().history.move_count()
    }

    /// As board text has it.
    pub fn column(&self, column: usize) -> String {
        let board = self.board();
        let names: Vec<String> = board
            .column(column)
            .iter()
            .map(ToString::to_string)
            .collect();
        names.join(" ")
    }

    pub fn tally(&mut self) -> Tally {
        self.app
            .world_mut()
            .resource_mut::<Saves>()
            .statistics()
            .all()
    }

    pub fn statistics(&mut self) -> Statistics {
        let mut saves = self.app.world_mut().resource_mut::<Saves>();
        saves.statistics().clone()
    }

    /// As a shortcut would. No frame runs.
    pub fn ask(&mut self, action: impl Into<Action>) {
        action.into().apply(self.app.world_mut());
        self.app.world_mut().flush();
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.ask(action);
        self.settle();
    }

    /// Puts [`SPADES_ONE_MOVE_AWAY`] on the table, after 5,000 moves to and fro.
    pub fn deal_long_game(&mut self) {
        let mut game = Game::new(1, board(SPADES_ONE_MOVE_AWAY));
        for step in [Move::new(3, 4, 1), Move::new(4, 3, 1)].repeat(2500) {
            game.history.play(&[step]).unwrap();
        }
        let long = Current::new(game, Mode::Attempt).into();
        self.act(PlayCommand::Deal(long, Leaving::Keep));
    }

    pub fn paste(&mut self, text: &str) {
        self.hear(HostEvent::Pasted(text.into()));
    }

    pub fn hear(&mut self, event: HostEvent) {
        self.host.notes().events.push_back(event);
        self.settle();
    }

    pub fn prefer(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.app.world_mut().resource_mut::<Preferences>());
        self.settle();
    }
}
