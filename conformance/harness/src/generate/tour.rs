//! A fuzzing run's way through the sweep: each part once, in an order and with pieces that the seed picks, and round again.

use fastrand::Rng;
use shinpan_oracle::Oracle;

use super::sweep::{Exhibit, Part, Sweep};

pub struct Tour {
    sweep: Sweep,
    seed: u64,
    /// Indices of parts.
    order: Vec<usize>,
}

impl Tour {
    pub fn new(oracle: &Oracle, seed: u64, is_wanted: impl Fn(&Part) -> bool) -> Tour {
        let sweep = Sweep::new(oracle);
        let mut order: Vec<usize> = (0..sweep.parts.len()).filter(|&index| is_wanted(&sweep.parts[index])).collect();
        Rng::with_seed(seed).shuffle(&mut order);
        // Random games come upon most entries by themselves, and upon few of these.
        order.sort_by_key(|&index| !sweep.parts[index].kind.has_plots());
        Tour { sweep, seed, order }
    }

    /// The part of a visit, counted from 0, and its games in a random order, less the first `skipped`.
    pub fn visit(&self, oracle: &Oracle, visit: u64, skipped: u64) -> Option<(&Part, Vec<Exhibit>)> {
        let lap = visit.checked_div(self.order.len() as u64)?;
        let part = &self.sweep.parts[self.order[(visit % self.order.len() as u64) as usize]];
        if skipped > 0 && self.sweep.size_of(part) <= skipped {
            return None;
        }
        let mut rng = Rng::with_seed(self.seed.rotate_left(32) ^ lap);
        let mut exhibits = self.sweep.exhibits(oracle, part, rng.u64(..));
        rng.shuffle(&mut exhibits);
        Some((part, exhibits.into_iter().skip(skipped as usize).collect()))
    }
}
