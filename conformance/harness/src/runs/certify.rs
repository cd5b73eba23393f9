//! Running fixtures against a subject.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use fastrand::Rng;
use shinpan_fixtures::Suite;
use shinpan_oracle::Oracle;
use shinpan_report::{AnswerSource, Failure, Mode, Narrowing, Omission, Report};
use shinpan_spec::symmetry::Symmetry;
use shinpan_spec::words::{count, list};
use shinpan_subject::{Feature, Hello, Op, Question, Reply, Subject};

use super::counting::{count_case, watch_entries};
use super::crew::{Counter, Crew};
use super::error::RunError;
use super::selection::Selection;
use super::settings::Settings;
use super::worker::Worker;
use crate::ask::Effort;
use crate::diagnose::{Blame, Confirmed, Diagnosis, Inquiry, Trial, sketch};
use crate::generate::{Case, Survey, cases, steered_cases};
use crate::judge::{Asked, Grade, Graded, Hearing};

const SURVEY_EFFORT: usize = 8;
const IDS_NOTED: usize = 10;
const MOVES_PLAYED: usize = 4;
/// Every case is also counted to depth 2 or 3 where that takes no more leaves than this.
const INCIDENTAL_PERFT_NODES: usize = 1500;

pub struct Certification<'a> {
    pub settings: Settings,
    pub suite: &'a Suite,
    /// Cases from elsewhere, such as game records.
    pub extra: Vec<Case>,
    pub selection: Selection,
    /// The largest written perft count to ask for.
    pub perft_nodes: u64,
    /// A deeper count is asked for only if the last suggests that it will take less than this.
    pub perft_time: Duration,
}

/// A case with all its images.
struct Job {
    case: Case,
    /// The index of its variant.
    variant: usize,
    /// Where it stands among all the cases, selected or not.
    number: u64,
}

impl<'a> Certification<'a> {
    pub const PERFT_NODES: u64 = 120_000;

