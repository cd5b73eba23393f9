//! Printing a position.

use shinpan_spec::{Piece, Side};

use super::Game;
use crate::catalogue::switches::*;
use crate::tables::Face;

impl Game<'_> {
    pub fn write(&self) -> String {
        let mut text = String::with_capacity(96);
        for row in 0..self.rules.ranks {
            if row > 0 {
                text.push('/');
            }
            self.write_rank(&mut text, row);
        }
        text.push_str(if self.turn == Side::Black { " b" } else { " w" });
        if self.rules.is_jungle() { text } else { format!("{text} {} {}", self.written_hands(), self.move_number) }
    }

    fn write_rank(&self, text: &mut String, row: usize) {
        let mut run = 0;
        for cell in &self.cells[row * self.rules.files..][..self.rules.files] {
            let Some(piece) = *cell else {
                run += 1;
                continue;
            };
            if run > 0 {
                text.push_str(&std::mem::take(&mut run).to_string());
            }
            self.write_piece(text, piece);
        }
        if run > 0 && !(self.has(LastEmptyRunNotWritten) && row + 1 == self.rules.ranks) {
            text.push_str(&run.to_string());
        }
    }

    fn write_piece(&self, text: &mut String, piece: Piece) {
        let (promoted, letter) = if self.has(PromotedKnightWrittenAsGold) && piece.is("+N") {
            (false, 'G')
        } else if self.has(JungleLeopardWrittenAsLion) && piece.is("P") {
            (false, 'L')
        } else {
            (piece.promoted, piece.kind.letter())
        };
        if promoted {
            text.push('+');
        }
        text.push(if piece.side == self.rules.bottom() { letter } else { letter.to_ascii_lowercase() });
    }

    fn written_hands(&self) -> String {
        let mut text = String::new();
        for side in Side::BOTH {
            let side_shown = if self.has(LoneWhiteHandWrittenAsBlacks) && text.is_empty() { Side::Black } else { side };
            for &kind in &self.rules.kinds {
                let count = self.hand(side, kind);
                if count > 1 {
                    text.push_str(&if self.has(HandCountWrittenAsOneDigit) { count.min(9) } else { count }.to_string());
                }
                if count > 0 {
                    self.write_piece(&mut text, Piece::new(side_shown, kind));
                }
            }
        }
        if text.is_empty() { "-".into() } else { text }
    }
}
