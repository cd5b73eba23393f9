//! Declarations that turn on one point, with points from each source and with pieces on each square.

use shinpan_reference::Claim;
use shinpan_spec::{Piece, Position, Side, Square};

use super::Plot;
use crate::generate::draft::Draft;
use crate::generate::material::deal_points;
use crate::generate::sweep::atlas::Atlas;
use crate::generate::sweep::exhibit::Exhibit;

const SQUARES_TRIED: usize = 100;

/// What the position must have, whether or not it counts.
#[derive(Clone, Copy)]
enum Source {
    InZone(Piece),
    OutsideZone(Piece),
    InHand(Piece),
    PieceOn(Square),
    KingOn(Square),
}

pub fn declarations(atlas: &Atlas, side: Side) -> Vec<Plot<'_>> {
    let zone = atlas.variant().play().promotion_zone;
    let depth = |square| atlas.board().ranks_ahead(side, square);
    let mut sources: Vec<Source> = atlas.men(side).chain(atlas.men(side.opponent())).map(Source::InZone).collect();
    sources.extend(atlas.men(side).map(Source::OutsideZone));
    sources.extend(atlas.droppable(side).map(Source::InHand));
    sources.extend(atlas.board().squares().filter(|&square| depth(square) <= zone).map(Source::PieceOn));
    sources.extend(atlas.board().squares().filter(|&square| depth(square) < zone).map(Source::KingOn));
    let plots = |source| [false, true].map(|is_short| Plot::new(move |draft| stage(atlas, draft, source, is_short)));
    sources.into_iter().flat_map(plots).collect()
}

pub fn square_in_zone(draft: &mut Draft) -> Square {
    let depth = draft.rng.u8(..draft.variant().play().promotion_zone.max(1));
    draft.square_at_depth(draft.mover(), depth)
}

/// Tries to give the mover so many more pieces in the zone than a declaration needs.
pub fn fill_zone(atlas: &Atlas, draft: &mut Draft, extra: isize) -> Option<()> {
    for _ in 0..SQUARES_TRIED {
        let declared = draft.rules().declare(&draft.position)?;
        if declared.pieces >= declared.pieces_needed.saturating_add_signed(extra) {
            break;
        }
        let (square, piece) = (square_in_zone(draft), atlas.any_filler(draft.mover(), draft.rng)?);
        draft.put(square, piece);
    }
    Some(())
}

fn put_source(draft: &mut Draft, source: Source) -> Option<()> {
    let (side, inside, anywhere) = (draft.mover(), square_in_zone(draft), draft.any_square());
    match source {
        Source::InZone(piece) => draft.put(inside, piece),
        Source::OutsideZone(piece) => draft.put(anywhere, piece).filter(|&square| !draft.rules().in_zone(side, square)),
        Source::PieceOn(square) => draft.put_any(square, side),
        Source::KingOn(square) => draft.put_king(square, side),
        Source::InHand(piece) => {
            draft.hold(side, piece.kind, 1);
            return Some(());
        }
    }
    .map(|_| ())
}

/// The side has just the pieces that it needs, and just the points to win or else one piece in hand too few.
fn stage(atlas: &Atlas, draft: &mut Draft, source: Source, is_short: bool) -> Option<Exhibit> {
    let (rules, side) = (draft.rules(), draft.mover());
    put_source(draft, source)?;
    if rules.king(&draft.position, side).is_none() {
        let square = square_in_zone(draft);
        draft.put_king(square, side)?;
    }
    fill_zone(atlas, draft, 0)?;
    draft.complete_kings();
    let wins = |position: &Position| rules.declare(position).is_some_and(|declared| declared.claim == Claim::Win);
    deal_points(draft, side, true, 0, wins);

    let worth = |piece: &Piece| atlas.variant().piece(piece.kind).map_or(0, |kind| kind.points);
    let is_source = |piece: &Piece| matches!(source, Source::InHand(it) if it == *piece);
    let can_be_spared = |piece: &Piece| draft.position.in_hand(side, piece.kind) > u8::from(is_source(piece));
    let cheapest = atlas.droppable(side).filter(|piece| worth(piece) > 0).min_by_key(worth)?;
    let spared = atlas.droppable(side).filter(can_be_spared).find(|piece| worth(piece) == worth(&cheapest))?.kind;
    let mut short = draft.position.clone();
    short.set_in_hand(side, spared, short.in_hand(side, spared) - 1);
    short.set_in_hand(side.opponent(), spared, short.in_hand(side.opponent(), spared).checked_add(1)?);
    if !wins(&draft.position) || wins(&short) {
        return None;
    }
    if is_short {
        draft.position = short;
    }
    draft.finish().filter(|game| game.ending().is_none()).map(Exhibit::of)
}
