//! The moves that end a game by repetition, as far as a search can be held to them.

use shinpan_reference::{Ending, Game, Reason};
use shinpan_spec::{Clause, Move};

/// Searches look back only so far, YaneuraOu's among them. Longer cycles are left to `outcome`.
pub const LONGEST_CYCLE: usize = 16;
/// A move that allows a mate within so many plies loses too.
const PLIES_OF_A_LOSS: u32 = 3;

/// The legal moves that complete a repetition of short cycles, each with the ending.
pub fn completing_moves(game: &Game) -> Vec<(Move, Ending)> {
    let (rules, position) = (game.rules(), game.position());
    let earlier = usize::from(rules.variant().endings().occurrences).saturating_sub(1);
    if !rules.variant().has_clause(Clause::EndRepetition)
        || game.moves().len() + 1 < 4 * earlier
        || game.ending().is_some()
    {
        return Vec::new();
    }
    let completes = |mv: Move| {
        let after = rules.force(position, mv);
        let mut plies: Vec<usize> =
            (0..game.history().len()).filter(|&ply| game.history()[ply].same_as(&after)).collect();
        plies.push(game.history().len());
        let are_close = plies.windows(2).all(|pair| pair[1] - pair[0] <= LONGEST_CYCLE);
        let ending = (plies.len() > earlier && are_close).then(|| game.extended(mv)?.ending())??;
        matches!(ending.reason, Reason::Repetition | Reason::PerpetualCheck).then_some((mv, ending))
    };
    rules.legal_moves(position).into_iter().filter_map(completes).collect()
}

/// The moves that lose by perpetual check: none, unless there is a [`safe_move`] to play instead.
pub fn needless_fouls(game: &Game) -> Vec<Move> {
    let is_foul = |ending: &Ending| ending.reason == Reason::PerpetualCheck && is_lost_by_the_mover(game, ending);
    let fouls: Vec<Move> = completing_moves(game).into_iter().filter(|(_, it)| is_foul(it)).map(|(mv, _)| mv).collect();
    if fouls.is_empty() || safe_move(game).is_none() { Vec::new() } else { fouls }
}

/// A move that neither loses the game nor allows a short mate.
pub fn safe_move(game: &Game) -> Option<Move> {
    let is_safe = |after: Game| match after.ending() {
        Some(ending) => !is_lost_by_the_mover(game, &ending),
        None => game.rules().mates(after.position(), PLIES_OF_A_LOSS).is_empty(),
    };
    game.rules().legal_moves(game.position()).into_iter().find(|&mv| game.extended(mv).is_some_and(is_safe))
}

fn is_lost_by_the_mover(game: &Game, ending: &Ending) -> bool {
    ending.winner == Some(game.position().turn.opponent())
}
