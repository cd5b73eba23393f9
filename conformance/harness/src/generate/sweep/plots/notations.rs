//! The moves that are put into Japanese notation: every arrangement of like pieces, and each other thing that a text turns on.

use shinpan_reference::Game;
use shinpan_spec::{Move, Piece, Side, Square};

use super::Plot;
use crate::generate::crowds::{approaches, gather, moves_to};
use crate::generate::draft::Draft;
use crate::generate::sweep::atlas::Atlas;
use crate::generate::sweep::exhibit::Exhibit;

/// Shogi's faces have 180 at most. A variant's may have millions, and then only the smallest are taken.
const MAX_ARRANGEMENTS: usize = 2000;

fn centre(atlas: &Atlas) -> Square {
    Square { row: atlas.board().ranks() / 2, column: atlas.board().files() / 2 }
}

/// The square of the zone that is nearest to the centre, and a file to the side of it.
fn in_the_zone(atlas: &Atlas, piece: Piece) -> Option<Square> {
    let depth = atlas.variant().play().promotion_zone.checked_sub(1)?;
    let is_meant = |square: &Square| {
        atlas.board().ranks_ahead(piece.side, *square) == depth && square.column + 1 == centre(atlas).column
    };
    atlas.board().squares().find(is_meant)
}

/// Every way to put at least one of the face on its ways to a square, one a line, as far as the set has pieces.
fn arrangements_round(atlas: &Atlas, piece: Piece, to: Square) -> Vec<Vec<Square>> {
    let most = if atlas.is_king(piece) { 1 } else { atlas.most_of(piece.side, piece.kind) as usize };
    let mut all: Vec<Vec<Square>> = vec![Vec::new()];
    for line in approaches(atlas.variant(), piece, to) {
        let with_room = all.iter().filter(|origins| origins.len() < most);
        let stands = || line.iter().filter(|&&from| atlas.can_stand(piece, from));
        let longer: Vec<Vec<Square>> =
            with_room.flat_map(|origins| stands().map(|&from| [&origins[..], &[from]].concat())).collect();
        all.extend(longer);
        all.sort_by_key(Vec::len);
        all.truncate(MAX_ARRANGEMENTS + 1);
    }
    all.split_off(1)
}

fn exhibit(game: Game, to: Square) -> Option<Exhibit> {
    let deciding = Some(moves_to(&game, to)).filter(|moves| !moves.is_empty())?;
    Some(Exhibit { deciding, ..Exhibit::of(game) })
}

fn arranged(atlas: &Atlas, piece: Piece, to: Square) -> impl Iterator<Item = Plot<'_>> {
    arrangements_round(atlas, piece, to).into_iter().map(move |origins| {
        Plot::new(move |draft| {
            let mut found = exhibit(gather(draft, piece, &origins, to)?, to)?;
            found.deciding.retain(|&mv| found.game.position().moved_piece(mv) == Some(piece));
            Some(found)
        })
    })
}

/// Round the centre alone.
pub fn central_arrangements(atlas: &Atlas, piece: Piece) -> Vec<Plot<'_>> {
    arranged(atlas, piece, centre(atlas)).collect()
}

/// Round the centre, and round a square of the zone, where the edge is near and a move may promote.
pub fn arrangements(atlas: &Atlas, piece: Piece) -> Vec<Plot<'_>> {
    let squares = [centre(atlas)].into_iter().chain(in_the_zone(atlas, piece));
    squares.flat_map(|to| arranged(atlas, piece, to)).collect()
}

/// What stands on a way to the square, beside the face itself.
#[derive(Clone, Copy)]
enum Other {
    Rival,
    Pinned,
    /// A slider with a piece in its way.
    Blocked,
    Enemy,
    /// Any other of the mover's faces that reaches the square.
    Unlike(Piece),
}

/// The face goes to the square from the board, or with `is_dropped` from the hand.
fn beside(atlas: &Atlas, draft: &mut Draft, piece: Piece, other: Other, is_dropped: bool) -> Option<Exhibit> {
    let to = draft.square_near(centre(atlas), 2);
    let neighbour = match other {
        Other::Unlike(unlike) => unlike,
        Other::Enemy => Piece { side: piece.side.opponent(), ..piece },
        Other::Rival | Other::Pinned | Other::Blocked => piece,
    };
    let line = draft.rng.choice(approaches(atlas.variant(), Piece { side: piece.side, ..neighbour }, to))?;
    let place = draft.rng.usize(..line.len());
    draft.put(line[place], neighbour)?;
    match other {
        Other::Blocked => {
            let blocker = atlas.any_filler(piece.side, draft.rng).filter(|&it| it != piece)?;
            draft.put(*line[..place].first()?, blocker)?;
        }
        Other::Pinned => {
            let square = draft.square_near(line[place], 1);
            let king = draft.put_king(square, piece.side).filter(|&king| king != to)?;
            draft.put_pinner(king, line[place], 0)?;
        }
        Other::Rival | Other::Enemy | Other::Unlike(_) => {}
    }
    let mut origins = Vec::new();
    if is_dropped {
        draft.hold(piece.side, piece.kind, 1);
    } else {
        let own = draft.rng.choice(approaches(atlas.variant(), piece, to))?;
        origins.extend(draft.rng.choice(own));
    }
    let found = exhibit(gather(draft, piece, &origins, to)?, to)?;
    let is_held_back = !found.deciding.iter().any(|mv| matches!(mv, Move::Board { from, .. } if *from == line[place]));
    let has_its_drop = !is_dropped || found.deciding.contains(&Move::Drop { kind: piece.kind, to });
    (has_its_drop && (is_held_back || !matches!(other, Other::Pinned | Other::Blocked))).then_some(found)
}

