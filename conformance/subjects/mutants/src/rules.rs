//! A variant compiled into the engine's tables, with the fault that is switched on.

use shinpan_spec::{Family, Kind, Piece, PieceType, Side, Variant};

use crate::catalogue::Fault;
use crate::planted::{Entry, Ground, Lapse, Planted, Route};
use crate::squares::{DIAGONAL, ORTHOGONAL, Square, Squares, Stride, is_leap};
use crate::tables::{Face, Line, attack_lines, faces, move_lines};

#[derive(Debug)]
pub struct Rules {
    pub variant: Variant,
    /// At most one of `fault`, `entry` and `lapse` is set. They are apart so that testing for one stays cheap.
    pub fault: Option<Fault>,
    pub entry: Option<Entry>,
    pub lapse: Option<Lapse>,
    pub files: usize,
    pub ranks: usize,
    /// The variant's kinds, in the order of a written hand.
    pub kinds: Vec<Kind>,
    /// Every stride along which some piece may attack.
    pub strides: Vec<Stride>,
    pub water: Squares,
    /// The traps round each side's den.
    pub traps: [Squares; 2],
    /// The den that each side defends.
    pub dens: [Option<Square>; 2],
    places: Vec<(usize, usize)>,
    types: Vec<PieceType>,
    moves: Vec<Vec<Line>>,
    attacks: Vec<Vec<Line>>,
    dead: Vec<Squares>,
    /// The dead squares again, as the mask that drops go through.
    barred_to_drops: Vec<Squares>,
}

impl Rules {
    pub fn new(variant: Variant, planted: Option<Planted>) -> Rules {
        let (fault, entry, lapse) = match planted {
            None => (None, None, None),
            Some(Planted::Listed(fault)) => (Some(fault), None, None),
            Some(Planted::Entry(entry)) => (None, Some(entry), None),
            Some(Planted::Lapse(lapse)) => (None, None, Some(lapse)),
        };
        let (board, terrain) = (variant.board(), variant.terrain());
        let (files, ranks) = (usize::from(board.files()), usize::from(board.ranks()));
        let index = |square: &shinpan_spec::Square| usize::from(square.row) * files + usize::from(square.column);
        let attacks: Vec<_> = faces().map(|piece| attack_lines(&variant, fault, piece)).collect();
        let mut strides = [ORTHOGONAL, DIAGONAL].concat();
        for line in attacks.iter().flatten() {
            if !strides.contains(&line.stride) {
                strides.push(line.stride);
            }
        }
        let mut rules = Rules {
            fault,
            entry,
            lapse,
            files,
            ranks,
            kinds: variant.pieces().map(|(kind, _)| kind).collect(),
            strides,
            water: terrain.water.iter().map(index).collect(),
            traps: Side::BOTH.map(|side| terrain.traps(side).iter().map(index).collect()),
            dens: Side::BOTH.map(|side| terrain.den(side).as_ref().map(index)),
            places: (0..files * ranks).map(|square| (square / files, square % files)).collect(),
            types: ('A'..='Z')
                .filter_map(Kind::new)
                .map(|kind| variant.piece(kind).cloned().unwrap_or_default())
                .collect(),
            moves: faces().map(|piece| move_lines(&variant, fault, piece)).collect(),
            attacks,
            dead: Vec::new(),
            barred_to_drops: Vec::new(),
            variant,
        };
        rules.dead = faces().map(|piece| rules.dead_squares(piece)).collect();
        rules.barred_to_drops = rules.dead.clone();
        if let Some(Entry::DropInverted { piece, to }) = entry {
            rules.barred_to_drops[piece.index()].toggle(to);
        }
        rules
    }

    fn dead_squares(&self, piece: Piece) -> Squares {
        let lines = move_lines(&self.variant, None, piece);
        self.squares().filter(|&square| lines.iter().all(|line| self.step(square, line.stride).is_none())).collect()
    }

    pub fn is_jungle(&self) -> bool {
        self.variant.board().family() == Family::Jungle
    }

    /// The side that is written in upper case.
    pub fn bottom(&self) -> Side {
        self.variant.board().bottom_side()
    }

    pub fn of(&self, kind: Kind) -> &PieceType {
        &self.types[kind.index()]
    }

    pub fn lines(&self, piece: Piece) -> &[Line] {
        &self.moves[piece.index()]
    }

    /// How far a piece attacks along a stride: 0 if it does not.
    pub fn attack_range(&self, piece: Piece, stride: Stride) -> usize {
        self.attacks[piece.index()].iter().find(|line| line.stride == stride).map_or(0, |line| line.range)
    }

    pub fn is_dead(&self, piece: Piece, square: Square) -> bool {
        self.dead[piece.index()].contains(square)
    }

    pub fn bars_drop(&self, piece: Piece, square: Square) -> bool {
        self.barred_to_drops[piece.index()].contains(square)
    }

    pub fn squares(&self) -> std::ops::Range<Square> {
        0..self.places.len()
    }

    pub fn row(&self, square: Square) -> usize {
        self.places[square].0
    }

    pub fn column(&self, square: Square) -> usize {
        self.places[square].1
    }

    /// 0 on the side's last rank.
    pub fn ranks_ahead(&self, side: Side, square: Square) -> usize {
        if side == self.bottom() { self.row(square) } else { self.ranks - 1 - self.row(square) }
    }

    pub fn zone_depth(&self) -> usize {
        self.variant.play().promotion_zone.into()
    }

    pub fn in_zone(&self, side: Side, square: Square) -> bool {
        self.ranks_ahead(side, square) < self.zone_depth()
    }

    /// The terrain of a Jungle capture along this route.
    pub fn ground(&self, Route { piece, from, to }: Route) -> Ground {
        let [own_traps, enemy_traps] = [piece.side, piece.side.opponent()].map(|side| self.traps[side as usize]);
        match (self.water.contains(from), self.water.contains(to)) {
            (true, true) => Ground::InWater,
            (false, true) => Ground::IntoWater,
            (true, false) => Ground::OutOfWater,
            _ if is_leap(self.displacement(from, to)) => Ground::OverRiver,
            _ if own_traps.contains(to) => Ground::IntoOwnTrap,
            _ if enemy_traps.contains(to) => Ground::IntoEnemyTrap,
            _ if own_traps.contains(from) => Ground::OutOfOwnTrap,
            _ if enemy_traps.contains(from) => Ground::OutOfEnemyTrap,
            _ => Ground::Land,
        }
    }

    pub fn displacement(&self, from: Square, to: Square) -> Stride {
        (self.row(to) as i32 - self.row(from) as i32, self.column(to) as i32 - self.column(from) as i32)
    }

    pub fn step(&self, from: Square, (down, right): Stride) -> Option<Square> {
        let row = self.row(from).wrapping_add_signed(down as isize);
        let column = self.column(from).wrapping_add_signed(right as isize);
        (row < self.ranks && column < self.files).then(|| row * self.files + column)
    }

    /// A step that checks only the ends of the mailbox, and so may come out at the other edge.
    pub fn wrapping_step(&self, from: Square, (down, right): Stride) -> Option<Square> {
        let to = from.wrapping_add_signed(down as isize * self.files as isize + right as isize);
        self.squares().contains(&to).then_some(to)
    }

    /// The squares from the next one to the edge.
    pub fn ray(&self, from: Square, stride: Stride) -> impl Iterator<Item = Square> {
        std::iter::successors(self.step(from, stride), move |&square| self.step(square, stride))
    }
}
