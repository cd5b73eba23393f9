//! Wrong answers and their causes, in the form that a report keeps.

use serde_json::{Value, json};
use shinpan_oracle::terms;
use shinpan_report::{Cause, Evidence, Failure, FailureKind};
use shinpan_spec::words::clip;
use shinpan_subject::{Answer, Mate, Outcome, Reply};

use super::blame::{for_answer, refutation};
use super::causes::Diagnosis;
use super::inquiry::Confirmed;
use super::shrink::size;
use super::trial::Trial;
use crate::ask::Examiner;
use crate::judge::{BY_DIALECT, BY_SCORE, MAX_LISTED, clip_move};

const MAX_RECORD_CHARS: usize = 50_000;

impl Diagnosis {
    pub fn cause(&self) -> Cause {
        let Diagnosis { blame, smallest, apparent } = self;
        let side = smallest.game.position().turn;
        let (kind, clauses) = (smallest.mismatch.kind(), blame.clauses.clone());
        let mut cause = Cause::new(kind, clauses, blame.summary.clone(), side, smallest.evidence());
        cause.apparent_clauses = apparent.iter().copied().filter(|clause| !blame.clauses.contains(clause)).collect();
        cause
    }
}

impl Confirmed {
    /// The failure of a case, with every cause.
    pub fn failure(&self, examiner: &mut Examiner, id: String) -> Failure {
        let mut failure = self.trial.failure(id, self.diagnoses.iter().map(Diagnosis::cause).collect());
        let unanswered = self.diagnoses.iter().map(|it| &it.smallest).find(|it| it.mismatch.actual.is_err());
        failure.stderr = unanswered.unwrap_or(&self.trial).stderr(examiner);
        failure
    }
}

impl Trial {
    pub(super) fn evidence(&self) -> Evidence {
        let mut evidence = Evidence::asking(terms::query(&self.game), &self.question, size(&self.game));
        evidence.expected = to_json(&Ok(self.mismatch.expected.clone()));
        evidence.actual = to_json(&self.mismatch.actual);
        evidence.wrongly_allowed.clone_from(&self.mismatch.allowed);
        evidence.wrongly_missing.clone_from(&self.mismatch.missing);
        evidence.repeated.clone_from(&self.mismatch.repeated);
        evidence.twin = self.mismatch.twin.as_ref().map(terms::in_one_line);
        evidence.refutation = refutation(&self.game, &self.question, &self.mismatch).map(|text| clip(&text, 1000));
        evidence
    }

    /// What the subject writes to its standard error over the question, if it gives no answer.
    pub fn stderr(&self, examiner: &mut Examiner) -> String {
        match self.mismatch.kind() {
            FailureKind::Wrong => String::new(),
            FailureKind::Error => examiner.ask(&self.game, &self.question).map(|_| examiner.log()).unwrap_or_default(),
            _ => examiner.last_words(&self.game, &self.question),
        }
    }

    pub fn failure(&self, id: String, causes: Vec<Cause>) -> Failure {
        // An error that comes of refusing a legal move in the history is that wrong answer, seen later.
        let is_explained =
            self.mismatch.kind() == FailureKind::Error && causes.iter().all(|cause| cause.kind == FailureKind::Wrong);
        let kind = if is_explained { FailureKind::Wrong } else { self.mismatch.kind() };
        Failure::new(id, self.game.rules().variant().id(), kind, self.evidence(), causes)
    }

    /// The record of an answer that these readings make right.
    pub fn difference(&self, id: String, names: &[String]) -> Failure {
        let (mut causes, mut options) = (Vec::new(), serde_json::Map::new());
        for (name, reading) in self.game.rules().variant().readings() {
            if names.iter().any(|wanted| wanted == name) {
                let (summary, side) = (format!("plays that {}", reading.says), self.game.position().turn);
                causes.push(Cause::new(FailureKind::Wrong, vec![reading.clause], summary, side, self.evidence()));
                options.insert(name.to_owned(), Value::Object(reading.set.clone()));
            }
        }
        if names.first().is_some_and(|name| [BY_SCORE, BY_DIALECT].contains(&name.as_str())) {
            let blame = for_answer(&self.game, &self.question, &self.mismatch, &[]);
            causes.push(Diagnosis { blame, smallest: self.clone(), apparent: Vec::new() }.cause());
        }
        let mut difference = self.failure(id, causes);
        difference.options = options;
        difference
    }
}

/// An answer as a report shows it.
pub(super) fn to_json(answer: &Answer<Reply>) -> Value {
    match answer {
        Ok(Reply::Moves(moves)) => {
            let mut moves: Vec<String> = moves.iter().take(MAX_LISTED).map(|mv| clip_move(mv)).collect();
            moves.sort();
            json!(moves)
        }
        Ok(Reply::Position(text) | Reply::BestMove(text) | Reply::Key(text)) => json!(clip(text, 1000)),
        Ok(Reply::Mate(Mate::FirstMove(text))) => json!(clip_move(text)),
        Ok(Reply::Mate(Mate::Line(line))) => json!(clip(&line.join(" "), 1000)),
        Ok(Reply::Text(text)) => json!(clip(text, MAX_RECORD_CHARS)),
        Ok(Reply::Game(game)) => {
            let moves: Vec<String> = game.moves.iter().take(MAX_LISTED).map(|mv| clip_move(mv)).collect();
            json!({"position": clip(&game.position, 1000), "moves": moves, "result": game.result})
        }
        Ok(Reply::Legal(legal)) => json!(legal),
        Ok(Reply::Outcome(Outcome { result, reason: None, .. })) => json!({"result": result}),
        Ok(Reply::Outcome(Outcome { result, reason: Some(reason), .. })) => {
            json!({"result": result, "reason": clip(reason, 100)})
        }
        Ok(Reply::Claim(claim)) => json!(claim),
        Ok(Reply::Nodes(nodes)) => json!(nodes),
        Ok(Reply::Divide(counts)) => {
            counts.iter().take(MAX_LISTED).map(|(mv, nodes)| (clip_move(mv), json!(nodes))).collect()
        }
        Ok(_) => Value::Null,
        Err(trouble) => json!({"error": clip(&trouble.to_string(), 1000)}),
    }
}
