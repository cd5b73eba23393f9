//! Searching for disagreements with generated games.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use fastrand::Rng;
use sha2::{Digest, Sha256};
use shinpan_oracle::Oracle;
use shinpan_reference::Game;
use shinpan_report::{Failure, FailureKind, Mode, Report, add_by_cause, gist};
use shinpan_spec::{Family, Side};
use shinpan_subject::{Feature, Hello, Op, Subject};

use super::counting::count_case;
use super::crew::{Counter, Crew};
use super::error::RunError;
use super::settings::Settings;
use super::sweeping::can_be_swept;
use super::worker::Worker;
use crate::ask::{Effort, Request};
use crate::diagnose::{Blame, Diagnosis, Inquiry, Trial, sketch};
use crate::generate::{Exhibit, FactKind, Stream, Survey, Tour};
use crate::judge::{Asked, Grade, Hearing};

/// A run is cut into chunks of this many cases. Each depends on the seed and its index alone, so any worker can take it.
const CHUNK: u64 = 250;
/// Each part of the sweep has so many chunks to itself, and leaves what it does not fill to the generators.
const CHUNKS_A_VISIT: u64 = 2;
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
        let (turns, tours) = (turns(&oracles), oracles.iter().map(|_| OnceLock::new()).collect());
        let run = Run { plan: self, oracles: &oracles, turns, tours, started: Instant::now(), done, crew };
        let mut report = crew.work_together(&self.settings, examiner, &blank, &|worker| {
            let chunks = std::iter::repeat_with(|| queue.next())
                .take_while(|chunk| self.positions.is_none_or(|limit| chunk * CHUNK < limit));
            for chunk in chunks.filter(|&chunk| self.settings.is_in_shard(chunk)) {
                if run.is_over(worker) {
                    break;
                }
                run.chunk(worker, chunk);
            }
        })?;
        report.excuse_known(&[]);
        report.conclude();
        Ok(report)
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
    /// One for each variant, made when it is first needed.
    tours: Vec<OnceLock<Tour>>,
    started: Instant,
    done: Counter,
    crew: Crew<'a>,
}

/// One variant's part of a chunk.
struct Lane<'a> {
    variant: usize,
    stream: Stream<'a>,
    wrong_answers: HashMap<Look, Lookalikes>,
}

/// What a wrong answer looks like before it is shrunk.
#[derive(PartialEq, Eq, Hash)]
struct Look {
    op: Op,
    side: Side,
    blames: Vec<Blame>,
    /// The words of an error or a crash.
    gist: String,
}

#[derive(Default)]
struct Lookalikes {
    shrunk: usize,
    /// What the last of those came to.
    failures: Vec<Failure>,
}

impl Run<'_> {
    fn is_over(&self, worker: &Worker) -> bool {
        self.plan.time.is_some_and(|time| self.started.elapsed() >= time) || worker.should_stop()
    }

    fn chunk(&self, worker: &mut Worker, chunk: u64) {
        let (settings, positions) = (&self.plan.settings, self.plan.positions);
        let mut lanes: Vec<Lane> =
            (0..self.oracles.len()).map(|index| self.lane(&worker.examiner.hello, chunk, index)).collect();
        let share = positions.map(|limit| limit.div_ceil(settings.shard.map_or(1, |(_, of)| of)));
        let mut of_the_sweep = self.visit(&worker.examiner.hello, chunk);
        for number in chunk * CHUNK..((chunk + 1) * CHUNK).min(positions.unwrap_or(u64::MAX)) {
            if self.is_over(worker) {
                break;
            }
            if let Some((variant, kind, exhibit)) = of_the_sweep.pop() {
                for asked in worker.hearing(&self.oracles[variant]).0.put_exhibits(&[&exhibit], kind) {
                    lanes[variant].record(worker, &self.oracles[variant], &asked, number + 1);
                }
            } else {
                let variant = self.turns[(number % self.turns.len() as u64) as usize];
                lanes[variant].run_case(worker, &self.oracles[variant], number + 1);
            }
            self.crew.advance(&self.done, 1, share);
        }
        for (earlier, later) in lanes.iter().flat_map(|lane| lane.stream.coverage.pairs()) {
            worker.report.clause_pairs.entry(earlier).or_default().insert(later);
        }
    }

    /// The games of the sweep that a chunk begins with, each with its variant and its kind of fact.
    fn visit(&self, hello: &Hello, chunk: u64) -> Vec<(usize, &'static FactKind, Exhibit)> {
        // The first chunk finds most faults, and is left to the generators.
        let Some(chunk) = chunk.checked_sub(1) else { return Vec::new() };
        let (number, turns) = (chunk / CHUNKS_A_VISIT, self.turns.len() as u64);
        let (round, turn) = (number / turns, (number % turns) as usize);
        let (variant, oracle) = (self.turns[turn], &self.oracles[self.turns[turn]]);
        let its_turns_among = |turns: &[usize]| turns.iter().filter(|&&it| it == variant).count() as u64;
        let earlier_visits = round * its_turns_among(&self.turns) + its_turns_among(&self.turns[..turn]);
        let tour =
            self.tours[variant].get_or_init(|| Tour::new(oracle, self.plan.seed, |part| can_be_swept(hello, part)));
        let Some((part, exhibits)) = tour.visit(oracle, earlier_visits, chunk % CHUNKS_A_VISIT * CHUNK) else {
            return Vec::new();
        };
        exhibits.into_iter().take(CHUNK as usize).map(|exhibit| (variant, part.kind, exhibit)).collect()
    }

    fn lane(&self, hello: &Hello, chunk: u64, variant: usize) -> Lane<'_> {
        let digest = Sha256::digest([self.plan.seed, chunk, variant as u64].map(u64::to_le_bytes).concat());
        let seed = digest.iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte));
        let mut stream = Stream::new(&self.oracles[variant], seed, hello.features.contains(&Feature::StartOnly));
        stream.kingless = hello.features.contains(&Feature::NoKing);
        stream.cater_for(&hello.ops);
        Lane { variant, stream, wrong_answers: HashMap::new() }
    }
}

