//! Which clauses have a say in a move or a game. Blame and coverage both rest on this.

use shinpan_reference::{Claim, Game, Reason, Rules};
use shinpan_spec::{Clause, Family, Move, Movement, Piece, Position, Repetition, Side, Square};

/// A clause, and which way it went: true where it allowed a move or an ending held.
pub type Decision = (Clause, bool);

pub fn distance(a: Square, b: Square) -> u8 {
    a.row.abs_diff(b.row).max(a.column.abs_diff(b.column))
}

/// The piece that a move moves or drops.
pub fn moved_piece(position: &Position, mv: Move) -> Option<Piece> {
    match mv {
        Move::Board { from, .. } => position.at(from),
        Move::Drop { kind, .. } => Some(Piece::new(position.turn, kind)),
    }
}

/// The same move with the other choice about promotion.
pub fn sibling(mv: Move) -> Move {
    match mv {
        Move::Board { from, to, promote } => Move::Board { from, to, promote: !promote },
        Move::Drop { .. } => mv,
    }
}

fn holding(conditions: &[(Clause, bool)]) -> Vec<Clause> {
    conditions.iter().filter(|(_, holds)| *holds).map(|&(clause, _)| clause).collect()
}

/// The clauses that came close to forbidding a legal move, the most particular first. The last is the plainest.
pub fn allowing(rules: &Rules, position: &Position, mv: Move) -> Vec<Clause> {
    let Some(piece) = moved_piece(position, mv) else { return Vec::new() };
    match (mv, position.board().family()) {
        (Move::Drop { to, .. }, _) => allowing_drop(rules, position, piece, to),
        (Move::Board { from, to, .. }, Family::Jungle) => allowing_in_jungle(rules, position, piece, from, to),
        (Move::Board { from, to, promote }, _) => allowing_in_shogi(rules, position, piece, from, to, promote),
    }
}

fn in_check(rules: &Rules, position: &Position) -> bool {
    !rules.checkers(position, position.turn).is_empty()
}

fn allowing_drop(rules: &Rules, position: &Position, piece: Piece, to: Square) -> Vec<Clause> {
    let (variant, board) = (rules.variant(), position.board());
    let Some(kind) = variant.piece(piece.kind) else { return Vec::new() };
    let gives_check = || in_check(rules, &rules.force(position, Move::Drop { kind: piece.kind, to }));
    let file_has_its_kind = || {
        (0..board.ranks()).any(|row| position.at(Square { row, ..to }).is_some_and(|other| other.kind == piece.kind))
    };
    holding(&[
        (Clause::DropPawnMate, variant.has_check() && gives_check() && kind.no_drop_mate),
        (Clause::CheckEvasion, in_check(rules, position)),
        (Clause::DropTwoPawns, kind.one_per_file && file_has_its_kind()),
        (Clause::DropDeadPiece, board.ranks_ahead(piece.side, to) <= 2),
        (Clause::DropFromHand, true),
    ])
}

fn allowing_in_shogi(
    rules: &Rules,
    position: &Position,
    piece: Piece,
    from: Square,
    to: Square,
    promote: bool,
) -> Vec<Clause> {
    let variant = rules.variant();
    let king = rules.king(position, piece.side).filter(|_| variant.has_check());
    let is_king = king == Some(from);
    let enemy_king = rules.king(position, piece.side.opponent());
    let enemies = || position.pieces().filter(|&(square, other)| other.side != piece.side && square != to);
    let is_threatened = || enemies().any(|(square, _)| Some(square) != enemy_king || distance(square, to) <= 2);
    let shields = |king| enemies().any(|(square, _)| Some(square) != enemy_king && lies_between(king, from, square));
    let captures_behind = |king| position.at(to).is_some() && lies_between(king, from, to);
    let can_promote = !piece.promoted && variant.piece(piece.kind).is_some_and(|kind| kind.promoted.is_some());
    let may_promote = can_promote && (rules.in_zone(piece.side, from) || rules.in_zone(piece.side, to));
    let stride = position.board().displacement(piece.side, from, to);
    let leaps = |movement: &Movement| movement.is_leap() && (movement.forward.into(), movement.right.into()) == stride;
    let is_leap = variant.movements(piece).iter().any(leaps);
    let is_slide = !is_leap && distance(from, to) > 1;
    holding(&[
        (Clause::CheckKingMove, is_king && is_threatened()),
        (Clause::CheckEvasion, !is_king && in_check(rules, position)),
        (Clause::CheckPin, king.is_some_and(|king| shields(king) || captures_behind(king))),
        (Clause::PromotionForced, may_promote && !promote),
        (Clause::PromotionZone, promote),
        (Clause::PromotionAble, promote),
        (Clause::CaptureOwnPiece, position.at(to).is_some()),
        (Clause::MoveLeap, is_leap),
        (Clause::MoveRange, is_slide),
        (Clause::MoveDirection, !is_leap && !is_slide),
    ])
}

/// Whether `middle` lies strictly between the ends, on a rank, file or diagonal.
fn lies_between(start: Square, middle: Square, end: Square) -> bool {
    let heading = |a: Square, b: Square| {
        let (rows, columns) = (i32::from(b.row) - i32::from(a.row), i32::from(b.column) - i32::from(a.column));
        (a != b && (rows == 0 || columns == 0 || rows.abs() == columns.abs()))
            .then_some((rows.signum(), columns.signum()))
    };
    heading(start, middle).is_some_and(|way| heading(middle, end) == Some(way))
}

