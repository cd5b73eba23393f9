//! Wrong entries in the masks that drops go through.

use shinpan_spec::Clause::{self, *};
use shinpan_spec::Piece;

use crate::families::dice::Dice;
use crate::families::proposal::Proposal;
use crate::families::scene::Scene;
use crate::planted::Entry;
use crate::rules::Rules;
use crate::squares::Square;

pub fn drop_lacking<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let piece = dice.droppable(dice.side())?;
    let clauses = &[DropEmptySquare, DropFromHand, DropDeadPiece];
    Some(inverted(dice.rules, piece, dice.square_for(piece)?, clauses, "cannot"))
}

pub fn drop_surplus<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let piece = dice.droppable(dice.side())?;
    let to = dice.pick(dice.rules.squares().filter(|&square| dice.rules.is_dead(piece, square)))?;
    Some(inverted(dice.rules, piece, to, &[DropDeadPiece], "may"))
}

fn inverted<'d>(rules: &Rules, piece: Piece, to: Square, clauses: &'static [Clause], wrong: &str) -> Proposal<'d> {
    let about = format!("{} {wrong} be dropped on {}", rules.name_piece(piece), rules.name_square(to));
    Proposal::entry(Entry::DropInverted { piece, to }, clauses, about, move |scene| {
        ready_to_drop(scene, piece);
        scene.keep_clear([to]);
        Some(())
    })
}

pub fn pawn_unseen<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let pawn = dice.pawn(dice.side())?;
    let square = dice.square_for(pawn)?;
    let about = format!("{} on {} does not bar its file", dice.rules.name_piece(pawn), dice.rules.name_square(square));
    Some(Proposal::entry(Entry::PawnUnseen { pawn, square }, &[DropTwoPawns], about, move |scene| {
        ready_to_drop(scene, pawn);
        scene.put(square, pawn)
    }))
}

pub fn pawn_mate_allowed<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let (rules, pawn) = (dice.rules, dice.pawn(dice.side())?);
    let check = dice.route(pawn)?;
    let (to, king, defender) = (check.from, check.to, pawn.side.opponent());
    let about = format!("{} may be dropped with mate on {}", rules.name_piece(pawn), rules.name_square(to));
    Some(Proposal::entry(Entry::PawnMateAllowed { pawn, to }, &[DropPawnMate], about, move |scene| {
        ready_to_drop(scene, pawn);
        scene.put_king(king, defender)?;
        let guard = (0..rules.kinds.len()).find_map(|_| dice.route_to(dice.commoner(pawn.side)?, to))?;
        scene.put_on_route(guard)?;
        // The king is walled in by pieces of its own that cannot take the pawn.
        for flight in rules.neighbours(king) {
            if scene.is_free(flight) {
                let is_idle =
                    |&piece: &Piece| rules.may_stand(piece, flight) && !rules.reach(piece, flight).contains(&to);
                scene.put(flight, dice.pick(rules.commoners(defender).filter(is_idle))?)?;
            }
        }
        Some(())
    }))
}

fn ready_to_drop(scene: &mut Scene, piece: Piece) {
    scene.turn(piece.side);
    scene.hold(piece, 1);
}
