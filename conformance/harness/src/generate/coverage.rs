//! Which clauses, and which pairs of clauses, have decided something so far.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use shinpan_reference::Game;
use shinpan_spec::{Clause, Piece};

use crate::engaged::{self, Decision};
use crate::survey::Survey;

#[derive(Default)]
pub struct Coverage {
    /// How often each decision was seen, apart for each piece that it was about.
    seen: HashMap<(Decision, Option<Piece>), u32>,
    pairs: HashMap<(Clause, Clause), u32>,
    /// In how many games each clause decided something.
    pub clauses: BTreeMap<Clause, u64>,
}

/// Every decision in a game's last position and last move, with the piece that it was about.
pub fn decisions(game: &Game, survey: &Survey) -> Vec<(Decision, Option<Piece>)> {
    let of_moves = survey.samples.iter().flat_map(|sample| sample.decisions().map(|decision| (decision, sample.piece)));
    let last =
        game.moves().last().map(|&mv| engaged::effects(game.rules(), &game.history()[game.moves().len() - 1], mv));
    let mut all: Vec<_> = of_moves
        .chain(engaged::endings(game).into_iter().chain(last.unwrap_or_default()).map(|decision| (decision, None)))
        .collect();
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
        let clauses: BTreeSet<Clause> = decisions.iter().map(|((clause, _), _)| *clause).collect();
        for &clause in &clauses {
            *self.clauses.entry(clause).or_default() += 1;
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
