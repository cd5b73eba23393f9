//! The second step: which questions are put about a game, within which bounds, and with how much patience.

mod bounds;
mod examiner;
mod exhibits;
mod optional;
mod patience;
mod probe;
mod probes;
mod texts;
mod transcript;

pub use bounds::Bounds;
pub use examiner::{Examiner, is_silence};
pub use exhibits::{ops_that_decide, probes_of_exhibit};
pub use patience::is_a_search;
pub use probe::Probe;
pub use probes::{Effort, probes};
pub use transcript::{Lapse, Request};
