//! What a run found, as data and as text, and merging, comparing and excusing it.
//!
//! The items that `shinpan-harness` re-exports are a stable API. The rest serve the other shinpan crates.

#![forbid(unsafe_code)]
#![allow(missing_docs)]

mod assessment;
mod chances;
mod compare;
mod conclusion;
mod coverage;
mod diagram;
mod excuse;
mod facts;
mod failure;
mod findings;
mod known;
mod levels;
mod merge;
mod narrowing;
mod omission;
mod packed;
mod precedents;
mod reading;
mod report;
mod summary;
mod text;

pub use chances::{Chance, Chances};
pub use compare::{Comparison, compare};
pub use diagram::Diagram;
pub use facts::{Facts, SWEEP};
pub use failure::{AnswerSource, Cause, Evidence, Failure, FailureKind, gist};
pub use findings::{Example, Finding, Scene, findings};
pub use known::{Entry, KnownFailures, Watched};
pub use levels::{Level, Status};
pub use merge::{MergeError, add_by_cause, join};
pub use narrowing::Narrowing;
pub use omission::{Omission, Omitted};
pub use report::{Mode, Report, Shards, Tally, VariantReport, Verdict};
pub use summary::{Section, Standing};
pub use text::{Style, write_text};
