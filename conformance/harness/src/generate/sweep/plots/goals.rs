//! Taking what the game is played for.

use shinpan_spec::{Move, Piece};

use super::Plot;
use super::deed::Deed;
use crate::generate::draft::Draft;
use crate::generate::sweep::atlas::Atlas;
use crate::generate::sweep::exhibit::Exhibit;

/// The face takes the king with each choice of face, or enters the den from each square.
pub fn goals(atlas: &Atlas, piece: Piece) -> Vec<Plot<'_>> {
    let (enemy, den) = (atlas.king(piece.side.opponent()), atlas.variant().terrain().den(piece.side.opponent()));
    let mut plots = Vec::new();
    for promote in
        [false, true].into_iter().filter(|&promote| enemy.is_some() && (!promote || atlas.can_promote(piece)))
    {
        plots.push(Plot::new(move |draft| {
            let mv = Deed::Move { piece, promote, victim: enemy }.set_up(atlas, draft)?;
            ended_by(draft, mv)
        }));
    }
    if let Some(to) = den {
        for &from in atlas.stands(piece).iter().filter(|&&from| atlas.reaches(piece, from, to)) {
            plots.push(Plot::new(move |draft| {
                draft.put(from, piece)?;
                ended_by(draft, Move::Board { from, to, promote: false })
            }));
        }
    }
    plots
}

fn ended_by(draft: &mut Draft, mv: Move) -> Option<Exhibit> {
    draft.complete_kings();
    draft.scatter(4, None);
    draft.finish()?.extended(mv).filter(|game| game.ending().is_some_and(|it| it.reason.is_goal())).map(Exhibit::of)
}
