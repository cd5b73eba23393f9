//! The runs that take cases through the steps: certifying, fuzzing and identifying, and what they share.

pub mod baseline;
mod certify;
mod changes;
mod counting;
mod crew;
mod error;
mod export;
pub(crate) mod fuzz;
mod identify;
mod jobs;
mod observing;
mod selection;
mod settings;
mod sweeping;
mod worker;

pub use certify::Certification;
pub use crew::Crew;
pub use error::RunError;
pub use export::{exported, exported_sweep, fixture_for};
pub use fuzz::Fuzzing;
pub use identify::{Identity, identify};
pub use selection::Selection;
pub use settings::Settings;

pub use crate::generate::{Case, cases as cases_of, specimens};
