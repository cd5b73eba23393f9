//! A board in text.

use std::fmt;

use shinpan_spec::words::printable;
use shinpan_spec::{Family, Piece, Position, Side, Square, Variant};
use unicode_width::UnicodeWidthStr;

/// Every cell is this many columns wide: a mark, the side or promotion, and a letter or kanji.
const CELL: usize = 4;

pub struct Diagram<'a> {
    pub variant: &'a Variant,
    pub position: &'a Position,
    /// A character to put beside some squares.
    pub marks: Vec<(Square, char)>,
    pub kanji: bool,
}

impl Diagram<'_> {
    fn symbol(&self, piece: Piece) -> Option<&str> {
        let symbol = self.variant.piece(piece.kind)?.names(piece.promoted).symbol.as_str();
        (self.kanji && symbol.width() == 2 && printable(symbol) == symbol).then_some(symbol)
    }

    fn cell(&self, square: Square) -> String {
        let (board, terrain) = (self.position.board(), self.variant.terrain());
        let is = |test: &dyn Fn(Side) -> bool| Side::BOTH.into_iter().any(test);
        match self.position.at(square) {
            Some(piece) => match self.symbol(piece) {
                Some(symbol) => format!("{}{symbol}", if piece.side == board.bottom_side() { ' ' } else { 'v' }),
                None => board.write_piece(piece),
            },
            None if terrain.water.contains(&square) => "~".into(),
            None if is(&|side| terrain.den(side) == Some(square)) => "@".into(),
            None if is(&|side| terrain.traps(side).contains(&square)) => "#".into(),
            None => ".".into(),
        }
    }

    fn hand(&self, side: Side) -> String {
        let name = |(kind, count): (_, u8)| {
            let piece = Piece::new(side, kind);
            let name = self.symbol(piece).map_or_else(|| self.position.board().write_piece(piece), str::to_owned);
            if count > 1 { format!("{name}{count}") } else { name }
        };
        let held: Vec<String> = self.position.hand(side).map(name).collect();
        let holding = match (held.is_empty(), self.variant.play().hands) {
            (false, _) => format!(", holding {}", held.join(" ")),
            (true, true) => ", holding nothing".into(),
            (true, false) => String::new(),
        };
        format!("{side}{}{holding}", if side == self.position.turn { " to move" } else { "" })
    }
}

impl fmt::Display for Diagram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.position.board();
        let width = if self.kanji { CELL } else { CELL - 1 };
        let pad = |text: &str| " ".repeat((width - 1).saturating_sub(text.width())) + text;
        let files: String = (0..board.files()).map(|column| pad(&board.file_name(column)) + " ").collect();
        let is_shogi = board.family() == Family::Shogi;
        if is_shogi {
            writeln!(f, "{}", files.trim_end())?;
        }
        for row in 0..board.ranks() {
            for square in (0..board.files()).map(|column| Square { row, column }) {
                let mark = self.marks.iter().find(|(marked, _)| *marked == square).map_or(' ', |&(_, mark)| mark);
                write!(f, "{}{mark}", pad(&self.cell(square)))?;
            }
            let aside = match row {
                0 => self.hand(board.bottom_side().opponent()),
                _ if row + 1 == board.ranks() => self.hand(board.bottom_side()),
                _ => String::new(),
            };
            writeln!(f, "{}", format!(" {:<4}{aside}", board.rank_name(row)).trim_end())?;
        }
        if is_shogi { Ok(()) } else { writeln!(f, "{}", files.trim_end()) }
    }
}
