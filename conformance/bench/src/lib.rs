//! What the benchmark and the fixture maker share.

pub mod peers;
pub mod positions;
