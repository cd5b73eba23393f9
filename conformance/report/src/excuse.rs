//! Holding a report's failures against a list of known ones.

use std::collections::BTreeSet;

use shinpan_spec::Clause;
use shinpan_subject::Op;

use crate::failure::{Cause, Failure, FailureKind};
use crate::known::{Entry, FORMAT, KnownFailures, Watched};
use crate::narrowing::Narrowing;
use crate::precedents::Precedents;
use crate::report::{Mode, Report};

impl KnownFailures {
    /// The entries that the run watched, less those that now pass, and the narrowest new ones that its failures need.
    pub fn covering(report: &Report) -> KnownFailures {
        let mut entries: Vec<Entry> = Vec::new();
        for watched in report.entries_to_rewrite.iter().chain(&report.known_entries) {
            if !report.is_stale(watched) && !entries.contains(&watched.entry) {
                entries.push(watched.entry.clone());
            }
        }
        let precedents = Precedents::among(report.failures.iter().chain(&report.known));
        let unexcused =
            report.failures.iter().filter(|it| !is_excused(it, entries.iter()) && !precedents.account_for(it));
        let new: BTreeSet<Entry> = unexcused.flat_map(|failure| narrowest(failure, report.mode)).collect();
        let added: Vec<Entry> = new.into_iter().filter(|entry| !entries.contains(entry)).collect();
        KnownFailures { format: FORMAT, failures: [entries, added].concat() }
    }
}

fn narrowest(failure: &Failure, mode: Mode) -> Vec<Entry> {
    let id = Some(failure.base_id().to_owned());
    let variant = Some(failure.variant.to_lowercase());
    match failure.kind {
        // It may strike in any variant next time.
        FailureKind::Unstable => vec![Entry { id, ..Entry::default() }],
        FailureKind::Wrong if !failure.clauses.is_empty() => {
            let of_the_case = Entry { id: id.filter(|_| mode == Mode::Certify), variant, ..Entry::default() };
            failure.clauses.iter().map(|&clause| Entry { clause: Some(clause), ..of_the_case.clone() }).collect()
        }
        _ => vec![Entry { id, variant, ..Entry::default() }],
    }
}

fn is_excused<'a>(failure: &Failure, entries: impl Iterator<Item = &'a Entry>) -> bool {
    let covered: Vec<Option<Clause>> =
        entries.filter(|entry| entry.matches(failure)).map(|entry| entry.clause).collect();
    let is_covered = |&clause: &Clause| covered.contains(&Some(clause));
    let covers_the_cause = |Cause { clauses, apparent_clauses, .. }: &Cause| {
        clauses.iter().all(is_covered) || (!apparent_clauses.is_empty() && apparent_clauses.iter().all(is_covered))
    };
    covered.contains(&None) || (!covered.is_empty() && failure.causes.iter().all(covers_the_cause))
}

impl Report {
    /// Moves the failures that the watched entries excuse to `known`, and those of the sweep that show the same faults.
    ///
    /// `elsewhere` are the excused failures of cases that this run has left out.
    #[doc(hidden)]
    pub fn excuse_known(&mut self, elsewhere: &[Failure]) {
        self.excuse_by_entries();
        let precedents = Precedents::among(self.known.iter().chain(elsewhere));
        let are_repeats: Vec<bool> = self.failures.iter().map(|failure| precedents.account_for(failure)).collect();
        for (failure, is_repeat) in std::mem::take(&mut self.failures).into_iter().zip(are_repeats) {
            if is_repeat { &mut self.known } else { &mut self.failures }.push(failure);
        }
    }

    fn excuse_by_entries(&mut self) {
        for failure in std::mem::take(&mut self.failures) {
            for watched in self.known_entries.iter_mut().chain(&mut self.entries_to_rewrite) {
                if watched.entry.matches(&failure) {
                    watched.excused += failure.count;
                }
            }
            if is_excused(&failure, self.known_entries.iter().map(|watched| &watched.entry)) {
                self.known.push(failure);
            } else {
                self.failures.push(failure);
            }
        }
    }

    /// The entries that now pass.
    #[doc(hidden)]
    pub fn stale_entries(&self) -> impl Iterator<Item = &Entry> {
        self.known_entries.iter().filter(|watched| self.is_stale(watched)).map(|watched| &watched.entry)
    }

    fn is_stale(&self, Watched { entry, excused, was_run }: &Watched) -> bool {
        // Another reading is a failure again under `--strict`.
        *was_run && *excused == 0 && self.has_put_all_of(entry) && !self.differs.iter().any(|it| entry.matches(it))
    }

    /// Whether the run put every question that an entry covers.
    fn has_put_all_of(&self, entry: &Entry) -> bool {
        let may_leave_out_a_question = |choice: Narrowing| match choice {
            Narrowing::Op(_) => entry.op.is_none(),
            Narrowing::PerftNodes(_) => entry.op.as_ref().is_none_or(|op| *op == Op::Perft.to_string()),
            _ => false,
        };
        let is_cut_short = self.mode != Mode::Certify || self.stopped.is_some() || self.skipped > 0;
        if is_cut_short || self.narrowings().any(may_leave_out_a_question) {
            return false;
        }
        if entry.id.is_some() && entry.variant.is_some() && entry.series().is_none() {
            return !self.narrowings().any(|choice| choice.may_leave_out_images());
        }
        let has_all_variants = self.subject.variants.len() <= self.variants.len();
        self.selection.is_empty() && self.shards.is_none() && (entry.variant.is_some() || has_all_variants)
    }
}
