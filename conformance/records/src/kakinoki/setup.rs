//! The first position: a named handicap, or a drawn board with its hands.

use shinpan_spec::input::excerpt;
use shinpan_spec::{Piece, Position, Side, Square, Variant};

use super::moves::{Vocabulary, digit};
use super::{header, split_number};
use crate::record::{add_to_hand, give_the_rest};

/// The squares that White clears. White's left is file 1.
const HANDICAPS: [(&str, &str); 18] = [
    ("香", "1a"),
    ("左香", "1a"),
    ("右香", "9a"),
    ("両香", "1a 9a"),
    ("角", "2b"),
    ("飛", "8b"),
    ("飛車", "8b"),
    ("飛香", "8b 1a"),
    ("二枚", "8b 2b"),
    ("三枚", "8b 2b 1a"),
    ("四枚", "8b 2b 1a 9a"),
    ("五枚", "8b 2b 1a 9a 8a"),
    ("左五枚", "8b 2b 1a 9a 2a"),
    ("六枚", "8b 2b 1a 9a 2a 8a"),
    ("左七枚", "8b 2b 1a 9a 2a 8a 3a"),
    ("右七枚", "8b 2b 1a 9a 2a 8a 7a"),
    ("八枚", "8b 2b 1a 9a 2a 8a 3a 7a"),
    ("十枚", "8b 2b 1a 9a 2a 8a 3a 7a 4a 6a"),
];

pub struct Setup<'a> {
    variant: &'a Variant,
    handicap: Option<String>,
    /// The rows drawn so far, and the hands.
    drawn: Position,
    rows: u8,
    takes_the_rest: Option<Side>,
    turn: Option<Side>,
    /// Whose mark the first move has, which is all that some diagrams say of the turn.
    pub first_marked: Option<Side>,
    pub moves_before: usize,
}

fn side_named(text: &str) -> Option<Side> {
    let names = [("先手", Side::Black), ("下手", Side::Black), ("後手", Side::White), ("上手", Side::White)];
    names.into_iter().find(|(name, _)| text.starts_with(name)).map(|(_, side)| side)
}

/// A count from 1 to 99 in kanji or digits. Nothing at all is 1.
fn read_count(text: &str) -> Option<u32> {
    match text.chars().collect::<Vec<_>>()[..] {
        [] => Some(1),
        ['十'] => Some(10),
        ['十', ones] => Some(10 + digit(ones)?),
        [ones] => digit(ones),
        [tens, '十'] => Some(10 * digit(tens)?),
        [tens, '十', ones] | [tens, ones] => Some(10 * digit(tens)? + digit(ones)?),
        _ => None,
    }
}

