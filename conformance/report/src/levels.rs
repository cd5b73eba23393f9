//! The levels of conformance.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use shinpan_subject::Op;

/// A part of the rules that can hold by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// Which moves are legal.
    Moves,
    /// The start, and the position after a move.
    Play,
    /// How games end.
    Endings,
    /// Declarations and the impasse count.
    Declaration,
    /// Which moves give check. It is optional, as all that follow are: a report has it only if the subject declares its op.
    Checks,
    /// Mates by checks.
    Mates,
    /// Hash keys.
    Keys,
    /// Japanese notation.
    Notation,
    /// Reading game records.
    Reading,
    /// Writing game records.
    Writing,
}

/// How a level went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// Checked by the whole suite, with no wrong answer.
    Holds,
    /// No wrong answer, but only some of it was checked.
    Partial,
    /// A wrong answer was given, whether or not it was a known failure.
    Fails,
    /// No question about it was answered.
    NotChecked,
    /// The variant has no such rule.
    NotApplicable,
}

impl Level {
    pub(crate) const ALL: [Level; 10] = [
        Level::Moves,
        Level::Play,
        Level::Endings,
        Level::Declaration,
        Level::Checks,
        Level::Mates,
        Level::Keys,
        Level::Notation,
        Level::Reading,
        Level::Writing,
    ];

    pub(crate) fn is_optional(self) -> bool {
        self > Level::Declaration
    }

    pub fn name(self) -> &'static str {
        match self {
            Level::Moves => "moves",
            Level::Play => "play",
            Level::Endings => "endings",
            Level::Declaration => "declaration",
            Level::Checks => "checks",
            Level::Mates => "mates",
            Level::Keys => "keys",
            Level::Notation => "notation",
            Level::Reading => "reading",
            Level::Writing => "writing",
        }
    }

    pub(crate) fn ops(self) -> &'static [Op] {
        match self {
            Level::Moves => &[Op::Moves, Op::Legal, Op::Perft, Op::Divide, Op::Search],
            Level::Play => &[Op::Start, Op::Play],
            Level::Endings => &[Op::Outcome, Op::Score],
            Level::Declaration => &[Op::Declare, Op::Impasse],
            Level::Checks => &[Op::Checks],
            Level::Mates => &[Op::Mate],
            Level::Keys => &[Op::Key],
            Level::Notation => &[Op::Notate],
            Level::Reading => &[Op::Read],
            Level::Writing => &[Op::Write],
        }
    }
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Status::Holds => "holds",
            Status::Partial => "partial",
            Status::Fails => "fails",
            Status::NotChecked => "not checked",
            Status::NotApplicable => "n/a",
        }
    }
}
