//! Searching for disagreements with generated games.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use sha2::{Digest, Sha256};
use shinpan_reference::Game;
use shinpan_spec::{Clause, Family, Move, Side};
use shinpan_subject::{Feature, Op, Question, Subject};

use crate::exam::diagnose::{Diagnosis, Trial, diagnose, sketch};
use crate::exam::probes::{Depth, Examined, examine_game};
use crate::exam::{Examiner, Ruling};
use crate::fixture::{FixtureFile, case_for};
use crate::generate::Stream;
use crate::oracle::Oracle;
use crate::pasted::read_game;
use crate::report::merge::add_by_cause;
use crate::report::{Cause, Failure, Kind, Mode, Report};
use crate::run::{Crew, Queue, Settings, count_case, work_together};
use crate::survey::Survey;

/// A run is cut into chunks of this many cases. Each depends on the seed and its index alone, so any worker can take it.
pub const CHUNK: u64 = 250;
/// In a chunk, how many wrong answers that look alike are shrunk. The rest are only counted.
const SHRUNK_OF_A_KIND: usize = 2;

pub struct Plan {
    pub settings: Settings,
    pub seed: u64,
    pub positions: Option<u64>,
    pub time: Option<Duration>,
}

pub fn fuzz(subject: &mut dyn Subject, plan: &Plan, crew: Crew) -> Result<Report, String> {
    let examiner =
        plan.settings.examiner(subject).map_err(|trouble| format!("the subject did not start: {trouble}"))?;
    let (oracles, notes) = plan.settings.oracles(&examiner.hello)?;
    let mut blank = Report::new(Mode::Fuzz, &examiner.hello, oracles.iter().map(Oracle::variant), plan.settings.strict);
    plan.settings.prepare(&mut blank);
    blank.seed = Some(plan.seed);
    blank.notes.extend(notes);

    // Jungle's many variants differ in little, so each game of the shogi family gets four turns to their one.
    let is_shogi = |&index: &usize| oracles[index].variant().board().family() == Family::Shogi;
    let shogi_turns = (0..oracles.len()).filter(is_shogi).flat_map(|index| [index; 3]);
    let turns: Vec<usize> = (0..oracles.len()).chain(shogi_turns).collect();
    let run = Run { plan, oracles: &oracles, turns, started: Instant::now(), done: AtomicU64::new(0), crew };
    let queue = Queue::default();
    work_together(&plan.settings, examiner, crew, &blank, &|examiner, report| {
        let chunks = std::iter::repeat_with(|| queue.next())
            .take_while(|chunk| plan.positions.is_none_or(|limit| chunk * CHUNK < limit));
        for chunk in chunks.filter(|&chunk| plan.settings.is_in_shard(chunk)) {
            if !run.chunk(examiner, chunk, report) {
                break;
            }
        }
    })
}

struct Run<'a> {
    plan: &'a Plan,
    oracles: &'a [Oracle],
    /// Which variant each case is of, round and round.
    turns: Vec<usize>,
    started: Instant,
    done: AtomicU64,
    crew: Crew<'a>,
}

/// What a wrong answer looks like before it is shrunk, and the findings that such answers have led to in this chunk.
type Lookalikes = HashMap<(usize, Op, Side, Vec<(Vec<Clause>, String)>), (usize, Vec<Failure>)>;

impl Run<'_> {
    /// Returns whether the run should go on.
    fn chunk(&self, examiner: &mut Examiner, chunk: u64, report: &mut Report) -> bool {
        let has = |feature| examiner.hello.features.contains(&feature);
        let stream = |(index, oracle): (u64, _)| {
            let digest = Sha256::digest([self.plan.seed, chunk, index].map(u64::to_le_bytes).concat());
            let mut stream = Stream::new(
                oracle,
                digest.iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)),
                has(Feature::StartOnly),
            );
            stream.kingless = has(Feature::NoKing);
            stream
        };
        let mut streams: Vec<Stream> = (0..).zip(self.oracles).map(stream).collect();
        let mut lookalikes = Lookalikes::new();
        let end = ((chunk + 1) * CHUNK).min(self.plan.positions.unwrap_or(u64::MAX));
        let finished = (chunk * CHUNK..end).all(|number| {
            let is_over = self.plan.time.is_some_and(|time| self.started.elapsed() >= time)
                || (self.plan.settings.fail_fast && !report.failures.is_empty());
            if is_over || examiner.reason_to_stop().is_some() {
                return false;
            }
            let variant = self.turns[(number % self.turns.len() as u64) as usize];
            self.case(examiner, &mut streams[variant], (variant, number + 1), &mut lookalikes, report);
            let share =
                self.plan.positions.map(|limit| limit.div_ceil(self.plan.settings.shard.map_or(1, |(_, of)| of)));
            self.crew.progress.inspect(|progress| progress(self.done.fetch_add(1, Ordering::Relaxed) + 1, share));
            true
        });
        for (earlier, later) in streams.iter().flat_map(|stream| stream.coverage.pairs()) {
            report.clause_pairs.entry(earlier).or_default().insert(later);
        }
        finished
    }

    fn case(
        &self,
        examiner: &mut Examiner,
        stream: &mut Stream,
        (variant, order): (usize, u64),
        lookalikes: &mut Lookalikes,
        report: &mut Report,
    ) {
        let oracle = &self.oracles[variant];
        let (game, survey) = stream.next_game();
        let results = examine(examiner, oracle, &game, &survey, &mut stream.rng);
        count_case(report, variant, &results, &survey);
        for Examined { game, question, ruling } in results {
            let trial = |mismatch| Trial { game: game.into_owned(), question, mismatch };
            match ruling {
                Ruling::Differs(readings, mismatch) => {
                    add_by_cause(
                        &mut report.differs,
                        Failure::differing(format!("fuzz.{}", readings.join(".")), order, &trial(*mismatch), &readings),
                    );
                }
                Ruling::Wrong(mismatch) => {
                    stream.abandon_game();
                    let trial = trial(*mismatch);
                    let key = (
                        variant,
                        trial.question.op(),
                        trial.game.position().turn,
                        sketch(oracle, &trial, examiner.strict),
                    );
                    let (shrunk, findings) = lookalikes.entry(key).or_default();
                    if *shrunk < SHRUNK_OF_A_KIND {
                        *shrunk += 1;
                        *findings = shrunk_findings(examiner, oracle, trial);
                    }
                    findings
                        .iter()
                        .for_each(|finding| add_by_cause(&mut report.failures, Failure { order, ..finding.clone() }));
                }
                _ => {}
            }
        }
    }
}

