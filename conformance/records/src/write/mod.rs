//! Writing a game as each format's document describes, with nothing that is optional.

mod csa;
mod jkf;
mod kakinoki;

use shinpan_reference::{Game, Reason};
use shinpan_spec::{Family, Side};

pub use csa::{diagram as csa_diagram, square as csa_square};
pub use kakinoki::diagram as kakinoki_diagram;

use crate::Format;
pub use crate::codes::code_of;

/// The record of a game, with the ending that the rules give it. `None` if the format cannot hold the variant.
pub fn write(game: &Game, format: Format) -> Option<String> {
    write_ending(game, format, ending_word(game, format).as_deref())
}

/// The same with an ending in the format's own word: 投了, `TORYO`, `resign`, or in KI2 what follows まで76手で.
pub fn write_ending(game: &Game, format: Format, ending: Option<&str>) -> Option<String> {
    match format {
        Format::Moves => Some(usi(game, ending)),
        _ if game.first().board().family() != Family::Shogi => None,
        Format::Kif => kakinoki::kif(game, ending),
        Format::Ki2 => kakinoki::ki2(game, ending),
        Format::Csa => csa::csa(game, ending),
        Format::Jkf => jkf::jkf(game, ending),
    }
}

fn ending_word(game: &Game, format: Format) -> Option<String> {
    let (ending, mover) = (game.ending()?, game.position().turn);
    let [kif, csa] = match (ending.reason, ending.winner) {
        (_, Some(winner)) if format == Format::Ki2 => return Some(format!("{}の勝ち", kakinoki::name_of(winner))),
        (Reason::Checkmate, _) => ["詰み", "TSUMI"],
        (Reason::Repetition, None) => ["千日手", "SENNICHITE"],
        (Reason::PerpetualCheck, Some(winner)) => [
            if winner == mover { "反則勝ち" } else { "反則負け" },
            if winner == Side::Black { "-ILLEGAL_ACTION" } else { "+ILLEGAL_ACTION" },
        ],
        _ => return None,
    };
    match format {
        Format::Kif | Format::Ki2 => Some(kif.to_owned()),
        Format::Csa | Format::Jkf => Some(csa.to_owned()),
        Format::Moves => None,
    }
}

fn is_from_the_start(game: &Game) -> bool {
    game.first().same_as(game.rules().variant().start())
}

fn usi(game: &Game, ending: Option<&str>) -> String {
    let first = game.first();
    let moves: Vec<String> =
        game.moves().iter().map(|&mv| first.board().write_move(mv)).chain(ending.map(String::from)).collect();
    let first = if first == game.rules().variant().start() { "startpos".to_owned() } else { format!("sfen {first}") };
    if moves.is_empty() { format!("position {first}") } else { format!("position {first} moves {}", moves.join(" ")) }
}
