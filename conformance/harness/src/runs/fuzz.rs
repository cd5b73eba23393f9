//! Searching for disagreements with generated games.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use fastrand::Rng;
use sha2::{Digest, Sha256};
use shinpan_oracle::Oracle;
use shinpan_reference::Game;
use shinpan_report::{Failure, FailureKind, Mode, Report, add_by_cause};
use shinpan_spec::{Family, Side};
use shinpan_subject::{Feature, Hello, Op, Subject};

use super::counting::count_case;
use super::error::RunError;
use super::settings::Settings;
use super::workers::{Counter, Crew};
use crate::ask::{Effort, Examiner, probes};
use crate::diagnose::{Blame, Diagnosis, Trial, diagnose, sketch};
use crate::generate::{Stream, Survey};
use crate::judge::{Grade, Graded, Hearing};

/// A run is cut into chunks of this many cases. Each depends on the seed and its index alone, so any worker can take it.
const CHUNK: u64 = 250;
/// In a chunk, how many wrong answers that look alike are shrunk. The rest are only counted.
const SHRUNK_OF_A_KIND: usize = 2;
const PERFT_NODES: usize = 2500;

pub struct Fuzzing {
    pub settings: Settings,
    pub seed: u64,
    pub positions: Option<u64>,
    pub time: Option<Duration>,
}

impl Fuzzing {
    pub fn run(&self, subject: &mut dyn Subject, crew: Crew) -> Result<Report, RunError> {
        let examiner = self.settings.examiner(subject).map_err(RunError::NoHello)?;
        let oracles = self.settings.oracles(&examiner.hello)?;
        let mut blank = self.settings.blank_report(Mode::Fuzz, &examiner.hello, &oracles);
        blank.seed = Some(self.seed);

        let (queue, done) = (Counter::default(), Counter::default());
        let run = Run { plan: self, oracles: &oracles, turns: turns(&oracles), started: Instant::now(), done, crew };
        crew.work_together(&self.settings, examiner, &blank, &|examiner, report| {
            let chunks = std::iter::repeat_with(|| queue.next())
                .take_while(|chunk| self.positions.is_none_or(|limit| chunk * CHUNK < limit));
            for chunk in chunks.filter(|&chunk| self.settings.is_in_shard(chunk)) {
                if run.is_over(examiner, report) {
                    break;
                }
                run.chunk(examiner, chunk, report);
            }
        })
    }
}

/// Jungle's many variants differ in little, so each game of the shogi family gets four turns to their one.
fn turns(oracles: &[Oracle]) -> Vec<usize> {
    let is_shogi = |&index: &usize| oracles[index].variant().board().family() == Family::Shogi;
    let shogi_turns = (0..oracles.len()).filter(is_shogi).flat_map(|index| [index; 3]);
    (0..oracles.len()).chain(shogi_turns).collect()
}

struct Run<'a> {
    plan: &'a Fuzzing,
    oracles: &'a [Oracle],
    /// Which variant each case is of, round and round.
    turns: Vec<usize>,
    started: Instant,
    done: Counter,
    crew: Crew<'a>,
}

/// One variant's part of a chunk.
struct Lane<'a> {
    variant: usize,
    stream: Stream<'a>,
    /// By what they look like before they are shrunk.
    wrong_answers: HashMap<(Op, Side, Vec<Blame>), Lookalikes>,
}

#[derive(Default)]
struct Lookalikes {
    shrunk: usize,
    /// What the last of those came to.
    failures: Vec<Failure>,
}

