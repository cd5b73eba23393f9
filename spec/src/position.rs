//! A position as plain data. It may be unsound: the reference says whether it is.

use crate::placement::{Placement, mix};
use crate::{Board, Kind, Move, Piece, Side, Square};

/// The board, both hands, the side to move and the move number.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    placement: Box<Placement>,
    hands: [[u8; 26]; 2],
    /// The side to move.
    pub turn: Side,
    /// The number of the move about to be played, counting both sides' moves from 1.
    pub move_number: u32,
}

impl Position {
    /// An empty board and empty hands.
    pub fn empty(board: Board, turn: Side) -> Position {
        Position { board, placement: Box::new(Placement::empty()), hands: [[0; 26]; 2], turn, move_number: 1 }
    }

    /// The shape of the board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The piece on a square. A square off the board is empty.
    #[inline]
    pub fn at(&self, square: Square) -> Option<Piece> {
        if self.board.contains(square) { self.placement.at(square) } else { None }
    }

    /// Fills or empties a square and returns what stood there. A square off the board stays empty.
    #[inline]
    pub fn set(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        if self.board.contains(square) { self.placement.replace(square, piece) } else { None }
    }

    /// Every piece on the board, row by row from the top left.
    #[inline]
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + '_ {
        self.placement.pieces()
    }

    /// One side's [`Position::pieces`].
    #[doc(hidden)]
    #[inline]
    pub fn pieces_of(&self, side: Side) -> impl Iterator<Item = (Square, Piece)> + '_ {
        self.placement.pieces_of(side)
    }

    /// How many pieces of a kind a side holds.
    #[inline]
    pub fn in_hand(&self, side: Side, kind: Kind) -> u8 {
        self.hands[side as usize][kind.index()]
    }

    /// Sets how many pieces of a kind a side holds.
    pub fn set_in_hand(&mut self, side: Side, kind: Kind, count: u8) {
        self.hands[side as usize][kind.index()] = count;
    }

    /// The kinds that a side holds, with their counts, in the order in which they are written.
    pub fn hand(&self, side: Side) -> impl Iterator<Item = (Kind, u8)> + '_ {
        Kind::all().map(move |kind| (kind, self.in_hand(side, kind))).filter(|&(_, count)| count > 0)
    }

    /// How many pieces there are, on the board and in the hands.
    ///
    /// ```
    /// let board = shinpan_spec::Variant::load("shogi")?.board();
    /// assert_eq!(board.read_position("4k4/9/9/9/9/9/9/9/4K4 b 2Pr 1")?.piece_count(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn piece_count(&self) -> usize {
        let held = Side::BOTH.into_iter().flat_map(|side| self.hand(side)).map(|(_, count)| usize::from(count));
        self.pieces().count() + held.sum::<usize>()
    }

    /// The piece that a move would move or drop.
    ///
    /// ```
    /// # use shinpan_spec::Variant;
    /// let shogi = Variant::load("shogi")?;
    /// let piece = shogi.start().moved_piece(shogi.board().read_move("2h5h")?).unwrap();
    /// assert_eq!(shogi.piece_name(piece), "rook");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moved_piece(&self, mv: Move) -> Option<Piece> {
        match mv {
            Move::Board { from, .. } => self.at(from),
            Move::Drop { kind, .. } => Some(Piece::new(self.turn, kind)),
        }
    }

    // The next three functions name every field, so that a new one must be given its place in each.

    /// `position.identity`: whether board, hands and side to move are the same. The move number does not count.
    pub fn same_as(&self, other: &Position) -> bool {
        let Position { board, placement, hands, turn, move_number: _ } = self;
        (board, turn, hands, placement) == (&other.board, &other.turn, &other.hands, &other.placement)
    }

    /// A number that positions share if they are the [same](Position::same_as), and seldom otherwise.
    #[doc(hidden)]
    pub fn fingerprint(&self) -> u64 {
        let Position { board: _, placement, hands, turn, move_number: _ } = self;
        let (counts, _) = hands.as_flattened().as_chunks::<4>();
        let words = counts.iter().map(|&four| u32::from_le_bytes(four).into()).chain([*turn as u64]);
        words.fold(placement.fingerprint(), mix)
    }

    /// The position with its squares and sides exchanged for others.
    pub(crate) fn mapped(&self, square_for: impl Fn(Square) -> Square, side_for: impl Fn(Side) -> Side) -> Position {
        let Position { board, placement: _, hands, turn, move_number } = self;
        let mut image = Position { move_number: *move_number, ..Position::empty(*board, side_for(*turn)) };
        for (square, piece) in self.pieces() {
            image.set(square_for(square), Some(Piece { side: side_for(piece.side), ..piece }));
        }
        for side in Side::BOTH {
            image.hands[side_for(side) as usize] = hands[side as usize];
        }
        image
    }
}
