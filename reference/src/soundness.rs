//! Chapter 9: sound positions. The chapter's notation is read and written by `shinpan-spec`.

use shinpan_spec::{Clause, Kind, Piece, Position, Side, Square, Variant};

use crate::turn::BoardMove;
use crate::{check, jungle, legality, movement, promotion};

/// One way in which a position is unsound.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message} ({clause})")]
#[non_exhaustive]
pub struct Defect {
    /// The clause that it breaks.
    pub clause: Clause,
    /// What is wrong, and where.
    pub message: String,
}

pub(crate) fn defects(variant: &Variant, position: &Position) -> Vec<Defect> {
    if position.board() != variant.board() {
        return vec![Defect {
            clause: Clause::NotationPosition,
            message: format!("the board is not that of {}", variant.id()),
        }];
    }
    let found = [
        (Clause::PositionMaterial, surplus_material(variant, position)),
        (Clause::PositionPlacement, misplaced_pieces(variant, position)),
        (Clause::PositionCheck, impossible_checks(variant, position)),
    ];
    found
        .into_iter()
        .flat_map(|(clause, messages)| messages.into_iter().map(move |message| Defect { clause, message }))
        .collect()
}

/// How many pieces of a kind a side has, on the board and in hand.
pub(crate) fn count(position: &Position, side: Side, kind: Kind) -> u32 {
    let on_board = position.pieces_of(side).filter(|(_, piece)| piece.kind == kind);
    on_board.map(|_| 1).sum::<u32>() + u32::from(position.in_hand(side, kind))
}

fn describe(variant: &Variant, piece: Piece, square: Square) -> String {
    format!("the {} {} on {}", piece.side, variant.piece_name(piece), variant.board().write_square(square))
}

/// `position.material`: whatever is not part of the variant's set.
fn surplus_material(variant: &Variant, position: &Position) -> Vec<String> {
    let mut found = Vec::new();
    let mut on_board = [[0; 26]; 2];
    for (_, piece) in position.pieces() {
        on_board[piece.side as usize][piece.kind.index()] += 1;
    }
    let count =
        |side: Side, kind: Kind| on_board[side as usize][kind.index()] + u32::from(position.in_hand(side, kind));
    for kind in Kind::all().filter(|&kind| Side::BOTH.into_iter().any(|side| count(side, kind) > 0)) {
        if variant.piece(kind).is_none() {
            found.push(format!("{} has no piece {kind}", variant.id()));
            continue;
        }
        let changes_sides = movement::goes_to_hand(variant, kind);
        let owners: &[(&str, &[Side])] = match changes_sides {
            true => &[("the position", &Side::BOTH)],
            false => &[("black", &[Side::Black]), ("white", &[Side::White])],
        };
        for (owner, sides) in owners {
            let has: u32 = sides.iter().map(|&side| count(side, kind)).sum();
            let in_set: u32 = sides.iter().map(|&side| variant.set_count(side, kind)).sum();
            if has > in_set {
                found.push(format!("{owner} has {has} of {kind}, but the set has {in_set}"));
            }
        }
        for side in Side::BOTH.into_iter().filter(|&side| !changes_sides && position.in_hand(side, kind) > 0) {
            found.push(format!("{side} holds {kind}, which never goes to a hand in {}", variant.id()));
        }
    }
    for (square, piece) in position.pieces() {
        if piece.promoted && variant.piece(piece.kind).is_some_and(|kind| kind.promoted.is_none()) {
            found.push(format!("{} is promoted, but it has no promoted face", describe(variant, piece, square)));
        }
    }
    found
}

/// `position.placement`: pieces that stand where the rules could never have put them.
fn misplaced_pieces(variant: &Variant, position: &Position) -> Vec<String> {
    let mut found = Vec::new();
    for (square, piece) in position.pieces() {
        // Only the lower of two pawns on a file is named.
        for fault in placement_faults(variant, position, piece, square, 0..square.row) {
            found.push(format!("{} {fault}", describe(variant, piece, square)));
        }
    }
    found
}

/// What would be wrong with this piece on this square. `rows` are where to look for its twin on the file.
pub(crate) fn placement_faults(
    variant: &Variant,
    position: &Position,
    piece: Piece,
    square: Square,
    mut rows: impl Iterator<Item = u8>,
) -> impl Iterator<Item = &'static str> {
    let faults = variant.piece(piece.kind).map(|kind| {
        let has_moves = !variant.movements(piece).is_empty();
        let keeps_its_file =
            kind.one_per_file && !piece.promoted && kind.moves.iter().all(|movement| movement.right == 0);
        let mut has_a_twin = || rows.any(|row| position.at(Square { row, ..square }) == Some(piece));
        [
            (has_moves && promotion::is_dead(variant, piece, square), "could never move"),
            (keeps_its_file && has_a_twin(), "shares its file with another"),
            (jungle::is_water(variant, square) && !kind.swims, "is in the water"),
            (variant.terrain().den(piece.side) == Some(square), "is in its own den"),
        ]
    });
    faults.into_iter().flatten().filter(|&(holds, _)| holds).map(|(_, fault)| fault)
}

/// `position.check`: checks that the last move could not have left behind.
fn impossible_checks(variant: &Variant, position: &Position) -> Vec<String> {
    let (mover, waiter) = (position.turn, position.turn.opponent());
    let mut found = Vec::new();
    if check::in_check(variant, position, waiter) {
        found.push(format!("{waiter} is in check, but it is {mover}'s move"));
    }
    let checkers = check::checkers(variant, position, mover);
    if checkers.len() >= 2
        && !last_moves(variant, position).any(|mv| could_have_given_every_check(variant, position, mv))
    {
        let squares: Vec<String> = checkers.iter().map(|&square| variant.board().write_square(square)).collect();
        found.push(format!("no one move could give {mover} the checks from {}", squares.join(" and ")));
    }
    found
}

/// The board moves by which one of the waiting side's pieces could have come from a square that is now empty.
fn last_moves(variant: &Variant, position: &Position) -> impl Iterator<Item = BoardMove> {
    let waiting = position.pieces_of(position.turn.opponent());
    let moves = waiting.flat_map(move |(to, now)| {
        let origins = position.board().squares().filter(|&from| position.at(from).is_none());
        let faces = [now, Piece { promoted: false, ..now }];
        origins.flat_map(move |from| faces.map(|piece| BoardMove { piece, from, to, promote: piece != now }))
    });
    moves.filter(|mv| movement::reaches(variant, position, mv.piece, mv.from, mv.to))
}

fn could_have_given_every_check(variant: &Variant, position: &Position, mv: BoardMove) -> bool {
    // A capture is the likeliest story, since what was captured may have blocked a check. Its kind does not matter.
    let captured =
        Kind::all().map(|kind| Piece::new(position.turn, kind)).find(|&piece| !check::is_king(variant, piece));
    let mut before = position.clone();
    before.set(mv.from, Some(mv.piece));
    before.set(mv.to, captured);
    before.turn = mv.piece.side;
    legality::obeys_the_piece(&legality::turn(variant, &before), mv)
        && !check::in_check(variant, &before, position.turn)
}
