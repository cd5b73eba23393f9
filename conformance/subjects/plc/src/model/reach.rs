//! The search for the squares that a piece can reach. All that it knows of movement is in the move words.

use super::device::{BOARD, HANDS, LAST_SQUARE, Registers, WORDS, WORDS_END};
use super::pieces::{HAND, KING, PAWN, can_promote, cell_of, code_in};

const STEP: u32 = 0x1;
const JUMP: u32 = 0x2;
const SLIDE: u32 = 0xF;

/// Rows down and columns right for each nibble of sente's word, from the high one: FL F FR R BR B BL L.
const DIRECTIONS: [(isize, isize); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)];

/// The square one step from each square in each direction, or 0 off the board.
static NEXT: [[u8; 8]; LAST_SQUARE + 1] = offsets(1);
/// The same for the knight's jump, which is a diagonal with its rows doubled.
static JUMPED: [[u8; 8]; LAST_SQUARE + 1] = offsets(2);

const fn offsets(rows: isize) -> [[u8; 8]; LAST_SQUARE + 1] {
    let mut table = [[0; 8]; LAST_SQUARE + 1];
    let mut entry = 0;
    while entry < LAST_SQUARE * 8 {
        let (index, direction) = (entry / 8, entry % 8);
        let (down, right) = DIRECTIONS[direction];
        let (row, column) = ((index / 9) as isize + down * rows, (index % 9) as isize + right);
        let exists = rows == 1 || (down != 0 && right != 0);
        if exists && 0 <= row && row < 9 && 0 <= column && column < 9 {
            table[index + 1][direction] = (row * 9 + column + 1) as u8;
        }
        entry += 1;
    }
    table
}

/// A set of squares: bit n is square n.
pub type Squares = u128;

/// A working copy of the board, on which a move can be tried without the panel showing it.
pub struct Search<'a> {
    d: &'a Registers,
    cells: [u16; LAST_SQUARE + 1],
    /// Whether the rungs for check and drops are in the program.
    full: bool,
}

