//! How a move changes the moves of the replier's sliders.

use crate::bits::{Bits, SQUARES, Squares, at, bit};
use crate::rules::Fan;
use crate::shogi::Shogi;
use crate::shogi::king::Safety;
use crate::state::State;

pub(super) struct Sliders {
    /// The sliders that are not pinned. A pinned one's moves change only by a tangled move.
    free: Bits,
    /// Their moves after a pass, together and by origin.
    pub moves: u64,
    moves_from: [u16; SQUARES],
    /// The squares on which a piece cuts one of their slides short, or would.
    crossings: Bits,
    /// For each square in `known`, the change if a piece arrives there and none leaves a crossing.
    blocked: [i16; SQUARES],
    known: Bits,
}

impl Sliders {
    #[inline(always)]
    pub fn new(shogi: &Shogi, state: &State, safety: &Safety) -> Sliders {
        let own = state.sides[state.mover() ^ 1];
        let free = own & state.classes.ranging & !safety.pinned & !safety.king;
        let mut sliders =
            Sliders { free, moves: 0, moves_from: [0; SQUARES], crossings: 0, blocked: [0; SQUARES], known: 0 };
        for from in Squares(free) {
            let face = shogi.face(state.piece(from));
            let targets = face.reach(&shogi.layout.grid, from, state.occupied()) & !own;
            let moves = face.moves(from, targets);
            sliders.moves += moves;
            sliders.moves_from[at(from)] = moves as u16;
            sliders.crossings |= targets & face.crossings(from);
        }
        sliders
    }

    /// The change in their moves, summed over a fan.
    #[inline(always)]
    pub fn change(&mut self, shogi: &Shogi, state: &State, fan: Fan) -> i64 {
        let mut change = 0;
        let origin = bit(fan.from);
        if self.crossings & origin != 0 {
            for to in Squares(fan.targets) {
                change += self.toggle(shogi, state, origin | bit(to));
            }
            return change;
        }
        for to in Squares(fan.targets & self.crossings & !self.known) {
            self.blocked[at(to)] = self.toggle(shogi, state, bit(to)) as i16;
            self.known |= bit(to);
        }
        for to in Squares(fan.targets & self.crossings) {
            change += i64::from(self.blocked[at(to)]);
        }
        change
    }

    /// The change in their moves if these squares, none of them the replier's, are filled or emptied.
    #[inline(always)]
    fn toggle(&self, shogi: &Shogi, state: &State, squares: Bits) -> i64 {
        let own = state.sides[state.mover() ^ 1];
        let mut change = 0;
        for from in Squares(self.free) {
            let face = shogi.face(state.piece(from));
            if face.crossings(from) & squares != 0 {
                let targets = face.reach(&shogi.layout.grid, from, state.occupied() ^ squares) & !own;
                change += face.moves(from, targets) as i64 - i64::from(self.moves_from[at(from)]);
            }
        }
        change
    }
}
