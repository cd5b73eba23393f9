//! Any bytes after the start of a USI log.

#![no_main]

mod refereeing;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| refereeing::check(&[b"usi\n", bytes].concat()));
