//! The engine protocol, for the Rust adapters. A panic in the library ends the process, and is reported as a crash.

use std::io::{BufRead, Write};

use serde_json::{Value, json};

pub type Reply = Result<Value, String>;

pub struct Request<'a> {
    pub op: &'a str,
    pub position: &'a str,
    pub moves: Vec<&'a str>,
    /// For `move` and `depth`.
    pub fields: &'a Value,
}

pub fn serve(name: &str, ops: &[&str], features: &[&str], answer: fn(&Request) -> Reply) -> std::io::Result<()> {
    let mut replies = std::io::stdout().lock();
    for line in std::io::stdin().lock().lines() {
        let fields: Value = serde_json::from_str(&line?)?;
        let text = |key: &str| fields[key].as_str().unwrap_or_default();
        let moves = fields["moves"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        let request = Request { op: text("op"), position: text("position"), moves, fields: &fields };
        let mut reply = match request.op {
            "hello" => {
                json!({"name": name, "version": option_env!("LIBRARY_VERSION"), "variants": ["shogi"], "ops": ops, "features": features})
            }
            _ => answer(&request).unwrap_or_else(|error| json!({"error": error})),
        };
        reply["id"] = request.fields["id"].clone();
        writeln!(replies, "{reply}")?;
    }
    Ok(())
}
