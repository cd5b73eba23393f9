//! The settings that `certify` and `fuzz` share, and the opening of a run with them.

use shinpan_oracle::Oracle;
use shinpan_reference::Rules;
use shinpan_report::{KnownFailures, Mode, Narrowing, Report, Shards};
use shinpan_spec::Variant;
use shinpan_spec::input::{excerpt, suggestion};
use shinpan_subject::{Answer, Hello, Interrupt, Op, Subject};

use super::error::RunError;
use crate::ask::Examiner;

/// How many things that a subject declares in vain get a note.
const MAX_NOTED: usize = 10;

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
    /// The entries of a file that is to be rewritten, to learn which of them now pass.
    pub to_rewrite: KnownFailures,
    /// Whether others can reach the subject too, as they can a PLC.
    pub is_shared: bool,
    /// Whether to do without the fast generator, as when it is the subject.
    pub reference_only: bool,
    /// Whether the first wrong answer ends the run.
    pub fail_fast: bool,
    pub interrupt: Interrupt,
}

impl Settings {
    pub(crate) fn examiner<'a>(&self, subject: &'a mut dyn Subject) -> Answer<Examiner<'a>> {
        let mut examiner = Examiner::new(subject, self.interrupt.clone())?;
        examiner.hello.ops.retain(|op| self.ops.is_empty() || self.ops.contains(op));
        Ok(examiner)
    }

    /// One for each variant to run.
    pub(crate) fn oracles(&self, hello: &Hello) -> Result<Vec<Oracle>, RunError> {
        let is_declared = |variant: &Variant| hello.variants.iter().any(|id| id == variant.id());
        for variant in &self.variants {
            Rules::new(variant.clone()).check_start(variant.id())?;
            if !is_declared(variant) {
                return Err(RunError::Undeclared { id: variant.id().to_owned(), declared: hello.variants.clone() });
            }
        }
        let candidates = if self.variants.is_empty() { Variant::shipped() } else { &self.variants };
        let oracle = if self.reference_only { Oracle::reference_only } else { Oracle::new };
        let oracles: Vec<Oracle> = candidates.iter().filter(|it| is_declared(it)).cloned().map(oracle).collect();
        if oracles.is_empty() {
            return Err(unknown_variants(hello).last().unwrap_or(RunError::NoVariant));
        }
        Ok(oracles)
    }

    /// The report before any case is run.
    pub(crate) fn blank_report(&self, mode: Mode, hello: &Hello, oracles: &[Oracle]) -> Report {
        let mut report = Report::new(mode, hello, oracles.iter().map(Oracle::variant), self.strict);
        report.shards = self.shard.filter(|&(_, of)| of > 1).map(|(part, of)| Shards { of, done: [part].into() });
        report.known_entries = self.known.watch();
        report.entries_to_rewrite = self.to_rewrite.watch();
        for op in &self.ops {
            report.narrow(Narrowing::Op(op.to_string()));
        }
        if self.variants.is_empty() {
            report.notes.extend(unknown_variants(hello).map(|unknown| unknown.to_string()));
        }
        report.notes.extend(hello.notes.iter().cloned());
        for name in hello.unknown.iter().take(MAX_NOTED) {
            report
                .notes
                .insert(format!("the subject declares {}, which is no op or feature of this release", excerpt(name)));
        }
        for oracle in oracles {
            if let Some(why) = oracle.fallback() {
                report.notes.insert(format!("{} is answered by the reference alone: {why}", oracle.variant().id()));
            }
        }
        report
    }

    pub(crate) fn is_in_shard(&self, index: u64) -> bool {
        self.shard.is_none_or(|(part, of)| index % of + 1 == part)
    }
}

fn unknown_variants(hello: &Hello) -> impl Iterator<Item = RunError> {
    let shipped = || Variant::shipped().iter().map(Variant::id);
    let unknown = hello.variants.iter().filter(move |id| !shipped().any(|known| known == *id)).take(MAX_NOTED);
    unknown.map(move |id| RunError::UnknownVariant { id: id.clone(), hint: suggestion(id, shipped()) })
}
