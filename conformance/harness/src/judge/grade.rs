//! What came of one question.

use super::compare::Mismatch;

#[derive(Debug)]
pub enum Grade {
    Right,
    /// Right, as resigning always is.
    Resigned,
    /// Not right, and no fault: a mate that an incomplete solver passes over, or what may be chance.
    Inconclusive,
    /// The subject said that it cannot answer, or was not waited for.
    Skipped,
    /// Right under these other readings.
    Differs(Vec<String>, Box<Mismatch>),
    Wrong(Box<Mismatch>),
}
