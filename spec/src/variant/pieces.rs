//! What a variant file says about each piece.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::input::excerpt;
use crate::{Board, Kind};

/// What something is called.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Names {
    /// In English.
    pub en: String,
    /// In Japanese.
    pub ja: String,
    /// The Japanese name in hiragana.
    pub reading: String,
    /// In Chinese.
    pub zh: String,
    /// The one character that stands for it on a drawn board.
    pub symbol: String,
}

/// One face of a piece: its names, and how it moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Form {
    /// What it is called.
    pub name: Names,
    /// Its movements, such as `[F, FL2, "B*", FFL]`.
    pub moves: Vec<Movement>,
}

/// A kind of piece. Each family uses its own fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct PieceType {
    /// What it is called.
    pub name: Names,
    /// Shogi: its movements while unpromoted, such as `[F, FL2, "B*", FFL]`.
    pub moves: Vec<Movement>,
    /// Shogi: its promoted face, if it has one.
    pub promoted: Option<Form>,
    /// Shogi: whether it is the king.
    pub royal: bool,
    /// Shogi: whether it may not be dropped on a file that holds an unpromoted one of the same side.
    pub one_per_file: bool,
    /// Shogi: whether it may not be dropped with mate.
    pub no_drop_mate: bool,
    /// Shogi: its worth in a declaration or an impasse.
    pub points: u8,
    /// Jungle: its strength, from 1 up.
    pub rank: u8,
    /// Jungle: whether it may enter the water.
    pub swims: bool,
    /// Jungle: whether it jumps a river along a rank.
    pub jumps_across: bool,
    /// Jungle: whether it jumps a river along a file.
    pub jumps_lengthwise: bool,
    /// Jungle: the higher-ranking kinds that it captures all the same.
    pub also_takes: Vec<Kind>,
    /// Jungle: the kinds that it may not capture, whatever their rank.
    pub never_takes: Vec<Kind>,
}

impl PieceType {
    /// The movements of one face: none for a face that the piece lacks.
    #[inline]
    pub fn movements(&self, promoted: bool) -> &[Movement] {
        match (promoted, &self.promoted) {
            (false, _) => &self.moves,
            (true, Some(form)) => &form.moves,
            (true, None) => &[],
        }
    }

    /// The names of one face.
    pub fn names(&self, promoted: bool) -> &Names {
        self.promoted.as_ref().filter(|_| promoted).map_or(&self.name, |form| &form.name)
    }
}

/// A direction and a range as the mover sees them (`F`, `BL2`, `R*`), or a leap (`FFL`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(extend("pattern" = r"^(F*|B*)(L*|R*)([1-9][0-9]?|\*)?$"))]
#[non_exhaustive]
pub struct Movement {
    /// Ranks forward in one stride; negative is back.
    pub forward: i8,
    /// Files to the right in one stride; negative is left.
    pub right: i8,
    /// The most strides in one move: [`Movement::UNLIMITED`] for `*`, and 1 for a leap.
    pub range: u8,
}

impl Movement {
    /// The range of a slide that runs to the edge of any board.
    pub const UNLIMITED: u8 = Board::MAX_SIZE;

    /// Whether the stride goes further than a neighbouring square.
    #[inline]
    pub fn is_leap(self) -> bool {
        self.forward.unsigned_abs() > 1 || self.right.unsigned_abs() > 1
    }

    /// Each displacement, forward and right, that it makes on an endless empty board.
    pub fn reach(self) -> impl Iterator<Item = (i32, i32)> {
        (1..=i32::from(self.range)).map(move |n| (n * i32::from(self.forward), n * i32::from(self.right)))
    }
}

impl TryFrom<String> for Movement {
    type Error = String;

    fn try_from(text: String) -> Result<Movement, String> {
        let letters = text.trim_end_matches(|c: char| c == '*' || c.is_ascii_digit());
        let count = |letter| letters.matches(letter).count().min(usize::from(Board::MAX_SIZE)) as i8;
        let range = match &text[letters.len()..] {
            "" => Some(1),
            "*" => Some(Movement::UNLIMITED),
            digits => digits.parse().ok().filter(|range| (1..=Movement::UNLIMITED).contains(range)),
        };
        let stride = Movement { forward: count('F') - count('B'), right: count('R') - count('L'), range: 1 };
        match range {
            Some(2..) if stride.is_leap() => Err(format!("{} is a leap, which takes no range", excerpt(&text))),
            Some(range) if !letters.is_empty() && stride.to_string() == letters => Ok(Movement { range, ..stride }),
            _ => Err(format!(
                "{} is not a movement: write F or B, then L or R, then a range from 1 to 16 or *, as in F, BL2, R* or the leap FFL",
                excerpt(&text)
            )),
        }
    }
}

impl From<Movement> for String {
    fn from(movement: Movement) -> String {
        movement.to_string()
    }
}

impl fmt::Display for Movement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let along = if self.forward > 0 { "F" } else { "B" }.repeat(self.forward.unsigned_abs().into());
        let across = if self.right > 0 { "R" } else { "L" }.repeat(self.right.unsigned_abs().into());
        match self.range {
            1 => write!(f, "{along}{across}"),
            Movement::UNLIMITED => write!(f, "{along}{across}*"),
            range => write!(f, "{along}{across}{range}"),
        }
    }
}
