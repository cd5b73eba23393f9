//! Random faces, squares and routes of one variant.
//!
//! Every throw is of a `u32`, so that a seed draws the same mutant whatever the width of `usize`.

use std::cell::RefCell;

use fastrand::Rng;
use shinpan_spec::{Piece, Side};

use crate::planted::Route;
use crate::rules::Rules;
use crate::squares::Square;

pub fn weighted<T: Copy>(rng: &mut Rng, choices: &[(u32, T)]) -> T {
    let mut throw = rng.u32(..choices.iter().map(|(weight, _)| weight).sum::<u32>());
    for &(weight, choice) in choices {
        if throw < weight {
            return choice;
        }
        throw -= weight;
    }
    unreachable!("the throw is less than the sum of the weights")
}

pub struct Dice<'r> {
    /// The sound rules.
    pub rules: &'r Rules,
    pub rng: RefCell<Rng>,
}

impl Dice<'_> {
    pub fn pick<T>(&self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        let mut choices = Vec::from_iter(choices);
        (!choices.is_empty()).then(|| choices.swap_remove(self.rng.borrow_mut().u32(..choices.len() as u32) as usize))
    }

    pub fn one_in(&self, chances: u32) -> bool {
        self.rng.borrow_mut().u32(..chances) == 0
    }

    pub fn side(&self) -> Side {
        if self.one_in(2) { Side::Black } else { Side::White }
    }

    /// Any face of either side.
    pub fn face(&self) -> Option<Piece> {
        self.pick(self.rules.faces(self.side()))
    }

    /// Any face but the king.
    pub fn commoner(&self, side: Side) -> Option<Piece> {
        self.pick(self.rules.commoners(side))
    }

    /// A piece that a hand may hold.
    pub fn droppable(&self, side: Side) -> Option<Piece> {
        self.pick(self.rules.commoners(side).filter(|piece| !piece.promoted))
    }

    /// A piece of a kind that is one to a file.
    pub fn pawn(&self, side: Side) -> Option<Piece> {
        self.pick(self.rules.commoners(side).filter(|&piece| self.rules.is_pawn(piece)))
    }

    pub fn square_for(&self, piece: Piece) -> Option<Square> {
        self.pick(self.rules.squares().filter(|&square| self.rules.may_stand(piece, square)))
    }

    /// A move of the piece on an empty board.
    pub fn route(&self, piece: Piece) -> Option<Route> {
        let from = self.square_for(piece)?;
        Some(Route { piece, from, to: self.pick(self.rules.reach(piece, from))? })
    }

    /// A move of the piece that ends on this square.
    pub fn route_to(&self, piece: Piece, to: Square) -> Option<Route> {
        let origins = self.rules.squares().filter(|&from| self.rules.may_stand(piece, from));
        Some(Route { piece, from: self.pick(origins.filter(|&from| self.rules.reach(piece, from).contains(&to)))?, to })
    }

    /// A slide or a jump of the piece, with one of the squares that it passes.
    pub fn long_route(&self, piece: Piece) -> Option<(Route, Square)> {
        let route = self.route(piece)?;
        Some((route, self.pick(self.rules.between(route.from, route.to))?))
    }

    /// A move that the piece does not have. Most end nearby, as a slip in building a table would.
    pub fn false_route(&self, piece: Piece) -> Option<Route> {
        let from = self.square_for(piece)?;
        let (reach, anywhere) = (self.rules.reach(piece, from), self.one_in(4));
        let squares = self.rules.squares().filter(|&to| anywhere || self.rules.distance(from, to) <= 2);
        Some(Route { piece, from, to: self.pick(squares.filter(|to| *to != from && !reach.contains(to)))? })
    }
}
