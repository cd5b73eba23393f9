//! Piece codes, and the table of move words. A cell holds sente's code in its low byte or gote's in its high byte.

use super::Program;

const GOLD: u16 = 0x01;
const SILVER: u16 = 0x02;
const KNIGHT: u16 = 0x04;
const LANCE: u16 = 0x06;
const ROOK: u16 = 0x08;
const BISHOP: u16 = 0x0A;
pub const PAWN: u16 = 0x0C;
pub const KING: u16 = 0x20;
/// Added to a code by promotion.
pub const PROMOTED: u16 = 1;

/// The order of a hand's registers and presses.
pub const HAND: [u16; 7] = [ROOK, BISHOP, GOLD, SILVER, KNIGHT, LANCE, PAWN];

/// Sente's three ranks at the start, from the back and from the left.
pub const CAMP: [[u16; 9]; 3] =
    [[LANCE, KNIGHT, SILVER, GOLD, KING, GOLD, SILVER, KNIGHT, LANCE], [0, BISHOP, 0, 0, 0, 0, 0, ROOK, 0], [PAWN; 9]];

/// One row of the article's table.
pub struct Face {
    /// How SFEN spells it.
    pub letters: &'static str,
    code: u16,
    printed: u32,
}

/// The article's table, exactly as it is printed.
pub const FACES: [Face; 14] = [
    Face { letters: "K", code: KING, printed: 0x1111_1111 },
    Face { letters: "G", code: GOLD, printed: 0x1111_0101 },
    Face { letters: "S", code: SILVER, printed: 0x1110_1010 },
    Face { letters: "+S", code: SILVER + PROMOTED, printed: 0x1111_0101 },
    Face { letters: "N", code: KNIGHT, printed: 0x2020_0000 },
    Face { letters: "+N", code: KNIGHT + PROMOTED, printed: 0x1111_0100 },
    Face { letters: "L", code: LANCE, printed: 0x0F00_0000 },
    Face { letters: "+L", code: LANCE + PROMOTED, printed: 0x1111_0101 },
    Face { letters: "R", code: ROOK, printed: 0x0F0F_0F0F },
    Face { letters: "+R", code: ROOK + PROMOTED, printed: 0x1F1F_1F1F },
    Face { letters: "B", code: BISHOP, printed: 0xF0F0_F0F0 },
    Face { letters: "+B", code: BISHOP + PROMOTED, printed: 0xF1F1_F1F1 },
    Face { letters: "P", code: PAWN, printed: 0x0100_0000 },
    Face { letters: "+P", code: PAWN + PROMOTED, printed: 0x1111_0101 },
];

impl Face {
    pub(super) fn code(&self) -> u16 {
        self.code
    }

    /// The word that a program writes for this face at power-on.
    pub fn word(&self, program: Program) -> u32 {
        let corrects = program != Program::Published && self.code == KNIGHT + PROMOTED;
        if corrects { 0x1111_0101 } else { self.printed }
    }
}

/// The cell that holds a side's piece.
#[inline]
pub fn cell_of(side: usize, code: u16) -> u16 {
    code << (8 * side)
}

/// The code of a side's piece in a cell: 0 if the cell is empty or the other side's.
#[inline]
pub fn code_in(cell: u16, side: usize) -> u16 {
    (cell >> (8 * side)) & 0xFF
}

#[inline]
pub fn can_promote(code: u16) -> bool {
    (SILVER..=PAWN).contains(&code) && code & PROMOTED == 0
}

/// Where a captured piece goes in a hand. A king goes nowhere.
pub fn hand_slot(code: u16) -> Option<usize> {
    let unpromoted = if code == GOLD { GOLD } else { code & !PROMOTED };
    HAND.iter().position(|&held| held == unpromoted)
}
