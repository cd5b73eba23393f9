//! Writing JKF, with every field that its own library fills in.

use serde_json::{Map, Value, json};
use shinpan_reference::Game;
use shinpan_spec::japanese::{Action, Notated};
use shinpan_spec::{Move, Position, Side, Square};

use super::is_from_the_start;
use super::kakinoki::notated;
use crate::codes::code_of;
use crate::handicaps;
use crate::jkf::HINTS;

fn color(side: Side) -> u8 {
    u8::from(side == Side::White)
}

fn drawn(game: &Game) -> Option<Value> {
    let (position, board) = (game.first(), game.first().board());
    let cell = |x, y| match position.at(board.numbered(x, y)?) {
        None => Some(json!({})),
        Some(piece) => Some(json!({"color": color(piece.side), "kind": code_of((piece.kind, piece.promoted))?})),
    };
    let file = |x| (1..=board.ranks().into()).map(|y| cell(x, y)).collect::<Option<Vec<Value>>>();
    let files: Option<Vec<_>> = (1..=board.files().into()).map(file).collect();
    let hand = |side| {
        let kinds = game.rules().variant().common_kinds().iter().rev();
        let counts = kinds.map(|&kind| Some((code_of((kind, false))?.to_owned(), json!(position.in_hand(side, kind)))));
        counts.collect::<Option<Map<String, Value>>>()
    };
    Some(json!({"color": color(position.turn), "board": files?, "hands": [hand(Side::Black)?, hand(Side::White)?]}))
}

fn initial(game: &Game) -> Option<Value> {
    Some(match handicaps::of_position(game.rules().variant(), game.first()) {
        _ if is_from_the_start(game) => json!({"preset": "HIRATE"}),
        Some(handicap) => json!({"preset": handicap.preset}),
        None => json!({"preset": "OTHER", "data": drawn(game)?}),
    })
}

fn entry(position: &Position, mv: Move, notated: &Notated) -> Option<Value> {
    let place = |square: Square| {
        let (x, y) = position.board().numbers(square);
        json!({"x": x, "y": y})
    };
    let mut fields =
        json!({"color": color(position.turn), "to": place(mv.destination()), "piece": code_of(notated.face)?});
    if let Move::Board { from, .. } = mv {
        fields["from"] = place(from);
    }
    if notated.is_same {
        fields["same"] = json!(true);
    }
    if let Some(captured) = position.at(mv.destination()) {
        fields["capture"] = json!(code_of((captured.kind, captured.promoted))?);
    }
    let letter = |hint| HINTS.iter().find(|(_, known)| known == hint).map(|&(letter, _)| letter);
    let mut relative: String = notated.hints.iter().filter_map(letter).collect();
    match notated.action {
        Some(Action::Drop) => relative.push('H'),
        Some(action) => fields["promote"] = json!(action == Action::Promote),
        None => {}
    }
    if !relative.is_empty() {
        fields["relative"] = json!(relative);
    }
    Some(json!({"move": fields}))
}

pub fn jkf(game: &Game, ending: Option<&str>) -> Option<String> {
    let mut moves = vec![json!({})];
    for ((mv, notated), position) in notated(game)?.iter().zip(game.history()) {
        moves.push(entry(position, *mv, notated)?);
    }
    moves.extend(ending.map(|word| json!({"special": word})));
    Some(json!({"header": {}, "initial": initial(game)?, "moves": moves}).to_string())
}
