//! Drawing a kind of move, and staging a move of that kind.

use shinpan_spec::Piece;

use crate::families::dice::Dice;
use crate::families::scene::Scene;
use crate::game::Move;
use crate::planted::{MoveKind, Played};

/// A kind of move that covers some move which passes the test.
pub fn draw_kind(dice: &Dice, matters: impl Fn(Played) -> bool) -> Option<MoveKind> {
    let (rules, piece) = (dice.rules, dice.face()?);
    let victim = dice.commoner(piece.side.opponent())?;
    let kind = dice.pick([
        MoveKind::Drop(piece),
        MoveKind::Quiet(piece),
        MoveKind::Promotion(piece),
        MoveKind::PromotingCapture(piece),
        MoveKind::CaptureBy(piece),
        MoveKind::CaptureOf(victim),
        MoveKind::Capture { by: piece, of: victim },
    ])?;
    let played = example(dice, kind)?;
    let may_drop = rules.variant.play().hands && !piece.promoted && !rules.of(piece.kind).royal;
    let is_possible = (may_drop || !played.dropped) && (rules.can_promote(piece) || !played.promoted);
    (is_possible && matters(played)).then_some(kind)
}

/// A move of the kind, with anything that the kind leaves open thrown for.
fn example(dice: &Dice, kind: MoveKind) -> Option<Played> {
    let quiet = |piece| Played { piece, dropped: false, promoted: false, captured: None };
    let capture = |by, of| Played { captured: Some(of), ..quiet(by) };
    let enemy_of = |piece: Piece| dice.commoner(piece.side.opponent());
    Some(match kind {
        MoveKind::Drop(piece) => Played { dropped: true, ..quiet(piece) },
        MoveKind::BoardMove(piece) | MoveKind::Quiet(piece) => quiet(piece),
        MoveKind::Promotion(piece) => Played { promoted: true, ..quiet(piece) },
        MoveKind::PromotingCapture(piece) => Played { promoted: true, ..capture(piece, enemy_of(piece)?) },
        MoveKind::CaptureBy(piece) => capture(piece, enemy_of(piece)?),
        MoveKind::CaptureOf(victim) | MoveKind::CaptureOfKind(victim) => capture(enemy_of(victim)?, victim),
        MoveKind::Capture { by, of } => capture(by, of),
    })
}

/// Sets up and plays a move of the kind, and returns it with the piece as it lands.
pub fn stage(scene: &mut Scene, dice: &Dice, kind: MoveKind) -> Option<(Move, Piece)> {
    let Played { piece, dropped, promoted, captured } = example(dice, kind)?;
    scene.turn(piece.side);
    let mv = if dropped {
        let to = dice.square_for(piece)?;
        scene.hold(piece, 1);
        scene.keep_clear([to]);
        Move::Drop { kind: piece.kind, to }
    } else {
        let route = dice.route(piece)?;
        scene.put_on_route(route)?;
        Move::Board { from: route.from, to: route.to, promote: promoted }
    };
    if let Some(victim) = captured {
        scene.put(mv.destination(), victim)?;
    }
    scene.moves.push(mv);
    Some((mv, Piece { promoted: piece.promoted || promoted, ..piece }))
}
