//! Putting questions to a subject, with patience that runs out.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use shinpan_oracle::terms;
use shinpan_reference::Game;
use shinpan_spec::words::clip;
use shinpan_subject::{Answer, Hello, Interrupt, Op, Query, Question, Reply, Subject, Trouble};

use super::bounds::Bounds;

/// How many questions may go unanswered before the first answer, for one op and for all together.
const SILENCES_ON_AN_OP: u32 = 9;
const SILENCES_IN_ALL: u32 = 20;
/// How many questions in a row may time out after that. Crashes cost little time, so they never end a run.
const HANGS_IN_A_ROW: u32 = 100;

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
            Some(answer) if !is_silence(answer) => *self = Streak { has_answered: true, silences: 0 },
            _ => self.silences += 1,
        }
    }

    fn is_hopeless(&self, from_the_start: u32) -> bool {
        self.silences >= if self.has_answered { HANGS_IN_A_ROW } else { from_the_start }
    }
}

pub struct Examiner<'a> {
    subject: &'a mut dyn Subject,
    pub hello: Hello,
    interrupt: Interrupt,
    /// Crashes that did not happen again when the question was put alone.
    pub stray_crashes: Vec<String>,
    pub notes: Vec<String>,
    streaks: BTreeMap<Op, Streak>,
    overall: Streak,
    /// The slowest answer so far that involved no search or counting.
    slowest: Duration,
    has_hung: bool,
    /// How many crashes have been traced, each at the cost of many restarts.
    pub crashes_traced: usize,
}

fn is_silence(answer: &Answer<Reply>) -> bool {
    matches!(answer, Err(Trouble::Crashed(_) | Trouble::TimedOut(_)))
}

fn takes_its_time(question: &Question) -> bool {
    matches!(question, Question::Perft(3..) | Question::Divide(3..) | Question::Search)
}

/// Turns a panic of an in-process subject into a crash.
fn guarded<T>(call: impl FnOnce() -> T) -> Answer<T> {
    catch_unwind(AssertUnwindSafe(call)).map_err(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Trouble::Crashed(format!("panicked: {}", message.unwrap_or("no message")))
    })
}

