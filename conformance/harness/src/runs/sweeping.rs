//! Putting one part of the sweep to a subject.

use std::collections::HashMap;
use std::rc::Rc;

use shinpan_oracle::Oracle;
use shinpan_report::{Failure, FailureKind, Omission};
use shinpan_subject::{Feature, Hello, Op};

use super::counting::{count_case, watch_entries};
use super::worker::Worker;
use crate::ask::{Request, ops_that_decide};
use crate::diagnose::{Blame, Trial, sketch};
use crate::generate::{Exhibit, Part, Sweep};
use crate::judge::{Asked, Grade, Graded};

/// A round trip to another process costs more than most answers do.
const CASES_AT_ONCE: usize = 32;
/// In a part, how many wrong answers that look alike are shrunk and listed. The rest are only counted.
const LISTED_OF_A_KIND: usize = 8;
/// Each crash or hang costs restarts, and a part's games are much alike, so the rest are left out after so many.
const SILENCES_BORNE: usize = 4;

fn has_its_format(hello: &Hello, part: &Part) -> bool {
    let formats = if part.kind.op == Op::Read { &hello.reads } else { &hello.writes };
    part.kind.format().is_none_or(|format| formats.contains(&format))
}

pub fn can_be_swept(hello: &Hello, part: &Part) -> bool {
    let is_tempted = part.kind.tempts_a_search() && hello.ops.contains(&Op::Search);
    !hello.features.contains(&Feature::StartOnly)
        && has_its_format(hello, part)
        && (is_tempted || ops_that_decide(&part.kind.op).iter().any(|op| hello.ops.contains(op)))
}

/// The variant's sweep, less the facts of the optional ops that the subject lacks.
pub fn sweep_for(hello: &Hello, oracle: &Oracle) -> Sweep {
    let mut sweep = Sweep::new(oracle);
    sweep
        .parts
        .retain(|part| !part.kind.is_optional() || (hello.ops.contains(&part.kind.op) && has_its_format(hello, part)));
    sweep
}

pub struct SweptCase {
    pub exhibit: Exhibit,
    pub id: String,
    /// Where it stands in the run.
    pub order: u64,
}

/// What a wrong answer looks like before it is shrunk.
type Look = (Op, FailureKind, Vec<Blame>);

/// One worker's way through one part.
pub struct Sweeping<'a> {
    oracle: &'a Oracle,
    part: &'a Part,
    /// The index of its variant in the report.
    variant: usize,
    /// The places in the report of the failures with each look.
    listed: HashMap<Look, Vec<usize>>,
    /// The place of the first answer with each op and set of readings.
    differing: HashMap<(Op, Vec<String>), usize>,
    silences: usize,
    has_begun: bool,
}

impl<'a> Sweeping<'a> {
    pub fn new(oracle: &'a Oracle, part: &'a Part, variant: usize) -> Sweeping<'a> {
        let (listed, differing) = (HashMap::new(), HashMap::new());
        Sweeping { oracle, part, variant, listed, differing, silences: 0, has_begun: false }
    }

    /// Takes the first few of these cases, and returns how many.
    pub fn run_some(&mut self, worker: &mut Worker, cases: &[SweptCase]) -> usize {
        if self.silences >= SILENCES_BORNE {
            cases
                .iter()
                .for_each(|_| worker.report.variants[self.variant].omit(Omission::LikeACrash, Some(&self.part.id)));
            worker.report.not_asked += cases.len() as u64;
            return cases.len();
        }
        let exhibits: Vec<&Exhibit> = cases.iter().take(CASES_AT_ONCE).map(|case| &case.exhibit).collect();
        let all_asked = worker.hearing(self.oracle).0.put_exhibits(&exhibits, self.part.kind);
        // Examining a wrong answer restarts the subject, which would lose what led up to the later ones.
        let is_any_wrong = all_asked.iter().any(Asked::has_a_wrong_answer);
        let transcript = if is_any_wrong { worker.examiner.transcript() } else { Vec::new() };
        for (case, asked) in cases.iter().zip(&all_asked) {
            self.record(worker, case, asked, &transcript);
        }
        all_asked.len()
    }

    fn record(&mut self, worker: &mut Worker, case: &SweptCase, asked: &Asked, transcript: &[Rc<Request>]) {
        let SweptCase { exhibit, id, order } = case;
        let wrong_answers = self.examine(worker, asked, id, transcript);
        if !worker.close_case(self.variant, *order) {
            return;
        }
        self.count(worker, exhibit, asked);
        let described = |mut failure: Failure| {
            (failure.order, failure.why) = (*order, self.part.kind.about.to_owned());
            failure
        };
        let (failures, differs) = (&mut worker.report.failures, &mut worker.report.differs);
        for (look, failure) in wrong_answers {
            let listed = self.listed.entry(look).or_default();
            match (failure, listed.last()) {
                (Some(failure), _) => {
                    listed.push(failures.len());
                    failures.push(described(failure));
                }
                (None, Some(&lookalike)) => failures[lookalike].count += 1,
                (None, None) => {}
            }
        }
        for graded in &asked.results {
            let Grade::Differs(readings, mismatch) = &graded.grade else { continue };
            let first = *self.differing.entry((graded.question.op(), readings.clone())).or_insert(differs.len());
            match differs.get_mut(first) {
                Some(difference) => difference.count += 1,
                None => differs.push(described(Trial::of(graded, mismatch).difference(id.to_owned(), readings))),
            }
        }
    }

    /// Each look of the case's wrong answers, with its failure unless enough like it are listed.
    fn examine(
        &mut self,
        worker: &mut Worker,
        asked: &Asked,
        id: &str,
        transcript: &[Rc<Request>],
    ) -> Vec<(Look, Option<Failure>)> {
        let (mut hearing, inquiry) = worker.hearing(self.oracle);
        let mut found: Vec<(Look, Option<Failure>)> = Vec::new();
        for graded in &asked.results {
            let Grade::Wrong(mismatch) = &graded.grade else { continue };
            self.silences += usize::from(matches!(mismatch.kind(), FailureKind::Crashed | FailureKind::TimedOut));
            let trial = Trial::of(graded, mismatch);
            let look = (trial.question.op(), mismatch.kind(), sketch(&hearing, &trial));
            if found.iter().any(|(other, _)| *other == look) {
                continue;
            }
            if self.listed.get(&look).is_some_and(|listed| listed.len() >= LISTED_OF_A_KIND) {
                found.push((look, None));
                continue;
            }
            if let Some(confirmed) = inquiry.confirm(&mut hearing, trial, transcript, &[]) {
                found.push((look, Some(confirmed.failure(hearing.examiner, id.to_owned()))));
            }
        }
        found
    }

    fn count(&mut self, worker: &mut Worker, exhibit: &Exhibit, asked: &Asked) {
        count_case(&mut worker.report, self.variant, Some(&self.part.id), asked);
        if !std::mem::replace(&mut self.has_begun, true) {
            watch_entries(&mut worker.report, &self.part.id, asked);
        }
        let is_all_answered = |op: &Op| {
            let of_the_op: Vec<&Graded> = asked.results.iter().filter(|it| it.question.op() == *op).collect();
            !of_the_op.is_empty() && of_the_op.iter().all(|it| !matches!(it.grade, Grade::Skipped))
        };
        let counts = &mut worker.report.variants[self.variant];
        counts.answered_by_reference += u64::from(!asked.results.is_empty());
        if ops_that_decide(&self.part.kind.op).iter().any(is_all_answered) {
            counts.facts.entry(self.part.kind.name.to_owned()).or_default().tried += exhibit.facts;
        }
    }
}
