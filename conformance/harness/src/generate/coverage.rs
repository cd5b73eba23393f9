//! Which clauses, and which pairs of clauses, have decided something so far.

use std::collections::{BTreeSet, HashMap};

use shinpan_reference::{Decision, Game};
use shinpan_spec::{Clause, Piece};

use super::survey::Survey;

#[derive(Default)]
pub struct Coverage {
    /// How often each decision was seen, apart for each piece that it was about.
    seen: HashMap<(Decision, Option<Piece>), u32>,
    pairs: HashMap<(Clause, Clause), u32>,
}

/// Every decision in a game's last position and last move, with the piece that it was about.
pub fn decisions(game: &Game, survey: &Survey) -> Vec<(Decision, Option<Piece>)> {
    let mut all = Vec::new();
    for probed in &survey.probed {
        all.extend(probed.decisions().into_iter().map(|decision| (decision, probed.piece)));
    }
    let effects = game.last_move().map(|(before, mv)| game.rules().effects(before, mv)).unwrap_or_default();
    all.extend(game.decisions().into_iter().chain(effects).map(|decision| (decision, None)));
    all.sort_unstable();
    all.dedup();
    all
}

impl Coverage {
    /// Counts a game, and returns how rare it was: near 1 for each thing never seen, falling fast with repeats.
    pub fn record(&mut self, game: &Game, survey: &Survey) -> f32 {
        let decisions = decisions(game, survey);
        let novelty = |count: &mut u32| {
            *count += 1;
            1.0 / (*count * *count) as f32
        };
        let weight = |piece: Option<Piece>| if piece.is_some() { 0.3 } else { 2.0 };
        let mut rarity: f32 =
            decisions.iter().map(|&key| weight(key.1) * novelty(self.seen.entry(key).or_default())).sum();
        let clauses: BTreeSet<Clause> = decisions.iter().map(|(decision, _)| decision.clause).collect();
        for &clause in &clauses {
            rarity += clauses
                .range(..clause)
                .map(|&other| 0.1 * novelty(self.pairs.entry((other, clause)).or_default()))
                .sum::<f32>();
        }
        rarity
    }

    pub fn pairs(&self) -> impl Iterator<Item = (Clause, Clause)> + '_ {
        self.pairs.keys().copied()
    }
}
