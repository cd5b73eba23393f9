//! Chapter 7: endings.

use std::fmt;

use shinpan_spec::{Clause, Goal, PerpetualSpan, Position, Repetition, Side, Stalemate, Variant};

use crate::check;
use crate::legality::Turn;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Who won: nobody, in a draw.
    pub winner: Option<Side>,
    /// Why.
    pub reason: Reason,
}

/// Why a game ended. It is displayed as the engine protocol spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// A king was captured.
    KingCaptured,
    /// A den was entered.
    Den,
    /// The side to move is in check and has no move.
    Checkmate,
    /// The side to move has no move and is not in check.
    Stalemate,
    /// A position came round too often.
    Repetition,
    /// One side repeated the position by checking.
    PerpetualCheck,
    /// The game grew too long.
    MoveLimit,
}

impl Reason {
    /// The clause that ends a game for this reason.
    pub fn clause(self) -> Clause {
        match self {
            Reason::KingCaptured => Clause::EndKingCaptured,
            Reason::Den => Clause::EndDen,
            Reason::Checkmate => Clause::EndCheckmate,
            Reason::Stalemate => Clause::EndStalemate,
            Reason::Repetition => Clause::EndRepetition,
            Reason::PerpetualCheck => Clause::EndPerpetualCheck,
            Reason::MoveLimit => Clause::EndMoveLimit,
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.clause().id().trim_start_matches("end."))
    }
}

fn loss(loser: Side, reason: Reason) -> Ending {
    Ending { winner: Some(loser.opponent()), reason }
}

fn draw(reason: Reason) -> Ending {
    Ending { winner: None, reason }
}

/// The ending that holds at the last of `history`'s positions. `occurrences` are the indices at which it has stood.
pub(crate) fn ending(variant: &Variant, history: &[Position], occurrences: &[usize]) -> Option<Ending> {
    let position = history.last()?;
    king_captured(variant, position)
        .or_else(|| den_entered(variant, position))
        .or_else(|| checkmate(variant, position))
        .or_else(|| stalemate(variant, position))
        .or_else(|| perpetual_check(variant, history, occurrences))
        .or_else(|| repetition(variant, occurrences))
        .or_else(|| move_limit(variant, position))
}

fn mover_first(position: &Position) -> impl Iterator<Item = Side> {
    [position.turn, position.turn.opponent()].into_iter()
}

/// `end.king-captured`: a side has no king, in a game played to capture it.
pub(crate) fn king_captured(variant: &Variant, position: &Position) -> Option<Ending> {
    let has_lost =
        |&side: &Side| variant.play().goal == Goal::CaptureKing && check::king(variant, position, side).is_none();
    mover_first(position).find(has_lost).map(|side| loss(side, Reason::KingCaptured))
}

/// `end.den`: an enemy piece stands in a side's den.
pub(crate) fn den_entered(variant: &Variant, position: &Position) -> Option<Ending> {
    let in_den = |side| position.at(variant.terrain().den(side)?);
    let has_lost = |&side: &Side| in_den(side).is_some_and(|piece| piece.side != side);
    mover_first(position).find(has_lost).map(|side| loss(side, Reason::Den))
}

fn has_no_move(variant: &Variant, position: &Position) -> bool {
    Turn::new(variant, position).legal_moves().next().is_none()
}

fn mover_is_in_check(variant: &Variant, position: &Position) -> bool {
    check::in_check(variant, position, position.turn)
}

/// `end.checkmate`: the mover is in check and has no legal move.
pub(crate) fn checkmate(variant: &Variant, position: &Position) -> Option<Ending> {
    (mover_is_in_check(variant, position) && has_no_move(variant, position))
        .then_some(loss(position.turn, Reason::Checkmate))
}

/// `end.stalemate`: the mover has no legal move, and this is not checkmate.
fn stalemate(variant: &Variant, position: &Position) -> Option<Ending> {
    has_no_move(variant, position).then_some(match variant.endings().stalemate {
        Stalemate::Draw => draw(Reason::Stalemate),
        _ => loss(position.turn, Reason::Stalemate),
    })
}

/// `end.repetition`: the position has occurred often enough.
fn repetition(variant: &Variant, occurrences: &[usize]) -> Option<Ending> {
    let often_enough = occurrences.len() >= usize::from(variant.endings().occurrences);
    match variant.endings().repetition {
        Repetition::Draw if often_enough => Some(draw(Reason::Repetition)),
        Repetition::BlackLoses if often_enough => Some(loss(Side::Black, Reason::Repetition)),
        _ => None,
    }
}

/// `end.perpetual-check`: the position is a repetition, and one side alone checked throughout the span.
fn perpetual_check(variant: &Variant, history: &[Position], occurrences: &[usize]) -> Option<Ending> {
    repetition(variant, occurrences).filter(|_| variant.endings().perpetual_check)?;
    let span_start = match variant.endings().perpetual_span {
        PerpetualSpan::LastCycle => occurrences.iter().nth_back(1)?,
        _ => occurrences.first()?,
    };
    let always_checked = |side: Side| {
        let mut after_its_moves = history.iter().skip(span_start + 1).filter(|position| position.turn != side);
        after_its_moves.all(|position| mover_is_in_check(variant, position))
    };
    match Side::BOTH.map(always_checked) {
        [true, false] => Some(loss(Side::Black, Reason::PerpetualCheck)),
        [false, true] => Some(loss(Side::White, Reason::PerpetualCheck)),
        [true, true] | [false, false] => None,
    }
}

/// `end.move-limit`: the limit is reached, and the side that made the limit's move has just moved without check.
fn move_limit(variant: &Variant, position: &Position) -> Option<Ending> {
    let limit = Some(variant.endings().move_limit).filter(|&limit| limit > 0)?;
    let moves_played = position.move_number.saturating_sub(1);
    let moves_beyond = moves_played.checked_sub(limit)?;
    (moves_beyond % 2 == 0 && !mover_is_in_check(variant, position)).then_some(draw(Reason::MoveLimit))
}
