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
    pub const ALL: [Level; 4] = [Level::Moves, Level::Play, Level::Endings, Level::Declaration];

    pub fn name(self) -> &'static str {
        match self {
            Level::Moves => "moves",
            Level::Play => "play",
            Level::Endings => "endings",
            Level::Declaration => "declaration",
        }
    }

    pub(crate) fn ops(self) -> &'static [Op] {
        match self {
            Level::Moves => &[Op::Moves, Op::Legal, Op::Perft, Op::Divide, Op::Search],
            Level::Play => &[Op::Start, Op::Play],
            Level::Endings => &[Op::Outcome],
            Level::Declaration => &[Op::Declare, Op::Impasse],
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
