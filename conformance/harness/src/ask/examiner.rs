//! Putting questions to a subject, with patience that runs out.

use std::collections::{BTreeSet, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::time::{Duration, Instant};

use shinpan_oracle::terms;
use shinpan_reference::Game;
use shinpan_spec::words::clip;
use shinpan_subject::{Answer, Hello, Interrupt, Op, Question, Reply, Subject, Trouble};

use super::bounds::Bounds;
use super::patience::Patience;
use super::transcript::{Lapse, Request, Transcript};

/// How often a question that was once answered is put, before a silent subject is taken to have gone.
const ROLL_CALLS: usize = 3;
const LAST_WORDS_KEPT: usize = 200;

pub struct Examiner<'a> {
    subject: &'a mut dyn Subject,
    pub hello: Hello,
    interrupt: Interrupt,
    patience: Patience,
    transcript: Transcript,
    /// The first request that was answered.
    roll_call: Option<Request>,
    /// Why the subject can be asked no more, through no fault of its rules.
    lost: Option<String>,
    /// The standard error of the latest crashes and hangs.
    last_words: VecDeque<(Request, String)>,
    /// How often the subject has been started again. Its keys may be others each time.
    pub restarts: u64,
    /// How many bits its keys seem to have, once that has been looked into.
    pub key_bits: Option<u32>,
    /// What was seen but is no fault, for the report.
    pub remarks: BTreeSet<String>,
    /// For the caller to take.
    pub lapses: Vec<Lapse>,
}

