//! What holds of the referee, whatever it is given.

use shinpan_records::{Format, write::write};
use shinpan_reference::{Game, Rules, Variant};

/// The bytes are games or are unreadable at a line, and a move that is called illegal is so.
pub fn check(bytes: &[u8]) {
    for id in ["shogi", "deer-shogi", "jungle"] {
        let rules = Rules::new(Variant::load(id).unwrap());
        let mut games = 0;
        for record in shinpan_records::read(bytes, rules.variant()) {
            games += 1;
            match record.and_then(|record| shinpan_records::referee(&rules, &record)) {
                Err(error) => assert!((1..=bytes.len() + 1).contains(&error.line) && !error.cause.is_empty()),
                Ok(ruling) => {
                    check_writing(&ruling.game);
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
}

/// What was read is the same game again when it is written in any format.
fn check_writing(game: &Game) {
    let formats = [Format::Kif, Format::Ki2, Format::Csa, Format::Jkf, Format::Moves];
    for text in formats.into_iter().filter_map(|format| write(game, format)) {
        let record = shinpan_records::read(text.as_bytes(), game.rules().variant()).next().unwrap().unwrap();
        let again = shinpan_records::referee(game.rules(), &record).unwrap().game;
        assert!(again.first().same_as(game.first()) && again.moves() == game.moves(), "{text}");
    }
}
