//! Chapter 5: check.

use shinpan_spec::{Move, Piece, Position, Side, Square, Variant};

use crate::turn::Turn;
use crate::{movement, play};

pub fn is_king(variant: &Variant, piece: Piece) -> bool {
    variant.piece(piece.kind).is_some_and(|kind| kind.royal)
}

pub fn king(variant: &Variant, position: &Position, side: Side) -> Option<Square> {
    let (square, _) = position.pieces().find(|&(_, piece)| piece.side == side && is_king(variant, piece))?;
    Some(square)
}

/// The squares of `side`'s pieces that attack `target`.
pub fn attackers(variant: &Variant, position: &Position, side: Side, target: Square) -> Vec<Square> {
    let attacks = |&(from, piece): &(Square, Piece)| {
        piece.side == side && movement::reaches(variant, position, piece, from, target)
    };
    position.pieces().filter(attacks).map(|(from, _)| from).collect()
}

/// The squares of the pieces that give check to `side`.
pub fn checkers(variant: &Variant, position: &Position, side: Side) -> Vec<Square> {
    match king(variant, position, side) {
        Some(king) if variant.has_check() => attackers(variant, position, side.opponent(), king),
        _ => Vec::new(),
    }
}

pub fn in_check(variant: &Variant, position: &Position, side: Side) -> bool {
    !checkers(variant, position, side).is_empty()
}

/// The squares whose contents decide whether an enemy piece attacks the mover's king.
pub fn screens(variant: &Variant, position: &Position, king: Square) -> Vec<Square> {
    let enemies = position.pieces().filter(|(_, piece)| piece.side != position.turn);
    enemies.flat_map(|(from, piece)| movement::squares_that_decide(variant, piece, from, king)).collect()
}

/// The pieces that would check the mover after the move: none, if it cannot be carried out.
fn checkers_after(turn: &Turn, mv: Move) -> Vec<Square> {
    let can_be_carried_out = match mv {
        Move::Board { to, .. } => !play::lands_on_its_own_side(turn.position, to),
        Move::Drop { to, .. } => turn.position.at(to).is_none(),
    };
    if !can_be_carried_out {
        return Vec::new();
    }
    checkers(turn.variant, &play::after(turn.variant, turn.position, mv), turn.position.turn)
}

fn moves_the_king(turn: &Turn, mv: Move) -> bool {
    matches!(mv, Move::Board { from, .. } if Some(from) == turn.king)
}

/// `check.king-move`: the king is attacked on its new square.
pub fn moves_the_king_into_attack(turn: &Turn, mv: Move) -> bool {
    moves_the_king(turn, mv) && !checkers_after(turn, mv).is_empty()
}

/// `check.evasion`: a piece that gave check before the move still does.
pub fn leaves_a_check_unanswered(turn: &Turn, mv: Move) -> bool {
    let still_checks = |checker| checkers_after(turn, mv).contains(checker);
    !moves_the_king(turn, mv) && turn.checkers.iter().any(still_checks)
}

fn changes_a_screen(turn: &Turn, mv: Move) -> bool {
    turn.screens.contains(&mv.destination()) || matches!(mv, Move::Board { from, .. } if turn.screens.contains(&from))
}

/// `check.pin`: a piece that gave no check before the move now does.
pub fn uncovers_the_king(turn: &Turn, mv: Move) -> bool {
    let is_new = |checker| !turn.checkers.contains(checker);
    !moves_the_king(turn, mv) && changes_a_screen(turn, mv) && checkers_after(turn, mv).iter().any(is_new)
}
