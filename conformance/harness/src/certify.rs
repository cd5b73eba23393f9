//! Running fixtures against a subject.

use std::borrow::Cow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use fastrand::Rng;
use shinpan_spec::Clause;
use shinpan_spec::input::{excerpt, suggestion};
use shinpan_subject::{Feature, Op, Question, Reply, Subject};

use crate::exam::diagnose::{Trial, diagnose};
use crate::exam::probes::{Depth, Examined, examine_game};
use crate::exam::{Examiner, Ruling};
use crate::fixture::symmetry::Symmetry;
use crate::fixture::{AnswerSource, Case, Suite};
use crate::oracle::Oracle;
use crate::report::{Cause, Failure, Kind, Mode, Report};
use crate::run::{Crew, Queue, Settings, count_case, work_together};
use crate::survey::Survey;

const SURVEY_EFFORT: usize = 8;
const MOVES_PLAYED: usize = 4;
/// Every case is also counted to depth 2 or 3 where that takes no more leaves than this.
const INCIDENTAL_PERFT_NODES: usize = 1500;

/// Which cases to run. Choices of one sort add up, and the sorts narrow each other.
#[derive(Clone, Default)]
pub struct Selection {
    pub clauses: Vec<Clause>,
    pub topics: Vec<String>,
    /// Whole ids, with or without a symmetry, or the start of ids followed by `*`.
    pub ids: Vec<String>,
    pub no_symmetries: bool,
}

pub struct Plan<'a> {
    pub settings: Settings,
    pub suite: &'a Suite,
    /// Cases from elsewhere, such as game records, each with its variant's id.
    pub extra: Vec<(String, Case)>,
    pub selection: Selection,
    /// The largest written perft count to ask for.
    pub perft_nodes: u64,
    /// A deeper count is asked for only if the last suggests that it will take less than this.
    pub perft_time: Duration,
}

impl<'a> Plan<'a> {
    pub const PERFT_NODES: u64 = 120_000;

    pub fn new(suite: &'a Suite, settings: Settings) -> Plan<'a> {
        Plan {
            settings,
            suite,
            extra: Vec::new(),
            selection: Selection::default(),
            perft_nodes: Plan::PERFT_NODES,
            perft_time: Duration::from_secs(2),
        }
    }
}

impl Selection {
    fn names(pattern: &str, id: &str) -> bool {
        pattern.strip_suffix('*').map_or(pattern == id, |start| id.starts_with(start))
    }

    fn takes(&self, case: &Case) -> bool {
        let base = |pattern: &String| Selection::names(pattern.split('@').next().unwrap_or_default(), &case.id);
        (self.clauses.is_empty() || self.clauses.iter().any(|clause| case.clauses.contains(clause)))
            && (self.topics.is_empty() || self.topics.iter().any(|topic| topic.eq_ignore_ascii_case(&case.topic)))
            && (self.ids.is_empty() || self.ids.iter().any(base))
    }

    fn takes_image(&self, case: &Case, symmetry: Symmetry) -> bool {
        let wanted = |pattern: &String| {
            Selection::names(pattern, &case.id) || *pattern == format!("{}{}", case.id, symmetry.suffix())
        };
        (symmetry == Symmetry::IDENTITY || !self.no_symmetries) && (self.ids.is_empty() || self.ids.iter().any(wanted))
    }

    fn check(&self, cases: &[(usize, Case)]) -> Result<(), String> {
        let cases = || cases.iter().map(|(_, case)| case);
        if let Some(topic) =
            self.topics.iter().find(|topic| !cases().any(|case| case.topic.eq_ignore_ascii_case(topic)))
        {
            return Err(format!(
                "these variants have no topic {}{}",
                excerpt(topic),
                suggestion(topic, cases().map(|case| case.topic.as_str()))
            ));
        }
        let alone = |id: &String| Selection { ids: vec![id.clone()], ..Selection::default() };
        match self
            .ids
            .iter()
            .find(|id| !cases().any(|case| Symmetry::ALL.iter().any(|&symmetry| alone(id).takes_image(case, symmetry))))
        {
            Some(id) => Err(format!(
                "these variants have no case {}{}",
                excerpt(id),
                suggestion(id, cases().map(|case| case.id.as_str()))
            )),
            None => Ok(()),
        }
    }

