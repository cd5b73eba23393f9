//! Histories that forget.

use shinpan_spec::Clause::*;
use shinpan_spec::Side;
use shinpan_subject::Question;

use super::walks::{along, alternate, circuit, put_kings_in_corners};
use crate::families::dice::Dice;
use crate::families::proposal::Proposal;
use crate::planted::{Lapse, MoveKind, Slip};

const BUFFER_LENGTHS: [usize; 3] = [256, 512, 1024];

pub fn cut<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let plies = dice.pick(BUFFER_LENGTHS)?;
    let about = format!("The history records nothing after its first {plies} plies");
    Some(forgetful(dice, Lapse::HistoryCut(plies), plies, about))
}

pub fn wraps<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let plies = dice.pick(BUFFER_LENGTHS)?;
    let about = format!("The history wraps every {plies} plies, and loses what came before");
    Some(forgetful(dice, Lapse::HistoryWraps(plies), plies, about))
}

/// Each doubling from 12 plies, which the shortest repetition takes, is as likely as another.
pub fn window<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let least = dice.pick([12, 24, 48, 96, 192])?;
    let plies = dice.pick((least..2 * least).step_by(2))?;
    let about = format!("Repetitions are sought only in the last {plies} plies");
    Some(forgetful(dice, Lapse::RepetitionWindow(plies), plies, about))
}

/// Stages a repetition whose third occurrence comes after more than `plies`.
fn forgetful<'d>(dice: &'d Dice, lapse: Lapse, plies: usize, about: String) -> Proposal<'d> {
    let rules = dice.rules;
    let proposal = Proposal::lapse(lapse, &[EndRepetition, EndPerpetualCheck], about, move |scene| {
        // Circuits whose lengths differ by one bring both kings home only after the product of those lengths.
        let short = (2..).find(|short| 4 * short * (short + 1) > plies)?;
        let turns = short * (short + 1) * usize::from(rules.variant.endings().occurrences - 1);
        let laps = |side, length| along(&circuit(rules, side, length)).into_iter().cycle().take(turns);
        scene.turn(Side::Black);
        alternate(scene, laps(Side::Black, short), laps(Side::White, short + 1));
        put_kings_in_corners(scene, rules)
    });
    proposal.shown_by(Question::Outcome)
}

pub fn check_unrecorded<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let (rules, piece) = (dice.rules, dice.commoner(dice.side())?);
    let kind = MoveKind::BoardMove(piece);
    let about = format!("The history notes no check for {}, so none is perpetual", rules.name_move_kind(kind));
    let lapse = Lapse::After(kind, Slip::CheckUnrecorded);
    let proposal = Proposal::lapse(lapse, &[EndPerpetualCheck, EndRepetition], about, move |scene| {
        // The piece and the enemy king each go to and fro between two squares.
        let route = dice.route(piece)?;
        let king = dice.pick(rules.reach(piece, route.to))?;
        let checked_again = rules.reach(piece, route.from);
        let flight = dice.pick(rules.neighbours(king).filter(|flight| checked_again.contains(flight)))?;
        scene.turn(piece.side);
        scene.put_on_route(route)?;
        scene.put_king(king, piece.side.opponent())?;
        for _ in 1..rules.variant.endings().occurrences {
            alternate(scene, along(&[route.from, route.to, route.from]), along(&[king, flight, king]));
        }
        Some(())
    });
    Some(proposal.shown_by(Question::Outcome))
}
