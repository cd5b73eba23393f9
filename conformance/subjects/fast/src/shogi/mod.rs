//! The shogi family: moves that are legal by construction.

mod drops;
mod face;
mod king;
mod replies;

use shinpan_spec::{Piece, PieceType, Side, Variant};

use crate::bits::{Bits, BySquare, Squares, all_if, at, bit, table};
use crate::cpu::Cpu;
use crate::rules::{Fan, Rules};
use crate::state::{CODES, Code, HAND, Layout, NOWHERE, State};
use face::Face;
use king::Safety;

pub(crate) struct Shogi {
    layout: Layout,
    faces: Box<[Face; CODES]>,
    /// For each side and square, the squares from which some step or leap of that side's reaches it.
    step_sources: [BySquare; 2],
    /// For each side's king, the squares from which some enemy step or leap reaches it or a square that it might go to.
    near_king: [BySquare; 2],
    /// The file of each square.
    files: BySquare,
    /// Every square if the game has check, and otherwise none.
    check_applies: Bits,
    /// Whether there are no moves once a king is missing.
    ends_without_king: bool,
    /// The kinds with each drop ban, one bit each.
    one_per_file: u32,
    no_drop_mate: u32,
}

impl Shogi {
    pub fn new(variant: &Variant) -> Shogi {
        let layout = Layout::new(variant);
        let grid = &layout.grid;
        let exists = |piece: &Piece| !variant.movements(*piece).is_empty();
        let pieces = || (0..CODES as u8).filter_map(|code| Code(code).piece()).filter(exists);
        let mut faces: Box<[Face; CODES]> = table(|code| Face::new(variant, grid, Code(code).piece()));
        let of_side = |side| pieces().filter(move |piece| piece.side == side).map(Code::new);
        let step_sources = Side::BOTH.map(|side| {
            let turned: Vec<&Face> = of_side(side).map(|piece| &faces[piece.turned().index()]).collect();
            grid.by_square(|to| turned.iter().fold(0, |set, face| set | face.on(grid.index(to)).steps))
        });
        let near_king = Side::BOTH.map(|side| {
            let king = &faces[layout.king(side as usize).index()];
            let surroundings = grid.by_square(|square| king.on(grid.index(square)).span() | bit(grid.index(square)));
            for enemy in of_side(side.opponent()) {
                faces[enemy.index()].aim_at(grid, &surroundings);
            }
            let sources = &step_sources[side.opponent() as usize];
            surroundings.map(|squares| Squares(squares).fold(0, |set, to| set | sources[at(to)]))
        });
        let kinds = |test: fn(&PieceType) -> bool| -> u32 {
            variant.pieces().filter(|(_, piece)| test(piece)).map(|(kind, _)| 1 << kind.index()).sum()
        };
        Shogi {
            step_sources,
            near_king,
            files: grid
                .by_square(|square| grid.set(grid.board.squares().filter(|other| other.column == square.column))),
            check_applies: all_if(variant.has_check()),
            ends_without_king: !variant.has_check() && !variant.endings().moves_after_end,
            one_per_file: kinds(|piece| piece.one_per_file),
            no_drop_mate: kinds(|piece| piece.no_drop_mate),
            faces,
            layout,
        }
    }

    #[inline(always)]
    fn face(&self, piece: Code) -> &Face {
        &self.faces[piece.index()]
    }

    #[inline(always)]
    fn is_over(&self, state: &State) -> bool {
        self.ends_without_king && (state.kings[0] == NOWHERE || state.kings[1] == NOWHERE)
    }

    /// Visits the moves of the king and of the pinned pieces.
    #[inline(always)]
    fn guard_fans(&self, state: &State, side: usize, safety: &Safety, visit: &mut impl FnMut(Fan)) {
        let king = state.kings[side];
        visit(Fan { from: king, piece: state.piece(king), targets: safety.escapes });
        for (from, line) in self.pins(state, safety) {
            let piece = state.piece(from);
            let reach = self.face(piece).reach(&self.layout.grid, from, state.occupied());
            self.land(from, piece, reach & safety.allowed & line, visit);
        }
    }

    /// Visits a piece's moves to `targets`, without promotion and with it.
    #[inline(always)]
    fn land(&self, from: u8, piece: Code, targets: Bits, visit: &mut impl FnMut(Fan)) {
        let face = self.face(piece);
        visit(Fan { from, piece, targets: targets & face.alive });
        visit(Fan { from, piece: piece.promoted(), targets: targets & face.on(from).promotions });
    }
}

impl Rules for Shogi {
    #[inline(always)]
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn in_check(&self, state: &State) -> bool {
        self.safety(state, state.mover()).in_check
    }

    #[inline(always)]
    fn replies(&self, cpu: impl Cpu, state: &State, fans: &[Fan]) -> u64 {
        self.count_replies(cpu, state, fans)
    }

    #[inline(always)]
    fn fans(&self, cpu: impl Cpu, state: &State, mut visit: impl FnMut(Fan)) {
        if self.is_over(state) {
            return;
        }
        let (grid, side, occupied) = (&self.layout.grid, state.mover(), state.occupied());
        let safety = self.safety(state, side);
        self.guard_fans(state, side, &safety, &mut visit);
        for from in Squares(safety.free & !state.classes.ranging) {
            let piece = state.piece(from);
            let [plain, promoting] = self.face(piece).on(from).step_landings;
            visit(Fan { from, piece, targets: plain & safety.allowed });
            visit(Fan { from, piece: piece.promoted(), targets: promoting & safety.allowed });
        }
        for from in Squares(safety.free & state.classes.ranging) {
            let piece = state.piece(from);
            self.land(from, piece, self.face(piece).reach(grid, from, occupied) & safety.allowed, &mut visit);
        }

        let vacant = safety.allowed & !occupied;
        for kind in Squares(state.held[side].into()) {
            let piece = Code::unpromoted(kind.into(), side);
            let mut targets = vacant & self.drop_area(state, side, piece);
            if self.no_drop_mate >> kind & 1 != 0 {
                targets &= !self.mating_drops(cpu, state, piece, targets);
            }
            visit(Fan { from: HAND, piece, targets });
        }
    }
}
