//! Chapter 3: promotion.

use shinpan_spec::{Clause, Movement, Piece, Side, Square, Variant};

use crate::turn::{BoardMove, Turn};

pub fn in_zone(variant: &Variant, side: Side, square: Square) -> bool {
    variant.board().ranks_ahead(side, square) < variant.play().promotion_zone
}

/// Whether promoting on this square is worth a thought: it is in the zone, or one rank short of it.
pub fn is_near_the_zone(variant: &Variant, side: Side, square: Square) -> bool {
    variant.has_clause(Clause::PromotionZone)
        && variant.board().ranks_ahead(side, square) <= variant.play().promotion_zone
}

pub fn can_promote(variant: &Variant, piece: Piece) -> bool {
    !piece.promoted && variant.piece(piece.kind).is_some_and(|kind| kind.promoted.is_some())
}

/// Whether the piece could never move from this square.
pub fn is_dead(variant: &Variant, piece: Piece, square: Square) -> bool {
    let first_stride = |movement: &Movement| {
        variant.board().offset(square, piece.side, movement.forward.into(), movement.right.into())
    };
    variant.movements(piece).iter().all(|movement| first_stride(movement).is_none())
}

/// `promotion.able`: the move promotes a piece that is promoted already, or that never promotes.
pub fn has_no_face_to_promote_to(turn: &Turn, mv: BoardMove) -> bool {
    mv.promote && !can_promote(turn.variant, mv.piece)
}

/// `promotion.zone`: the move promotes, but neither starts nor ends in the zone.
pub fn promotes_outside_the_zone(turn: &Turn, mv: BoardMove) -> bool {
    let in_the_zone = |square| in_zone(turn.variant, mv.piece.side, square);
    mv.promote && !in_the_zone(mv.from) && !in_the_zone(mv.to)
}

/// `promotion.forced`: the move does not promote, and leaves the piece dead.
pub fn declines_a_forced_promotion(turn: &Turn, mv: BoardMove) -> bool {
    !mv.promote && is_dead(turn.variant, mv.piece, mv.to)
}

/// `promotion.effect`: a piece turns over when it promotes, and never turns back on the board.
pub fn face_after(piece: Piece, promote: bool) -> Piece {
    Piece { promoted: piece.promoted || promote, ..piece }
}
