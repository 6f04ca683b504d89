//! The one system that changes the position: it puts each command to the rules.

use bevy::{ecs::system::SystemParam, prelude::*};
use chrono::Utc;
use rand::RngExt;

use super::{
    branches::{BranchCommand, BranchNews, Effect, forget_first_thought},
    cards::CardEntities,
    commands::{
        Change, CommandQueue, GameLeft, GameNoted, MoveRefused, Mover, NothingTo, PlayCommand,
        PositionChanged,
    },
    current::Current,
    exercise::{GoalReached, GoalState},
    mode::Mode,
    turn::MoveError,
};
use crate::{
    game::app::*,
    profile::{Game, Help, Leaving},
    rules::Move,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, run_commands.in_set(Frame::Validate));
}

pub(super) fn run_commands(
    mut queue: ResMut<CommandQueue>,
    mut current: Option<ResMut<Current>>,
    mut runner: CommandRunner,
    mut cards: CardEntities,
    mut changes: MessageWriter<PositionChanged>,
    mut wakeups: ResMut<Wakeups>,
    mut commands: Commands,
) {
    while let Some(command) = queue.0.pop_front() {
        wakeups.stay_awake();
        let change = match (command, &mut current) {
            (command, Some(current)) => runner
                .run(command, current)
                .inspect(|change| cards.follow(change, current.board())),
            (PlayCommand::Deal(first, _), None) => {
                cards.follow(&Change::Dealt, first.board());
                commands.insert_resource(runner.prepare(*first));
                Some(Change::Dealt)
            }
            (_, None) => None,
        };
        if let Some(change) = change {
            changes.write(PositionChanged(change));
            return;
        }
    }
}

#[derive(SystemParam)]
pub(super) struct CommandRunner<'w> {
    preferences: Res<'w, Preferences>,
    random: ResMut<'w, Random>,
    saves: ResMut<'w, Saves>,
    refusals: MessageWriter<'w, MoveRefused>,
    ends: MessageWriter<'w, NothingTo>,
    goals: MessageWriter<'w, GoalReached>,
    notes: MessageWriter<'w, GameNoted>,
    departures: MessageWriter<'w, GameLeft>,
    branch_news: MessageWriter<'w, BranchNews>,
}

