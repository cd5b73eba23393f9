//! Any text is a register map or has defects, and no map that loads can crash the driver.

#![no_main]

use shinpan_plc::{Driver, Program, RegisterMap};
use shinpan_spec::Variant;
use shinpan_subject::{Query, Subject};

const STANDARD: &str = include_str!("../../conformance/subjects/plc/maps/standard.yaml");

fn check(text: &str) {
    let map = match RegisterMap::from_yaml(text) {
        Ok(map) => map,
        Err(error) => return assert!(!error.defects.is_empty()),
    };
    assert!(map.describe_writes().contains("(press)"));
    let shogi = Variant::load("shogi").unwrap();
    let at = Query::new("shogi", shogi.start().to_string(), vec!["7g7f".into()]);
    let mut driver = Driver::in_process(Program::Full, map, vec![shogi]);
    // The map need not fit the model, so any answer or trouble will do.
    let _ = (driver.hello(), driver.play(&at), driver.legal(&at, "P*5e"), driver.view("shogi"));
}

libfuzzer_sys::fuzz_target!(|input: (u16, u8, &str)| {
    let (start, length, text) = input;
    check(text);
    // Splicing into a sound map gets past the parser far more often.
    let start = usize::from(start) % STANDARD.len();
    check(&[&STANDARD[..start], text, STANDARD.get(start + usize::from(length)..).unwrap_or("")].concat());
});
