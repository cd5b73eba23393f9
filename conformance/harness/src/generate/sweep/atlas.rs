//! Where each of a variant's faces may stand and go on an empty board, as the reference says.

use fastrand::Rng;
use shinpan_reference::Rules;
use shinpan_spec::{Board, Clause, Kind, Move, Piece, Position, Side, Square, Variant};

const FILLER_TRIES: usize = 24;

pub struct Atlas {
    pub rules: Rules,
    /// For each side, every face that it can have.
    faces: [Vec<Piece>; 2],
    /// The same without the king, and each as often as the set has its kind.
    fillers: [Vec<Piece>; 2],
    /// By [`index_of`].
    charts: Vec<Chart>,
}

#[derive(Clone, Default)]
struct Chart {
    stands: Vec<Square>,
    /// For each square of the board, in its order.
    reach: Vec<Vec<Square>>,
}

fn index_of(piece: Piece) -> usize {
    4 * piece.kind.index() + 2 * piece.side as usize + usize::from(piece.promoted)
}

impl Atlas {
    pub fn new(rules: &Rules) -> Atlas {
        let charts = vec![Chart::default(); 4 * Kind::all().count()];
        let mut atlas = Atlas { rules: rules.clone(), faces: Default::default(), fillers: Default::default(), charts };
        for side in Side::BOTH {
            for (kind, about) in rules.variant().pieces() {
                let count = atlas.most_of(side, kind) as usize;
                let has_face = |&promoted: &bool| count > 0 && (!promoted || about.promoted.is_some());
                for promoted in [false, true].into_iter().filter(has_face) {
                    let piece = Piece { side, kind, promoted };
                    atlas.faces[side as usize].push(piece);
                    atlas.fillers[side as usize]
                        .extend(std::iter::repeat_n(piece, if about.royal { 0 } else { count }));
                    atlas.charts[index_of(piece)] = Chart::new(rules, piece);
                }
            }
        }
        atlas
    }

    pub fn variant(&self) -> &Variant {
        self.rules.variant()
    }

    pub fn board(&self) -> Board {
        self.variant().board()
    }

    /// How many of a kind a side can come to have.
    pub fn most_of(&self, side: Side, kind: Kind) -> u32 {
        let captured = if self.rules.goes_to_hand(kind) { self.variant().set_count(side.opponent(), kind) } else { 0 };
        self.variant().set_count(side, kind) + captured
    }

    pub fn faces(&self, side: Side) -> impl Iterator<Item = Piece> + Clone + '_ {
        self.faces[side as usize].iter().copied()
    }

    pub fn is_king(&self, piece: Piece) -> bool {
        self.variant().piece(piece.kind).is_some_and(|kind| kind.royal)
    }

    pub fn king(&self, side: Side) -> Option<Piece> {
        self.faces(side).find(|&piece| self.is_king(piece))
    }

    /// Every face but the king.
    pub fn men(&self, side: Side) -> impl Iterator<Item = Piece> + Clone + '_ {
        self.faces(side).filter(|&piece| !self.is_king(piece))
    }

    /// The faces that a side can drop.
    pub fn droppable(&self, side: Side) -> impl Iterator<Item = Piece> + Clone + '_ {
        self.faces(side).filter(|piece| !piece.promoted && self.rules.goes_to_hand(piece.kind))
    }

    pub fn can_promote(&self, piece: Piece) -> bool {
        !piece.promoted && self.variant().piece(piece.kind).is_some_and(|kind| kind.promoted.is_some())
    }

    /// The squares on which it can stand while the game goes on.
    pub fn stands(&self, piece: Piece) -> &[Square] {
        &self.charts[index_of(piece)].stands
    }

    pub fn can_stand(&self, piece: Piece, square: Square) -> bool {
        self.stands(piece).binary_search(&square).is_ok()
    }

    pub fn reach(&self, piece: Piece, from: Square) -> &[Square] {
        let index = usize::from(from.row) * usize::from(self.board().files()) + usize::from(from.column);
        self.charts[index_of(piece)].reach.get(index).map_or(&[], Vec::as_slice)
    }

    pub fn reaches(&self, piece: Piece, from: Square, to: Square) -> bool {
        self.reach(piece, from).contains(&to)
    }

    /// The squares of each of its movements, the nearest first.
    pub fn lines(&self, piece: Piece, from: Square) -> impl Iterator<Item = Vec<Square>> + '_ {
        let along = move |(forward, right)| self.board().offset(from, piece.side, forward, right);
        self.variant().movements(piece).iter().map(move |movement| movement.reach().map_while(along).collect())
    }

    pub fn slides(&self, piece: Piece) -> bool {
        self.variant().movements(piece).iter().any(|movement| movement.range > 1)
    }

    /// The move, promoting only if it must.
    pub fn plain_move(&self, piece: Piece, from: Square, to: Square) -> Move {
        Move::Board { from, to, promote: self.can_promote(piece) && !self.can_stand(piece, to) }
    }

    /// Any piece but a king, and more often a plentiful one, so that scarce ones are left for their own facts.
    pub fn any_filler(&self, side: Side, rng: &mut Rng) -> Option<Piece> {
        rng.choice(&self.fillers[side as usize]).copied()
    }

    /// A filler that can stand on the square, and is of another kind than `other` if it can be.
    pub fn filler(&self, side: Side, square: Square, other: Piece, rng: &mut Rng) -> Option<Piece> {
        let mut draw = |is_choosy: bool| {
            let fits = |piece: &Piece| self.can_stand(*piece, square) && !(is_choosy && piece.kind == other.kind);
            (0..FILLER_TRIES).find_map(|_| self.any_filler(side, rng).filter(fits))
        };
        draw(true).or_else(|| draw(false))
    }
}

impl Chart {
    fn new(rules: &Rules, piece: Piece) -> Chart {
        let (variant, board) = (rules.variant(), rules.variant().board());
        let empty = Position::empty(board, piece.side);
        let goal = variant.terrain().den(piece.side.opponent());
        let stands: Vec<Square> =
            board.squares().filter(|&square| rules.may_stand(&empty, piece, square) && Some(square) != goal).collect();
        let reach_from = |from: Square| {
            let mut alone = empty.clone();
            alone.set(from, stands.contains(&from).then_some(piece));
            // With no kings on the board the game may be over, which says nothing of the piece.
            let is_allowed = |&mv: &Move| rules.forbidding(&alone, mv).iter().all(|&it| it == Clause::GameOver);
            let mut reach: Vec<Square> =
                rules.candidates(&alone).into_iter().filter(is_allowed).map(Move::destination).collect();
            reach.sort_unstable();
            reach.dedup();
            reach
        };
        Chart { reach: board.squares().map(reach_from).collect(), stands }
    }
}
