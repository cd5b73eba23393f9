//! The Computer Shogi Association's record format, versions 1 to 3.

use shinpan_spec::input::{excerpt, suggestion};
use shinpan_spec::{Kind, Move, Piece, Position, Side, Square, Variant};

use crate::Reader;
use crate::record::{Cause, Face, Format, Notation, Record, add_to_hand, give_the_rest, square};

/// Each kind's letter, its code, and its promoted code.
const PIECES: [(char, &str, &str); 8] = [
    ('P', "FU", "TO"),
    ('L', "KY", "NY"),
    ('N', "KE", "NK"),
    ('S', "GI", "NG"),
    ('G', "KI", ""),
    ('B', "KA", "UM"),
    ('R', "HI", "RY"),
    ('K', "OU", ""),
];

const RESULTS: [(&str, Cause, Option<Side>); 16] = [
    ("TORYO", Cause::Concession, None),
    ("TIME_UP", Cause::Concession, None),
    ("CHUDAN", Cause::Unfinished, None),
    ("MATTA", Cause::Unfinished, None),
    ("FUZUMI", Cause::Unfinished, None),
    ("ERROR", Cause::Unfinished, None),
    ("SENNICHITE", Cause::Repetition, None),
    ("OUTE_SENNICHITE", Cause::Foul, None),
    ("ILLEGAL_MOVE", Cause::Foul, None),
    ("+ILLEGAL_ACTION", Cause::Foul, Some(Side::White)),
    ("-ILLEGAL_ACTION", Cause::Foul, Some(Side::Black)),
    ("JISHOGI", Cause::Impasse, None),
    ("KACHI", Cause::Declaration, None),
    ("HIKIWAKE", Cause::Draw, None),
    ("MAX_MOVES", Cause::Draw, None),
    ("TSUMI", Cause::Mate, None),
];

pub struct Csa<'a> {
    variant: &'a Variant,
    record: Record,
    /// Whether any line has placed a piece on the board.
    has_board: bool,
    rows: Vec<u32>,
    turn: Option<Side>,
    takes_the_rest: Option<Side>,
    has_moves: bool,
}

pub fn is_csa(line: &str) -> bool {
    match line.as_bytes() {
        [b'\'', ..] => !crate::move_list::is_move_list(line),
        [b'P', b'1'..=b'9', next, ..] => b" *+-".contains(next),
        [b'V', b'1'..=b'9', ..]
        | [b'N' | b'P', b'+' | b'-', ..]
        | [b'P', b'I', ..]
        | [b'$' | b'%', ..]
        | [b'+' | b'-'] => true,
        [b'+' | b'-', a, b, c, d, ..] => [a, b, c, d].iter().all(|digit| digit.is_ascii_digit()),
        _ => false,
    }
}

fn side_of(text: &str) -> Option<Side> {
    [("+", Side::Black), ("-", Side::White)].into_iter().find(|(sign, _)| text.starts_with(sign)).map(|(_, side)| side)
}

fn face_of(code: &str) -> Result<Face, String> {
    let found = PIECES.iter().find(|(_, plain, promoted)| !code.is_empty() && [*plain, *promoted].contains(&code));
    found
        .and_then(|&(letter, plain, _)| Some((Kind::new(letter)?, code != plain)))
        .ok_or_else(|| format!("{} is not a piece", excerpt(code)))
}