pub(crate) fn examine<'a>(
    examiner: &mut Examiner,
    oracle: &Oracle,
    game: &'a Game,
    survey: &Survey,
    rng: &mut fastrand::Rng,
) -> Vec<Examined<'a>> {
    let perft_nodes = if rng.u8(..4) == 0 { 2500 } else { 0 };
    examine_game(examiner, oracle, game, survey, Depth { named: &[], plays: 2, perft_nodes, search: true }, rng)
}

/// One failure for each cause, with the smallest game as its evidence and an id that stands for the cause.
pub(crate) fn shrunk_findings(examiner: &mut Examiner, oracle: &Oracle, trial: Trial) -> Vec<Failure> {
    let stderr = if trial.mismatch.kind() == Kind::Wrong { String::new() } else { examiner.log() };
    let finding = |diagnosis: &Diagnosis| {
        let cause = Cause::new(diagnosis);
        let clause = cause.clauses.first().filter(|_| diagnosis.smallest.mismatch.kind() == Kind::Wrong);
        // A piece's movement is written down once a side in many engines, so each side is a cause of its own.
        let is_of_one_piece = cause.summary.contains("'s ");
        let words = [
            clause.map_or("", |clause| clause.id()),
            &cause.summary.replace("'s", ""),
            if is_of_one_piece { &cause.side } else { "" },
        ];
        let slug = |text: &str| {
            text.to_lowercase()
                .split(|c: char| !c.is_ascii_alphanumeric() && c != '.')
                .filter(|word| !word.is_empty())
                .collect::<Vec<_>>()
                .join("-")
        };
        let id = words
            .iter()
            .map(|text| slug(text))
            .filter(|part| !part.is_empty())
            .fold("fuzz".to_owned(), |id, part| id + "." + &part);
        Failure { stderr: stderr.clone(), ..Failure::new(id, 0, &diagnosis.smallest, vec![cause]) }
    };
    diagnose(examiner, oracle, trial, &[]).iter().map(finding).collect()
}

/// A fixture that puts a finding's question again.
pub fn fixture_for(report: &Report, failure: &Failure) -> Option<FixtureFile> {
    let oracle = Oracle::reference_only(report.variant(&failure.variant)?);
    let evidence = &failure.evidence;
    let game = read_game(&oracle.rules, &evidence.position, evidence.moves.iter().map(String::as_str)).ok()?;
    let texts =
        evidence.wrongly_allowed.iter().take(8).chain(evidence.wrongly_missing.iter().take(8)).chain(&evidence.mv);
    let mut named: Vec<Move> = texts.filter_map(|text| oracle.variant().board().read_move(text).ok()).collect();
    named.dedup();
    let question = evidence.depth.map_or(Question::Moves, Question::Perft);
    let why = format!("{} {}.", crate::words::printable(&report.subject.name), failure.causes.first()?.summary);
    // Another run's finding of the same cause gets another id, so that both can lie in one folder.
    let digest =
        format!("{:x}", Sha256::digest(format!("{} {:?} {named:?} {question:?}", evidence.position, evidence.moves)));
    let case = case_for(
        &oracle,
        &game,
        &question,
        &named,
        format!("{}.{}", failure.id, &digest[..8]),
        failure.clauses.clone(),
        why,
    );
    let method = format!(
        "Found by shinpan fuzz {} with seed {}, shrunk, and answered by the reference.",
        report.suite.version, report.seed?
    );
    Some(FixtureFile::new("fuzz", Some(method), vec![case]))
}
