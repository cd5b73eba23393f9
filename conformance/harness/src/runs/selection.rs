//! Choosing some of the cases.

use shinpan_report::{Narrowing, SWEEP};
use shinpan_spec::Clause;
use shinpan_spec::input::suggestion;
use shinpan_spec::symmetry::Symmetry;

use super::error::RunError;
use super::jobs::{Job, Work};
use crate::generate::Case;

/// Which cases to run. Choices of one sort add up, and the sorts narrow each other.
#[derive(Clone, Default)]
pub struct Selection {
    pub clauses: Vec<Clause>,
    pub topics: Vec<String>,
    /// Whole ids, with or without what follows an `@`, or the start of ids followed by `*`.
    pub ids: Vec<String>,
    pub no_symmetries: bool,
    /// Whether to leave out the sweep.
    pub quick: bool,
}

/// Whether the pattern names the case whose id is `id` and then `suffix`, which is empty or begins with `@`.
fn names(pattern: &str, id: &str, suffix: &str) -> bool {
    match pattern.strip_suffix('*') {
        Some(start) => id.starts_with(start),
        None => pattern == id || pattern.strip_prefix(id) == Some(suffix),
    }
}

fn names_some_of(pattern: &str, job: &Job) -> bool {
    let Work::Part(sweep, part) = job.work else {
        return Symmetry::ALL.into_iter().any(|symmetry| names(pattern, job.id(), symmetry.suffix()));
    };
    let is_numbered =
        || (1..=sweep.exhibits(job.oracle, part, 0).len()).any(|it| names(pattern, &part.id, &format!("@{it}")));
    names(pattern, &part.id, "") || (pattern.split('@').next() == Some(&part.id) && is_numbered())
}

impl Selection {
    pub(crate) fn takes(&self, job: &Job) -> bool {
        (self.clauses.is_empty() || self.clauses.iter().any(|clause| job.clauses().contains(clause)))
            && (self.topics.is_empty() || self.topics.iter().any(|topic| topic.eq_ignore_ascii_case(job.topic())))
            && (self.ids.is_empty() || self.ids.iter().any(|pattern| names_some_of(pattern, job)))
    }

    pub(crate) fn takes_image(&self, case: &Case, symmetry: Symmetry) -> bool {
        (symmetry == Symmetry::IDENTITY || !self.no_symmetries) && self.takes_id(&case.id, symmetry.suffix())
    }

    pub(crate) fn takes_id(&self, id: &str, suffix: &str) -> bool {
        self.ids.is_empty() || self.ids.iter().any(|pattern| names(pattern, id, suffix))
    }

    /// Refuses a topic or an id that none of these jobs has.
    pub(crate) fn check(&self, jobs: &[Job]) -> Result<(), RunError> {
        for topic in &self.topics {
            if !jobs.iter().any(|job| job.topic().eq_ignore_ascii_case(topic)) {
                let hint = suggestion(topic, jobs.iter().map(Job::topic));
                return Err(RunError::UnknownTopic { topic: topic.clone(), hint });
            }
        }
        for id in &self.ids {
            if !jobs.iter().any(|job| names_some_of(id, job)) {
                let mut hint = suggestion(id, jobs.iter().map(Job::id));
                if id.starts_with(SWEEP) {
                    hint += " (the sweep has no cases for an optional op that the subject lacks)";
                }
                return Err(RunError::UnknownCase { id: id.clone(), hint });
            }
        }
        Ok(())
    }

    pub(crate) fn narrowings(&self) -> Vec<Narrowing> {
        let mut all: Vec<Narrowing> = self.clauses.iter().map(|clause| Narrowing::Clause(clause.to_string())).collect();
        all.extend(self.topics.iter().cloned().map(Narrowing::Topic));
        all.extend(self.ids.iter().cloned().map(Narrowing::Case));
        if self.no_symmetries {
            all.push(Narrowing::NoSymmetries);
        }
        if self.quick {
            all.push(Narrowing::Quick);
        }
        all
    }
}