    pub fn new(suite: &'a Suite, settings: Settings) -> Certification<'a> {
        Certification {
            settings,
            suite,
            extra: Vec::new(),
            selection: Selection::default(),
            perft_nodes: Certification::PERFT_NODES,
            perft_time: Duration::from_secs(2),
        }
    }

    pub fn run(&self, subject: &mut dyn Subject, crew: Crew) -> Result<Report, RunError> {
        let examiner = self.settings.examiner(subject).map_err(RunError::NoHello)?;
        let (oracles, all_jobs) = self.jobs(&examiner.hello)?;
        self.selection.check(all_jobs.iter().map(|job| &job.case))?;
        let selected = all_jobs.iter().filter(|job| self.selection.takes(&job.case));
        let jobs: Vec<&Job> =
            (0..).zip(selected).filter(|&(rank, _)| self.settings.is_in_shard(rank)).map(|(_, job)| job).collect();

        let mut blank = self.blank_report(&examiner.hello, &oracles);
        blank.notes.extend(self.note_on_unplayable_fixtures(&all_jobs));
        let (queue, done) = (Counter::default(), Counter::default());
        crew.work_together(&self.settings, examiner, &blank, &|worker| {
            while !worker.should_stop()
                && let Some(job) = jobs.get(queue.next() as usize)
            {
                self.run_images(worker, &oracles[job.variant], job);
                crew.one_more(&done, Some(jobs.len() as u64));
            }
            if self.settings.fail_fast && !worker.report.failures.is_empty() {
                worker.report.stopped = Some("it was to stop at the first failure".into());
            }
        })
    }

    /// The variants to report on, and their cases.
    fn jobs(&self, hello: &Hello) -> Result<(Vec<Oracle>, Vec<Job>), RunError> {
        let (mut oracles, mut jobs) = (Vec::new(), Vec::new());
        for oracle in self.settings.oracles(hello)? {
            let mut cases = cases(self.suite, &oracle);
            if self.suite.is_shipped && hello.features.contains(&Feature::StartOnly) {
                cases.extend(steered_cases(&oracle));
            }
            let is_its_own = |case: &&Case| case.game.rules().variant().id() == oracle.variant().id();
            cases.extend(self.extra.iter().filter(is_its_own).cloned());
            let was_asked_for = self.suite.is_shipped || !self.settings.variants.is_empty();
            if was_asked_for || !cases.is_empty() {
                for case in cases {
                    jobs.push(Job { case, variant: oracles.len(), number: jobs.len() as u64 });
                }
                oracles.push(oracle);
            }
        }
        Ok((oracles, jobs))
    }

    fn blank_report(&self, hello: &Hello, oracles: &[Oracle]) -> Report {
        let mut report = self.settings.blank_report(Mode::Certify, hello, oracles);
        report.suite.hash.clone_from(&self.suite.hash);
        for narrowing in self.selection.narrowings() {
            report.narrow(narrowing);
        }
        if !self.suite.is_shipped {
            report.narrow(Narrowing::OwnCases);
        }
        if self.perft_nodes < Certification::PERFT_NODES {
            report.narrow(Narrowing::PerftNodes(self.perft_nodes.to_string()));
        }
        report
    }

    /// Users expect each of their own fixtures to be put to the subject, so they are told of those that cannot be.
    fn note_on_unplayable_fixtures(&self, jobs: &[Job]) -> Option<String> {
        let playable: BTreeSet<&String> = jobs.iter().map(|job| &job.case.id).collect();
        let own = self.suite.fixtures.iter().filter(|_| !self.suite.is_shipped).map(|fixture| &fixture.case.id);
        let others: BTreeSet<&String> = own.filter(|id| !playable.contains(id)).collect();
        let (fixtures, named) = (count(others.len(), "fixture"), list(others.iter().take(IDS_NOTED)));
        let more = if others.len() > IDS_NOTED { " and more" } else { "" };
        (!others.is_empty()).then(|| {
            format!(
                "{fixtures} not asked, being unsound or for other variants or options than this run's: {named}{more}"
            )
        })
    }

    fn run_images(&self, worker: &mut Worker, oracle: &Oracle, job: &Job) {
        for (rank, symmetry) in (1..).zip(Symmetry::ALL) {
            let is_wanted = self.selection.takes_image(&job.case, symmetry) && symmetry.holds_in(oracle.variant());
            if !is_wanted || worker.examiner.reason_to_stop().is_some() {
                continue;
            }
            let order = job.number * Symmetry::ALL.len() as u64 + rank;
            if symmetry == Symmetry::IDENTITY {
                self.run_case(worker, oracle, &job.case, job.variant, order);
            } else if let Some(image) = job.case.image(symmetry) {
                self.run_case(worker, oracle, &image, job.variant, order);
            }
            if !job.case.is_chosen() {
                break;
            }
        }
    }

    fn run_case(&self, worker: &mut Worker, oracle: &Oracle, case: &Case, variant: usize, order: u64) {
        let (mut hearing, inquiry) = worker.hearing(oracle);
        let mut asked = self.ask(&mut hearing, case);
        let has_every_count = self.ask_for_written_counts(&mut hearing, case, &mut asked);
        let (failures, differences) = (failures(&mut hearing, inquiry, case, &asked), differences(case, &asked));
        if !worker.close_case(variant, order) {
            return;
        }
        let report = &mut worker.report;
        count_case(report, variant, Some(&case.id), &asked);
        watch_entries(report, &case.id, &asked);
        if case.source == AnswerSource::Reference && !asked.results.is_empty() {
            report.variants[variant].answered_by_reference += 1;
        }
        // The shipped suite has counts far deeper than any run asks for.
        if !has_every_count && !self.suite.is_shipped {
            report.variants[variant].omit(Omission::DeepCount, Some(&case.id));
        }
        let of_the_case = |mut failure: Failure| {
            (failure.order, failure.why, failure.answered_by) = (order, case.why.clone(), case.source);
            failure
        };
        report.failures.extend(failures.into_iter().map(of_the_case));
        report.differs.extend(differences.into_iter().map(of_the_case));
    }

    fn ask<'c>(&self, hearing: &mut Hearing, case: &'c Case) -> Asked<'c> {
        // Seeded by the case alone, so that it is the same case in any shard or selection.
        let seed = case.id.bytes().fold(0, |hash: u64, byte| hash.wrapping_mul(131).wrapping_add(byte.into()));
        let mut rng = Rng::with_seed(seed);
        let survey = Survey::new(hearing.oracle, case.game.position(), SURVEY_EFFORT, &mut rng);
        let effort = Effort {
            named: &case.named,
            expected: &case.expected,
            plays: MOVES_PLAYED,
            perft_nodes: if case.symmetry.mirror { 0 } else { INCIDENTAL_PERFT_NODES.min(self.perft_nodes as usize) },
            search: case.symmetry == Symmetry::IDENTITY,
        };
        hearing.put_all(&case.game, survey, effort, &mut rng)
    }

    /// Goes one depth after another, up to the first wrong count. Returns false if a count was too large or too slow.
    fn ask_for_written_counts<'c>(&self, hearing: &mut Hearing, case: &'c Case, asked: &mut Asked<'c>) -> bool {
        let is_a_wrong_count = |it: &Graded| it.question.op() == Op::Perft && matches!(it.grade, Grade::Wrong(_));
        let mut seconds_a_leaf = 0.0;
        for (depth, &nodes) in (1..).zip(&case.perft) {
            let (question, started) = (Question::Perft(depth), Instant::now());
            if asked.results.iter().any(is_a_wrong_count) || !hearing.examiner.may_ask(&case.game, &question) {
                break;
            }
            if nodes > self.perft_nodes || seconds_a_leaf * nodes as f64 > self.perft_time.as_secs_f64() {
                return false;
            }
            let Some(answer) = hearing.examiner.ask(&case.game, &question) else { break };
            seconds_a_leaf = started.elapsed().as_secs_f64() / nodes.max(1) as f64;
            let is_as_written = answer == Ok(Reply::Nodes(nodes));
            let grade = if is_as_written { Grade::Right } else { hearing.grade(&case.game, &question, &answer) };
            let goes_on = matches!(grade, Grade::Right);
            asked.results.push(Graded { game: Cow::Borrowed(&case.game), question, grade });
            if !goes_on {
                break;
            }
        }
        true
    }
}

