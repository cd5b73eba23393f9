//! Chapter 6: Jungle.

use shinpan_spec::{BankCaptures, JumpBlockers, Piece, PieceType, Side, Square, TrappedAttacker, TrapsWeaken, Variant};

use crate::options::unhandled;
use crate::turn::{BoardMove, Turn};

const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

pub fn is_water(variant: &Variant, square: Square) -> bool {
    variant.terrain().water.contains(&square)
}

/// The squares from `from` to the edge in one direction, without `from`.
fn ray(variant: &Variant, from: Square, (up, right): (i32, i32)) -> impl Iterator<Item = Square> {
    let board = variant.board();
    (1..).map_while(move |n| board.offset(from, board.bottom_side(), n * up, n * right))
}

fn steps(variant: &Variant, from: Square) -> impl Iterator<Item = Square> {
    DIRECTIONS.into_iter().filter_map(move |direction| ray(variant, from, direction).next())
}

/// A way over a river, from land to land.
struct Jump {
    water: Vec<Square>,
    landing: Square,
}

fn jumps(variant: &Variant, from: Square) -> impl Iterator<Item = Jump> {
    DIRECTIONS.into_iter().filter_map(move |direction| {
        let water: Vec<Square> =
            ray(variant, from, direction).take_while(|&square| is_water(variant, square)).collect();
        let landing = ray(variant, *water.last()?, direction).next()?;
        (!is_water(variant, from)).then_some(Jump { water, landing })
    })
}

fn as_jump(turn: &Turn, mv: BoardMove) -> Option<Jump> {
    jumps(turn.variant, mv.from).find(|jump| jump.landing == mv.to)
}

pub fn is_trap(variant: &Variant, square: Square) -> bool {
    Side::BOTH.into_iter().any(|side| variant.terrain().traps(side).contains(&square))
}

/// Where any piece might go: each neighbouring square, and the first land beyond one that is water.
pub fn destinations(variant: &Variant, side: Side, from: Square) -> Vec<Square> {
    let mut reached = Vec::new();
    for (forward, right) in DIRECTIONS {
        let mut line = (1..).map_while(|n| variant.board().offset(from, side, n * forward, n * right));
        let Some(neighbour) = line.next() else { continue };
        reached.push(neighbour);
        if is_water(variant, neighbour) {
            reached.extend(line.find(|&square| !is_water(variant, square)));
        }
    }
    reached
}

/// Whether the moving piece's entry in the variant file passes a test.
fn mover_is(turn: &Turn, mv: BoardMove, test: impl Fn(&PieceType) -> bool) -> bool {
    turn.variant.piece(mv.piece.kind).is_some_and(test)
}

/// `jungle.step`: the move is neither a step nor a jump.
pub fn is_neither_step_nor_jump(turn: &Turn, mv: BoardMove) -> bool {
    !steps(turn.variant, mv.from).any(|square| square == mv.to) && as_jump(turn, mv).is_none()
}

/// `jungle.water`: the move ends in water, and the piece does not swim.
pub fn enters_water_without_swimming(turn: &Turn, mv: BoardMove) -> bool {
    is_water(turn.variant, mv.to) && !mover_is(turn, mv, |kind| kind.swims)
}

/// `jungle.own-den`: the move ends in the mover's den.
pub fn enters_its_own_den(turn: &Turn, mv: BoardMove) -> bool {
    turn.variant.terrain().den(mv.piece.side) == Some(mv.to)
}

/// `jungle.jump`: the move is a jump, and the piece does not jump that way.
pub fn lacks_the_jump(turn: &Turn, mv: BoardMove) -> bool {
    let is_across = mv.from.row == mv.to.row;
    as_jump(turn, mv).is_some()
        && !mover_is(turn, mv, |kind| if is_across { kind.jumps_across } else { kind.jumps_lengthwise })
}

/// `jungle.jump-blocked`: the move is a jump, and a piece that blocks is in the water under it.
pub fn jumps_over_a_blocker(turn: &Turn, mv: BoardMove) -> bool {
    let blocks = |swimmer: Piece| match turn.variant.terrain().jump_blockers {
        JumpBlockers::Any => true,
        JumpBlockers::Enemy => swimmer.side != mv.piece.side,
        JumpBlockers::None => false,
        other => unhandled(other),
    };
    as_jump(turn, mv).is_some_and(|jump| jump.water.iter().filter_map(|&square| turn.position.at(square)).any(blocks))
}

