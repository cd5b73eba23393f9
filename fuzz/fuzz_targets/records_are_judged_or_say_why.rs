//! Any bytes are games or are unreadable at a line, and a move that is called illegal is so.

#![no_main]

use shinpan_reference::{Rules, Variant};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for id in ["shogi", "deer-shogi", "jungle"] {
        let rules = Rules::new(Variant::load(id).unwrap());
        let mut games = 0;
        for record in shinpan_records::read(bytes, rules.variant()) {
            games += 1;
            match record.and_then(|record| shinpan_records::referee(&rules, &record)) {
                Err(error) => assert!((1..=bytes.len() + 1).contains(&error.line) && !error.cause.is_empty()),
                Ok(ruling) => {
                    for illegal in ruling.illegal.iter().chain(&ruling.in_variations) {
                        let is_forbidden =
                            illegal.mv.is_some_and(|mv| !rules.forbidding(&illegal.position, mv).is_empty());
                        assert!(!illegal.clauses.is_empty() && (is_forbidden || illegal.remark.is_some()));
                    }
                }
            }
        }
        assert!(games > 0);
    }
});
