//! Writing CSA.

use shinpan_reference::Game;
use shinpan_spec::{Board, Move, Piece, Position, Side, Square};

use super::is_from_the_start;
use crate::codes::code_of;
use crate::handicaps;

fn sign(side: Side) -> char {
    if side == Side::Black { '+' } else { '-' }
}

pub fn square(board: Board, square: Square) -> String {
    let (file, rank) = board.numbers(square);
    format!("{file}{rank}")
}

fn code(piece: Piece) -> Option<&'static str> {
    code_of((piece.kind, piece.promoted))
}

/// The rows and the hands.
pub fn diagram(position: &Position) -> Option<String> {
    let (board, mut text) = (position.board(), String::new());
    for row in 0..board.ranks() {
        let cell = |column| {
            position
                .at(Square { row, column })
                .map_or(Some(" * ".to_owned()), |it| Some(format!("{}{}", sign(it.side), code(it)?)))
        };
        text += &format!("P{}{}\n", row + 1, (0..board.files()).map(cell).collect::<Option<String>>()?);
    }
    for side in [Side::Black, Side::White].into_iter().filter(|&side| position.hand(side).next().is_some()) {
        let held = position
            .hand(side)
            .map(|(kind, count)| Some(format!("00{}", code_of((kind, false))?).repeat(count.into())));
        text += &format!("P{}{}\n", sign(side), held.collect::<Option<String>>()?);
    }
    Some(text)
}

fn setup(game: &Game) -> Option<String> {
    let (variant, first) = (game.rules().variant(), game.first());
    if !is_from_the_start(game) && handicaps::of_position(variant, first).is_none() {
        return diagram(first);
    }
    let even = if is_from_the_start(game) { first.clone() } else { handicaps::even_game(variant) };
    let removed = even.pieces().filter(|&(at, _)| first.at(at).is_none());
    let removed: Option<String> = removed.map(|(at, piece)| Some(square(first.board(), at) + code(piece)?)).collect();
    Some(format!("PI{}\n", removed?))
}

pub fn csa(game: &Game, ending: Option<&str>) -> Option<String> {
    let board = Some(game.first().board()).filter(|board| board.files() <= 9 && board.ranks() <= 9)?;
    let version = if ending == Some("MAX_MOVES") { "3.0" } else { "2.2" };
    let mut text = format!("V{version}\n{}{}\n", setup(game)?, sign(game.first().turn));
    for (&mv, after) in game.moves().iter().zip(&game.history()[1..]) {
        let from = if let Move::Board { from, .. } = mv { square(board, from) } else { "00".to_owned() };
        let piece = after.at(mv.destination())?;
        text += &format!("{}{from}{}{}\n", sign(piece.side), square(board, mv.destination()), code(piece)?);
    }
    Some(text + &ending.map(|word| format!("%{word}\n")).unwrap_or_default())
}
