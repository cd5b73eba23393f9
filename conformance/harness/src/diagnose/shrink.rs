//! Making a failing game as small as will still fail.

use shinpan_reference::Game;
use shinpan_spec::{Kind, Move, Piece, Position, Side, Square};

/// How big a game is: its moves, and the pieces that it starts with.
pub fn size(game: &Game) -> usize {
    game.moves().len() + game.first().piece_count()
}

/// What came of trying a smaller game.
pub enum Attempt {
    StillFails,
    Passes,
    /// It was no use, which could be seen without troubling the subject.
    NotAsked,
}

/// Tries ever smaller games, until none fails or `budget` have been asked about. The pieces on `keep` go last.
pub fn shrink(
    game: &Game,
    keep: &[Square],
    from_the_start: bool,
    mut budget: usize,
    mut attempt: impl FnMut(&Game) -> Attempt,
) {
    let mut best = game.clone();
    // Going on from the last success, not from the top, keeps the number of questions near linear.
    let mut resume = 0;
    'smaller: loop {
        let edits = edits(&best, keep, from_the_start);
        for index in (0..edits.len()).map(|offset| (resume + offset) % edits.len()) {
            if budget == 0 {
                return;
            }
            let Some(smaller) = edits[index].apply(&best) else { continue };
            match attempt(&smaller) {
                Attempt::NotAsked => {}
                Attempt::Passes => budget -= 1,
                Attempt::StillFails => {
                    budget -= 1;
                    (resume, best) = (index, smaller);
                    continue 'smaller;
                }
            }
        }
        return;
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
    if from_the_start {
        return cuts(game, true);
    }
    let first = game.first();
    let kings: Vec<Square> = Side::BOTH.iter().filter_map(|&side| game.rules().king(first, side)).collect();
    let mut edits: Vec<Edit> = halvings(game.moves().len()).map(Edit::StartLater).collect();
    edits.extend(cuts(game, false));
    edits.extend(removals(first, &kings, keep));
    edits.extend(first.pieces().filter(|(_, piece)| piece.promoted).map(|(square, _)| Edit::Demote(square)));
    edits.extend(kings.iter().filter_map(|&king| banishment(first, king, keep)));
    if first.move_number > 1 {
        edits.push(Edit::Renumber);
    }
    edits
}

fn halvings(from: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(from), |&n| Some(n / 2)).take_while(|&n| n > 0)
}

/// Stretches of moves to leave out: long ones first, then each cycle.
fn cuts(game: &Game, with_pairs: bool) -> Vec<Edit> {
    let (history, plies) = (game.history(), game.moves().len());
    let mut edits = Vec::new();
    for pairs in halvings(plies / 2) {
        edits.extend((0..=plies - 2 * pairs).step_by(pairs).map(|at| Edit::CutMoves(at, 2 * pairs)));
    }
    for at in 0..plies {
        if let Some(gap) = history[at + 1..].iter().position(|position| position.same_as(&history[at])) {
            edits.push(Edit::CutMoves(at, gap + 1));
        }
        if with_pairs {
            edits.extend(
                [at + 3, at + 5].into_iter().filter(|&other| other < plies).map(|other| Edit::CutPair(at, other)),
            );
        }
    }
    edits
}

/// Pieces to take away: many at once first, those on `keep` after the rest, and then a part of each hand.
fn removals(first: &Position, kings: &[Square], keep: &[Square]) -> Vec<Edit> {
    let squares = first.pieces().map(|(square, _)| square).filter(|square| !kings.contains(square));
    let (kept, others): (Vec<Square>, Vec<Square>) = squares.partition(|square| keep.contains(square));
    let held =
        || Side::BOTH.into_iter().flat_map(|side| first.hand(side).map(move |(kind, count)| (side, kind, count)));
    let mut items: Vec<Item> = others.into_iter().map(Item::OnBoard).collect();
    items.extend(held().map(|(side, kind, _)| Item::InHand(side, kind)));

    let mut edits = Vec::new();
    for length in halvings(items.len()) {
        edits.extend(items.chunks(length).map(|chunk| Edit::Remove(chunk.to_vec())));
    }
    edits.extend(kept.into_iter().map(|square| Edit::Remove(vec![Item::OnBoard(square)])));
    for (side, kind, count) in held().filter(|&(_, _, count)| count > 1) {
        let mut fewer = vec![1, count / 2, count - 1];
        fewer.dedup();
        edits.extend(fewer.into_iter().map(|count| Edit::Hold(side, kind, count)));
    }
    edits
}

fn banishment(first: &Position, king: Square, keep: &[Square]) -> Option<Edit> {
    let occupied = first.pieces().map(|(square, _)| square).chain(keep.iter().copied());
    let company: Vec<Square> = occupied.filter(|&square| square != king).collect();
    let room = |square: Square| company.iter().map(|&other| square.distance(other)).min();
    let remotest = first.board().squares().max_by_key(|&square| room(square))?;
    (room(king) <= Some(2) && room(remotest) > Some(2)).then_some(Edit::Banish(king, remotest))
}

impl Item {
    fn remove_from(self, position: &mut Position) {
        match self {
            Item::OnBoard(square) => {
                position.set(square, None);
            }
            Item::InHand(side, kind) => position.set_in_hand(side, kind, 0),
        }
    }
}

impl Edit {
    fn apply(&self, game: &Game) -> Option<Game> {
        let mut first: Position = game.first().clone();
        let mut moves: Vec<Move> = game.moves().to_vec();
        match *self {
            Edit::StartLater(plies) => (first, moves) = (game.history()[plies].clone(), moves.split_off(plies)),
            Edit::CutMoves(at, length) => {
                moves.drain(at..at + length);
            }
            Edit::CutPair(at, later) => {
                moves.remove(later);
                moves.remove(at);
            }
            Edit::Remove(ref items) => items.iter().for_each(|item| item.remove_from(&mut first)),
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
        Game::replay(game.rules(), &first, &moves).filter(|game| !game.has_ended_earlier())
    }
}
