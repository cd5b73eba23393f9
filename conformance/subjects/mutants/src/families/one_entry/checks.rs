//! Wrong entries in the tables of attacks, checks and pins.

use shinpan_spec::Clause::*;

use crate::families::dice::Dice;
use crate::families::proposal::Proposal;
use crate::families::scene::Scene;
use crate::planted::{Entry, Route};

pub fn attack_lacking<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let route = dice.route(dice.face()?)?;
    let (attacker, to) = dice.rules.name_route(route);
    let about = format!("{attacker} does not keep the enemy king from {to}");
    let stage = move |scene: &mut Scene| stage_king_step(scene, dice, route);
    Some(Proposal::entry(Entry::AttackLacking(route), &[CheckKingMove, CheckEvasion], about, stage))
}

pub fn attack_surplus<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let route = dice.false_route(dice.face()?)?;
    let (attacker, to) = dice.rules.name_route(route);
    let about = format!("{attacker} also keeps the enemy king from {to}");
    let stage = move |scene: &mut Scene| stage_king_step(scene, dice, route);
    Some(Proposal::entry(Entry::AttackSurplus(route), &[CheckKingMove, CheckEvasion], about, stage))
}

pub fn check_unseen<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let check = dice.route(dice.commoner(dice.side())?)?;
    let (checker, king) = dice.rules.name_route(check);
    let about = format!("A check by {checker} to a king on {king} is not seen");
    Some(Proposal::entry(Entry::CheckUnseen(check), &[CheckEvasion], about, move |scene| {
        stage_check(scene, dice, check)
    }))
}

pub fn block_lacking<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let (check, square) = dice.long_route(dice.face()?)?;
    let (checker, king) = dice.rules.name_route(check);
    let about =
        format!("A check by {checker} to a king on {king} cannot be blocked on {}", dice.rules.name_square(square));
    let stage = move |scene: &mut Scene| stage_check(scene, dice, check);
    Some(Proposal::entry(Entry::BlockLacking { check, square }, &[CheckEvasion], about, stage))
}

pub fn pin_missed<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let (pin, _) = dice.long_route(dice.face()?)?;
    let (pinner, king) = dice.rules.name_route(pin);
    let about = format!("{pinner} pins nothing to a king on {king}");
    Some(Proposal::entry(Entry::PinMissed(pin), &[CheckPin], about, move |scene| stage_pin(scene, dice, pin)))
}

pub fn pin_line_lacking<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let (pin, _) = dice.long_route(dice.face()?)?;
    let between = dice.rules.between(pin.from, pin.to);
    // A lone square between is where the pinned piece stands, so it is never a destination.
    let others = if between.len() > 1 { between } else { Vec::new() };
    let square = dice.pick(others.into_iter().chain([pin.from]))?;
    let (pinner, king) = dice.rules.name_route(pin);
    let about =
        format!("A piece that {pinner} pins to a king on {king} cannot move to {}", dice.rules.name_square(square));
    let stage = move |scene: &mut Scene| stage_pin(scene, dice, pin);
    Some(Proposal::entry(Entry::PinLineLacking { pin, square }, &[CheckPin], about, stage))
}

/// The enemy king is a step from the end of the route.
fn stage_king_step(scene: &mut Scene, dice: &Dice, route: Route) -> Option<()> {
    let defender = route.piece.side.opponent();
    scene.turn(defender);
    scene.put_on_route(route)?;
    scene.put_king(dice.pick(dice.rules.neighbours(route.to))?, defender)
}

/// The enemy king is at the end of the route, with a piece to drop.
fn stage_check(scene: &mut Scene, dice: &Dice, check: Route) -> Option<()> {
    let defender = check.piece.side.opponent();
    scene.turn(defender);
    scene.hold(dice.droppable(defender)?, 1);
    scene.put_on_route(check)?;
    scene.put_king(check.to, defender)
}

fn stage_pin(scene: &mut Scene, dice: &Dice, pin: Route) -> Option<()> {
    stage_check(scene, dice, pin)?;
    scene.put_any(dice.pick(dice.rules.between(pin.from, pin.to))?, pin.piece.side.opponent())
}
