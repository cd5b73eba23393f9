//! What a Jungle engine may carry wrongly: which pieces are trapped, and which lanes of the rivers are blocked.

use shinpan_spec::Clause::*;

use crate::families::dice::Dice;
use crate::families::proposal::Proposal;
use crate::planted::{Lapse, MoveKind, Route, Slip};

pub fn stays_trapped<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let (rules, piece) = (dice.rules, dice.face()?);
    let enemy = piece.side.opponent();
    let about = format!("Once it has left a trap, {} may still be captured by any rank", rules.name_piece(piece));
    let lapse = Lapse::After(MoveKind::BoardMove(piece), Slip::StaysTrapped);
    Some(Proposal::lapse(lapse, &[JungleTrap, JungleRank, JungleElephantRat], about, move |scene| {
        let from = dice.pick(rules.squares().filter(|&square| rules.traps[enemy as usize].contains(square)))?;
        let to = dice.pick(rules.reach(piece, from))?;
        scene.turn(piece.side);
        scene.put_on_route(Route { piece, from, to })?;
        scene.play(from, to);
        scene.put_on_route(dice.route_to(dice.commoner(enemy)?, to)?)
    }))
}

pub fn river_stays_blocked<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let rules = dice.rules;
    let swimmer = dice.face().filter(|piece| rules.of(piece.kind).swims)?;
    let about = format!("A water square that {} has left still blocks jumps", rules.name_piece(swimmer));
    let lapse = Lapse::After(MoveKind::BoardMove(swimmer), Slip::OriginStaysOccupied);
    Some(Proposal::lapse(lapse, &[JungleJumpBlocked, JungleJump, MoveEffect], about, move |scene| {
        let jumpers = rules.faces(swimmer.side.opponent()).filter(|piece| rules.of(piece.kind).jumps_across);
        let (jump, from) = dice.long_route(dice.pick(jumpers)?)?;
        let to = dice.pick(rules.reach(swimmer, from))?;
        scene.turn(swimmer.side);
        scene.put_on_route(jump)?;
        scene.play(from, to);
        scene.put_on_route(Route { piece: swimmer, from, to })
    }))
}