impl<'a> Setup<'a> {
    pub fn new(variant: &'a Variant) -> Setup<'a> {
        let drawn = Position::empty(variant.board(), Side::Black);
        Setup {
            variant,
            handicap: None,
            drawn,
            rows: 0,
            takes_the_rest: None,
            turn: None,
            first_marked: None,
            moves_before: 0,
        }
    }

    pub fn has_diagram(&self) -> bool {
        self.rows > 0
    }

    pub fn is_given(&self) -> bool {
        self.has_diagram() || self.handicap.is_some()
    }

    /// Returns whether the line was about the first position.
    pub fn take(&mut self, line: &str, vocabulary: &Vocabulary) -> Result<bool, String> {
        let is_frame = line.starts_with("+-")
            || line
                .chars()
                .filter(|c| !c.is_whitespace())
                .eq((1..=self.variant.board().files()).rev().filter_map(|file| char::from_digit(file.into(), 10)));
        match header(line) {
            Some(("手合割", name)) => self.handicap = Some(name.to_owned()),
            Some((key, list)) if key.ends_with("持駒") || key.ends_with("持ち駒") => {
                self.take_hand(side_named(key).unwrap_or(Side::Black), list, vocabulary)?
            }
            Some(("手番", name)) => self.turn = side_named(name),
            Some(_) => return Ok(false),
            None if line.starts_with('|') => self.take_row(line, vocabulary)?,
            None if line.ends_with("手番") && side_named(line).is_some() => self.turn = side_named(line),
            None => match line.strip_prefix("手数=") {
                Some(rest) => {
                    self.moves_before =
                        split_number(rest.trim_start()).map_or(0, |(moves, _)| moves.min(u32::MAX as usize))
                }
                None => return Ok(is_frame),
            },
        }
        Ok(true)
    }

    fn take_hand(&mut self, side: Side, list: &str, vocabulary: &Vocabulary) -> Result<(), String> {
        if list.starts_with("残") {
            self.takes_the_rest = Some(side);
            return Ok(());
        }
        let mut rest = list.trim_start_matches("なし").trim_start_matches("無し");
        while !rest.is_empty() {
            let refuse = || format!("{} is not a piece and a count", excerpt(rest));
            let ((kind, _), after) =
                vocabulary.read_face(rest).filter(|((_, promoted), _)| !promoted).ok_or_else(refuse)?;
            let next = after.trim_start_matches(|c| c == '十' || digit(c).is_some());
            add_to_hand(
                &mut self.drawn,
                side,
                kind,
                read_count(&after[..after.len() - next.len()]).ok_or_else(refuse)?,
            );
            rest = next.trim_start_matches([' ', '\t', '、', ',']);
        }
        Ok(())
    }

    fn take_row(&mut self, line: &str, vocabulary: &Vocabulary) -> Result<(), String> {
        let board = self.variant.board();
        let wrong_size = || {
            format!("the diagram is not {} squares by {}, as {} is", board.files(), board.ranks(), self.variant.id())
        };
        if self.rows >= board.ranks() {
            return Err(wrong_size());
        }
        let mut cells = line.split('|').nth(1).unwrap_or_default().trim();
        for column in 0..board.files() {
            let side = if cells.starts_with(['v', 'V']) { Side::White } else { Side::Black };
            let cell = cells.strip_prefix(['v', 'V', '^']).unwrap_or(cells).trim_start();
            let (piece, rest) = match (cell.strip_prefix(['・', '･']), vocabulary.read_face(cell)) {
                (Some(rest), _) => (None, rest),
                (_, Some(((kind, promoted), rest))) => (Some(Piece { side, kind, promoted }), rest),
                _ if cell.is_empty() => return Err(wrong_size()),
                _ => return Err(format!("{} begins with neither a piece nor an empty square", excerpt(cell))),
            };
            self.drawn.set(Square { row: self.rows, column }, piece);
            cells = rest.trim_start();
        }
        self.rows += 1;
        if cells.is_empty() { Ok(()) } else { Err(wrong_size()) }
    }

    fn cleared_squares(&self) -> Result<Option<&'static str>, String> {
        let name = self.handicap.as_deref().unwrap_or_default();
        let names = self.variant.name();
        if ["", "平手", &names.ja].contains(&name) {
            return Ok(None);
        }
        let stem = name.trim_end_matches('ち').strip_suffix('落');
        let found = HANDICAPS.iter().find(|(known, _)| stem == Some(known)).map(|&(_, squares)| Some(squares));
        found.ok_or_else(|| format!("the handicap {} is not a known one, and no diagram shows it", excerpt(name)))
    }

    pub fn position(&self) -> Result<Position, String> {
        let (board, mut position) = (self.variant.board(), self.drawn.clone());
        if self.has_diagram() {
            if self.rows < board.ranks() {
                return Err(format!("the diagram has {} of its {} ranks", self.rows, board.ranks()));
            }
            position.turn = self.first_marked.unwrap_or(Side::Black);
        } else {
            let cleared = self.cleared_squares()?;
            let removed: Vec<Square> =
                cleared.unwrap_or_default().split(' ').filter_map(|name| board.read_square(name)).collect();
            let start = self.variant.start();
            start
                .pieces()
                .filter(|(square, _)| !removed.contains(square))
                .for_each(|(square, piece)| _ = position.set(square, Some(piece)));
            position.turn = if cleared.is_some() { Side::White } else { start.turn };
        }
        self.takes_the_rest.into_iter().for_each(|side| give_the_rest(self.variant, &mut position, side));
        position.turn = self.turn.unwrap_or(position.turn);
        position.move_number = u32::try_from(self.moves_before + 1).unwrap_or(u32::MAX);
        Ok(position)
    }
}
