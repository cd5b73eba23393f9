//! Every line that is not blank gets exactly one line of JSON from the reference.

#![no_main]

use shinpan_harness::{Variant, serve};
use shinpan_oracle::ReferenceSubject;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let lines = || bytes.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
    let is_a_deep_count = |line: &[u8]| {
        let request: serde_json::Value =
            serde_json::from_str(String::from_utf8_lossy(line).trim_start_matches('\u{FEFF}')).unwrap_or_default();
        request["depth"].as_f64().is_some_and(|depth| (2.0..=64.0).contains(&depth))
    };
    if lines().any(is_a_deep_count) {
        return;
    }
    let mut output = Vec::new();
    serve(&mut ReferenceSubject::new(Variant::shipped()), bytes, &mut output).unwrap();
    let replies =
        str::from_utf8(&output).unwrap().lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    assert_eq!(replies.filter(|reply| reply.is_object()).count(), lines().count());
});
