//! Holding a report's failures against a list of known ones.

use std::collections::BTreeSet;

use shinpan_spec::Clause;

use crate::failure::FailureKind;
use crate::known::{Entry, FORMAT, KnownFailures};
use crate::report::{Mode, Report};

impl KnownFailures {
    /// The narrowest entries that excuse a report's failures.
    pub fn covering(report: &Report) -> KnownFailures {
        let entries = report.failures.iter().chain(&report.known).flat_map(|failure| {
            let is_by_clause = failure.kind == FailureKind::Wrong && !failure.clauses.is_empty();
            let clauses = if is_by_clause { failure.clauses.iter().copied().map(Some).collect() } else { vec![None] };
            let id = (report.mode == Mode::Certify || !is_by_clause).then(|| failure.base_id().to_owned());
            clauses.into_iter().map(move |clause| Entry {
                id: id.clone(),
                clause,
                variant: Some(failure.variant.to_lowercase()),
                ..Entry::default()
            })
        });
        KnownFailures { format: FORMAT, failures: entries.collect::<BTreeSet<_>>().into_iter().collect() }
    }
}

impl Report {
    /// Moves the failures that the watched entries excuse to `known`.
    #[doc(hidden)]
    pub fn excuse_known(&mut self) {
        for failure in std::mem::take(&mut self.failures) {
            let mut covered: Vec<Option<Clause>> = Vec::new();
            for watched in self.known_entries.iter_mut().filter(|watched| watched.entry.matches(&failure)) {
                watched.excused += failure.count;
                covered.push(watched.entry.clause);
            }
            let covers_each_clause = failure.clauses.iter().all(|&clause| covered.contains(&Some(clause)));
            if covered.contains(&None) || (!covered.is_empty() && covers_each_clause) {
                self.known.push(failure);
            } else {
                self.failures.push(failure);
            }
        }
    }

    /// The entries that now pass.
    #[doc(hidden)]
    pub fn stale_entries(&self) -> impl Iterator<Item = &Entry> {
        let unused = self.known_entries.iter().filter(|watched| watched.was_run && watched.excused == 0);
        unused.map(|watched| &watched.entry).filter(|entry| self.has_put_all_of(entry))
    }

    /// Whether the run put every case that an entry covers.
    fn has_put_all_of(&self, entry: &Entry) -> bool {
        if self.mode != Mode::Certify || self.stopped.is_some() || self.skipped > 0 {
            return false;
        }
        if entry.id.is_some() && entry.variant.is_some() {
            return !self.narrowings().any(|choice| choice.may_leave_out_images());
        }
        let has_all_variants = self.subject.variants.len() <= self.variants.len();
        self.selection.is_empty() && self.shards.is_none() && (entry.variant.is_some() || has_all_variants)
    }
}
