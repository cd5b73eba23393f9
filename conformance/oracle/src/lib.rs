//! The right answer to each question of the engine protocol, and the reference and the fast generator as subjects.
//!
//! This crate serves the other shinpan crates, and is no stable API.
//!
//! ```
//! use shinpan_oracle::Oracle;
//! use shinpan_reference::{Game, Variant};
//! use shinpan_subject::{Question, Reply};
//!
//! let oracle = Oracle::new(Variant::load("shogi")?);
//! let game = Game::read(&oracle.rules, "startpos", ["7g7f"])?;
//! assert_eq!(oracle.answer(&game, &Question::Perft(1)), Reply::Nodes(30));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![allow(missing_docs)]

pub mod japanese;
pub mod mates;
mod move_set;
mod oracle;
pub mod records;
pub mod repetitions;
mod subjects;
pub mod terms;

pub use move_set::MoveSet;
pub use oracle::{MAX_DEPTH, Oracle};
pub use subjects::{FastSubject, ReferenceSubject};
