//! It needs serde_json. Run it with: shinpan certify -- target/release/adapter

use serde_json::{Value, json};

/// Set up `sfen`, play `moves`, and return every legal move in USI notation.
fn legal_moves(sfen: &str, moves: &[&str]) -> Result<Vec<String>, String> {
    Err(format!("call your engine here, with {sfen} and {} moves", moves.len()))
}

fn main() -> std::io::Result<()> {
    for line in std::io::stdin().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        let moves: Vec<&str> = request["moves"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        let mut reply = match request["position"].as_str().map(|sfen| legal_moves(sfen, &moves)) {
            None => json!({"name": "my-engine", "version": "1.0", "variants": ["shogi"], "ops": ["moves"]}),
            Some(Ok(moves)) => json!({"moves": moves}),
            Some(Err(error)) => json!({"error": error}),
        };
        reply["id"] = request["id"].clone();
        println!("{reply}");
    }
    Ok(())
}
