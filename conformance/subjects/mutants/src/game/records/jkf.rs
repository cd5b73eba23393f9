//! JSON Kifu Format.

use serde_json::{Value, json};
use shinpan_spec::{Piece, Side};

use super::{MainLine, handicaps, pieces};
use crate::catalogue::switches::*;
use crate::game::{Game, Move};
use crate::rules::Rules;
use crate::squares::Square;

pub fn read<'r>(rules: &'r Rules, text: &str) -> Result<MainLine<'r>, String> {
    let record: Value = serde_json::from_str(text).map_err(|cause| format!("the record is not JSON: {cause}"))?;
    let mut line = MainLine::new(read_initial(rules, &record["initial"]).ok_or("`initial` is not a first position")?);
    for entry in record["moves"].as_array().ok_or("`moves` is not a list")?.iter().skip(1) {
        let mv = &entry["move"];
        if !mv.is_null() {
            line.play(read_move(&line.now, mv).ok_or_else(|| format!("{mv} is not a move here"))?)?;
        }
        if let Some(code) = entry["special"].as_str() {
            line.result = line.result_of_code(code)?;
            break;
        }
    }
    Ok(line)
}

fn number(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

fn side_of(color: &Value) -> Option<Side> {
    Side::BOTH.get(number(color)?).copied()
}

fn read_initial<'r>(rules: &'r Rules, initial: &Value) -> Option<Game<'r>> {
    if initial.is_null() {
        return Some(Game::start(rules)).filter(|game| !game.has(JkfNeedsInitial));
    }
    let data = &initial["data"];
    if data.is_null() {
        return handicaps::preset(rules, initial["preset"].as_str()?);
    }
    let mut game = Game::empty(rules);
    for square in rules.squares() {
        let (file, rank) = game.file_and_rank(square);
        let index = if game.has(JkfBoardMirrored) { rules.files - file } else { file - 1 };
        let cell = data["board"].get(index)?.get(rank - 1)?;
        if let Some(code) = cell["kind"].as_str() {
            game.put(square, pieces::of_code(side_of(&cell["color"])?, code)?);
        }
    }
    for piece in Side::BOTH.into_iter().flat_map(pieces::holdable) {
        let count = number(&data["hands"][piece.side as usize][pieces::code(piece)]).unwrap_or(0);
        game.add_to_hand(piece.side, piece.kind, count.try_into().ok()?);
    }
    if side_of(&data["color"]) == Some(Side::White) && !game.has(JkfIgnoresColor) {
        game.turn = Side::White;
    }
    Some(game)
}

fn read_move(game: &Game, mv: &Value) -> Option<Move> {
    let square = |place: &Value| game.square_at(number(&place["x"])?, number(&place["y"])?);
    let (to, piece) = (square(&mv["to"])?, pieces::of_code(game.turn, mv["piece"].as_str()?)?);
    if mv["from"].is_null() {
        return pieces::is_holdable(&piece).then_some(Move::Drop { kind: piece.kind, to });
    }
    let from = square(&mv["from"]).filter(|&from| game.cells[from] == Some(piece))?;
    let promote = mv["promote"].as_bool().is_some_and(|promote| promote || game.has(JkfDeclineReadAsPromotion));
    Some(Move::Board { from, to, promote })
}

pub fn write(line: &MainLine) -> String {
    let mut moves = line.each_move(written_move);
    if !line.first.has(JkfWritesMoveInFirstEntry) {
        moves.insert(0, json!({}));
    }
    json!({"header": {}, "initial": written_initial(&line.first), "moves": moves}).to_string()
}

fn written_initial(game: &Game) -> Value {
    if game.is_usual_start() {
        return json!({"preset": "HIRATE"});
    }
    let cell = |file, rank| match game.square_at(file, rank).and_then(|square| game.cells[square]) {
        Some(piece) => json!({"color": piece.side as usize, "kind": pieces::code(piece)}),
        None => json!({}),
    };
    let column = |file| (1..=game.rules.ranks).map(|rank| cell(file, rank)).collect::<Value>();
    let board: Value = (1..=game.rules.files).map(column).collect();
    let count = |piece: Piece| (pieces::code(piece), game.hand(piece.side, piece.kind));
    let hands = Side::BOTH.map(|side| pieces::holdable(side).map(count).collect::<Value>());
    json!({"preset": "OTHER", "data": {"color": game.turn as usize, "board": board, "hands": hands}})
}

fn written_move(game: &Game, mv: Move) -> Option<Value> {
    let place = |square: Square| {
        let (x, y) = game.file_and_rank(square);
        json!({"x": x, "y": y})
    };
    let piece = game.moved_piece(mv)?;
    let face = Piece { promoted: piece.promoted || (mv.promotes() && game.has(JkfWritesFaceAfterMove)), ..piece };
    let mut written = json!({"color": game.turn as usize, "to": place(mv.destination()), "piece": pieces::code(face)});
    if let Move::Board { from, to, promote } = mv {
        written["from"] = place(from);
        if game.may_promote(piece, from, to) {
            written["promote"] = promote.into();
        }
    }
    Some(json!({"move": written}))
}
