//! Chapter 4: drops. The ban on pawn-drop mate asks which moves are legal, so it is in `legality`.

use shinpan_spec::{Kind, Piece, Position, Square};

use crate::promotion;
use crate::turn::{Drop, Turn};

/// `drop.from-hand`: the mover holds no such piece.
pub fn is_not_in_hand(turn: &Turn, drop: Drop) -> bool {
    turn.position.in_hand(drop.piece.side, drop.piece.kind) == 0
}

/// `drop.empty-square`: a piece of either side is there already.
pub fn lands_on_a_piece(turn: &Turn, drop: Drop) -> bool {
    turn.position.at(drop.to).is_some()
}

/// `drop.dead-piece`: the piece would be dead.
pub fn could_never_move(turn: &Turn, drop: Drop) -> bool {
    turn.variant.piece(drop.piece.kind).is_some() && promotion::is_dead(turn.variant, drop.piece, drop.to)
}

/// `drop.two-pawns`: the file holds the very same piece: the mover's, a pawn, and unpromoted.
pub fn doubles_a_pawn(turn: &Turn, drop: Drop) -> bool {
    let is_pawn = turn.variant.piece(drop.piece.kind).is_some_and(|kind| kind.one_per_file);
    let mut file = (0..turn.position.board().ranks()).map(|row| Square { row, ..drop.to });
    is_pawn && file.any(|square| turn.position.at(square) == Some(drop.piece))
}

/// `drop.effect`: one piece leaves the hand and stands on the square, unpromoted.
pub fn place_from_hand(position: &mut Position, kind: Kind, to: Square) {
    let mover = position.turn;
    position.set_in_hand(mover, kind, position.in_hand(mover, kind).saturating_sub(1));
    position.set(to, Some(Piece::new(mover, kind)));
}
