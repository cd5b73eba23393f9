//! What `certify` and `fuzz` share: the choice of variants, the workers, and the counting of a case.

use std::sync::atomic::{AtomicU64, Ordering};

use shinpan_spec::input::{excerpt, suggestion};
use shinpan_spec::{Clause, Variant};
use shinpan_subject::{Answer, Hello, Op, Subject};

use crate::engaged;
use crate::exam::probes::Examined;
use crate::exam::{Examiner, Ruling};
use crate::generate::coverage::decisions;
use crate::oracle::Oracle;
use crate::report::known::KnownFailures;
use crate::report::{Kind, Report, Shards, Tally};
use crate::survey::Survey;
use crate::words::{list, printable};

/// Makes another copy of the subject, for a further worker.
pub type Factory<'a> = &'a (dyn Fn() -> Answer<Box<dyn Subject>> + Sync);

/// The settings that both commands take.
#[derive(Clone, Default)]
pub struct Settings {
    /// Empty for every shipped variant that the subject declares.
    pub variants: Vec<Variant>,
    pub strict: bool,
    /// Empty for every op that the subject declares.
    pub ops: Vec<Op>,
    /// This part, counted from 1, of so many.
    pub shard: Option<(u64, u64)>,
    pub known: KnownFailures,
    /// Whether to do without the fast generator, as when it is the subject.
    pub reference_only: bool,
    /// Whether the first wrong answer ends the run.
    pub fail_fast: bool,
}

/// How a run is carried out, which does not change its result.
#[derive(Clone, Copy, Default)]
pub struct Crew<'a> {
    /// How to make further copies of the subject, and how many.
    pub copies: Option<(Factory<'a>, usize)>,
    /// Told the cases done and, if that is known, the cases in all.
    pub progress: Option<&'a (dyn Fn(u64, Option<u64>) + Sync)>,
}

impl Settings {
    pub(crate) fn examiner<'a>(&self, subject: &'a mut dyn Subject) -> Answer<Examiner<'a>> {
        let mut examiner = Examiner::new(subject, self.strict)?;
        examiner.hello.ops.retain(|op| self.ops.is_empty() || self.ops.contains(op));
        Ok(examiner)
    }

    /// The variants to run, and notes on what the subject declared in vain.
    pub(crate) fn oracles(&self, hello: &Hello) -> Result<(Vec<Oracle>, Vec<String>), String> {
        let declared = |variant: &Variant| hello.variants.iter().any(|id| id == variant.id());
        let names = || printable(&list(hello.variants.iter().take(30).map(|id| excerpt(id))));
        if let Some(missing) = self.variants.iter().find(|variant| !declared(variant)) {
            return Err(format!(
                "the subject does not declare the variant `{}`; it declares: {}",
                missing.id(),
                names()
            ));
        }
        let mut notes = Vec::new();
        let mut variants = self.variants.clone();
        if variants.is_empty() {
            variants.extend(Variant::shipped().iter().filter(|variant| declared(variant)).cloned());
            for id in hello.variants.iter().filter(|id| !variants.iter().any(|variant| variant.id() == *id)).take(10) {
                let hint = suggestion(id, Variant::shipped().iter().map(Variant::id));
                notes.push(format!("the subject declares {}, which was not checked as it is no shipped variant (give its file with -v){hint}", excerpt(id)));
            }
        }
        if variants.is_empty() {
            return Err(notes.pop().unwrap_or_else(|| "the subject declares no variant".into()));
        }
        notes.extend(
            hello.unknown.iter().take(10).map(|name| {
                format!("the subject declares {}, which is no op or feature of this release", excerpt(name))
            }),
        );
        let oracle = if self.reference_only { Oracle::reference_only } else { Oracle::new };
        Ok((variants.into_iter().map(oracle).collect(), notes))
    }

    pub(crate) fn is_in_shard(&self, index: u64) -> bool {
        self.shard.is_none_or(|(part, of)| index % of + 1 == part)
    }

    pub(crate) fn prepare(&self, report: &mut Report) {
        report.shards = self.shard.filter(|&(_, of)| of > 1).map(|(part, of)| Shards { of, done: [part].into() });
        report.known_entries = self.known.watch();
        report.selection.extend(self.ops.iter().map(|op| format!("--op {op}")));
    }
}

/// Hands out the numbers from 0 to workers.
#[derive(Default)]
pub(crate) struct Queue(AtomicU64);

impl Queue {
    pub fn next(&self) -> u64 {
        self.0.fetch_add(1, Ordering::Relaxed)
    }
}

