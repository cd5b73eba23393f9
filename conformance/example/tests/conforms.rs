//! The two ways to use the harness from a test.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shinpan_example::Shunsai;
use shinpan_harness::{Sample, Variant};

#[test]
fn it_passes_the_fixtures_and_the_fuzzer() {
    shinpan_harness::assert_conforms(&mut Shunsai);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn it_agrees_on_generated_games(sample in Sample::strategy(&Variant::load("shogi").unwrap())) {
        prop_assert_eq!(sample.check(&mut Shunsai), []);
    }
}
