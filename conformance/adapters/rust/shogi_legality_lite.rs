//! shogi_legality_lite. It knows a fourth occurrence, but not who is to blame for a perpetual check.

mod protocol;

use protocol::{Reply, Request};
use serde_json::json;
use shogi_core::{Move, PartialPosition, Piece, Position, PositionStatus, ToUsi};
use shogi_legality_lite::{all_checks_partial, all_legal_moves_partial, is_legal_partial, status};
use shogi_usi_parser::FromUsi;

/// USI does not say whose drop it is.
fn read(position: &Position, text: &str) -> Result<Move, String> {
    Ok(match Move::from_usi(text).map_err(|error| format!("{text}: {error}"))? {
        Move::Drop { piece, to } => Move::Drop { piece: Piece::new(piece.piece_kind(), position.side_to_move()), to },
        other => other,
    })
}

fn answer(request: &Request) -> Reply {
    let first = PartialPosition::from_usi(&format!("sfen {}", request.position)).map_err(|error| error.to_string())?;
    let mut position = Position::arbitrary_position(first);
    for text in &request.moves {
        position.make_move(read(&position, text)?).ok_or_else(|| format!("make_move refused {text}"))?;
    }
    Ok(match request.op {
        "moves" => {
            json!({"moves": all_legal_moves_partial(position.inner()).iter().map(Move::to_usi_owned).collect::<Vec<_>>()})
        }
        "checks" => {
            json!({"moves": all_checks_partial(position.inner()).iter().map(Move::to_usi_owned).collect::<Vec<_>>()})
        }
        "legal" => {
            let mv = read(&position, request.fields["move"].as_str().unwrap_or_default())?;
            json!({"legal": is_legal_partial(position.inner(), mv).is_ok()})
        }
        "play" => json!({"position": position.to_sfen_owned()}),
        "outcome" => json!({"result": match status(&position) {
            PositionStatus::InProgress => "ongoing",
            PositionStatus::BlackWins => "black",
            PositionStatus::WhiteWins => "white",
            PositionStatus::Draw => "draw",
            PositionStatus::Invalid => return Err("status calls the game invalid".into()),
        }}),
        _ => json!({"unsupported": true}),
    })
}

fn main() -> std::io::Result<()> {
    protocol::serve("shogi_legality_lite", &["moves", "legal", "play", "outcome", "checks"], &["repetition"], answer)
}
