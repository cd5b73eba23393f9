//! Checks an implementation of shogi, deer shogi or Jungle against shinpan's fixtures and fuzzer.
//!
//! Implement [`Subject`], and add one line to a test:
//!
//! ```no_run
//! # struct MyEngine;
//! # impl shinpan_harness::Subject for MyEngine {
//! #     fn hello(&mut self) -> shinpan_harness::Answer<shinpan_harness::Hello> { Err(shinpan_harness::Trouble::Unsupported) }
//! # }
//! shinpan_harness::assert_conforms(&mut MyEngine);
//! ```
//!
//! [`Check`] gives the same runs as reports, and [`Sample`] gives the generated games to property tests of your own.
//!
//! A case passes through four modules in turn, `generate`, `ask`, `judge` and `diagnose`, and ends in a [`Report`].

#![forbid(unsafe_code)]

mod api;
mod ask;
mod diagnose;
#[allow(missing_docs)]
mod generate;
mod judge;
// It serves the command line alone, and is no stable API.
#[doc(hidden)]
#[allow(missing_docs)]
pub mod runs;
mod sample;

pub use api::{Check, CheckError, assert_conforms};
pub use sample::Sample;
pub use shinpan_report::{Cause, Evidence, Failure, FailureKind as Kind, Report, Verdict};
pub use shinpan_spec::{Clause, Variant};
pub use shinpan_subject::{
    Answer, Claim, Feature, Format, GameResult, Hello, Op, Outcome, Query, Record, RecordedGame, Subject, Trouble,
    serve,
};