    fn describe(&self) -> Vec<String> {
        let clauses = self.clauses.iter().map(|clause| format!("--clause {clause}"));
        let others = self
            .topics
            .iter()
            .map(|topic| format!("--topic {topic}"))
            .chain(self.ids.iter().map(|id| format!("--case {id}")));
        clauses.chain(others).chain(self.no_symmetries.then(|| "--no-symmetries".to_owned())).collect()
    }
}

pub fn certify(subject: &mut dyn Subject, plan: &Plan, crew: Crew) -> Result<Report, String> {
    let examiner =
        plan.settings.examiner(subject).map_err(|trouble| format!("the subject did not start: {trouble}"))?;
    let (oracles, notes) = plan.settings.oracles(&examiner.hello)?;
    let mut cases: Vec<(usize, Case)> = Vec::new();
    for (index, oracle) in oracles.iter().enumerate() {
        let steered = examiner.hello.features.contains(&Feature::StartOnly).then(|| plan.suite.steered_games(oracle));
        let extra = plan.extra.iter().filter(|(id, _)| id == oracle.variant().id()).map(|(_, case)| case.clone());
        cases.extend(
            plan.suite
                .cases(oracle)
                .into_iter()
                .chain(steered.into_iter().flatten())
                .chain(extra)
                .map(|case| (index, case)),
        );
    }
    plan.selection.check(&cases)?;

    let is_run = |index: usize| {
        plan.suite.is_shipped || !plan.settings.variants.is_empty() || cases.iter().any(|(other, _)| *other == index)
    };
    let mut blank =
        Report::new(Mode::Certify, &examiner.hello, oracles.iter().map(Oracle::variant), plan.settings.strict);
    plan.settings.prepare(&mut blank);
    blank.suite.hash = plan.suite.hash.clone();
    blank.notes.extend(notes);
    blank.selection.extend(plan.selection.describe());
    blank.selection.extend((!plan.suite.is_shipped).then(|| "cases other than the shipped suite".to_owned()));
    blank
        .selection
        .extend((plan.perft_nodes < Plan::PERFT_NODES).then(|| format!("--perft-nodes {}", plan.perft_nodes)));

    let chosen = (0..).zip(&cases).filter(|(_, (_, case))| plan.selection.takes(case));
    let jobs: Vec<(u64, &(usize, Case))> =
        (0..).zip(chosen).filter(|&(rank, _)| plan.settings.is_in_shard(rank)).map(|(_, job)| job).collect();
    let (queue, done) = (Queue::default(), AtomicU64::new(0));
    let mut report = work_together(&plan.settings, examiner, crew, &blank, &|examiner, report| {
        while let Some(&(number, (variant, case))) = jobs.get(queue.next() as usize) {
            let oracle = &oracles[*variant];
            let images = (1..).zip(Symmetry::ALL).filter(|&(_, symmetry)| {
                plan.selection.takes_image(case, symmetry) && symmetry.holds_in(oracle.variant())
            });
            for (rank, symmetry) in
                images.take(if case.source == AnswerSource::Reference && case.clauses.is_empty() { 1 } else { 4 })
            {
                let image = if symmetry == Symmetry::IDENTITY {
                    Some(Cow::Borrowed(case))
                } else {
                    case.image(symmetry).map(Cow::Owned)
                };
                if let Some(image) = image.filter(|_| examiner.reason_to_stop().is_none()) {
                    run_case(examiner, oracle, plan, &image, (*variant, number * 4 + rank), report);
                }
            }
            crew.progress
                .inspect(|progress| progress(done.fetch_add(1, Ordering::Relaxed) + 1, Some(jobs.len() as u64)));
            if plan.settings.fail_fast && !report.failures.is_empty() {
                report.stopped = Some("it was to stop at the first failure".into());
            }
            if report.stopped.is_some() || examiner.reason_to_stop().is_some() {
                break;
            }
        }
    })?;
    let mut index = 0..;
    report.variants.retain(|_| index.next().is_some_and(is_run));
    report.conclude();
    Ok(report)
}

fn run_case(
    examiner: &mut Examiner,
    oracle: &Oracle,
    plan: &Plan,
    case: &Case,
    (variant, order): (usize, u64),
    report: &mut Report,
) {
    // Seeded by the case alone, so that it is the same case in any shard or selection.
    let mut rng =
        Rng::with_seed(case.id.bytes().fold(0, |hash: u64, byte| hash.wrapping_mul(131).wrapping_add(byte.into())));
    let survey = Survey::new(oracle, case.game.position(), SURVEY_EFFORT, &mut rng);
    let perft_nodes = if case.symmetry.mirror { 0 } else { INCIDENTAL_PERFT_NODES.min(plan.perft_nodes as usize) };
    let depth =
        Depth { named: &case.named, plays: MOVES_PLAYED, perft_nodes, search: case.symmetry == Symmetry::IDENTITY };
    let mut results = examine_game(examiner, oracle, &case.game, &survey, depth, &mut rng);
    if !results
        .iter()
        .any(|result| matches!((&result.question, &result.ruling), (Question::Perft(_), Ruling::Wrong(_))))
    {
        written_perft(examiner, oracle, plan, case, &mut results);
    }
    if !count_case(report, variant, &results, &survey) {
        return;
    }
    report.variants[variant].answered_by_reference += u64::from(case.source == AnswerSource::Reference);
    for watched in &mut report.known_entries {
        watched.was_run |= watched.entry.names_case(oracle.variant().id(), &case.id);
    }

    // One failure an op says enough, unless another question of that op shows another clause.
    let mut seen: Vec<(Op, Vec<String>)> = Vec::new();
    for Examined { game, question, ruling } in results {
        let (mismatch, readings) = match ruling {
            Ruling::Wrong(mismatch) => (mismatch, Vec::new()),
            Ruling::Differs(readings, mismatch) => (mismatch, readings),
            _ => continue,
        };
        let trial = Trial { game: game.into_owned(), question, mismatch: *mismatch };
        let sketch = || {
            crate::exam::diagnose::sketch(oracle, &trial, examiner.strict)
                .iter()
                .map(|(clauses, _)| format!("{clauses:?}"))
                .collect()
        };
        let key = (trial.question.op(), if readings.is_empty() { sketch() } else { readings.clone() });
        if seen.contains(&key) {
            continue;
        }
        seen.push(key);
        let (list, failure) = if readings.is_empty() {
            let stderr = if trial.mismatch.kind() == Kind::Wrong { String::new() } else { examiner.log() };
            let causes = diagnose(examiner, oracle, trial.clone(), &case.clauses).iter().map(Cause::new).collect();
            (&mut report.failures, Failure { stderr, ..Failure::new(case.id.clone(), order, &trial, causes) })
        } else {
            (&mut report.differs, Failure::differing(case.id.clone(), order, &trial, &readings))
        };
        list.push(Failure { why: case.why.clone(), answered_by: case.source, ..failure });
    }
}

/// Asks for the fixture's counts, one depth after another, for as long as the subject keeps up.
fn written_perft<'a>(
    examiner: &mut Examiner,
    oracle: &Oracle,
    plan: &Plan,
    case: &'a Case,
    results: &mut Vec<Examined<'a>>,
) {
    let mut seconds_a_leaf = 0.0;
    for (depth, &nodes) in (1..).zip(&case.perft) {
        if nodes > plan.perft_nodes || seconds_a_leaf * nodes as f64 > plan.perft_time.as_secs_f64() {
            return;
        }
        let (question, started) = (Question::Perft(depth), Instant::now());
        let Some(answer) = examiner.ask(&case.game, &question) else { return };
        seconds_a_leaf = started.elapsed().as_secs_f64() / nodes.max(1) as f64;
        let ruling = if answer == Ok(Reply::Nodes(nodes)) {
            Ruling::Right
        } else {
            examiner.rule(oracle, &case.game, &question, &answer)
        };
        let goes_on = matches!(ruling, Ruling::Right);
        results.push(Examined { game: Cow::Borrowed(&case.game), question, ruling });
        if !goes_on {
            return;
        }
    }
}
