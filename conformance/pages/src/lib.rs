//! Everything that shinpan draws: boards in SVG, certificates, and the specification as a site.
//!
//! This crate serves the `shinpan` command, and is no stable API.

#![forbid(unsafe_code)]
#![allow(missing_docs)]

mod board;
mod certificate;
mod junit;
mod markdown;
mod site;
mod templates;

pub use board::{Drawing, Mark};
pub use certificate::{badge, certificate};
pub use junit::junit;
pub use markdown::markdown;
pub use site::site;
