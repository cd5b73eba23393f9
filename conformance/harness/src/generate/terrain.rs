//! Jungle positions: pieces gathered at banks, traps and dens, and sides with nowhere to go.

use shinpan_reference::Game;
use shinpan_spec::{Move, Piece, Side, Square};

use super::draft::Draft;
use super::playout;

/// Puts enemies, and a few friends, where the mover's pieces would land.
fn meet(draft: &mut Draft, percent: u8) {
    for mv in draft.oracle.rules.candidates(&draft.position) {
        let side = if draft.chance(85) { draft.waiter() } else { draft.mover() };
        if draft.chance(percent) {
            put_notable(draft, mv.destination(), side);
        }
    }
    if draft.position.pieces().all(|(_, piece)| piece.side == draft.mover()) {
        let square = draft.any_square();
        draft.put_any(square, draft.waiter());
    }
}

/// Any piece, but more often one with an exception to its name.
fn put_notable(draft: &mut Draft, square: Square, side: Side) -> Option<Square> {
    let variant = draft.variant();
    let exceptional = variant.pieces().flat_map(|(kind, piece)| {
        piece.also_takes.iter().chain(&piece.never_takes).flat_map(move |&other| [kind, other])
    });
    let kind = draft.rng.choice(exceptional.collect::<Vec<_>>()).filter(|_| draft.chance(40));
    kind.and_then(|kind| draft.put(square, Piece::new(side, kind))).or_else(|| draft.put_any(square, side))
}

/// Pieces on the banks, swimmers in the water, and targets across it.
pub fn rivers(draft: &mut Draft) -> Option<Game> {
    let water = &draft.variant().terrain().water;
    let swimmers = draft.variant().pieces().filter(|(_, piece)| piece.swims).map(|(kind, _)| kind);
    let pool = *draft.rng.choice(water)?;
    for (kind, side) in swimmers.flat_map(|kind| Side::BOTH.map(|side| (kind, side))) {
        let square = draft.square_near(pool, 1);
        if draft.chance(75) {
            draft.put(square, Piece::new(side, kind));
        }
    }
    let board = draft.board();
    let in_line = |square: &Square| square.row == pool.row || square.column == pool.column;
    let touches =
        |square: Square| water.iter().any(|wet| wet.row.abs_diff(square.row) + wet.column.abs_diff(square.column) == 1);
    let banks: Vec<Square> = board.squares().filter(|square| !water.contains(square) && touches(*square)).collect();
    for (kind, piece) in draft.variant().pieces() {
        let jumps = piece.jumps_across || piece.jumps_lengthwise;
        let near_the_pool = draft.chance(65);
        let square =
            *draft.rng.choice(banks.iter().filter(|square| !near_the_pool || in_line(square)).collect::<Vec<_>>())?;
        if draft.chance(if jumps { 85 } else { 35 }) {
            draft.put(square, Piece::new(draft.mover(), kind));
        }
    }
    meet(draft, 30);
    draft.finish()
}

/// Fights in and round the traps, and next to the dens.
pub fn traps(draft: &mut Draft) -> Option<Game> {
    let terrain = draft.variant().terrain();
    for &trap in terrain.white_traps.iter().chain(&terrain.black_traps) {
        let side = draft.any_side();
        if draft.chance(55) && put_notable(draft, trap, side).is_some() {
            let (forward, right) = [(1, 0), (-1, 0), (0, 1), (0, -1)][draft.rng.usize(..4)];
            draft
                .board()
                .offset(trap, side, forward, right)
                .and_then(|square| put_notable(draft, square, side.opponent()));
        }
    }
    let (game, plies) = (draft.finish()?, draft.rng.usize(..4) / 2);
    Some(playout::play_on(draft.oracle, draft.rng, game, plies))
}

/// Many pairs of neighbours, so that every rank meets every other.
pub fn brawl(draft: &mut Draft) -> Option<Game> {
    let centre = draft.edgy_square();
    for _ in 0..draft.rng.usize(1..8) {
        let square = if draft.chance(60) { draft.square_near(centre, 2) } else { draft.edgy_square() };
        put_notable(draft, square, draft.mover());
    }
    meet(draft, 60);
    draft.finish()
}

/// A side with one or two pieces that are hemmed in, or with none left.
pub fn hemmed_in(draft: &mut Draft) -> Option<Game> {
    for _ in 0..draft.rng.usize(..3) {
        let square = draft.edgy_square();
        put_notable(draft, square, draft.mover());
    }
    let square = draft.any_square();
    draft.put_any(square, draft.waiter());
    for _ in 0..12 {
        let Some(Move::Board { to, .. }) = draft.rng.choice(draft.oracle.legal_moves(&draft.position)) else { break };
        draft.position.set(to, None);
        draft.put_any(to, draft.waiter());
    }
    draft.finish()
}
