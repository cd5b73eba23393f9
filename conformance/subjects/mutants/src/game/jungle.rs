//! Jungle's steps, jumps and captures.

use shinpan_spec::{BankCaptures, JumpBlockers, Piece, Side, TrappedAttacker, TrapsWeaken};

use super::{Game, Move};
use crate::catalogue::switches::*;
use crate::planted::{Entry, Route};
use crate::squares::{ORTHOGONAL, Square, Stride};
use crate::tables::Face;

impl Game<'_> {
    pub(super) fn jungle_moves(&self) -> Vec<Move> {
        let mut buffer = Vec::with_capacity(32);
        for (from, piece) in self.pieces_of(self.turn) {
            for stride in ORTHOGONAL {
                let wraps = self.has(JungleStepWrapsRoundEdge);
                let step = if wraps { self.rules.wrapping_step(from, stride) } else { self.rules.step(from, stride) };
                let step = step.filter(|&to| self.may_land(piece, from, to, false));
                let jump = self.jump(piece, from, stride).filter(|&to| self.may_land(piece, from, to, true));
                buffer.extend(step.into_iter().chain(jump).map(|to| Move::Board { from, to, promote: false }));
            }
        }
        self.misprint_jungle_moves(&mut buffer);
        buffer
    }

    pub(super) fn jumps(&self, piece: Piece, stride: Stride) -> bool {
        let (kind, across) = (self.rules.of(piece.kind), stride.0 == 0);
        match piece.kind.letter() {
            'T' if self.has(TigerCannotJumpAcross) && across => false,
            'L' if self.has(BlackLionCannotJumpBack) && piece.side == Side::Black && stride.0 < 0 => false,
            'P' if self.has(LeopardNeverJumps) => false,
            'P' if self.has(LeopardAlwaysJumpsAcross) && across => true,
            'P' if self.has(LeopardJumpsLengthwise) => true,
            _ if across => kind.jumps_across,
            _ => kind.jumps_lengthwise,
        }
    }

    /// Where a jump lands, if the piece can make one this way.
    pub(super) fn jump(&self, piece: Piece, from: Square, stride: Stride) -> Option<Square> {
        let water = &self.rules.water;
        if water.contains(from) || !self.jumps(piece, stride) {
            return None;
        }
        for (crossed, square) in self.rules.ray(from, stride).enumerate() {
            if !water.contains(square) {
                return (crossed > 0).then_some(square);
            }
            let unseen = (self.has(RatDoesNotBlockJumpsUpward) && stride.0 < 0)
                || (self.has(RatUnseenInThirdWaterSquare) && crossed == 2)
                || self.has_entry(Entry::BlockerUnseen { piece, from, blocker: square });
            let beside = |right| {
                self.rules
                    .step(square, (0, right))
                    .is_some_and(|lane| water.contains(lane) && self.blocks_jump(piece, lane))
            };
            if (self.blocks_jump(piece, square) && !unseen)
                || (self.has(RatBlocksNextLaneToo) && (beside(-1) || beside(1)))
            {
                return None;
            }
        }
        None
    }

    fn blocks_jump(&self, jumper: Piece, square: Square) -> bool {
        // An empty square is occupied only if the occupancy has gone stale.
        let Some(swimmer) = self.cells[square] else { return self.occupied.contains(square) };
        match self.rules.variant.terrain().jump_blockers {
            JumpBlockers::None => false,
            JumpBlockers::Enemy => swimmer.side != jumper.side,
            JumpBlockers::Any => swimmer.side != jumper.side || !self.has(OwnRatDoesNotBlock),
            other => unreachable!("{other:?} is not in the repertoire"),
        }
    }

    pub(super) fn may_land(&self, piece: Piece, from: Square, to: Square, jumping: bool) -> bool {
        let rules = self.rules;
        if rules.water.contains(to) && !self.may_swim(piece, from, to) {
            return false;
        }
        if rules.dens[piece.side as usize] == Some(to) && !(self.has(BlackEntersOwnDen) && piece.side == Side::Black) {
            return false;
        }
        if self.has(ElephantEntersNoDen) && piece.is("E") && rules.dens.contains(&Some(to)) {
            return false;
        }
        match self.cells[to] {
            None => true,
            Some(target) if target.side == piece.side => self.has(JumpTakesOwnPiece) && jumping,
            Some(_) if jumping && self.has(JumpCannotCapture) => false,
            Some(_) if jumping && self.has(JumpCapturesAnyRank) => true,
            Some(target) => self.captures(piece, from, target, to),
        }
    }

    pub(super) fn captures(&self, piece: Piece, from: Square, target: Piece, to: Square) -> bool {
        let allowed = self.bank_allows(piece, from, target, to) && self.overpowers(piece, from, target, to);
        allowed != self.inverts_capture(Route { piece, from, to }, target)
    }

    fn may_swim(&self, piece: Piece, from: Square, to: Square) -> bool {
        let enters_sideways = !self.rules.water.contains(from) && self.rules.row(from) == self.rules.row(to);
        (self.rules.of(piece.kind).swims && !(self.has(RatCannotEnterWaterSideways) && enters_sideways))
            || (self.has(DogSwims) && piece.is("D"))
    }

    fn bank_allows(&self, piece: Piece, from: Square, target: Piece, to: Square) -> bool {
        let terrain = self.rules.variant.terrain();
        match (self.rules.water.contains(from), self.rules.water.contains(to)) {
            (false, false) => true,
            (true, true) => !self.has(NoCaptureInWater),
            (false, true) => terrain.land_to_water || self.has(RatTakesRatFromLand),
            (true, false) => match terrain.water_to_land {
                BankCaptures::Any => true,
                BankCaptures::SameKind => target.kind == piece.kind,
                BankCaptures::None => {
                    (self.has(RatTakesRatFromWater) && target.is("R"))
                        || (self.has(RatTakesElephantFromWater) && target.is("E"))
                }
                other => unreachable!("{other:?} is not in the repertoire"),
            },
        }
    }

    fn on_own_trap(&self, piece: Piece, square: Square) -> bool {
        self.rules.traps[piece.side as usize].contains(square)
    }

    pub(super) fn is_trapped(&self, piece: Piece, square: Square) -> bool {
        if self.has(FrontTrapMissing) && self.rules.column(square) == self.rules.files / 2 {
            return false;
        }
        let own_traps_weaken = (self.rules.variant.terrain().traps_weaken == TrapsWeaken::All
            && !self.has(OwnTrapDoesNotWeaken))
            || self.has(OwnTrapWeakens);
        self.rules.traps[piece.side.opponent() as usize].contains(square)
            || (own_traps_weaken && self.on_own_trap(piece, square))
    }

    fn overpowers(&self, piece: Piece, from: Square, target: Piece, to: Square) -> bool {
        let (terrain, kind) = (self.rules.variant.terrain(), self.rules.of(piece.kind));
        let immune = (kind.never_takes.contains(&target.kind) && !self.has(ElephantAlwaysTakesRat))
            || (self.has(ElephantNeverTakesRat) && piece.is("E") && target.is("R"));
        let upsets = kind.also_takes.contains(&target.kind)
            && !(self.has(BlackRatCannotTakeElephant) && piece.side == Side::Black);
        if self.has(OwnTrapShelters) && self.on_own_trap(target, to) {
            return false;
        }
        let still_weak = self.memory.once_trapped[target.side as usize] >> target.kind.index() & 1 == 1;
        if self.is_trapped(target, to) || still_weak {
            return !immune || (terrain.trap_beats_immunity && !self.has(TrappedRatStaysImmune));
        }
        let disarms = (terrain.trapped_attacker == TrappedAttacker::Lowest && !self.has(TrappedAttackerKeepsRank))
            || self.has(TrappedAttackerDisarmed);
        if disarms && self.is_trapped(piece, from) {
            return upsets && self.has(TrappedRatTakesElephant);
        }
        let (ours, theirs) = (self.strength(piece), self.strength(target));
        !immune && (upsets || ours > theirs || (ours == theirs && !self.has(EqualRanksCannotCapture)))
    }

    fn strength(&self, piece: Piece) -> u8 {
        match piece.kind.letter() {
            'W' if self.has(WolfAlwaysOutranksDog) => 4,
            'D' if self.has(WolfAlwaysOutranksDog) => 3,
            'T' if self.has(TigerEqualsLion) => 7,
            _ => self.rules.of(piece.kind).rank,
        }
    }
}
