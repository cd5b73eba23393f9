//! A position in the making, and the moves to play from it. Nothing here makes it sound: the witness search checks.

use shinpan_spec::{Piece, Position, Side};

use super::dice::Dice;
use crate::game::Move;
use crate::planted::Route;
use crate::squares::{Square, Squares};

pub struct Scene<'d> {
    dice: &'d Dice<'d>,
    pub position: Position,
    /// The squares that random pieces must leave alone.
    spoken_for: Squares,
    pub moves: Vec<Move>,
    /// Whether a random legal move follows `moves`, for a fault that shows only to the side that made it.
    pub replied: bool,
}

impl<'d> Scene<'d> {
    pub fn new(dice: &'d Dice<'d>) -> Scene<'d> {
        let position = Position::empty(dice.rules.variant.board(), Side::Black);
        Scene { dice, position, spoken_for: Squares::default(), moves: Vec::new(), replied: false }
    }

    pub fn turn(&mut self, side: Side) {
        self.position.turn = side;
    }

    /// Fails if the square is taken or the piece cannot stand on it.
    pub fn put(&mut self, square: Square, piece: Piece) -> Option<()> {
        self.spoken_for.insert(square);
        let replaced = self.position.set(self.dice.rules.spec_square(square), Some(piece));
        (replaced.is_none() && self.dice.rules.may_stand(piece, square)).then_some(())
    }

    pub fn put_king(&mut self, square: Square, side: Side) -> Option<()> {
        self.put(square, self.dice.rules.king(side)?)
    }

    /// Puts any face but the king that can stand there.
    pub fn put_any(&mut self, square: Square, side: Side) -> Option<()> {
        let rules = self.dice.rules;
        self.put(square, self.dice.pick(rules.commoners(side).filter(|&piece| rules.may_stand(piece, square)))?)
    }

    /// Puts the piece at the start of its route, and keeps the rest of the route clear.
    pub fn put_on_route(&mut self, Route { piece, from, to }: Route) -> Option<()> {
        self.keep_clear(self.dice.rules.between(from, to));
        self.keep_clear([to]);
        self.put(from, piece)
    }

    pub fn keep_clear(&mut self, squares: impl IntoIterator<Item = Square>) {
        squares.into_iter().for_each(|square| self.spoken_for.insert(square));
    }

    pub fn is_free(&self, square: Square) -> bool {
        !self.spoken_for.contains(square)
    }

    /// Adds to the hand of the piece's side, if the variant has hands.
    pub fn hold(&mut self, Piece { side, kind, .. }: Piece, count: u8) {
        if self.dice.rules.variant.play().hands {
            self.position.set_in_hand(side, kind, self.position.in_hand(side, kind) + count);
        }
    }

    pub fn play(&mut self, from: Square, to: Square) {
        self.moves.push(Move::Board { from, to, promote: false });
    }

    /// Gives each side its king if it has none, or in Jungle a spare piece, so that the game is not over.
    pub fn complete(&mut self) -> Option<()> {
        for side in Side::BOTH {
            match self.dice.rules.king(side) {
                Some(king) if self.position.pieces().any(|(_, piece)| piece == king) => {}
                Some(king) => self.put(self.free_square()?, king)?,
                None => self.put_any(self.free_square()?, side)?,
            }
        }
        Some(())
    }

    fn free_square(&self) -> Option<Square> {
        self.dice.pick(self.dice.rules.squares().filter(|&square| self.is_free(square)))
    }
}
