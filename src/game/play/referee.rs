//! What each command does to the game.

use bevy::{ecs::system::SystemParam, prelude::*};
use chrono::Utc;
use rand::RngExt;

use super::{
    BranchCommand, BranchNews, Change, Current, GameLeft, GameNoted, GameWon, Leaving, Mode,
    MoveRefused, Mover, NothingTo, Objection, PlayCommand, PuzzleSolved, PuzzleState,
    branches::{Effect, forget_first_thought},
};
use crate::{
    game::{preferences::Preferences, random::Random, saves::Saves},
    profile::{Game, Help},
    rules::Move,
};

#[derive(SystemParam)]
pub(super) struct Referee<'w> {
    preferences: Res<'w, Preferences>,
    random: ResMut<'w, Random>,
    saves: ResMut<'w, Saves>,
    refusals: MessageWriter<'w, MoveRefused>,
    ends: MessageWriter<'w, NothingTo>,
    wins: MessageWriter<'w, GameWon>,
    solutions: MessageWriter<'w, PuzzleSolved>,
    notes: MessageWriter<'w, GameNoted>,
    departures: MessageWriter<'w, GameLeft>,
    branch_news: MessageWriter<'w, BranchNews>,
}

impl Referee<'_> {
    pub(super) fn obey(&mut self, command: PlayCommand, current: &mut Current) -> Option<Change> {
        let made = current.history.turns().len();
        match command {
            PlayCommand::Move(step, by) => self.validate(step, by, current),
            PlayCommand::Undo if made == 0 => self.at_end(NothingTo::Undo),
            PlayCommand::Undo => seek(made - 1, current),
            PlayCommand::Redo if current.history.undone_turns().is_empty() => {
                self.at_end(NothingTo::Redo)
            }
            PlayCommand::Redo => seek(made + 1, current),
            PlayCommand::Seek(turns) => seek(turns, current),
            PlayCommand::Scrub(turns) => scrub(turns, current),
            PlayCommand::Branch(command) => self.branch(command, current),
            PlayCommand::BeginReview => current.can_be_reviewed().then(|| {
                current.begin_review();
                Change::Jumped { back: false }
            }),
            PlayCommand::EndReview { play_on } => {
                let dropped = current.end_review(play_on)?;
                self.report_branching(0, dropped);
                self.notes.write(GameNoted);
                Some(Change::Jumped { back: false })
            }
            PlayCommand::Restart => self.restart(current),
            PlayCommand::Deal(next, leaving) => self.deal(*next, leaving, current),
            PlayCommand::Forget => {
                current.mode = Mode::Replaced;
                None
            }
            PlayCommand::MarkHelped => self.mark_helped(current),
            PlayCommand::Grade(deal, grade) => self.note(current, |game| {
                if game.deal == Some(deal) {
                    game.difficulty = Some(grade);
                }
            }),
        }
    }

    fn at_end(&mut self, end: NothingTo) -> Option<Change> {
        self.ends.write(end);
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
            let dropped = current.game.history.play(&turn).map_err(Objection::Rule)?;
            if !matches!(current.mode, Mode::Review(_) | Mode::Puzzle(_)) {
                self.report_branching(left, dropped);
            }
            Ok(turn)
        });
        match played {
            Ok(turn) => {
                if replacing {
                    forget_first_thought(&mut current.game.history, moves_made);
                }
                self.conclude(by, current);
                Some(Change::Moved { before, turn })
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
        if current.reviewed().is_some() {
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

    fn conclude(&mut self, by: Mover, current: &mut Current) {
        match current.mode {
            Mode::Puzzle(_) => {
                if let Some((_, PuzzleState::Solved)) = current.puzzle() {
                    self.solutions.write(PuzzleSolved);
                }
            }
            _ if !current.board().is_won() => {}
            Mode::Attempt => {
                self.saves.refresh(&mut current.game);
                if current.take_result(&mut self.saves) {
                    return;
                }
                // A player who takes over before the last move wins, with help.
                if by == Mover::Demonstration {
                    current.game.help = Help::Demonstration;
                }
                current.mode = Mode::Finished(current.game.conclude(Leaving::Keep, Utc::now()));
                self.wins.write(GameWon);
            }
            Mode::Lesson => _ = self.wins.write(GameWon),
            Mode::Finished(_) | Mode::Shared | Mode::Review(_) | Mode::Replaced => {}
        }
    }

    fn restart(&mut self, current: &mut Current) -> Option<Change> {
        match current.mode {
            // The moves stay there to be redone, so a slip of the hand loses nothing.
            Mode::Attempt
            | Mode::Lesson
            | Mode::Puzzle(_)
            | Mode::Shared
            | Mode::Review(_)
            | Mode::Replaced => seek(0, current),
            Mode::Finished(_) => {
                let again = current.again(self.random.random());
                self.deal(Current::new(again, Mode::Attempt), Leaving::GiveUp, current)
            }
        }
    }

    fn deal(&mut self, next: Current, leaving: Leaving, current: &mut Current) -> Option<Change> {
        let left = std::mem::replace(current, self.prepare(next));
        self.departures.write(GameLeft(left, leaving));
        Some(Change::Dealt)
    }

    pub(super) fn prepare(&mut self, mut next: Current) -> Current {
        let is_game = matches!(next.mode, Mode::Attempt | Mode::Finished(_) | Mode::Shared);
        next.overlaps_unaided_game = is_game && self.saves.overlaps_unaided_game(&next);
        next
    }

    fn mark_helped(&mut self, current: &mut Current) -> Option<Change> {
        match &mut current.mode {
            Mode::Review(reviewed) => return self.mark_helped(reviewed),
            Mode::Puzzle(puzzle) => self.saves.mark_puzzle_helped(puzzle.number),
            Mode::Attempt | Mode::Finished(_) | Mode::Shared => {
                self.saves.mark_helped(&current.game, Utc::now());
            }
            Mode::Lesson | Mode::Replaced => {}
        }
        current.overlaps_unaided_game = false;
        self.note(current, |game| game.help = game.help.max(Help::Hints))
    }

    /// A result is final, so only a game that is still being played takes notes.
    fn note(&mut self, current: &mut Current, change: impl FnOnce(&mut Game)) -> Option<Change> {
        match &mut current.mode {
            Mode::Attempt | Mode::Puzzle(_) => {
                change(&mut current.game);
                self.notes.write(GameNoted);
            }
            Mode::Review(reviewed) => _ = self.note(reviewed, change),
            Mode::Finished(_) | Mode::Lesson | Mode::Shared | Mode::Replaced => {}
        }
        None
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
        },
        _ => Change::Jumped { back: turns < made },
    })
}

fn scrub(turns: usize, current: &mut Current) -> Option<Change> {
    let left_tries = seek(current.own_turns(), current);
    let sought = seek(turns.min(current.line_length()), current);
    left_tries.or(sought)
}
