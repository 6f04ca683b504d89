//! A thread for each lane of questions.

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
    jobs::{Answer, Lane, Question},
    platform::HostEvent,
};

pub(super) struct SolverThreads {
    positions: SolverThread,
    deals: SolverThread,
    studies: SolverThread,
}

struct SolverThread {
    questions: Sender<(u64, Question)>,
    /// Questions from an earlier round than this are no longer wanted.
    round: Arc<AtomicU64>,
}

/// A panic is printed, as always, but it leaves the thread working and the game answered.
fn answer_or_fail(question: Question, stop: &dyn Fn() -> bool, tell: &mut dyn FnMut(Answer)) {
    if catch_unwind(AssertUnwindSafe(|| question.clone().answer(stop, tell))).is_err() {
        tell(question.no_answer());
    }
}

impl SolverThread {
    fn start(outbox: Outbox) -> Self {
        let (questions, queue) = mpsc::channel::<(u64, Question)>();
        let round = Arc::new(AtomicU64::new(0));
        let latest = round.clone();
        thread::spawn(move || {
            for (asked_in, question) in queue {
                let stale = || latest.load(Relaxed) != asked_in;
                // A search that was stopped says "undecided", which the game must not hear.
                let mut tell = |answer| {
                    if !stale() {
                        outbox.post(HostEvent::Answer(answer));
                    }
                };
                if !stale() {
                    answer_or_fail(question, &stale, &mut tell);
                }
            }
        });
        Self { questions, round }
    }
}

impl SolverThreads {
    pub(super) fn start(outbox: &Outbox) -> Self {
        Self {
            positions: SolverThread::start(outbox.clone()),
            deals: SolverThread::start(outbox.clone()),
            studies: SolverThread::start(outbox.clone()),
        }
    }

    pub(super) fn ask(&self, question: Question) {
        let thread = match question.lane() {
            Lane::Position => &self.positions,
            Lane::Deal => &self.deals,
            Lane::Study => &self.studies,
        };
        if question.replaces_earlier() {
            thread.round.fetch_add(1, Relaxed);
        }
        _ = thread
            .questions
            .send((thread.round.load(Relaxed), question));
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
        let (board, mut answers) = (Board::deal(Deal::FIRST), Vec::new());
        let question = Question::Solve(board.clone());
        answer_or_fail(question, &|| panic!("on purpose"), &mut |it| {
            answers.push(it)
        });
        let verdict = Verdict::Undecided;
        assert_eq!(answers, [Answer::Solved { board, verdict }]);
    }
}
