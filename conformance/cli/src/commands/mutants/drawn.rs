//! Whether `certify` and the fuzzer catch mutants that are drawn from a seed.

use anyhow::Result;
use serde::Serialize;
use shinpan_fixtures::Suite;
use shinpan_harness::runs::{Certification, Crew, Selection};
use shinpan_mutants::Mutant;
use shinpan_spec::Clause;

use super::Args;
use super::trial::{fitting_cause, fuzzed, settings, spread};

#[derive(Serialize)]
pub struct Row {
    name: &'static str,
    variant: String,
    about: &'static str,
    /// A case that it fails, if there is one.
    case: Option<String>,
    /// The clause that is blamed for it, if that fits the fault.
    blamed: Option<Clause>,
    /// For each seed, after how many positions the fuzzer caught it: null for never.
    fuzzer: Vec<Option<u64>>,
}

impl Row {
    pub fn is_caught(&self) -> bool {
        self.blamed.is_some() && !self.fuzzer.contains(&None)
    }
}

pub fn measure(args: &Args, suite: &Suite, mutant: &Mutant) -> Result<Row> {
    let (mut case, mut blamed) = (None, None);
    // A whole run asks all that a narrowed one does, so trying the likeliest cases first only saves time.
    for (clauses, fail_fast) in [(&mutant.clauses()[..1], true), (&[], true), (&[], false)] {
        let selection = Selection { clauses: clauses.to_vec(), ..Selection::default() };
        let plan = Certification { selection, ..Certification::new(suite, settings(mutant, fail_fast)) };
        let report = plan.run(&mut mutant.engine(), Crew::default())?;
        let fitting = fitting_cause(mutant, &report);
        blamed = fitting.as_ref().map(|(_, clause)| *clause);
        case = fitting.map(|(id, _)| id).or(report.failures.first().map(|failure| failure.id.clone()));
        if blamed.is_some() || (clauses.is_empty() && case.is_none()) {
            break;
        }
    }
    let (name, variant, about) = (mutant.name(), mutant.variant().id().to_owned(), mutant.about());
    Ok(Row { name, variant, about, case, blamed, fuzzer: fuzzed(args, mutant)? })
}

pub fn table(rows: &[Row]) -> String {
    let mut text = String::new();
    for row in rows.iter().filter(|row| !row.is_caught()) {
        let failing = match (&row.case, row.blamed) {
            (None, _) => "certify misses",
            (_, None) => "no clause fits",
            _ => "the fuzzer misses",
        };
        text += &format!("{failing} {} in {}: {}\n", row.name, row.variant, row.about);
    }
    let those = |test: fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count();
    let (caught, fitting) = (those(|row| row.case.is_some()), those(|row| row.blamed.is_some()));
    text += &format!("certify: caught {caught} of {}, and {fitting} with a clause that fits\n", rows.len());
    if let (Some(median), Some(worst)) = spread(rows.iter().flat_map(|row| row.fuzzer.iter().copied())) {
        let caught = those(|row| !row.fuzzer.contains(&None));
        text += &format!(
            "fuzzer, on every seed: caught {caught} of {}, after a median of {median} positions and at most {worst}\n",
            rows.len()
        );
    }
    text
}
