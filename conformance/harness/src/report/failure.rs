//! One wrong answer, as a report records it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use shinpan_spec::Clause;
use shinpan_subject::Question;

use crate::exam::diagnose::{Diagnosis, Trial};
use crate::exam::judge::to_json;
use crate::exam::shrink;
use crate::fixture::AnswerSource;
use crate::oracle;

/// How a question failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// The answer was wrong.
    Wrong,
    /// The subject replied with an error, or with a reply of the wrong shape.
    Error,
    /// The subject died or broke the protocol, and did so again when asked alone.
    Crashed,
    /// The subject did not answer in time, and did not when asked alone.
    TimedOut,
}

impl Kind {
    pub(crate) fn verb(self) -> &'static str {
        match self {
            Kind::Wrong => "gives a wrong answer",
            Kind::Error => "replies with an error",
            Kind::Crashed => "crashes or breaks the protocol",
            Kind::TimedOut => "does not answer in time",
        }
    }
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
    /// The move that `legal` asked about.
    #[serde(rename = "move", default, skip_serializing_if = "Option::is_none")]
    pub mv: Option<String>,
    /// The depth that `perft` asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub depth: Option<u32>,
    /// The right answer.
    pub expected: Value,
    /// The subject's answer, or `{"error": ...}`.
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
    pub kind: Kind,
    /// The clauses that it breaks, the main one first.
    pub clauses: Vec<Clause>,
    /// What the subject does, in a few words.
    pub summary: String,
    /// The side to move: `black` or `white`.
    pub side: String,
    /// The smallest game found that shows it.
    pub smallest: Evidence,
}

/// A wrong answer. In a fuzzing report it is the smallest of all those with one cause.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Failure {
    /// The case's id, with `@` and the symmetry if it was played as an image.
    pub id: String,
    /// The variant's id.
    pub variant: String,
    /// How it failed.
    pub kind: Kind,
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
    /// The end of the subject's standard error.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub stderr: String,
    /// A command that repeats it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub repeat: String,
}

impl Evidence {
    pub(crate) fn new(Trial { game, question, mismatch }: &Trial) -> Evidence {
        let at = oracle::query(game);
        Evidence {
            position: at.position,
            moves: at.moves,
            op: question.op().to_string(),
            mv: if let Question::Legal(mv) = question { Some(mv.clone()) } else { None },
            depth: if let Question::Perft(depth) | Question::Divide(depth) = question { Some(*depth) } else { None },
            expected: to_json(&Ok(mismatch.expected.clone())),
            actual: to_json(&mismatch.actual),
            wrongly_allowed: mismatch.allowed.clone(),
            wrongly_missing: mismatch.missing.clone(),
            repeated: mismatch.repeated.clone(),
            size: shrink::size(game).0,
        }
    }
}

impl Cause {
    pub(crate) fn new(diagnosis: &Diagnosis) -> Cause {
        Cause {
            kind: diagnosis.smallest.mismatch.kind(),
            clauses: diagnosis.clauses.clone(),
            summary: diagnosis.summary.clone(),
            side: diagnosis.smallest.game.position().turn.to_string(),
            smallest: Evidence::new(&diagnosis.smallest),
        }
    }
}

impl Failure {
    pub(crate) fn new(id: String, order: u64, trial: &Trial, causes: Vec<Cause>) -> Failure {
        let mut clauses: Vec<Clause> = Vec::new();
        for &clause in causes.iter().flat_map(|cause| &cause.clauses) {
            if !clauses.contains(&clause) {
                clauses.push(clause);
            }
        }
        // An error that comes of refusing a legal move in the history is that wrong answer, seen later.
        let is_explained = trial.mismatch.kind() == Kind::Error && causes.iter().all(|cause| cause.kind == Kind::Wrong);
        let kind = if is_explained { Kind::Wrong } else { trial.mismatch.kind() };
        Failure {
            id,
            variant: trial.game.rules().variant().id().to_owned(),
            kind,
            clauses,
            evidence: Evidence::new(trial),
            causes,
            options: serde_json::Map::new(),
            why: String::new(),
            answered_by: AnswerSource::Reference,
            order,
            count: 1,
            stderr: String::new(),
            repeat: String::new(),
        }
    }

    /// An answer that these readings make right.
    pub(crate) fn differing(id: String, order: u64, trial: &Trial, names: &[String]) -> Failure {
        let variant = trial.game.rules().variant();
        let readings: Vec<_> =
            variant.readings().filter(|(name, _)| names.iter().any(|wanted| wanted == name)).collect();
        let cause = |(_, reading): &(&str, &shinpan_spec::Reading)| Cause {
            kind: Kind::Wrong,
            clauses: vec![reading.clause],
            summary: format!("plays that {}", reading.says),
            side: trial.game.position().turn.to_string(),
            smallest: Evidence::new(trial),
        };
        let options =
            readings.iter().map(|(name, reading)| ((*name).to_owned(), Value::Object(reading.set.clone()))).collect();
        Failure { options, ..Failure::new(id, order, trial, readings.iter().map(cause).collect()) }
    }

    /// The case's id without its symmetry.
    pub(crate) fn base_id(&self) -> &str {
        self.id.split('@').next().unwrap_or_default()
    }
}
