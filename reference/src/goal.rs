//! The endings that a position shows by itself, and after which it has no moves.

use shinpan_spec::{Clause, Position, Side, Variant};

use crate::check;

fn loser(position: &Position, has_lost: impl FnMut(&Side) -> bool) -> Option<Side> {
    [position.turn, position.turn.opponent()].into_iter().find(has_lost)
}

/// `end.king-captured`: the side that has no king, in a game played to capture it.
pub fn side_without_a_king(variant: &Variant, position: &Position) -> Option<Side> {
    loser(position, |&side| {
        variant.has_clause(Clause::EndKingCaptured) && check::king(variant, position, side).is_none()
    })
}

/// `end.den`: the side in whose den an enemy piece stands.
pub fn side_with_its_den_entered(variant: &Variant, position: &Position) -> Option<Side> {
    let in_den = |side| position.at(variant.terrain().den(side)?);
    loser(position, |&side| in_den(side).is_some_and(|piece| piece.side != side))
}

/// `game.over`: a den is entered or a king is captured.
pub fn game_is_over(variant: &Variant, position: &Position) -> bool {
    let loser = side_without_a_king(variant, position).or_else(|| side_with_its_den_entered(variant, position));
    loser.is_some() && !variant.endings().moves_after_end
}
