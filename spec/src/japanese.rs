//! The text of a move in Japanese notation, part by part. Which parts a move has is the reference's to say.
//!
//! Shared by the shinpan crates; not a stable API.

use crate::input::excerpt;
pub use crate::variant::face_names::Face;
use crate::variant::face_names::{USUAL_NAMES, names};
use crate::{Board, Kind, PieceType, Side, Square, Variant};

const NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];
/// The first spelling of each is the one that is written.
const HINTS: [(Hint, &str); 6] = [
    (Hint::Left, "左"),
    (Hint::Right, "右"),
    (Hint::Straight, "直"),
    (Hint::Up, "上行入"),
    (Hint::Back, "引下"),
    (Hint::Across, "寄"),
];
const ACTIONS: [(Action, &str); 6] = [
    (Action::Decline, "不成"),
    (Action::Decline, "成らず"),
    (Action::Decline, "生"),
    (Action::Promote, "成"),
    (Action::Drop, "打"),
    (Action::Drop, "合"),
];

/// A side or a motion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Hint {
    Left,
    Right,
    Straight,
    Up,
    Back,
    Across,
}

/// 成, 不成 or 打.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Action {
    Promote,
    Decline,
    Drop,
}

/// What a text says, whatever its spelling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notated {
    /// The side whose mark it has.
    pub side: Option<Side>,
    /// The destination, which 同 may stand in for.
    pub to: Option<Square>,
    /// Whether it has 同.
    pub is_same: bool,
    /// The face before the move.
    pub face: Face,
    /// In the order in which they are written.
    pub hints: Vec<Hint>,
    /// Its last mark.
    pub action: Option<Action>,
    /// The origin, in brackets.
    pub from: Option<Square>,
}

pub const FALSE_SAME: &str = "it has 同, but the last move ended on another square";

impl Notated {
    /// Whether it has both a square and 同, and the last move ended elsewhere.
    pub fn has_a_false_same(&self, last: Option<Square>) -> bool {
        self.is_same && self.to.zip(last).is_some_and(|(to, last)| to != last)
    }
}

/// The side that a mark such as ▲ stands for.
pub fn side_of_mark(mark: char) -> Option<Side> {
    match mark {
        '▲' | '▼' | '☗' | '⛊' => Some(Side::Black),
        '△' | '▽' | '☖' | '⛉' => Some(Side::White),
        _ => None,
    }
}

/// ▲ or △.
pub fn mark_of(side: Side) -> char {
    if side == Side::Black { '▲' } else { '△' }
}

/// A number from 1 to 99 in kanji.
pub fn write_kanji(number: u8) -> String {
    let numeral = |digit: u8| NUMERALS.get(usize::from(digit).wrapping_sub(1)).copied();
    let (tens, ones) = (number / 10, number % 10);
    [numeral(tens).filter(|_| tens > 1), (tens > 0).then_some('十'), numeral(ones)].into_iter().flatten().collect()
}

/// A number in full-width digits.
pub fn write_wide(number: u8) -> String {
    number.to_string().chars().filter_map(|digit| char::from_u32(u32::from(digit) + 0xFEE0)).collect()
}

/// The value of a half-width digit, or of a kanji from 一 to 九.
pub fn digit(c: char) -> Option<u32> {
    c.to_digit(10).or_else(|| (1..).zip(NUMERALS).find(|&(_, numeral)| numeral == c).map(|(number, _)| number))
}

/// A rank in kanji at the start of a text, and the text after it.
fn read_rank(text: &str) -> Option<(u32, &str)> {
    let (tens, rest) = text.strip_prefix('十').map_or((0, text), |rest| (10, rest));
    match rest.chars().next().filter(|c| !c.is_ascii()).and_then(|c| Some((digit(c)?, c.len_utf8()))) {
        Some((ones, length)) => Some((tens + ones, &rest[length..])),
        None => (tens > 0).then_some((tens, rest)),
    }
}

impl Board {
    /// The square with this file and rank, counted from 1 at 1a.
    #[doc(hidden)]
    pub fn numbered(self, file: u32, rank: u32) -> Option<Square> {
        let (column, row) = (u32::from(self.files()).checked_sub(file)?, rank.checked_sub(1)?);
        Some(Square { row: row.try_into().ok()?, column: column.try_into().ok()? }).filter(|&it| self.contains(it))
    }

    /// The file and the rank of a square, counted so.
    #[doc(hidden)]
    pub fn numbers(self, square: Square) -> (u8, u8) {
        (self.files().saturating_sub(square.column), square.row.saturating_add(1))
    }
}

/// Reads and writes one variant's moves.
pub struct Spelling<'a> {
    board: Board,
    /// Every name that is read. The first of a face's is the one that is written.
    names: Vec<(&'a str, Face)>,
}

impl<'a> Spelling<'a> {
    /// The variant's own names, then its symbols, then shogi's names.
    pub fn new(variant: &'a Variant) -> Spelling<'a> {
        let pieces: Vec<(Kind, &PieceType)> = variant.pieces().collect();
        let mut names = names(pieces.iter().copied()).unwrap_or_default();
        for &(kind, piece) in &pieces {
            names.push((&piece.name.symbol, (kind, false)));
            names.extend(piece.promoted.iter().map(|form| (form.name.symbol.as_str(), (kind, true))));
        }
        for (letter, plain, promoted) in USUAL_NAMES {
            let Some(kind) = Kind::new(letter) else { continue };
            names.extend(plain.iter().map(|&name| (name, (kind, false))));
            names.extend(promoted.iter().map(|&name| (name, (kind, true))));
        }
        names.retain(|(name, _)| !name.is_empty());
        Spelling { board: variant.board(), names }
    }

    fn names_of(&self, face: Face) -> impl Iterator<Item = &'a str> {
        self.names.iter().filter(move |(_, named)| *named == face).map(|&(name, _)| name)
    }