impl<'a> Csa<'a> {
    pub fn new(variant: &'a Variant) -> Csa<'a> {
        let record = Record::new(Format::Csa, Position::empty(variant.board(), Side::Black));
        Csa { variant, record, has_board: false, rows: Vec::new(), turn: None, takes_the_rest: None, has_moves: false }
    }

    fn square(&self, digits: &str) -> Result<Square, String> {
        let mut numbers = digits.chars().map(|digit| digit.to_digit(10));
        let found = numbers
            .next()
            .flatten()
            .zip(numbers.next().flatten())
            .and_then(|(file, rank)| square(self.variant.board(), file, rank));
        found.ok_or_else(|| format!("{} is not a square", excerpt(digits)))
    }

    /// `statement` is ASCII with no spaces, so it may be cut anywhere.
    fn take_statement(&mut self, number: usize, statement: &str) -> Result<(), String> {
        match statement.as_bytes() {
            [] | [b'/'] | [b'V', b'0'..=b'9', ..] => Ok(()),
            [b'T', time @ ..] if time.iter().all(|byte| byte.is_ascii_digit() || b".-".contains(byte)) => Ok(()),
            [b'P', b'I', ..] => self.take_handicap(&statement[2..]),
            [b'P', rank @ b'1'..=b'9', ..] => self.take_row(u32::from(rank - b'0'), &statement[2..]),
            [b'P', b'+' | b'-', ..] => {
                self.take_pieces(side_of(&statement[1..]).unwrap_or(Side::Black), &statement[2..])
            }
            [b'+' | b'-'] if !self.has_moves => {
                self.turn = side_of(statement);
                Ok(())
            }
            [b'+' | b'-', _, _, _, _, _, _] => self.take_move(number, statement),
            [b'%', ..] => {
                let known = RESULTS.iter().find(|(word, ..)| *word == &statement[1..]);
                let unknown = || {
                    format!(
                        "{} is not a result{}",
                        excerpt(statement),
                        suggestion(&statement[1..], RESULTS.map(|(word, ..)| word))
                    )
                };
                let &(_, cause, winner) = known.ok_or_else(unknown)?;
                self.record.add_result(number, statement, cause, winner, None)
            }
            _ => Err(format!("{} is not a CSA statement", excerpt(statement))),
        }
    }

    fn take_move(&mut self, number: usize, text: &str) -> Result<(), String> {
        let (to, face) = (self.square(&text[3..5])?, face_of(&text[5..])?);
        let notation = match &text[1..3] {
            "00" if !face.1 => Notation::Exact(Move::Drop { kind: face.0, to }),
            // With no origin, a promoted face is a drop that promotes.
            "00" => Notation::Csa { from: to, to, face },
            digits => Notation::Csa {
                from: Some(self.square(digits)?).filter(|&from| from != to).ok_or("the move ends where it begins")?,
                to,
                face,
            },
        };
        self.turn = self.turn.or(side_of(text));
        self.record.add_move(number, text, side_of(text), notation)
    }

    fn entries(text: &str) -> Result<impl Iterator<Item = (&str, &str)>, String> {
        let is_whole = text.len().is_multiple_of(4);
        let entries = (0..text.len() / 4).map(|index| text[index * 4..][..4].split_at(2));
        if is_whole { Ok(entries) } else { Err(format!("{} is not a list of squares and pieces", excerpt(text))) }
    }

    fn take_handicap(&mut self, removed: &str) -> Result<(), String> {
        (self.record.first, self.has_board) = (self.variant.start().clone(), true);
        for (digits, code) in Csa::entries(removed)? {
            let (square, face) = (self.square(digits)?, face_of(code)?);
            self.record
                .first
                .set(square, None)
                .filter(|piece| (piece.kind, piece.promoted) == face)
                .ok_or_else(|| format!("there is no {code} on {digits} to remove"))?;
        }
        Ok(())
    }

    fn take_row(&mut self, rank: u32, mut cells: &str) -> Result<(), String> {
        let board = self.variant.board();
        let wrong_length = || format!("rank {rank} does not have {} squares", board.files());
        if self.rows.contains(&rank) {
            return Err(format!("rank {rank} is given twice"));
        }
        self.rows.push(rank);
        self.has_board = true;
        for file in (1..=board.files().into()).rev() {
            let (cell, rest) =
                cells.split_at_checked(if cells.starts_with('*') { 1 } else { 3 }).ok_or_else(wrong_length)?;
            let piece = match side_of(cell) {
                Some(side) => face_of(&cell[1..]).map(|(kind, promoted)| Some(Piece { side, kind, promoted }))?,
                None if cell == "*" => None,
                None => return Err(format!("{} is neither a piece nor an empty square", excerpt(cell))),
            };
            self.record
                .first
                .set(square(board, file, rank).ok_or_else(|| format!("the board has no rank {rank}"))?, piece);
            cells = rest;
        }
        if cells.is_empty() { Ok(()) } else { Err(wrong_length()) }
    }

    fn take_pieces(&mut self, side: Side, list: &str) -> Result<(), String> {
        for (digits, code) in Csa::entries(list)? {
            if (digits, code) == ("00", "AL") {
                self.takes_the_rest = Some(side);
                continue;
            }
            match (digits, face_of(code)?) {
                ("00", (_, true)) => return Err(format!("a hand cannot hold the promoted {code}")),
                ("00", (kind, false)) => add_to_hand(&mut self.record.first, side, kind, 1),
                (_, (kind, promoted)) => {
                    self.has_board = true;
                    let square = self.square(digits)?;
                    self.record
                        .first
                        .set(square, Some(Piece { side, kind, promoted }))
                        .map_or(Ok(()), |_| Err(format!("there are two pieces on {digits}")))?;
                }
            }
        }
        Ok(())
    }
}

impl Reader for Csa<'_> {
    /// Games are parted by `/`, or simply follow one another.
    fn is_over_at(&self, line: &str) -> bool {
        line == "/" || (self.has_moves && matches!(line.as_bytes(), [b'V', b'0'..=b'9', ..] | [b'P', b'I' | b'1', ..]))
    }

    fn take(&mut self, number: usize, line: &str) -> Result<(), String> {
        // Comments, names and other information run to the end of the line, commas and all.
        let statements = line.split(',').map(str::trim).take_while(|statement| {
            !statement.starts_with(['\'', '$']) && !statement.starts_with("N+") && !statement.starts_with("N-")
        });
        for statement in statements {
            let bare: String = statement.split('\'').next().unwrap_or_default().split_whitespace().collect();
            let is_setup = bare.starts_with('P');
            self.has_moves |= bare.starts_with('%') || (side_of(&bare).is_some() && bare.len() > 1);
            if !bare.is_ascii() || (is_setup && self.has_moves) {
                return Err(format!("{} is not a CSA statement that can stand here", excerpt(statement)));
            }
            self.take_statement(number, &bare)?;
            if statement.contains('\'') {
                break;
            }
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>) -> Result<Option<Record>, String> {
        if !self.has_board && !self.record.has_begun() {
            return Ok(None);
        }
        let ranks = self.variant.board().ranks();
        if let Some(rank) = (1..=ranks.into()).find(|rank| !self.rows.is_empty() && !self.rows.contains(rank)) {
            return Err(format!("the board lacks its line P{rank}"));
        }
        if !self.has_board {
            let first = &mut self.record.first;
            self.variant.start().pieces().for_each(|(square, piece)| _ = first.set(square, Some(piece)));
            self.record.note("it gives no board, so the usual start is assumed".into());
        }
        self.takes_the_rest.into_iter().for_each(|side| give_the_rest(self.variant, &mut self.record.first, side));
        self.record.first.turn = self.turn.unwrap_or(Side::Black);
        Ok(Some(self.record))
    }
}
