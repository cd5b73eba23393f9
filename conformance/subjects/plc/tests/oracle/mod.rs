//! What the registers should hold after any presses, worked out with the reference. The fuzz target shares this file.
//!
//! It reads the registers by the numbers in the specification, and not through a register map.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use shinpan_plc::{Extras, Plc, Program};
use shinpan_reference::{Game, Rules};
use shinpan_spec::{Kind, Move, Piece, Position, Side, Square, Variant};

const HAND: &str = "RBGSNLP";
const CODES: [&str; 14] = ["", "G", "S", "+S", "N", "+N", "L", "+L", "R", "+R", "B", "+B", "P", "+P"];

/// Where a run may begin: the start, then positions near to promotions, stalemates, pins and pawn-drop mates.
const OPENINGS: [&str; 7] = [
    "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1",
    "4k4/P7L/1N2+n2S1/2N3P2/1+R2+N2+b1/2p3n2/1s2+P2+l1/l7p/4K4 w - 1",
    "8k/P8/9/9/9/9/9/p8/8K b - 1",
    "R6gk/9/7S1/9/9/9/9/9/K8 b P 1",
    "8k/9/9/9/9/9/1s7/9/KG6r w Nlp 1",
    "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1",
    "7lk/9/6G2/9/9/9/9/9/9 b RBSN2P 1",
];

/// The published program plays `shogi-plc` exactly, but for one step.
const AS_PUBLISHED: &str =
    "{format: 1, id: as-published, extends: shogi-plc, pieces: {'N': {promoted: {moves: [F, FL, FR, R, B]}}}}";

static RULES: LazyLock<[Rules; 3]> = LazyLock::new(|| {
    [Variant::from_yaml(AS_PUBLISHED), Variant::load("shogi-plc"), Variant::load("shogi")]
        .map(|v| Rules::new(v.unwrap()))
});

struct Expected {
    rules: &'static Rules,
    position: Position,
    legal: Vec<Move>,
    origin: Option<u16>,
    asking_about: Option<u16>,
}

/// Presses as the bytes say, checks every register after each press, and returns the moves that were made.
pub fn presses_agree(setup: u8, touches: &[(u8, u8)]) -> Vec<Move> {
    let setup = usize::from(setup);
    let extras = if setup / 3 % 8 == 7 { Extras::NONE } else { Extras::ALL };
    let mut plc = Plc::with_extras(Program::ALL[setup % 3], extras);
    let rules = &RULES[setup % 3];
    let opening = OPENINGS.get(setup / 3 % 8).map(|text| rules.variant().board().read_position(text).unwrap());
    let mut expected = Expected::at(rules, rules.start());
    if let Some(position) = opening.filter(|position| rules.defects(position).is_empty()) {
        write_position(&mut plc, &position);
        plc.press(98);
        expected = Expected::at(rules, position);
    }
    let mut made = Vec::new();
    expected.check(&plc);
    for &(how, number) in touches {
        let press = expected.choose(how, number);
        plc.press(press);
        made.extend(expected.press(press, extras));
        expected.check(&plc);
    }
    made
}

impl Expected {
    fn at(rules: &'static Rules, position: Position) -> Expected {
        Expected { rules, legal: rules.legal_moves(&position), position, origin: None, asking_about: None }
    }

    /// Blind presses would seldom make a move, so half are drawn from those that get on with the game.
    fn choose(&self, how: u8, number: u8) -> u16 {
        let useful: Vec<u16> = match (self.origin, self.asking_about) {
            (None, _) => self.legal.iter().map(|&mv| origin_of(mv)).collect(),
            (Some(origin), None) => self.reachable().into_iter().chain([origin]).collect(),
            _ => vec![91, 92],
        };
        match how {
            0..128 if !useful.is_empty() => useful[usize::from(number) % useful.len()],
            0..252 => u16::from(number) % 99,
            252 => u16::from(number),
            _ => u16::from_le_bytes([number, how]),
        }
    }

