//! Families of positions that differ in one thing alone, and so must all have keys of their own.

use shinpan_reference::Game;
use shinpan_spec::{Piece, Position, Side, Square};

use super::Plot;
use crate::generate::draft::Draft;
use crate::generate::sweep::atlas::Atlas;
use crate::generate::sweep::exhibit::Exhibit;

/// With `side` to move: each face on one square, one face on each square, and each count of each kind in hand.
pub fn keys(atlas: &Atlas, side: Side) -> Vec<Plot<'_>> {
    let men = || Side::BOTH.into_iter().flat_map(|side| atlas.men(side));
    let squares = atlas.board().squares().filter(|&square| men().any(|piece| atlas.can_stand(piece, square)));
    let by_square = squares.map(|square| Plot::new(move |draft| on_a_square(atlas, draft, square)));
    let mut plots: Vec<Plot> = by_square.collect();
    // A family leaves out the squares of its other pieces, so each face has two.
    for piece in atlas.faces(side.opponent()).flat_map(|piece| [piece; 2]) {
        plots.push(Plot::new(move |draft| of_a_face(atlas, draft, piece)));
    }
    plots.push(Plot::new(move |draft| of_hands_and_turn(atlas, draft)));
    plots
}

/// Gives each side its king, or some piece, and keeps the game from being one of bare kings.
fn furnish(draft: &mut Draft) -> Option<()> {
    draft.complete_kings();
    for side in Side::BOTH {
        let square = draft.any_square();
        draft.put_any(square, side)?;
    }
    Some(())
}

fn sound(draft: &Draft, change: impl FnOnce(&mut Position)) -> Option<Game> {
    let mut position = draft.position.clone();
    change(&mut position);
    Game::new(draft.rules(), position).ok().filter(|game| game.ending().is_none() && !game.has_ended_earlier())
}

fn family(mut games: Vec<Game>) -> Option<Exhibit> {
    let game = games.pop().filter(|_| !games.is_empty())?;
    Some(Exhibit { twins: games, ..Exhibit::of(game) })
}

/// Every face that can stand there has to fit, but for those whose only piece is among the others.
fn on_a_square(atlas: &Atlas, draft: &mut Draft, square: Square) -> Option<Exhibit> {
    furnish(draft).filter(|()| draft.position.at(square).is_none())?;
    let men = Side::BOTH.into_iter().flat_map(|side| atlas.men(side));
    let fitting = men.filter(|&piece| atlas.can_stand(piece, square) && draft.spare(piece.side, piece.kind) > 0);
    let games = fitting.map(Some).chain([None]).map(|piece| sound(draft, |position| _ = position.set(square, piece)));
    family(games.collect::<Option<_>>()?)
}

fn of_a_face(atlas: &Atlas, draft: &mut Draft, piece: Piece) -> Option<Exhibit> {
    furnish(draft)?;
    if atlas.is_king(piece) {
        draft.position.set(draft.rules().king(&draft.position, piece.side)?, None);
    }
    let free = atlas.stands(piece).iter().filter(|&&square| draft.position.at(square).is_none());
    family(free.filter_map(|&square| sound(draft, |position| _ = position.set(square, Some(piece)))).collect())
}

fn of_hands_and_turn(atlas: &Atlas, draft: &mut Draft) -> Option<Exhibit> {
    draft.complete_kings();
    if draft.position.piece_count() == 0 {
        furnish(draft)?;
    }
    let mut games = vec![sound(draft, |_| {})?, sound(draft, |position| position.turn = position.turn.opponent())?];
    for Piece { side, kind, .. } in Side::BOTH.into_iter().flat_map(|side| atlas.droppable(side)) {
        let counts = 1..=u8::try_from(atlas.most_of(side, kind)).unwrap_or(u8::MAX);
        games.extend(counts.filter_map(|count| sound(draft, |position| position.set_in_hand(side, kind, count))));
    }
    family(games)
}
