//! Whatever is pressed, the PLC's registers hold a game that the reference agrees with.

#![no_main]

#[path = "../../conformance/subjects/plc/tests/oracle/mod.rs"]
mod oracle;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((&setup, rest)) = bytes.split_first() {
        let touches: Vec<(u8, u8)> = rest.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
        oracle::presses_agree(setup, &touches);
    }
});
