//! Which clauses judge which moves. A move is legal if none of them forbids it.

use shinpan_spec::{Clause, Family, Move, Piece, Position, Square, Variant};

use crate::{check, drops, jungle, movement, play, promotion};

/// A position to move in, with what every move's judgement needs to know about it.
pub(crate) struct Turn<'a> {
    pub variant: &'a Variant,
    pub position: &'a Position,
    /// The mover's king, in a game with check.
    pub king: Option<Square>,
    /// The enemy pieces that attack it.
    pub checkers: Vec<Square>,
    game_is_over: bool,
}

/// A board move of one of the mover's own pieces.
#[derive(Clone, Copy)]
pub(crate) struct BoardMove {
    pub piece: Piece,
    pub from: Square,
    pub to: Square,
    pub promote: bool,
}

/// A drop, with the piece as it would stand on the board.
#[derive(Clone, Copy)]
pub(crate) struct Drop {
    pub piece: Piece,
    pub to: Square,
}

/// A clause, and the predicate that is true of the moves it forbids.
pub(crate) type Ban<M> = (Clause, fn(&Turn, M) -> bool);

// Any order gives the same answers. The cheapest come first.
pub(crate) const PIECE_BANS: &[Ban<BoardMove>] = &[
    (Clause::PromotionAble, promotion::has_no_face_to_promote_to),
    (Clause::PromotionZone, promotion::promotes_outside_the_zone),
    (Clause::MoveDirection, movement::lacks_the_direction),
    (Clause::MoveRange, movement::exceeds_the_range),
    (Clause::MoveBlocked, movement::passes_through_a_piece),
    (Clause::MoveLeap, movement::lacks_the_leap),
    (Clause::PromotionForced, promotion::declines_a_forced_promotion),
];

const CHECK_BANS: &[Ban<BoardMove>] = &[
    (Clause::CheckKingMove, check::moves_the_king_into_attack),
    (Clause::CheckEvasion, |turn, mv| check::leaves_a_check_unanswered(turn, mv.into())),
    (Clause::CheckPin, check::uncovers_the_king),
];

const DROP_BANS: &[Ban<Drop>] = &[
    (Clause::DropFromHand, drops::is_not_in_hand),
    (Clause::DropEmptySquare, drops::lands_on_a_piece),
    (Clause::DropDeadPiece, drops::could_never_move),
    (Clause::DropTwoPawns, drops::doubles_a_pawn),
    (Clause::CheckEvasion, |turn, drop| check::leaves_a_check_unanswered(turn, drop.into())),
    (Clause::DropPawnMate, drops::mates_with_a_pawn),
];

const JUNGLE_BANS: &[Ban<BoardMove>] = &[
    (Clause::JungleStep, jungle::is_neither_step_nor_jump),
    (Clause::JungleWater, jungle::enters_water_without_swimming),
    (Clause::JungleOwnDen, jungle::enters_its_own_den),
    (Clause::JungleJump, jungle::lacks_the_jump),
    (Clause::JungleJumpBlocked, jungle::jumps_over_a_blocker),
    (Clause::JungleRank, jungle::takes_a_higher_rank),
    (Clause::JungleElephantRat, jungle::takes_an_immune_piece),
    (Clause::JungleBank, jungle::captures_across_the_bank),
    (Clause::JungleTrap, jungle::relies_on_a_harmless_trap),
    (Clause::JungleTrappedAttacker, jungle::captures_while_trapped),
    (Clause::JungleTrappedRat, jungle::takes_a_trapped_immune_piece),
];

impl<'a> Turn<'a> {
    pub fn new(variant: &'a Variant, position: &'a Position) -> Turn<'a> {
        Turn {
            variant,
            position,
            king: check::king(variant, position, position.turn).filter(|_| variant.has_check()),
            checkers: check::checkers(variant, position, position.turn),
            game_is_over: play::game_is_over(variant, position),
        }
    }

    /// Every clause that forbids the move.
    pub fn forbidding(&self, mv: Move) -> Vec<Clause> {
        let mut clauses = Vec::new();
        self.find_ban(mv, |clause| {
            clauses.push(clause);
            false
        });
        clauses.sort();
        clauses
    }

    pub fn is_legal(&self, mv: Move) -> bool {
        !self.find_ban(mv, |_| true)
    }

    /// Shows `found` each clause that forbids the move, until it returns true. Returns whether it did.
    fn find_ban(&self, mv: Move, mut found: impl FnMut(Clause) -> bool) -> bool {
        if !is_well_formed(self.position, mv) {
            return found(Clause::NotationMove);
        }
        if self.game_is_over && found(Clause::GameOver) {
            return true;
        }
        match mv {
            Move::Drop { kind, to } => {
                let drop = Drop { piece: Piece::new(self.position.turn, kind), to };
                self.broken(DROP_BANS, drop).any(found)
            }
            Move::Board { from, to, promote } => {
                if play::lands_on_its_own_side(self.position, to) && found(Clause::CaptureOwnPiece) {
                    return true;
                }
                let Some(piece) = play::own_piece(self.position, from) else {
                    return found(Clause::MoveOwnPiece);
                };
                let mv = BoardMove { piece, from, to, promote };
                match self.variant.board().family() {
                    Family::Jungle => self.broken(JUNGLE_BANS, mv).any(found),
                    _ => self.broken(PIECE_BANS, mv).chain(self.broken(CHECK_BANS, mv)).any(found),
                }
            }
        }
    }

    pub fn broken<M: Copy>(&self, bans: &'static [Ban<M>], mv: M) -> impl Iterator<Item = Clause> {
        bans.iter().filter(move |(_, forbids)| forbids(self, mv)).map(|&(clause, _)| clause)
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.candidates().filter(|&mv| self.is_legal(mv))
    }

    /// Every legal move once, among others: what the pieces could do on an empty board.
    fn candidates(&self) -> impl Iterator<Item = Move> {
        let (board, mover) = (self.position.board(), self.position.turn);
        let own_pieces = self.position.pieces().filter(move |(_, piece)| piece.side == mover);
        let board_moves = own_pieces.flat_map(|(from, piece)| {
            let both_ways = move |to| [false, true].map(|promote| Move::Board { from, to, promote });
            self.destinations(piece, from).into_iter().flat_map(both_ways)
        });
        let drops_of = move |(kind, _)| board.squares().map(move |to| Move::Drop { kind, to });
        board_moves.chain(self.position.hand(mover).flat_map(drops_of))
    }

    fn destinations(&self, piece: Piece, from: Square) -> Vec<Square> {
        match self.variant.board().family() {
            Family::Jungle => jungle::steps_and_jumps(self.variant, from),
            _ => movement::destinations_on_an_empty_board(self.variant, piece, from).collect(),
        }
    }
}

/// `notation.move`: the squares are on the board and differ, and Jungle has neither `+` nor drops.
fn is_well_formed(position: &Position, mv: Move) -> bool {
    let board = position.board();
    let is_shogi = board.family() == Family::Shogi;
    match mv {
        Move::Board { from, to, promote } => {
            board.contains(from) && board.contains(to) && from != to && (is_shogi || !promote)
        }
        Move::Drop { to, .. } => board.contains(to) && is_shogi,
    }
}

impl From<BoardMove> for Move {
    fn from(BoardMove { from, to, promote, .. }: BoardMove) -> Move {
        Move::Board { from, to, promote }
    }
}

impl From<Drop> for Move {
    fn from(Drop { piece, to }: Drop) -> Move {
        Move::Drop { kind: piece.kind, to }
    }
}