impl<'a> Examiner<'a> {
    pub fn new(subject: &'a mut dyn Subject, interrupt: Interrupt) -> Answer<Examiner<'a>> {
        let hello = guarded(|| subject.hello())??;
        Ok(Examiner {
            subject,
            hello,
            interrupt,
            stray_crashes: Vec::new(),
            notes: Vec::new(),
            streaks: BTreeMap::new(),
            overall: Streak::default(),
            slowest: Duration::ZERO,
            has_hung: false,
            crashes_traced: 0,
        })
    }

    pub fn may_ask(&self, game: &Game, question: &Question) -> bool {
        Bounds::new(&self.hello, game).allow(question)
    }

    /// Why the run should end now, if it should.
    pub fn reason_to_stop(&self) -> Option<String> {
        if self.interrupt.is_requested() {
            return Some("the run was interrupted".into());
        }
        let silences = self.overall.silences;
        self.overall
            .is_hopeless(SILENCES_IN_ALL)
            .then(|| format!("the subject always hangs or crashes: {silences} questions in a row got no answer"))
    }

    pub fn log(&mut self) -> String {
        self.subject.log()
    }

    /// The subject's answer, or `None` if the question is out of bounds.
    pub fn ask(&mut self, game: &Game, question: &Question) -> Option<Answer<Reply>> {
        if !self.may_ask(game, question) {
            return None;
        }
        self.ask_all(&[(terms::query(game), question.clone())]).pop()
    }

    /// One answer for each question, all of which must be within bounds. A crash or time-out has happened twice.
    pub fn ask_all(&mut self, questions: &[(Query, Question)]) -> Vec<Answer<Reply>> {
        let mut answers = Vec::with_capacity(questions.len());
        // More questions of the same op about the same game would most likely cost the same wait.
        let mut silent_ops: Vec<Op> = Vec::new();
        while answers.len() < questions.len() {
            let rest = &questions[answers.len()..];
            let is_worth_asking = |op: Op| {
                !silent_ops.contains(&op)
                    && !self.streaks.get(&op).is_some_and(|streak| streak.is_hopeless(SILENCES_ON_AN_OP))
            };
            let batch = &rest[..rest.iter().take_while(|(_, question)| is_worth_asking(question.op())).count()];
            if batch.is_empty() || self.reason_to_stop().is_some() {
                answers.push(Err(Trouble::Unsupported));
                continue;
            }
            for ((at, question), answer) in batch.iter().zip(self.send(batch)) {
                let was_silent = is_silence(&answer);
                let answer = if was_silent { self.retry(at, question, answer) } else { Some(answer) };
                self.record(question.op(), answer.as_ref());
                if answer.as_ref().is_none_or(is_silence) {
                    silent_ops.push(question.op());
                }
                answers.push(answer.unwrap_or(Err(Trouble::Unsupported)));
                if was_silent {
                    break;
                }
            }
        }
        answers
    }

    fn record(&mut self, op: Op, answer: Option<&Answer<Reply>>) {
        self.overall.record(answer);
        let streak = self.streaks.entry(op).or_default();
        streak.record(answer);
        if streak.is_hopeless(SILENCES_ON_AN_OP) && !self.interrupt.is_requested() {
            self.notes
                .push(format!("`{op}` was given up on after {} questions in a row got no answer", streak.silences));
        }
    }

    /// At least one answer. Once a hang is on record, quick questions get a short wait.
    fn send(&mut self, batch: &[(Query, Question)]) -> Vec<Answer<Reply>> {
        let is_quick = !batch.iter().any(|(_, question)| takes_its_time(question));
        let short_wait = (self.slowest * 20).max(Duration::from_millis(300));
        self.subject.limit_wait((self.has_hung && is_quick).then_some(short_wait));
        let started = Instant::now();
        let answers = guarded(|| self.subject.ask_all(batch)).unwrap_or_else(|_| self.send_singly(batch));
        if is_quick && !answers.iter().any(is_silence) {
            self.slowest = self.slowest.max(started.elapsed() / batch.len() as u32);
        }
        if answers.is_empty() { vec![Err(Trouble::error("no answer"))] } else { answers }
    }

    /// After a panic somewhere in a batch: finds out where.
    fn send_singly(&mut self, batch: &[(Query, Question)]) -> Vec<Answer<Reply>> {
        let answers: Vec<_> = batch.iter().map(|(at, question)| guarded(|| self.subject.ask(at, question))?).collect();
        if !answers.iter().any(is_silence) {
            self.stray_crashes.push("panicked".into());
        }
        answers
    }

    /// Puts the question again, alone. `None` if the subject was not given its full time, and so cannot be accused.
    fn retry(&mut self, at: &Query, question: &Question, first: Answer<Reply>) -> Option<Answer<Reply>> {
        let timed_out = |answer: &Answer<Reply>| matches!(answer, Err(Trouble::TimedOut(_)));
        if self.interrupt.is_requested() || (timed_out(&first) && self.has_hung && !takes_its_time(question)) {
            return None;
        }
        self.subject.limit_wait(None);
        let second = guarded(|| self.subject.ask(at, question)).and_then(|answer| answer);
        self.has_hung |= timed_out(&second);
        match first {
            _ if self.interrupt.is_requested() => return None,
            _ if is_silence(&second) => {}
            Err(Trouble::Crashed(how)) if self.stray_crashes.len() < 20 => self.stray_crashes.push(clip(&how, 300)),
            Err(Trouble::TimedOut(_)) => {
                self.notes.push("a question timed out once, and was answered when put again".into())
            }
            _ => {}
        }
        Some(second)
    }
}
