//! The ways in which a run can be less than the whole suite.

use std::fmt;

use crate::report::Report;

/// One entry of a report's `selection`. The format stores it as text, which is read here and nowhere else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Narrowing {
    Op(String),
    Clause(String),
    Topic(String),
    /// An id, with or without a symmetry, or the start of ids followed by `*`.
    Case(String),
    NoSymmetries,
    /// Without the sweep.
    Quick,
    PerftNodes(String),
    OwnCases,
    /// From a later release.
    Other(String),
}

impl Narrowing {
    fn read(text: &str) -> Narrowing {
        let value = text.split_once(' ').map_or("", |(_, value)| value).to_owned();
        let with_values = [Narrowing::Op, Narrowing::Clause, Narrowing::Topic, Narrowing::Case, Narrowing::PerftNodes];
        let known = with_values.map(|with| with(value.clone())).into_iter().chain([
            Narrowing::NoSymmetries,
            Narrowing::Quick,
            Narrowing::OwnCases,
        ]);
        known.into_iter().find(|it| it.to_string() == text).unwrap_or_else(|| Narrowing::Other(text.to_owned()))
    }

    /// Whether a case may have been run without all of its images.
    pub fn may_leave_out_images(&self) -> bool {
        match self {
            Narrowing::Case(id) => id.contains('@'),
            Narrowing::NoSymmetries | Narrowing::Other(_) => true,
            Narrowing::Op(_)
            | Narrowing::Clause(_)
            | Narrowing::Topic(_)
            | Narrowing::Quick
            | Narrowing::PerftNodes(_)
            | Narrowing::OwnCases => false,
        }
    }
}

impl fmt::Display for Narrowing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Narrowing::Op(op) => write!(f, "--op {op}"),
            Narrowing::Clause(clause) => write!(f, "--clause {clause}"),
            Narrowing::Topic(topic) => write!(f, "--topic {topic}"),
            Narrowing::Case(id) => write!(f, "--case {id}"),
            Narrowing::NoSymmetries => f.write_str("--no-symmetries"),
            Narrowing::Quick => f.write_str("--quick"),
            Narrowing::PerftNodes(nodes) => write!(f, "--perft-nodes {nodes}"),
            Narrowing::OwnCases => f.write_str("cases other than the shipped suite"),
            Narrowing::Other(text) => f.write_str(text),
        }
    }
}

impl Report {
    #[doc(hidden)]
    pub fn narrow(&mut self, narrowing: Narrowing) {
        self.selection.push(narrowing.to_string());
    }

    /// Whether this run was to ask every case that the other was.
    pub(crate) fn selection_covers(&self, other: &Report) -> bool {
        let is_only_quick = self.narrowings().eq([Narrowing::Quick]);
        self.selection.is_empty()
            || self.selection == other.selection
            || (is_only_quick && other.facts_by_kind().is_empty())
    }

    pub(crate) fn narrowings(&self) -> impl Iterator<Item = Narrowing> {
        self.selection.iter().map(|text| Narrowing::read(text))
    }
}

#[cfg(test)]
mod tests {
    use super::Narrowing::{self, *};

    #[test]
    fn each_narrowing_reads_back_whatever_its_value_holds() {
        let tricky = || "--op a@b --no-symmetries".to_owned();
        let all = [Op(tricky()), Clause(tricky()), Topic(tricky()), Case(tricky()), PerftNodes(tricky())];
        for narrowing in all.into_iter().chain([NoSymmetries, Quick, OwnCases, Other("--later".into())]) {
            assert_eq!(Narrowing::read(&narrowing.to_string()), narrowing);
        }
        assert!(!Topic(tricky()).may_leave_out_images());
    }
}
