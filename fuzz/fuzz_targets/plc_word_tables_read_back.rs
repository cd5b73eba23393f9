//! Any text is a word or a table or is refused, and what is read is the same once written and read again.

#![no_main]

use shinpan_plc::table::{Table, Word};
use shinpan_spec::Variant;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(word) = text.parse::<Word>() {
        assert_eq!(word.to_string().parse(), Ok(word));
        assert_eq!(word.diagram().lines().count(), 5);
    }
    let shogi = Variant::load("shogi").unwrap();
    for csv in [text, &format!("piece,word,format\n{text}")] {
        if let Ok(table) = Table::from_csv(csv, "input", &shogi) {
            for fault in table.check(&shogi).unwrap() {
                assert_eq!(fault.actual.is_some(), fault.nibbles().count() > 0, "{fault}");
            }
            assert_eq!(Table::from_csv(&table.to_csv(&shogi), "output", &shogi), Ok(table));
        }
    }
});
