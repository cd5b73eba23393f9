//! Running fixtures against a subject.

use std::borrow::Cow;
use std::time::{Duration, Instant};

use fastrand::Rng;
use shinpan_fixtures::Suite;
use shinpan_oracle::Oracle;
use shinpan_report::{AnswerSource, Failure, FailureKind, Mode, Narrowing, Report};
use shinpan_spec::Clause;
use shinpan_spec::symmetry::Symmetry;
use shinpan_subject::{Feature, Hello, Op, Question, Reply, Subject};

use super::counting::count_case;
use super::error::RunError;
use super::selection::Selection;
use super::settings::Settings;
use super::workers::{Counter, Crew};
use crate::ask::{Effort, probes};
use crate::diagnose::{Diagnosis, Trial, diagnose, sketch};
use crate::generate::{Case, Survey, cases, steered_cases};
use crate::judge::{Grade, Graded, Hearing};

const SURVEY_EFFORT: usize = 8;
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

        let blank = self.blank_report(&examiner.hello, &oracles);
        let (queue, done) = (Counter::default(), Counter::default());
        crew.work_together(&self.settings, examiner, &blank, &|examiner, report| {
            while let Some(job) = jobs.get(queue.next() as usize) {
                let mut hearing = Hearing { examiner, oracle: &oracles[job.variant], strict: self.settings.strict };
                self.run_images(&mut hearing, job, report);
                crew.one_more(&done, Some(jobs.len() as u64));
                if self.settings.fail_fast && !report.failures.is_empty() {
                    report.stopped = Some("it was to stop at the first failure".into());
                }
                if report.stopped.is_some() || examiner.reason_to_stop().is_some() {
                    break;
                }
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

    fn run_images(&self, hearing: &mut Hearing, job: &Job, report: &mut Report) {
        for (rank, symmetry) in (1..).zip(Symmetry::ALL) {
            let is_wanted =
                self.selection.takes_image(&job.case, symmetry) && symmetry.holds_in(hearing.oracle.variant());
            if !is_wanted || hearing.examiner.reason_to_stop().is_some() {
                continue;
            }
            let order = job.number * Symmetry::ALL.len() as u64 + rank;
            if symmetry == Symmetry::IDENTITY {
                self.run_case(hearing, &job.case, job.variant, order, report);
            } else if let Some(image) = job.case.image(symmetry) {
                self.run_case(hearing, &image, job.variant, order, report);
            }
            if !job.case.is_chosen() {
                break;
            }
        }
    }

    fn run_case(&self, hearing: &mut Hearing, case: &Case, variant: usize, order: u64, report: &mut Report) {
        let (results, survey) = self.examine(hearing, case);
        count_case(report, variant, &results, &survey);
        if results.is_empty() {
            return;
        }
        report.variants[variant].answered_by_reference += u64::from(case.source == AnswerSource::Reference);
        for watched in &mut report.known_entries {
            watched.was_run |= watched.entry.names_case(hearing.oracle.variant().id(), &case.id);
        }
        record_faults(hearing, case, order, results, report);
    }

    fn examine<'c>(&self, hearing: &mut Hearing, case: &'c Case) -> (Vec<Graded<'c>>, Survey) {
        // Seeded by the case alone, so that it is the same case in any shard or selection.
        let seed = case.id.bytes().fold(0, |hash: u64, byte| hash.wrapping_mul(131).wrapping_add(byte.into()));
        let mut rng = Rng::with_seed(seed);
        let survey = Survey::new(hearing.oracle, case.game.position(), SURVEY_EFFORT, &mut rng);
        let effort = Effort {
            named: &case.named,
            plays: MOVES_PLAYED,
            perft_nodes: if case.symmetry.mirror { 0 } else { INCIDENTAL_PERFT_NODES.min(self.perft_nodes as usize) },
            search: case.symmetry == Symmetry::IDENTITY,
        };
        let probes = probes(&hearing.examiner.hello, hearing.oracle, &case.game, &survey, effort, &mut rng);
        let mut results = hearing.put_all(&case.game, probes);
        let is_a_wrong_count = |it: &Graded| matches!((&it.question, &it.grade), (Question::Perft(_), Grade::Wrong(_)));
        if !results.iter().any(is_a_wrong_count) {
            results.extend(self.written_perft(hearing, case));
        }
        (results, survey)
    }

    /// Asks for the fixture's counts, one depth after another, for as long as the subject keeps up.
    fn written_perft<'c>(&self, hearing: &mut Hearing, case: &'c Case) -> Vec<Graded<'c>> {
        let (mut results, mut seconds_a_leaf) = (Vec::new(), 0.0);
        for (depth, &nodes) in (1..).zip(&case.perft) {
            if nodes > self.perft_nodes || seconds_a_leaf * nodes as f64 > self.perft_time.as_secs_f64() {
                break;
            }
            let (question, started) = (Question::Perft(depth), Instant::now());
            let Some(answer) = hearing.examiner.ask(&case.game, &question) else { break };
            seconds_a_leaf = started.elapsed().as_secs_f64() / nodes.max(1) as f64;
            let is_as_written = answer == Ok(Reply::Nodes(nodes));
            let grade = if is_as_written { Grade::Right } else { hearing.grade(&case.game, &question, &answer) };
            let goes_on = matches!(grade, Grade::Right);
            results.push(Graded { game: Cow::Borrowed(&case.game), question, grade });
            if !goes_on {
                break;
            }
        }
        results
    }
}

/// One failure an op says enough, unless another question of that op shows another clause or reading.
fn record_faults(hearing: &mut Hearing, case: &Case, order: u64, results: Vec<Graded>, report: &mut Report) {
    let of_the_case = |mut failure: Failure| {
        (failure.order, failure.why, failure.answered_by) = (order, case.why.clone(), case.source);
        failure
    };
    let mut seen_clauses: Vec<(Op, Vec<Vec<Clause>>)> = Vec::new();
    let mut seen_readings: Vec<(Op, Vec<String>)> = Vec::new();
    for Graded { game, question, grade } in results {
        let op = question.op();
        let trial = |mismatch| Trial { game: game.into_owned(), question, mismatch };
        match grade {
            Grade::Right | Grade::Skipped => {}
            Grade::Differs(readings, mismatch) => {
                if is_new(&mut seen_readings, (op, readings.clone())) {
                    report.differs.push(of_the_case(trial(*mismatch).difference(case.id.clone(), &readings)));
                }
            }
            Grade::Wrong(mismatch) => {
                let trial = trial(*mismatch);
                let clauses = sketch(hearing, &trial).into_iter().map(|blame| blame.clauses).collect();
                if is_new(&mut seen_clauses, (op, clauses)) {
                    report.failures.push(of_the_case(diagnosed(hearing, case, trial)));
                }
            }
        }
    }
}

fn is_new<T: PartialEq>(seen: &mut Vec<T>, item: T) -> bool {
    let is_new = !seen.contains(&item);
    if is_new {
        seen.push(item);
    }
    is_new
}

fn diagnosed(hearing: &mut Hearing, case: &Case, trial: Trial) -> Failure {
    let stderr = if trial.mismatch.kind() == FailureKind::Wrong { String::new() } else { hearing.examiner.log() };
    let causes = diagnose(hearing, trial.clone(), &case.clauses).iter().map(Diagnosis::cause).collect();
    let mut failure = trial.failure(case.id.clone(), causes);
    failure.stderr = stderr;
    failure
}
