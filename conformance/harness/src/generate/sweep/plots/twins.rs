//! Near-repetitions: two positions that one shared key would confuse, and that only together occur often enough.

use shinpan_spec::{Move, Piece, Side, Square};

use super::Plot;
use super::errand::{Errand, Yards};
use crate::generate::draft::Draft;
use crate::generate::sweep::atlas::Atlas;
use crate::generate::sweep::exhibit::Exhibit;

const SQUARES_TRIED: usize = 20;

pub fn near_repetitions(atlas: &Atlas, piece: Piece) -> Vec<Plot<'_>> {
    swapped_faces(atlas, piece).into_iter().chain(passed_pieces(atlas, piece)).collect()
}

/// This face changes places with each that comes after it, of either side.
fn swapped_faces(atlas: &Atlas, piece: Piece) -> Vec<Plot<'_>> {
    let men = Side::BOTH.into_iter().flat_map(|side| atlas.men(side));
    let later = men.skip_while(|&other| other != piece).skip(1);
    later.map(|other| Plot::new(move |draft| swap(atlas, draft, [piece, other]))).collect()
}

/// A hand goes from each count of this kind to each smaller one, and the other hand as nearly the opposite way as it can.
fn passed_pieces(atlas: &Atlas, piece: Piece) -> Vec<Plot<'_>> {
    let most =
        if atlas.droppable(piece.side).any(|it| it == piece) { atlas.most_of(piece.side, piece.kind) } else { 0 };
    let counts = (1..=most).flat_map(|before| (0..before).map(move |after| (before, after)));
    let plot = |(before, after)| {
        Plot::new(move |draft| {
            let yards = Yards::lay_out(draft)?;
            draft.hold(piece.side, piece.kind, before);
            draft.hold(piece.side.opponent(), piece.kind, after);
            let mut errand = Errand { atlas, oracle: draft.oracle, yards, game: draft.finish()? };
            (after..before).try_for_each(|_| errand.give(piece.side, piece.kind))?;
            nearly_repeated(errand)
        })
    };
    counts.map(plot).collect()
}

/// A piece that has to get to the other's square.
struct Traveller {
    piece: Piece,
    from: Square,
    to: Square,
    /// If it cannot walk there, the enemy piece that will take it and give it back.
    captor: Option<Square>,
}

fn swap(atlas: &Atlas, draft: &mut Draft, pieces: [Piece; 2]) -> Option<Exhibit> {
    let yards = Yards::lay_out(draft)?;
    let suits_both = |&square: &Square| {
        pieces.iter().all(|&piece| atlas.can_stand(piece, square) && yards.are_clear_of(atlas, piece, square))
    };
    let mut any_square = || (0..SQUARES_TRIED).find_map(|_| Some(draft.any_square()).filter(suits_both));
    let (one, other) = (any_square()?, any_square()?);
    draft.put(one, pieces[0])?;
    draft.put(other, pieces[1])?;
    let first = traveller(atlas, draft, &yards, one, other)?;
    let second = traveller(atlas, draft, &yards, other, one)?;

    let mut errand = Errand { atlas, oracle: draft.oracle, yards, game: draft.finish()? };
    let waiting_on = first.leave(&mut errand)?;
    let second_on = if second.captor.is_some() { second.leave(&mut errand)? } else { Some(second.from) };
    second.arrive(&mut errand, second_on)?;
    first.arrive(&mut errand, waiting_on)?;
    nearly_repeated(errand)
}

fn traveller(atlas: &Atlas, draft: &mut Draft, yards: &Yards, from: Square, to: Square) -> Option<Traveller> {
    let piece = draft.position.at(from)?;
    let mut vacated = draft.position.clone();
    vacated.set(to, None);
    if yards.route(atlas, &vacated, from, to).is_some() {
        return Some(Traveller { piece, from, to, captor: None });
    }
    atlas.droppable(piece.side).find(|&it| it == piece)?;
    let captor = draft.put_attacker(piece.side.opponent(), from, 1)?;
    let face = draft.position.at(captor)?;
    let is_fit = yards.are_clear_of(atlas, face, captor) && yards.are_clear_of(atlas, face, from);
    is_fit.then_some(Traveller { piece, from, to, captor: Some(captor) })
}

impl Traveller {
    /// Gets off its square, and says where it is then: nowhere, if it is in its side's hand.
    fn leave(&self, errand: &mut Errand) -> Option<Option<Square>> {
        let Some(captor) = self.captor else {
            let (atlas, position) = (errand.atlas, errand.game.position());
            let is_free =
                |&&it: &&Square| position.at(it).is_none() && errand.yards.are_clear_of(atlas, self.piece, it);
            let aside = *atlas.reach(self.piece, self.from).iter().find(is_free)?;
            return errand.walk(self.from, aside).map(|()| Some(aside));
        };
        errand.step(captor, self.from)?;
        errand.walk(self.from, captor)?;
        errand.give(self.piece.side.opponent(), self.piece.kind).map(|()| None)
    }

    fn arrive(&self, errand: &mut Errand, waiting_on: Option<Square>) -> Option<()> {
        match waiting_on {
            Some(square) => errand.walk(square, self.to),
            None => errand.act(self.piece.side, Move::Drop { kind: self.piece.kind, to: self.to }),
        }
    }
}

/// Repeats the twin of the first position until one more occurrence would end the game.
fn nearly_repeated(mut errand: Errand) -> Option<Exhibit> {
    errand.settle()?;
    let wanted = usize::from(errand.atlas.variant().endings().occurrences) - 1;
    for _ in errand.game.occurrences()..wanted {
        errand.lap()?;
    }
    (errand.game.occurrences() == wanted && errand.game.ending().is_none()).then(|| Exhibit::of(errand.game))
}
