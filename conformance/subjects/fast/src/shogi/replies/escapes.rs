//! How a move changes the moves of the replier's king.

use super::Tangled;
use crate::bits::{Bits, Squares, at, bit, first, rest, size};
use crate::rules::Fan;
use crate::shogi::Shogi;
use crate::shogi::king::Safety;
use crate::state::State;

pub(super) struct Escapes {
    king: Bits,
    square: u8,
    /// The king's legal destinations after a pass.
    escapes: Bits,
}

impl Escapes {
    /// Tangles every move that might lift an attack near the king, uncover one, or make or break a pin from afar.
    #[inline(always)]
    pub fn new(shogi: &Shogi, state: &State, safety: &Safety, tangled: &mut Tangled) -> Escapes {
        let (king, square) = (safety.king, first(safety.king));
        let escapes = Escapes { king, square, escapes: safety.escapes };
        if king == 0 {
            return escapes;
        }
        let (grid, replier) = (&shogi.layout.grid, state.mover() ^ 1);
        let (attackers, occupied) = (state.sides[state.mover()], state.occupied() ^ king);
        let face = shogi.face(state.piece(square));
        let room = face.span(square) & !state.sides[replier];
        // A king that slides can itself be blocked.
        tangled.origins |= face.lines(square);
        tangled.destinations |= face.lines(square);
        for from in Squares(attackers & shogi.near_king[replier][at(square)]) {
            if shogi.face(state.piece(from)).steps(from) & room != 0 {
                tangled.origins |= bit(from);
            }
        }
        for from in Squares(attackers & state.classes.ranging) {
            for to in Squares(shogi.face(state.piece(from)).lines(from) & (room | king)) {
                let path = grid.between(to, from);
                let blockers = path & occupied;
                // A slide matters to the king through one piece more than it does to the squares round it.
                let excess = if to == square { rest(blockers) } else { blockers };
                if excess == 0 {
                    tangled.origins |= bit(from) | blockers;
                    tangled.destinations |= path;
                } else if rest(excess) == 0 {
                    tangled.origins |= blockers;
                }
            }
        }
        escapes
    }

    /// Removes from the fan the moves that check or pin, and sums the escapes that the others take away.
    #[inline(always)]
    pub fn lost(&self, shogi: &Shogi, state: &State, fan: &mut Fan) -> u64 {
        let (grid, face) = (&shogi.layout.grid, shogi.face(fan.piece));
        let mut lost = 0;
        if self.king == 0 {
            return lost;
        }
        for to in Squares(fan.targets & face.near_king(self.square)) {
            let occupied = state.occupied() & !self.king & !bit(fan.from);
            let aims = face.lines(to) & self.king != 0 && rest(grid.between(self.square, to) & occupied) == 0;
            if aims || face.steps(to) & self.king != 0 {
                fan.targets ^= bit(to);
            } else if face.lines(to) & self.escapes != 0 {
                lost += size(face.reach(grid, to, occupied) & self.escapes);
            } else {
                lost += size(face.steps(to) & self.escapes);
            }
        }
        lost
    }
}
