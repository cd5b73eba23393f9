//! One wrong answer, as a report records it.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use shinpan_spec::{Clause, Side};
use shinpan_subject::{Query, Question, Record};

use crate::packed;

/// How a question failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "Kind")]
#[non_exhaustive]
pub enum FailureKind {
    /// The answer was wrong.
    Wrong,
    /// The subject replied with an error, or with a reply of the wrong shape.
    Error,
    /// The subject died or broke the protocol, and did so again when asked alone.
    Crashed,
    /// The subject did not answer in time, and did not when asked alone.
    TimedOut,
    /// The subject answered wrongly, crashed or hung, but did otherwise when asked again alone.
    Unstable,
}

impl FailureKind {
    #[doc(hidden)]
    pub fn verb(self) -> &'static str {
        match self {
            FailureKind::Wrong => "gives a wrong answer",
            FailureKind::Error => "replies with an error",
            FailureKind::Crashed => "crashes or breaks the protocol",
            FailureKind::TimedOut => "does not answer in time",
            FailureKind::Unstable => "answers one question in two ways",
        }
    }
}

/// Who worked out a case's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum AnswerSource {
    /// A fixture, which the reference agrees with.
    Fixture,
    /// The reference alone.
    Reference,
}

/// A question and the two answers to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Evidence {
    /// The first position.
    pub position: String,
    /// The moves played from it.
    pub moves: Vec<String>,
    /// The op.
    pub op: String,
    /// The move that `legal`, `score` or `notate` asked about.
    #[serde(rename = "move", default, skip_serializing_if = "Option::is_none")]
    pub mv: Option<String>,
    /// The depth that `perft` asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub depth: Option<u32>,
    /// The plies that `mate` asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plies: Option<u32>,
    /// The format that `read` or `write` asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub format: Option<String>,
    /// The record that `read` was given. `position` and `moves` are its game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// For `key`, the other game: a position, and perhaps `moves` and some moves. Its key is under `expected`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twin: Option<String>,
    /// Why the answer is wrong, where the right one does not show that: the defence to a mate, for one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refutation: Option<String>,
    /// The right answer. For an unstable failure, what the subject answered when asked alone.
    #[serde(serialize_with = "packed::serialize")]
    pub expected: Value,
    /// The subject's answer, or `{"error": ...}`.
    #[serde(serialize_with = "packed::serialize")]
    pub actual: Value,
    /// Moves that the subject allows and the rules do not.
    pub wrongly_allowed: Vec<String>,
    /// Legal moves that the subject leaves out or refuses.
    pub wrongly_missing: Vec<String>,
    /// Moves that the subject lists more than once.
    pub repeated: Vec<String>,
    /// The pieces in the first position, plus the moves.
    pub size: usize,
}

/// One fault that a wrong answer shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Cause {
    /// How its smallest game fails.
    pub kind: FailureKind,
    /// The clauses that it breaks, the main one first.
    pub clauses: Vec<Clause>,
    /// The others that the answer broke on its face, before it was traced to these. A known failure may name either.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub apparent_clauses: BTreeSet<Clause>,
    /// What the subject does, in a few words.
    pub summary: String,
    /// The side to move: `black` or `white`. Empty for an unstable failure.
    pub side: String,
    /// The smallest game found that shows it.
    pub smallest: Evidence,
}

/// A wrong answer. In a fuzzing report it is the smallest of all those with one cause.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Failure {
    /// The case's id. After an `@` comes the symmetry of an image, or the number of a case in a part of the sweep.
    pub id: String,
    /// The variant's id.
    pub variant: String,
    /// How it failed.
    pub kind: FailureKind,
    /// The clauses that it breaks. For an error, crash or time-out, those that the case tests.
    pub clauses: Vec<Clause>,
    /// The question and the answers.
    #[serde(flatten)]
    pub evidence: Evidence,
    /// The faults that it shows.
    pub causes: Vec<Cause>,
    /// Under `differs`, the readings that make the answer right, each with the fields that select it.
    #[serde(default, skip_serializing_if = "serde_json::Map::is_empty")]
    pub options: serde_json::Map<String, Value>,
    /// What the case is about.
    pub why: String,
    /// Who worked out the expected answer.
    pub answered_by: AnswerSource,
    /// Where the case stood in the run, counted from 1.
    pub order: u64,
    /// How many cases showed it.
    pub count: u64,
    /// For an unstable failure, the requests that led to it, as the engine protocol writes them. The last is its own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub requests: Vec<Value>,
    /// Whether those requests showed it again, in a fresh process.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub requests_show_it: bool,
    /// What the subject wrote to its standard error over the question.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub stderr: String,
    /// A command that repeats it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub repeat: String,
}

