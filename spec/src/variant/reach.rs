//! A face's movements, looked up by where they lead.

use super::pieces::Movement;
use crate::Board;

/// Further along either axis than any two squares lie apart.
const FURTHEST: i32 = Board::MAX_SIZE as i32;
const SPAN: usize = 2 * FURTHEST as usize + 1;

/// For each displacement, the range of the movement that makes it, or 0. A valid face has at most one such movement.
pub(super) struct Reach([[u8; SPAN]; SPAN]);

impl Reach {
    /// `None` for a face with no movements, so that the letters that a variant does not use take no room.
    pub fn of(movements: &[Movement]) -> Option<Box<Reach>> {
        if movements.is_empty() {
            return None;
        }
        let mut ranges = [[0; SPAN]; SPAN];
        for movement in movements {
            for (forward, right) in movement.reach() {
                ranges[index(forward)][index(right)] = movement.range;
            }
        }
        Some(Box::new(Reach(ranges)))
    }

    #[inline]
    pub fn range(&self, forward: i32, right: i32) -> Option<u8> {
        self.0.get(index(forward))?.get(index(right)).copied().filter(|&range| range > 0)
    }
}

/// Out of bounds if no movement goes that far.
#[inline]
fn index(distance: i32) -> usize {
    distance.wrapping_add(FURTHEST) as usize
}
