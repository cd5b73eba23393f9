//! Choosing some of the cases.

use shinpan_report::Narrowing;
use shinpan_spec::Clause;
use shinpan_spec::input::suggestion;
use shinpan_spec::symmetry::Symmetry;

use super::error::RunError;
use crate::generate::Case;

/// Which cases to run. Choices of one sort add up, and the sorts narrow each other.
#[derive(Clone, Default)]
pub struct Selection {
    pub clauses: Vec<Clause>,
    pub topics: Vec<String>,
    /// Whole ids, with or without a symmetry, or the start of ids followed by `*`.
    pub ids: Vec<String>,
    pub no_symmetries: bool,
}

fn names(pattern: &str, case: &Case, symmetry: Symmetry) -> bool {
    match pattern.strip_suffix('*') {
        Some(start) => case.id.starts_with(start),
        None => pattern == case.id || pattern.strip_prefix(&case.id) == Some(symmetry.suffix()),
    }
}

fn names_an_image(pattern: &str, case: &Case) -> bool {
    Symmetry::ALL.into_iter().any(|symmetry| names(pattern, case, symmetry))
}

impl Selection {
    pub(crate) fn takes(&self, case: &Case) -> bool {
        (self.clauses.is_empty() || self.clauses.iter().any(|clause| case.clauses.contains(clause)))
            && (self.topics.is_empty() || self.topics.iter().any(|topic| topic.eq_ignore_ascii_case(&case.topic)))
            && (self.ids.is_empty() || self.ids.iter().any(|pattern| names_an_image(pattern, case)))
    }

    pub(crate) fn takes_image(&self, case: &Case, symmetry: Symmetry) -> bool {
        (symmetry == Symmetry::IDENTITY || !self.no_symmetries)
            && (self.ids.is_empty() || self.ids.iter().any(|pattern| names(pattern, case, symmetry)))
    }

    /// Refuses a topic or an id that none of these cases has.
    pub(crate) fn check<'a>(&self, cases: impl Iterator<Item = &'a Case> + Clone) -> Result<(), RunError> {
        for topic in &self.topics {
            if !cases.clone().any(|case| case.topic.eq_ignore_ascii_case(topic)) {
                let hint = suggestion(topic, cases.map(|case| case.topic.as_str()));
                return Err(RunError::UnknownTopic { topic: topic.clone(), hint });
            }
        }
        for id in &self.ids {
            if !cases.clone().any(|case| names_an_image(id, case)) {
                let hint = suggestion(id, cases.map(|case| case.id.as_str()));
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
        all
    }
}
