//! Chapter 5: check.

use shinpan_spec::{Move, Piece, Position, Side, Square, Variant};

use crate::turn::Turn;
use crate::{movement, play};

pub fn is_king(variant: &Variant, piece: Piece) -> bool {
    variant.piece(piece.kind).is_some_and(|kind| kind.royal)
}

pub fn king(variant: &Variant, position: &Position, side: Side) -> Option<Square> {
    let (square, _) = position.pieces_of(side).find(|&(_, piece)| is_king(variant, piece))?;
    Some(square)
}

/// The squares of `side`'s pieces that attack `target`.
pub fn attackers(variant: &Variant, position: &Position, side: Side, target: Square) -> impl Iterator<Item = Square> {
    let attacks = move |&(from, piece): &(Square, Piece)| movement::reaches(variant, position, piece, from, target);
    position.pieces_of(side).filter(attacks).map(|(from, _)| from)
}

/// The side's king, in a game with check.
pub fn checkable_king(variant: &Variant, position: &Position, side: Side) -> Option<Square> {
    if variant.has_check() { king(variant, position, side) } else { None }
}

/// The squares of the pieces that give check to `side`.
pub fn checkers(variant: &Variant, position: &Position, side: Side) -> Vec<Square> {
    let king = checkable_king(variant, position, side);
    king.map_or(Vec::new(), |king| attackers(variant, position, side.opponent(), king).collect())
}

pub fn in_check(variant: &Variant, position: &Position, side: Side) -> bool {
    let king = checkable_king(variant, position, side);
    king.is_some_and(|king| attackers(variant, position, side.opponent(), king).next().is_some())
}

/// The squares whose contents decide whether an enemy piece attacks the mover's king.
pub fn screens(variant: &Variant, position: &Position, king: Square) -> Vec<Square> {
    let mut screens = Vec::new();
    for (from, piece) in position.pieces_of(position.turn.opponent()) {
        movement::squares_that_decide(variant, piece, from, king).for_each(|square| screens.push(square));
    }
    screens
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
