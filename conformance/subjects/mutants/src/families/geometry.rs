//! What a variant's pieces can do on an empty board.

use shinpan_spec::{Kind, Piece, Side};

use crate::rules::Rules;
use crate::squares::{ORTHOGONAL, Square, Stride};

impl Rules {
    pub(super) fn faces(&self, side: Side) -> impl Iterator<Item = Piece> {
        let both =
            self.kinds.iter().flat_map(move |&kind| [false, true].map(|promoted| Piece { side, kind, promoted }));
        both.filter(|piece| !piece.promoted || self.of(piece.kind).promoted.is_some())
    }

    /// Every face but the king.
    pub(super) fn commoners(&self, side: Side) -> impl Iterator<Item = Piece> {
        self.faces(side).filter(|piece| !self.of(piece.kind).royal)
    }

    pub(super) fn king(&self, side: Side) -> Option<Piece> {
        self.faces(side).find(|piece| self.of(piece.kind).royal)
    }

    pub(super) fn is_pawn(&self, piece: Piece) -> bool {
        self.of(piece.kind).one_per_file && !piece.promoted
    }

    pub(super) fn can_promote(&self, piece: Piece) -> bool {
        self.of(piece.kind).promoted.is_some() && !piece.promoted
    }

    /// How many of a kind the two sides have between them.
    pub(super) fn supply(&self, kind: Kind) -> u8 {
        Side::BOTH.into_iter().map(|side| self.variant.set_count(side, kind) as u8).sum()
    }

    /// Whether the piece can stand there in a game that goes on.
    pub(super) fn may_stand(&self, piece: Piece, square: Square) -> bool {
        if self.is_jungle() {
            !self.dens.contains(&Some(square)) && (self.of(piece.kind).swims || !self.water.contains(square))
        } else {
            !self.is_dead(piece, square)
        }
    }

    pub(super) fn reach(&self, piece: Piece, from: Square) -> Vec<Square> {
        if self.is_jungle() {
            ORTHOGONAL.into_iter().filter_map(|stride| self.jungle_reach(piece, from, stride)).collect()
        } else {
            self.lines(piece).iter().flat_map(|line| self.ray(from, line.stride).take(line.range)).collect()
        }
    }

    fn jungle_reach(&self, piece: Piece, from: Square, stride: Stride) -> Option<Square> {
        let (kind, next) = (self.of(piece.kind), self.step(from, stride)?);
        if kind.swims || !self.water.contains(next) {
            return (self.dens[piece.side as usize] != Some(next)).then_some(next);
        }
        let jumps = if stride.0 == 0 { kind.jumps_across } else { kind.jumps_lengthwise };
        self.far_bank(from, stride).filter(|_| jumps)
    }

    /// The first land in this direction.
    pub(super) fn far_bank(&self, from: Square, stride: Stride) -> Option<Square> {
        self.ray(from, stride).find(|&square| !self.water.contains(square))
    }

    /// In king steps.
    pub(super) fn distance(&self, from: Square, to: Square) -> u32 {
        let (down, right) = self.displacement(from, to);
        down.unsigned_abs().max(right.unsigned_abs())
    }

    pub(super) fn neighbours(&self, square: Square) -> impl Iterator<Item = Square> {
        self.squares().filter(move |&other| self.distance(square, other) == 1)
    }

    /// The step from one square toward another, if they share a rank, a file or a diagonal.
    pub(super) fn direction(&self, from: Square, to: Square) -> Option<Stride> {
        let (down, right) = self.displacement(from, to);
        (from != to && (down == 0 || right == 0 || down.abs() == right.abs()))
            .then_some((down.signum(), right.signum()))
    }

    /// None, unless the two squares are in line.
    pub(super) fn between(&self, from: Square, to: Square) -> Vec<Square> {
        let Some(stride) = self.direction(from, to) else { return Vec::new() };
        self.ray(from, stride).take_while(|&square| square != to).collect()
    }
}
