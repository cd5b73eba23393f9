//! Running the fixtures and the sweep against a subject.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use fastrand::Rng;
use shinpan_fixtures::Suite;
use shinpan_oracle::Oracle;
use shinpan_report::{AnswerSource, Entry, Failure, Mode, Narrowing, Omission, Report};
use shinpan_spec::symmetry::Symmetry;
use shinpan_spec::words::{count, list};
use shinpan_subject::{Feature, Hello, Op, Question, Reply, Subject};

use super::counting::{count_case, watch_entries};
use super::crew::{Counter, Crew};
use super::error::RunError;
use super::jobs::{Job, Work};
use super::selection::Selection;
use super::settings::Settings;
use super::sweeping::{Sweeping, SweptCase, can_be_swept, sweep_for};
use super::worker::Worker;
use crate::ask::{Effort, Examiner};
use crate::diagnose::{Blame, Inquiry, Trial, sketch};
use crate::generate::{Case, Part, Survey, Sweep, cases, seed_of, steered_cases};
use crate::judge::{Asked, Grade, Graded, Hearing};

const SURVEY_EFFORT: usize = 8;
/// No part has so many, which keeps the places of its games in the run apart from the next part's.
const GAMES_IN_A_PART: u64 = 1_000_000;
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

/// What a variant has to ask about.
struct Material {
    cases: Vec<Case>,
    sweep: Option<Sweep>,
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
        let (oracles, materials) = self.materials(&examiner.hello)?;
        let all_jobs = jobs(&oracles, &materials);
        self.selection.check(&all_jobs)?;
        let selected: Vec<&Job> = all_jobs.iter().filter(|job| self.selection.takes(job)).collect();
        let mut blank = self.blank_report(&examiner.hello, &oracles);
        blank.notes.extend(self.note_on_unplayable_fixtures(&all_jobs));

        let is_swept = selected.iter().any(|job| matches!(job.work, Work::Part(..)));
        if is_swept {
            all_jobs.iter().for_each(|job| count_facts(&mut blank, job));
        }
        let can_be_done = |job: &&Job| !matches!(job.work, Work::Part(_, part) if !can_be_swept(&examiner.hello, part));
        let ranked = (0..).zip(selected.into_iter().filter(can_be_done));
        let jobs: Vec<&Job> = ranked.filter(|&(rank, _)| self.settings.is_in_shard(rank)).map(|(_, job)| job).collect();
        let (examiner, elsewhere) =
            self.known_elsewhere(examiner, &blank, if is_swept { &all_jobs } else { &[] }, &jobs);

