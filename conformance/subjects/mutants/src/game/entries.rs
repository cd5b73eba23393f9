//! Looking up the one wrong entry, for the parts of the engine that read tables.

use shinpan_spec::Piece;

use super::threats::Threats;
use super::{Game, Move};
use crate::planted::{Entry, Route};
use crate::squares::{Square, Squares};

impl Game<'_> {
    /// Whether this is the entry that is wrong.
    #[inline]
    pub(super) fn has_entry(&self, entry: Entry) -> bool {
        self.rules.entry == Some(entry)
    }

    /// Whether the square too many in an attack table keeps the mover's king from this one.
    pub(super) fn has_surplus_attack_on(&self, square: Square) -> bool {
        let Some(Entry::AttackSurplus(Route { piece, from, to })) = self.rules.entry else { return false };
        to == square && piece.side != self.turn && self.cells[from] == Some(piece)
    }

    /// Whether the pawn that bars this square's file stands where it is not seen.
    pub(super) fn overlooks_pawn_on_file(&self, piece: Piece, to: Square) -> bool {
        let Some(Entry::PawnUnseen { pawn, square }) = self.rules.entry else { return false };
        pawn == piece && self.cells[square] == Some(pawn) && self.rules.column(square) == self.rules.column(to)
    }

    /// Applies a wrong entry to the finished list, which spares the generator a test on every move.
    pub(super) fn misprint_board_moves(&self, threats: &Threats, evasions: Squares, buffer: &mut Vec<Move>) {
        match self.rules.entry {
            Some(Entry::MoveLacking(route)) if self.is_movers(route) => buffer.retain(|&mv| !follows(mv, route)),
            Some(Entry::MoveSurplus(route)) if self.is_movers(route) && self.is_safe(route, threats, evasions) => {
                self.add_promotion_choices(route.piece, (route.from, route.to), false, false, buffer);
            }
            Some(Entry::PromotionInverted { route, promote }) if self.is_movers(route) => {
                let choice = Move::Board { from: route.from, to: route.to, promote };
                if buffer.contains(&choice) {
                    buffer.retain(|&mv| mv != choice);
                } else if buffer.iter().any(|&mv| follows(mv, route)) {
                    buffer.push(choice);
                }
            }
            _ => {}
        }
    }

    pub(super) fn misprint_jungle_moves(&self, buffer: &mut Vec<Move>) {
        match self.rules.entry {
            Some(Entry::MoveLacking(route)) if self.is_movers(route) => buffer.retain(|&mv| !follows(mv, route)),
            Some(Entry::MoveSurplus(route @ Route { piece, from, to })) if self.is_movers(route) => {
                let is_prey = |target: Piece| target.side != piece.side && self.captures(piece, from, target, to);
                if self.cells[to].is_none_or(is_prey) {
                    buffer.push(Move::Board { from, to, promote: false });
                }
            }
            _ => {}
        }
    }

    pub(super) fn inverts_capture(&self, route: Route, target: Piece) -> bool {
        let Some(Entry::CaptureInverted { attacker, victim, ground }) = self.rules.entry else { return false };
        attacker == route.piece && victim == target && ground == self.rules.ground(route)
    }

    /// Whether the route's piece is the mover's, and stands at its start.
    fn is_movers(&self, route: Route) -> bool {
        route.piece.side == self.turn && self.cells[route.from] == Some(route.piece)
    }

    /// Whether a move along the route passes the tests that every generated move does.
    fn is_safe(&self, Route { piece, from, to }: Route, threats: &Threats, evasions: Squares) -> bool {
        if self.holds(piece.side, to) {
            false
        } else if self.rules.of(piece.kind).royal {
            self.king_may_enter(from, to, threats)
        } else {
            evasions.contains(to) && threats.pins.iter().all(|pin| pin.square != from || pin.line.contains(to))
        }
    }
}

fn follows(mv: Move, route: Route) -> bool {
    mv.origin() == Some(route.from) && mv.destination() == route.to
}
