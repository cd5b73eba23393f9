//! `notation.move`: squares and moves.

use super::NotationError;
use crate::input::excerpt;
use crate::{Board, Clause, Family, Kind, Move, Square};

impl Board {
    /// The label of a column: `9` to `1` in shogi, `a` to `g` in Jungle.
    pub fn file_name(self, column: u8) -> String {
        match self.family {
            Family::Shogi => self.files.saturating_sub(column).to_string(),
            Family::Jungle => letter(column).to_string(),
        }
    }

    /// The label of a row: `a` to `i` in shogi, `9` to `1` in Jungle.
    pub fn rank_name(self, row: u8) -> String {
        match self.family {
            Family::Shogi => letter(row).to_string(),
            Family::Jungle => self.ranks.saturating_sub(row).to_string(),
        }
    }

    /// A square's name, such as `7g` or `a3`.
    pub fn write_square(self, square: Square) -> String {
        let mut text = String::new();
        self.push_square(&mut text, square);
        text
    }

    /// A move's name, such as `8h2b+`, `P*5e` or `a3a4`.
    pub fn write_move(self, mv: Move) -> String {
        let mut text = String::with_capacity(8);
        match mv {
            Move::Board { from, .. } => self.push_square(&mut text, from),
            Move::Drop { kind, .. } => text.extend([kind.letter(), '*']),
        }
        self.push_square(&mut text, mv.destination());
        if matches!(mv, Move::Board { promote: true, .. }) {
            text.push('+');
        }
        text
    }

    fn push_square(self, text: &mut String, square: Square) {
        match self.family {
            Family::Shogi => {
                push_number(text, self.files.saturating_sub(square.column));
                text.push(letter(square.row));
            }
            Family::Jungle => {
                text.push(letter(square.column));
                push_number(text, self.ranks.saturating_sub(square.row));
            }
        }
    }

    /// The square with this name, if the board has one.
    pub fn read_square(self, text: &str) -> Option<Square> {
        let (square, rest) = self.take_square(text.as_bytes())?;
        rest.is_empty().then_some(square)
    }

    /// Reads a well-formed move. It need not be legal anywhere.
    pub fn read_move(self, text: &str) -> Result<Move, NotationError> {
        self.take_move(text.as_bytes()).ok_or_else(|| {
            let first = self.write_square(Square { row: 0, column: 0 });
            let last = self.write_square(Square { row: self.ranks - 1, column: self.files - 1 });
            let form = match self.family {
                Family::Shogi => "as in 2c2b, 2c2b+ or the drop P*2b",
                Family::Jungle => "as in a1a2",
            };
            let message =
                format!("{} is not a move: write two different squares from {first} to {last}, {form}", excerpt(text));
            NotationError { clause: Clause::NotationMove, message }
        })
    }

    fn take_move(self, text: &[u8]) -> Option<Move> {
        let shogi = self.family == Family::Shogi;
        if let [piece @ b'A'..=b'Z', b'*', square @ ..] = text {
            let (to, rest) = self.take_square(square)?;
            return (shogi && rest.is_empty()).then_some(Move::Drop { kind: Kind::new(char::from(*piece))?, to });
        }
        let (from, rest) = self.take_square(text)?;
        let (to, rest) = self.take_square(rest)?;
        let promote = shogi && rest == b"+";
        (from != to && (promote || rest.is_empty())).then_some(Move::Board { from, to, promote })
    }

    fn take_square(self, text: &[u8]) -> Option<(Square, &[u8])> {
        let (square, rest) = match self.family {
            Family::Shogi => {
                let (file, rest) = take_number(text)?;
                let (row, rest) = take_letter(rest)?;
                (Square { row, column: self.files.checked_sub(file)? }, rest)
            }
            Family::Jungle => {
                let (column, rest) = take_letter(text)?;
                let (rank, rest) = take_number(rest)?;
                (Square { row: self.ranks.checked_sub(rank)?, column }, rest)
            }
        };
        self.contains(square).then_some((square, rest))
    }
}

fn letter(index: u8) -> char {
    char::from(b'a' + index.min(25))
}

/// The number must be under 100.
pub(super) fn push_number(text: &mut String, number: u8) {
    if number >= 10 {
        text.push(char::from(b'0' + number / 10));
    }
    text.push(char::from(b'0' + number % 10));
}

fn take_letter(text: &[u8]) -> Option<(u8, &[u8])> {
    match text {
        [letter @ b'a'..=b'z', rest @ ..] => Some((letter - b'a', rest)),
        _ => None,
    }
}

fn take_number(text: &[u8]) -> Option<(u8, &[u8])> {
    match text {
        [tens @ b'1'..=b'9', units @ b'0'..=b'9', rest @ ..] => Some(((tens - b'0') * 10 + (units - b'0'), rest)),
        [units @ b'1'..=b'9', rest @ ..] => Some((units - b'0', rest)),
        _ => None,
    }
}