        let (queue, done, total) = (Counter::default(), Counter::default(), jobs.iter().map(|job| job.weight()).sum());
        let mut report = crew.work_together(&self.settings, examiner, &blank, &|worker| {
            while !worker.should_stop()
                && let Some(job) = jobs.get(queue.next() as usize)
            {
                self.run_job(worker, job, &|weight| crew.advance(&done, weight, Some(total)));
            }
            if self.settings.fail_fast && !worker.report.failures.is_empty() {
                worker.report.stopped = Some("it was to stop at the first failure".into());
            }
        })?;
        report.excuse_known(&elsewhere);
        report.conclude();
        Ok(report)
    }

    fn materials(&self, hello: &Hello) -> Result<(Vec<Oracle>, Vec<Material>), RunError> {
        let (mut oracles, mut materials) = (Vec::new(), Vec::new());
        for oracle in self.settings.oracles(hello)? {
            let mut cases = cases(self.suite, &oracle);
            if self.suite.is_shipped && hello.features.contains(&Feature::StartOnly) {
                cases.extend(steered_cases(&oracle));
            }
            let is_its_own = |case: &&Case| case.game.rules().variant().id() == oracle.variant().id();
            cases.extend(self.extra.iter().filter(is_its_own).cloned());
            let was_asked_for = self.suite.is_shipped || !self.settings.variants.is_empty();
            if was_asked_for || !cases.is_empty() {
                let sweep = (self.suite.is_shipped && !self.selection.quick).then(|| sweep_for(hello, &oracle));
                materials.push(Material { cases, sweep });
                oracles.push(oracle);
            }
        }
        Ok((oracles, materials))
    }

    /// The sweep's failures are excused by those of the fixtures, so a part of a run asks the known cases that it lacks.
    fn known_elsewhere<'s>(
        &self,
        examiner: Examiner<'s>,
        blank: &Report,
        all_jobs: &[Job],
        own: &[&Job],
    ) -> (Examiner<'s>, Vec<Failure>) {
        let mut worker = Worker::new(&self.settings, examiner, blank.clone());
        let whole = Certification {
            selection: Selection::default(),
            extra: Vec::new(),
            settings: self.settings.clone(),
            ..*self
        };
        for job in all_jobs.iter().filter(|job| own.binary_search_by_key(&job.number, |it| it.number).is_err()) {
            let names_it = |entry: &Entry| entry.id.is_some() && entry.names_case(job.oracle.variant().id(), job.id());
            if matches!(job.work, Work::Case(_)) && self.settings.known.failures.iter().any(names_it) {
                whole.run_job(&mut worker, job, &|_| {});
            }
        }
        worker.report.excuse_known(&[]);
        (worker.examiner, worker.report.known)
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
        let playable: BTreeSet<&str> = jobs.iter().map(Job::id).collect();
        let own = self.suite.fixtures.iter().filter(|_| !self.suite.is_shipped).map(|fixture| &fixture.case.id);
        let others: BTreeSet<&String> = own.filter(|id| !playable.contains(id.as_str())).collect();
        let (fixtures, named) = (count(others.len(), "fixture"), list(others.iter().take(IDS_NOTED)));
        let more = if others.len() > IDS_NOTED { " and more" } else { "" };
        (!others.is_empty()).then(|| {
            format!(
                "{fixtures} not asked, being unsound or for other variants or options than this run's: {named}{more}"
            )
        })
    }

    /// `advance` is told of each share of the job's weight that is done.
    fn run_job(&self, worker: &mut Worker, job: &Job, advance: &dyn Fn(u64)) {
        match job.work {
            Work::Case(case) => {
                self.run_images(worker, job, case);
                advance(job.weight());
            }
            Work::Part(sweep, part) => self.run_part(worker, job, sweep, part, advance),
        }
    }

    fn run_part(&self, worker: &mut Worker, job: &Job, sweep: &Sweep, part: &Part, advance: &dyn Fn(u64)) {
        let exhibits = sweep.exhibits(job.oracle, part, 0);
        let facts = worker.report.variants[job.variant].facts.entry(part.kind.name.to_owned()).or_default();
        facts.without_a_game += sweep.facts_in(part) - exhibits.iter().map(|exhibit| exhibit.facts).sum::<u64>();
        let case = |(number, exhibit)| {
            let (suffix, order) = (format!("@{number}"), job.number * GAMES_IN_A_PART + number);
            self.selection.takes_id(&part.id, &suffix).then(|| SweptCase {
                exhibit,
                id: part.id.clone() + &suffix,
                order,
            })
        };
        let cases: Vec<SweptCase> = (1..).zip(exhibits).filter_map(case).collect();
        let weight_of_the_first = |some: usize| job.weight() * some as u64 / cases.len() as u64;
        let (mut sweeping, mut done) = (Sweeping::new(job.oracle, part, job.variant), 0);
        while done < cases.len() && !worker.should_stop() {
            let more = sweeping.run_some(worker, &cases[done..]);
            advance(weight_of_the_first(done + more) - weight_of_the_first(done));
            done += more;
        }
    }

    fn run_images(&self, worker: &mut Worker, job: &Job, case: &Case) {
        for (rank, symmetry) in (1..).zip(Symmetry::ALL) {
            let is_wanted = self.selection.takes_image(case, symmetry) && symmetry.holds_in(job.oracle.variant());
            if !is_wanted || worker.examiner.reason_to_stop().is_some() {
                continue;
            }
            let order = job.number * Symmetry::ALL.len() as u64 + rank;
            if symmetry == Symmetry::IDENTITY {
                self.run_case(worker, job.oracle, case, job.variant, order);
            } else if let Some(image) = case.image(symmetry) {
                self.run_case(worker, job.oracle, &image, job.variant, order);
            }
            if !case.is_chosen() {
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
        let mut rng = Rng::with_seed(seed_of(&case.id));
        let survey = Survey::new(hearing.oracle, case.game.position(), SURVEY_EFFORT, &mut rng);
        let effort = Effort {
            named: &case.named,
            expected: &case.expected,
            plays: MOVES_PLAYED,
            perft_nodes: if case.symmetry.mirror { 0 } else { INCIDENTAL_PERFT_NODES.min(self.perft_nodes as usize) },
            search: case.symmetry == Symmetry::IDENTITY,
            twins: Some(&case.twins),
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
            asked.results.push(Graded { game: Cow::Borrowed(&case.game), question, grade, chance: None });
            if !goes_on {
                break;
            }
        }
        true
    }
}

/// Every variant's fixtures come first, since they find most faults in the least time.
fn jobs<'a>(oracles: &'a [Oracle], materials: &'a [Material]) -> Vec<Job<'a>> {
    let (mut cases, mut parts) = (Vec::new(), Vec::new());
    for (variant, Material { cases: its_cases, sweep }) in materials.iter().enumerate() {
        cases.extend(its_cases.iter().map(|case| (variant, Work::Case(case))));
        parts.extend(
            sweep.iter().flat_map(|sweep| sweep.parts.iter().map(move |part| (variant, Work::Part(sweep, part)))),
        );
    }
    let job = |(number, (variant, work)): (u64, (usize, _))| Job { work, oracle: &oracles[variant], variant, number };
    (0..).zip(cases.into_iter().chain(parts)).map(job).collect()
}

fn count_facts(blank: &mut Report, job: &Job) {
    if let Work::Part(sweep, part) = job.work {
        blank.variants[job.variant].facts.entry(part.kind.name.to_owned()).or_default().all += sweep.facts_in(part);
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
        if let Some(confirmed) = inquiry.confirm(hearing, trial, &transcript, &case.clauses) {
            failures.push(confirmed.failure(hearing.examiner, case.id.clone()));
        }
    }
    failures
}
