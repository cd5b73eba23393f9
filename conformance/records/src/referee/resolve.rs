//! Which move a text stands for. An illegal move is read as faithfully as a legal one.

use shinpan_reference::Rules;
use shinpan_spec::{Clause, Move, Piece, Position, Square};

use crate::record::{Face, Japanese, Notation, Written};

/// What stops a piece from getting to a square at all, as against from being allowed to.
const OUT_OF_REACH: [Clause; 4] = [Clause::MoveDirection, Clause::MoveRange, Clause::MoveBlocked, Clause::MoveLeap];

pub struct Reading {
    /// `None` if no move of the variant's notation does what the text says.
    pub mv: Option<Move>,
    /// A rule that the text breaks in a way that the move does not show.
    pub fault: Option<(Clause, String)>,
}

fn plainly(mv: Move) -> Reading {
    Reading { mv: Some(mv), fault: None }
}

fn faulty(mv: Option<Move>, clause: Clause, remark: String) -> Reading {
    Reading { mv, fault: Some((clause, remark)) }
}

fn name(rules: &Rules, position: &Position, (kind, promoted): Face) -> String {
    rules.variant().piece_name(Piece { side: position.turn, kind, promoted })
}

pub fn resolve(rules: &Rules, position: &Position, last: Option<Move>, written: &Written) -> Result<Reading, String> {
    if let Some(side) = written.side.filter(|&side| side != position.turn) {
        let mut theirs = position.clone();
        theirs.turn = side;
        let mv = resolve(rules, &theirs, last, written).ok().and_then(|reading| reading.mv);
        return Ok(faulty(mv, Clause::MoveOwnPiece, format!("{side} moves, but it is {}'s turn", position.turn)));
    }
    match &written.notation {
        Notation::Exact(mv) => Ok(plainly(*mv)),
        Notation::Csa { from, to, .. } if from == to => Ok(promoted_drop()),
        &Notation::Csa { from, to, face } => Ok(from_csa(rules, position, from, to, face)),
        Notation::Japanese(japanese) => {
            let to = japanese
                .to
                .or(last.map(Move::destination))
                .ok_or("同 stands for the last move's square, and there is no last move")?;
            from_japanese(rules, position, japanese, to)
        }
    }
}

fn promoted_drop() -> Reading {
    faulty(None, Clause::DropEffect, "a piece is dropped promoted".into())
}

fn from_csa(rules: &Rules, position: &Position, from: Square, to: Square, face: Face) -> Reading {
    let piece = position.at(from).filter(|piece| piece.side == position.turn);
    let mv =
        Move::Board { from, to, promote: face.1 && piece.is_some_and(|piece| piece.kind == face.0 && !piece.promoted) };
    let Some(piece) = piece.filter(|piece| piece.kind != face.0 || (piece.promoted && !face.1)) else {
        return plainly(mv);
    };
    let clause = if piece.kind == face.0 { Clause::PromotionEffect } else { Clause::MoveEffect };
    faulty(
        Some(mv),
        clause,
        format!("the {} arrives as a {}", rules.variant().piece_name(piece), name(rules, position, face)),
    )
}

fn from_japanese(rules: &Rules, position: &Position, japanese: &Japanese, to: Square) -> Result<Reading, String> {
    let ((kind, promoted), board) = (japanese.face, position.board());
    let wanted = Piece { side: position.turn, kind, promoted };
    let what = name(rules, position, japanese.face);
    let moved = |from| Move::Board { from, to, promote: japanese.promote };
    let drop = Move::Drop { kind, to };
    if let Some(from) = japanese.from {
        return match position.at(from).filter(|piece| piece.side == wanted.side && *piece != wanted) {
            Some(other) => Err(format!(
                "the piece on {} is a {}, not a {what}",
                board.write_square(from),
                rules.variant().piece_name(other)
            )),
            None if from == to => Err("the move ends where it begins".into()),
            None => Ok(plainly(moved(from))),
        };
    }
    if japanese.is_drop {
        return Ok(if promoted { promoted_drop() } else { plainly(drop) });
    }

    let origins: Vec<Square> =
        position.pieces().filter(|&(from, piece)| piece == wanted && from != to).map(|(from, _)| from).collect();
    let reaches =
        |from: &Square| !rules.forbidding(position, moved(*from)).iter().any(|clause| OUT_OF_REACH.contains(clause));
    let is_legal = |mv: Move| rules.forbidding(position, mv).is_empty();
    let reaching: Vec<Square> = origins.iter().copied().filter(reaches).collect();
    let meant = by_hints(position, japanese, to, reaching.clone());
    // Writers differ on whether a piece that may not move there calls for a hint or 打, so a legal reading comes first.
    let legal =
        by_hints(position, japanese, to, reaching.iter().copied().filter(|&from| is_legal(moved(from))).collect());
    let may_be_a_drop = !japanese.is_on_board && !promoted;
    match (&meant[..], &legal[..]) {
        (_, []) if may_be_a_drop && is_legal(drop) => Ok(plainly(drop)),
        (&[from], _) | (_, &[from]) => Ok(plainly(moved(from))),
        (_, [_, _, ..]) => Err(format!(
            "more than one {what} can make it: {}",
            legal.iter().map(|&from| board.write_square(from)).collect::<Vec<_>>().join(", ")
        )),
        (&[from, ..], _) => Ok(plainly(moved(from))),
        _ if !reaching.is_empty() => Err(format!("no {what} comes from that side")),
        _ if may_be_a_drop && (position.in_hand(wanted.side, kind) > 0 || origins.is_empty()) => Ok(plainly(drop)),
        _ => {
            let remoteness = |from: &Square| {
                let is_off_course = rules.forbidding(position, moved(*from)).contains(&Clause::MoveDirection);
                (is_off_course, from.row.abs_diff(to.row) + from.column.abs_diff(to.column))
            };
            let nearest = origins.into_iter().min_by_key(remoteness);
            Ok(nearest.map_or_else(
                || faulty(None, Clause::MoveOwnPiece, format!("{} has no {what} on the board", wanted.side)),
                |from| plainly(moved(from)),
            ))
        }
    }
}

/// 上, 引, 寄 and 直 say how the piece moves. 左 and 右 then pick the leftmost or rightmost, as the mover sees it.
fn by_hints(position: &Position, japanese: &Japanese, to: Square, mut origins: Vec<Square>) -> Vec<Square> {
    let way = |from: Square| position.board().displacement(position.turn, from, to);
    let has = |hint| japanese.hints.contains(hint);
    origins.retain(|&from| {
        let (forward, right) = way(from);
        [('上', forward > 0), ('引', forward < 0), ('寄', forward == 0), ('直', forward > 0 && right == 0)]
            .into_iter()
            .all(|(hint, fits)| fits || !has(hint))
    });
    for (_, sign) in [('左', 1), ('右', -1)].into_iter().filter(|&(hint, _)| has(hint)) {
        let furthest = origins.iter().map(|&from| sign * way(from).1).max();
        origins.retain(|&from| Some(sign * way(from).1) == furthest);
    }
    origins
}
