//! Tables of move words: reading them, checking them against a variant, and writing a variant's.
//!
//! ```
//! use shinpan_plc::Program;
//! use shinpan_plc::table::Table;
//! use shinpan_spec::Variant;
//!
//! let shogi = Variant::load("shogi")?;
//! let faults = Table::of_program(Program::Published).check(&shogi)?;
//! assert_eq!(faults.len(), 1);
//! assert_eq!(faults[0].piece, "+N");
//! # Ok::<(), shinpan_spec::InputError>(())
//! ```

mod csv;
mod word;

use std::fmt;

use shinpan_spec::repertoire::Repertoire;
use shinpan_spec::{Family, InputError, Piece, Variant};

use crate::Program;
use crate::map::faces;
use crate::model::FACES;
use crate::repertoire::REPERTOIRE;
pub use word::{Nibble, Word};

/// A move word for each of some pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Each piece as SFEN spells Black's, such as `+N`, and its word.
    rows: Vec<(String, Word)>,
}

/// A piece whose word is not what its variant needs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The piece, such as `+N`.
    pub piece: String,
    /// Its English name.
    pub name: String,
    /// The word that it needs.
    pub expected: Word,
    /// The word in the table, if there is one.
    pub actual: Option<Word>,
}

impl Table {
    /// The table that a built-in program writes at power-on.
    pub fn of_program(program: Program) -> Table {
        Table { rows: FACES.iter().map(|face| (face.letters.to_owned(), Word(face.word(program)))).collect() }
    }

    /// The table that a variant needs. The error names every piece that no word can express, or every rule whose
    /// effect on the words is unknown.
    pub fn of_variant(variant: &Variant) -> Result<Table, InputError> {
        Table::within(&REPERTOIRE, variant)
    }

    fn within(repertoire: &Repertoire, variant: &Variant) -> Result<Table, InputError> {
        let (board, origin) = (variant.board(), format!("the move words of `{}`", variant.id()));
        if board.family() != Family::Shogi {
            return Err(InputError::new(
                origin,
                "words describe only the shogi family, where moves do not depend on terrain",
            ));
        }
        if let Err(unknown) = repertoire.admit(variant) {
            let rules = unknown.names().join(", ");
            return Err(InputError::new(origin, format!("no word is known to express a move under {rules}")));
        }
        let (mut rows, mut defects) = (Vec::new(), Vec::new());
        for piece in faces(variant) {
            let letters = board.write_piece(piece);
            match Word::encode(variant.movements(piece), board.files().max(board.ranks()) - 1) {
                Ok(word) => rows.push((letters, word)),
                Err(why) => {
                    defects.push(format!("no word expresses the {} ({letters}): {why}", variant.piece_name(piece)))
                }
            }
        }
        InputError::check(origin, defects)?;
        Ok(Table { rows })
    }

    /// Each piece, such as `+N`, with its word.
    pub fn rows(&self) -> impl Iterator<Item = (&str, Word)> {
        self.rows.iter().map(|(piece, word)| (piece.as_str(), *word))
    }

    /// Every piece of the variant whose word here is wrong or missing.
    pub fn check(&self, variant: &Variant) -> Result<Vec<Fault>, InputError> {
        let needed = faces(variant).zip(Table::of_variant(variant)?.rows);
        let fault = |(face, (piece, expected)): (Piece, (String, Word))| {
            let actual = self.rows().find(|row| row.0 == piece).map(|row| row.1);
            (actual != Some(expected)).then(|| Fault { piece, name: variant.piece_name(face), expected, actual })
        };
        Ok(needed.filter_map(fault).collect())
    }
}

impl Fault {
    /// Each wrong nibble: what it should be, and what it is. There are none if the word is missing.
    pub fn nibbles(&self) -> impl Iterator<Item = (Nibble, Nibble)> {
        let pairs = self.expected.nibbles().into_iter().zip(self.actual.into_iter().flat_map(Word::nibbles));
        pairs.filter(|(expected, actual)| expected != actual)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let actual = self.actual.map_or("missing".into(), |word| word.to_string());
        write!(f, "{} ({}) is {actual} and should be {}", self.name, self.piece, self.expected)?;
        let says = |nibble: Nibble| format!("{:X} ({})", nibble.value(), nibble.meaning());
        self.nibbles().try_for_each(|(expected, actual)| {
            let (direction, digit) = (actual.direction(), actual.digit());
            write!(
                f,
                "\n  nibble {direction}, digit {digit} from the left, is {} and should be {}",
                says(actual),
                says(expected)
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variant_with_an_unknown_rule_gets_no_table() {
        let options = REPERTOIRE.options.iter().copied().filter(|&option| option != "play.hands");
        let smaller = Repertoire { options: Vec::from_iter(options).leak(), ..REPERTOIRE };
        let table = |id| Table::within(&smaller, &Variant::load(id).unwrap());

        assert_eq!(table("shogi").unwrap_err().defects, ["no word is known to express a move under play.hands"]);
        assert!(table("shogi-plc").is_ok());
    }
}