impl Run<'_> {
    fn is_over(&self, examiner: &Examiner, report: &Report) -> bool {
        self.plan.time.is_some_and(|time| self.started.elapsed() >= time)
            || (self.plan.settings.fail_fast && !report.failures.is_empty())
            || examiner.reason_to_stop().is_some()
    }

    fn chunk(&self, examiner: &mut Examiner, chunk: u64, report: &mut Report) {
        let (settings, positions) = (&self.plan.settings, self.plan.positions);
        let mut lanes: Vec<Lane> =
            (0..self.oracles.len()).map(|index| self.lane(&examiner.hello, chunk, index)).collect();
        let share = positions.map(|limit| limit.div_ceil(settings.shard.map_or(1, |(_, of)| of)));
        for number in chunk * CHUNK..((chunk + 1) * CHUNK).min(positions.unwrap_or(u64::MAX)) {
            if self.is_over(examiner, report) {
                break;
            }
            let variant = self.turns[(number % self.turns.len() as u64) as usize];
            let mut hearing = Hearing { examiner, oracle: &self.oracles[variant], strict: settings.strict };
            lanes[variant].run_case(&mut hearing, number + 1, report);
            self.crew.one_more(&self.done, share);
        }
        for (earlier, later) in lanes.iter().flat_map(|lane| lane.stream.coverage.pairs()) {
            report.clause_pairs.entry(earlier).or_default().insert(later);
        }
    }

    fn lane(&self, hello: &Hello, chunk: u64, variant: usize) -> Lane<'_> {
        let digest = Sha256::digest([self.plan.seed, chunk, variant as u64].map(u64::to_le_bytes).concat());
        let seed = digest.iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte));
        let mut stream = Stream::new(&self.oracles[variant], seed, hello.features.contains(&Feature::StartOnly));
        stream.kingless = hello.features.contains(&Feature::NoKing);
        Lane { variant, stream, wrong_answers: HashMap::new() }
    }
}

impl Lane<'_> {
    fn run_case(&mut self, hearing: &mut Hearing, order: u64, report: &mut Report) {
        let (game, survey) = self.stream.next_game();
        let results = examine(hearing, &game, &survey, &mut self.stream.rng);
        count_case(report, self.variant, &results, &survey);
        let in_order = |mut failure: Failure| {
            failure.order = order;
            failure
        };
        for Graded { game, question, grade } in results {
            let trial = |mismatch| Trial { game: game.into_owned(), question, mismatch };
            match grade {
                Grade::Right | Grade::Skipped => {}
                Grade::Differs(readings, mismatch) => {
                    let difference = trial(*mismatch).difference(format!("fuzz.{}", readings.join(".")), &readings);
                    add_by_cause(&mut report.differs, in_order(difference));
                }
                Grade::Wrong(mismatch) => {
                    self.stream.abandon_game();
                    for failure in self.failures_of(hearing, trial(*mismatch)) {
                        add_by_cause(&mut report.failures, in_order(failure));
                    }
                }
            }
        }
    }

    fn failures_of(&mut self, hearing: &mut Hearing, trial: Trial) -> Vec<Failure> {
        let look = (trial.question.op(), trial.game.position().turn, sketch(hearing, &trial));
        let lookalikes = self.wrong_answers.entry(look).or_default();
        if lookalikes.shrunk < SHRUNK_OF_A_KIND {
            lookalikes.shrunk += 1;
            lookalikes.failures = shrunk_failures(hearing, trial);
        }
        lookalikes.failures.clone()
    }
}

pub fn examine<'a>(hearing: &mut Hearing, game: &'a Game, survey: &Survey, rng: &mut Rng) -> Vec<Graded<'a>> {
    let effort =
        Effort { named: &[], plays: 2, perft_nodes: if rng.u8(..4) == 0 { PERFT_NODES } else { 0 }, search: true };
    let probes = probes(&hearing.examiner.hello, hearing.oracle, game, survey, effort, rng);
    hearing.put_all(game, probes)
}

/// One failure for each cause, with the smallest game as its evidence.
pub fn shrunk_failures(hearing: &mut Hearing, trial: Trial) -> Vec<Failure> {
    let stderr = if trial.mismatch.kind() == FailureKind::Wrong { String::new() } else { hearing.examiner.log() };
    let failure = |diagnosis: &Diagnosis| {
        let mut failure = diagnosis.smallest.failure(id_of(diagnosis), vec![diagnosis.cause()]);
        failure.stderr.clone_from(&stderr);
        failure
    };
    diagnose(hearing, trial, &[]).iter().map(failure).collect()
}

/// An id that stands for the cause, such as `fuzz.move.direction.wrongly-allows-the-silver-step-left.white`.
fn id_of(Diagnosis { blame, smallest }: &Diagnosis) -> String {
    let mut parts = vec!["fuzz".to_owned()];
    if smallest.mismatch.kind() == FailureKind::Wrong {
        parts.extend(blame.clauses.first().map(ToString::to_string));
    }
    let summary = blame.summary.replace("'s", "").to_lowercase();
    let words = summary.split(|c: char| !c.is_ascii_alphanumeric() && c != '.').filter(|word| !word.is_empty());
    parts.push(words.collect::<Vec<_>>().join("-"));
    if blame.is_of_one_piece {
        parts.push(smallest.game.position().turn.to_string());
    }
    parts.join(".")
}
