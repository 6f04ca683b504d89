//! The game playing by itself: "Show me", and gathering the suits at the end.

use std::time::Duration;

use bevy::input::keyboard::Key;

use crate::{game::features::prelude::*, rules::Move};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_control)
        .add_observer(|_: On<HintRequest>, mut commands: Commands| {
            commands.remove_resource::<Playback>()
        })
        .add_systems(PreUpdate, read_keys.in_set(Frame::Shortcuts))
        .add_systems(Update, play_on.in_set(Frame::Autoplay))
        .add_systems(Update, follow_the_game.in_set(Frame::Complete))
        .add_systems(Update, (describe, claim_keys).in_set(UiStep::Offer));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum PlaybackControl {
    PauseOrGoOn,
    Step,
    StepBack,
    ChangeSpeed,
    TakeOver,
}

/// Exists while the game plays by itself.
#[derive(Resource)]
pub struct Playback {
    by: Mover,
    paused: bool,
    /// 1, 2 or 4.
    speed: u32,
    moves: Vec<Move>,
    made: usize,
    /// Whether the next change of position is the playback's own. Any other ends it.
    acting: bool,
    waited: Duration,
}

impl Playback {
    pub(super) fn new(moves: Vec<Move>, by: Mover) -> Self {
        Self {
            by,
            paused: false,
            speed: 1,
            moves,
            made: 0,
            acting: false,
            waited: Duration::ZERO,
        }
    }

    /// "Show me" has controls. Gathering the suits has none.
    fn is_showing(&self) -> bool {
        self.by == Mover::Demonstration
    }

    fn pause(&self) -> Duration {
        Duration::from_millis(if self.is_showing() { 900 } else { 260 })
    }

    fn coming_move(&self) -> Option<Move> {
        self.moves.get(self.made).copied()
    }

    /// The player goes first: a command of theirs may change the position under this one.
    fn step(&mut self, forward: bool, queue: &mut CommandQueue) {
        let step = match forward {
            true => (self.coming_move()).map(|it| (PlayCommand::Move(it, self.by), self.made + 1)),
            false => self
                .made
                .checked_sub(1)
                .map(|made| (PlayCommand::Undo, made)),
        };
        if let Some((command, made)) = step.filter(|_| queue.is_empty()) {
            queue.push(command);
            (self.made, self.acting, self.waited) = (made, true, Duration::ZERO);
        }
    }
}

fn take_control(
    control: On<PlaybackControl>,
    mut playback: If<ResMut<Playback>>,
    mut queue: ResMut<CommandQueue>,
    mut commands: Commands,
) {
    match *control {
        PlaybackControl::TakeOver => commands.remove_resource::<Playback>(),
        PlaybackControl::PauseOrGoOn => playback.paused ^= true,
        PlaybackControl::Step | PlaybackControl::StepBack => {
            playback.paused = true;
            playback.step(*control == PlaybackControl::Step, &mut queue);
        }
        PlaybackControl::ChangeSpeed if playback.speed < 4 => playback.speed *= 2,
        PlaybackControl::ChangeSpeed => playback.speed = 1,
    }
}

fn claim_keys(playback: Option<Res<Playback>>, mut claims: ResMut<KeyClaims>) {
    claims.playback = playback.is_some_and(|it| it.is_showing());
}

fn read_keys(
    mut strokes: MessageReader<Keystroke>,
    claims: Res<KeyClaims>,
    paused: Res<Paused>,
    mut commands: Commands,
) {
    for stroke in strokes.read().filter(|_| claims.playback && !paused.0) {
        commands.trigger(match stroke.key {
            Key::Space if !claims.control => PlaybackControl::PauseOrGoOn,
            Key::ArrowRight if !claims.slider => PlaybackControl::Step,
            Key::ArrowLeft if !claims.slider => PlaybackControl::StepBack,
            _ => continue,
        });
    }
}

fn play_on(
    time: Res<Time>,
    paused: Res<Paused>,
    host_state: Res<HostState>,
    mut playback: If<ResMut<Playback>>,
    mut queue: ResMut<CommandQueue>,
    mut wakeups: ResMut<Wakeups>,
) {
    if playback.paused || paused.0 || host_state.hidden {
        return;
    }
    wakeups.stay_awake();
    let passed = time.delta() * playback.speed;
    playback.waited += passed;
    if playback.waited >= playback.pause() {
        playback.step(true, &mut queue);
    }
}

fn follow_the_game(
    mut changes: MessageReader<PositionChanged>,
    playback: Option<ResMut<Playback>>,
    mut commands: Commands,
) {
    let changed = changes.read().count() > 0;
    if let Some(mut playback) = playback
        && (std::mem::take(&mut playback.acting) != changed || playback.coming_move().is_none())
    {
        commands.remove_resource::<Playback>();
    }
}

fn describe(playback: If<Res<Playback>>, current: Res<Current>, mut banners: Banners) {
    use PlaybackControl::*;

    banners
        .escapes
        .offer(Priority::Playback, Escape(TakeOver.into()));
    if !playback.is_showing() {
        return banners.offer(Priority::Playback, None);
    }
    let suggestion = playback.coming_move().map(Suggestion::Move);
    banners.suggestions.offer(Priority::Playback, suggestion);
    let (icon, id) = match playback.paused {
        true => (Icon::Play, "go-on"),
        false => (Icon::Pause, "pause"),
    };
    let times = playback.speed;
    let controls = vec![
        BannerControl::Icon(Icon::StepBack, "step-back", StepBack.into()),
        BannerControl::Icon(icon, id, PauseOrGoOn.into()),
        BannerControl::Icon(Icon::Step, "step", Step.into()),
        BannerControl::Text(
            format!("{times}×"),
            say!(banners.words, "speed", times),
            ChangeSpeed.into(),
        ),
    ];
    let id = current.goal().map_or("showing", |_| "showing-puzzle");
    let (number, of) = (playback.made + 1, playback.moves.len());
    let banner = Banner::new(say!(banners.words, id, number, of)).button("take-over", TakeOver);
    banners.offer(Priority::Playback, Banner { controls, ..banner });
}