impl Evidence {
    /// A question, to which the caller adds the answers.
    #[doc(hidden)]
    pub fn asking(at: Query, question: &Question, size: usize) -> Evidence {
        Evidence {
            position: at.position,
            moves: at.moves,
            op: question.op().to_string(),
            mv: if let Question::Legal(mv) | Question::Score(mv) | Question::Notate(mv) = question {
                Some(mv.clone())
            } else {
                None
            },
            depth: if let Question::Perft(depth) | Question::Divide(depth) = question { Some(*depth) } else { None },
            plies: if let Question::Mate(plies) = question { Some(*plies) } else { None },
            format: match question {
                Question::Read(Record { format, .. }) | Question::Write(format) => Some(format.to_string()),
                _ => None,
            },
            text: if let Question::Read(record) = question { Some(record.text.clone()) } else { None },
            twin: None,
            refutation: None,
            expected: Value::Null,
            actual: Value::Null,
            wrongly_allowed: Vec::new(),
            wrongly_missing: Vec::new(),
            repeated: Vec::new(),
            size,
        }
    }

    /// Of several examples of one fault, the one that is least by this is shown.
    #[doc(hidden)]
    pub fn intricacy(&self) -> impl Ord + '_ {
        (self.size, self.op != "moves", &self.position, &self.moves, &self.op, &self.mv, &self.text)
    }
}

impl Cause {
    /// One that has nothing to do with the position, or whose turn it is.
    #[doc(hidden)]
    pub fn without_a_rule(kind: FailureKind, summary: String, smallest: Evidence) -> Cause {
        Cause { kind, clauses: Vec::new(), apparent_clauses: BTreeSet::new(), summary, side: String::new(), smallest }
    }

    #[doc(hidden)]
    pub fn new(kind: FailureKind, clauses: Vec<Clause>, summary: String, side: Side, smallest: Evidence) -> Cause {
        Cause { kind, clauses, apparent_clauses: BTreeSet::new(), summary, side: side.to_string(), smallest }
    }
}

impl Failure {
    /// A failure of one case, with the clauses of all its causes.
    #[doc(hidden)]
    pub fn new(id: String, variant: &str, kind: FailureKind, evidence: Evidence, causes: Vec<Cause>) -> Failure {
        let mut clauses: Vec<Clause> = Vec::new();
        for &clause in causes.iter().flat_map(|cause| &cause.clauses) {
            if !clauses.contains(&clause) {
                clauses.push(clause);
            }
        }
        Failure {
            id,
            variant: variant.to_owned(),
            kind,
            clauses,
            evidence,
            causes,
            options: serde_json::Map::new(),
            why: String::new(),
            answered_by: AnswerSource::Reference,
            order: 0,
            count: 1,
            requests: Vec::new(),
            requests_show_it: false,
            stderr: String::new(),
            repeat: String::new(),
        }
    }

    /// The case's id without its symmetry or its number in the sweep.
    pub(crate) fn base_id(&self) -> &str {
        self.id.split('@').next().unwrap_or_default()
    }

    /// As [`Evidence::intricacy`], for some evidence of this failure.
    pub(crate) fn intricacy<'a>(&self, evidence: &'a Evidence) -> impl Ord + use<'a> {
        let shown_by = if self.requests_show_it { self.requests.len() } else { usize::MAX };
        (shown_by, evidence.intricacy())
    }

    /// The words of an error or a crash, which tell one such fault from another.
    pub(crate) fn gist(&self) -> Vec<&str> {
        match self.kind {
            FailureKind::Error | FailureKind::Crashed => {
                gist(self.evidence.actual["error"].as_str().unwrap_or_default(), &self.stderr)
            }
            _ => Vec::new(),
        }
    }
}

/// The plain words of what a subject said as it failed, without the positions, moves and numbers that vary.
pub fn gist<'a>(error: &'a str, stderr: &'a str) -> Vec<&'a str> {
    let words = error.split_whitespace().chain(stderr.split_whitespace());
    let bare = words.map(|word| word.trim_matches(|c: char| c.is_ascii_punctuation()));
    bare.filter(|word| word.len() > 3 && word.chars().all(|c| c.is_alphabetic() || c == '_')).collect()
}
