//! The corrected and full PLC programs agree with the reference, through the driver.

#![no_main]

use libfuzzer_sys::arbitrary::Unstructured;
use shinpan_harness::{Sample, Variant};
use shinpan_plc::{Driver, Program, RegisterMap};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for program in [Program::Corrected, Program::Full] {
        let variant = Variant::load(program.variant()).unwrap();
        let Ok(sample) = Sample::from_bytes(&variant, &mut Unstructured::new(bytes)) else { return };
        assert_eq!(
            sample.check(&mut Driver::in_process(program, RegisterMap::for_program(program), vec![variant])),
            []
        );
    }
});