/// One for each op and set of readings.
fn differences(case: &Case, asked: &Asked) -> Vec<Failure> {
    let (mut differences, mut seen) = (Vec::new(), BTreeSet::new());
    for graded in &asked.results {
        if let Grade::Differs(readings, mismatch) = &graded.grade
            && seen.insert((graded.question.op(), readings))
        {
            differences.push(Trial::of(graded, mismatch).difference(case.id.clone(), readings));
        }
    }
    differences
}

/// One failure an op says enough, unless another question of that op seems to show another fault.
fn failures(hearing: &mut Hearing, inquiry: &mut Inquiry, case: &Case, asked: &Asked) -> Vec<Failure> {
    let transcript = if asked.has_a_wrong_answer() { hearing.examiner.transcript() } else { Vec::new() };
    let mut seen: Vec<(Op, Vec<Blame>)> = Vec::new();
    let mut failures = Vec::new();
    for graded in &asked.results {
        let Grade::Wrong(mismatch) = &graded.grade else { continue };
        let trial = Trial::of(graded, mismatch);
        let look = (trial.question.op(), sketch(hearing, &trial));
        if seen.contains(&look) {
            continue;
        }
        seen.push(look);
        if let Some(Confirmed { trial, diagnoses }) = inquiry.confirm(hearing, trial, &transcript, &case.clauses) {
            let mut failure = trial.failure(case.id.clone(), diagnoses.iter().map(Diagnosis::cause).collect());
            let shown =
                diagnoses.iter().map(|it| &it.smallest).find(|it| it.mismatch.actual.is_err()).unwrap_or(&trial);
            failure.stderr = shown.stderr(hearing.examiner);
            failures.push(failure);
        }
    }
    failures
}
