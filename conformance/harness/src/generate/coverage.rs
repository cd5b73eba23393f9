//! Which clauses, and which pairs of clauses, have decided something so far.

use shinpan_reference::{Decision, Game};
use shinpan_spec::{Clause, Piece};

use super::survey::Survey;

const CLAUSES: usize = Clause::ALL.len();
/// No piece, and then either face of each kind of each side.
const PIECES: usize = 1 + 2 * 26 * 2;

pub struct Coverage {
    /// How often each decision was seen, apart for each piece that it was about, by [`slot`].
    seen: Vec<u32>,
    /// For each clause, how often each earlier one was seen with it.
    pairs: Vec<[u32; CLAUSES]>,
}

/// Every decision in a game's last position and last move, with the piece that it was about. Some come more than once.
pub fn decisions(game: &Game, survey: &Survey) -> impl Iterator<Item = (Decision, Option<Piece>)> {
    let of_moves = survey.probed.iter().flat_map(|probed| probed.decisions().map(|decision| (decision, probed.piece)));
    let effects = game.last_move().map(|(before, mv)| game.rules().effects(before, mv)).unwrap_or_default();
    of_moves.chain(game.decisions().into_iter().chain(effects).map(|decision| (decision, None)))
}

/// A number for each decision about each piece. It is a multiple of [`PIECES`] if the decision is about none.
fn slot(decision: Decision, piece: Option<Piece>) -> usize {
    let number = |piece: Piece| 1 + (piece.side as usize * 26 + piece.kind.index()) * 2 + usize::from(piece.promoted);
    (decision.clause as usize * 2 + usize::from(decision.holds)) * PIECES + piece.map_or(0, number)
}

impl Default for Coverage {
    fn default() -> Coverage {
        Coverage { seen: vec![0; CLAUSES * 2 * PIECES], pairs: vec![[0; CLAUSES]; CLAUSES] }
    }
}

impl Coverage {
    /// Counts a game, and returns how rare it was: near 1 for each thing never seen, falling fast with repeats.
    pub fn record(&mut self, game: &Game, survey: &Survey) -> f32 {
        let (mut slots, mut has_decided) = (Vec::with_capacity(128), [false; CLAUSES]);
        decisions(game, survey).for_each(|(decision, piece)| {
            slots.push(slot(decision, piece));
            has_decided[decision.clause as usize] = true;
        });
        slots.sort_unstable();
        slots.dedup();
        let novelty = |count: &mut u32| {
            *count += 1;
            1.0 / (*count * *count) as f32
        };
        let weight = |slot: usize| if slot.is_multiple_of(PIECES) { 2.0 } else { 0.3 };
        let mut rarity: f32 = slots.iter().map(|&slot| weight(slot) * novelty(&mut self.seen[slot])).sum();
        let clauses: Vec<usize> = (0..CLAUSES).filter(|&clause| has_decided[clause]).collect();
        for (index, &clause) in clauses.iter().enumerate() {
            let counts = &mut self.pairs[clause];
            rarity += clauses[..index].iter().map(|&earlier| 0.1 * novelty(&mut counts[earlier])).sum::<f32>();
        }
        rarity
    }

    /// The pairs that have been seen, each with its earlier clause first.
    pub fn pairs(&self) -> impl Iterator<Item = (Clause, Clause)> + '_ {
        Clause::ALL.iter().zip(&self.pairs).flat_map(|(&later, counts)| {
            Clause::ALL.iter().zip(counts).filter(|&(_, &count)| count > 0).map(move |(&earlier, _)| (earlier, later))
        })
    }
}
