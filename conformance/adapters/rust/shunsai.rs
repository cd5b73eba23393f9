//! shunsai. It generates and makes moves, and neither writes a position nor judges a game.

mod protocol;

use protocol::{Reply, Request};
use serde_json::json;
use shogi_core::{Move, PartialPosition, Piece, ToUsi};
use shogi_usi_parser::FromUsi;
use shunsai::Position;

/// USI does not say whose drop it is.
fn read(position: &Position, text: &str) -> Result<Move, String> {
    Ok(match Move::from_usi(text).map_err(|error| format!("{text}: {error}"))? {
        Move::Drop { piece, to } => Move::Drop { piece: Piece::new(piece.piece_kind(), position.side_to_move()), to },
        other => other,
    })
}

fn leaves(position: &mut Position, depth: u64) -> u64 {
    let moves = position.legal_moves();
    let below = |mv| {
        let undo = position.do_move(mv);
        let nodes = leaves(position, depth - 1);
        position.undo_move(mv, undo);
        nodes
    };
    match depth {
        0 => 1,
        1 => moves.len() as u64,
        _ => moves.into_iter().map(below).sum(),
    }
}

fn answer(request: &Request) -> Reply {
    let first = PartialPosition::from_usi(&format!("sfen {}", request.position)).map_err(|error| error.to_string())?;
    let mut position = Position::new(first);
    for text in &request.moves {
        let _ = position.do_move(read(&position, text)?);
    }
    Ok(match request.op {
        "moves" => json!({"moves": position.legal_moves().iter().map(Move::to_usi_owned).collect::<Vec<_>>()}),
        "key" => json!({"key": position.key().to_string()}),
        "perft" => json!({"nodes": leaves(&mut position, request.fields["depth"].as_u64().unwrap_or_default())}),
        _ => json!({"unsupported": true}),
    })
}

fn main() -> std::io::Result<()> {
    protocol::serve("shunsai", &["moves", "perft", "key"], &[], answer)
}
