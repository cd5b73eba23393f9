//! The public questions about a single position.

use shinpan_spec::{Clause, Move, Piece, Position, Side, Square, Variant};

use crate::legality::Turn;
use crate::{Declared, Defect, Impasse, check, declaration, play, promotion, soundness};

/// The rules of one variant. Cloning them is cheap.
///
/// ```
/// use shinpan_reference::{Rules, Variant};
///
/// let rules = Rules::new(Variant::load("jungle")?);
/// assert_eq!(rules.legal_moves(&rules.start()).len(), 24);
/// assert_eq!(rules.perft(&rules.start(), 3), 12_240);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rules {
    variant: Variant,
}

/// A move that was refused, with the position that it was tried in.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is illegal in {position} ({})", position.board().write_move(*mv), ids(clauses))]
#[non_exhaustive]
pub struct IllegalMove {
    /// The move.
    pub mv: Move,
    /// The position.
    pub position: Box<Position>,
    /// Every clause that forbids the move.
    pub clauses: Vec<Clause>,
}

fn ids(clauses: &[Clause]) -> String {
    clauses.iter().map(|clause| clause.id()).collect::<Vec<_>>().join(", ")
}

impl Rules {
    /// The rules that a variant's data selects.
    pub fn new(variant: Variant) -> Rules {
        Rules { variant }
    }

    /// The variant's data.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// The starting position.
    pub fn start(&self) -> Position {
        play::starting_position(&self.variant)
    }

    /// Everything that makes the position unsound.
    ///
    /// ```
    /// # use shinpan_reference::{Rules, Variant};
    /// # let rules = Rules::new(Variant::load("shogi")?);
    /// let position = rules.variant().board().read_position("P3k4/9/9/9/9/9/9/9/4K4 b 3R 1")?;
    /// let defects: Vec<String> = rules.defects(&position).into_iter().map(|defect| defect.message).collect();
    /// assert_eq!(defects, ["the position has 3 of R, but the set has 2", "the black pawn on 9a could never move"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn defects(&self, position: &Position) -> Vec<Defect> {
        soundness::defects(&self.variant, position)
    }

    /// Every legal move, each once.
    pub fn legal_moves(&self, position: &Position) -> Vec<Move> {
        Turn::new(&self.variant, position).legal_moves().collect()
    }

    /// Every clause that forbids the move, in the order of the specification: none if it is legal.
    pub fn forbidding(&self, position: &Position, mv: Move) -> Vec<Clause> {
        Turn::new(&self.variant, position).forbidding(mv)
    }

    /// The position after a legal move.
    ///
    /// ```
    /// # use shinpan_reference::{Rules, Variant};
    /// # let rules = Rules::new(Variant::load("shogi")?);
    /// # let board = rules.variant().board();
    /// let position = board.read_position("k8/4P4/9/9/9/9/9/9/8K b - 1")?;
    /// assert_eq!(rules.play(&position, board.read_move("5b5a+")?)?.to_string(), "k3+P4/9/9/9/9/9/9/9/8K w - 2");
    ///
    /// let refusal = rules.play(&position, board.read_move("5b5a")?).unwrap_err();
    /// assert_eq!(refusal.to_string(), "5b5a is illegal in k8/4P4/9/9/9/9/9/9/8K b - 1 (promotion.forced)");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&self, position: &Position, mv: Move) -> Result<Position, IllegalMove> {
        let clauses = self.forbidding(position, mv);
        if clauses.is_empty() {
            Ok(self.force(position, mv))
        } else {
            Err(IllegalMove { mv, position: Box::new(position.clone()), clauses })
        }
    }

    /// The position after a move, without asking whether it is legal.
    pub fn force(&self, position: &Position, mv: Move) -> Position {
        play::after(&self.variant, position, mv)
    }

    /// The number of sequences of exactly `depth` legal moves.
    pub fn perft(&self, position: &Position, depth: u8) -> u128 {
        let turn = Turn::new(&self.variant, position);
        match depth.checked_sub(1) {
            None => 1,
            Some(0) => turn.legal_moves().count() as u128,
            Some(rest) => turn.legal_moves().map(|mv| self.perft(&self.force(position, mv), rest)).sum(),
        }
    }

    /// What the side to move would get by declaring, in a variant with that rule.
    ///
    /// ```
    /// # use shinpan_reference::{Claim, Clause, Rules, Variant};
    /// # let rules = Rules::new(Variant::load("shogi")?);
    /// let position = rules.variant().board().read_position("RBGGKGGBR/SS5S1/9/9/9/9/9/9/4k4 b - 1")?;
    /// let declared = rules.declare(&position).unwrap();
    /// assert_eq!((declared.claim, declared.pieces, declared.points), (Claim::Loss, 11, 27));
    /// assert_eq!(declared.broken, [Clause::DeclarationPoints]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn declare(&self, position: &Position) -> Option<Declared> {
        declaration::declare(&self.variant, position)
    }

    /// The result of an impasse count, if the variant has that rule and both kings have entered.
    pub fn impasse(&self, position: &Position) -> Option<Impasse> {
        declaration::impasse(&self.variant, position)
    }

    /// Where a side's king stands.
    pub fn king(&self, position: &Position, side: Side) -> Option<Square> {
        check::king(&self.variant, position, side)
    }

    /// The squares of the pieces that give check to a side.
    pub fn checkers(&self, position: &Position, side: Side) -> Vec<Square> {
        check::checkers(&self.variant, position, side)
    }

    /// The squares of a side's pieces that attack `target`, in the shogi family.
    pub fn attackers(&self, position: &Position, side: Side, target: Square) -> Vec<Square> {
        check::attackers(&self.variant, position, side, target)
    }

    /// Whether a square is in a side's promotion zone.
    pub fn in_zone(&self, side: Side, square: Square) -> bool {
        promotion::in_zone(&self.variant, side, square)
    }

    /// Whether a piece of the shogi family could never move from a square.
    pub fn is_dead(&self, piece: Piece, square: Square) -> bool {
        promotion::is_dead(&self.variant, piece, square)
    }
}
