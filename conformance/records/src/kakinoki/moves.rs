//! Japanese move notation, as in `▲同　銀右上不成` and `７六歩(77)`.

use shinpan_spec::input::excerpt;
use shinpan_spec::{Kind, Side, Square, Variant};

use crate::record::{Face, Japanese, square};

pub const NUMERALS: &str = "一二三四五六七八九";
/// Each kind's letter, its names, and its promoted face's.
const NAMES: [(char, &[&str], &[&str]); 8] = [
    ('P', &["歩"], &["と", "个"]),
    ('L', &["香"], &["成香", "杏"]),
    ('N', &["桂"], &["成桂", "圭"]),
    ('S', &["銀"], &["成銀", "全"]),
    ('G', &["金"], &[]),
    ('B', &["角"], &["馬"]),
    ('R', &["飛"], &["龍", "竜"]),
    ('K', &["玉", "王"], &[]),
];

fn side_of_mark(mark: char) -> Option<Side> {
    [("▲▼☗⛊", Side::Black), ("△▽☖⛉", Side::White)]
        .into_iter()
        .find(|(marks, _)| marks.contains(mark))
        .map(|(_, side)| side)
}

pub fn is_side_mark(mark: char) -> bool {
    side_of_mark(mark).is_some()
}

/// 1 to 9, as a digit or a kanji.
pub fn digit(c: char) -> Option<u32> {
    c.to_digit(10).or_else(|| (1..).zip(NUMERALS.chars()).find(|&(_, numeral)| numeral == c).map(|(number, _)| number))
}

/// The variant's own symbols, then shogi's names.
pub struct Vocabulary<'a> {
    variant: &'a Variant,
    names: Vec<(&'a str, Face)>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(variant: &'a Variant) -> Vocabulary<'a> {
        let mut names = Vec::new();
        for (kind, piece) in variant.pieces() {
            names.push((piece.name.symbol.as_str(), (kind, false)));
            names.extend(piece.promoted.iter().map(|form| (form.name.symbol.as_str(), (kind, true))));
        }
        for (kind, plain, promoted) in
            NAMES.iter().filter_map(|&(letter, plain, promoted)| Some((Kind::new(letter)?, plain, promoted)))
        {
            names.extend(
                plain
                    .iter()
                    .map(|&name| (name, (kind, false)))
                    .chain(promoted.iter().map(|&name| (name, (kind, true)))),
            );
        }
        names.retain(|(name, _)| !name.is_empty());
        Vocabulary { variant, names }
    }

    pub fn read_face<'t>(&self, text: &'t str) -> Option<(Face, &'t str)> {
        self.names.iter().find_map(|&(name, face)| Some((face, text.strip_prefix(name)?)))
    }

    fn read_square<'t>(&self, text: &'t str) -> Option<(Square, &'t str)> {
        let mut rest = text.chars();
        let (file, rank) = (digit(rest.next()?)?, digit(rest.next()?)?);
        Some((square(self.variant.board(), file, rank)?, rest.as_str()))
    }

    pub fn holds_a_move(&self, line: &str) -> bool {
        line.char_indices()
            .any(|(at, _)| self.read_square(&line[at..]).is_some_and(|(_, rest)| self.read_face(rest).is_some()))
    }

    /// The move at the start of the text, its side if it is marked, and the text after it.
    pub fn read_move<'t>(&self, text: &'t str) -> Result<(Option<Side>, Japanese, &'t str), String> {
        let refuse = |why: &str| {
            let end = text.char_indices().skip(1).find(|&(_, c)| is_side_mark(c)).map_or(text.len(), |(at, _)| at);
            format!("{} is not a move: {why}", excerpt(text[..end].trim()))
        };
        let side = text.chars().next().and_then(side_of_mark);
        let rest = text.strip_prefix(is_side_mark).unwrap_or(text).trim_start();
        let (to, rest) = self.read_square(rest).map_or((None, rest), |(to, rest)| (Some(to), rest));
        let same = rest.strip_prefix(['同', '仝']).map(|rest| rest.trim_start_matches("じく").trim_start());
        if to.is_none() && same.is_none() {
            return Err(refuse("it begins with neither a square nor 同"));
        }
        let (face, rest) = self.read_face(same.unwrap_or(rest)).ok_or_else(|| refuse("it names no piece"))?;
        let after_hints = rest.trim_start_matches(|c| "左右直上引寄行入下".contains(c));
        let hints = rest[..rest.len() - after_hints.len()].replace(['行', '入'], "上").replace('下', "引");
        let action = ["不成", "成らず", "生", "成", "打", "合"]
            .into_iter()
            .find(|action| after_hints.starts_with(action))
            .unwrap_or_default();
        let mut rest = &after_hints[action.len()..];
        let mut from = None;
        if let Some((digits, after)) = rest
            .trim_start()
            .strip_prefix('(')
            .and_then(|inner| inner.split_at_checked(2))
            .filter(|(_, after)| after.starts_with(')'))
        {
            from = self.read_square(digits).map(|(square, _)| square);
            if from.is_none() && digits != "00" {
                return Err(refuse("its origin is not a square"));
            }
            rest = &after[1..];
        }
        let is_drop = ["打", "合"].contains(&action);
        let is_on_board = from.is_some() || !hints.is_empty() || !(is_drop || action.is_empty());
        if is_drop && is_on_board {
            return Err(refuse("a drop has no origin"));
        }
        Ok((side, Japanese { to, face, from, hints, promote: action == "成", is_on_board, is_drop }, rest))
    }
}
