//! What a certification has to do, in pieces that any worker or shard can take.

use shinpan_oracle::Oracle;
use shinpan_report::SWEEP;
use shinpan_spec::Clause;
use shinpan_spec::symmetry::Symmetry;

use crate::generate::{Case, Part, Sweep};

/// A case takes about as long as so many games of the sweep, in each of its images.
const WEIGHT_OF_A_CASE: u64 = 5;

pub struct Job<'a> {
    pub work: Work<'a>,
    pub oracle: &'a Oracle,
    /// The index of its variant.
    pub variant: usize,
    /// Where it stands among all the jobs, selected or not.
    pub number: u64,
}

pub enum Work<'a> {
    /// With all its images.
    Case(&'a Case),
    Part(&'a Sweep, &'a Part),
}

impl Job<'_> {
    pub fn id(&self) -> &str {
        match self.work {
            Work::Case(case) => &case.id,
            Work::Part(_, part) => &part.id,
        }
    }

    pub fn topic(&self) -> &str {
        match self.work {
            Work::Case(case) => &case.topic,
            Work::Part(..) => SWEEP,
        }
    }

    pub fn clauses(&self) -> &[Clause] {
        match self.work {
            Work::Case(case) => &case.clauses,
            Work::Part(_, part) => part.kind.clauses,
        }
    }

    /// Its share of the time.
    pub fn weight(&self) -> u64 {
        match self.work {
            Work::Case(case) if case.is_chosen() => WEIGHT_OF_A_CASE * Symmetry::ALL.len() as u64,
            Work::Case(_) => WEIGHT_OF_A_CASE,
            Work::Part(sweep, part) => sweep.size_of(part),
        }
    }
}
