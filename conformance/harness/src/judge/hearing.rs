//! Asking a subject about one variant, and grading what it says.

use std::borrow::Cow;

use shinpan_oracle::{Oracle, terms};
use shinpan_reference::Game;
use shinpan_subject::{Answer, Query, Question, Reply, Trouble};

use super::compare::{Mismatch, compare};
use super::readings;
use crate::ask::{Examiner, Probe};

/// What came of one question.
#[derive(Debug)]
pub enum Grade {
    Right,
    /// The subject said that it cannot answer, or was not waited for.
    Skipped,
    /// Right under these other readings.
    Differs(Vec<String>, Box<Mismatch>),
    Wrong(Box<Mismatch>),
}

pub struct Graded<'a> {
    pub game: Cow<'a, Game>,
    pub question: Question,
    pub grade: Grade,
}

/// A subject, and the rules that it is held to.
pub struct Hearing<'a, 's> {
    pub examiner: &'a mut Examiner<'s>,
    pub oracle: &'a Oracle,
    /// Whether an answer under another reading of a ruling is wrong.
    pub strict: bool,
}

impl Hearing<'_, '_> {
    /// Puts one question, unless it is out of bounds.
    pub fn put(&mut self, game: &Game, question: &Question) -> Option<Grade> {
        let answer = self.examiner.ask(game, question)?;
        Some(self.grade(game, question, &answer))
    }

    /// Puts the probes of one game, all at once.
    pub fn put_all<'a>(&mut self, game: &Game, probes: Vec<Probe<'a>>) -> Vec<Graded<'a>> {
        let at = terms::query(game);
        let request = |probe: &Probe| match &probe.game {
            Cow::Borrowed(_) => (at.clone(), probe.question.clone()),
            Cow::Owned(longer) => (terms::query(longer), probe.question.clone()),
        };
        let requests: Vec<(Query, Question)> = probes.iter().map(request).collect();
        let answers = self.examiner.ask_all(&requests);
        let mut graded = Vec::new();
        for (Probe { game, question }, answer) in probes.into_iter().zip(answers) {
            graded.push(Graded { grade: self.grade(&game, &question, &answer), game, question });
        }
        graded
    }

    pub fn grade(&mut self, game: &Game, question: &Question, answer: &Answer<Reply>) -> Grade {
        if *answer == Err(Trouble::Unsupported) {
            return Grade::Skipped;
        }
        let Some(mismatch) = compare(self.oracle, game, question, answer) else { return Grade::Right };
        match readings::explaining(self.examiner, self.oracle, game, question, answer) {
            Some(names) if !self.strict => Grade::Differs(names, Box::new(mismatch)),
            _ => Grade::Wrong(Box::new(mismatch)),
        }
    }
}
