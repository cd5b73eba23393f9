//! How a move changes the replier's drops.

use super::Tangled;
use crate::bits::{Bits, Squares, bit, first, size};
use crate::rules::Fan;
use crate::shogi::Shogi;
use crate::state::{Code, HAND, Ply, State};

/// Enough binary digits to count the 26 kinds.
const DIGITS: usize = 5;

pub(super) struct Hand {
    /// The drops after a pass, as if none were a forbidden mate. After a move that is not tangled, none is.
    pub drops: u64,
    /// For each square, how many kinds may be dropped there if it is empty: one set for each binary digit.
    kinds: [Bits; DIGITS],
    digits: usize,
    /// The mover's king, and the squares on which a drop of a `no-drop-mate` kind might check it.
    king: Bits,
    risky: Bits,
}

impl Hand {
    /// Tangles every move but the king's after which a drop might be a forbidden mate.
    #[inline(always)]
    pub fn new(shogi: &Shogi, state: &State, tangled: &mut Tangled) -> Hand {
        let replier = state.mover() ^ 1;
        let held = state.held[replier];
        let digits = (u32::BITS - held.count_ones().leading_zeros()) as usize;
        let king = shogi.guarded_king(state, state.mover());
        let mut hand = Hand { drops: 0, kinds: [0; DIGITS], digits, king, risky: 0 };
        for kind in Squares(held.into()) {
            let piece = Code::unpromoted(kind.into(), replier);
            let area = shogi.drop_area(state, replier, piece);
            hand.drops += size(area & !state.occupied());
            let mut carry = area;
            for digit in hand.kinds.iter_mut().take(digits) {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
            if shogi.no_drop_mate >> kind & 1 != 0 && king != 0 {
                hand.guard_against_mate(shogi, state, piece, area & !state.sides[replier], tangled);
            }
        }
        hand
    }

    /// Finds the mover's king an escape from each checking drop of this piece, and tangles the moves that might spoil it.
    #[inline(always)]
    fn guard_against_mate(&mut self, shogi: &Shogi, state: &State, piece: Code, area: Bits, tangled: &mut Tangled) {
        let (grid, king) = (&shogi.layout.grid, first(self.king));
        if shogi.face(piece).slides_at_all() {
            tangled.destinations = Bits::MAX;
            return;
        }
        let checkers = shogi.face(piece.turned());
        for to in Squares(shogi.face(state.piece(king)).span(king)) {
            if checkers.steps(to) & area != 0 {
                self.risky |= bit(to);
            }
        }
        let checks = checkers.steps(king) & area;
        tangled.origins |= checks;
        for to in Squares(checks & !state.occupied()) {
            let dropped = shogi.layout.play(&state.passed(), Ply { from: HAND, to, piece });
            let escapes = shogi.safety(&dropped, state.mover()).escapes;
            if escapes == 0 {
                tangled.destinations = Bits::MAX;
                return;
            }
            let escape = if escapes & bit(to) != 0 { to } else { first(escapes) };
            tangled.destinations |= grid.between(king, escape) | bit(escape);
            for from in Squares(state.sides[state.mover() ^ 1] & state.classes.ranging) {
                if shogi.face(state.piece(from)).lines(from) & bit(escape) != 0 {
                    tangled.origins |= grid.between(escape, from);
                }
            }
        }
    }

    /// Removes from the fan the king's moves after which a drop might be a forbidden mate.
    #[inline(always)]
    pub fn drop_risky_king_moves(&self, _: &Shogi, fan: &mut Fan) {
        if self.king & bit(fan.from) != 0 {
            fan.targets &= !self.risky;
        }
    }

    /// The change in the drops, summed over a fan.
    #[inline(always)]
    pub fn change(&self, fan: Fan) -> i64 {
        let mut change = 0;
        for (place, &digit) in self.kinds.iter().take(self.digits).enumerate() {
            let freed = if digit & bit(fan.from) != 0 { size(fan.targets) } else { 0 };
            change += (freed as i64 - size(digit & fan.targets) as i64) << place;
        }
        change
    }
}
