//! A position and a text: whatever move the text means is legal, and every legal move's notation means that move.

#![no_main]

use shinpan_reference::{Game, Rules, Variant};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (position, text) = input.split_once('\n').unwrap_or(("startpos", input));
    for id in ["shogi", "deer-shogi"] {
        let rules = Rules::new(Variant::load(id).unwrap());
        let Ok(game) = Game::read_pasted(&rules, position) else { continue };
        let legal = rules.legal_moves(game.position());
        assert!(game.read_japanese(text).ok().is_none_or(|mv| legal.contains(&mv)));
        for mv in legal {
            assert_eq!(game.read_japanese(&game.write_japanese(mv).unwrap()).ok(), Some(mv));
        }
    }
});
