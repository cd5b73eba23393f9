//! Writing KIF and KI2.

use shinpan_reference::Game;
use shinpan_spec::japanese::{Action, Notated, Spelling, mark_of, write_kanji, write_wide};
use shinpan_spec::{Move, Position, Side, Square};

use super::is_from_the_start;
use crate::handicaps;

const MOVES_A_LINE: usize = 6;

pub fn name_of(side: Side) -> &'static str {
    if side == Side::Black { "先手" } else { "後手" }
}

fn hand(spelling: &Spelling, position: &Position, side: Side) -> String {
    let item = |(kind, count)| {
        format!("{}{}", spelling.name((kind, false)), if count > 1 { write_kanji(count) } else { String::new() })
    };
    let items: Vec<String> = position.hand(side).map(item).collect();
    format!("{}の持駒：{}\n", name_of(side), if items.is_empty() { "なし".to_owned() } else { items.join("　") })
}

/// The game's first position, drawn.
pub fn diagram(game: &Game) -> String {
    let (spelling, position) = (Spelling::new(game.rules().variant()), game.first());
    let board = position.board();
    let cell = |square: Square| match position.at(square) {
        None => " ・".to_owned(),
        Some(it) => {
            format!("{}{}", if it.side == Side::White { 'v' } else { ' ' }, spelling.symbol((it.kind, it.promoted)))
        }
    };
    let row = |row: u8| {
        let cells: String = (0..board.files()).map(|column| cell(Square { row, column })).collect();
        format!("|{cells}|{}\n", write_kanji(row + 1))
    };
    let files: String = (1..=board.files()).rev().map(|file| format!(" {}", write_wide(file))).collect();
    let edge = format!("+{}+\n", "---".repeat(board.files().into()));
    let rows: String = (0..board.ranks()).map(row).collect();
    let (top, bottom) = (hand(&spelling, position, Side::White), hand(&spelling, position, Side::Black));
    format!("{top} {files}\n{edge}{rows}{edge}{bottom}{}", if position.turn == Side::White { "後手番\n" } else { "" })
}

fn setup(game: &Game) -> String {
    match handicaps::of_position(game.rules().variant(), game.first()) {
        _ if is_from_the_start(game) => "手合割：平手\n".to_owned(),
        Some(handicap) => format!("手合割：{}\n", handicap.name),
        None => diagram(game),
    }
}

/// Each move with its notation. `None` if the variant has no Japanese notation.
pub fn notated(game: &Game) -> Option<Vec<(Move, Notated)>> {
    let lasts = [None].into_iter().chain(game.moves().iter().map(|mv| Some(mv.destination())));
    let plies = game.history().iter().zip(lasts).zip(game.moves());
    let all = plies.map(|((position, last), &mv)| Some((mv, game.rules().notation(position, last, mv)?.notated)));
    game.rules().variant().has_clause(shinpan_spec::Clause::JapanesePiece).then(|| all.collect())?
}

pub fn kif(game: &Game, ending: Option<&str>) -> Option<String> {
    let spelling = Spelling::new(game.rules().variant());
    let text = |(mv, notated): (Move, Notated)| {
        let (from, action) = match mv {
            Move::Board { from, promote, .. } => (Some(from), promote.then_some(Action::Promote)),
            Move::Drop { .. } => (None, Some(Action::Drop)),
        };
        spelling.write(&Notated { hints: Vec::new(), from, action, ..notated }).replace('同', "同　")
    };
    let texts = notated(game)?.into_iter().map(text).chain(ending.map(String::from));
    let lines: String = (1..).zip(texts).map(|(number, text): (usize, _)| format!("{number:>4} {text}\n")).collect();
    Some(format!("{}手数----指手---------消費時間--\n{lines}", setup(game)))
}

pub fn ki2(game: &Game, ending: Option<&str>) -> Option<String> {
    let spelling = Spelling::new(game.rules().variant());
    let text = |((_, notated), position): ((Move, Notated), &Position)| {
        let bare = spelling.write(&notated);
        // The space keeps 同 and a piece as wide as a square and a piece.
        let padded = if bare.chars().count() == 2 { bare.replace('同', "同　") } else { bare };
        format!("{}{padded}", mark_of(position.turn))
    };
    let texts: Vec<String> = notated(game)?.into_iter().zip(game.history()).map(text).collect();
    let lines: String = texts.chunks(MOVES_A_LINE).map(|line| line.join("    ") + "\n").collect();
    let closing = ending.map(|ending| format!("まで{}手で{ending}\n", texts.len())).unwrap_or_default();
    Some(format!("{}{lines}{closing}", setup(game)))
}
