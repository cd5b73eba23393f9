//! Wrong entries in Jungle's tables of steps, jumps and captures.

use shinpan_spec::Clause::{self, *};
use shinpan_spec::{Piece, Position};

use super::moves::{lacking, stage_move, surplus, unblocked};
use crate::families::dice::Dice;
use crate::families::proposal::Proposal;
use crate::game::{Game, Move};
use crate::planted::{Entry, Ground, Route};
use crate::rules::Rules;
use crate::squares::ORTHOGONAL;

pub fn step_lacking<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let route = dice.route(dice.face()?).filter(|route| dice.rules.distance(route.from, route.to) == 1)?;
    Some(lacking(dice.rules, route, step_clauses(dice.rules, route)))
}

pub fn step_surplus<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let route = dice.false_route(dice.face()?).filter(|route| dice.rules.distance(route.from, route.to) == 1)?;
    Some(surplus(dice.rules, route, step_clauses(dice.rules, route)))
}

fn step_clauses(rules: &Rules, Route { from, to, .. }: Route) -> &'static [Clause] {
    let (down, right) = rules.displacement(from, to);
    if down != 0 && right != 0 {
        &[JungleStep]
    } else if rules.water.contains(to) {
        &[JungleWater, JungleStep]
    } else if rules.dens.contains(&Some(to)) {
        &[JungleOwnDen, JungleStep]
    } else {
        &[JungleStep]
    }
}

pub fn jump_lacking<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let (route, _) = dice.long_route(dice.face()?)?;
    Some(lacking(dice.rules, route, &[JungleJump]))
}

pub fn jump_surplus<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let (rules, piece) = (dice.rules, dice.face()?);
    let from = dice.square_for(piece).filter(|&from| !rules.water.contains(from))?;
    let to = rules.far_bank(from, dice.pick(ORTHOGONAL)?)?;
    let is_false_jump = rules.distance(from, to) > 1 && !rules.reach(piece, from).contains(&to);
    is_false_jump.then(|| surplus(rules, Route { piece, from, to }, &[JungleJump, JungleStep]))
}

pub fn swimmer_unseen<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    unblocked(dice, &[JungleJumpBlocked])
}

const GROUNDS: [(Ground, &str, &[Clause]); 9] = [
    (Ground::Land, "on plain land", &[JungleRank]),
    (Ground::OverRiver, "by a jump", &[JungleRank, JungleJump]),
    (Ground::InWater, "within the water", &[JungleBank, JungleRank]),
    (Ground::IntoWater, "from land into the water", &[JungleBank, JungleRank]),
    (Ground::OutOfWater, "from the water onto land", &[JungleBank, JungleRank]),
    (Ground::IntoOwnTrap, "on a trap of the attacker's", &[JungleTrap, JungleRank]),
    (Ground::IntoEnemyTrap, "on a trap of the victim's", &[JungleTrap, JungleRank]),
    (Ground::OutOfOwnTrap, "from a trap of the attacker's", &[JungleTrappedAttacker, JungleTrap, JungleRank]),
    (Ground::OutOfEnemyTrap, "from a trap of the victim's", &[JungleTrappedAttacker, JungleTrap, JungleRank]),
];

pub fn capture_inverted<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let (rules, attacker) = (dice.rules, dice.face()?);
    let victim = dice.commoner(attacker.side.opponent())?;
    let (ground, place, clauses) = dice.pick(GROUNDS)?;
    let route = dice.pick(captures(rules, attacker, victim).filter(|&route| rules.ground(route) == ground))?;
    let wrong = if is_legal_capture(rules, route, victim) { "cannot" } else { "may" };
    let about = format!("{} {wrong} take {} {place}", rules.name_piece(attacker), rules.name_piece(victim));
    let is_elephant_on_rat = rules.of(victim.kind).also_takes.contains(&attacker.kind);
    let clauses: &[Clause] = match ground {
        Ground::Land if is_elephant_on_rat => &[JungleElephantRat, JungleRank],
        Ground::IntoOwnTrap | Ground::IntoEnemyTrap if is_elephant_on_rat => {
            &[JungleTrappedRat, JungleTrap, JungleElephantRat, JungleRank]
        }
        Ground::OutOfOwnTrap | Ground::OutOfEnemyTrap if is_elephant_on_rat => {
            &[JungleTrappedAttacker, JungleElephantRat, JungleTrap, JungleRank]
        }
        _ => clauses,
    };
    Some(Proposal::entry(Entry::CaptureInverted { attacker, victim, ground }, clauses, about, move |scene| {
        stage_move(scene, route)?;
        scene.put(route.to, victim)
    }))
}

/// Every route along which the one piece might meet the other.
fn captures(rules: &Rules, piece: Piece, victim: Piece) -> impl Iterator<Item = Route> {
    let origins = rules.squares().filter(move |&from| rules.may_stand(piece, from));
    let routes =
        origins.flat_map(move |from| rules.reach(piece, from).into_iter().map(move |to| Route { piece, from, to }));
    routes.filter(move |route| rules.may_stand(victim, route.to))
}

fn is_legal_capture(rules: &Rules, Route { piece, from, to }: Route, victim: Piece) -> bool {
    let mut position = Position::empty(rules.variant.board(), piece.side);
    position.set(rules.spec_square(from), Some(piece));
    position.set(rules.spec_square(to), Some(victim));
    Game::read(rules, &position.to_string()).is_ok_and(|game| game.is_legal(Move::Board { from, to, promote: false }))
}
