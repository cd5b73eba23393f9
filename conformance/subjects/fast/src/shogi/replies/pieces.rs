//! How a move changes the moves of the replier's pieces, other than its king.

use crate::bits::{Bits, SQUARES, Squares, at, bit};
use crate::rules::Fan;
use crate::shogi::Shogi;
use crate::shogi::king::Safety;
use crate::state::State;

/// The pieces that are not pinned. A pinned one's moves change only by a tangled move.
pub(super) struct Pieces<'a> {
    shogi: &'a Shogi,
    state: &'a State,
    own: Bits,
    steppers: Bits,
    sliders: Bits,
    /// Their moves after a pass, together and by origin.
    pub moves: u64,
    moves_from: [u16; SQUARES],
    /// The squares on which a piece of the mover's cuts a slide short, or would.
    pub crossings: Bits,
    /// The replier's pieces that a slider defends.
    defended: Bits,
    /// For each square in `known`, the change if a piece arrives there and none leaves a crossing.
    blocked: [i16; SQUARES],
    known: Bits,
}

impl<'a> Pieces<'a> {
    #[inline(always)]
    pub fn new(shogi: &'a Shogi, state: &'a State, safety: &Safety) -> Self {
        let own = state.sides[state.mover() ^ 1];
        let mut pieces = Pieces {
            shogi,
            state,
            own,
            steppers: safety.free & !state.classes.ranging,
            sliders: safety.free & state.classes.ranging,
            moves: 0,
            moves_from: [0; SQUARES],
            crossings: 0,
            defended: 0,
            blocked: [0; SQUARES],
            known: 0,
        };
        for from in Squares(pieces.steppers) {
            pieces.record(from, shogi.face(state.piece(from)).on(from).step_moves(!own));
        }
        for from in Squares(pieces.sliders) {
            let face = shogi.face(state.piece(from));
            let reach = face.reach(&shogi.layout.grid, from, state.occupied());
            pieces.record(from, face.moves(from, reach & !own));
            pieces.crossings |= reach & !own & face.on(from).crossings;
            pieces.defended |= reach & own;
        }
        pieces
    }

    #[inline(always)]
    fn record(&mut self, from: u8, moves: u64) {
        self.moves += moves;
        self.moves_from[at(from)] = moves as u16;
    }

    /// The change in their moves, summed over a fan.
    #[inline(always)]
    pub fn change(&mut self, fan: Fan) -> i64 {
        let (origin, quiet) = (bit(fan.from), fan.targets & !self.own);
        let mut change = 0;
        for to in Squares(fan.targets & self.own) {
            change += self.change_by_capture(origin, to);
        }
        if self.crossings & origin != 0 {
            for to in Squares(quiet) {
                change += self.slider_change(origin | bit(to), 0);
            }
            return change;
        }
        for to in Squares(quiet & self.crossings) {
            if self.known & bit(to) == 0 {
                self.known |= bit(to);
                self.blocked[at(to)] = self.slider_change(bit(to), 0) as i16;
            }
            change += i64::from(self.blocked[at(to)]);
        }
        change
    }

    /// The victim's moves go, and each piece that defended it may now recapture.
    #[inline(always)]
    fn change_by_capture(&self, origin: Bits, to: u8) -> i64 {
        let mut change = -i64::from(self.moves_from[at(to)]);
        for from in Squares(self.steppers & self.shogi.step_sources[self.state.mover() ^ 1][at(to)]) {
            change += self.shogi.face(self.state.piece(from)).on(from).step_moves(bit(to)) as i64;
        }
        if self.defended & bit(to) | self.crossings & origin != 0 {
            change += self.slider_change(origin, bit(to));
        }
        change
    }

    /// The change in the surviving sliders' moves if `toggled` squares fill or empty and a `victim` is captured.
    #[inline(always)]
    fn slider_change(&self, toggled: Bits, victim: Bits) -> i64 {
        let mut change = 0;
        for from in Squares(self.sliders & !victim) {
            let face = self.shogi.face(self.state.piece(from));
            if face.on(from).crossings & toggled | face.on(from).span() & victim != 0 {
                let reach = face.reach(&self.shogi.layout.grid, from, self.state.occupied() ^ toggled);
                let moves = face.moves(from, reach & (!self.own | victim));
                change += moves as i64 - i64::from(self.moves_from[at(from)]);
            }
        }
        change
    }
}
