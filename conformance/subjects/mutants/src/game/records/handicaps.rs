//! The first positions that have a name.

use shinpan_spec::Side;

use crate::catalogue::switches::*;
use crate::game::Game;
use crate::rules::Rules;

/// The name in KIF and KI2, the preset in JKF, and the squares that are emptied.
const HANDICAPS: [(&str, &str, &str); 16] = [
    ("平手", "HIRATE", ""),
    ("香落ち", "KY", "11"),
    ("右香落ち", "KY_R", "91"),
    ("角落ち", "KA", "22"),
    ("飛車落ち", "HI", "82"),
    ("飛香落ち", "HIKY", "82 11"),
    ("二枚落ち", "2", "82 22"),
    ("三枚落ち", "3", "82 22 11"),
    ("四枚落ち", "4", "82 22 11 91"),
    ("五枚落ち", "5", "82 22 11 91 81"),
    ("左五枚落ち", "5_L", "82 22 11 91 21"),
    ("六枚落ち", "6", "82 22 11 91 21 81"),
    ("左七枚落ち", "7_L", "82 22 11 91 21 81 31"),
    ("右七枚落ち", "7_R", "82 22 11 91 21 81 71"),
    ("八枚落ち", "8", "82 22 11 91 21 81 31 71"),
    ("十枚落ち", "10", "82 22 11 91 21 81 31 71 41 61"),
];

pub fn named<'r>(rules: &'r Rules, name: &str) -> Option<Game<'r>> {
    let start = Game::start(rules);
    let name = if start.has(KiTwoRightLanceReadAsLeft) && name == "右香落ち" { "香落ち" } else { name };
    HANDICAPS.iter().find(|&&(it, ..)| it == name).map(|&(.., squares)| without(start, squares))
}

pub fn preset<'r>(rules: &'r Rules, preset: &str) -> Option<Game<'r>> {
    let start = Game::start(rules);
    let preset = match preset {
        "5" if start.has(JkfFivePieceHandicapsSwapped) => "5_L",
        "5_L" if start.has(JkfFivePieceHandicapsSwapped) => "5",
        other => other,
    };
    HANDICAPS.iter().find(|&&(_, it, _)| it == preset).map(|&(.., squares)| without(start, squares))
}

fn without<'r>(mut game: Game<'r>, squares: &str) -> Game<'r> {
    for digits in squares.split_whitespace() {
        if let Some(square) = game.square_of_digits(digits) {
            game.lift(square);
        }
    }
    if !squares.is_empty() && !game.has(KifHandicapLeavesBlackToMove) {
        game.turn = Side::White;
    }
    game
}
