//! What a count may ask for.

/// The deepest count that is accepted.
pub const MAX_DEPTH: u32 = 64;

/// Why a count could not start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PerftError {
    /// The depth is 0, or over [`MAX_DEPTH`].
    #[error("the depth must be from 1 to {MAX_DEPTH}, not {depth}")]
    Depth {
        /// What was asked for.
        depth: u32,
    },
    /// The system refused the memory for the hash table.
    #[error("cannot allocate a hash table of {megabytes} MB; ask for a smaller one")]
    HashTooLarge {
        /// What was asked for.
        megabytes: usize,
    },
}
