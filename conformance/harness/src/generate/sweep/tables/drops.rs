//! Where each kind may be dropped, and which pieces bar a file.

use fastrand::Rng;
use shinpan_spec::{Move, Piece, Side};

use super::Entries;
use crate::generate::sweep::atlas::Atlas;
use crate::generate::sweep::entry::{Entry, Test};

/// Each kind on each square, empty and with a piece of each side on it.
pub fn drops(atlas: &Atlas, side: Side, rng: &mut Rng) -> Entries {
    let mut entries = Vec::new();
    for to in atlas.board().squares() {
        let dropped = atlas.droppable(side).next();
        let occupants = Side::BOTH.map(|owner| atlas.filler(owner, to, dropped?, rng));
        for piece in atlas.droppable(side) {
            let drop = Move::Drop { kind: piece.kind, to };
            entries.push(Some(Entry::new(drop, Test::Unmasked, [])));
            if atlas.can_stand(piece, to) {
                entries.extend(occupants.map(|it| Some(Entry::new(drop, Test::StoppedBy(to), [(to, it?)]))));
            }
        }
    }
    entries
}

/// A pawn on each square against a drop on each other of its file, and the same for the faces that bar nothing.
pub fn two_pawns(atlas: &Atlas, side: Side, _: &mut Rng) -> Entries {
    let is_one_per_file = |piece: &Piece| atlas.variant().piece(piece.kind).is_some_and(|kind| kind.one_per_file);
    let mut entries = Vec::new();
    for pawn in atlas.droppable(side).filter(is_one_per_file) {
        let faces = Side::BOTH.into_iter().flat_map(|owner| atlas.faces(owner));
        for other in faces.filter(|other| other.kind == pawn.kind) {
            for &square in atlas.stands(other) {
                let test = if other == pawn { Test::StoppedBy(square) } else { Test::Legal };
                let file = atlas.stands(pawn).iter().filter(|to| to.column == square.column && to.row != square.row);
                let drops = file.map(|&to| Move::Drop { kind: pawn.kind, to });
                entries.extend(drops.map(|drop| Some(Entry::new(drop, test, [(square, other)]))));
            }
        }
    }
    entries
}