impl<'a> Search<'a> {
    pub fn new(d: &'a Registers, full: bool) -> Search<'a> {
        let mut cells = [0; LAST_SQUARE + 1];
        cells[1..].copy_from_slice(&d[BOARD + 1..=BOARD + LAST_SQUARE]);
        Search { d, cells, full }
    }

    /// Where the piece on `from` may go.
    pub fn moves(&mut self, side: usize, from: usize) -> Squares {
        let code = code_in(self.cells[from], side);
        let word = word(self.d, side, code);
        let king = if self.full { self.king(side) } else { 0 };
        let mut found = 0;
        for direction in 0..8 {
            let (table, range) = match nibble(word, direction) {
                STEP => (&NEXT, 1),
                SLIDE => (&NEXT, 8),
                JUMP => (&JUMPED, 1),
                _ => continue,
            };
            let mut to = from;
            for _ in 0..range {
                to = table[to][direction].into();
                if to == 0 || code_in(self.cells[to], side) != 0 {
                    break;
                }
                let can_land = !is_dead(self.d, side, code, to) || may_promote(side, code, from, to);
                if can_land && !self.exposes(side, king, from, to) {
                    found |= 1 << to;
                }
                if self.cells[to] != 0 {
                    break;
                }
            }
        }
        found
    }

    /// Where a piece from the hand may be dropped.
    pub fn drops(&mut self, side: usize, code: u16) -> Squares {
        let mut found = self.drops_even_mating(side, code);
        if code == PAWN {
            let enemy_king = self.king(1 - side);
            for to in 1..=LAST_SQUARE {
                if found >> to & 1 == 1 && self.drop_mates(side, enemy_king, to) {
                    found &= !(1 << to);
                }
            }
        }
        found
    }

    pub fn has_move(&mut self, side: usize) -> bool {
        self.can_move_or(side, Search::drops)
    }

    fn can_move_or(&mut self, side: usize, drops: fn(&mut Self, usize, u16) -> Squares) -> bool {
        (1..=LAST_SQUARE).any(|from| code_in(self.cells[from], side) != 0 && self.moves(side, from) != 0)
            || self.full
                && (0..HAND.len()).any(|slot| self.d[HANDS[side] + slot] != 0 && drops(self, side, HAND[slot]) != 0)
    }

    fn drops_even_mating(&mut self, side: usize, code: u16) -> Squares {
        let cell = cell_of(side, code);
        let king = self.king(side);
        let in_check = self.is_attacked(king, 1 - side);
        let mut found = 0;
        for top in 1..=9 {
            let file = (top..=LAST_SQUARE).step_by(9);
            if code == PAWN && file.clone().any(|square| self.cells[square] == cell) {
                continue;
            }
            for to in file {
                if self.cells[to] == 0 && !is_dead(self.d, side, code, to) {
                    self.cells[to] = cell;
                    if !(in_check && self.is_attacked(king, 1 - side)) {
                        found |= 1 << to;
                    }
                    self.cells[to] = 0;
                }
            }
        }
        found
    }

    /// A ladder cannot recurse, so the answers are not themselves searched for a mating drop. No drop answers a
    /// pawn's check anyway, unless the pawn's word has been made a slide.
    fn drop_mates(&mut self, side: usize, enemy_king: usize, to: usize) -> bool {
        self.cells[to] = cell_of(side, PAWN);
        let mates = self.is_attacked(enemy_king, side) && !self.can_move_or(1 - side, Search::drops_even_mating);
        self.cells[to] = 0;
        mates
    }

    /// Whether the king on `king` would be attacked after the move. Square 0 is no king.
    fn exposes(&mut self, side: usize, king: usize, from: usize, to: usize) -> bool {
        if king == 0 {
            return false;
        }
        let (moved, taken) = (self.cells[from], self.cells[to]);
        (self.cells[from], self.cells[to]) = (0, moved);
        let exposed = self.is_attacked(if from == king { to } else { king }, 1 - side);
        (self.cells[from], self.cells[to]) = (moved, taken);
        exposed
    }

    /// Looks outward from the square for a piece whose word points back at it.
    fn is_attacked(&self, square: usize, by: usize) -> bool {
        for direction in 0..8 {
            let back = |from: usize| nibble(word(self.d, by, code_in(self.cells[from], by)), (direction + 4) % 8);
            let knight = usize::from(JUMPED[square][direction]);
            if self.cells[knight] != 0 && back(knight) == JUMP {
                return true;
            }
            let mut from = square;
            for distance in 1..=8 {
                from = NEXT[from][direction].into();
                if self.cells[from] != 0 && (back(from) == SLIDE || distance == 1 && back(from) == STEP) {
                    return true;
                }
                if from == 0 || self.cells[from] != 0 {
                    break;
                }
            }
        }
        false
    }

    fn king(&self, side: usize) -> usize {
        self.cells.iter().position(|&cell| cell == cell_of(side, KING)).unwrap_or(0)
    }
}

/// Whether no nibble of the piece's word leads from the square to another.
pub fn is_dead(d: &Registers, side: usize, code: u16, square: usize) -> bool {
    let word = word(d, side, code);
    !(0..8).any(|direction| match nibble(word, direction) {
        STEP | SLIDE => NEXT[square][direction] != 0,
        JUMP => JUMPED[square][direction] != 0,
        _ => false,
    })
}

pub fn may_promote(side: usize, code: u16, from: usize, to: usize) -> bool {
    let in_zone = |square: usize| if side == 0 { square <= 27 } else { square > LAST_SQUARE - 27 };
    can_promote(code) && (in_zone(from) || in_zone(to))
}

/// A code's word, turned half round for gote. Code 0, and a code beyond the table, has no moves.
#[inline]
fn word(d: &Registers, side: usize, code: u16) -> u32 {
    let low = WORDS + 2 * usize::from(code);
    if code == 0 || low >= WORDS_END {
        return 0;
    }
    (u32::from(d[low + 1]) << 16 | u32::from(d[low])).rotate_left(16 * side as u32)
}

#[inline]
fn nibble(word: u32, direction: usize) -> u32 {
    word >> (28 - 4 * direction) & 0xF
}
