//! The faults that some fixtures show, which the sweep is sure to show again in many more cases.

use std::collections::BTreeSet;

use shinpan_spec::Clause;

use crate::facts::SWEEP;
use crate::failure::{Cause, Failure, FailureKind};

/// What one bug's causes have in common, whichever case shows it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fault<'a> {
    variant: &'a str,
    kind: FailureKind,
    clause: Option<Clause>,
    words: Vec<&'a str>,
}

impl<'a> Fault<'a> {
    fn of(failure: &'a Failure, cause: &'a Cause) -> Fault<'a> {
        let (clause, words) = match cause.kind {
            FailureKind::Wrong => (cause.clauses.first().copied(), vec![cause.summary.as_str()]),
            _ => (None, failure.gist()),
        };
        Fault { variant: &failure.variant, kind: cause.kind, clause, words }
    }
}

pub struct Precedents<'a>(BTreeSet<Fault<'a>>);

impl<'a> Precedents<'a> {
    pub fn among(failures: impl Iterator<Item = &'a Failure>) -> Precedents<'a> {
        let of_fixtures = failures.filter(|failure| !failure.is_of_the_sweep());
        Precedents(of_fixtures.flat_map(|it| it.causes.iter().map(|cause| Fault::of(it, cause))).collect())
    }

    /// Whether the failure is the sweep's, and shows no other fault than these.
    pub fn account_for(&self, failure: &'a Failure) -> bool {
        failure.is_of_the_sweep() && failure.causes.iter().all(|cause| self.0.contains(&Fault::of(failure, cause)))
    }
}

impl Failure {
    pub(crate) fn is_of_the_sweep(&self) -> bool {
        self.id.split('.').next() == Some(SWEEP) && self.id.contains('@') && !self.causes.is_empty()
    }
}