    /// What a move calls the face.
    pub fn name(&self, face: Face) -> &'a str {
        self.names_of(face).next().unwrap_or_default()
    }

    /// What a diagram calls it: one character, if it has one of its own.
    pub fn symbol(&self, face: Face) -> &'a str {
        let is_its_own = |name: &&str| name.chars().count() == 1 && self.read_face(name) == Some((face, ""));
        self.names_of(face).find(is_its_own).unwrap_or_else(|| self.name(face))
    }

    /// The face with the longest name at the start of a text, and the text after it.
    pub fn read_face<'t>(&self, text: &'t str) -> Option<(Face, &'t str)> {
        let fitting = self.names.iter().filter_map(|&(name, face)| Some((face, text.strip_prefix(name)?)));
        fitting.min_by_key(|(_, rest)| rest.len())
    }

    /// `japanese.square`: the file as a digit, then the rank as a kanji numeral.
    pub fn write_square(&self, square: Square) -> String {
        let (file, rank) = self.board.numbers(square);
        write_wide(file) + &write_kanji(rank)
    }

    /// The square at the start of a half-width text, and the text after it.
    pub fn read_square<'t>(&self, text: &'t str) -> Option<(Square, &'t str)> {
        let (file, after_file) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let in_full = || {
            let (rank, rest) = read_rank(after_file)?;
            Some((self.board.numbered(file.parse().ok()?, rank)?, rest))
        };
        let in_two_characters = || {
            let mut rest = text.chars();
            let (file, rank) = (digit(rest.next()?)?, digit(rest.next()?)?);
            Some((self.board.numbered(file, rank)?, rest.as_str()))
        };
        in_full().or_else(in_two_characters)
    }

    /// The text, with no space after 同.
    pub fn write(&self, notated: &Notated) -> String {
        let mut text: String = notated.side.map(mark_of).into_iter().collect();
        text.extend(notated.to.map(|to| self.write_square(to)));
        text.extend(notated.is_same.then_some('同'));
        text += self.name(notated.face);
        for hint in &notated.hints {
            text.extend(HINTS.iter().find(|(known, _)| known == hint).and_then(|(_, marks)| marks.chars().next()));
        }
        text.extend(ACTIONS.iter().find(|(known, _)| Some(*known) == notated.action).map(|&(_, mark)| mark));
        text.extend(notated.from.map(|from| match self.board.numbers(from) {
            (file @ ..=9, rank @ ..=9) => format!("({file}{rank})"),
            _ => format!("({})", self.write_square(from)),
        }));
        text
    }

    /// The move at the start of a half-width text, and the text after it.
    pub fn read<'t>(&self, text: &'t str) -> Result<(Notated, &'t str), String> {
        let is_a_mark = |c: char| side_of_mark(c).is_some();
        let refuse = |why: &str| {
            let end = text.char_indices().skip(1).find(|&(_, c)| is_a_mark(c)).map_or(text.len(), |(at, _)| at);
            format!("{} is not a move: {why}", excerpt(text[..end].trim()))
        };
        let side = text.chars().next().and_then(side_of_mark);
        let rest = text.strip_prefix(is_a_mark).unwrap_or(text).trim_start();
        let (to, rest) = self.read_square(rest).map_or((None, rest), |(to, rest)| (Some(to), rest));
        let same = rest.strip_prefix(['同', '仝']).map(|rest| rest.trim_start_matches("じく").trim_start());
        if to.is_none() && same.is_none() {
            return Err(refuse("it begins with neither a square nor 同"));
        }
        let (face, rest) = self.read_face(same.unwrap_or(rest)).ok_or_else(|| refuse("it names no piece"))?;
        let (hints, rest) = read_hints(rest);
        let action = ACTIONS.iter().find_map(|&(action, mark)| Some((Some(action), rest.strip_prefix(mark)?)));
        let (action, rest) = action.unwrap_or((None, rest));
        let (from, rest) = self.read_origin(rest).ok_or_else(|| refuse("its origin is not a square"))?;
        if action == Some(Action::Drop) && (from.is_some() || !hints.is_empty()) {
            return Err(refuse("a drop has no origin"));
        }
        Ok((Notated { side, to, is_same: same.is_some(), face, hints, action, from }, rest))
    }

    /// Brackets with a colon in them hold a time, and some programs give a drop the origin 00.
    fn read_origin<'t>(&self, text: &'t str) -> Option<(Option<Square>, &'t str)> {
        let bracketed = text.trim_start().strip_prefix('(').and_then(|rest| rest.split_once(')'));
        match bracketed.filter(|(inside, _)| !inside.contains(':')) {
            None => Some((None, text)),
            Some(("00", rest)) => Some((None, rest)),
            Some((inside, rest)) => match self.read_square(inside.trim_start_matches('←'))? {
                (from, "") => Some((Some(from), rest)),
                _ => None,
            },
        }
    }
}

fn read_hints(mut text: &str) -> (Vec<Hint>, &str) {
    let mut hints = Vec::new();
    while let Some((hint, rest)) =
        HINTS.iter().find_map(|&(hint, marks)| Some((hint, text.strip_prefix(|c| marks.contains(c))?)))
    {
        hints.push(hint);
        text = rest;
    }
    (hints, text)
}
