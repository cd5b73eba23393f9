//! The engine protocol's JSON, in both directions. Shared with the harness; not a stable API.

use std::io::{self, BufRead, Read};

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::{Answer, Claim, Hello, Mate, Op, Outcome, Query, Question, Record, RecordedGame, Reply, Trouble};

/// The protocol's version.
pub const PROTOCOL: u32 = 1;
/// The longest line that either end reads.
pub const MAX_LINE_BYTES: usize = 4 << 20;

/// One line of the protocol.
pub type Object = Map<String, Value>;

/// Reads a line of at most [`MAX_LINE_BYTES`] and one byte. It is empty at the end of input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    Ok(line)
}

/// The request for a question, without its id.
pub fn write_request(at: &Query, question: &Question) -> Value {
    let mut request = json!({"op": question.op(), "variant": at.variant});
    if let Question::Read(record) = question {
        (request["format"], request["text"]) = (json!(record.format), json!(record.text));
        return request;
    }
    if *question != Question::Start {
        request["position"] = json!(at.position);
    }
    if !at.moves.is_empty() {
        request["moves"] = json!(at.moves);
    }
    match question {
        Question::Legal(mv) | Question::Score(mv) | Question::Notate(mv) => request["move"] = json!(mv),
        Question::Write(format) => request["format"] = json!(format),
        Question::Mate(plies) => request["plies"] = json!(plies),
        Question::Perft(depth) | Question::Divide(depth) => request["depth"] = json!(depth),
        _ => {}
    }
    request
}

/// Reads any request but `hello`. An op that this release does not know is unsupported.
pub fn read_request(request: &Object) -> Answer<(Query, Question)> {
    let name: String = field(request, "op").map_err(Trouble::Error)?;
    let op = serde_json::from_value(name.into()).map_err(|_| Trouble::Unsupported)?;
    let read = || {
        let question = match op {
            Op::Start => Question::Start,
            Op::Moves => Question::Moves,
            Op::Legal => Question::Legal(field(request, "move")?),
            Op::Play => Question::Play,
            Op::Outcome => Question::Outcome,
            Op::Declare => Question::Declare,
            Op::Impasse => Question::Impasse,
            Op::Perft => Question::Perft(field(request, "depth")?),
            Op::Divide => Question::Divide(field(request, "depth")?),
            Op::Search => Question::Search,
            Op::Checks => Question::Checks,
            Op::Key => Question::Key,
            Op::Mate => Question::Mate(field(request, "plies")?),
            Op::Score => Question::Score(field(request, "move")?),
            Op::Notate => Question::Notate(field(request, "move")?),
            Op::Read => Question::Read(Record::new(field(request, "format")?, field::<String>(request, "text")?)),
            Op::Write => Question::Write(field(request, "format")?),
        };
        if matches!(op, Op::Start | Op::Read) {
            return Ok((Query::new(field::<String>(request, "variant")?, "", Vec::new()), question));
        }
        let moves = optional(request, "moves")?.unwrap_or_default();
        Ok((Query { variant: field(request, "variant")?, position: field(request, "position")?, moves }, question))
    };
    read().map_err(Trouble::Error)
}

/// A reply's fields, without its id.
pub fn write_reply(reply: &Answer<Reply>) -> Value {
    match reply {
        Ok(Reply::Position(position)) => json!({"position": position}),
        Ok(Reply::Moves(moves)) => json!({"moves": moves}),
        Ok(Reply::Legal(legal)) => json!({"legal": legal}),
        Ok(Reply::Outcome(Outcome { result, reason: None })) => json!({"result": result}),
        Ok(Reply::Outcome(Outcome { result, reason })) => json!({"result": result, "reason": reason}),
        Ok(Reply::Claim(Claim::Draw)) => json!({"win": false, "draw": true}),
        Ok(Reply::Claim(claim)) => json!({"win": *claim == Claim::Win}),
        Ok(Reply::Nodes(nodes)) => json!({"nodes": nodes}),
        Ok(Reply::Divide(counts)) => {
            json!({"divide": counts.iter().map(|(mv, nodes)| (mv.clone(), json!(nodes))).collect::<Object>()})
        }
        Ok(Reply::BestMove(mv)) => json!({"bestmove": mv}),
        Ok(Reply::Key(key)) => json!({"key": key}),
        Ok(Reply::Mate(Mate::None)) => json!({"mate": null}),
        Ok(Reply::Mate(Mate::FirstMove(mv))) => json!({"mate": mv}),
        Ok(Reply::Mate(Mate::Line(line))) => json!({"mate": line.first(), "line": line}),
        Ok(Reply::Text(text)) => json!({"text": text}),
        Ok(Reply::Game(RecordedGame { position, moves, result: None })) => {
            json!({"position": position, "moves": moves})
        }
        Ok(Reply::Game(RecordedGame { position, moves, result })) => {
            json!({"position": position, "moves": moves, "result": result})
        }
        Err(Trouble::Unsupported) => json!({"unsupported": true}),
        Err(trouble) => json!({"error": trouble.to_string()}),
    }
}

