//! The key that the engine shows. It is the hash of its history, but for the faults of the key alone.

use shinpan_spec::{Piece, Side};

use super::{Game, Move, kind};
use crate::catalogue::switches::*;
use crate::tables::Face;

impl Game<'_> {
    /// `residue` is what the moves so far have wrongly left in it.
    pub fn key(&self, residue: u64) -> String {
        let mut seen = self.clone();
        for (square, piece) in self.pieces() {
            if self.has(KeyTakesTokinForGold) && piece.is("+P") {
                seen.put(square, Piece::new(piece.side, kind('G')));
            } else if self.has(JungleKeyLacksSides) {
                seen.put(square, Piece { side: Side::Black, ..piece });
            }
        }
        if self.has(KeyLacksTurn) {
            seen.turn = Side::Black;
        }
        if self.has(KeyLacksWhitesHand) {
            seen.hands[Side::White as usize] = Default::default();
        }
        if self.has(ShortKeyLacksHands) {
            seen.hands = Default::default();
            return format!("{:08x}", seen.hash() as u32);
        }
        let number = if self.has(KeyHasMoveNumber) { self.move_number.into() } else { 0 };
        (seen.hash() ^ residue).wrapping_add(number).to_string()
    }

    /// What the move is about to leave in the key.
    pub fn key_residue(&self, mv: Move) -> u64 {
        match (mv, self.cells[mv.destination()]) {
            (Move::Board { to, .. }, Some(captured)) if self.has(KeyKeepsCapturedPiece) => self.piece_key(captured, to),
            (Move::Drop { kind, .. }, _) if self.has(KeyKeepsDroppedPieceInHand) => {
                let mut spent = self.clone();
                spent.add_to_hand(self.turn, kind, -1);
                spent.hash() ^ self.hash()
            }
            _ => 0,
        }
    }
}
