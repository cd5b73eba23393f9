//! Chapter 2: movement and capture in the shogi family.

use shinpan_spec::{Kind, Piece, Position, Square, Variant};

use crate::turn::{BoardMove, Turn};

/// The way from one square to another, as a piece sees it.
struct Path<'a> {
    variant: &'a Variant,
    piece: Piece,
    from: Square,
    forward: i32,
    right: i32,
}

impl<'a> Path<'a> {
    #[inline]
    fn new(variant: &'a Variant, piece: Piece, from: Square, to: Square) -> Path<'a> {
        let (forward, right) = variant.board().displacement(piece.side, from, to);
        Path { variant, piece, from, forward, right }
    }

    fn of(turn: &Turn<'a>, mv: BoardMove) -> Path<'a> {
        Path::new(turn.variant, mv.piece, mv.from, mv.to)
    }

    /// Whether it runs along a rank, file or diagonal.
    fn is_straight(&self) -> bool {
        self.forward == 0 || self.right == 0 || self.forward.abs() == self.right.abs()
    }

    fn length(&self) -> i32 {
        self.forward.abs().max(self.right.abs())
    }

    /// Whether the piece gets there in a single stride, which nothing can block: a step or a leap.
    fn is_one_stride(&self) -> bool {
        self.range_to(self.forward, self.right).is_some_and(|range| range == 1 || self.length() == 1)
    }

    /// The range of the piece's line that the path lies on, if it has such a line.
    fn range_of_line(&self) -> Option<i32> {
        self.is_straight().then(|| self.range_to(self.forward.signum(), self.right.signum()))?
    }

    /// The range of the movement that takes the piece so far on an empty board, if it has one.
    #[inline]
    fn range_to(&self, forward: i32, right: i32) -> Option<i32> {
        self.variant.range_of_movement_to(self.piece, forward, right).map(i32::from)
    }

    /// The squares between the two ends of a straight path.
    fn between(&self) -> impl Iterator<Item = Square> + use<> {
        let (board, from, side) = (self.variant.board(), self.from, self.piece.side);
        let (forward, right) = (self.forward.signum(), self.right.signum());
        (1..self.length()).filter_map(move |n| board.offset(from, side, n * forward, n * right))
    }

    fn is_obstructed(&self, position: &Position) -> bool {
        self.between().any(|square| position.at(square).is_some())
    }

    /// Whether the piece would get there on an empty board.
    fn is_in_reach(&self) -> bool {
        self.range_to(self.forward, self.right).is_some()
    }
}

/// Whether the piece on `from` reaches `to`: by a leap, or along a clear line within its range.
#[inline]
pub fn reaches(variant: &Variant, position: &Position, piece: Piece, from: Square, to: Square) -> bool {
    let path = Path::new(variant, piece, from, to);
    path.is_in_reach() && (path.is_one_stride() || !path.is_obstructed(position))
}

#[inline]
pub fn reaches_on_an_empty_board(variant: &Variant, piece: Piece, from: Square, to: Square) -> bool {
    Path::new(variant, piece, from, to).is_in_reach()
}

/// Every square that [`reaches`] may look at for these ends. A move that changes none of them cannot change its answer.
pub fn squares_that_decide(variant: &Variant, piece: Piece, from: Square, to: Square) -> impl Iterator<Item = Square> {
    let path = Path::new(variant, piece, from, to);
    (path.is_in_reach() && !path.is_one_stride()).then(|| path.between()).into_iter().flatten()
}

/// Every square that the piece on `from` reaches, whoever stands there.
pub fn destinations(
    variant: &Variant,
    position: &Position,
    piece: Piece,
    from: Square,
) -> impl Iterator<Item = Square> {
    let along = move |(forward, right)| variant.board().offset(from, piece.side, forward, right);
    variant.movements(piece).iter().flat_map(move |movement| {
        let mut is_blocked = false;
        movement.reach().map_while(along).take_while(move |&to| {
            let is_reached = !is_blocked;
            is_blocked = position.at(to).is_some();
            is_reached
        })
    })
}

/// Whether the move is one of the piece's leaps.
pub fn is_a_leap(variant: &Variant, mv: BoardMove) -> bool {
    let path = Path::new(variant, mv.piece, mv.from, mv.to);
    path.is_one_stride() && path.length() > 1
}

/// `move.direction`: the move is straight, but the piece has no line that way.
pub fn lacks_the_direction(turn: &Turn, mv: BoardMove) -> bool {
    let path = Path::of(turn, mv);
    path.is_straight() && path.range_of_line().is_none() && !path.is_one_stride()
}

/// `move.range`: the move is along one of the piece's lines, but too long.
pub fn exceeds_the_range(turn: &Turn, mv: BoardMove) -> bool {
    let path = Path::of(turn, mv);
    path.range_of_line().is_some_and(|range| path.length() > range) && !path.is_one_stride()
}

/// `move.blocked`: the move is along one of the piece's lines, but something is in the way.
pub fn passes_through_a_piece(turn: &Turn, mv: BoardMove) -> bool {
    let path = Path::of(turn, mv);
    path.range_of_line().is_some() && path.is_obstructed(turn.position) && !path.is_one_stride()
}

/// `move.leap`: the move is not straight, and the piece has no such leap.
pub fn lacks_the_leap(turn: &Turn, mv: BoardMove) -> bool {
    let path = Path::of(turn, mv);
    !path.is_straight() && !path.is_one_stride()
}

pub fn goes_to_hand(variant: &Variant, kind: Kind) -> bool {
    variant.play().hands && variant.piece(kind).is_some_and(|piece| !piece.royal)
}

/// `capture.to-hand`: the mover gains a piece of the captured kind, which has no face in the hand.
pub fn take_into_hand(variant: &Variant, position: &mut Position, captured: Piece) {
    if goes_to_hand(variant, captured.kind) {
        let held = position.in_hand(position.turn, captured.kind);
        position.set_in_hand(position.turn, captured.kind, held.saturating_add(1));
    }
}
