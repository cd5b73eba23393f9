//! Which piece stands on which square, stored so that listing the pieces never looks at an empty one.

use crate::{Board, Kind, Piece, Side, Square};

/// Every board is stored as the top left corner of the largest.
const WIDTH: u8 = Board::MAX_SIZE;
const CELLS: usize = WIDTH as usize * WIDTH as usize;
const EMPTY: u8 = u8::MAX;

/// The pieces on a board. Every square that it is given must be on that board.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Placement {
    /// A piece's [`code`], or [`EMPTY`].
    cells: [u8; CELLS],
    /// The cells that each side's pieces stand in.
    occupied: [CellSet; 2],
}

impl Placement {
    pub fn empty() -> Placement {
        Placement { cells: [EMPTY; CELLS], occupied: [CellSet::default(); 2] }
    }

    #[inline]
    pub fn at(&self, square: Square) -> Option<Piece> {
        let code = self.cells[usize::from(cell_of(square))];
        (code != EMPTY).then(|| piece_of(code))
    }

    #[inline]
    pub fn replace(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        let (cell, old) = (cell_of(square), self.at(square));
        if let Some(old) = old {
            self.occupied[old.side as usize].toggle(cell);
        }
        if let Some(new) = piece {
            self.occupied[new.side as usize].toggle(cell);
        }
        self.cells[usize::from(cell)] = piece.map_or(EMPTY, code);
        old
    }

    #[inline]
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + Clone + '_ {
        self.pieces_in(self.occupied[0].union(self.occupied[1]))
    }

    #[inline]
    pub fn pieces_of(&self, side: Side) -> impl Iterator<Item = (Square, Piece)> + Clone + '_ {
        self.pieces_in(self.occupied[side as usize])
    }

    /// A number made of every piece and its square.
    pub fn fingerprint(&self) -> u64 {
        self.pieces().fold(0, |sum, (square, piece)| mix(sum, u64::from(cell_of(square)) << 8 | u64::from(code(piece))))
    }

    #[inline]
    fn pieces_in(&self, set: CellSet) -> impl Iterator<Item = (Square, Piece)> + Clone + '_ {
        set.cells().map(|cell| (square_of(cell), piece_of(self.cells[usize::from(cell)])))
    }
}

impl std::fmt::Debug for Placement {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_map().entries(self.pieces()).finish()
    }
}

#[inline]
fn cell_of(square: Square) -> u8 {
    square.row * WIDTH + square.column
}

#[inline]
fn square_of(cell: u8) -> Square {
    Square { row: cell / WIDTH, column: cell % WIDTH }
}

/// A piece in one byte.
#[inline]
fn code(piece: Piece) -> u8 {
    piece.kind.0 << 2 | (piece.side as u8) << 1 | u8::from(piece.promoted)
}

#[inline]
fn piece_of(code: u8) -> Piece {
    let side = if code & 2 == 0 { Side::Black } else { Side::White };
    Piece { kind: Kind(code >> 2), side, promoted: code & 1 == 1 }
}

/// A step of the Fx hash, which is quick and no more than good enough.
#[inline]
pub(crate) fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(5) ^ word).wrapping_mul(0x517c_c1b7_2722_0a95)
}

/// A bit for each cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct CellSet([u64; CELLS / 64]);

impl CellSet {
    #[inline]
    fn toggle(&mut self, cell: u8) {
        self.0[usize::from(cell / 64)] ^= 1 << (cell % 64);
    }

    #[inline]
    fn union(self, other: CellSet) -> CellSet {
        CellSet(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    /// In rising order.
    #[inline]
    fn cells(self) -> impl Iterator<Item = u8> + Clone {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let lowest = bits.trailing_zeros();
            bits &= bits - 1;
            Some(64 * word as u8 + lowest as u8)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Family;

    #[test]
    fn the_lists_agree_with_the_cells_on_the_largest_board() {
        let board = Board { family: Family::Shogi, files: WIDTH, ranks: WIDTH };
        let sided = Kind::all().flat_map(|kind| Side::BOTH.map(|side| Piece::new(side, kind)));
        let faces = sided.flat_map(|piece| [Some(piece), Some(Piece { promoted: true, ..piece }), None]);
        let (contents, mut placement) = (Vec::from_iter(faces), Placement::empty());
        // Over the rounds, each square's piece gives way to none, and to one of either side.
        for round in [0, 1, 2, 3, 6, 8] {
            let wanted = Vec::from_iter(board.squares().zip(contents.iter().copied().cycle().skip(round)));
            for &(square, piece) in &wanted {
                assert_eq!(placement.at(square), placement.replace(square, piece));
                assert_eq!(placement.at(square), piece);
            }
            let pieces = wanted.iter().filter_map(|&(square, piece)| Some((square, piece?)));
            assert!(placement.pieces().eq(pieces.clone()));
            for side in Side::BOTH {
                assert!(placement.pieces_of(side).eq(pieces.clone().filter(|(_, piece)| piece.side == side)));
            }
        }
    }
}
