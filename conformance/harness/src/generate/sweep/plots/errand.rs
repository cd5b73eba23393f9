//! Rearranging a position by legal moves. Whenever a side has nothing to do, its idler steps about in a small yard.

use std::collections::{HashMap, VecDeque};

use shinpan_oracle::Oracle;
use shinpan_reference::Game;
use shinpan_spec::{Kind, Move, Piece, Position, Side, Square};

use super::deed::origin;
use crate::generate::draft::Draft;
use crate::generate::sweep::atlas::Atlas;
use crate::generate::sweep::squares::{Squares, between};

/// Enough for each idler to lose a move on its way home.
const PLIES_TO_SETTLE: usize = 7;

/// Two squares by two for each side, at opposite edges.
#[derive(Clone, Copy)]
pub struct Yards([Squares; 2]);

impl Yards {
    /// Also places the idlers: the kings, in a game that has them.
    pub fn lay_out(draft: &mut Draft) -> Option<Yards> {
        let board = draft.board();
        let row = draft.rng.u8(..board.ranks().checked_sub(1).filter(|&rows| rows > 0)?);
        let mut yards = [Squares::default(); 2];
        for (side, column) in Side::BOTH.into_iter().zip([0, board.files().checked_sub(2)?]) {
            let corner = Square { row, column };
            let is_inside = |it: &Square| (row..row + 2).contains(&it.row) && (column..column + 2).contains(&it.column);
            yards[side as usize] = board.squares().filter(is_inside).collect();
            draft.put_king(corner, side).or_else(|| draft.put_any(corner, side))?;
        }
        Some(Yards(yards))
    }

    fn of(&self, side: Side) -> &Squares {
        &self.0[side as usize]
    }

    /// Whether a piece there leaves both idlers free.
    pub fn are_clear_of(&self, atlas: &Atlas, piece: Piece, square: Square) -> bool {
        let threatens = || atlas.reach(piece, square).iter().any(|&it| self.of(piece.side.opponent()).contains(it));
        self.0.iter().all(|yard| !yard.contains(square)) && !(atlas.variant().has_check() && threatens())
    }

    /// The squares after `from` on a shortest way that takes nothing and leaves the idlers free.
    pub fn route(&self, atlas: &Atlas, position: &Position, from: Square, goal: Square) -> Option<Vec<Square>> {
        let piece = position.at(from)?;
        let is_empty = |square: Square| square == from || position.at(square).is_none();
        let (mut came_from, mut frontier) = (HashMap::from([(from, from)]), VecDeque::from([from]));
        while !came_from.contains_key(&goal) {
            let here = frontier.pop_front()?;
            for &next in atlas.reach(piece, here) {
                let is_open = || between(here, next).chain([next]).all(is_empty) && atlas.can_stand(piece, next);
                if !came_from.contains_key(&next) && is_open() && self.are_clear_of(atlas, piece, next) {
                    came_from.insert(next, here);
                    frontier.push_back(next);
                }
            }
        }
        let backward = std::iter::successors(Some(goal), |square| came_from.get(square).copied());
        let mut route: Vec<Square> = backward.take_while(|&square| square != from).collect();
        route.reverse();
        Some(route)
    }
}

pub struct Errand<'a> {
    pub atlas: &'a Atlas,
    pub oracle: &'a Oracle,
    pub yards: Yards,
    pub game: Game,
}

impl Errand<'_> {
    fn idle_moves(&self, position: &Position) -> Vec<Move> {
        let yard = self.yards.of(position.turn);
        let mut moves = self.oracle.legal_moves(position);
        moves.retain(|&mv| origin(mv).is_some_and(|from| yard.contains(from)) && yard.contains(mv.destination()));
        moves
    }

    fn wait_for(&mut self, side: Side) -> Option<()> {
        if self.game.position().turn == side {
            return Some(());
        }
        self.game.play(*self.idle_moves(self.game.position()).first()?).ok()
    }

    pub fn act(&mut self, side: Side, mv: Move) -> Option<()> {
        self.wait_for(side)?;
        self.game.play(mv).ok()
    }

    pub fn step(&mut self, from: Square, to: Square) -> Option<()> {
        self.act(self.game.position().at(from)?.side, Move::Board { from, to, promote: false })
    }

    pub fn walk(&mut self, from: Square, goal: Square) -> Option<()> {
        let route = self.yards.route(self.atlas, self.game.position(), from, goal)?;
        route.into_iter().try_fold(from, |here, next| self.step(here, next).map(|()| next)).map(|_| ())
    }

    /// Drops a piece in the other side's yard, whose idler takes it.
    pub fn give(&mut self, giver: Side, kind: Kind) -> Option<()> {
        self.wait_for(giver)?;
        let (position, yard) = (self.game.position(), self.yards.of(giver.opponent()));
        let (idler, _) = position.pieces().find(|&(square, _)| yard.contains(square))?;
        let is_free = |&to: &Square| {
            yard.contains(to) && self.oracle.rules.forbidding(position, Move::Drop { kind, to }).is_empty()
        };
        let to = position.board().squares().find(is_free)?;
        self.act(giver, Move::Drop { kind, to })?;
        self.step(idler, to)
    }

    /// Brings the idlers back to their first squares, with the first side to move.
    pub fn settle(&mut self) -> Option<()> {
        let is_in_a_yard = |&(square, _): &(Square, Piece)| self.yards.0.iter().any(|yard| yard.contains(square));
        let idlers = |position: &Position| (position.turn, position.pieces().filter(is_in_a_yard).collect::<Vec<_>>());
        let home = idlers(self.game.first());
        let mut seen = Vec::new();
        let mut frontier = VecDeque::from([(self.game.position().clone(), Vec::new())]);
        let way = loop {
            let (position, way) = frontier.pop_front().filter(|(_, way)| way.len() <= PLIES_TO_SETTLE)?;
            let state = idlers(&position);
            if state == home {
                break way;
            }
            if !seen.contains(&state) {
                seen.push(state);
                let longer = |mv| (self.oracle.rules.force(&position, mv), [&way[..], &[mv]].concat());
                frontier.extend(self.idle_moves(&position).into_iter().map(longer));
            }
        };
        way.into_iter().try_for_each(|mv| self.game.play(mv)).ok()
    }

    /// Both idlers step out and back.
    pub fn lap(&mut self) -> Option<()> {
        let mut steps = Vec::new();
        for _ in Side::BOTH {
            let mv = *self.idle_moves(self.game.position()).last()?;
            self.game.play(mv).ok()?;
            steps.push((mv.destination(), origin(mv)?));
        }
        steps.into_iter().try_for_each(|(from, to)| self.step(from, to))
    }
}
