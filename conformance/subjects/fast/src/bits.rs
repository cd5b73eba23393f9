//! Sets of squares. A square is its index, counted row by row from the top left.

/// A set of squares, one bit each.
pub(crate) type Bits = u128;

/// The most squares that a set can hold.
pub(crate) const SQUARES: usize = Bits::BITS as usize;

/// A set of squares for each square.
pub(crate) type BySquare = [Bits; SQUARES];

/// The set of one square. It is empty for a number that is no square.
#[inline(always)]
pub(crate) fn bit(square: u8) -> Bits {
    // A load is quicker than a 128-bit shift.
    static BITS: [Bits; 256] = {
        let mut bits = [0; 256];
        let mut square = 0;
        while square < SQUARES {
            bits[square] = 1 << square;
            square += 1;
        }
        bits
    };
    BITS[usize::from(square)]
}

/// A square as an index that needs no bounds check.
#[inline(always)]
pub(crate) fn at(square: u8) -> usize {
    usize::from(square) % SQUARES
}

/// The lowest square of a set that is not empty.
#[inline(always)]
pub(crate) fn first(set: Bits) -> u8 {
    set.trailing_zeros() as u8
}

/// How many squares a set holds.
#[inline(always)]
pub(crate) fn size(set: Bits) -> u64 {
    set.count_ones().into()
}

/// The set without its lowest square.
#[inline(always)]
pub(crate) fn rest(set: Bits) -> Bits {
    set & set.wrapping_sub(1)
}

/// Every square if the condition holds, and otherwise none.
#[inline(always)]
pub(crate) fn all_if(condition: bool) -> Bits {
    Bits::from(condition).wrapping_neg()
}

/// The squares of a set, from the lowest.
pub(crate) struct Squares(pub Bits);

impl Iterator for Squares {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        if self.0 == 0 {
            return None;
        }
        let square = first(self.0);
        self.0 = rest(self.0);
        Some(square)
    }
}

/// An array built on the heap, since the tables are too large for a small stack.
pub(crate) fn table<T, const N: usize>(entry: impl FnMut(u8) -> T) -> Box<[T; N]> {
    let entries: Box<[T]> = (0..=u8::MAX).take(N).map(entry).collect();
    entries.try_into().ok().expect("no table has more than 256 entries")
}