/// Reads the reply to an op. A reply of the wrong shape is an error.
pub fn read_reply(op: Op, reply: &Object) -> Answer<Reply> {
    refusal(reply)?;
    let read = || {
        Ok(match op {
            Op::Start | Op::Play => Reply::Position(field(reply, "position")?),
            Op::Moves | Op::Checks => Reply::Moves(field(reply, "moves")?),
            Op::Legal => Reply::Legal(field(reply, "legal")?),
            Op::Outcome | Op::Impasse | Op::Score => {
                Reply::Outcome(Outcome { result: field(reply, "result")?, reason: optional(reply, "reason")? })
            }
            Op::Declare => Reply::Claim(match (field(reply, "win")?, optional(reply, "draw")?.unwrap_or(false)) {
                (true, true) => return Err("`win` and `draw` are both true".to_owned()),
                (true, false) => Claim::Win,
                (false, true) => Claim::Draw,
                (false, false) => Claim::Loss,
            }),
            Op::Perft => Reply::Nodes(field(reply, "nodes")?),
            Op::Divide => {
                Reply::Divide(field::<std::collections::BTreeMap<_, _>>(reply, "divide")?.into_iter().collect())
            }
            Op::Search => Reply::BestMove(field(reply, "bestmove")?),
            Op::Key => Reply::Key(field(reply, "key")?),
            Op::Mate => Reply::Mate(read_mate(reply)?),
            Op::Notate | Op::Write => Reply::Text(field(reply, "text")?),
            Op::Read => Reply::Game(RecordedGame {
                position: field(reply, "position")?,
                moves: field(reply, "moves")?,
                result: optional(reply, "result")?,
            }),
        })
    };
    read().map_err(|cause| Trouble::Error(format!("a reply of the wrong shape: {cause}")))
}

fn read_mate(reply: &Object) -> Result<Mate, String> {
    // A null is an answer here, so a reply without the field must not pass for one.
    reply.get("mate").ok_or("`mate` is missing")?;
    let line: Vec<String> = optional(reply, "line")?.unwrap_or_default();
    match optional::<String>(reply, "mate")? {
        first if line.is_empty() => Ok(first.map_or(Mate::None, Mate::FirstMove)),
        first if first.as_ref() == line.first() => Ok(Mate::Line(line)),
        _ => Err("`line` does not begin with `mate`".to_owned()),
    }
}

/// Reads the reply to `hello`.
pub fn read_hello(reply: &Object) -> Answer<Hello> {
    refusal(reply)?;
    let mut unknown = Vec::new();
    let mut read = || {
        let hello = Hello {
            name: field(reply, "name")?,
            version: optional::<Value>(reply, "version")?.map(|version| plain_text(&version)).unwrap_or_default(),
            variants: field(reply, "variants")?,
            ops: known(field(reply, "ops")?, &mut unknown),
            features: known(optional(reply, "features")?.unwrap_or_default(), &mut unknown),
            ..Hello::default()
        };
        let mut formats = |name| optional(reply, name).map(|names| known(names.unwrap_or_default(), &mut unknown));
        Ok(hello.reads(formats("reads")?).writes(formats("writes")?))
    };
    let hello =
        read().map_err(|cause: String| Trouble::Error(format!("a reply to hello of the wrong shape: {cause}")))?;
    Ok(Hello { unknown, ..hello })
}

fn known<T: DeserializeOwned>(names: Vec<String>, unknown: &mut Vec<String>) -> Vec<T> {
    let names = names.into_iter().filter(|name| name != "hello");
    names.filter_map(|name| serde_json::from_value(json!(name)).map_err(|_| unknown.push(name)).ok()).collect()
}

fn refusal(reply: &Object) -> Answer<()> {
    match reply.get("error") {
        Some(error) if !error.is_null() => Err(Trouble::Error(plain_text(error))),
        _ if reply.get("unsupported") == Some(&Value::Bool(true)) => Err(Trouble::Unsupported),
        _ => Ok(()),
    }
}

fn plain_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn field<T: DeserializeOwned>(object: &Object, name: &str) -> Result<T, String> {
    optional(object, name)?.ok_or_else(|| format!("`{name}` is missing"))
}

fn optional<T: DeserializeOwned>(object: &Object, name: &str) -> Result<Option<T>, String> {
    let value = object.get(name).filter(|value| !value.is_null());
    value.map(|value| T::deserialize(value).map_err(|error| format!("`{name}`: {error}"))).transpose()
}
