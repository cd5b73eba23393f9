//! A piece that has been in a trap or a river and has left it, which must leave no trace.

use shinpan_spec::{Move, Piece, Side, Square};

use super::Plot;
use super::deed::{played, with_a_reply};
use crate::generate::draft::Draft;
use crate::generate::sweep::atlas::Atlas;
use crate::generate::sweep::exhibit::Exhibit;

/// The face on each such square, with each enemy waiting for it afterwards.
pub fn visits(atlas: &Atlas, piece: Piece) -> Vec<Plot<'_>> {
    let terrain = atlas.variant().terrain();
    let special: Vec<Square> =
        Side::BOTH.iter().flat_map(|&side| terrain.traps(side)).chain(&terrain.water).copied().collect();
    let mut plots = Vec::new();
    for &visited in special.iter().filter(|&&square| atlas.can_stand(piece, square)) {
        let is_plain = |square: &Square| !special.contains(square) && atlas.can_stand(piece, *square);
        let doorsteps: Vec<Square> = atlas.reach(piece, visited).iter().copied().filter(is_plain).collect();
        for enemy in atlas.faces(piece.side.opponent()).filter(|_| !doorsteps.is_empty()) {
            let doorsteps = doorsteps.clone();
            plots.push(Plot::new(move |draft| {
                let doorstep = *draft.rng.choice(&doorsteps)?;
                visit(atlas, draft, (doorstep, piece), visited, enemy)
            }));
        }
    }
    plots
}

fn visit(
    atlas: &Atlas,
    draft: &mut Draft,
    (doorstep, piece): (Square, Piece),
    visited: Square,
    enemy: Piece,
) -> Option<Exhibit> {
    let step = |from, to| Move::Board { from, to, promote: false };
    let post = draft.square_near(doorstep, 1);
    draft.put(doorstep, piece)?;
    draft.put(post, enemy).filter(|&post| atlas.reaches(enemy, post, doorstep))?;
    let anywhere = draft.any_square();
    draft.put_any(anywhere, enemy.side)?;
    let entered = played(draft, step(doorstep, visited))?;
    let game = with_a_reply(draft, &entered, false)?.extended(step(visited, doorstep))?;
    let is_waiting = game.position().at(post) == Some(enemy) && game.ending().is_none();
    is_waiting.then(|| Exhibit::deciding(game, step(post, doorstep)))
}
