//! Any text is a fixture file, a list of known failures or neither, and what is read is the same once written again.

#![no_main]

use shinpan_fixtures::{FixtureFile, disagreements};
use shinpan_harness::Variant;
use shinpan_oracle::Oracle;
use shinpan_report::KnownFailures;
use shinpan_spec::yaml::to_yaml;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(known) = KnownFailures::parse(text, "input") {
        assert_eq!(
            KnownFailures::parse(&to_yaml(&known).unwrap(), "output").unwrap().failures.len(),
            known.failures.len()
        );
    }
    let Ok(file) = FixtureFile::parse(text, "input") else { return };
    let again = FixtureFile::parse(&to_yaml(&file).unwrap(), "output").unwrap();
    for id in ["shogi", "jungle"] {
        let oracle = Oracle::reference_only(Variant::load(id).unwrap());
        let faults = |file: &FixtureFile| {
            file.cases.iter().map(|case| disagreements(&oracle, case, 100).len()).collect::<Vec<_>>()
        };
        assert_eq!(faults(&again), faults(&file));
    }
});
