//! The one thing that a problem's last check turns on.

use shinpan_spec::{Clause, Move, Piece, Square};

use super::blow::{Blow, Way};
use crate::generate::draft::Draft;
use crate::generate::kings::remove_one;

#[derive(Clone, Copy, PartialEq)]
pub enum Theme {
    /// It mates, or would if it were no pawn drop.
    Plain,
    Flight,
    Taker,
    PinnedTaker,
    Interposer,
    DroppedInterposer,
    /// The defender holds a piece that it may not drop in the way.
    BarredInterposer,
    /// The one defence gives check.
    CounterCheck,
    PinnedAttacker,
    /// The attacker is in check, and the move does not answer that.
    CheckIgnored,
    CheckAnswered,
    KinglessAttacker,
}

use Theme::*;

impl Theme {
    pub const ALL: [Theme; 12] = [
        Plain,
        Flight,
        Taker,
        PinnedTaker,
        Interposer,
        DroppedInterposer,
        BarredInterposer,
        CounterCheck,
        PinnedAttacker,
        CheckIgnored,
        CheckAnswered,
        KinglessAttacker,
    ];

    /// `slides` says whether the checker does, and `has_hands` whether the variant has drops.
    pub fn suits(self, way: Way, slides: bool, has_hands: bool) -> bool {
        match self {
            Interposer => slides,
            DroppedInterposer | BarredInterposer => slides && has_hands,
            PinnedAttacker => way != Way::Drop,
            _ => true,
        }
    }

    /// Works it into a position in which the blow leaves no reply, and the attacker may still lack a king.
    pub fn add(self, draft: &mut Draft, blow: Blow) -> Option<()> {
        let (defender, to) = (draft.waiter(), blow.mv.destination());
        match self {
            Plain | KinglessAttacker => {}
            Flight => remove_one(draft),
            Taker => _ = draft.put_attacker(defender, blow.checker, 1)?,
            PinnedTaker => {
                let taker = draft.put_attacker(defender, blow.checker, 1)?;
                blow.replies(draft).filter(|replies| !replies.is_empty())?;
                draft.put_pinner(blow.king, taker, 0)?;
            }
            Interposer => {
                let gap = draft.rng.choice(gaps(draft, blow))?;
                draft.put_attacker(defender, gap, 1)?;
            }
            DroppedInterposer => draft.hold_any(defender, 1),
            BarredInterposer => bar_a_drop(draft, blow)?,
            CounterCheck => {
                draft.put_attacker(defender, blow.checker, 1)?;
                let square = draft.square_near(blow.checker, 2);
                draft.put_king(square, draft.mover())?;
            }
            PinnedAttacker => {
                let Move::Board { from, .. } = blow.mv else { return None };
                put_king_in_line(draft, from)?;
            }
            CheckIgnored => {
                draft.complete_kings();
                draft.put_attacker(defender, draft.rules().king(&draft.position, draft.mover())?, 1)?;
            }
            CheckAnswered if draft.chance(50) => put_king_in_line(draft, to)?,
            CheckAnswered => {
                let square = draft.square_near(to, 2);
                draft.put_any(to, defender)?;
                draft.put_king(square, draft.mover())?;
            }
        }
        Some(())
    }

    /// Whether it is what decides the blow.
    pub fn holds(self, draft: &Draft, blow: Blow) -> bool {
        let (rules, position) = (draft.rules(), &draft.position);
        let Some((after, replies)) = blow.struck(draft).zip(blow.replies(draft)) else { return false };
        let all_are = |test: &dyn Fn(Move) -> bool| !replies.is_empty() && replies.iter().all(|&reply| test(reply));
        let is_the_kings = |reply| matches!(reply, Move::Board { from, .. } if from == blow.king);
        let is_a_drop = |reply| matches!(reply, Move::Drop { .. });
        let mut forbidding = rules.forbidding(position, blow.mv);
        forbidding.retain(|&clause| clause != Clause::DropPawnMate);
        let is_allowed = forbidding.is_empty();
        match self {
            Plain | PinnedTaker | KinglessAttacker => is_allowed && replies.is_empty(),
            BarredInterposer => is_allowed && replies.is_empty() && position.hand(draft.waiter()).next().is_some(),
            CheckAnswered => is_allowed && replies.is_empty() && rules.in_check(position),
            Flight => is_allowed && replies.len() == 1 && all_are(&is_the_kings),
            Taker => is_allowed && all_are(&|reply| !is_the_kings(reply) && reply.destination() == blow.checker),
            Interposer => is_allowed && all_are(&|reply| !is_the_kings(reply) && reply.destination() != blow.checker),
            DroppedInterposer => is_allowed && all_are(&is_a_drop),
            CounterCheck => is_allowed && all_are(&rules.gives_check_in(&after)),
            PinnedAttacker => forbidding == [Clause::CheckPin] && replies.is_empty(),
            CheckIgnored => !is_allowed && rules.in_check(position) && replies.is_empty(),
        }
    }
}

/// The squares between the checker and the king.
fn gaps(draft: &Draft, Blow { checker, king, .. }: Blow) -> Vec<Square> {
    let (board, side) = (draft.board(), draft.mover());
    let (forward, right) = board.displacement(side, checker, king);
    let steps = 1..i32::from(checker.distance(king));
    steps.filter_map(|step| board.offset(checker, side, step * forward.signum(), step * right.signum())).collect()
}

/// Gives the defender a pawn in hand, and one on each file that it could be dropped on.
fn bar_a_drop(draft: &mut Draft, blow: Blow) -> Option<()> {
    let (kind, _) = draft.variant().pieces().find(|(_, piece)| piece.one_per_file)?;
    let gaps = Some(gaps(draft, blow)).filter(|gaps| !gaps.is_empty())?;
    draft.hold(draft.waiter(), kind, 1);
    for gap in gaps {
        let square = Square { column: gap.column, ..draft.any_square() };
        draft.put_quietly(square, Piece::new(draft.waiter(), kind));
    }
    Some(())
}

/// Puts the attacker's king on one side of a square, and an enemy slider on the other.
fn put_king_in_line(draft: &mut Draft, middle: Square) -> Option<()> {
    let square = Some(draft.square_near(middle, 1)).filter(|&square| square != middle)?;
    let king = draft.put_king(square, draft.mover())?;
    draft.put_pinner(king, middle, 0).map(|_| ())
}
