//! The reference, through its public API alone.

mod fixtures;
mod perft;
mod positions;
mod shortcuts;
mod warnings;
