//! Asking a subject about one variant, and grading what it says.

use std::borrow::Cow;
use std::collections::BTreeSet;

use fastrand::Rng;
use shinpan_oracle::{Oracle, terms};
use shinpan_reference::Game;
use shinpan_report::Omission;
use shinpan_subject::{Answer, Op, Question, Reply, Trouble};

use super::compare::{Mismatch, compare};
use super::readings;
use crate::ask::{Bounds, Effort, Examiner, Probe, Request, probes, probes_of_exhibit};
use crate::generate::{Exhibit, Survey};

/// What came of one question.
#[derive(Debug)]
pub enum Grade {
    Right,
    /// Right, as resigning always is.
    Resigned,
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

/// What came of all the questions about one game.
pub struct Asked<'a> {
    pub game: &'a Game,
    pub survey: Survey,
    pub results: Vec<Graded<'a>>,
    /// What kept the game from the subject, if anything did.
    pub bar: Option<Omission>,
}

impl Asked<'_> {
    pub fn answered_ops(&self) -> BTreeSet<Op> {
        let answered = self.results.iter().filter(|result| !matches!(result.grade, Grade::Skipped | Grade::Resigned));
        answered.map(|result| result.question.op()).collect()
    }

    pub fn has_a_wrong_answer(&self) -> bool {
        self.results.iter().any(|result| matches!(result.grade, Grade::Wrong(_)))
    }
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

    /// Puts every op that is within bounds, all at once.
    pub fn put_all<'a>(&mut self, game: &'a Game, survey: Survey, effort: Effort, rng: &mut Rng) -> Asked<'a> {
        let probes = probes(&self.examiner.hello, self.oracle, game, &survey, effort, rng);
        let answers = self.examiner.ask_all(&requests(game, &probes));
        self.graded(game, survey, probes, answers)
    }

    /// Puts what it takes to see the facts of some games of the sweep, which `op` decides, all at once.
    ///
    /// It stops after a game on which the subject crashes or hangs, but always takes the first.
    pub fn put_exhibits<'a>(&mut self, exhibits: &[&'a Exhibit], op: Op) -> Vec<Asked<'a>> {
        let probes: Vec<Vec<Probe>> =
            exhibits.iter().map(|it| probes_of_exhibit(&self.examiner.hello, it, op)).collect();
        let (mut all, mut ends) = (Vec::new(), Vec::new());
        for (exhibit, probes) in exhibits.iter().zip(&probes) {
            all.extend(requests(&exhibit.game, probes));
            ends.push(all.len());
        }
        let mut answers = self.examiner.ask_cases(&all, &ends).into_iter();
        let answered = ends.partition_point(|&end| end <= answers.len());
        let graded = |(exhibit, probes): (&&'a Exhibit, Vec<Probe<'a>>)| {
            let survey = Survey { legal: self.oracle.legal_moves(exhibit.game.position()), probed: Vec::new() };
            let answers = answers.by_ref().take(probes.len()).collect();
            self.graded(&exhibit.game, survey, probes, answers)
        };
        exhibits.iter().zip(probes).take(answered).map(graded).collect()
    }

    fn graded<'a>(
        &mut self,
        game: &'a Game,
        survey: Survey,
        probes: Vec<Probe<'a>>,
        answers: Vec<Answer<Reply>>,
    ) -> Asked<'a> {
        let bar = if probes.is_empty() { Bounds::new(&self.examiner.hello, game).bar } else { None };
        let mut results = Vec::new();
        for (Probe { game, question }, answer) in probes.into_iter().zip(answers) {
            results.push(Graded { grade: self.grade(&game, &question, &answer), game, question });
        }
        Asked { game, survey, results, bar }
    }

    pub fn grade(&mut self, game: &Game, question: &Question, answer: &Answer<Reply>) -> Grade {
        if *answer == Err(Trouble::Unsupported) {
            return Grade::Skipped;
        }
        if matches!(answer, Ok(Reply::BestMove(choice)) if choice == "resign") {
            return Grade::Resigned;
        }
        let Some(mismatch) = compare(self.oracle, game, question, answer) else { return Grade::Right };
        let readings =
            if self.strict { None } else { readings::explaining(self.examiner, self.oracle, game, question, answer) };
        match readings {
            Some(names) => Grade::Differs(names, Box::new(mismatch)),
            None => Grade::Wrong(Box::new(mismatch)),
        }
    }
}

fn requests(game: &Game, probes: &[Probe]) -> Vec<Request> {
    let at = terms::query(game);
    let request = |probe: &Probe| match &probe.game {
        Cow::Borrowed(_) => (at.clone(), probe.question.clone()),
        Cow::Owned(longer) => (terms::query(longer), probe.question.clone()),
    };
    probes.iter().map(request).collect()
}
