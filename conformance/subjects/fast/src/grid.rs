//! The geometry of a board of at most 128 squares.

use shinpan_spec::{Board, Side, Square};

use crate::bits::{Bits, BySquare, SQUARES, at, bit, table};

/// The four axes through a square, as (forward, right) strides toward higher squares for the side at the bottom.
pub(crate) const AXES: [(i32, i32); 4] = [(-1, 0), (0, 1), (-1, 1), (-1, -1)];

/// The squares on one axis through a square, on either side of it.
#[derive(Clone, Copy, Default)]
struct Axis {
    below: Bits,
    above: Bits,
}

pub(crate) struct Grid {
    pub board: Board,
    /// Every square.
    pub all: Bits,
    squares: [Square; SQUARES],
    axes: Box<[[Axis; 4]; SQUARES]>,
    between: Box<[BySquare; SQUARES]>,
}

impl Grid {
    /// The board must have at most [`SQUARES`] squares.
    pub fn new(board: Board) -> Grid {
        let squares = std::array::from_fn(|index| Square {
            row: index as u8 / board.files(),
            column: index as u8 % board.files(),
        });
        let mut grid =
            Grid { board, all: 0, squares, axes: table(|_| Default::default()), between: table(|_| [0; SQUARES]) };
        grid.all = grid.set(board.squares());
        for from in board.squares() {
            let origin = at(grid.index(from));
            for (axis, (forward, right)) in AXES.into_iter().enumerate() {
                let [below, above] = [-1, 1].map(|sign| {
                    let mut passed = 0;
                    for to in ray(board, from, board.bottom_side(), forward * sign, right * sign) {
                        let to = grid.index(to);
                        grid.between[origin][at(to)] = passed;
                        passed |= bit(to);
                    }
                    passed
                });
                grid.axes[origin][axis] = Axis { below, above };
            }
        }
        grid
    }

    /// The index of a square of the board.
    #[inline(always)]
    pub fn index(&self, square: Square) -> u8 {
        square.row * self.board.files() + square.column
    }

    #[inline(always)]
    pub fn square(&self, index: u8) -> Square {
        self.squares[at(index)]
    }

    pub fn set(&self, squares: impl IntoIterator<Item = Square>) -> Bits {
        squares.into_iter().fold(0, |set, square| set | bit(self.index(square)))
    }

    /// A set for each square of the board.
    pub fn by_square(&self, mut set: impl FnMut(Square) -> Bits) -> BySquare {
        self.squares.map(|square| if self.board.contains(square) { set(square) } else { 0 })
    }

    /// The squares strictly between two that share a rank, file or diagonal.
    #[inline(always)]
    pub fn between(&self, one: u8, other: u8) -> Bits {
        self.between[at(one)][at(other)]
    }

    /// The squares on an axis through `from`, as far as the first occupied one each way.
    #[inline(always)]
    pub fn open_axis(&self, from: u8, axis: u8, occupied: Bits) -> Bits {
        let Axis { below, above } = self.axes[at(from)][usize::from(axis) % 4];
        // Subtracting the nearest blocker below borrows from the nearest above, and flips every bit between them.
        let nearest_below = bit((occupied & below | 1).ilog2() as u8);
        let blockers_above = occupied & above;
        (blockers_above ^ blockers_above.wrapping_sub(nearest_below)) & (below | above)
    }
}

/// The squares that repeating a stride leads to, up to the edge.
pub(crate) fn ray(board: Board, from: Square, side: Side, forward: i32, right: i32) -> impl Iterator<Item = Square> {
    (1..).map_while(move |strides| board.offset(from, side, forward * strides, right * strides))
}
