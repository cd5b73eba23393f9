//! The tables for one face of one side's piece.

use shinpan_spec::{Movement, Piece, Variant};

use crate::bits::{Bits, BySquare, SQUARES, Squares, all_if, at, bit, size};
use crate::grid::{AXES, Grid, ray};

pub(super) struct Face {
    /// Where its steps and leaps lead.
    steps: BySquare,
    /// Where its slides lead on an empty board, within their ranges.
    slides: BySquare,
    /// The same without the last square of each slide, where a piece would block nothing.
    crossings: BySquare,
    /// For each square of the enemy king, where this piece might attack it or a square that it might go to.
    near_king: BySquare,
    /// The axes that it slides along, one bit each.
    axes: u8,
    /// Where it is not dead, and so may land without promoting.
    pub alive: Bits,
    /// The zone, if it can promote.
    zone: Bits,
}

impl Face {
    pub const NONE: Face = Face {
        steps: [0; SQUARES],
        slides: [0; SQUARES],
        crossings: [0; SQUARES],
        near_king: [0; SQUARES],
        axes: 0,
        alive: 0,
        zone: 0,
    };

    pub fn new(variant: &Variant, grid: &Grid, piece: Piece) -> Face {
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
        let axes = (0..).zip(AXES).map(|(index, axis)| u8::from(slides_along(axis)) << index).sum();
        let promotes = !piece.promoted && variant.piece(piece.kind).is_some_and(|kind| kind.promoted.is_some());
        let depth = if promotes { variant.play().promotion_zone } else { 0 };
        let zone = grid.set(board.squares().filter(|&square| board.ranks_ahead(piece.side, square) < depth));
        let mut face = Face { steps: reach(&steps), slides: reach(&slides), axes, zone, ..Face::NONE };
        face.crossings = grid.by_square(|from| {
            let from = grid.index(from);
            Squares(face.lines(from)).fold(0, |set, to| set | grid.between(from, to))
        });
        face.alive = grid.set(board.squares().filter(|&square| face.span(grid.index(square)) != 0));
        face
    }

    /// Fills `near_king`, given the squares that matter to the enemy king on each square.
    pub fn aim_at(&mut self, grid: &Grid, surroundings: &BySquare) {
        let mut sources = [0; SQUARES];
        for from in Squares(grid.all) {
            for to in Squares(self.span(from)) {
                sources[at(to)] |= bit(from);
            }
        }
        self.near_king = surroundings.map(|squares| Squares(squares).fold(0, |set, to| set | sources[at(to)]));
    }

    #[inline(always)]
    pub fn near_king(&self, king: u8) -> Bits {
        self.near_king[at(king)]
    }

    #[inline(always)]
    pub fn crossings(&self, from: u8) -> Bits {
        self.crossings[at(from)]
    }

    #[inline(always)]
    pub fn slides_at_all(&self) -> bool {
        self.axes != 0
    }

    /// How many moves lead to these destinations, with and without promotion.
    #[inline(always)]
    pub fn moves(&self, from: u8, targets: Bits) -> u64 {
        size(targets & self.alive) + size(targets & self.promotions(from))
    }

    #[inline(always)]
    pub fn steps(&self, from: u8) -> Bits {
        self.steps[at(from)]
    }

    /// Where its slides would lead if nothing blocked them.
    #[inline(always)]
    pub fn lines(&self, from: u8) -> Bits {
        self.slides[at(from)]
    }

    /// What it would reach on an empty board.
    #[inline(always)]
    pub fn span(&self, from: u8) -> Bits {
        self.steps(from) | self.lines(from)
    }

    #[inline(always)]
    pub fn slides(&self, grid: &Grid, from: u8, occupied: Bits) -> Bits {
        let (mut open, mut axes) = (0, self.axes);
        while axes != 0 {
            open |= grid.open_axis(from, axes.trailing_zeros() as u8, occupied);
            axes &= axes - 1;
        }
        open & self.lines(from)
    }

    #[inline(always)]
    pub fn reach(&self, grid: &Grid, from: u8, occupied: Bits) -> Bits {
        self.steps(from) | self.slides(grid, from, occupied)
    }

    /// The destinations on which a move from this square may promote.
    #[inline(always)]
    pub fn promotions(&self, from: u8) -> Bits {
        self.zone | all_if(self.zone & bit(from) != 0)
    }
}
