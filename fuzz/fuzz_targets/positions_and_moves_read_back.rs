//! Any text is a game or is refused, and what is read is the same once written and read again.

#![no_main]

use shinpan_reference::{Game, Rules, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for id in ["shogi", "deer-shogi", "jungle", "shogi-plc"] {
        let rules = Rules::new(Variant::load(id).unwrap());
        let board = rules.variant().board();
        if let Ok(mv) = board.read_move(text) {
            assert_eq!(board.write_move(mv), text);
        }
        if let Ok(position) = board.read_position(text) {
            assert_eq!(board.read_position(&position.to_string()).unwrap(), position);
            // The position may be unsound, which must not matter.
            assert!(rules.legal_moves(&position).iter().all(|&mv| rules.forbidding(&position, mv).is_empty()));
        }
        if let Ok(game) = Game::read_pasted(&rules, text) {
            assert_eq!(rules.defects(game.position()), []);
        }
    }
});
