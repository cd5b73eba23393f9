//! Sets of squares.

use shinpan_spec::{Board, Square};

/// A row of bits for each rank.
#[derive(Clone, Copy, Default)]
pub struct Squares([u16; Board::MAX_SIZE as usize]);

impl Squares {
    pub fn contains(&self, square: Square) -> bool {
        self.0[usize::from(square.row)] >> square.column & 1 == 1
    }

    pub fn with(mut self, square: Square) -> Squares {
        self.0[usize::from(square.row)] |= 1 << square.column;
        self
    }

    pub fn without(mut self, square: Square) -> Squares {
        self.0[usize::from(square.row)] &= !(1 << square.column);
        self
    }

    pub fn union(&self, other: &Squares) -> Squares {
        Squares(std::array::from_fn(|row| self.0[row] | other.0[row]))
    }

    pub fn meets(&self, other: &Squares) -> bool {
        self.0.iter().zip(other.0).any(|(ours, theirs)| ours & theirs != 0)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Squares {
        squares.into_iter().fold(Squares::default(), Squares::with)
    }
}

/// The step that leads from one square toward another on its rank, file or diagonal, in rows and columns.
pub fn heading(from: Square, to: Square) -> Option<(i8, i8)> {
    let (rows, columns) = (to.row as i8 - from.row as i8, to.column as i8 - from.column as i8);
    let is_straight = from != to && (rows == 0 || columns == 0 || rows.abs() == columns.abs());
    is_straight.then_some((rows.signum(), columns.signum()))
}

/// The squares strictly between two on a line: none, if they are on no line.
pub fn between(from: Square, to: Square) -> impl Iterator<Item = Square> {
    heading(from, to).into_iter().flat_map(move |(rows, columns)| {
        (1..from.distance(to) as i8).map(move |steps| Square {
            row: from.row.wrapping_add_signed(steps * rows),
            column: from.column.wrapping_add_signed(steps * columns),
        })
    })
}
