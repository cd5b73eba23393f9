//! The second step: which questions are put about a game, within which bounds, and with how much patience.

mod bounds;
mod examiner;
mod probes;

pub use bounds::Bounds;
pub use examiner::Examiner;
pub use probes::{Effort, Probe, probes};
