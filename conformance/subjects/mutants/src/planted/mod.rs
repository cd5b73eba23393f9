//! What is wrong with an engine, as data that its rules carry.

mod entry;
mod lapse;

use crate::catalogue::Fault;
pub use entry::{Entry, Ground, Route};
pub use lapse::{Check, Lapse, MoveKind, Played, Slip};

/// The one fault of a mutant.
#[derive(Clone, Copy, Debug)]
pub enum Planted {
    Listed(Fault),
    Entry(Entry),
    Lapse(Lapse),
}
