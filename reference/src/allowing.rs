//! Which clauses came close to forbidding a legal move. Blame and coverage rest on this; legality does not.

use shinpan_spec::{Clause, Move, Piece, Position, Side, Square, Variant};

use crate::turn::{BoardMove, Drop};
use crate::{check, jungle, movement, play, promotion};

/// Where each side's king stands, and whether it is in check.
pub struct Kings {
    squares: [Option<Square>; 2],
    are_checked: [bool; 2],
}

impl Kings {
    pub fn of(variant: &Variant, position: &Position) -> Kings {
        Kings {
            squares: Side::BOTH.map(|side| check::king(variant, position, side)),
            are_checked: Side::BOTH.map(|side| check::in_check(variant, position, side)),
        }
    }

    fn square(&self, side: Side) -> Option<Square> {
        self.squares[side as usize]
    }

    fn is_checked(&self, side: Side) -> bool {
        self.are_checked[side as usize]
    }
}

/// The clauses in force that have a say in the move, the most particular first.
pub fn clauses(variant: &Variant, position: &Position, kings: &Kings, mv: Move) -> Vec<Clause> {
    let Some(piece) = position.moved_piece(mv) else { return Vec::new() };
    match mv {
        Move::Drop { to, .. } => of_drop(variant, position, kings, Drop { piece, to }),
        Move::Board { from, to, promote } if variant.has_clause(Clause::JungleStep) => {
            in_jungle(variant, position, BoardMove { piece, from, to, promote })
        }
        Move::Board { from, to, promote } => in_shogi(variant, position, kings, BoardMove { piece, from, to, promote }),
    }
}

/// The clauses in force whose conditions hold.
fn holding(variant: &Variant, conditions: &[(Clause, bool)]) -> Vec<Clause> {
    let holding = conditions.iter().filter(|&&(clause, holds)| holds && variant.has_clause(clause));
    holding.map(|&(clause, _)| clause).collect()
}

fn of_drop(variant: &Variant, position: &Position, kings: &Kings, drop: Drop) -> Vec<Clause> {
    let (board, Drop { piece, to }) = (position.board(), drop);
    let Some(kind) = variant.piece(piece.kind) else { return Vec::new() };
    let gives_check = || check::in_check(variant, &play::after(variant, position, drop.into()), piece.side.opponent());
    let holds_its_kind = |row| position.at(Square { row, ..to }).is_some_and(|other| other.kind == piece.kind);
    let conditions = [
        (Clause::DropPawnMate, kind.no_drop_mate && gives_check()),
        (Clause::CheckEvasion, kings.is_checked(piece.side)),
        (Clause::DropTwoPawns, kind.one_per_file && (0..board.ranks()).any(holds_its_kind)),
        (Clause::DropDeadPiece, board.ranks_ahead(piece.side, to) <= 2),
        (Clause::DropFromHand, true),
    ];
    holding(variant, &conditions)
}

fn in_shogi(variant: &Variant, position: &Position, kings: &Kings, mv: BoardMove) -> Vec<Clause> {
    let BoardMove { piece, from, to, promote } = mv;
    let king = kings.square(piece.side);
    let is_king = king == Some(from);
    let enemy_king = kings.square(piece.side.opponent());
    let enemies = || position.pieces_of(piece.side.opponent()).filter(|&(square, _)| square != to);
    let is_threatened = || enemies().any(|(square, _)| Some(square) != enemy_king || square.distance(to) <= 2);
    let shields = |king| enemies().any(|(square, _)| Some(square) != enemy_king && lies_between(king, from, square));
    let captures_behind = |king| position.at(to).is_some() && lies_between(king, from, to);
    let touches_the_zone = [from, to].iter().any(|&end| promotion::in_zone(variant, piece.side, end));
    let is_leap = movement::is_a_leap(variant, mv);
    let is_slide = !is_leap && from.distance(to) > 1;
    let conditions = [
        (Clause::CheckKingMove, is_king && is_threatened()),
        (Clause::CheckEvasion, !is_king && kings.is_checked(piece.side)),
        (Clause::CheckPin, king.is_some_and(|king| shields(king) || captures_behind(king))),
        (Clause::PromotionForced, !promote && touches_the_zone && promotion::can_promote(variant, piece)),
        (Clause::PromotionZone, promote),
        (Clause::PromotionAble, promote),
        (Clause::CaptureOwnPiece, position.at(to).is_some()),
        (Clause::MoveLeap, is_leap),
        (Clause::MoveRange, is_slide),
        (Clause::MoveDirection, !is_leap && !is_slide),
    ];
    holding(variant, &conditions)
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

fn in_jungle(variant: &Variant, position: &Position, mv: BoardMove) -> Vec<Clause> {
    let BoardMove { piece, from, to, .. } = mv;
    let is_water = |square| jungle::is_water(variant, square);
    let target = position.at(to);
    let preys_on_it =
        |target: Piece| variant.piece(target.kind).is_some_and(|kind| kind.also_takes.contains(&piece.kind));
    let is_immune =
        |target: Piece| variant.piece(piece.kind).is_some_and(|kind| kind.never_takes.contains(&target.kind));
    let is_jump = from.distance(to) > 1;
    let conditions = [
        (Clause::JungleTrappedRat, target.is_some_and(is_immune)),
        (Clause::JungleTrappedAttacker, target.is_some() && jungle::is_trap(variant, from)),
        (Clause::JungleTrap, target.is_some() && jungle::is_trap(variant, to)),
        (Clause::JungleBank, target.is_some() && (is_water(from) || is_water(to))),
        (Clause::JungleElephantRat, target.is_some_and(preys_on_it)),
        (Clause::JungleJumpBlocked, is_jump && position.pieces().any(|(square, _)| is_water(square))),
        (Clause::JungleRank, target.is_some() && !is_jump),
        (Clause::JungleOwnDen, variant.terrain().den(piece.side.opponent()) == Some(to)),
        (Clause::JungleWater, is_water(to)),
        (Clause::JungleJump, is_jump),
        (Clause::JungleStep, !is_jump),
    ];
    holding(variant, &conditions)
}
