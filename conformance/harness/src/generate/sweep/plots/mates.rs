//! The forbidden mating drop on each square, and each single thing that makes it no mate.

use shinpan_spec::{Clause, Move, Piece, Side, Square};

use super::Plot;
use super::deed::origin;
use crate::generate::draft::Draft;
use crate::generate::kings::leave_no_replies;
use crate::generate::sweep::atlas::Atlas;
use crate::generate::sweep::exhibit::Exhibit;
use crate::generate::sweep::squares::heading;

/// A checking drop of a kind that may not mate so.
#[derive(Clone, Copy)]
pub struct Net {
    pub pawn: Piece,
    pub to: Square,
    pub king: Square,
}

#[derive(Clone, Copy)]
pub enum Defence {
    None,
    /// The king can go to this square alone.
    Flight(Square),
    /// One piece can take the pawn.
    Taker,
    /// One piece could take it, but is pinned.
    PinnedTaker,
    /// One piece can take it though it is pinned: along the pin, or because the pawn cuts that.
    TakerDespiteAPin,
}

pub fn nets(atlas: &Atlas, side: Side) -> Vec<Net> {
    let is_banned = |pawn: &Piece| atlas.variant().piece(pawn.kind).is_some_and(|kind| kind.no_drop_mate);
    let mut nets = Vec::new();
    for pawn in atlas.droppable(side).filter(is_banned) {
        for &to in atlas.stands(pawn) {
            nets.extend(atlas.reach(pawn, to).iter().map(|&king| Net { pawn, to, king }));
        }
    }
    nets
}

/// For a king on the squares round `centre`.
pub fn pawn_mates(atlas: &Atlas, side: Side, centre: Square) -> Vec<Plot<'_>> {
    let Some(enemy) = atlas.king(side.opponent()) else { return Vec::new() };
    let mut plots = Vec::new();
    for net in nets(atlas, side).into_iter().filter(|net| net.king.distance(centre) <= 1) {
        let flights = atlas.reach(enemy, net.king).iter().map(|&flight| Defence::Flight(flight));
        for defence in
            [Defence::None, Defence::Taker, Defence::PinnedTaker, Defence::TakerDespiteAPin].into_iter().chain(flights)
        {
            plots.push(Plot::new(move |draft| net.close(draft, defence)));
        }
    }
    plots
}

impl Net {
    pub fn close(self, draft: &mut Draft, defence: Defence) -> Option<Exhibit> {
        let (rules, drop) = (draft.rules(), Move::Drop { kind: self.pawn.kind, to: self.to });
        draft.put_king(self.king, draft.waiter())?;
        draft.hold(self.pawn.side, self.pawn.kind, 1);
        let (taker, pinner) = self.put_defence(draft, defence)?;
        let is_spared = |reply: Move| match defence {
            Defence::Flight(to) => origin(reply) == Some(self.king) && reply.destination() == to,
            Defence::Taker | Defence::TakerDespiteAPin => origin(reply) == taker,
            Defence::None | Defence::PinnedTaker => false,
        };
        let has_a_way_out = !matches!(defence, Defence::None | Defence::PinnedTaker);
        let other_replies = |draft: &Draft| {
            let after = draft.position.at(self.to).is_none().then(|| rules.force(&draft.position, drop))?;
            let (spared, others): (Vec<Move>, _) =
                draft.oracle.legal_moves(&after).into_iter().partition(|&it| is_spared(it));
            (spared.is_empty() != has_a_way_out).then_some(others)
        };
        other_replies(draft)?;
        leave_no_replies(draft, self.king, other_replies);
        draft.complete_kings();

        let forbidding: &[Clause] = if has_a_way_out { &[] } else { &[Clause::DropPawnMate] };
        let is_closed = other_replies(draft)?.is_empty() && rules.forbidding(&draft.position, drop) == forbidding;
        let is_shown = is_closed && pinner.is_none_or(|pinner| self.pins_the_taker(draft, taker, pinner));
        Some(Exhibit::deciding(is_shown.then(|| draft.finish())??, drop))
    }

    /// The squares of the taker and its pinner, where there are such.
    fn put_defence(self, draft: &mut Draft, defence: Defence) -> Option<(Option<Square>, Option<Square>)> {
        if matches!(defence, Defence::None | Defence::Flight(_)) {
            return Some((None, None));
        }
        let taker = draft.put_attacker(draft.waiter(), self.to, 1)?;
        if matches!(defence, Defence::Taker) {
            return Some((Some(taker), None));
        }
        heading(self.king, taker)?;
        Some((Some(taker), Some(draft.put_pinner(self.king, taker, 0)?)))
    }

    /// Whether the taker still reaches the pawn's square, and still is all that keeps the pinner from the king.
    fn pins_the_taker(self, draft: &Draft, taker: Option<Square>, pinner: Square) -> bool {
        let Some(taker) = taker else { return false };
        let mut without = draft.position.clone();
        without.set(taker, None);
        draft.rules().attackers(&draft.position, draft.waiter(), self.to).contains(&taker)
            && draft.rules().checkers(&without, draft.waiter()).contains(&pinner)
    }
}
