//! The generator against published counts, against a naive generator, and against itself.

mod counts;
mod differential;
mod limits;
mod naive;
mod random;
