//! A position as the generator holds it, and making a move.

use shinpan_spec::{Kind, Move, Piece, Position, Side, Variant};

use crate::bits::{Bits, SQUARES, Squares, all_if, at, bit, table};
use crate::grid::Grid;

/// The origin of a drop. Its [`bit`] is empty.
pub(crate) const HAND: u8 = u8::MAX;

/// The square of a king that is missing. Its [`bit`] is empty.
pub(crate) const NOWHERE: u8 = u8::MAX;

const KINDS: usize = 26;

/// The length of a table with an entry for each [`Code`].
pub(crate) const CODES: usize = 128;

/// A piece in seven bits: its kind, whether it is promoted, and its side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Code(pub u8);

impl Code {
    #[inline(always)]
    pub fn new(piece: Piece) -> Code {
        Code(Code::unpromoted(piece.kind.index(), piece.side as usize).0 | u8::from(piece.promoted) << 1)
    }

    #[inline(always)]
    pub fn unpromoted(kind: usize, side: usize) -> Code {
        Code((kind << 2 | side) as u8)
    }

    #[inline(always)]
    pub fn promoted(self) -> Code {
        Code(self.0 | 2)
    }

    /// The same face for the other side, which reaches a square from wherever this one reaches from that square.
    #[inline(always)]
    pub fn turned(self) -> Code {
        Code(self.0 ^ 1)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % CODES
    }

    #[inline(always)]
    pub fn kind(self) -> usize {
        self.index() >> 2
    }

    /// `None` for the few codes past the letter Z.
    #[inline(always)]
    pub fn piece(self) -> Option<Piece> {
        let kind = Kind::new(char::from(b'A' + self.kind() as u8))?;
        Some(Piece { side: Side::BOTH[self.index() & 1], kind, promoted: self.0 & 2 != 0 })
    }
}

/// A move: its origin or [`HAND`], its destination, and the piece as it lands.
#[derive(Clone, Copy)]
pub(crate) struct Ply {
    pub from: u8,
    pub to: u8,
    pub piece: Code,
}

/// The pieces, of either side, that the rules look for by class.
#[derive(Clone, Copy, Default)]
pub(crate) struct Classes {
    /// Those with a slide or a jump, which other pieces can block.
    pub ranging: Bits,

    /// The unpromoted ones of a kind that is `one-per-file`.
    pub filed: Bits,
}

/// A move is made on a copy and never unmade. At 256 bytes the copy is a few vector moves, and not a call.
#[derive(Clone)]
pub(crate) struct State {
    /// Each side's squares.
    pub sides: [Bits; 2],
    pub classes: Classes,
    /// What stands on each occupied square. An empty square keeps whatever stood there last.
    cells: [Code; SQUARES],
    /// The count of each kind in each side's hand.
    pub hands: [[u8; KINDS]; 2],
    /// Where each side's king stands, or [`NOWHERE`].
    pub kings: [u8; 2],
    /// The kinds that each side holds, one bit each.
    pub held: [u32; 2],
    white_to_move: bool,
}

impl State {
    /// The side to move, as an index. The other is `mover() ^ 1`.
    #[inline(always)]
    pub fn mover(&self) -> usize {
        usize::from(self.white_to_move)
    }

    #[inline(always)]
    pub fn occupied(&self) -> Bits {
        self.sides[0] | self.sides[1]
    }

    /// The same position with the other side to move.
    #[inline(always)]
    pub fn passed(&self) -> State {
        State { white_to_move: !self.white_to_move, ..self.clone() }
    }

    /// The piece on an occupied square.
    #[inline(always)]
    pub fn piece(&self, square: u8) -> Code {
        self.cells[at(square)]
    }
}

/// What both families need in order to read, write and change a [`State`].
pub(crate) struct Layout {
    pub grid: Grid,
    /// For each piece, every square in the classes that it belongs to and none in the others.
    classes: Box<[Classes; CODES]>,
    /// The kinds that go to the captor's hand, one bit each.
    to_hand: u32,
    kinds_to_hand: Vec<Kind>,
    /// The king's kind, or a number that is no kind.
    royal: usize,
}

impl Layout {
    pub fn new(variant: &Variant) -> Layout {
        let classes = |piece: Piece| {
            let kind = variant.piece(piece.kind)?;
            let slides = variant.movements(piece).iter().any(|movement| movement.range > 1);
            Some(Classes {
                ranging: all_if(slides || kind.jumps_across || kind.jumps_lengthwise),

                filed: all_if(kind.one_per_file && !piece.promoted),
            })
        };
        let kinds_to_hand: Vec<Kind> =
            variant.pieces().filter(|(_, piece)| variant.play().hands && !piece.royal).map(|(kind, _)| kind).collect();
        Layout {
            grid: Grid::new(variant.board()),
            classes: table(|code| Code(code).piece().and_then(classes).unwrap_or_default()),
            to_hand: kinds_to_hand.iter().map(|kind| 1 << kind.index()).sum(),
            kinds_to_hand,
            royal: variant.pieces().find(|(_, piece)| piece.royal).map_or(KINDS, |(kind, _)| kind.index()),
        }
    }

