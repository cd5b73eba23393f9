//! Squares, strides and sets of squares.

/// A mailbox index, row by row from the top left, with no border round the board.
pub type Square = usize;

/// Rows down and columns to the right.
pub type Stride = (i32, i32);

/// The size of the largest board.
pub const MAX_SQUARES: usize = 256;

pub const ORTHOGONAL: [Stride; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
pub const DIAGONAL: [Stride; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

pub fn is_leap((down, right): Stride) -> bool {
    down.abs() > 1 || right.abs() > 1
}

pub fn reversed((down, right): Stride) -> Stride {
    (-down, -right)
}

/// A bitboard.
#[derive(Clone, Copy, Debug, Default)]
pub struct Squares([u64; MAX_SQUARES / 64]);

impl Squares {
    pub const ALL: Squares = Squares([u64::MAX; MAX_SQUARES / 64]);

    pub fn contains(&self, square: Square) -> bool {
        self.0[square / 64] >> (square % 64) & 1 == 1
    }

    pub fn insert(&mut self, square: Square) {
        self.0[square / 64] |= 1 << (square % 64);
    }

    pub fn remove(&mut self, square: Square) {
        self.0[square / 64] &= !(1 << (square % 64));
    }

    pub fn toggle(&mut self, square: Square) {
        self.0[square / 64] ^= 1 << (square % 64);
    }

    pub fn and(self, other: Squares) -> Squares {
        Squares(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn or(self, other: Squares) -> Squares {
        Squares(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Squares {
        let mut set = Squares::default();
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}