impl CommandRunner<'_> {
    fn run(&mut self, command: PlayCommand, current: &mut Current) -> Option<Change> {
        let made = current.history.turns().len();
        match command {
            PlayCommand::Move(step, by) => return self.validate(step, by, current),
            PlayCommand::Undo if current.can_undo() => return seek(made - 1, current),
            PlayCommand::Undo => _ = self.ends.write(NothingTo::Undo),
            PlayCommand::Redo if current.can_redo() => return seek(made + 1, current),
            PlayCommand::Redo => _ = self.ends.write(NothingTo::Redo),
            PlayCommand::Seek(turns) => return seek(turns, current),
            PlayCommand::Scrub(turns) => return scrub(turns, current),
            PlayCommand::Branch(command) => return self.branch(command, current),
            PlayCommand::EnterSandbox if current.allows().whole_game => {
                current.enter_sandbox();
                return Some(Change::Jumped { back: false });
            }
            PlayCommand::EnterSandbox => {}
            PlayCommand::LeaveSandbox { play_on } => {
                let dropped = current.leave_sandbox(play_on)?;
                self.report_branching(0, dropped);
                self.notes.write(GameNoted);
                return Some(Change::Jumped { back: false });
            }
            PlayCommand::Restart if current.allows().new_attempt => {
                let again = Current::new(current.again(self.random.random()), Mode::Attempt);
                return self.deal(again, Leaving::GiveUp, current);
            }
            // The moves stay there to be redone, so a slip of the hand loses nothing.
            PlayCommand::Restart => return seek(0, current),
            PlayCommand::Deal(next, leaving) => return self.deal(*next, leaving, current),
            PlayCommand::Forget => current.mode = Mode::Replaced,
            PlayCommand::MarkHelped => self.mark_helped(current.own_game_mut()),
            PlayCommand::Grade(deal, grade) => self.note(current.own_game_mut(), |game| {
                if game.deal == Some(deal) {
                    game.difficulty = Some(grade);
                }
            }),
        }
        None
    }

    /// Every move, whoever asks for it, is put to the rules here.
    fn validate(&mut self, step: Move, by: Mover, current: &mut Current) -> Option<Change> {
        let moves_made = current.history.move_count();
        let replacing = by == Mover::SecondThought && current.game.history.undo();
        let before = Box::new(current.board().clone());
        let planned = current.plan(step, self.preferences.drag_sequences);
        let played = planned.and_then(|turn| {
            let ahead = current.history.undone_turns();
            let leaves = ahead.first().is_some_and(|next| *next != turn);
            let left = ahead.iter().filter(|_| leaves).map(Vec::len).sum();
            let dropped = current.game.history.play(&turn).map_err(MoveError::Rule)?;
            if current.allows().free_play {
                self.report_branching(left, dropped);
            }
            Ok(turn)
        });
        match played {
            Ok(turn) => {
                if replacing {
                    forget_first_thought(&mut current.game.history, moves_made);
                }
                self.goals.write_batch(
                    (current.goal() == Some(GoalState::Reached)).then_some(GoalReached),
                );
                Some(Change::Moved { before, turn, by })
            }
            Err(why) => {
                if replacing {
                    current.game.history.redo();
                }
                let Move { from, cards, .. } = step;
                self.refusals.write(MoveRefused { from, cards, why });
                None
            }
        }
    }

    fn report_branching(&mut self, left: usize, dropped: usize) {
        if dropped > 0 {
            self.branch_news.write(BranchNews::Dropped(dropped));
        } else if left > 0 {
            self.branch_news.write(BranchNews::Branched(left));
        }
    }

    fn branch(&mut self, command: BranchCommand, current: &mut Current) -> Option<Change> {
        if current.original().is_some() {
            return None;
        }
        let effect = command.apply(&mut current.game.history)?;
        self.notes.write(GameNoted);
        match effect {
            Effect::Jumped => Some(Change::Jumped { back: false }),
            Effect::Noted(news) => {
                self.branch_news.write(news);
                None
            }
        }
    }

    fn deal(&mut self, next: Current, leaving: Leaving, current: &mut Current) -> Option<Change> {
        let left = std::mem::replace(current, self.prepare(next));
        self.departures.write(GameLeft(left, leaving));
        Some(Change::Dealt)
    }

    fn prepare(&mut self, mut next: Current) -> Current {
        next.overlaps_unaided_game =
            next.allows().whole_game && self.saves.overlaps_unaided_game(&next);
        next
    }

    fn mark_helped(&mut self, current: &mut Current) {
        if let Some(exercise) = current.exercise() {
            exercise.mark_helped(&mut self.saves);
        } else if current.allows().whole_game {
            self.saves.mark_helped(current, Utc::now());
        }
        current.overlaps_unaided_game = false;
        self.note(current, |game| game.help = game.help.max(Help::Hints));
    }

    fn note(&mut self, current: &mut Current, change: impl FnOnce(&mut Game)) {
        if current.allows().notes {
            change(&mut current.game);
            self.notes.write(GameNoted);
        }
    }
}

fn seek(turns: usize, current: &mut Current) -> Option<Change> {
    let (made, before) = (current.history.turns().len(), current.board().clone());
    if turns == made || !current.game.history.seek(turns) {
        return None;
    }
    if turns == current.own_turns() {
        current.drop_tries();
    }
    Some(match current.history.turns().get(made..) {
        Some([turn]) => Change::Moved {
            before: Box::new(before),
            turn: turn.clone(),
            by: Mover::Redo,
        },
        _ => Change::Jumped { back: turns < made },
    })
}

fn scrub(turns: usize, current: &mut Current) -> Option<Change> {
    let left_tries = seek(current.own_turns(), current);
    let sought = seek(turns.min(current.line_length()), current);
    left_tries.or(sought)
}
