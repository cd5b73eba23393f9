//! How long to wait for a subject, and when to give up on it.

use std::collections::BTreeMap;
use std::time::Duration;

use shinpan_subject::{Answer, Op, Question, Reply, Trouble};

use super::transcript::Request;

/// How many questions may go unanswered before the first answer, for one op and for all together.
const SILENCES_ON_AN_OP: u32 = 9;
const SILENCES_IN_ALL: u32 = 20;
/// How many questions in a row may time out after that. Crashes cost little time, so they never end a run.
const HANGS_IN_A_ROW: u32 = 100;
const SHORTEST_WAIT: Duration = Duration::from_millis(300);

/// How a subject has been answering one op, or all of them.
#[derive(Default)]
struct Streak {
    has_answered: bool,
    silences: u32,
}

impl Streak {
    fn record(&mut self, answer: Option<&Answer<Reply>>) {
        match answer {
            Some(Err(Trouble::Crashed(_))) if self.has_answered => {}
            None | Some(Err(Trouble::Crashed(_) | Trouble::TimedOut(_))) => self.silences += 1,
            Some(_) => *self = Streak { has_answered: true, silences: 0 },
        }
    }

    fn is_hopeless(&self, from_the_start: u32) -> bool {
        self.silences >= if self.has_answered { HANGS_IN_A_ROW } else { from_the_start }
    }
}

#[derive(Default)]
pub struct Patience {
    streaks: BTreeMap<Op, Streak>,
    overall: Streak,
    /// The slowest answer so far that involved no search or counting.
    slowest: Duration,
    /// Whether a question has timed out twice.
    pub has_hung: bool,
}

/// Whether the answer takes a search, and so may be slow, and another the next time.
pub fn is_a_search(question: &Question) -> bool {
    matches!(question.op(), Op::Search | Op::Mate | Op::Score)
}

fn is_quick(batch: &[Request]) -> bool {
    let is_deep = |question: &Question| matches!(question, Question::Perft(3..) | Question::Divide(3..));
    !batch.iter().any(|(_, question)| is_deep(question) || is_a_search(question))
}

impl Patience {
    /// `None` is for an answer that was not waited for.
    pub fn record(&mut self, op: Op, answer: Option<&Answer<Reply>>) {
        self.overall.record(answer);
        self.streaks.entry(op).or_default().record(answer);
    }

    pub fn time(&mut self, batch: &[Request], taken: Duration) {
        if is_quick(batch) {
            self.slowest = self.slowest.max(taken / batch.len() as u32);
        }
    }

    /// Once a hang is on record, quick questions get a short wait. `None` is the full one.
    pub fn wait_for(&self, batch: &[Request]) -> Option<Duration> {
        if self.has_hung { self.short_wait_for(batch) } else { None }
    }

    pub fn short_wait_for(&self, batch: &[Request]) -> Option<Duration> {
        is_quick(batch).then_some((self.slowest * 20).max(SHORTEST_WAIT))
    }

    pub fn has_given_up(&self, op: Op) -> bool {
        self.streaks.get(&op).is_some_and(|streak| streak.is_hopeless(SILENCES_ON_AN_OP))
    }

    pub fn ops_given_up(&self) -> Vec<String> {
        let given_up = self.streaks.iter().filter(|&(&op, _)| self.has_given_up(op));
        given_up
            .map(|(op, it)| format!("`{op}` was given up on after {} questions in a row got no answer", it.silences))
            .collect()
    }

    pub fn why_all_is_given_up(&self) -> Option<String> {
        let silences = self.overall.silences;
        let is_hopeless = self.overall.is_hopeless(SILENCES_IN_ALL);
        is_hopeless.then(|| format!("the subject always hangs or crashes: {silences} questions in a row got no answer"))
    }
}