    fn selected_moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.legal.iter().copied().filter(|&mv| Some(origin_of(mv)) == self.origin)
    }

    fn reachable(&self) -> BTreeSet<u16> {
        self.selected_moves().map(|mv| press_of(mv.destination())).collect()
    }

    fn piece_at(&self, press: u16) -> Option<Piece> {
        let turn = self.position.turn;
        match press {
            1..=81 => self.position.at(Square { row: (press as u8 - 1) / 9, column: (press as u8 - 1) % 9 }),
            82..=88 => {
                let kind = hand().nth(usize::from(press) - 82)?;
                (self.position.in_hand(turn, kind) > 0).then(|| Piece::new(turn, kind))
            }
            _ => None,
        }
        .filter(|piece| piece.side == turn)
    }

    fn press(&mut self, press: u16, extras: Extras) -> Option<Move> {
        let to = self.asking_about.unwrap_or(press);
        let choices: Vec<Move> = self.selected_moves().filter(|mv| press_of(mv.destination()) == to).collect();
        let mut made = None;
        match (press, &choices[..]) {
            (99, _) => *self = Expected::at(self.rules, self.rules.start()),
            _ if self.legal.is_empty() => {}
            _ if press == 90 || Some(press) == self.origin || (press == 98 && extras.load) => {
                (self.origin, self.asking_about) = (None, None);
            }
            _ if self.origin.is_none() => self.origin = self.piece_at(press).map(|_| press),
            (91 | 92, [_, _]) => made = choices.into_iter().find(|&mv| promotes(mv) == (press == 91)),
            (_, [_, _]) => self.asking_about = Some(to),
            (_, &[only]) => made = Some(only),
            _ => {}
        }
        *self = Expected::at(self.rules, self.rules.play(&self.position, made?).unwrap());
        made
    }

    fn winner(&self) -> Option<Side> {
        if !self.legal.is_empty() {
            return None;
        }
        Game::new(self.rules, self.position.clone()).unwrap().ending().unwrap().winner
    }

    fn check(&self, plc: &Plc) {
        let (d, at) = (plc.registers(), &self.position);
        for (register, value) in position_registers(at) {
            assert_eq!(d[register], value, "D{register} in {at}");
        }
        let lit: BTreeSet<u16> = (0..100).filter(|&square| d[6000 + usize::from(square)] != 0).collect();
        assert_eq!(lit, self.reachable(), "the reach of press {:?} in {at}", self.origin);
        let code = self.origin.and_then(|origin| self.piece_at(origin)).map_or(0, code_of);
        assert_eq!([d[110], d[120]], [code & 0x00FF, code & 0xFF00], "the selection in {at}");
        assert_eq!(d[131], self.winner().map_or(0, |side| side as u16 + 1), "the winner in {at}");
        assert_eq!(d[132], u16::from(self.asking_about.is_some()), "the prompt in {at}");
        assert_eq!(d[100], 0);
    }
}

fn hand() -> impl Iterator<Item = Kind> {
    HAND.chars().filter_map(Kind::new)
}

fn promotes(mv: Move) -> bool {
    matches!(mv, Move::Board { promote: true, .. })
}

fn press_of(square: Square) -> u16 {
    u16::from(square.row * 9 + square.column + 1)
}

fn origin_of(mv: Move) -> u16 {
    match mv {
        Move::Board { from, .. } => press_of(from),
        Move::Drop { kind, .. } => 82 + HAND.find(kind.letter()).unwrap() as u16,
    }
}

fn code_of(piece: Piece) -> u16 {
    let is_it = |face: &&str| face.ends_with(piece.kind.letter()) && face.starts_with('+') == piece.promoted;
    let code = CODES.iter().position(is_it).map_or(0x20, |code| code as u16);
    if piece.side == Side::Black { code } else { code << 8 }
}

fn position_registers(position: &Position) -> Vec<(usize, u16)> {
    let cell = |square| (5000 + usize::from(press_of(square)), position.at(square).map_or(0, code_of));
    let mut registers: Vec<_> = position.board().squares().map(cell).collect();
    for (first, side) in [(200, Side::Black), (210, Side::White)] {
        registers.extend((first..).zip(hand().map(|kind| u16::from(position.in_hand(side, kind)))));
    }
    registers.push((130, position.turn as u16));
    registers
}

fn write_position(plc: &mut Plc, position: &Position) {
    for (register, value) in position_registers(position) {
        plc.registers_mut()[register] = value;
    }
}
