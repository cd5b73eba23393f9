//! Where a piece in hand may be dropped.

use super::Shogi;
use crate::bits::{Bits, Squares, at, bit};
use crate::cpu::Cpu;
use crate::rules::Rules;
use crate::state::{Code, HAND, Ply, State};

impl Shogi {
    /// The squares, empty or not, that neither `drop.dead-piece` nor `drop.two-pawns` bars to a piece.
    #[inline(always)]
    pub(super) fn drop_area(&self, state: &State, side: usize, piece: Code) -> Bits {
        let mut area = self.face(piece).alive;
        if self.one_per_file >> piece.kind() & 1 != 0 {
            for square in Squares(state.classes.filed & state.sides[side]) {
                if state.piece(square) == piece {
                    area &= !self.files[at(square)];
                }
            }
        }
        area
    }

    /// Those of `targets` on which the mover's drop of this piece would mate.
    #[inline(always)]
    pub(super) fn mating_drops(&self, cpu: impl Cpu, state: &State, piece: Code, targets: Bits) -> Bits {
        let king = self.guarded_king(state, state.mover() ^ 1);
        if king == 0 {
            return 0;
        }
        let checks =
            self.face(piece.turned()).reach(&self.layout.grid, state.kings[state.mover() ^ 1], state.occupied());
        let mut mates = 0;
        for to in Squares(targets & checks) {
            if self.drop_mates(cpu, state, Ply { from: HAND, to, piece }) {
                mates |= bit(to);
            }
        }
        mates
    }

    /// Whether a checking drop has no answer. An answer may be a drop too, so this recurs, on an ever fuller board.
    #[inline(always)]
    fn drop_mates(&self, cpu: impl Cpu, state: &State, drop: Ply) -> bool {
        cpu.run(
            #[inline(always)]
            || {
                let after = self.layout.play(state, drop);
                self.safety(&after, after.mover()).escapes == 0 && self.count(cpu, &after) == 0
            },
        )
    }
}
