//! What changed between two reports.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::failure::Failure;
use crate::report::{Mode, Report};

/// The failures of two reports, known ones included, set side by side.
#[derive(Serialize)]
pub struct Comparison<'a> {
    /// Failures of the new report alone.
    pub newly_broken: Vec<&'a Failure>,
    /// Failures of the old report whose questions were put again and answered rightly.
    pub newly_fixed: Vec<&'a Failure>,
    /// Failures of the old report that the new run cannot be shown to have asked about.
    pub not_rerun: Vec<&'a Failure>,
    pub still_failing: usize,
}

pub fn compare<'a>(old: &'a Report, new: &'a Report) -> Comparison<'a> {
    let all = |report: &'a Report| report.failures.iter().chain(&report.known);
    let key = |failure: &'a Failure| {
        (&failure.variant, &failure.id, (new.mode == Mode::Certify).then_some(&failure.evidence.op))
    };
    let (before, after): (BTreeSet<_>, BTreeSet<_>) = (all(old).map(key).collect(), all(new).map(key).collect());
    let is_same_run = old.mode == new.mode
        && (&old.suite.hash, old.seed, &old.shards) == (&new.suite.hash, new.seed, &new.shards)
        && (new.selection.is_empty() || new.selection == old.selection)
        && (new.strict || !old.strict)
        && (new.mode == Mode::Certify || new.positions >= old.positions)
        && old.subject.features.iter().all(|feature| new.subject.features.contains(feature));
    let was_rerun = |failure: &&Failure| {
        let variant = new.variants.iter().find(|variant| variant.id == failure.variant);
        let tally = variant.and_then(|variant| variant.ops.get(&failure.evidence.op));
        is_same_run && new.stopped.is_none() && tally.is_some_and(|tally| tally.unsupported == 0)
    };
    let (newly_fixed, not_rerun) = all(old).filter(|failure| !after.contains(&key(failure))).partition(was_rerun);
    let newly_broken = all(new).filter(|failure| !before.contains(&key(failure))).collect();
    Comparison { newly_broken, newly_fixed, not_rerun, still_failing: before.intersection(&after).count() }
}
