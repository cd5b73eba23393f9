//! Hands that a capture or a drop leaves wrong.

use shinpan_spec::Clause::{self, *};
use shinpan_spec::Piece;
use shinpan_subject::Question;

use super::last_move;
use crate::families::dice::Dice;
use crate::families::proposal::Proposal;
use crate::planted::{Lapse, MoveKind, Slip};

pub fn miscount_on_capture<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let (held, right) = piece_and_count(dice)?;
    let kind = MoveKind::CaptureOfKind(Piece::new(held.side.opponent(), held.kind));
    miscount(dice, kind, held, right - 1, right, &[CaptureToHand])
}

pub fn miscount_on_drop<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let (held, was) = piece_and_count(dice)?;
    miscount(dice, MoveKind::Drop(held), held, was, was - 1, &[DropEffect])
}

/// Every count from 1 up of every kind is as likely as another.
fn piece_and_count(dice: &Dice) -> Option<(Piece, u8)> {
    let held = dice.rules.commoners(dice.side()).filter(|piece| !piece.promoted);
    dice.pick(held.flat_map(|piece| (1..=dice.rules.supply(piece.kind)).map(move |count| (piece, count))))
}

/// The count comes out one off, or wraps to none.
fn miscount<'d>(
    dice: &'d Dice,
    kind: MoveKind,
    held: Piece,
    was: u8,
    right: u8,
    clauses: &'static [Clause],
) -> Option<Proposal<'d>> {
    let becomes = dice.pick([right.saturating_sub(1), right + 1, 0]).filter(|&becomes| becomes != right)?;
    let about = format!("After {}, {was} in hand becomes {becomes} and not {right}", dice.rules.name_move_kind(kind));
    let lapse = Lapse::After(kind, Slip::HandCount { kind: held.kind, was, becomes });
    let proposal = Proposal::lapse(lapse, clauses, about, move |scene| {
        last_move::stage(scene, dice, kind)?;
        scene.position.set_in_hand(held.side, held.kind, was);
        Some(())
    });
    Some(proposal.shown_by(Question::Play))
}

pub fn wrong_prize<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let (rules, victim) = (dice.rules, dice.commoner(dice.side())?);
    let other = dice.droppable(victim.side.opponent()).filter(|other| other.kind != victim.kind)?;
    let (prize, wrong) = dice.pick([
        (None, "goes to no hand".to_owned()),
        (Some(Piece::new(victim.side, victim.kind)), "goes to its own side's hand".to_owned()),
        (Some(other), format!("goes to the hand as {}", rules.name_piece(other))),
    ])?;
    let (kind, about) = (MoveKind::CaptureOf(victim), format!("When captured, {} {wrong}", rules.name_piece(victim)));
    let proposal =
        Proposal::lapse(Lapse::After(kind, Slip::WrongPrize(prize)), &[CaptureToHand], about, move |scene| {
            last_move::stage(scene, dice, kind).map(|_| ())
        });
    Some(proposal.shown_by(Question::Play))
}
