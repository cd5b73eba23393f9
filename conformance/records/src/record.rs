//! What a record says, before any of it is judged.

use serde::Serialize;
use shinpan_spec::{Board, Kind, Move, Piece, Position, Side, Square, Variant};

/// The most moves in one game, with its variations.
pub const MAX_MOVES: usize = 100_000;
const MAX_RESULTS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Kif,
    Ki2,
    Csa,
    /// USI `position` lines and plain move lists.
    Moves,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Unreadable {
    pub line: usize,
    pub cause: String,
}

impl std::fmt::Display for Unreadable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for Unreadable {}

#[derive(Clone, Debug)]
pub struct Record {
    pub format: Format,
    /// Where it begins.
    pub line: usize,
    pub(crate) first: Position,
    /// The main line, then each variation as it is written.
    pub(crate) branches: Vec<Branch>,
    pub(crate) notes: Vec<String>,
    pub(crate) size: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Branch {
    pub line: usize,
    /// How many moves it shares with the branch before it.
    pub shared: usize,
    pub moves: Vec<Written>,
    pub results: Vec<Recorded>,
    /// Why a variation could not be read to its end.
    pub flaw: Option<Unreadable>,
}

#[derive(Clone, Debug)]
pub(crate) struct Written {
    pub line: usize,
    pub text: String,
    /// The side that the record gives the move to.
    pub side: Option<Side>,
    pub notation: Notation,
}

/// A kind, and whether it is promoted.
pub(crate) type Face = (Kind, bool);

#[derive(Clone, Debug)]
pub(crate) enum Notation {
    Exact(Move),
    /// The face is the one shown after the move.
    Csa {
        from: Square,
        to: Square,
        face: Face,
    },
    Japanese(Japanese),
}

#[derive(Clone, Debug)]
pub(crate) struct Japanese {
    /// `None` for 同, the last move's destination.
    pub to: Option<Square>,
    /// The face before the move.
    pub face: Face,
    pub from: Option<Square>,
    /// Any of 左右直上引寄.
    pub hints: String,
    pub promote: bool,
    /// Whether it says 成, 不成 or a hint, which only a board move can.
    pub is_on_board: bool,
    pub is_drop: bool,
}

/// A statement of how the game ended.
#[derive(Clone, Debug)]
pub(crate) struct Recorded {
    pub line: usize,
    pub text: String,
    /// How many moves of its branch came before it.
    pub after: usize,
    pub cause: Cause,
    /// The winner, if it is named.
    pub winner: Option<Side>,
    /// How many moves it says that there were.
    pub length: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// An adjournment or an abandoned game, which claims no result.
    Unfinished,
    /// The side to move resigned or ran out of time.
    Concession,
    /// A win for a reason outside the rules, or for none that is given.
    Win,
    Foul,
    Mate,
    Declaration,
    Repetition,
    Impasse,
    /// A draw for a reason outside the rules.
    Draw,
}

impl Record {
    pub(crate) fn new(format: Format, first: Position) -> Record {
        Record { format, line: 1, first, branches: vec![Branch::default()], notes: Vec::new(), size: 0 }
    }

    pub(crate) fn branch(&mut self) -> &mut Branch {
        let last = self.branches.len() - 1;
        &mut self.branches[last]
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.size > 0 || !self.branches[0].results.is_empty()
    }

    fn grow(&mut self) -> Result<(), String> {
        self.size += 1;
        if self.size > MAX_MOVES {
            Err(format!("the game is longer than the limit of {MAX_MOVES} moves"))
        } else {
            Ok(())
        }
    }

    pub(crate) fn is_too_long(&self) -> bool {
        self.size > MAX_MOVES
    }

    pub(crate) fn add_move(
        &mut self,
        line: usize,
        text: &str,
        side: Option<Side>,
        notation: Notation,
    ) -> Result<(), String> {
        self.grow()?;
        self.branch().moves.push(Written { line, text: text.to_owned(), side, notation });
        Ok(())
    }

    pub(crate) fn add_variation(&mut self, line: usize, shared: usize) -> Result<(), String> {
        self.grow()?;
        self.branches.push(Branch { line, shared, ..Branch::default() });
        Ok(())
    }

    pub(crate) fn add_result(
        &mut self,
        line: usize,
        text: &str,
        cause: Cause,
        winner: Option<Side>,
        length: Option<usize>,
    ) -> Result<(), String> {
        let branch = self.branch();
        if branch.results.len() >= MAX_RESULTS {
            return Err(format!("the game has more than {MAX_RESULTS} results"));
        }
        branch.results.push(Recorded {
            line,
            text: text.chars().take(100).collect(),
            after: branch.moves.len(),
            cause,
            winner,
            length,
        });
        Ok(())
    }

    pub(crate) fn note(&mut self, note: String) {
        if self.notes.len() < MAX_RESULTS {
            self.notes.push(note);
        }
    }
}

/// The square with this file and rank, counted from 1 at 1a.
pub(crate) fn square(board: Board, file: u32, rank: u32) -> Option<Square> {
    let (column, row) = (u32::from(board.files()).checked_sub(file)?, rank.checked_sub(1)?);
    Some(Square { row: row.try_into().ok()?, column: column.try_into().ok()? }).filter(|&square| board.contains(square))
}

pub(crate) fn add_to_hand(position: &mut Position, side: Side, kind: Kind, count: u32) {
    let total = u32::from(position.in_hand(side, kind)).saturating_add(count);
    position.set_in_hand(side, kind, total.try_into().unwrap_or(u8::MAX));
}

/// Gives a side every piece but a king that is nowhere else, as a mating problem gives the defender.
pub(crate) fn give_the_rest(variant: &Variant, position: &mut Position, side: Side) {
    for (kind, _) in variant.pieces().filter(|(_, piece)| !piece.royal) {
        let both = |count: &dyn Fn(Side) -> u32| Side::BOTH.into_iter().map(count).sum::<u32>();
        let is_of_kind = |(_, piece): &(Square, Piece)| piece.kind == kind;
        let placed =
            position.pieces().filter(is_of_kind).count() as u32 + both(&|side| position.in_hand(side, kind).into());
        add_to_hand(position, side, kind, both(&|side| variant.set_count(side, kind)).saturating_sub(placed));
    }
}
