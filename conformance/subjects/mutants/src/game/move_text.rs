//! Reading and printing a move.

use shinpan_spec::{Kind, Side};

use super::{Game, Move};
use crate::catalogue::switches::*;
use crate::squares::Square;

impl Game<'_> {
    pub fn read_move(&self, text: &str) -> Result<Move, String> {
        self.take_move(text.as_bytes()).ok_or_else(|| format!("{text:?} is not a move"))
    }

    fn take_move(&self, text: &[u8]) -> Option<Move> {
        let shogi = !self.rules.is_jungle();
        if let [letter @ b'A'..=b'Z', b'*', rest @ ..] = text {
            let kind = Kind::new(char::from(*letter)).filter(|kind| self.rules.kinds.contains(kind))?;
            let (to, rest) = self.take_square(rest)?;
            return (shogi && rest.is_empty()).then_some(Move::Drop { kind, to });
        }
        let (from, rest) = self.take_square(text)?;
        let (to, rest) = self.take_square(rest)?;
        let marked = shogi && rest == b"+";
        let promote = marked && !self.has(MoveReadAsFourCharacters);
        (from != to && (marked || rest.is_empty())).then_some(Move::Board { from, to, promote })
    }

    fn take_square<'t>(&self, text: &'t [u8]) -> Option<(Square, &'t [u8])> {
        let (files, ranks) = (self.rules.files, self.rules.ranks);
        let (row, column, rest) = if self.rules.is_jungle() {
            let (column, rest) = take_letter(text)?;
            let (rank, rest) = take_number(rest)?;
            (ranks.checked_sub(rank)?, column, rest)
        } else {
            let (file, rest) = take_number(text)?;
            let (row, rest) = take_letter(rest)?;
            (row, files.checked_sub(file)?, rest)
        };
        (row < ranks && column < files).then_some((row * files + column, rest))
    }

    pub fn write_move(&self, mv: Move) -> String {
        let mut text = String::with_capacity(8);
        match mv {
            Move::Drop { kind, .. } if self.has(WhiteDropsInLowerCase) && self.turn == Side::White => {
                text.extend([kind.letter().to_ascii_lowercase(), '*']);
            }
            Move::Drop { kind, .. } => text.extend([kind.letter(), '*']),
            Move::Board { from, .. } => self.write_square(&mut text, from),
        }
        self.write_square(&mut text, mv.destination());
        if let Move::Board { from, to, promote } = mv
            && let Some(piece) = self.cells[from]
        {
            if promote && !(self.has(ForcedPromotionUnmarked) && self.rules.is_dead(piece, to)) {
                text.push('+');
            } else if self.has(DeclinedPromotionMarked) && self.may_promote(piece, from, to) {
                text.push('=');
            }
        }
        text
    }

    fn write_square(&self, text: &mut String, square: Square) {
        let (row, column) = (self.rules.row(square), self.rules.column(square));
        let letter = |index: usize| char::from(b'a' + index as u8);
        if self.rules.is_jungle() {
            text.push(letter(column));
            push_number(text, self.rules.ranks - row);
        } else {
            push_number(text, self.rules.files - column);
            text.push(letter(row));
        }
    }
}

/// No board is wider than 16.
fn push_number(text: &mut String, number: usize) {
    if number >= 10 {
        text.push('1');
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

fn take_letter(text: &[u8]) -> Option<(usize, &[u8])> {
    let (letter, rest) = text.split_first()?;
    letter.is_ascii_lowercase().then(|| (usize::from(letter - b'a'), rest))
}

fn take_number(text: &[u8]) -> Option<(usize, &[u8])> {
    let (digits, rest) = text.split_at(text.iter().take(2).take_while(|symbol| symbol.is_ascii_digit()).count());
    (*digits.first()? != b'0').then(|| (digits.iter().fold(0, |sum, digit| sum * 10 + usize::from(digit - b'0')), rest))
}
