//! Finding checks that bring a position round again.

use std::collections::HashSet;

use shinpan_spec::{Move, Position};

use crate::generate::draft::Draft;

/// How many positions are searched for the way back.
const POSITIONS_SEARCHED: usize = 3000;

/// A cycle from the draft's position that begins with `first`, in which the mover always checks and no position comes
/// twice. It wanders for `detour` more plies before it turns for home.
pub fn cycle(draft: &mut Draft, first: Move, detour: usize) -> Option<Vec<Move>> {
    let changes_hands = matches!(first, Move::Drop { .. });
    let (mut position, mut moves) = (draft.rules().play(&draft.position, first).ok()?, vec![first]);
    let mut seen = HashSet::from([draft.position.fingerprint(), position.fingerprint()]);
    for _ in 0..detour {
        let mut steps = steps(draft, &position, changes_hands);
        steps.retain(|(_, next)| !seen.contains(&next.fingerprint()));
        let (mv, next) = draft.rng.choice(steps)?;
        seen.insert(next.fingerprint());
        moves.push(mv);
        position = next;
    }
    // Breadth first. Each entry has the index of the one that it came from, and the move.
    let mut reached: Vec<(Position, Option<(usize, Move)>)> = vec![(position, None)];
    for index in 0..POSITIONS_SEARCHED {
        for (mv, next) in steps(draft, &reached.get(index)?.0, changes_hands) {
            if next.same_as(&draft.position) {
                let backward = std::iter::successors(Some((index, mv)), |&(index, _)| reached[index].1);
                let way_home: Vec<Move> = backward.map(|(_, mv)| mv).collect();
                moves.extend(way_home.into_iter().rev());
                return Some(moves);
            }
            if seen.insert(next.fingerprint()) {
                reached.push((next, Some((index, mv))));
            }
        }
    }
    None
}

/// The moves that a cycle can go on with. Only one that has a drop in it can have a capture, of the kind dropped.
fn steps(draft: &Draft, position: &Position, changes_hands: bool) -> Vec<(Move, Position)> {
    let is_the_chaser = position.turn == draft.mover();
    let moves = if is_the_chaser { draft.oracle.checks(position) } else { draft.oracle.legal_moves(position) };
    let can_be_undone = |&mv: &Move| match (mv, position.at(mv.destination())) {
        (Move::Board { promote: true, .. }, _) => false,
        (_, Some(victim)) => changes_hands && draft.position.in_hand(draft.mover(), victim.kind) > 0,
        (_, None) => true,
    };
    moves.into_iter().filter(can_be_undone).map(|mv| (mv, draft.rules().force(position, mv))).collect()
}
