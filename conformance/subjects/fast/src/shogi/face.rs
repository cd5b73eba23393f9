//! The tables for one face of one side's piece.

use shinpan_spec::{Movement, Piece, Variant};

use crate::bits::{Bits, BySquare, SQUARES, Squares, all_if, at, bit, size};
use crate::grid::{AXES, Grid, ray};

/// What a face can do from one square.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Post {
    /// Where its steps and leaps may land, without promoting and with it.
    pub step_landings: [Bits; 2],
    /// Where its steps and leaps lead.
    pub steps: Bits,
    /// Where its slides lead on an empty board, within their ranges.
    pub lines: Bits,
    /// The same without the last square of each slide, where a piece would block nothing.
    pub crossings: Bits,
    /// The destinations on which it may promote.
    pub promotions: Bits,
}

impl Post {
    /// What it would reach on an empty board.
    #[inline(always)]
    pub fn span(&self) -> Bits {
        self.steps | self.lines
    }

    /// How many steps and leaps lead to these destinations, with and without promotion.
    #[inline(always)]
    pub fn step_moves(&self, targets: Bits) -> u64 {
        size(self.step_landings[0] & targets) + size(self.step_landings[1] & targets)
    }
}

pub(super) struct Face {
    posts: [Post; SQUARES],
    /// For each square of the enemy king, where this piece might attack it or a square that it might go to.
    near_king: BySquare,
    /// The axes that it slides along, one bit each.
    axes: u8,
    /// Where it is not dead, and so may land without promoting.
    pub alive: Bits,
}

impl Face {
    /// A piece that the variant lacks has a face with no moves.
    pub fn new(variant: &Variant, grid: &Grid, piece: Option<Piece>) -> Face {
        let mut face = Face { posts: [Post::default(); SQUARES], near_king: [0; SQUARES], axes: 0, alive: 0 };
        let Some(piece) = piece.filter(|&piece| !variant.movements(piece).is_empty()) else { return face };
        let board = grid.board;
        let (slides, steps): (Vec<Movement>, Vec<Movement>) =
            variant.movements(piece).iter().partition(|movement| movement.range > 1);
        let stride = |movement: &Movement| (i32::from(movement.forward), i32::from(movement.right));
        let reach = |movements: &[Movement]| {
            grid.by_square(|from| {
                grid.set(movements.iter().flat_map(|movement| {
                    let (forward, right) = stride(movement);
                    ray(board, from, piece.side, forward, right).take(movement.range.into())
                }))
            })
        };
        let slides_along = |(forward, right): (i32, i32)| {
            slides.iter().any(|movement| [(forward, right), (-forward, -right)].contains(&stride(movement)))
        };
        face.axes = (0..).zip(AXES).map(|(index, axis)| u8::from(slides_along(axis)) << index).sum();

        let promotes = !piece.promoted && variant.piece(piece.kind).is_some_and(|kind| kind.promoted.is_some());
        let depth = if promotes { variant.play().promotion_zone } else { 0 };
        let zone = grid.set(board.squares().filter(|&square| board.ranks_ahead(piece.side, square) < depth));
        let (steps, lines) = (reach(&steps), reach(&slides));
        face.alive = Squares(grid.all).filter(|&from| steps[at(from)] | lines[at(from)] != 0).map(bit).sum();
        for from in Squares(grid.all) {
            let (steps, lines) = (steps[at(from)], lines[at(from)]);
            let promotions = zone | all_if(zone & bit(from) != 0);
            let crossings = Squares(lines).fold(0, |set, to| set | grid.between(from, to));
            let step_landings = [steps & face.alive, steps & promotions];
            face.posts[at(from)] = Post { step_landings, steps, lines, crossings, promotions };
        }
        face
    }

    /// Fills `near_king`, given the squares that matter to the enemy king on each square.
    pub fn aim_at(&mut self, grid: &Grid, surroundings: &BySquare) {
        let mut sources = [0; SQUARES];
        for from in Squares(grid.all) {
            for to in Squares(self.on(from).span()) {
                sources[at(to)] |= bit(from);
            }
        }
        self.near_king = surroundings.map(|squares| Squares(squares).fold(0, |set, to| set | sources[at(to)]));
    }

    #[inline(always)]
    pub fn on(&self, square: u8) -> &Post {
        &self.posts[at(square)]
    }

    #[inline(always)]
    pub fn near_king(&self, king: u8) -> Bits {
        self.near_king[at(king)]
    }

    #[inline(always)]
    pub fn slides_at_all(&self) -> bool {
        self.axes != 0
    }

    #[inline(always)]
    pub fn slides(&self, grid: &Grid, from: u8, occupied: Bits) -> Bits {
        let (mut open, mut axes) = (0, self.axes);
        while axes != 0 {
            open |= grid.open_axis(from, axes.trailing_zeros() as u8, occupied);
            axes &= axes - 1;
        }
        open & self.on(from).lines
    }

    #[inline(always)]
    pub fn reach(&self, grid: &Grid, from: u8, occupied: Bits) -> Bits {
        self.on(from).steps | self.slides(grid, from, occupied)
    }

    /// How many moves lead to these destinations, with and without promotion.
    #[inline(always)]
    pub fn moves(&self, from: u8, targets: Bits) -> u64 {
        size(targets & self.alive) + size(targets & self.on(from).promotions)
    }
}
