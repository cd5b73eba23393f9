//! The nouns of every game here: sides, pieces, squares and moves.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A family of games that share their clauses and notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Family {
    /// Shogi and its relatives.
    Shogi,
    /// Jungle (Dou Shou Qi).
    Jungle,
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// Sente in the shogi family, at the bottom. At the top in Jungle.
    Black,
    /// Gote in the shogi family, at the top. At the bottom in Jungle.
    White,
}

impl Side {
    /// Black, then White.
    pub const BOTH: [Side; 2] = [Side::Black, Side::White];

    /// The other side.
    pub fn opponent(self) -> Side {
        match self {
            Side::Black => Side::White,
            Side::White => Side::Black,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Side::Black => "black",
            Side::White => "white",
        })
    }
}

/// A kind of piece, named by its letter. Promotion does not change a piece's kind.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(extend("pattern" = "^[A-Z]$"))]
pub struct Kind(pub(crate) u8);

impl Kind {
    /// The kind with this ASCII letter, in either case.
    pub const fn new(letter: char) -> Option<Kind> {
        if letter.is_ascii_alphabetic() { Some(Kind(letter.to_ascii_uppercase() as u8 - b'A')) } else { None }
    }

    /// All 26 kinds, in the order in which a hand is written.
    #[inline]
    pub fn all() -> impl Iterator<Item = Kind> {
        b"RBDYVTGSNLPACEFHIJKMOQUWXZ".iter().map(|letter| Kind(letter - b'A'))
    }

    /// The upper-case letter.
    pub fn letter(self) -> char {
        char::from(b'A' + self.0)
    }

    /// 0 for A, up to 25 for Z.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl TryFrom<String> for Kind {
    type Error = String;

    fn try_from(text: String) -> Result<Kind, String> {
        let letter = text.parse::<char>().ok().filter(char::is_ascii_uppercase);
        letter.and_then(Kind::new).ok_or_else(|| format!("{text:?} is not a piece letter from A to Z"))
    }
}

impl From<Kind> for String {
    fn from(kind: Kind) -> String {
        kind.to_string()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A piece on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// What it is.
    pub kind: Kind,
    /// Whether it shows its promoted face.
    pub promoted: bool,
}

impl Piece {
    /// An unpromoted piece.
    pub fn new(side: Side, kind: Kind) -> Piece {
        Piece { side, kind, promoted: false }
    }
}

/// A square, counted from the top left corner of the board as it is drawn: 9a in shogi, a9 in Jungle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    /// 0 at the top.
    pub row: u8,
    /// 0 at the left.
    pub column: u8,
}

impl Square {
    /// How many steps a king would take to the other square.
    ///
    /// ```
    /// # use shinpan_spec::Square;
    /// assert_eq!(Square { row: 0, column: 0 }.distance(Square { row: 2, column: 1 }), 2);
    /// ```
    pub fn distance(self, other: Square) -> u8 {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column))
    }
}

/// A move, legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A move from one square to another.
    Board {
        /// The origin.
        from: Square,
        /// The destination.
        to: Square,
        /// Whether the piece promotes.
        promote: bool,
    },
    /// A piece placed from the hand.
    Drop {
        /// What is placed.
        kind: Kind,
        /// The destination.
        to: Square,
    },
}

impl Move {
    /// Where the piece lands.
    pub fn destination(self) -> Square {
        match self {
            Move::Board { to, .. } | Move::Drop { to, .. } => to,
        }
    }
}

/// The shape of a board, and the notation that goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) family: Family,
    pub(crate) files: u8,
    pub(crate) ranks: u8,
}

impl Board {
    /// The most files, and the most ranks, that a board may have.
    pub const MAX_SIZE: u8 = 16;

    /// The family whose notation this board uses.
    pub fn family(self) -> Family {
        self.family
    }

    /// The width.
    pub fn files(self) -> u8 {
        self.files
    }

    /// The height.
    pub fn ranks(self) -> u8 {
        self.ranks
    }

    /// The side that sits at the bottom and is written in upper case.
    pub fn bottom_side(self) -> Side {
        match self.family {
            Family::Shogi => Side::Black,
            Family::Jungle => Side::White,
        }
    }

    /// Whether the square is on this board.
    #[inline]
    pub fn contains(self, square: Square) -> bool {
        square.column < self.files && square.row < self.ranks
    }

    /// Every square, row by row from the top left.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.ranks).flat_map(move |row| (0..self.files).map(move |column| Square { row, column }))
    }

    /// The square that lies so far forward and right of `from` as `side` sees it, if there is one.
    #[inline]
    pub fn offset(self, from: Square, side: Side, forward: i32, right: i32) -> Option<Square> {
        let facing = if side == self.bottom_side() { 1 } else { -1 };
        let row = u8::try_from(i64::from(from.row) - i64::from(forward) * facing).ok()?;
        let column = u8::try_from(i64::from(from.column) + i64::from(right) * facing).ok()?;
        Some(Square { row, column }).filter(|&square| self.contains(square))
    }

    /// How far forward and how far right `to` lies from `from`, as `side` sees it.
    #[inline]
    pub fn displacement(self, side: Side, from: Square, to: Square) -> (i32, i32) {
        let facing = if side == self.bottom_side() { 1 } else { -1 };
        let up = i32::from(from.row) - i32::from(to.row);
        let right = i32::from(to.column) - i32::from(from.column);
        (up * facing, right * facing)
    }

    /// How many ranks lie ahead of `square` for `side`: 0 on its last rank.
    pub fn ranks_ahead(self, side: Side, square: Square) -> u8 {
        if side == self.bottom_side() { square.row } else { (self.ranks - 1).saturating_sub(square.row) }
    }
}
