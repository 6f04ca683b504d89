//! One thread for questions about the position, and one for finding deals.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
        mpsc::{self, Sender},
    },
    thread,
};

use super::Outbox;
use crate::{
    jobs::{Answer, Question},
    platform::HostEvent,
};

pub(super) struct SolverThreads {
    positions: Lane,
    deals: Lane,
}

struct Lane {
    questions: Sender<(u64, Question)>,
    /// Questions from an earlier round than this are no longer wanted.
    round: Arc<AtomicU64>,
}

/// A panic is printed, as always, but it leaves the thread working and the game answered.
fn answer_or_fail(question: Question, stop: &dyn Fn() -> bool) -> Answer {
    let answering = AssertUnwindSafe(|| question.clone().answer(stop));
    catch_unwind(answering).unwrap_or_else(|_| question.no_answer())
}

impl Lane {
    fn start(outbox: Outbox) -> Self {
        let (questions, queue) = mpsc::channel::<(u64, Question)>();
        let round = Arc::new(AtomicU64::new(0));
        let latest = round.clone();
        thread::spawn(move || {
            for (asked_in, question) in queue {
                let stale = || latest.load(Relaxed) != asked_in;
                let answer = (!stale()).then(|| answer_or_fail(question, &stale));
                // A search that was stopped says "undecided", which the game must not hear.
                if let Some(answer) = answer.filter(|_| !stale()) {
                    outbox.post(HostEvent::Answer(answer));
                }
            }
        });
        Self { questions, round }
    }
}

impl SolverThreads {
    pub(super) fn start(outbox: &Outbox) -> Self {
        Self {
            positions: Lane::start(outbox.clone()),
            deals: Lane::start(outbox.clone()),
        }
    }

    pub(super) fn ask(&self, question: Question) {
        let lane = if question.is_about_position() {
            &self.positions
        } else {
            &self.deals
        };
        if matches!(question, Question::Survey(_)) {
            lane.round.fetch_add(1, Relaxed);
        }
        _ = lane.questions.send((lane.round.load(Relaxed), question));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::{Board, Deal},
        solver::Verdict,
    };

    #[test]
    fn a_search_that_panics_is_answered_as_undecided() {
        let board = Board::deal(Deal::FIRST);
        let answer = answer_or_fail(Question::Solve(board.clone()), &|| panic!("on purpose"));
        let verdict = Verdict::Undecided;
        assert_eq!(answer, Answer::Solved { board, verdict });
    }
}
