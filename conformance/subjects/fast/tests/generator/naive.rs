//! The clauses, read as literally as possible: try every move and keep those that nothing forbids.

use shinpan_spec::{
    BankCaptures, Family, JumpBlockers, Move, Piece, Position, Side, Square, TrappedAttacker, TrapsWeaken, Variant,
};

pub struct Naive<'a>(pub &'a Variant);

impl Naive<'_> {
    pub fn legal_moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = match position.board().family() {
            _ if self.is_over(position) => Vec::new(),
            Family::Shogi => self.shogi_moves(position),
            _ => self.jungle_moves(position),
        };
        moves.sort();
        moves
    }

    pub fn after(&self, position: &Position, mv: Move) -> Position {
        let (mut after, side) = (position.clone(), position.turn);
        match mv {
            Move::Drop { kind, to } => {
                after.set_in_hand(side, kind, position.in_hand(side, kind) - 1);
                after.set(to, Some(Piece::new(side, kind)));
            }
            Move::Board { from, to, promote } => {
                let piece = after.set(from, None).unwrap();
                let taken = after.set(to, Some(Piece { promoted: piece.promoted || promote, ..piece }));
                if let Some(taken) = taken.filter(|&taken| self.0.play().hands && !self.is_king(taken)) {
                    after.set_in_hand(side, taken.kind, position.in_hand(side, taken.kind) + 1);
                }
            }
        }
        after.turn = side.opponent();
        after.move_number += 1;
        after
    }

    pub fn in_check(&self, position: &Position, side: Side) -> bool {
        let Some(king) = self.king(position, side).filter(|_| self.0.has_check()) else { return false };
        position
            .pieces()
            .any(|(from, piece)| piece.side != side && self.reach(position, from, piece).any(|to| to == king))
    }

    pub fn is_dead(&self, piece: Piece, square: Square) -> bool {
        let mut movements = self.0.movements(piece).iter();
        movements.all(|way| self.0.board().offset(square, piece.side, way.forward.into(), way.right.into()).is_none())
    }

    fn is_king(&self, piece: Piece) -> bool {
        self.0.piece(piece.kind).unwrap().royal
    }

    fn king(&self, position: &Position, side: Side) -> Option<Square> {
        position.pieces().find(|&(_, piece)| piece.side == side && self.is_king(piece)).map(|(square, _)| square)
    }

    fn is_over(&self, position: &Position) -> bool {
        let lost = |side| match self.0.terrain().den(side) {
            Some(den) => position.at(den).is_some_and(|piece| piece.side != side),
            None => !self.0.has_check() && self.king(position, side).is_none(),
        };
        !self.0.endings().moves_after_end && Side::BOTH.into_iter().any(lost)
    }

    fn reach(&self, position: &Position, from: Square, piece: Piece) -> impl Iterator<Item = Square> {
        self.0.movements(piece).iter().flat_map(move |movement| {
            let mut open = true;
            movement.reach().map_while(move |(forward, right)| {
                let to = position.board().offset(from, piece.side, forward, right).filter(|_| open)?;
                open = position.at(to).is_none();
                Some(to)
            })
        })
    }

    fn shogi_moves(&self, position: &Position) -> Vec<Move> {
        let (board, side) = (position.board(), position.turn);
        let in_zone = |square| board.ranks_ahead(side, square) < self.0.play().promotion_zone;
        let mut moves = Vec::new();
        for (from, piece) in position.pieces().filter(|(_, piece)| piece.side == side) {
            let promotes = !piece.promoted && self.0.piece(piece.kind).unwrap().promoted.is_some();
            for to in self.reach(position, from, piece).filter(|&to| position.at(to).is_none_or(|it| it.side != side)) {
                if !self.is_dead(piece, to) {
                    moves.push(Move::Board { from, to, promote: false });
                }
                if promotes && (in_zone(from) || in_zone(to)) {
                    moves.push(Move::Board { from, to, promote: true });
                }
            }
        }
        for (kind, _) in position.hand(side) {
            let piece = Piece::new(side, kind);
            for to in board.squares().filter(|&to| position.at(to).is_none() && !self.is_dead(piece, to)) {
                let doubled = (0..board.ranks()).any(|row| position.at(Square { row, ..to }) == Some(piece));
                if !(doubled && self.0.piece(kind).unwrap().one_per_file) {
                    moves.push(Move::Drop { kind, to });
                }
            }
        }
        moves.retain(|&mv| {
            let after = self.after(position, mv);
            let may_not_mate = matches!(mv, Move::Drop { kind, .. } if self.0.piece(kind).unwrap().no_drop_mate);
            let mates = || self.in_check(&after, after.turn) && self.shogi_moves(&after).is_empty();
            !(self.in_check(&after, side) || may_not_mate && mates())
        });
        moves
    }

    fn jungle_moves(&self, position: &Position) -> Vec<Move> {
        let (side, terrain) = (position.turn, self.0.terrain());
        let wet = |square: &Square| terrain.water.contains(square);
        let blocks = |square: &Square| {
            position.at(*square).is_some_and(|piece| match terrain.jump_blockers {
                JumpBlockers::Any => true,
                JumpBlockers::Enemy => piece.side != side,
                _ => false,
            })
        };
        let mut moves = Vec::new();
        for (from, piece) in position.pieces().filter(|(_, piece)| piece.side == side) {
            let animal = self.0.piece(piece.kind).unwrap();
            for (forward, right) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                let line: Vec<Square> =
                    (1..).map_while(|n| position.board().offset(from, side, forward * n, right * n)).collect();
                let jumper = if forward == 0 { animal.jumps_across } else { animal.jumps_lengthwise };
                for (distance, &to) in line.iter().enumerate() {
                    let river = &line[..distance];
                    let jumps =
                        jumper && !wet(&from) && !wet(&to) && river.iter().all(wet) && !river.iter().any(blocks);
                    let enters = (animal.swims || !wet(&to)) && terrain.den(side) != Some(to);
                    let free = position.at(to).is_none_or(|it| it.side != side && self.captures(piece, from, it, to));
                    if (river.is_empty() || jumps) && enters && free {
                        moves.push(Move::Board { from, to, promote: false });
                    }
                }
            }
        }
        moves
    }

    fn captures(&self, piece: Piece, from: Square, target: Piece, to: Square) -> bool {
        let terrain = self.0.terrain();
        let (animal, victim) = (self.0.piece(piece.kind).unwrap(), self.0.piece(target.kind).unwrap());
        let trapped = |side: Side, square| {
            terrain.traps(side.opponent()).contains(&square)
                || terrain.traps_weaken == TrapsWeaken::All && terrain.traps(side).contains(&square)
        };
        let (wet_from, wet_to) = (terrain.water.contains(&from), terrain.water.contains(&to));
        let (helpless, immune) = (trapped(target.side, to), animal.never_takes.contains(&target.kind));
        let forbidden = [
            !helpless && victim.rank > animal.rank && !animal.also_takes.contains(&target.kind),
            immune && !(helpless && terrain.trap_beats_immunity),
            !helpless && trapped(piece.side, from) && terrain.trapped_attacker == TrappedAttacker::Lowest,
            !wet_from && wet_to && !terrain.land_to_water,
            wet_from && !wet_to && terrain.water_to_land == BankCaptures::None,
            wet_from && !wet_to && terrain.water_to_land == BankCaptures::SameKind && piece.kind != target.kind,
        ];
        !forbidden.contains(&true)
    }
}
