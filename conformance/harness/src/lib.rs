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

#![forbid(unsafe_code)]
// The hidden modules serve the command line alone. They are no stable API, and are documented where they need it.
#![allow(missing_docs)]

mod check;
mod engaged;
mod exam;
mod generate;
mod sample;
mod survey;

#[doc(hidden)]
pub mod baseline;
#[doc(hidden)]
pub mod builtin;
#[doc(hidden)]
pub mod certify;
#[doc(hidden)]
pub mod diagram;
#[doc(hidden)]
pub mod drivers;
#[doc(hidden)]
pub mod fixture;
#[doc(hidden)]
pub mod fuzz;
#[doc(hidden)]
pub mod identify;
#[doc(hidden)]
pub mod interrupt;
#[doc(hidden)]
pub mod oracle;
#[doc(hidden)]
pub mod pasted;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod run;
#[doc(hidden)]
pub mod words;

pub use check::{Check, CheckError, assert_conforms};
#[doc(hidden)]
pub use engaged::allowing;
pub use report::{Cause, Evidence, Failure, Kind, Report, Verdict};
pub use sample::Sample;
pub use shinpan_spec::{Clause, Variant};
pub use shinpan_subject::{Answer, Claim, Feature, GameResult, Hello, Op, Outcome, Query, Subject, Trouble, serve};
