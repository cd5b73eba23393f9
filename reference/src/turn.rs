//! What a clause on legality is shown: a position to move in, and a move.

use shinpan_spec::{Move, Piece, Position, Square, Variant};

/// A position to move in, with what every move's judgement needs to know about it.
pub struct Turn<'a> {
    pub variant: &'a Variant,
    pub position: &'a Position,
    /// The mover's king, in a game with check.
    pub king: Option<Square>,
    /// The enemy pieces that attack it.
    pub checkers: Vec<Square>,
    /// The squares whose contents decide whether any enemy piece attacks it.
    pub screens: Vec<Square>,
    pub game_is_over: bool,
}

/// A board move of one of the mover's own pieces.
#[derive(Clone, Copy)]
pub struct BoardMove {
    pub piece: Piece,
    pub from: Square,
    pub to: Square,
    pub promote: bool,
}

/// A drop, with the piece as it would stand on the board.
#[derive(Clone, Copy)]
pub struct Drop {
    pub piece: Piece,
    pub to: Square,
}

impl From<Drop> for Move {
    fn from(Drop { piece, to }: Drop) -> Move {
        Move::Drop { kind: piece.kind, to }
    }
}
