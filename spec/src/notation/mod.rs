//! Reading and writing positions and moves: the `notation.*` clauses.

mod moves;
mod position;

use crate::Clause;

/// Text that is not a position or a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct NotationError {
    /// The clause that the text breaks.
    pub clause: Clause,
    /// The place and the cause.
    pub message: String,
}
