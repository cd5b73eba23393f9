//! Wrong entries in the table of which moves may promote, and which must.

use shinpan_spec::Clause::{self, *};

use super::moves::stage_move;
use crate::families::dice::Dice;
use crate::families::proposal::Proposal;
use crate::planted::{Entry, Route};
use crate::rules::Rules;

pub fn promotion_lacking<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let route = promotable_route(dice).filter(|&route| touches_zone(dice.rules, route))?;
    Some(inverted(dice.rules, route, true, &[PromotionZone, PromotionAble, PromotionForced], "cannot promote"))
}

pub fn non_promotion_lacking<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let route = promotable_route(dice).filter(|&route| touches_zone(dice.rules, route))?;
    let is_optional = !dice.rules.is_dead(route.piece, route.to);
    is_optional.then(|| inverted(dice.rules, route, false, &[PromotionForced], "must promote"))
}

pub fn promotion_surplus<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let route = dice.route(dice.face()?)?;
    let clauses: &[Clause] = match (dice.rules.can_promote(route.piece), touches_zone(dice.rules, route)) {
        (true, false) => &[PromotionZone],
        (false, true) => &[PromotionAble],
        _ => return None,
    };
    Some(inverted(dice.rules, route, true, clauses, "may promote"))
}

pub fn non_promotion_surplus<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let route = promotable_route(dice).filter(|route| dice.rules.is_dead(route.piece, route.to))?;
    Some(inverted(dice.rules, route, false, &[PromotionForced], "may stay unpromoted"))
}

fn promotable_route(dice: &Dice) -> Option<Route> {
    dice.route(dice.face().filter(|&piece| dice.rules.can_promote(piece))?)
}

fn touches_zone(rules: &Rules, Route { piece, from, to }: Route) -> bool {
    rules.in_zone(piece.side, from) || rules.in_zone(piece.side, to)
}

fn inverted<'d>(rules: &Rules, route: Route, promote: bool, clauses: &'static [Clause], wrong: &str) -> Proposal<'d> {
    let (mover, to) = rules.name_route(route);
    let about = format!("{mover} {wrong} on moving to {to}");
    Proposal::entry(Entry::PromotionInverted { route, promote }, clauses, about, move |scene| stage_move(scene, route))
}
