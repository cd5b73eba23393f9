//! A small search, which chooses by the engine's own idea of the rules.

use shinpan_subject::GameResult;

use super::{Game, Move, Visit, loss_for};

/// The score of a game that is won at once. A mate in three is a little less.
pub const WON: i32 = 30_000;
const CENTIPAWNS_A_PIECE: i32 = 100;

impl Game<'_> {
    /// The best of these moves and its score. `history` runs from the first position to this one.
    pub fn best_of(&self, moves: &[Move], history: &mut Vec<Visit>) -> Option<(Move, i32)> {
        moves.iter().map(|&mv| (mv, self.score_of(mv, history))).max_by_key(|&(_, score)| score)
    }

    fn score_of(&self, mv: Move, history: &mut Vec<Visit>) -> i32 {
        let after = self.after(mv);
        history.push(Visit::of(&after));
        let result = after.outcome(history).result;
        history.pop();
        match result {
            GameResult::Ongoing if after.in_check(after.turn) && self.mate_by(mv, 3).is_some() => WON - 2,
            GameResult::Ongoing => -after.material(),
            GameResult::Draw => 0,
            _ if result == loss_for(self.turn) => -WON,
            _ => WON,
        }
    }

    /// For the side to move.
    fn material(&self) -> i32 {
        let count = |side| {
            let held: i32 = self.rules.kinds.iter().map(|&kind| i32::from(self.hand(side, kind))).sum();
            held + self.pieces_of(side).count() as i32
        };
        CENTIPAWNS_A_PIECE * (count(self.turn) - count(self.turn.opponent()))
    }
}
