//! A set of moves that answers at once, where a sorted list would need sorting and searching.

use shinpan_spec::{Board, Move, Square};

const KINDS: usize = 26;

/// A bit for each move that could be written on one board. It holds no move that leaves the board.
pub struct MoveSet {
    board: Board,
    words: Vec<u64>,
}

impl MoveSet {
    pub fn new(board: Board, moves: &[Move]) -> MoveSet {
        let bits = (area(board) + KINDS) * area(board) * 2;
        let mut set = MoveSet { board, words: vec![0; bits.div_ceil(64)] };
        for &mv in moves {
            if let Some((word, bit)) = set.place_of(mv) {
                set.words[word] |= bit;
            }
        }
        set
    }

    #[inline]
    pub fn contains(&self, mv: Move) -> bool {
        self.place_of(mv).is_some_and(|(word, bit)| self.words[word] & bit != 0)
    }

    /// Returns whether the move was there.
    #[inline]
    pub fn remove(&mut self, mv: Move) -> bool {
        let Some((word, bit)) = self.place_of(mv) else { return false };
        let was_there = self.words[word] & bit != 0;
        self.words[word] &= !bit;
        was_there
    }

    /// The move's word, and its bit in that word.
    #[inline]
    fn place_of(&self, mv: Move) -> Option<(usize, u64)> {
        let board = self.board;
        let number = |square: Square| {
            let number = usize::from(square.row) * usize::from(board.files()) + usize::from(square.column);
            board.contains(square).then_some(number)
        };
        let (origin, promote) = match mv {
            Move::Board { from, promote, .. } => (number(from)?, promote),
            Move::Drop { kind, .. } => (area(board) + kind.index(), false),
        };
        let index = (origin * area(board) + number(mv.destination())?) * 2 + usize::from(promote);
        Some((index / 64, 1 << (index % 64)))
    }
}

#[inline]
fn area(board: Board) -> usize {
    usize::from(board.files()) * usize::from(board.ranks())
}

#[cfg(test)]
mod tests {
    use shinpan_spec::{Kind, Variant};

    use super::*;

    #[test]
    fn each_move_has_a_bit_of_its_own() {
        let board = Variant::load("jungle").unwrap().board();
        let mut moves = Vec::new();
        for to in board.squares() {
            moves.extend(
                board.squares().flat_map(|from| [false, true].map(|promote| Move::Board { from, to, promote })),
            );
            moves.extend(Kind::all().map(|kind| Move::Drop { kind, to }));
        }
        let mut set = MoveSet::new(board, &moves);
        let (from, to) = (Square { row: 0, column: 0 }, Square { row: 0, column: board.files() });
        assert!(!set.contains(Move::Board { from, to, promote: false }));
        for mv in moves {
            assert!(set.contains(mv) && set.remove(mv), "{mv:?}");
            assert!(!set.contains(mv) && !set.remove(mv), "{mv:?}");
        }
    }
}
