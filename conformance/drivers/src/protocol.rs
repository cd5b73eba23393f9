//! A subject that speaks the engine protocol.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use shinpan_spec::input::excerpt;
use shinpan_subject::wire::{self, Object};
use shinpan_subject::{Answer, Hello, Query, Question, Reply, Subject, Trouble};

use crate::child::Child;
use crate::launch::Launch;
use crate::restartable::Restartable;

pub struct ProtocolSubject {
    process: Restartable,
    greeting: Option<Hello>,
    last_id: u64,
}

impl ProtocolSubject {
    pub fn new(launch: Launch) -> ProtocolSubject {
        ProtocolSubject { process: Restartable::new(launch), greeting: None, last_id: 0 }
    }

    fn talk(&mut self, talk: impl FnOnce(&mut Child) -> Answer<()>) -> Answer<()> {
        let (limit, greeting) = (self.process.launch.greeting_timeout(), &mut self.greeting);
        let greet = |child: &mut Child| {
            child.send(format!("{}\n", json!({"id": 0, "op": "hello", "protocol": wire::PROTOCOL})));
            let hello = wire::read_hello(&read_reply(child, 0, 1, limit)?)
                .map_err(|trouble| Trouble::Crashed(format!("hello: {trouble}")))?;
            greeting.get_or_insert(hello);
            Ok(())
        };
        self.process.talk(greet, talk)
    }
}

/// `outstanding` counts this reply and the later ones of its batch.
fn read_reply(child: &mut Child, id: u64, outstanding: usize, limit: Duration) -> Answer<Object> {
    let since = Instant::now();
    let mut line = child.read_line(outstanding, since, limit)?;
    while line.is_empty() {
        line = child.read_line(1, since, limit)?;
    }
    let broke = |how: String| Trouble::Crashed(format!("broke the protocol: {how}"));
    let text = str::from_utf8(&line).map_err(|_| broke("wrote a line that is not UTF-8".into()))?;
    let reply: Object = serde_json::from_str(text.trim_start_matches('\u{FEFF}'))
        .map_err(|_| broke(format!("wrote {}, which is not a JSON object", excerpt(text))))?;
    match reply.get("id") {
        Some(given) if given.as_f64() == Some(id as f64) => Ok(reply),
        _ => Err(broke("its reply does not repeat the request's id".into())),
    }
}

impl Subject for ProtocolSubject {
    fn hello(&mut self) -> Answer<Hello> {
        self.talk(|_| Ok(()))?;
        self.greeting.clone().ok_or_else(|| Trouble::error("no reply to hello"))
    }

    fn ask(&mut self, at: &Query, question: &Question) -> Answer<Reply> {
        self.ask_all(&[(at.clone(), question.clone())]).pop().unwrap_or(Err(Trouble::Unsupported))
    }

    fn ask_all(&mut self, questions: &[(Query, Question)]) -> Vec<Answer<Reply>> {
        let (first_id, limit) = (self.last_id + 1, self.process.timeout());
        self.last_id += questions.len() as u64;
        let line = |(id, (at, question)): (u64, &(Query, Question))| {
            let mut request = Object::from_iter([("id".to_owned(), json!(id))]);
            if let Value::Object(fields) = wire::write_request(at, question) {
                request.extend(fields);
            }
            serde_json::to_string(&request).unwrap_or_default() + "\n"
        };
        let mut answers = Vec::with_capacity(questions.len());
        let ended = self.talk(|child| {
            child.send((first_id..).zip(questions).map(line).collect());
            for (id, (_, question)) in (first_id..).zip(questions) {
                let reply = read_reply(child, id, questions.len() - answers.len(), limit)?;
                answers.push(wire::read_reply(question.op(), &reply));
            }
            Ok(())
        });
        answers.extend(ended.err().map(Err));
        answers
    }

    fn limit_wait(&mut self, limit: Option<Duration>) {
        self.process.wait_limit = limit;
    }

    fn restart(&mut self) {
        self.process.stop();
    }

    fn log(&mut self) -> String {
        self.process.log()
    }
}
