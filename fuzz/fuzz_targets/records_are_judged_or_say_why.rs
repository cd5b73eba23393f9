//! Any bytes, in whichever format they seem to be.

#![no_main]

mod refereeing;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| refereeing::check(bytes));
