//! The order of moves: board moves before drops, and then field by field. Comparing one number is the quick way to it.

use std::cmp::Ordering;

use crate::{Kind, Move, Square};

impl Move {
    /// Sorts moves, several times faster than `slice::sort` does.
    #[doc(hidden)]
    pub fn sort(moves: &mut [Move]) {
        let mut keys: Vec<u64> = moves.iter().map(|mv| mv.key()).collect();
        keys.sort_unstable();
        for (mv, key) in moves.iter_mut().zip(keys) {
            *mv = Move::from_key(key);
        }
    }

    #[inline]
    fn key(self) -> u64 {
        u64::from_be_bytes(match self {
            Move::Board { from, to, promote } => [0, 0, 0, from.row, from.column, to.row, to.column, promote.into()],
            Move::Drop { kind, to } => [0, 0, 1, 0, kind.0, to.row, to.column, 0],
        })
    }

    fn from_key(key: u64) -> Move {
        match key.to_be_bytes() {
            [.., 0, from_row, from_column, row, column, promote] => Move::Board {
                from: Square { row: from_row, column: from_column },
                to: Square { row, column },
                promote: promote == 1,
            },
            [.., kind, row, column, _] => Move::Drop { kind: Kind(kind), to: Square { row, column } },
        }
    }
}

impl Ord for Move {
    #[inline]
    fn cmp(&self, other: &Move) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl PartialOrd for Move {
    #[inline]
    fn partial_cmp(&self, other: &Move) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_ordered_field_by_field() {
        let squares = [(0, 0), (0, 1), (0, 255), (1, 0), (255, 255)].map(|(row, column)| Square { row, column });
        let mut in_order = Vec::new();
        for from in squares {
            in_order
                .extend(squares.iter().flat_map(|&to| [false, true].map(|promote| Move::Board { from, to, promote })));
        }
        for kind in ('A'..='Z').filter_map(Kind::new) {
            in_order.extend(squares.map(|to| Move::Drop { kind, to }));
        }
        assert!(in_order.is_sorted_by(|earlier, later| earlier < later));

        let mut moves = Vec::from_iter(in_order.iter().rev().copied());
        Move::sort(&mut moves);
        assert_eq!(moves, in_order);
    }
}
