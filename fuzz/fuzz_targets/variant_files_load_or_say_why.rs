//! Any text is a variant or has defects, and in a variant that loads the fast generator agrees with the reference.

#![no_main]

use shinpan_harness::{Sample, Variant};
use shinpan_oracle::FastSubject;
use shinpan_reference::Rules;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let variant = match Variant::from_yaml(text) {
        Ok(variant) => variant,
        Err(error) => return assert!(!error.defects.is_empty()),
    };
    assert!(Variant::from_yaml(&variant.to_json().to_string()).unwrap().same_rules(&variant));
    if Rules::new(variant.clone()).defects(variant.start()).is_empty() {
        let mut fast = FastSubject::new(std::slice::from_ref(&variant), false);
        for seed in 0..4 {
            assert_eq!(Sample::new(&variant, text.len() as u64 + seed).check(&mut fast), []);
        }
    }
});
