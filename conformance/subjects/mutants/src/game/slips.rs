//! The slips that follow one kind of move.

use shinpan_spec::Piece;

use super::threats::Sighting;
use super::{Game, Move};
use crate::planted::{Check, Lapse, Played, Slip};

impl Game<'_> {
    /// The slip that this move will bring about.
    #[inline]
    pub(super) fn slip_of(&self, piece: Piece, mv: Move) -> Option<Slip> {
        let Some(Lapse::After(kind, slip)) = self.rules.lapse else { return None };
        let captured = self.cells[mv.destination()];
        kind.covers(Played { piece, dropped: mv.origin().is_none(), promoted: mv.promotes(), captured }).then_some(slip)
    }

    /// Spoils the state that a move of `piece` has just brought up to date.
    pub(super) fn spoil(&mut self, slip: Slip, before: &Game, piece: Piece, mv: Move) {
        match (slip, mv.origin()) {
            (Slip::StalePins, _) => self.memory.stale_pins = Some(before.scan(self.turn).pins),
            (Slip::StalePawnFiles, _) => self.pawn_files = before.pawn_files,
            (Slip::StaleKingSquare, _) => self.kings = before.kings,
            (Slip::DestinationSeemsEmpty, _) => self.occupied.remove(mv.destination()),
            (Slip::PromotionNotMade, _) => self.put(mv.destination(), piece),
            (Slip::CheckUnseen(check), _) => self.memory.unseen_check = Some(check),
            (Slip::CheckUnrecorded, _) => self.memory.check_unrecorded = true,
            (Slip::HandCount { kind, was, becomes }, _) => {
                if before.hand(piece.side, kind) == was {
                    self.hands[piece.side as usize][kind.index()] = becomes;
                }
            }
            (Slip::WrongPrize(prize), _) => {
                self.hands = before.hands;
                if let Some(prize) = prize {
                    self.add_to_hand(prize.side, prize.kind, 1);
                }
            }
            (Slip::OriginStaysOccupied, Some(from)) => self.occupied.insert(from),
            (Slip::OriginStaysHashed, Some(from)) => self.board_hash ^= self.piece_key(piece, from),
            (Slip::StaysTrapped, Some(from)) => {
                if self.is_trapped(piece, from) {
                    self.memory.once_trapped[piece.side as usize] |= 1 << piece.kind.index();
                }
            }
            (Slip::OriginStaysOccupied | Slip::OriginStaysHashed | Slip::StaysTrapped, None) => {}
        }
    }

    /// Removes the checker that the last move's slip hides.
    pub(super) fn forget_unseen_check(&self, last: Move, checkers: &mut Vec<Sighting>) {
        let Some(unseen) = self.memory.unseen_check else { return };
        let double = checkers.len() > 1;
        checkers.retain(|checker| {
            let check = match (checker.square == last.destination(), double) {
                (true, false) => Check::Direct,
                (false, false) => Check::Discovered,
                (true, true) => Check::DirectHalfOfDouble,
                (false, true) => Check::DiscoveredHalfOfDouble,
            };
            check != unseen
        });
    }
}
