//! Tables about the board that one kind of move leaves stale.

use shinpan_spec::Clause::{self, *};
use shinpan_spec::{Piece, Side};

use super::last_move;
use crate::families::dice::Dice;
use crate::families::proposal::Proposal;
use crate::families::scene::Scene;
use crate::planted::{Check, Lapse, MoveKind, Played, Slip};
use crate::squares::Square;

pub fn direct_check_unseen<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let kind = last_move::draw_kind(dice, |played| !is_royal(dice, played))?;
    Some(check_unseen(dice, kind, Check::Direct, "a check by the piece that moved is not seen"))
}

pub fn discovered_check_unseen<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let kind = last_move::draw_kind(dice, |played| !played.dropped)?;
    Some(check_unseen(dice, kind, Check::Discovered, "a discovered check is not seen"))
}

pub fn double_check_halved<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let kind = last_move::draw_kind(dice, |played| !played.dropped && !is_royal(dice, played))?;
    let (unseen, wrong) = dice.pick([
        (Check::DirectHalfOfDouble, "only the discovered half of a double check is seen"),
        (Check::DiscoveredHalfOfDouble, "only the direct half of a double check is seen"),
    ])?;
    Some(check_unseen(dice, kind, unseen, wrong))
}

fn check_unseen<'d>(dice: &'d Dice, kind: MoveKind, unseen: Check, wrong: &str) -> Proposal<'d> {
    let (rules, about) = (dice.rules, after(dice, kind, wrong));
    Proposal::lapse(Lapse::After(kind, Slip::CheckUnseen(unseen)), &[CheckEvasion], about, move |scene| {
        let (mv, landed) = last_move::stage(scene, dice, kind)?;
        let (to, defender) = (mv.destination(), landed.side.opponent());
        let squares = if unseen == Check::Discovered { rules.squares().collect() } else { rules.reach(landed, to) };
        let uncovered = mv.origin().filter(|_| unseen != Check::Direct);
        let in_line = |&king: &Square| uncovered.is_none_or(|from| rules.direction(king, from).is_some());
        let king = dice.pick(squares.into_iter().filter(in_line))?;
        scene.put_king(king, defender)?;
        scene.hold(dice.droppable(defender)?, 1);
        if let Some(from) = uncovered {
            put_slider_behind(scene, dice, landed.side, from, king)?;
        }
        if unseen == Check::DiscoveredHalfOfDouble {
            // The half that is seen must have an answer.
            scene.put_on_route(dice.route_to(dice.commoner(defender)?, to)?)?;
        }
        Some(())
    })
}

pub fn stale_pins<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let (rules, kind) = (dice.rules, last_move::draw_kind(dice, |_| true)?);
    let about = after(dice, kind, "the pins are not found afresh");
    Some(Proposal::lapse(Lapse::After(kind, Slip::StalePins), &[CheckPin], about, move |scene| {
        // The move opens the line of a pin by leaving it, or cuts the line by landing on it.
        let (mv, landed) = last_move::stage(scene, dice, kind)?;
        let pivot = mv.origin().filter(|_| dice.one_in(2)).unwrap_or(mv.destination());
        let king = dice.pick(rules.squares().filter(|&king| !rules.between(pivot, king).is_empty()))?;
        scene.put_king(king, landed.side.opponent())?;
        scene.put_any(dice.pick(rules.between(pivot, king))?, landed.side.opponent())?;
        put_slider_behind(scene, dice, landed.side, pivot, king)
    }))
}

pub fn stale_king_square<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let is_by_king = |kind: &MoveKind| !matches!(kind, MoveKind::CaptureOf(_));
    let kind = last_move::draw_kind(dice, |played| is_royal(dice, played)).filter(is_by_king)?;
    let clauses = &[CheckEvasion, CheckPin, CheckKingMove];
    Some(seen_in_drops(dice, kind, Slip::StaleKingSquare, clauses, "the king's square is not updated"))
}

