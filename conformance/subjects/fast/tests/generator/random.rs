//! Seeded random variants, far odder than any that ship, and positions in them.

use std::collections::HashSet;

use serde_json::{Map, Value, json};
use shinpan_spec::{Family, Movement, Piece, Position, Side, Square, Variant};

use crate::naive::Naive;

pub struct Random(pub fastrand::Rng);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(fastrand::Rng::with_seed(seed))
    }

    fn one_in(&mut self, n: u32) -> bool {
        self.0.u32(..n) == 0
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.0.usize(..items.len())].clone()
    }

    /// Files and ranks: mostly small, where pieces meet, and sometimes as large as fits.
    fn size(&mut self) -> (u8, u8) {
        match self.one_in(5) {
            true => self.pick(&[(16, 8), (8, 16), (11, 11), (2, 16), (16, 2), (2, 2)]),
            false => (self.0.u8(3..=7), self.0.u8(3..=7)),
        }
    }

    fn movements(&mut self) -> Vec<String> {
        let ranges: &[&str] = if self.one_in(2) { &[""] } else { &["", "", "2", "3", "*", "*"] };
        let (mut moves, mut reached) = (Vec::new(), HashSet::new());
        for _ in 0..self.0.u32(1..10) {
            let text = match self.one_in(5) {
                true => self.pick(&["FFL", "FFR", "FF", "FFF", "BB", "LL", "BRR", "FFRR", "BBBL"]).to_owned(),
                false => [self.pick(&["F", "FL", "FR", "L", "R", "B", "BL", "BR"]), self.pick(ranges)].concat(),
            };
            let movement = Movement::try_from(text.clone()).unwrap();
            if movement.reach().all(|square| !reached.contains(&square)) {
                reached.extend(movement.reach());
                moves.push(text);
            }
        }
        moves
    }

    pub fn shogi_variant(&mut self) -> Variant {
        let (files, ranks) = self.size();
        let king =
            if self.one_in(2) { json!(self.movements()) } else { json!(["F", "FL", "FR", "L", "R", "B", "BL", "BR"]) };
        let mut pieces = Map::from_iter([("K".to_owned(), json!({"royal": true, "moves": king}))]);
        for letter in ["A", "B", "P", "Z"] {
            let mut piece =
                json!({"moves": self.movements(), "one-per-file": self.one_in(3), "no-drop-mate": self.one_in(3)});
            if !self.one_in(4) {
                piece["promoted"] = json!({"moves": self.movements()});
            }
            pieces.insert(letter.to_owned(), piece);
        }
        let mut rows = vec![files.to_string(); ranks.into()];
        rows[0] = format!("k{}", files - 1);
        rows[usize::from(ranks) - 1] = format!("{}K", files - 1);
        let goal = if self.one_in(5) { "capture-king" } else { "checkmate" };
        variant(json!({
            "family": "shogi",
            "board": {"files": files, "ranks": ranks},
            "start": format!("{} b - 1", rows.join("/")),
            "pieces": pieces,
            "play": {"goal": goal, "hands": !self.one_in(5), "promotion-zone": self.0.u8(0..=ranks)},
            "endings": {"moves-after-end": self.one_in(2)},
        }))
    }

    pub fn jungle_variant(&mut self) -> Variant {
        let (files, ranks) = self.size();
        let letters = ["A", "E", "L", "R", "Z"];
        let pieces = letters.map(|letter| {
            let mut others = letters;
            self.0.shuffle(&mut others);
            let piece = json!({
                "rank": self.0.u8(1..5),
                "swims": self.one_in(2),
                "jumps-across": self.one_in(2),
                "jumps-lengthwise": self.one_in(2),
                "also-takes": others[..self.0.usize(..3)],
                "never-takes": others[self.0.usize(3..=5)..],
            });
            (letter.to_owned(), piece)
        });
        let name = |index: u8| format!("{}{}", char::from(b'a' + index % files), index / files + 1);
        let mut names: Vec<String> = (0..files * ranks).map(name).collect();
        self.0.shuffle(&mut names);
        let sixth = (names.len() - 2) / 6;
        variant(json!({
            "family": "jungle",
            "board": {"files": files, "ranks": ranks},
            "start": format!("{} w", vec![files.to_string(); ranks.into()].join("/")),
            "pieces": Map::from_iter(pieces),
            "terrain": {
                "white-den": names[0],
                "black-den": names[1],
                "white-traps": names[2..][..sixth],
                "black-traps": names[2 + sixth..][..sixth],
                "water": names[2 + 2 * sixth..][..2 * sixth],
                "traps-weaken": self.pick(&["enemy", "all"]),
                "trapped-attacker": self.pick(&["own-rank", "lowest"]),
                "trap-beats-immunity": self.one_in(2),
                "jump-blockers": self.pick(&["any", "enemy", "none"]),
                "water-to-land": self.pick(&["none", "same-kind", "any"]),
                "land-to-water": self.one_in(2),
            },
            "endings": {"moves-after-end": self.one_in(2)},
        }))
    }

    /// Scattered pieces, with no regard for the set, where the side that has just moved is not in check.
    pub fn position(&mut self, variant: &Variant) -> Position {
        loop {
            let position = self.scatter(variant);
            if !Naive(variant).in_check(&position, position.turn.opponent()) {
                return position;
            }
        }
    }

    fn scatter(&mut self, variant: &Variant) -> Position {
        let mut position = Position::empty(variant.board(), self.pick(&Side::BOTH));
        let mut squares: Vec<Square> = variant.board().squares().collect();
        self.0.shuffle(&mut squares);
        squares.truncate(self.0.usize(2..=(squares.len() * 2 / 3).min(40)));
        let (kings, others): (Vec<_>, Vec<_>) = variant.pieces().partition(|(_, piece)| piece.royal);
        for side in Side::BOTH {
            if let Some(&(king, _)) = kings.first().filter(|_| !self.one_in(12)) {
                position.set(squares.pop().unwrap(), Some(Piece::new(side, king)));
            }
            for &(kind, piece) in &others {
                if variant.play().hands && self.one_in(if piece.no_drop_mate { 2 } else { 4 }) {
                    position.set_in_hand(side, kind, self.0.u8(1..=2));
                }
            }
        }
        for square in squares {
            let (kind, rules) = self.pick(&others);
            let piece =
                Piece { side: self.pick(&Side::BOTH), kind, promoted: rules.promoted.is_some() && self.one_in(3) };
            let terrain = variant.terrain();
            let fits = match variant.board().family() {
                Family::Shogi => !Naive(variant).is_dead(piece, square),
                _ => (rules.swims || !terrain.water.contains(&square)) && terrain.den(piece.side) != Some(square),
            };
            position.set(square, Some(piece).filter(|_| fits));
        }
        position
    }
}

fn variant(mut fields: Value) -> Variant {
    fields["format"] = 1.into();
    fields["id"] = "random".into();
    Variant::from_yaml(&fields.to_string()).unwrap()
}
