//! Counting the last two plies without making most of the moves.
//!
//! The replies are counted once, as if the mover passed. A move that captures nothing changes that count in three
//! ways that add up: the piece takes squares from the king ([`escapes`]), it opens or blocks slides ([`sliders`]), and
//! it frees or fills a square for drops ([`hand`]). Each of those files also names the moves that might do more, such
//! as give check. Those are *tangled*, and like captures they are made and their replies counted afresh.

mod escapes;
mod hand;
mod sliders;

use super::Shogi;
use crate::bits::{Bits, all_if, bit, size};
use crate::cpu::Cpu;
use crate::rules::{Fan, Rules};
use crate::state::State;
use escapes::Escapes;
use hand::Hand;
use sliders::Sliders;

/// The moves that start on one of `origins` or end on one of `destinations`.
#[derive(Default)]
struct Tangled {
    origins: Bits,
    destinations: Bits,
}

impl Shogi {
    /// The replies to all the mover's moves together.
    #[inline(always)]
    pub(super) fn count_replies(&self, cpu: impl Cpu, state: &State) -> u64 {
        let replier = state.mover() ^ 1;
        let safety = self.safety(state, replier);
        let mut tangled = Tangled { origins: 0, destinations: state.sides[replier] };
        let escapes = Escapes::new(self, state, &safety, &mut tangled);
        let mut sliders = Sliders::new(self, state, &safety);
        let hand = Hand::new(self, state, &mut tangled);
        let mut after_pass = hand.drops + sliders.moves;
        self.stepper_fans(
            state,
            replier,
            &safety,
            #[inline(always)]
            |fan| after_pass += size(fan.targets),
        );

        let mut total = 0;
        self.fans(
            cpu,
            state,
            #[inline(always)]
            |fan| {
                if fan.targets == 0 {
                    return;
                }
                let knotted = tangled.destinations | all_if(tangled.origins & bit(fan.from) != 0);
                let mut plain = Fan { targets: fan.targets & !knotted, ..fan };
                hand.drop_risky_king_moves(self, &mut plain);
                let lost_escapes = escapes.lost(self, state, &mut plain);
                let change = sliders.change(self, state, plain) + hand.change(plain) - lost_escapes as i64;
                total += (after_pass * size(plain.targets)).wrapping_add_signed(change);
                total += self.replies_one_by_one(cpu, state, Fan { targets: fan.targets ^ plain.targets, ..fan });
            },
        );
        total
    }
}
