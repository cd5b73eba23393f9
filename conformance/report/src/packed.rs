//! Lists of moves kept as their JSON text, which takes a tenth of the memory. A large report is little else.

use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

/// No answer is an object with this key, since a subject's keys are cut shorter.
const KEY: &str = "a list of moves, packed as its JSON text";
const SHORTEST_PACKED: usize = 4;

pub fn pack(answer: &mut Value) {
    if answer.as_array().is_some_and(|moves| moves.len() >= SHORTEST_PACKED) {
        *answer = json!({KEY: answer.to_string()});
    }
}

pub fn unpacked(answer: &Value) -> serde_json::Result<Value> {
    answer[KEY].as_str().map_or_else(|| Ok(answer.clone()), serde_json::from_str)
}

pub fn serialize<S: Serializer>(answer: &Value, serializer: S) -> Result<S::Ok, S::Error> {
    unpacked(answer).map_err(S::Error::custom)?.serialize(serializer)
}
