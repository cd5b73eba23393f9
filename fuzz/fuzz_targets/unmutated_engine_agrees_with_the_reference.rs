//! The engine that the mutants are made from agrees with the reference.

#![no_main]

use shinpan_harness::Sample;

libfuzzer_sys::fuzz_target!(|sample: Sample| {
    let variant = sample.game().rules().variant().clone();
    assert_eq!(sample.check(&mut shinpan_mutants::Engine::sound(vec![variant])), []);
});
