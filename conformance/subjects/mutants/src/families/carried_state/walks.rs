//! Games that come back to where they began, with each king walking round its own corner.

use std::collections::VecDeque;

use shinpan_spec::{Piece, Side};

use crate::families::scene::Scene;
use crate::game::Move;
use crate::rules::Rules;
use crate::squares::{Square, Squares};

/// The squares of a king's round trip from its corner: out along its first rank, and back along its second.
pub fn circuit(rules: &Rules, side: Side, length: usize) -> Vec<Square> {
    let out = 0..length.div_ceil(2);
    let back = (0..length / 2).rev().map(|column| rules.files + column);
    let turned = |square| if side == rules.bottom() { rules.squares().end - 1 - square } else { square };
    out.chain(back).chain([0]).map(turned).collect()
}

/// The moves from each square to the next.
pub fn along(squares: &[Square]) -> Vec<Move> {
    squares.windows(2).map(|pair| Move::Board { from: pair[0], to: pair[1], promote: false }).collect()
}

pub fn put_kings_in_corners(scene: &mut Scene, rules: &Rules) -> Option<()> {
    Side::BOTH.into_iter().try_for_each(|side| scene.put_king(circuit(rules, side, 2)[0], side))
}

/// Plays the two sides' moves by turns, for as long as both last.
pub fn alternate(scene: &mut Scene, first: impl IntoIterator<Item = Move>, second: impl IntoIterator<Item = Move>) {
    scene.moves.extend(first.into_iter().zip(second).flat_map(<[Move; 2]>::from));
}

/// Brings the first position to one occurrence short of a repetition.
pub fn almost_repeat(scene: &mut Scene, rules: &Rules) {
    let turn = scene.position.turn;
    for _ in 2..rules.variant.endings().occurrences {
        alternate(scene, along(&circuit(rules, turn, 2)), along(&circuit(rules, turn.opponent(), 2)));
    }
}

/// Plays the errands of the side to move and of the other, with a circuit of each king to even out their lengths.
pub fn run_errands(scene: &mut Scene, rules: &Rules, first: Vec<Move>, second: Vec<Move>) -> Option<()> {
    let (turn, length) = (scene.position.turn, first.len().max(second.len()) + 2);
    let padded = |side, errand: Vec<Move>| {
        let spare = Some(length - errand.len()).filter(|&spare| spare <= 2 * rules.files)?;
        Some([errand, along(&circuit(rules, side, spare))].concat())
    };
    alternate(scene, padded(turn, first)?, padded(turn.opponent(), second)?);
    Some(())
}

/// The moves of a shortest way over an empty board.
pub fn journey(rules: &Rules, piece: Piece, from: Square, to: Square) -> Option<Vec<Move>> {
    let (mut seen, mut paths) = (Squares::from_iter([from]), VecDeque::from([vec![from]]));
    while let Some(path) = paths.pop_front() {
        let last = *path.last()?;
        if last == to {
            return Some(along(&path));
        }
        for next in rules.reach(piece, last) {
            if !seen.contains(next) {
                seen.insert(next);
                paths.push_back([&path[..], &[next]].concat());
            }
        }
    }
    None
}
