//! Looking up the one wrong entry, for the parts of the engine that read tables.

use shinpan_spec::Piece;

use super::{Game, Move};
use crate::planted::{Entry, Route};
use crate::squares::Square;

impl Game<'_> {
    /// Whether this is the entry that is wrong.
    #[inline]
    pub(super) fn has_entry(&self, entry: Entry) -> bool {
        self.rules.entry == Some(entry)
    }

    /// The square too many in the move table of this piece.
    pub(super) fn surplus_destination(&self, piece: Piece, from: Square) -> Option<Square> {
        match self.rules.entry {
            Some(Entry::MoveSurplus(route)) if route.piece == piece && route.from == from => Some(route.to),
            _ => None,
        }
    }

    /// Whether the square too many in an attack table keeps the mover's king from this one.
    pub(super) fn has_surplus_attack_on(&self, square: Square) -> bool {
        let Some(Entry::AttackSurplus(Route { piece, from, to })) = self.rules.entry else { return false };
        to == square && piece.side != self.turn && self.cells[from] == Some(piece)
    }

    /// Whether the pawn that bars this square's file stands where it is not seen.
    pub(super) fn overlooks_pawn_on_file(&self, piece: Piece, to: Square) -> bool {
        let Some(Entry::PawnUnseen { pawn, square }) = self.rules.entry else { return false };
        pawn == piece && self.cells[square] == Some(pawn) && self.rules.column(square) == self.rules.column(to)
    }

    /// Takes the wrong choice out of the list if it is there, and otherwise puts it in.
    #[inline]
    pub(super) fn invert_promotion_choice(&self, listed: Route, buffer: &mut Vec<Move>) {
        if let Some(Entry::PromotionInverted { route, promote }) = self.rules.entry
            && route == listed
        {
            let choice = Move::Board { from: route.from, to: route.to, promote };
            if buffer.contains(&choice) {
                buffer.retain(|&mv| mv != choice);
            } else {
                buffer.push(choice);
            }
        }
    }
}
