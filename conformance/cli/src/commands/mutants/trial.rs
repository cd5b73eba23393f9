//! What the measures of both sorts of mutant share.

use anyhow::Result;
use shinpan_harness::Report;
use shinpan_harness::runs::{Crew, Fuzzing, Settings};
use shinpan_mutants::Mutant;
use shinpan_spec::Clause;
use shinpan_subject::Subject;

use super::Args;

pub fn settings(mutant: &Mutant, fail_fast: bool) -> Settings {
    // Strictly, a reader would be caught by the dialects that it never knew, whatever its fault.
    let strict = mutant.engine().hello().is_ok_and(|hello| hello.reads.is_empty());
    Settings { variants: vec![mutant.variant()], strict, fail_fast, ..Settings::default() }
}

/// The first case for which a clause is blamed that fits the fault, and that clause.
pub fn fitting_cause(mutant: &Mutant, report: &Report) -> Option<(String, Clause)> {
    let causes = report.failures.iter().flat_map(|failure| failure.causes.iter().map(move |cause| (failure, cause)));
    let mut blamed = causes.filter_map(|(failure, cause)| Some((failure.id.clone(), *cause.clauses.first()?)));
    blamed.find(|(_, clause)| mutant.clauses().contains(clause))
}

/// For each seed, the position at which the fuzzer first found the mutant wrong.
pub fn fuzzed(args: &Args, mutant: &Mutant) -> Result<Vec<Option<u64>>> {
    let with_seed = |seed| {
        let fuzzing = Fuzzing { settings: settings(mutant, true), seed, positions: Some(args.positions), time: None };
        Ok(fuzzing.run(&mut mutant.engine(), Crew::default())?.failures.first().map(|failure| failure.order))
    };
    (1..=args.seeds).map(with_seed).collect()
}

/// The median and the largest of those that were caught.
pub fn spread(counts: impl Iterator<Item = Option<u64>>) -> (Option<u64>, Option<u64>) {
    let mut caught: Vec<u64> = counts.flatten().collect();
    caught.sort_unstable();
    (caught.get(caught.len() / 2).copied(), caught.last().copied())
}