/// The face alone on a rank, with all its moves.
fn on_a_rank(draft: &mut Draft, piece: Piece, ranks_ahead: u8) -> Option<Exhibit> {
    let from = draft.square_at_depth(piece.side, ranks_ahead);
    draft.put(from, piece)?;
    draft.complete_kings();
    let mut deciding = draft.legal_moves();
    deciding.retain(|mv| matches!(mv, Move::Board { from: origin, .. } if *origin == from));
    let game = draft.finish().filter(|game| game.ending().is_none() && !deciding.is_empty())?;
    Some(Exhibit { deciding, ..Exhibit::of(game) })
}

/// The face can take a piece that has just moved, or has just been dropped. Its other moves are asked about too.
fn after_an_offer(atlas: &Atlas, draft: &mut Draft, piece: Piece, is_dropped: bool) -> Option<Exhibit> {
    let to = draft.any_square();
    for line in approaches(atlas.variant(), piece, to) {
        let from = draft.rng.choice(line)?;
        if draft.chance(50) {
            draft.put(from, piece);
        }
    }
    draft.position.turn = piece.side.opponent();
    match is_dropped {
        true => draft.hold_any(draft.mover(), 1),
        false => _ = draft.put_attacker(draft.mover(), to, 1)?,
    }
    draft.complete_kings();
    let first = draft.finish()?;
    let game = first.extended(draft.rng.choice(moves_to(&first, to))?).filter(|game| game.ending().is_none())?;
    let mut deciding = draft.oracle.legal_moves(game.position());
    deciding.retain(|&mv| game.position().moved_piece(mv) == Some(piece));
    deciding.sort_by_key(|mv| mv.destination() != to);
    deciding.truncate(4);
    (deciding.first()?.destination() == to).then_some(Exhibit { deciding, ..Exhibit::of(game) })
}

/// The face can take a piece, just after a capture on another square.
fn after_a_capture_elsewhere(atlas: &Atlas, draft: &mut Draft, piece: Piece) -> Option<Exhibit> {
    let (enemy, to, elsewhere) = (piece.side.opponent(), draft.any_square(), draft.any_square());
    draft.position.turn = enemy;
    let line = draft.rng.choice(approaches(atlas.variant(), piece, to))?;
    let from = draft.rng.choice(line)?;
    draft.put(from, piece)?;
    draft.put_any(to, enemy)?;
    draft.put_any(elsewhere, piece.side)?;
    draft.put_attacker(enemy, elsewhere, 1)?;
    draft.complete_kings();
    let first = draft.finish()?;
    let game = first.extended(draft.rng.choice(moves_to(&first, elsewhere))?)?;
    exhibit(Some(game).filter(|game| game.ending().is_none() && game.position().at(to).is_some())?, to)
}

/// The face from each rank, after a move to its square, dropped, and beside each piece that is or only seems a rival.
pub fn marks(atlas: &Atlas, piece: Piece) -> Vec<Plot<'_>> {
    let can_stand_at =
        |&depth: &u8| atlas.stands(piece).iter().any(|&it| atlas.board().ranks_ahead(piece.side, it) == depth);
    let ranks = (0..atlas.board().ranks()).filter(can_stand_at);
    let mut plots: Vec<Plot> = ranks.map(|depth| Plot::new(move |draft| on_a_rank(draft, piece, depth))).collect();
    for is_dropped in [false, true].into_iter().filter(|&it| !it || atlas.variant().play().hands) {
        plots.push(Plot::new(move |draft| after_an_offer(atlas, draft, piece, is_dropped)));
    }
    plots.push(Plot::new(move |draft| after_a_capture_elsewhere(atlas, draft, piece)));
    if atlas.is_king(piece) {
        return plots;
    }
    let variant = atlas.variant();
    let is_kin =
        |it: &Piece| *it != piece && (it.kind == piece.kind || variant.movements(*it) == variant.movements(piece));
    let mut others: Vec<Other> = atlas.men(piece.side).filter(is_kin).map(Other::Unlike).collect();
    others.extend([Other::Rival, Other::Enemy]);
    others.extend(variant.has_check().then_some(Other::Pinned));
    others.extend(atlas.slides(piece).then_some(Other::Blocked));
    // A face with one way to a square has no rival on the board, and a pawn bars a drop in front of it.
    let has_company = variant.movements(piece).len() > 1;
    let is_droppable = atlas.droppable(piece.side).any(|it| it == piece)
        && variant.piece(piece.kind).is_some_and(|it| !it.one_per_file);
    let ways = [(false, has_company), (true, is_droppable)]
        .into_iter()
        .filter(|&(_, can)| can && atlas.most_of(piece.side, piece.kind) > 1);
    for (is_dropped, _) in ways {
        plots
            .extend(others.iter().map(|&other| Plot::new(move |draft| beside(atlas, draft, piece, other, is_dropped))));
    }
    plots
}

/// A move and a drop to each square.
pub fn squares(atlas: &Atlas, side: Side) -> Vec<Plot<'_>> {
    let plot = |to: Square| {
        Plot::new(move |draft| {
            draft.put_attacker(side, to, 1)?;
            draft.hold_any(side, 1);
            draft.complete_kings();
            exhibit(draft.finish().filter(|game| game.ending().is_none())?, to)
        })
    };
    atlas.board().squares().map(plot).collect()
}