impl Lane<'_> {
    fn run_case(&mut self, worker: &mut Worker, oracle: &Oracle, order: u64) {
        let (game, survey) = self.stream.next_game();
        let asked = ask(&mut worker.hearing(oracle).0, &game, survey, &mut self.stream.rng);
        self.record(worker, oracle, &asked, order);
    }

    fn record(&mut self, worker: &mut Worker, oracle: &Oracle, asked: &Asked, order: u64) {
        let (mut hearing, inquiry) = worker.hearing(oracle);
        let transcript = if asked.has_a_wrong_answer() { hearing.examiner.transcript() } else { Vec::new() };
        let (mut failures, mut differences) = (Vec::new(), Vec::new());
        for graded in &asked.results {
            match &graded.grade {
                Grade::Right | Grade::Resigned | Grade::Inconclusive | Grade::Skipped => {}
                Grade::Differs(readings, mismatch) => {
                    differences
                        .push(Trial::of(graded, mismatch).difference(format!("fuzz.{}", readings.join(".")), readings));
                }
                Grade::Wrong(mismatch) => {
                    self.stream.abandon_game();
                    failures.extend(self.failures_of(&mut hearing, inquiry, Trial::of(graded, mismatch), &transcript));
                }
            }
        }
        if !worker.close_case(self.variant, order) {
            return;
        }
        count_case(&mut worker.report, self.variant, None, asked);
        for (all, new) in [(&mut worker.report.failures, failures), (&mut worker.report.differs, differences)] {
            for mut failure in new {
                failure.order = order;
                add_by_cause(all, failure);
            }
        }
    }

    fn failures_of(
        &mut self,
        hearing: &mut Hearing,
        inquiry: &mut Inquiry,
        trial: Trial,
        transcript: &[Rc<Request>],
    ) -> Vec<Failure> {
        let error = trial.mismatch.actual.as_ref().err().map(ToString::to_string).unwrap_or_default();
        let gist = gist(&error, &hearing.examiner.last_words(&trial.game, &trial.question)).join(" ");
        let look =
            Look { op: trial.question.op(), side: trial.game.position().turn, blames: sketch(hearing, &trial), gist };
        let lookalikes = self.wrong_answers.entry(look).or_default();
        if lookalikes.shrunk < SHRUNK_OF_A_KIND {
            let Some(failures) = shrunk_failures(hearing, inquiry, trial, transcript) else { return Vec::new() };
            *lookalikes = Lookalikes { shrunk: lookalikes.shrunk + 1, failures };
        }
        lookalikes.failures.clone()
    }
}

pub fn ask<'a>(hearing: &mut Hearing, game: &'a Game, survey: Survey, rng: &mut Rng) -> Asked<'a> {
    let perft_nodes = if rng.u8(..4) == 0 { PERFT_NODES } else { 0 };
    hearing.put_all(
        game,
        survey,
        Effort { named: &[], expected: &[], plays: 2, perft_nodes, search: true, twins: Some(&[]) },
        rng,
    )
}

/// One failure for each cause, with the smallest game as its evidence. `None` if the answer was a lapse.
pub fn shrunk_failures(
    hearing: &mut Hearing,
    inquiry: &mut Inquiry,
    trial: Trial,
    transcript: &[Rc<Request>],
) -> Option<Vec<Failure>> {
    let diagnoses = inquiry.confirm(hearing, trial, transcript, &[])?.diagnoses;
    let failure = |diagnosis: &Diagnosis| {
        let mut failure = diagnosis.smallest.failure(id_of(diagnosis), vec![diagnosis.cause()]);
        failure.stderr = diagnosis.smallest.stderr(hearing.examiner);
        failure
    };
    Some(diagnoses.iter().map(failure).collect())
}

/// An id that stands for the cause, such as `fuzz.move.direction.wrongly-allows-the-silver-step-left.white`.
fn id_of(Diagnosis { blame, smallest, .. }: &Diagnosis) -> String {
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