fn allowing_in_jungle(rules: &Rules, position: &Position, piece: Piece, from: Square, to: Square) -> Vec<Clause> {
    let (variant, terrain) = (rules.variant(), rules.variant().terrain());
    let is_water = |square| terrain.water.contains(&square);
    let is_trap = |square| Side::BOTH.into_iter().any(|side| terrain.traps(side).contains(&square));
    let target = position.at(to);
    let preys_on = |hunter: Piece, prey: Piece| {
        variant.piece(hunter.kind).is_some_and(|kind| kind.also_takes.contains(&prey.kind))
    };
    let is_immune =
        |target: Piece| variant.piece(piece.kind).is_some_and(|kind| kind.never_takes.contains(&target.kind));
    let is_jump = distance(from, to) > 1;
    holding(&[
        (Clause::JungleTrappedRat, target.is_some_and(is_immune)),
        (Clause::JungleTrappedAttacker, target.is_some() && is_trap(from)),
        (Clause::JungleTrap, target.is_some() && is_trap(to)),
        (Clause::JungleBank, target.is_some() && (is_water(from) || is_water(to))),
        (Clause::JungleElephantRat, target.is_some_and(|target| preys_on(target, piece))),
        (Clause::JungleJumpBlocked, is_jump && position.pieces().any(|(square, _)| is_water(square))),
        (Clause::JungleRank, target.is_some() && !is_jump),
        (Clause::JungleOwnDen, terrain.den(piece.side.opponent()) == Some(to)),
        (Clause::JungleWater, is_water(from) || is_water(to)),
        (Clause::JungleJump, is_jump),
        (Clause::JungleStep, !is_jump),
    ])
}

/// How each clause on a legal move's effect went.
pub fn effects(rules: &Rules, position: &Position, mv: Move) -> Vec<Decision> {
    let is_shogi = position.board().family() == Family::Shogi;
    match mv {
        Move::Drop { kind, .. } => vec![(Clause::DropEffect, position.in_hand(position.turn, kind) > 1)],
        Move::Board { to, promote, .. } => {
            let captures = position.at(to).is_some();
            let mut decisions = vec![(Clause::MoveEffect, captures)];
            decisions.extend((is_shogi && captures).then_some((Clause::CaptureToHand, rules.variant().play().hands)));
            decisions.extend(is_shogi.then_some((Clause::PromotionEffect, promote)));
            decisions
        }
    }
}

/// How the clauses on endings and declarations went: those that held, and those that nearly did.
pub fn endings(game: &Game) -> Vec<Decision> {
    let (rules, position) = (game.rules(), game.position());
    let (variant, mover) = (rules.variant(), position.turn);
    let options = variant.endings();
    let reason = game.ending().map(|ending| ending.reason);
    let is_checked = in_check(rules, position);
    let near_a_den = |side: Side| {
        variant.terrain().den(side).is_some_and(|den| position.pieces().any(|(square, _)| distance(square, den) <= 1))
    };
    let captures_kings = position.board().family() == Family::Shogi && !variant.has_check();
    let is_repeated = matches!(reason, Some(Reason::Repetition | Reason::PerpetualCheck));
    let nearly = [
        (Reason::KingCaptured, captures_kings),
        (Reason::Den, Side::BOTH.into_iter().any(near_a_den)),
        (Reason::Checkmate, is_checked),
        (Reason::Stalemate, !is_checked && position.pieces().filter(|(_, piece)| piece.side == mover).count() <= 2),
        (
            Reason::Repetition,
            game.moves().len() >= 4 && (game.occurrences() > 1 || options.repetition != Repetition::None),
        ),
        (Reason::PerpetualCheck, is_repeated && options.perpetual_check),
        (Reason::MoveLimit, options.move_limit > 0 && position.move_number.saturating_add(2) >= options.move_limit),
    ];
    let held = |near: Reason| reason == Some(near) || (near == Reason::Repetition && is_repeated);
    let mut decisions: Vec<Decision> = nearly
        .into_iter()
        .filter(|&(near, is_near)| is_near || held(near))
        .map(|(near, _)| (near.clause(), held(near)))
        .collect();
    if !variant.has_check() {
        decisions.push((Clause::GameOver, !matches!(reason, Some(Reason::Den | Reason::KingCaptured))));
    }
    if let Some(declared) = rules.declare(position).filter(|declared| declared.broken.len() <= 1) {
        let conditions =
            [Clause::DeclarationKing, Clause::DeclarationNoCheck, Clause::DeclarationPieces, Clause::DeclarationPoints];
        decisions.extend(conditions.map(|clause| (clause, !declared.broken.contains(&clause))));
        decisions.extend(
            options
                .handicap_credit
                .then_some((Clause::DeclarationHandicap, declared.claim != Claim::Loss && mover == Side::White)),
        );
    }
    decisions.extend(rules.impasse(position).map(|count| (Clause::EndImpasse, count.winner.is_some())));
    decisions
}
