//! USI's `position` command.

use super::MainLine;
use crate::catalogue::switches::*;
use crate::game::Game;
use crate::rules::Rules;

pub fn read<'r>(rules: &'r Rules, text: &str) -> Result<MainLine<'r>, String> {
    let words: Vec<_> = text.split_whitespace().collect();
    let (setup, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let mut line = MainLine::new(match setup {
        ["position", "startpos"] => Game::start(rules),
        ["position", "sfen", fields @ ..] => Game::read(rules, &fields.join(" "))?,
        _ => return Err("the record begins with neither `position startpos` nor `position sfen`".into()),
    });
    if line.now.has(UsiNeedsMoves) && setup == ["position", "startpos"] && moves.is_empty() {
        return Err("`moves` is missing".into());
    }
    for text in moves.iter().skip(1) {
        line.play(line.now.read_move(text)?)?;
    }
    Ok(line)
}

pub fn write(line: &MainLine) -> String {
    let first = &line.first;
    let is_usual = if first.has(UsiWritesStartposForWhite) {
        first.has_usual_pieces()
    } else {
        first.is_usual_start() && first.move_number == 1
    };
    let setup = if is_usual { "startpos".into() } else { format!("sfen {}", first.write()) };
    let moves = line.each_move(|game, mv| Some(game.write_move(mv))).join(" ");
    if moves.is_empty() { format!("position {setup}") } else { format!("position {setup} moves {moves}") }
}
