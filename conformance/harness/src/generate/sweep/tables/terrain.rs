//! Jungle's captures across each kind of ground, and what blocks its jumps.

use std::collections::BTreeMap;

use fastrand::Rng;
use shinpan_spec::{Move, Piece, Side, Square};

use super::Entries;
use crate::generate::sweep::atlas::Atlas;
use crate::generate::sweep::entry::{Entry, Test};
use crate::generate::sweep::squares::between;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Ground {
    Land,
    Water,
    /// Each is an entry of its own.
    Trap(Square),
}

fn ground(atlas: &Atlas, square: Square) -> Ground {
    let terrain = atlas.variant().terrain();
    if Side::BOTH.into_iter().any(|side| terrain.traps(side).contains(&square)) {
        Ground::Trap(square)
    } else if terrain.water.contains(&square) {
        Ground::Water
    } else {
        Ground::Land
    }
}

fn ways(atlas: &Atlas, piece: Piece) -> impl Iterator<Item = (Square, Square)> {
    atlas.stands(piece).iter().flat_map(move |&from| atlas.reach(piece, from).iter().map(move |&to| (from, to)))
}

/// Each attacker and victim, by the ground under each and by the length of the move.
pub fn captures(atlas: &Atlas, side: Side, rng: &mut Rng) -> Entries {
    let mut entries = Vec::new();
    for attacker in atlas.faces(side) {
        for victim in atlas.faces(side.opponent()) {
            let mut alike: BTreeMap<_, Vec<(Square, Square)>> = BTreeMap::new();
            for (from, to) in ways(atlas, attacker).filter(|&(_, to)| atlas.can_stand(victim, to)) {
                alike.entry((ground(atlas, from), ground(atlas, to), from.distance(to))).or_default().push((from, to));
            }
            entries.extend(alike.into_values().map(|ways| {
                let (from, to) = rng.choice(ways)?;
                let capture = Move::Board { from, to, promote: false };
                Some(Entry::new(capture, Test::Unmasked, [(from, attacker), (to, victim)]))
            }));
        }
    }
    entries
}

/// Each jump with each swimmer on each square under it or beside those.
pub fn jumps(atlas: &Atlas, jumper: Piece, _: &mut Rng) -> Entries {
    let mut entries = Vec::new();
    for (from, to) in ways(atlas, jumper).filter(|&(from, to)| from.distance(to) > 1) {
        let is_near = |water: &&Square| between(from, to).any(|under| under.distance(**water) <= 1);
        for &water in atlas.variant().terrain().water.iter().filter(is_near) {
            let others = Side::BOTH.into_iter().flat_map(|side| atlas.faces(side)).filter(|&other| other != jumper);
            for swimmer in others.filter(|&other| atlas.can_stand(other, water)) {
                let jump = Move::Board { from, to, promote: false };
                entries.push(Some(Entry::new(jump, Test::Unmasked, [(from, jumper), (water, swimmer)])));
            }
        }
    }
    entries
}