fn is_trapped(variant: &Variant, piece: Piece, square: Square) -> bool {
    let terrain = variant.terrain();
    match terrain.traps_weaken {
        TrapsWeaken::Enemy => terrain.traps(piece.side.opponent()).contains(&square),
        TrapsWeaken::All => is_trap(variant, square),
        other => unhandled(other),
    }
}

/// What the clauses on capturing need to know about a move that ends on an enemy piece.
struct Capture {
    target_is_trapped: bool,
    target_ranks_higher: bool,
    /// The target is in the capturing piece's `also-takes`, as the elephant is for the rat.
    is_upset: bool,
    /// The target is in the capturing piece's `never-takes`, as the rat may be for the elephant.
    target_is_immune: bool,
    is_same_kind: bool,
}

fn is_capture(turn: &Turn, mv: BoardMove, test: impl Fn(Capture) -> bool) -> bool {
    let capture = || {
        let target = turn.position.at(mv.to).filter(|target| target.side != mv.piece.side)?;
        let attacker = turn.variant.piece(mv.piece.kind)?;
        Some(Capture {
            target_is_trapped: is_trapped(turn.variant, target, mv.to),
            target_ranks_higher: turn.variant.piece(target.kind)?.rank > attacker.rank,
            is_upset: attacker.also_takes.contains(&target.kind),
            target_is_immune: attacker.never_takes.contains(&target.kind),
            is_same_kind: target.kind == mv.piece.kind,
        })
    };
    capture().is_some_and(test)
}

/// `jungle.rank`: the target is not trapped, ranks higher, and is no exception.
pub fn takes_a_higher_rank(turn: &Turn, mv: BoardMove) -> bool {
    is_capture(turn, mv, |capture| !capture.target_is_trapped && capture.target_ranks_higher && !capture.is_upset)
}

/// `jungle.elephant-rat`: the target is not trapped, and is of a kind that this piece never takes.
pub fn takes_an_immune_piece(turn: &Turn, mv: BoardMove) -> bool {
    is_capture(turn, mv, |capture| !capture.target_is_trapped && capture.target_is_immune)
}

/// `jungle.bank`: the capture goes from water to land or from land to water.
pub fn captures_across_the_bank(turn: &Turn, mv: BoardMove) -> bool {
    let terrain = turn.variant.terrain();
    is_capture(turn, mv, |capture| match (is_water(turn.variant, mv.from), is_water(turn.variant, mv.to)) {
        (true, false) => match terrain.water_to_land {
            BankCaptures::Any => false,
            BankCaptures::SameKind => !capture.is_same_kind,
            BankCaptures::None => true,
            other => unhandled(other),
        },
        (false, true) => !terrain.land_to_water,
        (true, true) | (false, false) => false,
    })
}

/// `jungle.trap`: the target stands on a trap, but on one that leaves it its higher rank.
pub fn relies_on_a_harmless_trap(turn: &Turn, mv: BoardMove) -> bool {
    is_trap(turn.variant, mv.to) && takes_a_higher_rank(turn, mv)
}

/// `jungle.trapped-attacker`: the capturing piece is trapped and ranks lowest, and the target is not trapped.
pub fn captures_while_trapped(turn: &Turn, mv: BoardMove) -> bool {
    let ranks_lowest = match turn.variant.terrain().trapped_attacker {
        TrappedAttacker::OwnRank => false,
        TrappedAttacker::Lowest => is_trapped(turn.variant, mv.piece, mv.from),
        other => unhandled(other),
    };
    ranks_lowest && is_capture(turn, mv, |capture| !capture.target_is_trapped)
}

/// `jungle.trapped-rat`: the target is trapped, but the variant lets it keep its immunity.
pub fn takes_a_trapped_immune_piece(turn: &Turn, mv: BoardMove) -> bool {
    let keeps_immunity = !turn.variant.terrain().trap_beats_immunity;
    keeps_immunity && is_capture(turn, mv, |capture| capture.target_is_trapped && capture.target_is_immune)
}
