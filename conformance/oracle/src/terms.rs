//! The reference's answers in the terms of the protocol.

use shinpan_reference::{Ending, Game, Rules};
use shinpan_spec::{Position, Side};
use shinpan_subject::{Claim, GameResult, Outcome, Query};

pub fn result(winner: Option<Side>) -> GameResult {
    match winner {
        Some(Side::Black) => GameResult::Black,
        Some(Side::White) => GameResult::White,
        None => GameResult::Draw,
    }
}

pub fn outcome(ending: Option<Ending>) -> Outcome {
    ending.map_or(Outcome::new(GameResult::Ongoing), |ending| {
        Outcome::because(result(ending.winner), ending.reason.to_string())
    })
}

pub fn claim(rules: &Rules, position: &Position) -> Option<Claim> {
    Some(match rules.declare(position)?.claim {
        shinpan_reference::Claim::Win => Claim::Win,
        shinpan_reference::Claim::Draw => Claim::Draw,
        shinpan_reference::Claim::Loss => Claim::Loss,
    })
}

pub fn impasse(rules: &Rules, position: &Position) -> GameResult {
    rules.impasse(position).map_or(GameResult::Ongoing, |count| result(count.winner))
}

/// The game as a subject is told of it.
pub fn query(game: &Game) -> Query {
    let variant = game.rules().variant();
    let moves = game.moves().iter().map(|&mv| variant.board().write_move(mv)).collect();
    Query::new(variant.id(), game.first().to_string(), moves)
}

/// The game as [`Game::read_pasted`] reads it.
pub fn in_one_line(game: &Game) -> String {
    let Query { position, moves, .. } = query(game);
    if moves.is_empty() { position } else { format!("{position} moves {}", moves.join(" ")) }
}
