//! Asking a subject about one variant, and grading what it says.

use std::borrow::Cow;
use std::collections::BTreeSet;

use fastrand::Rng;
use shinpan_oracle::{Oracle, terms};
use shinpan_reference::Game;
use shinpan_report::{Chance, Omission};
use shinpan_subject::{Answer, Op, Question, Reply, Trouble};

use super::compare::compare;
use super::grade::Grade;
use super::keys::Keys;
use super::{readings, records, searches};
use crate::ask::{Bounds, Effort, Examiner, Probe, Request, probes, probes_of_exhibit};
use crate::generate::{Exhibit, FactKind, Survey, keyed};

pub struct Graded<'a> {
    pub game: Cow<'a, Game>,
    pub question: Question,
    pub grade: Grade,
    /// What a search had the chance to do, and whether it did.
    pub chance: Option<(Chance, bool)>,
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

impl<'s> Hearing<'_, 's> {
    /// Puts one question, unless it is out of bounds.
    pub fn put(&mut self, game: &Game, question: &Question) -> Option<Grade> {
        let answer = self.examiner.ask(game, question)?;
        match (&answer, keyed::loaded(game)) {
            (Ok(Reply::Key(_)), Some(loaded)) => self.put_keys(game, &loaded),
            _ => Some(self.grade(game, question, &answer)),
        }
    }

    /// Asks for two keys. The grade is the first game's, unless the other has more moves.
    pub fn put_keys(&mut self, game: &Game, twin: &Game) -> Option<Grade> {
        let keys = self.keys().ask(&[twin, game])?;
        self.keys().grade(&[(twin, &keys[0]), (game, &keys[1])]).pop()
    }

    pub fn keys(&mut self) -> Keys<'_, 's> {
        Keys { examiner: self.examiner, oracle: self.oracle }
    }

    /// Puts every op that is within bounds, all at once.
    pub fn put_all<'a>(&mut self, game: &'a Game, survey: Survey, effort: Effort, rng: &mut Rng) -> Asked<'a> {
        let probes = probes(&self.examiner.hello, self.oracle, game, &survey, effort, rng);
        let restarts = self.examiner.restarts;
        let answers = self.examiner.ask_all(&requests(game, &probes));
        self.graded(game, survey, probes, answers, self.examiner.restarts == restarts)
    }

    /// Puts what it takes to see the facts of some games of the sweep, all at once.
    ///
    /// It stops after a game on which the subject crashes or hangs, but always takes the first.
    pub fn put_exhibits<'a>(&mut self, exhibits: &[&'a Exhibit], kind: &FactKind) -> Vec<Asked<'a>> {
        let probes: Vec<Vec<Probe>> =
            exhibits.iter().map(|it| probes_of_exhibit(&self.examiner.hello, self.oracle, it, kind)).collect();
        let (mut all, mut ends) = (Vec::new(), Vec::new());
        for (exhibit, probes) in exhibits.iter().zip(&probes) {
            all.extend(requests(&exhibit.game, probes));
            ends.push(all.len());
        }
        let restarts = self.examiner.restarts;
        let mut answers = self.examiner.ask_cases(&all, &ends).into_iter();
        let is_one_process = self.examiner.restarts == restarts;
        let answered = ends.partition_point(|&end| end <= answers.len());
        let graded = |(exhibit, probes): (&&'a Exhibit, Vec<Probe<'a>>)| {
            let survey = Survey { legal: self.oracle.legal_moves(exhibit.game.position()), probed: Vec::new() };
            let answers = answers.by_ref().take(probes.len()).collect();
            self.graded(&exhibit.game, survey, probes, answers, is_one_process)
        };
        exhibits.iter().zip(probes).take(answered).map(graded).collect()
    }

    fn graded<'a>(
        &mut self,
        game: &'a Game,
        survey: Survey,
        probes: Vec<Probe<'a>>,
        answers: Vec<Answer<Reply>>,
        is_one_process: bool,
    ) -> Asked<'a> {
        let bar = if probes.is_empty() { Bounds::new(&self.examiner.hello, game).bar } else { None };
        let keyed: Vec<(&Game, &str)> = probes.iter().zip(&answers).filter_map(with_its_key).collect();
        let mut of_keys = if is_one_process { self.keys().grade(&keyed) } else { Vec::new() }.into_iter();
        let mut results = Vec::new();
        for (Probe { game, question }, answer) in probes.into_iter().zip(answers) {
            let grade = match answer {
                Ok(Reply::Key(_)) => of_keys.next().unwrap_or(Grade::Inconclusive),
                _ => self.grade(&game, &question, &answer),
            };
            let chance =
                searches::chance(&game, &answer, &grade).or_else(|| records::chance(&game, &question, &answer));
            results.push(Graded { chance, grade, game, question });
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
        let Some(mismatch) = compare(self.oracle, game, question, answer) else {
            return searches::credit(self.examiner, game, answer);
        };
        if let Some(grade) = searches::excuse(self.examiner, self.strict, game, question, &mismatch) {
            return grade;
        }
        if self.strict {
            return Grade::Wrong(Box::new(mismatch));
        }
        if let Some(grade) = records::excuse(self.examiner, self.oracle, game, question, &mismatch) {
            return grade;
        }
        match readings::explaining(self.examiner, self.oracle, game, question, answer) {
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

fn with_its_key<'a>((probe, answer): (&'a Probe, &'a Answer<Reply>)) -> Option<(&'a Game, &'a str)> {
    if let Ok(Reply::Key(key)) = answer { Some((&probe.game, key)) } else { None }
}
