//! Making a failing game as small as will still fail.

use shinpan_reference::Game;
use shinpan_spec::{Kind, Move, Piece, Position, Side, Square};

use crate::engaged::distance;
use crate::oracle::replay;

/// How big a game is: its moves and pieces, then its promoted pieces.
pub fn size(game: &Game) -> (usize, usize) {
    let first = &game.history()[0];
    let held: usize = Side::BOTH.iter().flat_map(|&side| first.hand(side)).map(|(_, count)| usize::from(count)).sum();
    (game.moves().len() + first.pieces().count() + held, first.pieces().filter(|(_, piece)| piece.promoted).count())
}

/// The smallest game found for which `fails` holds, asking it at most `budget` times. The pieces on `keep` go last.
pub fn shrink(
    game: &Game,
    keep: &[Square],
    from_the_start: bool,
    mut budget: usize,
    mut fails: impl FnMut(&Game) -> Option<bool>,
) -> Game {
    let mut best = game.clone();
    // Going on from the last success, not from the top, keeps the number of questions near linear.
    let mut resume = 0;
    loop {
        let edits = edits(&best, keep, from_the_start);
        let order = (0..edits.len()).map(|offset| (resume + offset) % edits.len());
        let mut found = None;
        for (index, smaller) in order.filter_map(|index| Some((index, edits[index].apply(&best)?))) {
            if budget == 0 {
                return best;
            }
            // `None` means that the subject was not troubled.
            let verdict = fails(&smaller);
            budget -= usize::from(verdict.is_some());
            if verdict == Some(true) {
                found = Some((index, smaller));
                break;
            }
        }
        match found {
            Some((index, smaller)) => (resume, best) = (index, smaller),
            None => return best,
        }
    }
}

/// Every sound and legal game that is one edit simpler, the boldest edits first.
#[cfg(any(feature = "proptest", feature = "quickcheck"))]
pub fn simpler(game: &Game) -> Vec<Game> {
    edits(game, &[], false).iter().filter_map(|edit| edit.apply(game)).collect()
}

#[derive(Clone, Copy)]
enum Item {
    OnBoard(Square),
    InHand(Side, Kind),
}

enum Edit {
    /// Begin this many moves later.
    StartLater(usize),
    /// Leave out so many moves from this one on.
    CutMoves(usize, usize),
    /// Leave out two moves: one of each side's.
    CutPair(usize, usize),
    Remove(Vec<Item>),
    Hold(Side, Kind, u8),
    Demote(Square),
    /// Move a king further from the other pieces, so that it cannot be taken for part of the cause.
    Banish(Square, Square),
    Renumber,
}

fn edits(game: &Game, keep: &[Square], from_the_start: bool) -> Vec<Edit> {
    let (first, plies) = (&game.history()[0], game.moves().len());
    let halvings = |from: usize| std::iter::successors(Some(from), |&n| Some(n / 2)).take_while(|&n| n > 0);
    let mut edits: Vec<Edit> = halvings(plies).filter(|_| !from_the_start).map(Edit::StartLater).collect();
    for length in halvings(plies / 2).map(|pairs| pairs * 2) {
        edits.extend((0..=plies - length).step_by((length / 2).max(1)).map(|at| Edit::CutMoves(at, length)));
    }
    for (at, later) in (0..plies).zip(1..) {
        let returns = game.history().iter().skip(later).position(|position| position.same_as(&game.history()[at]));
        edits.extend(returns.map(|gap| Edit::CutMoves(at, gap + 1)));
        edits.extend(
            [at + 3, at + 5]
                .into_iter()
                .filter(|&other| from_the_start && other < plies)
                .map(|other| Edit::CutPair(at, other)),
        );
    }
    if from_the_start {
        return edits;
    }

    let kings: Vec<Square> = Side::BOTH.iter().filter_map(|&side| game.rules().king(first, side)).collect();
    let others: Vec<Square> =
        first.pieces().map(|(square, _)| square).filter(|square| !kings.contains(square)).collect();
    let held =
        || Side::BOTH.into_iter().flat_map(|side| first.hand(side).map(move |(kind, count)| (side, kind, count)));
    let on_board = others.iter().filter(|square| !keep.contains(square)).map(|&square| Item::OnBoard(square));
    let items: Vec<Item> = on_board.chain(held().map(|(side, kind, _)| Item::InHand(side, kind))).collect();
    for length in halvings(items.len()) {
        edits.extend(items.chunks(length).map(|chunk| Edit::Remove(chunk.to_vec())));
    }
    edits.extend(
        others.iter().filter(|square| keep.contains(square)).map(|&square| Edit::Remove(vec![Item::OnBoard(square)])),
    );
    for (side, kind, count) in held().filter(|&(_, _, count)| count > 1) {
        let mut fewer = vec![1, count / 2, count - 1];
        fewer.dedup();
        edits.extend(fewer.into_iter().map(|count| Edit::Hold(side, kind, count)));
    }
    edits.extend(first.pieces().filter(|(_, piece)| piece.promoted).map(|(square, _)| Edit::Demote(square)));
    for &king in &kings {
        let room = |square: Square| {
            others
                .iter()
                .chain(&kings)
                .chain(keep)
                .filter(|&&other| other != king)
                .map(|&other| distance(square, other))
                .min()
        };
        let remotest = first.board().squares().max_by_key(|&square| room(square));
        edits.extend(
            remotest
                .filter(|&square| room(king) <= Some(2) && room(square) > Some(2))
                .map(|square| Edit::Banish(king, square)),
        );
    }
    edits.extend((first.move_number > 1).then_some(Edit::Renumber));
    edits
}

impl Edit {
    fn apply(&self, game: &Game) -> Option<Game> {
        let mut first: Position = game.history()[0].clone();
        let mut moves: Vec<Move> = game.moves().to_vec();
        match *self {
            Edit::StartLater(plies) => (first, moves) = (game.history()[plies].clone(), moves.split_off(plies)),
            Edit::CutMoves(at, length) => drop(moves.drain(at..at + length)),
            Edit::CutPair(at, later) => drop((moves.remove(later), moves.remove(at))),
            Edit::Remove(ref items) => items.iter().for_each(|item| match *item {
                Item::OnBoard(square) => drop(first.set(square, None)),
                Item::InHand(side, kind) => first.set_in_hand(side, kind, 0),
            }),
            Edit::Hold(side, kind, count) => first.set_in_hand(side, kind, count),
            Edit::Demote(square) => {
                first.set(square, first.at(square).map(|piece| Piece { promoted: false, ..piece }));
            }
            Edit::Banish(from, to) => {
                let king = first.set(from, None);
                first.set(to, king);
            }
            Edit::Renumber => first.move_number = 1,
        }
        replay(game.rules(), &first, &moves).filter(|game| game.overrun().is_none())
    }
}
