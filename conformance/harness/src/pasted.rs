//! Games as people type and paste them.

use shinpan_reference::{Game, Rules};
use shinpan_spec::InputError;
use shinpan_spec::input::{excerpt, tidy};

use crate::oracle::MAX_PLIES;

/// Reads `[position] [sfen] (startpos | POSITION) [moves MOVE...]`, whatever its quotes, spacing and width.
pub fn read_pasted(rules: &Rules, text: &str) -> Result<Game, InputError> {
    let text = tidy(text);
    let mut words: &[&str] = &text.split_whitespace().collect::<Vec<_>>();
    for prefix in ["position", "sfen", "fen"] {
        if let [first, rest @ ..] = words
            && first.trim_end_matches(':').eq_ignore_ascii_case(prefix)
        {
            words = rest;
        }
    }
    let split = words.iter().position(|word| word.eq_ignore_ascii_case("moves")).unwrap_or(words.len());
    read_game(rules, &tidy(&words[..split].join(" ")), words.iter().skip(split + 1).copied())
}

/// Reads a position, which may be `startpos`, and plays the moves from it.
pub fn read_game<'a>(
    rules: &Rules,
    position: &str,
    moves: impl IntoIterator<Item = &'a str>,
) -> Result<Game, InputError> {
    let board = rules.variant().board();
    let origin = || format!("position {}", excerpt(position));
    let first = match position.eq_ignore_ascii_case("startpos") {
        true => rules.start(),
        false => board.read_position(position).map_err(|error| InputError::new(origin(), error))?,
    };
    // Jungle ignores further fields, which must not swallow moves that lack their keyword.
    if let Some(stray) = position.split_whitespace().skip(2).find(|word| board.read_move(word).is_ok()) {
        return Err(InputError::new(origin(), format!("write `moves` before the move {stray}")));
    }
    let mut game = Game::new(rules, first).map_err(|defects| {
        let mut error = InputError::new(origin(), "");
        error.defects = defects.iter().map(ToString::to_string).collect();
        error
    })?;
    for (ply, text) in (1..).zip(moves) {
        let at_ply = |cause: String| InputError::new(format!("move {ply}"), cause);
        if ply > MAX_PLIES {
            return Err(at_ply(format!("the game is longer than the limit of {MAX_PLIES} moves")));
        }
        let mv = board.read_move(text).map_err(|error| at_ply(error.to_string()))?;
        game.play(mv).map_err(|error| at_ply(error.to_string()))?;
    }
    Ok(game)
}
