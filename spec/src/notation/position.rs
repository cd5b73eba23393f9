//! `notation.position` and `notation.hands`: SFEN, and Jungle's FEN.

use std::fmt::{self, Write};
use std::iter::Peekable;
use std::str::Chars;

use super::NotationError;
use super::moves::push_number;
use crate::input::excerpt;
use crate::{Board, Clause, Family, Kind, Piece, Position, Side, Square};

impl Board {
    /// `notation.position`: reads a position on this board. It may hold any letters and be unsound.
    pub fn read_position(self, text: &str) -> Result<Position, NotationError> {
        let in_position = |message| NotationError { clause: Clause::NotationPosition, message };
        let in_hands = |message| NotationError { clause: Clause::NotationHands, message };
        let mut fields = text.split_ascii_whitespace();
        let mut position = Position::empty(self, Side::Black);
        read_rows(&mut position, fields.next().unwrap_or("")).map_err(in_position)?;
        position.turn = read_turn(fields.next()).map_err(in_position)?;
        if self.family == Family::Shogi {
            read_hands(&mut position, fields.next()).map_err(in_hands)?;
            position.move_number = read_move_number(fields.next()).map_err(in_position)?;
            if let Some(extra) = fields.next() {
                return Err(in_position(format!("unexpected {} after the move number", excerpt(extra))));
            }
        }
        Ok(position)
    }

    /// A piece as a position spells it, such as `K` or `+r`.
    pub fn write_piece(self, piece: Piece) -> String {
        format!("{}{}", if piece.promoted { "+" } else { "" }, self.letter_of(piece))
    }

    fn letter_of(self, piece: Piece) -> char {
        let letter = piece.kind.letter();
        if piece.side == self.bottom_side() { letter } else { letter.to_ascii_lowercase() }
    }

    fn piece_of(self, letter: char) -> Option<Piece> {
        let bottom = self.bottom_side();
        let side = if letter.is_ascii_uppercase() { bottom } else { bottom.opponent() };
        Some(Piece::new(side, Kind::new(letter)?))
    }
}

fn read_rows(position: &mut Position, text: &str) -> Result<(), String> {
    let board = position.board();
    let rows = text.split('/').count();
    if rows != usize::from(board.ranks) {
        return Err(format!(
            "the board needs {} ranks separated by `/`, but {} has {rows}",
            board.ranks,
            excerpt(text)
        ));
    }
    for (row, text) in (0..).zip(text.split('/')) {
        read_row(position, row, text)
            .map_err(|cause| format!("rank {} ({}) {cause}", board.rank_name(row), excerpt(text)))?;
    }
    Ok(())
}

fn read_row(position: &mut Position, row: u8, text: &str) -> Result<(), String> {
    let board = position.board();
    let mut width: u32 = 0;
    let mut chars = text.chars().peekable();
    while chars.peek().is_some() {
        if let Some(empty) = take_count(&mut chars) {
            width = width.saturating_add(empty);
            continue;
        }
        let promoted = board.family == Family::Shogi && chars.next_if_eq(&'+').is_some();
        let letter = chars.next().ok_or("ends in `+`")?;
        let piece = board.piece_of(letter).ok_or_else(|| format!("has {letter:?} where a piece's letter belongs"))?;
        if let Ok(column) = u8::try_from(width) {
            position.set(Square { row, column }, Some(Piece { promoted, ..piece }));
        }
        width = width.saturating_add(1);
    }
    if width == u32::from(board.files) { Ok(()) } else { Err(format!("has {width} squares, not {}", board.files)) }
}

/// A decimal number with no leading zero.
fn take_count(chars: &mut Peekable<Chars<'_>>) -> Option<u32> {
    let mut count = chars.next_if(|c| matches!(c, '1'..='9'))?.to_digit(10)?;
    while let Some(digit) = chars.next_if(char::is_ascii_digit) {
        count = count.saturating_mul(10).saturating_add(digit.to_digit(10)?);
    }
    Some(count)
}

fn read_turn(field: Option<&str>) -> Result<Side, String> {
    match field {
        Some("b") => Ok(Side::Black),
        Some("w") => Ok(Side::White),
        Some(other) => Err(format!("the side to move is `b` or `w`, not {}", excerpt(other))),
        None => Err("the side to move (`b` or `w`) is missing after the board".into()),
    }
}

/// `notation.hands`: reads both hands, in any order.
fn read_hands(position: &mut Position, field: Option<&str>) -> Result<(), String> {
    let text = field.ok_or("the hands are missing after the side to move (write `-` for none)")?;
    if text == "-" {
        return Ok(());
    }
    let mut chars = text.chars().peekable();
    while chars.peek().is_some() {
        let count = take_count(&mut chars).unwrap_or(1);
        let letter = chars.next().ok_or_else(|| format!("the hands {} end in a count with no piece", excerpt(text)))?;
        let Some(Piece { side, kind, .. }) = position.board().piece_of(letter) else {
            return Err(format!("the hands {} have {letter:?} where a piece's letter belongs", excerpt(text)));
        };
        let total = count.saturating_add(position.in_hand(side, kind).into());
        let total =
            u8::try_from(total).map_err(|_| format!("the hands {} hold more than 255 of {letter:?}", excerpt(text)))?;
        position.set_in_hand(side, kind, total);
    }
    Ok(())
}

fn read_move_number(field: Option<&str>) -> Result<u32, String> {
    let Some(text) = field else { return Ok(1) };
    match text.parse::<u32>() {
        Ok(number) if !text.starts_with('+') => Ok(number.max(1)),
        _ => Err(format!("the move number is a whole number up to {}, not {}", u32::MAX, excerpt(text))),
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Each write to a formatter is a call through a pointer, so the text is gathered first.
        let mut text = String::with_capacity(128);
        for row in 0..self.board().ranks {
            if row > 0 {
                text.push('/');
            }
            push_row(&mut text, self, row);
        }
        text.push_str(if self.turn == Side::Black { " b" } else { " w" });
        if self.board().family == Family::Shogi {
            text.push(' ');
            push_hands(&mut text, self)?;
            write!(text, " {}", self.move_number)?;
        }
        f.write_str(&text)
    }
}

fn push_row(text: &mut String, position: &Position, row: u8) {
    let board = position.board();
    let mut empty = 0;
    for column in 0..board.files {
        let Some(piece) = position.at(Square { row, column }) else {
            empty += 1;
            continue;
        };
        if empty > 0 {
            push_number(text, std::mem::take(&mut empty));
        }
        if piece.promoted {
            text.push('+');
        }
        text.push(board.letter_of(piece));
    }
    if empty > 0 {
        push_number(text, empty);
    }
}

fn push_hands(text: &mut String, position: &Position) -> fmt::Result {
    let mut any = false;
    for side in Side::BOTH {
        for (kind, count) in position.hand(side) {
            if count > 1 {
                write!(text, "{count}")?;
            }
            text.push(position.board().letter_of(Piece::new(side, kind)));
            any = true;
        }
    }
    if any { Ok(()) } else { text.write_char('-') }
}
