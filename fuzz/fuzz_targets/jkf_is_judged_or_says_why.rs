//! Any bytes after the start of a JKF record.

#![no_main]

mod refereeing;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| refereeing::check(&[br#"{"header":{},"#, bytes].concat()));
