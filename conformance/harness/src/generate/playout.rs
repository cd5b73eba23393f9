//! Playing on from a position, with a taste for moves that change something.

use fastrand::Rng;
use shinpan_oracle::Oracle;
use shinpan_reference::Game;
use shinpan_spec::{Move, Position};

use super::draft::Draft;

/// Plays up to so many moves, and stops at the end of the game.
pub fn play_on(oracle: &Oracle, rng: &mut Rng, mut game: Game, plies: usize) -> Game {
    for _ in 0..plies {
        let position = game.position();
        let moves = if game.ending().is_none() { oracle.legal_moves(position) } else { Vec::new() };
        // Board moves are sorted before drops.
        let (board_moves, drops) = moves.split_at(moves.partition_point(|mv| matches!(mv, Move::Board { .. })));
        let mut candidates = rng.choose_multiple(board_moves, 10);
        candidates.extend(rng.choose_multiple(drops, 3));
        let best = candidates.into_iter().map(|&mv| (interest(oracle, position, mv) + rng.u32(..6), mv)).max();
        if best.is_none_or(|(_, mv)| game.play(mv).is_err()) {
            break;
        }
    }
    game
}

fn interest(oracle: &Oracle, position: &Position, mv: Move) -> u32 {
    let (variant, to, opponent) = (oracle.variant(), mv.destination(), position.turn.opponent());
    let captures = position.at(to).is_some();
    let ends_the_game =
        variant.terrain().den(opponent) == Some(to) || (captures && oracle.rules.king(position, opponent) == Some(to));
    let gives_check = variant.has_check() && oracle.rules.in_check(&oracle.rules.force(position, mv));
    let changes_face = !matches!(mv, Move::Board { promote: false, .. });
    4 * u32::from(ends_the_game) + 3 * u32::from(captures) + 2 * u32::from(gives_check) + 2 * u32::from(changes_face)
}

/// The start, or a game from it.
pub fn opening(draft: &mut Draft) -> Option<Game> {
    draft.position = draft.rules().start();
    let (game, plies) = (draft.finish()?, [0, 2, 8, 20, 50][draft.rng.usize(..5)]);
    Some(play_on(draft.oracle, draft.rng, game, plies))
}