pub fn stale_pawn_files<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let is_pawn = |piece| dice.rules.is_pawn(piece);
    let changes_files =
        |it: Played| (is_pawn(it.piece) && (it.dropped || it.promoted)) || it.captured.is_some_and(is_pawn);
    let kind = last_move::draw_kind(dice, changes_files)?;
    Some(seen_in_drops(dice, kind, Slip::StalePawnFiles, &[DropTwoPawns], "the files that hold a pawn are not updated"))
}

/// A slip that shows in what one side or the other may drop.
fn seen_in_drops<'d>(
    dice: &'d Dice,
    kind: MoveKind,
    slip: Slip,
    clauses: &'static [Clause],
    wrong: &str,
) -> Proposal<'d> {
    Proposal::lapse(Lapse::After(kind, slip), clauses, after(dice, kind, wrong), move |scene| {
        last_move::stage(scene, dice, kind)?;
        for side in Side::BOTH {
            scene.hold(dice.pawn(side)?, 1);
            scene.hold(dice.droppable(side)?, 1);
        }
        scene.replied = dice.one_in(2);
        Some(())
    })
}

pub fn origin_stays_occupied<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let kind = last_move::draw_kind(dice, |played| !played.dropped)?;
    let about = after(dice, kind, "the origin stays in the occupancy");
    let clauses = &[DropEmptySquare, MoveBlocked, MoveEffect, MoveRange, DropFromHand];
    Some(Proposal::lapse(Lapse::After(kind, Slip::OriginStaysOccupied), clauses, about, move |scene| {
        let (mv, landed) = last_move::stage(scene, dice, kind)?;
        put_slider_across(scene, dice, landed.side.opponent(), mv.origin()?)
    }))
}

pub fn destination_seems_empty<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let kind = last_move::draw_kind(dice, |_| true)?;
    let about = after(dice, kind, "the destination is left out of the occupancy");
    let clauses: &[Clause] = match kind {
        MoveKind::Drop(_) => &[DropEmptySquare, MoveBlocked, DropEffect],
        _ => &[DropEmptySquare, MoveBlocked, MoveEffect],
    };
    Some(Proposal::lapse(Lapse::After(kind, Slip::DestinationSeemsEmpty), clauses, about, move |scene| {
        let (mv, landed) = last_move::stage(scene, dice, kind)?;
        let enemy = landed.side.opponent();
        if dice.rules.variant.play().hands {
            scene.hold(dice.droppable(enemy)?, 1);
            return Some(());
        }
        put_slider_across(scene, dice, enemy, mv.destination())
    }))
}

pub fn promotion_not_made<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let kind = last_move::draw_kind(dice, |played| played.promoted)?;
    let about = after(dice, kind, "the piece keeps its old face");
    Some(Proposal::lapse(Lapse::After(kind, Slip::PromotionNotMade), &[PromotionEffect], about, move |scene| {
        last_move::stage(scene, dice, kind)?;
        scene.replied = true;
        Some(())
    }))
}

fn after(dice: &Dice, kind: MoveKind, wrong: &str) -> String {
    format!("After {}, {wrong}", dice.rules.name_move_kind(kind))
}

fn is_royal(dice: &Dice, played: Played) -> bool {
    dice.rules.of(played.piece.kind).royal
}

/// Puts a piece that would reach `target` by way of `pivot`.
fn put_slider_behind(scene: &mut Scene, dice: &Dice, side: Side, pivot: Square, target: Square) -> Option<()> {
    let rules = dice.rules;
    let from = dice.pick(rules.ray(pivot, rules.direction(target, pivot)?))?;
    let reaches = |&piece: &Piece| rules.reach(piece, from).contains(&target);
    scene.keep_clear(rules.between(from, target));
    scene.put(from, dice.pick(rules.commoners(side).filter(reaches))?)
}

/// Puts a piece that would slide past the square.
fn put_slider_across(scene: &mut Scene, dice: &Dice, side: Side, square: Square) -> Option<()> {
    put_slider_behind(scene, dice, side, square, dice.pick(dice.rules.neighbours(square))?)
}
