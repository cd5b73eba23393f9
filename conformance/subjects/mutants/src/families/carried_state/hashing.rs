//! Hashes that confuse two positions, or tell a position from itself.

use shinpan_spec::Clause::{self, *};
use shinpan_spec::{Piece, Side};
use shinpan_subject::Question;

use super::walks::{almost_repeat, along, alternate, circuit, journey, put_kings_in_corners, run_errands};
use crate::families::dice::Dice;
use crate::families::proposal::Proposal;
use crate::families::scene::Scene;
use crate::game::Move;
use crate::planted::{Lapse, MoveKind, Route, Slip};

const CLAUSES: &[Clause] = &[EndRepetition, EndPerpetualCheck];

/// The pair is the two faces of one piece, or any two pieces that can change places by board moves.
pub fn shared_face_key<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let (rules, twin) = (dice.rules, dice.commoner(dice.side())?);
    let turned_over = Piece { promoted: true, ..twin };
    let piece = if rules.can_promote(twin) && dice.one_in(2) { turned_over } else { dice.commoner(dice.side())? };
    if piece == twin {
        return None;
    }
    let about = format!("The hash has the same keys for {} and {}", rules.name_piece(piece), rules.name_piece(twin));
    let proposal = Proposal::lapse(Lapse::SharedFaceKey { piece, twin }, CLAUSES, about, move |scene| {
        scene.turn(twin.side);
        put_kings_in_corners(scene, rules)?;
        almost_repeat(scene, rules);
        if piece == turned_over {
            promote_and_return(scene, dice, twin)
        } else {
            change_places(scene, dice, twin, piece)
        }
    });
    Some(proposal.shown_by(Question::Outcome))
}

fn promote_and_return(scene: &mut Scene, dice: &Dice, piece: Piece) -> Option<()> {
    let Route { from, to, .. } = dice.route(piece)?;
    scene.put(from, piece)?;
    let back = journey(dice.rules, Piece { promoted: true, ..piece }, to, from)?;
    run_errands(scene, dice.rules, [vec![Move::Board { from, to, promote: true }], back].concat(), Vec::new())
}

/// The mover's piece steps aside, the other takes its square, and the first takes the other's.
fn change_places(scene: &mut Scene, dice: &Dice, mover: Piece, other: Piece) -> Option<()> {
    let rules = dice.rules;
    let (Route { from: here, to: aside, .. }, there) = (dice.route(mover)?, dice.square_for(other)?);
    scene.put(here, mover)?;
    scene.put(there, other)?;
    let (leave, finish) = (along(&[here, aside]), journey(rules, mover, aside, there)?);
    let arrive = journey(rules, other, there, here)?;
    if other.side == mover.side {
        run_errands(scene, rules, [leave, arrive, finish].concat(), Vec::new())
    } else {
        run_errands(scene, rules, [leave, finish].concat(), arrive)
    }
}

/// Both hands share the key. Were it one hand's alone, the other hand would always tell the two positions apart.
pub fn shared_count_key<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let (rules, piece) = (dice.rules, dice.droppable(Side::Black)?);
    let (kind, supply) = (piece.kind, rules.supply(piece.kind));
    let count = dice.pick(1..=supply)?;
    let twin = dice.pick((0..count).filter(|twin| count + twin <= supply))?;
    let name = rules.variant.piece_name(piece);
    let about = format!("The hash has the same key for {twin} and {count} of the {name} in a hand");
    let proposal = Proposal::lapse(Lapse::SharedCountKey { kind, count, twin }, CLAUSES, about, move |scene| {
        scene.turn(Side::Black);
        scene.hold(piece, count);
        scene.hold(Piece::new(Side::White, kind), twin);
        let to = dice.square_for(piece)?;
        let (home, aside) = (dice.pick(rules.neighbours(to))?, dice.pick(rules.neighbours(to))?);
        let waiting = circuit(rules, Side::Black, 2);
        scene.put_king(waiting[0], Side::Black)?;
        scene.put_king(home, Side::White)?;
        for _ in 2..rules.variant.endings().occurrences {
            alternate(scene, along(&waiting), along(&[home, aside, home]));
        }
        // Black drops pieces for White's king to take, until the hands have changed places.
        let gift = [vec![Move::Drop { kind, to }], along(&waiting)].concat();
        for _ in twin..count {
            alternate(scene, gift.clone(), along(&[home, to, aside, home]));
        }
        Some(())
    });
    Some(proposal.shown_by(Question::Outcome))
}

pub fn origin_stays_hashed<'d>(dice: &'d Dice) -> Option<Proposal<'d>> {
    let (rules, piece) = (dice.rules, dice.commoner(dice.side())?);
    let kind = MoveKind::Quiet(piece);
    let about = format!("After {}, the key of the square that it left stays in the hash", rules.name_move_kind(kind));
    let proposal = Proposal::lapse(Lapse::After(kind, Slip::OriginStaysHashed), CLAUSES, about, move |scene| {
        let Route { from, to, .. } = dice.route(piece)?;
        scene.turn(piece.side);
        scene.put(from, piece)?;
        for _ in 1..rules.variant.endings().occurrences {
            alternate(scene, along(&[from, to, from]), along(&circuit(rules, piece.side.opponent(), 2)));
        }
        put_kings_in_corners(scene, rules)
    });
    Some(proposal.shown_by(Question::Outcome))
}
