//! A template: put your own subject in place of `Shunsai`. It needs shinpan-harness with the feature `arbitrary`.

#![no_main]

use libfuzzer_sys::arbitrary::Unstructured;
use shinpan_example::Shunsai;
use shinpan_harness::{Sample, Variant};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let shogi = Variant::load("shogi").unwrap();
    if let Ok(sample) = Sample::from_bytes(&shogi, &mut Unstructured::new(bytes)) {
        assert_eq!(sample.check(&mut Shunsai), []);
    }
});
