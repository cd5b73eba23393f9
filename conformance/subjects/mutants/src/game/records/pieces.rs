//! What records call shogi's pieces.

use shinpan_spec::{Piece, Side};

use crate::game::kind;

/// Each face: its letter, whether it is promoted, its code in CSA and JKF, and its symbol on a drawn board.
const FACES: [(char, bool, &str, char); 14] = [
    ('K', false, "OU", '玉'),
    ('R', false, "HI", '飛'),
    ('B', false, "KA", '角'),
    ('G', false, "KI", '金'),
    ('S', false, "GI", '銀'),
    ('N', false, "KE", '桂'),
    ('L', false, "KY", '香'),
    ('P', false, "FU", '歩'),
    ('R', true, "RY", '龍'),
    ('B', true, "UM", '馬'),
    ('S', true, "NG", '全'),
    ('N', true, "NK", '圭'),
    ('L', true, "NY", '杏'),
    ('P', true, "TO", 'と'),
];

fn faces(side: Side) -> impl Iterator<Item = (Piece, &'static str, char)> {
    FACES
        .into_iter()
        .map(move |(letter, promoted, code, symbol)| (Piece { side, kind: kind(letter), promoted }, code, symbol))
}

/// The pieces that a hand can hold, in the order that it is written.
pub fn holdable(side: Side) -> impl Iterator<Item = Piece> {
    "RBGSNLP".chars().map(move |letter| Piece::new(side, kind(letter)))
}

pub fn is_holdable(piece: &Piece) -> bool {
    holdable(piece.side).any(|held| held == *piece)
}

pub fn of_code(side: Side, text: &str) -> Option<Piece> {
    faces(side).find(|&(_, code, _)| code == text).map(|(piece, ..)| piece)
}

pub fn of_symbol(side: Side, written: char) -> Option<Piece> {
    let usual = match written {
        '王' => '玉',
        '竜' => '龍',
        other => other,
    };
    faces(side).find(|&(.., symbol)| symbol == usual).map(|(piece, ..)| piece)
}

pub fn code(piece: Piece) -> &'static str {
    faces(piece.side).find(|&(face, ..)| face == piece).map_or("??", |(_, code, _)| code)
}

pub fn symbol(piece: Piece) -> char {
    faces(piece.side).find(|&(face, ..)| face == piece).map_or('？', |(.., symbol)| symbol)
}
