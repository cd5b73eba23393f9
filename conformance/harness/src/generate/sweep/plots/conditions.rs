//! Declarations that break one condition, with room to spare in the others.
//!
//! An engine that forgets a condition may still count as if it held, say by taking one piece off for a king that has not
//! entered. At the line, that hides the fault.

use shinpan_spec::{Clause, Piece, Side, Square};

use super::Plot;
use super::points::{fill_zone, square_in_zone};
use crate::generate::draft::Draft;
use crate::generate::sweep::atlas::Atlas;
use crate::generate::sweep::exhibit::Exhibit;

const PIECES_TO_SPARE: isize = 2;

#[derive(Clone, Copy)]
enum Breach {
    KingOn(Square),
    CheckBy(Piece),
    PieceShort,
}

pub fn breaches(atlas: &Atlas, side: Side) -> Vec<Plot<'_>> {
    let zone = atlas.variant().play().promotion_zone;
    let outside = atlas.board().squares().filter(|&square| atlas.board().ranks_ahead(side, square) >= zone);
    let mut breaches: Vec<Breach> = outside.map(Breach::KingOn).collect();
    if atlas.variant().has_check() {
        breaches.extend(atlas.men(side.opponent()).map(Breach::CheckBy));
    }
    breaches.push(Breach::PieceShort);
    breaches.into_iter().map(|breach| Plot::new(move |draft| stage(atlas, draft, breach))).collect()
}

fn stage(atlas: &Atlas, draft: &mut Draft, breach: Breach) -> Option<Exhibit> {
    let (side, inside) = (draft.mover(), square_in_zone(draft));
    let (king, extra_pieces, broken) = match breach {
        Breach::KingOn(square) => (square, PIECES_TO_SPARE, Clause::DeclarationKing),
        Breach::CheckBy(_) => (inside, PIECES_TO_SPARE, Clause::DeclarationNoCheck),
        Breach::PieceShort => (inside, -1, Clause::DeclarationPieces),
    };
    draft.put_king(king, side)?;
    if let Breach::CheckBy(piece) = breach {
        let origins = Vec::from_iter(atlas.stands(piece).iter().filter(|&&from| atlas.reaches(piece, from, king)));
        let &from = draft.rng.choice(origins)?;
        draft.put(from, piece)?;
    }
    fill_zone(atlas, draft, extra_pieces)?;
    draft.complete_kings();
    for piece in atlas.droppable(side) {
        draft.hold(side, piece.kind, draft.spare(side, piece.kind));
    }
    let game = draft.finish().filter(|game| game.ending().is_none())?;
    (draft.rules().declare(game.position())?.broken == [broken]).then(|| Exhibit::of(game))
}