    /// A side's king, in the shogi family.
    pub fn king(&self, side: usize) -> Code {
        Code::unpromoted(self.royal, side)
    }

    #[inline(always)]
    fn put(&self, state: &mut State, side: usize, square: u8, piece: Code) {
        let (classes, place) = (&self.classes[piece.index()], bit(square));
        state.sides[side] |= place;
        state.classes.ranging |= classes.ranging & place;
        if piece.kind() == self.royal {
            state.kings[side] = square;
        }
        state.classes.filed |= classes.filed & place;
        state.cells[at(square)] = piece;
    }

    /// The state after a legal move.
    #[inline(always)]
    pub fn play(&self, before: &State, Ply { from, to, piece }: Ply) -> State {
        let mut state = before.clone();
        let side = before.mover();
        if from == HAND {
            let count = before.hands[side][piece.kind()].saturating_sub(1);
            state.hands[side][piece.kind()] = count;
            state.held[side] &= !(u32::from(count == 0) << piece.kind());
        } else if before.sides[side ^ 1] & bit(to) != 0 {
            let kind = before.piece(to).kind();
            if kind == self.royal {
                state.kings[side ^ 1] = NOWHERE;
            }
            if self.to_hand >> kind & 1 != 0 {
                state.hands[side][kind] = before.hands[side][kind].saturating_add(1);
                state.held[side] |= 1 << kind;
            }
        }
        let untouched = !(bit(from) | bit(to));
        state.sides[0] &= untouched;
        state.sides[1] &= untouched;
        state.classes.ranging &= untouched;

        state.classes.filed &= untouched;
        self.put(&mut state, side, to, piece);
        state.white_to_move = !before.white_to_move;
        state
    }

    pub fn read(&self, position: &Position) -> State {
        let mut state = State {
            sides: [0; 2],
            classes: Classes::default(),
            cells: [Code(0); SQUARES],
            hands: [[0; KINDS]; 2],
            kings: [NOWHERE; 2],
            held: [0; 2],
            white_to_move: position.turn == Side::White,
        };
        for index in 0..self.grid.all.count_ones() as u8 {
            if let Some(piece) = position.at(self.grid.square(index)) {
                self.put(&mut state, piece.side as usize, index, Code::new(piece));
            }
        }
        for side in Side::BOTH {
            for &kind in &self.kinds_to_hand {
                let count = position.in_hand(side, kind);
                state.hands[side as usize][kind.index()] = count;
                state.held[side as usize] |= u32::from(count > 0) << kind.index();
            }
        }
        state
    }

    /// The position, with move number 1.
    pub fn write(&self, state: &State) -> Position {
        let mut position = Position::empty(self.grid.board, Side::BOTH[state.mover()]);
        for square in Squares(state.occupied()) {
            position.set(self.grid.square(square), state.piece(square).piece());
        }
        for side in Side::BOTH {
            for &kind in &self.kinds_to_hand {
                position.set_in_hand(side, kind, state.hands[side as usize][kind.index()]);
            }
        }
        position
    }

    /// `None` if the move leaves the board or starts from no piece of the mover's.
    pub fn read_move(&self, state: &State, mv: Move) -> Option<Ply> {
        let index = |square| self.grid.board.contains(square).then(|| self.grid.index(square));
        let to = index(mv.destination())?;
        match mv {
            Move::Drop { kind, .. } => {
                Some(Ply { from: HAND, to, piece: Code::unpromoted(kind.index(), state.mover()) })
            }
            Move::Board { from, promote, .. } => {
                let from = index(from).filter(|&from| state.sides[state.mover()] & bit(from) != 0)?;
                let piece = state.piece(from);
                Some(Ply { from, to, piece: if promote { piece.promoted() } else { piece } })
            }
        }
    }

    #[inline(always)]
    pub fn write_move(&self, state: &State, Ply { from, to, piece }: Ply) -> Move {
        let to = self.grid.square(to);
        match piece.piece() {
            Some(Piece { kind, .. }) if from == HAND => Move::Drop { kind, to },
            _ => Move::Board { from: self.grid.square(from), to, promote: piece != state.piece(from) },
        }
    }
}
