//! The crate `shogi`. It judges a move by making it and lists none, so a game is mated when it accepts none.

mod protocol;

use protocol::{Reply, Request};
use serde_json::json;
use shogi::bitboard::Factory;
use shogi::{Color, Move, MoveError, Piece, PieceType, Position, Square};

fn read(text: &str) -> Result<Move, String> {
    Move::from_sfen(text).ok_or_else(|| format!("from_sfen refused {text}"))
}

/// `make_move` tells of a repetition by an error, though it has made the move.
fn is_a_repetition(error: &MoveError) -> bool {
    matches!(error, MoveError::Repetition | MoveError::PerpetualCheckWin | MoveError::PerpetualCheckLose)
}

/// The position reached, and the repetition that the last move completed.
fn replay(request: &Request) -> Result<(Position, Option<MoveError>), String> {
    let (mut position, mut repetition) = (Position::new(), None);
    position.set_sfen(request.position).map_err(|error| format!("set_sfen: {error:?}"))?;
    for text in &request.moves {
        repetition = match position.make_move(read(text)?) {
            Err(error) if !is_a_repetition(&error) => return Err(format!("make_move refused {text}: {error:?}")),
            made => made.err(),
        };
    }
    Ok((position, repetition))
}

fn candidates(position: &Position) -> Vec<Move> {
    let (color, mut moves) = (position.side_to_move(), Vec::new());
    for from in Square::iter() {
        if let Some(piece) = position.piece_at(from).filter(|piece| piece.color == color) {
            for to in position.move_candidates(from, piece) {
                moves.extend([false, true].map(|promote| Move::Normal { from, to, promote }));
            }
        }
    }
    for piece_type in PieceType::iter().filter(|kind| kind.is_hand_piece()) {
        moves.extend(Square::iter().map(|to| Move::Drop { to, piece_type }));
    }
    moves
}

fn accepted_moves(request: &Request, mut position: Position) -> Result<Vec<String>, String> {
    let mut accepted = Vec::new();
    for mv in candidates(&position) {
        match position.make_move(mv) {
            Ok(()) => position.unmake_move().map_err(|error| format!("unmake_move after {mv}: {error:?}"))?,
            // Such a move is left out of the history, so it cannot be taken back.
            Err(error) if is_a_repetition(&error) => position = replay(request)?.0,
            Err(_) => continue,
        }
        accepted.push(mv.to_string());
    }
    Ok(accepted)
}

/// `to_sfen` writes the first position and the moves, so the last one is read square by square.
fn sfen_of(position: &Position) -> String {
    use PieceType::{Bishop, Gold, Knight, Lance, Pawn, Rook, Silver};
    let rank = |rank| {
        let cell = |file| Square::new(file, rank).and_then(|square| *position.piece_at(square));
        let cells: String = (0..9).rev().map(|file| cell(file).map_or(".".into(), |piece| piece.to_string())).collect();
        (1..=9).rev().fold(cells, |text, run| text.replace(&".".repeat(run), &run.to_string()))
    };
    let held = |piece| match position.hand(piece) {
        0 => String::new(),
        1 => format!("{piece}"),
        count => format!("{count}{piece}"),
    };
    let hand =
        |color| [Rook, Bishop, Gold, Silver, Knight, Lance, Pawn].map(|piece_type| held(Piece { piece_type, color }));
    let hands = [Color::Black, Color::White].map(hand).concat().concat();
    let board = (0..9).map(rank).collect::<Vec<_>>().join("/");
    let turn = if position.side_to_move() == Color::Black { "b" } else { "w" };
    format!("{board} {turn} {} {}", if hands.is_empty() { "-" } else { &hands }, position.ply())
}

fn answer(request: &Request) -> Reply {
    let (mut position, repetition) = replay(request)?;
    let [mover, waiter] = if position.side_to_move() == Color::Black { ["black", "white"] } else { ["white", "black"] };
    Ok(match request.op {
        "moves" => json!({"moves": accepted_moves(request, position)?}),
        "legal" => {
            let made = position.make_move(read(request.fields["move"].as_str().unwrap_or_default())?);
            json!({"legal": made.err().is_none_or(|error| is_a_repetition(&error))})
        }
        "play" => json!({"position": sfen_of(&position)}),
        // A win or a loss is that of the side that has just moved.
        "outcome" => match repetition {
            Some(MoveError::PerpetualCheckWin) => json!({"result": waiter, "reason": "perpetual-check"}),
            Some(MoveError::PerpetualCheckLose) => json!({"result": mover, "reason": "perpetual-check"}),
            Some(_) => json!({"result": "draw", "reason": "repetition"}),
            None => json!({"result": if accepted_moves(request, position)?.is_empty() { waiter } else { "ongoing" }}),
        },
        "declare" => json!({"win": position.try_declare_winning(position.side_to_move())}),
        _ => json!({"unsupported": true}),
    })
}

fn main() -> std::io::Result<()> {
    Factory::init();
    let ops = ["moves", "legal", "play", "outcome", "declare"];
    protocol::serve("shogi", &ops, &["repetition", "perpetual-check"], answer)
}