/// Runs `work` on the subject and on each copy, every one filling a report of its own, and joins those.
pub(crate) fn work_together(
    settings: &Settings,
    first: Examiner,
    crew: Crew,
    blank: &Report,
    work: &(dyn Fn(&mut Examiner, &mut Report) + Sync),
) -> Result<Report, String> {
    let shift = |mut examiner: Examiner| {
        let mut report = blank.clone();
        work(&mut examiner, &mut report);
        report.stopped = report.stopped.or(examiner.reason_to_stop());
        report.stray_crashes = examiner.stray_crashes;
        report.notes.extend(examiner.notes);
        report
    };
    std::thread::scope(|scope| {
        let spawn = |make: Factory<'_>| -> Answer<Report> { Ok(shift(settings.examiner(&mut *make()?)?)) };
        let copies = crew.copies.into_iter().flat_map(|(make, count)| std::iter::repeat_n(make, count));
        let others: Vec<_> = copies.map(|make| scope.spawn(move || spawn(make))).collect();
        let mut report = shift(first);
        for other in others {
            let part = other.join().map_err(|_| "a worker panicked".to_owned())?;
            report.absorb(part.map_err(|trouble| format!("a further copy of the subject did not start: {trouble}"))?);
        }
        report.excuse_known();
        report.conclude();
        Ok(report)
    })
}

/// Counts one case of the report's `variant`th variant. Returns whether anything was asked.
pub(crate) fn count_case(report: &mut Report, variant: usize, results: &[Examined], survey: &Survey) -> bool {
    let Some(first) = results.first() else {
        report.not_asked += 1;
        return false;
    };
    let counts = &mut report.variants[variant];
    let mut answered: Vec<Op> = Vec::new();
    for run in results.chunk_by(|a, b| a.question.op() == b.question.op()) {
        let tally: &mut Tally = counts.ops.entry(run[0].question.op().to_string()).or_default();
        for result in run {
            *match &result.ruling {
                Ruling::Right => &mut tally.right,
                Ruling::Skipped => &mut tally.unsupported,
                Ruling::Differs(..) => &mut tally.differs,
                Ruling::Wrong(mismatch) => match mismatch.kind() {
                    Kind::Wrong => &mut tally.wrong,
                    Kind::Error => &mut tally.errors,
                    Kind::Crashed => &mut tally.crashed,
                    Kind::TimedOut => &mut tally.timed_out,
                },
            } += 1;
        }
        answered.extend(
            run.iter().find(|result| !matches!(result.ruling, Ruling::Skipped)).map(|result| result.question.op()),
        );
    }
    let any = |test: fn(&Ruling) -> bool| results.iter().any(|result| test(&result.ruling));
    *match (any(|ruling| matches!(ruling, Ruling::Wrong(_))), any(|ruling| matches!(ruling, Ruling::Skipped))) {
        (true, _) => &mut counts.failed,
        (false, true) => &mut counts.skipped,
        (false, false) => &mut counts.passed,
    } += 1;

    let mut clauses: Vec<Clause> = decisions(&first.game, survey).into_iter().map(|((clause, _), _)| clause).collect();
    clauses.extend([Clause::GameStart, Clause::NotationPosition, Clause::NotationMove]);
    for played in results.iter().filter(|result| result.game.moves().len() > first.game.moves().len()) {
        let last =
            played.game.moves().last().map(|&mv| engaged::effects(first.game.rules(), first.game.position(), mv));
        clauses.extend(last.unwrap_or_default().into_iter().map(|(clause, _)| clause));
    }
    clauses.sort_unstable();
    clauses.dedup();
    for clause in clauses.into_iter().filter(|&clause| ops_that_show(clause).iter().any(|op| answered.contains(op))) {
        *counts.clauses.entry(clause).or_default() += 1;
    }
    true
}

/// The ops whose answers a clause decides directly.
fn ops_that_show(clause: Clause) -> &'static [Op] {
    match clause {
        Clause::GameStart => &[Op::Start],
        Clause::GameOver => &[Op::Perft],
        Clause::EndImpasse => &[Op::Impasse],
        Clause::MoveEffect
        | Clause::CaptureToHand
        | Clause::PromotionEffect
        | Clause::DropEffect
        | Clause::NotationPosition => &[Op::Play],
        _ if clause.id().starts_with("end.") => &[Op::Outcome],
        _ if clause.id().starts_with("declaration.") => &[Op::Declare],
        _ => &[Op::Moves, Op::Legal],
    }
}
