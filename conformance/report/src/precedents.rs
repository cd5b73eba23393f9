//! The faults that some fixtures show, which the sweep is sure to show again in many more cases.

use std::collections::{BTreeMap, BTreeSet};

use shinpan_spec::Clause;

use crate::facts::SWEEP;
use crate::failure::{Cause, Failure, FailureKind, gist};

/// What one bug's causes have in common, whichever case shows it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fault<'a> {
    variant: &'a str,
    kind: FailureKind,
    clause: Option<Clause>,
    words: Vec<&'a str>,
}

impl<'a> Fault<'a> {
    /// `None` for a hang or a silent crash, since nothing tells one of those from another.
    fn of(failure: &'a Failure, cause: &'a Cause) -> Option<Fault<'a>> {
        let (clause, words) = match cause.kind {
            FailureKind::Wrong => (cause.clauses.first().copied(), vec![cause.summary.as_str()]),
            FailureKind::Error => (None, failure.gist()),
            FailureKind::Crashed => (None, gist("", &failure.stderr)),
            FailureKind::TimedOut | FailureKind::Unstable => return None,
        };
        (!words.is_empty()).then_some(Fault { variant: &failure.variant, kind: cause.kind, clause, words })
    }
}

/// Without their marks of promotion. Under a clause on check they are not the entry that is wrong, and are left out.
fn wrong_moves(cause: &Cause) -> BTreeSet<&str> {
    let is_about_check =
        matches!(cause.clauses.first(), Some(Clause::CheckKingMove | Clause::CheckEvasion | Clause::CheckPin));
    let moves = cause.smallest.wrongly_allowed.iter().chain(&cause.smallest.wrongly_missing);
    moves.filter(|_| !is_about_check).map(|mv| mv.trim_end_matches('+')).collect()
}

/// Each fault, with the moves that it was seen to get wrong.
pub struct Precedents<'a>(BTreeMap<Fault<'a>, BTreeSet<&'a str>>);

impl<'a> Precedents<'a> {
    pub fn among(failures: impl Iterator<Item = &'a Failure>) -> Precedents<'a> {
        let mut faults: BTreeMap<Fault, BTreeSet<&str>> = BTreeMap::new();
        for failure in failures.filter(|failure| !failure.is_of_the_sweep()) {
            for cause in &failure.causes {
                if let Some(fault) = Fault::of(failure, cause) {
                    faults.entry(fault).or_default().extend(wrong_moves(cause));
                }
            }
        }
        Precedents(faults)
    }

    /// Whether the failure is the sweep's, and shows no other fault than these.
    pub fn account_for(&self, failure: &'a Failure) -> bool {
        let has_a_precedent = |cause: &'a Cause| {
            let seen = Fault::of(failure, cause).and_then(|fault| self.0.get(&fault));
            // A fault that was seen in one move alone may be one wrong entry, and then another move is another bug.
            seen.is_some_and(|moves| moves.len() != 1 || wrong_moves(cause).is_subset(moves))
        };
        failure.is_of_the_sweep() && failure.causes.iter().all(has_a_precedent)
    }
}

impl Failure {
    pub(crate) fn is_of_the_sweep(&self) -> bool {
        self.id.split('.').next() == Some(SWEEP) && self.id.contains('@') && !self.causes.is_empty()
    }
}
