//! What is said of a fault.

use shinpan_reference::Game;
use shinpan_spec::{Clause, Move};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Blame {
    /// The main one first.
    pub clauses: Vec<Clause>,
    /// The same words for the same fault, whichever position shows it.
    pub summary: String,
    /// Whether it is about how one piece moves, which many engines write down once for each side.
    pub is_of_one_piece: bool,
}

impl Blame {
    pub(super) fn new(clauses: impl IntoIterator<Item = Clause>, summary: impl Into<String>) -> Blame {
        Blame { clauses: clauses.into_iter().collect(), summary: summary.into(), is_of_one_piece: false }
    }

    /// Says that the subject does `verb` to a move. Under a clause on movement each piece and way is a fault of its own.
    pub(super) fn of_move(clauses: Vec<Clause>, verb: &str, game: &Game, mv: Move) -> Blame {
        use Clause::{JungleJump, JungleStep, MoveDirection, MoveLeap, MoveRange};
        let position = game.position();
        let noun = match (mv, clauses.first()) {
            (Move::Board { from, to, .. }, Some(MoveDirection | MoveRange | MoveLeap | JungleStep | JungleJump)) => {
                let name = position.at(from).map(|piece| game.rules().variant().piece_name(piece)).unwrap_or_default();
                let sort = if from.distance(to) == 1 { "step" } else { "move" };
                let way = heading(position.board().displacement(position.turn, from, to));
                return Blame { clauses, summary: format!("{verb} the {name}'s {sort} {way}"), is_of_one_piece: true };
            }
            (Move::Board { promote: true, .. }, Some(Clause::PromotionAble | Clause::PromotionZone)) => "a promotion",
            (Move::Board { .. }, Some(Clause::PromotionForced)) => "a non-promotion",
            (Move::Board { .. }, _) => "a move",
            (Move::Drop { .. }, _) => "a drop",
        };
        Blame::new(clauses, format!("{verb} {noun}"))
    }
}

fn heading((forward, right): (i32, i32)) -> &'static str {
    match (forward.signum(), right.signum()) {
        (1, -1) => "forward-left",
        (1, 0) => "forward",
        (1, _) => "forward-right",
        (0, -1) => "left",
        (0, _) => "right",
        (_, -1) => "back-left",
        (_, 0) => "back",
        _ => "back-right",
    }
}