pub fn is_silence(answer: &Answer<Reply>) -> bool {
    matches!(answer, Err(Trouble::Crashed(_) | Trouble::TimedOut(_)))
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
            patience: Patience::default(),
            transcript: Transcript::default(),
            roll_call: None,
            lost: None,
            last_words: VecDeque::new(),
            restarts: 0,
            key_bits: None,
            remarks: BTreeSet::new(),
            lapses: Vec::new(),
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
        self.lost.clone().or_else(|| self.patience.why_all_is_given_up())
    }

    pub fn is_lost(&self) -> bool {
        self.lost.is_some()
    }

    pub fn lose(&mut self, why: String) {
        self.lost.get_or_insert(why);
    }

    pub fn notes(&self) -> Vec<String> {
        let given_up = if self.interrupt.is_requested() { Vec::new() } else { self.patience.ops_given_up() };
        self.remarks.iter().cloned().chain(given_up).collect()
    }

    /// What the subject wrote to its standard error over the last question.
    pub fn log(&mut self) -> String {
        self.subject.log()
    }

    /// The same for a recent question that it crashed or hung on.
    pub fn last_words(&self, game: &Game, question: &Question) -> String {
        let request = (terms::query(game), question.clone());
        self.last_words.iter().rfind(|(it, _)| *it == request).map(|(_, words)| words.clone()).unwrap_or_default()
    }

    /// What the subject has been asked since it last started.
    pub fn transcript(&self) -> Vec<Rc<Request>> {
        self.transcript.requests()
    }

    pub fn restart(&mut self) {
        // A subject that cannot restart shows that at its next question.
        let _ = guarded(|| self.subject.restart());
        self.transcript = Transcript::default();
        self.restarts += 1;
    }

    /// The subject's answer, or `None` if the question is out of bounds.
    pub fn ask(&mut self, game: &Game, question: &Question) -> Option<Answer<Reply>> {
        if !self.may_ask(game, question) {
            return None;
        }
        self.ask_all(&[(terms::query(game), question.clone())]).pop()
    }

    /// One answer for each request, all of which must be within bounds. A crash or time-out has happened twice.
    pub fn ask_all(&mut self, requests: &[Request]) -> Vec<Answer<Reply>> {
        self.ask_cases(requests, &[requests.len()])
    }

    /// The same for the requests of several cases, which end at `ends`. It stops after a case with a crash or a time-out.
    pub fn ask_cases(&mut self, mut requests: &[Request], ends: &[usize]) -> Vec<Answer<Reply>> {
        let mut answers = Vec::with_capacity(requests.len());
        // More questions of the same op about the same game would most likely cost the same wait.
        let mut silent_ops: Vec<Op> = Vec::new();
        while answers.len() < requests.len() {
            let rest = &requests[answers.len()..];
            let is_worth_asking = |op: Op| !silent_ops.contains(&op) && !self.patience.has_given_up(op);
            let batch = &rest[..rest.iter().take_while(|(_, question)| is_worth_asking(question.op())).count()];
            if batch.is_empty() || self.reason_to_stop().is_some() {
                answers.push(Err(Trouble::Unsupported));
                continue;
            }
            for (request, answer) in batch.iter().zip(self.send(batch, self.patience.wait_for(batch))) {
                let (op, answer) = (request.1.op(), self.settle(request, answer));
                self.patience.record(op, answer.as_ref());
                if answer.as_ref().is_none_or(is_silence) {
                    silent_ops.push(op);
                }
                answers.push(answer.unwrap_or(Err(Trouble::Unsupported)));
            }
            if let Some(&end) = ends.iter().find(|&&end| !silent_ops.is_empty() && end >= answers.len()) {
                requests = &requests[..end];
            }
        }
        answers
    }

    /// Puts a run of requests to a fresh process, and gives the answer to the last if it gets that far.
    pub fn replay(&mut self, requests: &[Rc<Request>], is_patient: bool) -> Option<Answer<Reply>> {
        self.restart();
        let batch: Vec<Request> = requests.iter().map(|request| Request::clone(request)).collect();
        let wait = if is_patient { None } else { self.patience.short_wait_for(&batch[batch.len().checked_sub(1)?..]) };
        let mut answers = self.send(&batch, wait);
        self.restart();
        if answers.len() == batch.len() && self.reason_to_stop().is_none() { answers.pop() } else { None }
    }

    /// At least one answer. It stops at the first crash or time-out.
    fn send(&mut self, batch: &[Request], wait: Option<Duration>) -> Vec<Answer<Reply>> {
        self.subject.limit_wait(wait);
        let started = Instant::now();
        let mut answers = match guarded(|| self.subject.ask_all(batch)) {
            Ok(answers) => answers,
            Err(panic) => self.send_singly(batch, panic),
        };
        match answers.iter().position(is_silence) {
            Some(silence) => answers.truncate(silence + 1),
            None => self.patience.time(batch, started.elapsed()),
        }
        if answers.is_empty() {
            answers.push(Err(Trouble::error("no answer")));
        }
        for (request, answer) in batch.iter().zip(&answers) {
            self.transcript.add(Rc::new(request.clone()));
            if let Err(Trouble::Lost(why)) = answer {
                self.lose(clip(why, 300));
            }
        }
        answers
    }

    /// After a panic somewhere in a batch: finds out where. One that does not come again is put on the last request.
    fn send_singly(&mut self, batch: &[Request], panic: Trouble) -> Vec<Answer<Reply>> {
        let mut answers = Vec::new();
        for (at, question) in &batch[..batch.len() - 1] {
            answers.push(guarded(|| self.subject.ask(at, question)).flatten());
            if answers.last().is_some_and(is_silence) {
                return answers;
            }
        }
        answers.push(Err(panic));
        answers
    }

    /// The answer that stands. `None` if the subject cannot be accused: it has gone, or was not given its full time.
    fn settle(&mut self, request: &Request, answer: Answer<Reply>) -> Option<Answer<Reply>> {
        if self.is_lost() {
            return None;
        }
        if is_silence(&answer) {
            return self.retry(request, answer);
        }
        if self.roll_call.is_none() && answer.is_ok() {
            self.roll_call = Some(request.clone());
        }
        Some(answer)
    }

    /// Puts the question again, alone, in a fresh process.
    fn retry(&mut self, request: &Request, first: Answer<Reply>) -> Option<Answer<Reply>> {
        let alone = std::slice::from_ref(request);
        let was_hurried = matches!(first, Err(Trouble::TimedOut(_))) && self.patience.wait_for(alone).is_some();
        let (requests, stderr) = (self.transcript(), self.log());
        self.restart();
        if was_hurried || self.interrupt.is_requested() {
            return None;
        }
        let second = self.send(alone, None).pop()?;
        if self.reason_to_stop().is_some() {
            return None;
        }
        if !is_silence(&second) {
            self.lapses.push(Lapse { requests, answer: first, alone: second.clone(), stderr });
            return Some(second);
        }
        self.patience.has_hung |= matches!(second, Err(Trouble::TimedOut(_)));
        let words = self.log();
        self.restart();
        if !self.answers_the_roll_call() {
            self.lose(format!(
                "the subject no longer answers what it answered before: {}",
                clip(&second.err()?.to_string(), 300)
            ));
            self.lapses.push(Lapse { requests, answer: first, alone: Err(Trouble::Unsupported), stderr });
            return None;
        }
        if self.last_words.len() == LAST_WORDS_KEPT {
            self.last_words.pop_front();
        }
        self.last_words.push_back((request.clone(), words));
        Some(second)
    }

    /// Tells a question that the subject cannot bear from a subject that has gone.
    fn answers_the_roll_call(&mut self) -> bool {
        let Some(request) = self.roll_call.clone() else { return true };
        (0..ROLL_CALLS).any(|_| !self.send(std::slice::from_ref(&request), None).iter().any(is_silence))
    }
}
