//! The fast generator agrees with the reference, on both its code paths.

#![no_main]

use shinpan_harness::{Sample, Variant};
use shinpan_oracle::FastSubject;

thread_local! {
    static PATHS: std::cell::RefCell<[FastSubject; 2]> = [false, true].map(|portable| FastSubject::new(Variant::shipped(), portable)).into();
}

libfuzzer_sys::fuzz_target!(|sample: Sample| {
    PATHS.with_borrow_mut(|paths| paths.iter_mut().for_each(|fast| assert_eq!(sample.check(fast), [])));
});
