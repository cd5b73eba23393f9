//! Wrong entries in the tables of moves and of blockers.

use shinpan_spec::Clause::{self, *};

use crate::families::dice::Dice;
use crate::families::proposal::Proposal;
use crate::families::scene::Scene;
use crate::planted::{Entry, Route};
use crate::rules::Rules;

pub fn move_lacking<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let route = dice.route(dice.face()?)?;
    // Where the move has to promote, this is the very engine that `promotion_lacking` draws.
    let clauses = match dice.rules.is_dead(route.piece, route.to) {
        true => &[MoveDirection, MoveRange, MoveLeap, PromotionZone],
        false => movement_clauses(dice.rules, route),
    };
    Some(lacking(dice.rules, route, clauses))
}

pub fn move_surplus<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let route = dice.false_route(dice.face()?)?;
    Some(surplus(dice.rules, route, movement_clauses(dice.rules, route)))
}

pub fn blocker_unseen<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    unblocked(dice, &[MoveBlocked])
}

fn movement_clauses(rules: &Rules, Route { piece, from, to }: Route) -> &'static [Clause] {
    let Some(stride) = rules.direction(from, to) else { return &[MoveLeap, MoveDirection] };
    let goes_that_way = rules.lines(piece).iter().any(|line| line.stride == stride);
    if goes_that_way && rules.distance(from, to) > 1 {
        &[MoveRange, MoveDirection]
    } else {
        &[MoveDirection, MoveRange]
    }
}

pub fn lacking<'d>(rules: &Rules, route: Route, clauses: &'static [Clause]) -> Proposal<'d> {
    let (mover, to) = rules.name_route(route);
    let about = format!("{mover} cannot move to {to}");
    Proposal::entry(Entry::MoveLacking(route), clauses, about, move |scene| stage_move(scene, route))
}

pub fn surplus<'d>(rules: &Rules, route: Route, clauses: &'static [Clause]) -> Proposal<'d> {
    let (mover, to) = rules.name_route(route);
    let about = format!("{mover} may also move to {to}");
    Proposal::entry(Entry::MoveSurplus(route), clauses, about, move |scene| stage_move(scene, route))
}

/// A slide or a jump that one square does not stop.
pub fn unblocked<'d>(dice: &'d Dice, clauses: &'static [Clause]) -> Option<Proposal<'d>> {
    let (route, blocker) = dice.long_route(dice.face()?)?;
    let (mover, _) = dice.rules.name_route(route);
    let about = format!("{mover} is not stopped by a piece on {}", dice.rules.name_square(blocker));
    let entry = Entry::BlockerUnseen { piece: route.piece, from: route.from, blocker };
    Some(Proposal::entry(entry, clauses, about, move |scene| {
        stage_move(scene, route)?;
        scene.put_any(blocker, dice.side())
    }))
}

pub fn stage_move(scene: &mut Scene, route: Route) -> Option<()> {
    scene.turn(route.piece.side);
    scene.put_on_route(route)
}
