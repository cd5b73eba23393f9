//! haitaka. It keeps no history, so it knows no repetition.

mod protocol;

use std::any::Any;

use haitaka::{Board, Color, GameStatus, Move, PieceMoves};
use protocol::{Reply, Request};
use serde_json::json;

/// Lets the adapter build on a release that has no `generate_checks`. Where the library has one, that is called instead.
#[allow(dead_code)]
trait WithoutChecks {
    fn generate_checks(&self, _: impl FnMut(PieceMoves) -> bool) {}
}

impl WithoutChecks for Board {}

fn generates_checks() -> bool {
    (&Board::startpos().generate_checks(|_| false) as &dyn Any).is::<bool>()
}

fn read(text: &str) -> Result<Move, String> {
    text.parse().map_err(|error| format!("{text}: {error:?}"))
}

fn legal_moves(board: &Board) -> Vec<Move> {
    let mut moves = Vec::new();
    board.generate_moves(|some| {
        moves.extend(some);
        false
    });
    moves
}

fn checks(board: &Board) -> Vec<Move> {
    let mut moves = Vec::new();
    board.generate_checks(|some| {
        moves.extend(some);
        false
    });
    moves
}

fn leaves(board: &Board, depth: u64) -> u64 {
    let below = |mv| {
        let mut next = board.clone();
        next.play_unchecked(mv);
        leaves(&next, depth - 1)
    };
    match depth {
        0 => 1,
        1 => legal_moves(board).len() as u64,
        _ => legal_moves(board).into_iter().map(below).sum(),
    }
}

fn answer(request: &Request) -> Reply {
    if request.op == "start" {
        return Ok(json!({"position": Board::startpos().to_string()}));
    }
    let mut board = Board::from_sfen(request.position).map_err(|error| format!("from_sfen: {error:?}"))?;
    for text in &request.moves {
        board.play_unchecked(read(text)?);
    }
    Ok(match request.op {
        "moves" => json!({"moves": legal_moves(&board).iter().map(Move::to_string).collect::<Vec<_>>()}),
        "legal" => json!({"legal": board.is_legal(read(request.fields["move"].as_str().unwrap_or_default())?)}),
        "play" => json!({"position": board.to_string()}),
        "outcome" => json!({"result": match board.status() {
            GameStatus::Ongoing => "ongoing",
            GameStatus::Drawn => "draw",
            GameStatus::Won if board.side_to_move() == Color::Black => "white",
            GameStatus::Won => "black",
        }}),
        "perft" => json!({"nodes": leaves(&board, request.fields["depth"].as_u64().unwrap_or_default())}),
        "checks" => json!({"moves": checks(&board).iter().map(Move::to_string).collect::<Vec<_>>()}),
        "key" => json!({"key": board.hash().to_string()}),
        _ => json!({"unsupported": true}),
    })
}

fn main() -> std::io::Result<()> {
    let mut ops = vec!["start", "moves", "legal", "play", "outcome", "perft", "key"];
    ops.extend(generates_checks().then_some("checks"));
    protocol::serve("haitaka", &ops, &[], answer)
}
