//! The engine's end of the protocol.

use std::io::{self, BufRead, Write};

use serde_json::{Value, json};

use crate::Subject;
use crate::wire::{self, MAX_LINE_BYTES, Object};

/// Answers the engine protocol as `subject` until the input ends. A bad request gets an error reply.
pub fn serve(subject: &mut (impl Subject + ?Sized), mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    loop {
        let line = wire::read_line(&mut input)?;
        let text = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&line).trim_ascii();
        let (id, fields) = if line.is_empty() {
            return Ok(());
        } else if line.len() > MAX_LINE_BYTES {
            if !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            (Value::Null, json!({"error": format!("the request is longer than {MAX_LINE_BYTES} bytes")}))
        } else if text.is_empty() {
            continue;
        } else {
            match serde_json::from_slice::<Object>(text) {
                Ok(request) => (request.get("id").cloned().unwrap_or_default(), answer(subject, &request)),
                Err(error) => (Value::Null, json!({"error": format!("the request is not a JSON object: {error}")})),
            }
        };
        let mut reply = Object::from_iter([("id".to_owned(), id)]);
        if let Value::Object(fields) = fields {
            reply.extend(fields);
        }
        output.write_all(format!("{}\n", Value::Object(reply)).as_bytes())?;
        output.flush()?;
    }
}

fn answer(subject: &mut (impl Subject + ?Sized), request: &Object) -> Value {
    if request.get("op").is_some_and(|op| op == "hello") {
        return subject.hello().map_or_else(|trouble| wire::write_reply(&Err(trouble)), |hello| json!(hello));
    }
    wire::write_reply(&wire::read_request(request).and_then(|(at, question)| subject.ask(&at, &question)))
}
