//! Making sure of a wrong answer before it is blamed on a rule, and of a finding before it is printed.

use std::collections::HashMap;
use std::rc::Rc;

use shinpan_oracle::terms;
use shinpan_report::{Evidence, FailureKind};
use shinpan_spec::Clause;
use shinpan_subject::{Answer, Op, Question, Reply, Trouble};

use super::blame::Blame;
use super::causes::{Diagnosis, diagnose};
use super::records::traced_record;
use super::symptoms::sketch;
use super::trial::Trial;
use crate::ask::{Lapse, Request, is_a_search, is_silence};
use crate::judge::{Grade, Hearing, are_alike};

/// Every wrong answer is asked for again. A restart can be slow, so only the first few that look alike get one.
const RESTARTS_OF_A_KIND: usize = 2;
/// How often a wrong answer must come again, and how often once the subject has been seen to change an answer.
const REPEATS: usize = 3;
const REPEATS_IF_FICKLE: usize = 16;
/// Tracing a crash costs many restarts, so only a run's first few are traced.
const CRASHES_TRACED: usize = 4;

/// One worker's inquiries.
#[derive(Default)]
pub struct Inquiry {
    /// How many wrong answers of each look have come again in a fresh process.
    confirmed: HashMap<(String, Op, Vec<Blame>), usize>,
    /// The simplest evidence of each fault in each variant, which is what a report prints. Each has been replayed.
    simplest: HashMap<(String, Blame), Evidence>,
    crashes_traced: usize,
    is_fickle: bool,
}

/// A wrong answer that the subject stands by, and its causes.
pub struct Confirmed {
    pub trial: Trial,
    pub diagnoses: Vec<Diagnosis>,
}

impl Inquiry {
    /// `None` if the answer was a lapse, which the examiner then has on record.
    ///
    /// `transcript` is what the subject had been asked by then, and `hint` is what the case was written to test.
    pub fn confirm(
        &mut self,
        hearing: &mut Hearing,
        trial: Trial,
        transcript: &[Rc<Request>],
        hint: &[Clause],
    ) -> Option<Confirmed> {
        if is_silence(&trial.mismatch.actual) {
            // The examiner has seen it twice already.
            self.crashes_traced += usize::from(trial.mismatch.kind() == FailureKind::Crashed);
            let is_traced = trial.mismatch.kind() == FailureKind::Crashed && self.crashes_traced <= CRASHES_TRACED;
            let examine = if is_traced { diagnose } else { Diagnosis::at_a_glance };
            return Some(Confirmed { diagnoses: examine(hearing, trial.clone(), hint), trial });
        }
        let variant = hearing.oracle.variant().id().to_owned();
        let look = (variant.clone(), trial.question.op(), sketch(hearing, &trial));
        let afresh = self.confirmed.get(&look).is_none_or(|&times| times < RESTARTS_OF_A_KIND);
        let trial = self.stood_by(hearing, trial, afresh, transcript)?;
        *self.confirmed.entry(look).or_default() += usize::from(afresh);

        // A search of a game with a history begins a new game each time, so only the first few are shrunk.
        if !afresh && trial.question == Question::Search && !trial.game.moves().is_empty() {
            return Some(Confirmed { diagnoses: Diagnosis::at_a_glance(hearing, trial.clone(), hint), trial });
        }
        if !afresh && matches!(trial.question, Question::Read(_) | Question::Write(_)) {
            // One fault of a reader may spoil most records, so the later ones are only traced.
            let traced = traced_record(hearing, trial.clone());
            let diagnoses = Diagnosis::at_a_glance(hearing, traced, hint);
            if diagnoses.iter().all(|it| self.simplest.contains_key(&(variant.clone(), it.blame.clone()))) {
                return Some(Confirmed { trial, diagnoses });
            }
        }
        let diagnoses = diagnose(hearing, trial.clone(), hint);
        let is_simplest = |it: &&Diagnosis| {
            let so_far = self.simplest.get(&(variant.clone(), it.blame.clone()));
            so_far.is_none_or(|so_far| it.smallest.evidence().intricacy() < so_far.intricacy())
        };
        let to_print: Vec<&Diagnosis> = diagnoses.iter().filter(is_simplest).collect();
        if to_print.is_empty() {
            return Some(Confirmed { trial, diagnoses });
        }
        let trial = if afresh { trial } else { self.stood_by(hearing, trial, true, transcript)? };
        if !to_print.iter().all(|diagnosis| self.other_answer(hearing, &diagnosis.smallest, true).is_none()) {
            // The subject's state misled the shrinking.
            return Some(Confirmed { diagnoses: Diagnosis::at_a_glance(hearing, trial.clone(), hint), trial });
        }
        for diagnosis in to_print {
            self.simplest.insert((variant.clone(), diagnosis.blame.clone()), diagnosis.smallest.evidence());
        }
        Some(Confirmed { trial, diagnoses })
    }

    /// Puts the trial's question alone, several times, and gives the first answer that is not the trial's.
    fn other_answer(&self, hearing: &mut Hearing, trial: &Trial, afresh: bool) -> Option<Answer<Reply>> {
        if afresh {
            hearing.examiner.restart();
        }
        let repeats = if self.is_fickle { REPEATS_IF_FICKLE } else { REPEATS };
        // A new process may have new keys, so it is the fault that has to come again.
        if let Some(twin) = &trial.mismatch.twin {
            let mut keys = (0..repeats).filter_map(|_| hearing.keys().ask(&[&trial.game, twin]));
            let is_same = twin.position().same_as(trial.game.position());
            return keys.find(|keys| (keys[0] == keys[1]) == is_same).map(|keys| Ok(Reply::Key(keys[0].clone())));
        }
        let answers = (0..repeats).filter_map(|_| hearing.examiner.ask(&trial.game, &trial.question));
        let mut answers = answers.filter(|answer| *answer != Err(Trouble::Unsupported));
        let is_alike = |answer: &Answer<Reply>| are_alike(answer, &trial.mismatch.actual);
        if !is_a_search(&trial.question) {
            return answers.find(|answer| !is_alike(answer));
        }
        // A search may choose differently each time, so once more is enough.
        let first = answers.next()?;
        (!is_alike(&first) && !answers.any(|answer| is_alike(&answer))).then_some(first)
    }

    /// The trial with the wrong answer that the subject gives alone, if it always gives one.
    fn stood_by(
        &mut self,
        hearing: &mut Hearing,
        trial: Trial,
        afresh: bool,
        transcript: &[Rc<Request>],
    ) -> Option<Trial> {
        let Some(mut alone) = self.other_answer(hearing, &trial, afresh) else { return Some(trial) };
        if !afresh {
            alone = self.other_answer(hearing, &trial, true).unwrap_or(alone);
        }
        if let Grade::Wrong(mismatch) = hearing.grade(&trial.game, &trial.question, &alone) {
            let other = Trial { mismatch: *mismatch, ..trial.clone() };
            if is_a_search(&trial.question) || self.other_answer(hearing, &other, true).is_none() {
                return Some(other);
            }
        }
        self.is_fickle = true;
        let request = (terms::query(&trial.game), trial.question);
        let asked_before = transcript.iter().rposition(|asked| **asked == request).unwrap_or(0);
        let requests = transcript[..asked_before].iter().cloned().chain([Rc::new(request)]).collect();
        hearing.examiner.lapses.push(Lapse { requests, answer: trial.mismatch.actual, alone, stderr: String::new() });
        None
    }
}
