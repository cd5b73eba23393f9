//! The moves worth asking about in a position: a few of each sort, legal ones and near misses.

use fastrand::Rng;
use shinpan_spec::{Clause, Family, Move, Piece, Position, Square};

use crate::engaged::{self, Decision, moved_piece};
use crate::oracle::Oracle;

const DIRECTIONS: [(i32, i32); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// A well-formed move, with the clauses that forbid it or that came close to it.
#[derive(Clone, Debug)]
pub struct Judged {
    pub mv: Move,
    pub piece: Option<Piece>,
    pub legal: bool,
    pub clauses: Vec<Clause>,
}

pub struct Survey {
    /// Every legal move, sorted.
    pub legal: Vec<Move>,
    /// No two have the same piece and clauses.
    pub samples: Vec<Judged>,
}

impl Survey {
    /// Looks at about `effort` moves from each of several pools.
    pub fn new(oracle: &Oracle, position: &Position, effort: usize, rng: &mut Rng) -> Survey {
        let legal = oracle.legal_moves(position);
        let natural = natural_moves(oracle, position);
        let (forcing, quiet): (Vec<Move>, Vec<Move>) =
            natural.iter().partition(|&&mv| is_forcing(oracle, position, mv));
        let (allowed, refused): (Vec<Move>, Vec<Move>) =
            quiet.into_iter().partition(|mv| legal.binary_search(mv).is_ok());
        let (drops, steps): (Vec<Move>, Vec<Move>) =
            refused.into_iter().partition(|mv| matches!(mv, Move::Drop { .. }));
        let mut chosen = Vec::new();
        for pool in [forcing, allowed, drops, steps] {
            chosen.extend(rng.choose_multiple(pool, effort));
        }
        chosen.extend((0..effort * 2).filter_map(|_| stray_move(oracle, position, &natural, rng)));

        let mut samples: Vec<Judged> = Vec::new();
        for judged in chosen.into_iter().map(|mv| Judged::new(oracle, position, &legal, mv)) {
            let sort = |other: &Judged| {
                (other.piece, other.legal) == (judged.piece, judged.legal) && other.clauses == judged.clauses
            };
            // A move that breaks many rules is refused by any engine, for one of them.
            if (judged.legal || judged.clauses.len() <= 2) && !samples.iter().any(sort) {
                samples.push(judged);
            }
        }
        Survey { legal, samples }
    }
}

impl Judged {
    pub fn new(oracle: &Oracle, position: &Position, sorted_legal: &[Move], mv: Move) -> Judged {
        let legal = sorted_legal.binary_search(&mv).is_ok();
        let clauses =
            if legal { engaged::allowing(&oracle.rules, position, mv) } else { oracle.rules.forbidding(position, mv) };
        Judged { mv, piece: moved_piece(position, mv), legal, clauses }
    }

    /// The clauses that this move shows at work. A legal move passes the plain ones that `clauses` leaves out.
    pub fn decisions(&self) -> impl Iterator<Item = Decision> + '_ {
        let passed: &[Clause] = match self.mv {
            _ if !self.legal => &[],
            Move::Drop { .. } => &[Clause::DropEmptySquare],
            _ if self.clauses.contains(&Clause::MoveRange) => &[Clause::MoveOwnPiece, Clause::MoveBlocked],
            _ => &[Clause::MoveOwnPiece],
        };
        self.clauses.iter().chain(passed).map(|&clause| (clause, self.legal))
    }
}

/// A capture, or a move that lands beside a king.
fn is_forcing(oracle: &Oracle, position: &Position, mv: Move) -> bool {
    let to = mv.destination();
    let is_king = |piece: Piece| oracle.variant().piece(piece.kind).is_some_and(|kind| kind.royal);
    let ahead = position.board().offset(to, position.turn, 1, 0).and_then(|square| position.at(square));
    position.at(to).is_some() || ahead.is_some_and(is_king) || moved_piece(position, mv).is_some_and(is_king)
}

/// What an engine generates before it thinks about check, promotion rules, drop bans and terrain.
pub fn natural_moves(oracle: &Oracle, position: &Position) -> Vec<Move> {
    let (variant, board, mover) = (oracle.variant(), position.board(), position.turn);
    let mut moves = Vec::new();
    for (from, piece) in position.pieces().filter(|(_, piece)| piece.side == mover) {
        let mut add = |to: Square| {
            let near_zone = |square| board.ranks_ahead(mover, square) <= variant.play().promotion_zone;
            moves.push(Move::Board { from, to, promote: false });
            if board.family() == Family::Shogi && (near_zone(from) || near_zone(to)) {
                moves.push(Move::Board { from, to, promote: true });
            }
        };
        for movement in variant.movements(piece) {
            for to in movement.reach().map_while(|(forward, right)| board.offset(from, mover, forward, right)) {
                add(to);
                if position.at(to).is_some() {
                    break;
                }
            }
        }
        for (forward, right) in DIRECTIONS.into_iter().take(4).filter(|_| board.family() == Family::Jungle) {
            let mut ray = (1..).map_while(|n| board.offset(from, mover, n * forward, n * right));
            let is_land = |square: &Square| !variant.terrain().water.contains(square);
            let step = ray.next();
            let landing = step.filter(|step| !is_land(step)).and_then(|_| ray.find(is_land));
            step.into_iter().chain(landing).for_each(&mut add);
        }
    }
    for (kind, _) in position.hand(mover) {
        moves.extend(board.squares().filter(|&to| position.at(to).is_none()).map(|to| Move::Drop { kind, to }));
    }
    moves
}

/// A well-formed move that is one slip away from a natural one.
fn stray_move(oracle: &Oracle, position: &Position, natural: &[Move], rng: &mut Rng) -> Option<Move> {
    let (variant, board) = (oracle.variant(), position.board());
    let anywhere = Square { row: rng.u8(..board.ranks()), column: rng.u8(..board.files()) };
    let (occupied, piece) = rng.choice(position.pieces().collect::<Vec<_>>())?;
    let (forward, right) = DIRECTIONS[rng.usize(..8)];
    let plain = |from: Square, to: Square| (from != to).then_some(Move::Board { from, to, promote: false });
    let held_kinds = || variant.pieces().filter(|(_, kind)| variant.play().hands && !kind.royal).map(|(kind, _)| kind);
    match (rng.choice(natural).copied(), rng.u8(..8)) {
        (Some(Move::Drop { kind, .. }), 0..=2) => Some(Move::Drop { kind, to: occupied }),
        (_, 0) => Some(Move::Drop { kind: rng.choice(held_kinds().collect::<Vec<_>>())?, to: anywhere }),
        (Some(Move::Board { from, to, .. }), 1) if board.family() == Family::Shogi => {
            Some(Move::Board { from, to, promote: true })
        }
        (Some(Move::Board { from, to, .. }), 1..=3) => {
            let (forward, right) = board.displacement(position.turn, from, to);
            plain(from, board.offset(to, position.turn, forward.signum(), right.signum())?)
        }
        (Some(Move::Board { from, .. }), 4 | 5) if board.family() == Family::Jungle && forward * right == 0 => {
            let length = rng.i32(2..=4);
            plain(from, board.offset(from, position.turn, length * forward, length * right)?)
        }
        (Some(Move::Board { from, .. }), 4) => plain(from, board.offset(from, position.turn, 2 * forward, right)?),
        (Some(Move::Board { from, .. }), 5) => plain(from, board.offset(from, position.turn, forward, right)?),
        (_, 6) => plain(anywhere, board.offset(anywhere, position.turn, 1, 0)?),
        _ => plain(occupied, board.offset(occupied, piece.side, forward, right)?),
    }
}
