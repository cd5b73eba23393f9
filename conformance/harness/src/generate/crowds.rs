//! Like pieces that can all go to one square, which is what Japanese notation has to tell apart.

use shinpan_reference::Game;
use shinpan_spec::{Move, Piece, Square, Variant};

use super::draft::Draft;

/// For each of the face's lines and leaps, the squares along it from which the face reaches `to`, the nearest first.
pub fn approaches(variant: &Variant, piece: Piece, to: Square) -> Vec<Vec<Square>> {
    let behind = |(forward, right): (i32, i32)| variant.board().offset(to, piece.side, -forward, -right);
    let lines = variant.movements(piece).iter().map(|movement| movement.reach().map_while(behind).collect::<Vec<_>>());
    lines.filter(|line| !line.is_empty()).collect()
}

/// Puts the face on each of these squares, and gives each side a king that leaves all of them free to go to `to`.
pub fn gather(draft: &mut Draft, piece: Piece, origins: &[Square], to: Square) -> Option<Game> {
    origins.iter().try_for_each(|&from| draft.put(from, piece).map(drop))?;
    draft.complete_kings();
    let game = draft.finish().filter(|game| game.ending().is_none() && game.position().at(to).is_none())?;
    let legal = moves_to(&game, to);
    origins
        .iter()
        .all(|origin| legal.iter().any(|mv| matches!(mv, Move::Board { from, .. } if from == origin)))
        .then_some(game)
}

/// The legal moves that end on a square.
pub fn moves_to(game: &Game, to: Square) -> Vec<Move> {
    let (rules, position) = (game.rules(), game.position());
    let mut moves = rules.candidates(position);
    moves.retain(|&mv| mv.destination() == to && rules.forbidding(position, mv).is_empty());
    moves
}

/// Any face on some of its ways to any square, perhaps with one in hand, among other pieces.
pub fn any(draft: &mut Draft) -> Option<Game> {
    let (piece, to) = (draft.any_piece(draft.mover())?, draft.any_square());
    for line in approaches(draft.variant(), piece, to) {
        if draft.chance(60) {
            let from = draft.rng.choice(line)?;
            draft.put(from, piece);
        }
    }
    if draft.chance(40) {
        draft.hold(piece.side, piece.kind, 1);
    }
    let others = draft.rng.usize(..5);
    draft.scatter(others, Some(to));
    draft.complete_kings();
    draft.finish()
}
