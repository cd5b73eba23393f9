//! Splitting a wrong answer into the separate things that are wrong with it.

use shinpan_spec::{Board, Clause, Move};
use shinpan_subject::Question;

use super::blame::{self, Blame};
use super::trial::Trial;
use crate::judge::{Hearing, is_disputed};

/// One answer seldom shows more faults than this, and the other cases will show the rest.
const MAX_SYMPTOMS: usize = 4;

/// One thing that is wrong with an answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Symptom {
    Allows(String),
    Refuses(Move),
    Other,
}

impl Symptom {
    pub fn mv(&self, board: Board) -> Option<Move> {
        match self {
            Symptom::Allows(text) => board.read_move(text).ok(),
            Symptom::Refuses(mv) => Some(*mv),
            Symptom::Other => None,
        }
    }

    /// `is_isolated` says that the game has been shrunk, and `hint` is what the case was written to test.
    pub fn blame(&self, trial: &Trial, is_isolated: bool, hint: &[Clause]) -> Blame {
        match self {
            Symptom::Allows(text) => blame::for_allowed(&trial.game, text),
            Symptom::Refuses(mv) if trial.question == Question::Checks => blame::for_a_missing_check(&trial.game, *mv),
            Symptom::Refuses(mv) => blame::for_missing(&trial.game, *mv, &trial.mismatch, is_isolated),
            Symptom::Other => blame::for_answer(&trial.game, &trial.question, &trial.mismatch, hint),
        }
    }
}

/// What the answer seems to show, without troubling the subject. Equal sketches most likely have equal causes.
pub fn sketch(hearing: &Hearing, trial: &Trial) -> Vec<Blame> {
    symptoms(hearing, trial).iter().map(|symptom| symptom.blame(trial, false, &[])).collect()
}

pub fn symptoms(hearing: &Hearing, trial: &Trial) -> Vec<Symptom> {
    let mismatch = &trial.mismatch;
    // Beside a real fault, a move that another reading explains is still no fault.
    let is_fault = |text: &&String| hearing.strict || !is_disputed(hearing.oracle, &trial.game, text);
    let all_disputed = !mismatch.allowed.iter().chain(&mismatch.missing).any(|text| is_fault(&text));
    let counts = |text: &&String| all_disputed || is_fault(text);

    // A move that is misspelt is missing too.
    let misspelt =
        mismatch.allowed.iter().filter(|text| trial.game.position().board().read_move(text).is_err()).count();
    let refusals = if mismatch.missing.len() > misspelt {
        one_a_piece(trial, mismatch.missing.iter().filter(counts))
    } else {
        Vec::new()
    };
    let mut symptoms = one_a_clause(trial, mismatch.allowed.iter().filter(counts));
    symptoms.truncate(MAX_SYMPTOMS - usize::from(!refusals.is_empty()));
    symptoms.extend(refusals);
    symptoms.truncate(MAX_SYMPTOMS);
    if symptoms.is_empty() || !mismatch.repeated.is_empty() {
        symptoms.push(Symptom::Other);
    }
    symptoms
}

/// For each clause that is broken, the wrongly allowed move that breaks the fewest others.
fn one_a_clause<'a>(trial: &Trial, allowed: impl Iterator<Item = &'a String>) -> Vec<Symptom> {
    let mut allowed: Vec<(Vec<Clause>, &String)> =
        allowed.map(|text| (blame::for_allowed(&trial.game, text).clauses, text)).collect();
    allowed.sort_by_key(|(clauses, _)| (clauses.len(), clauses.clone()));
    let (mut symptoms, mut blamed) = (Vec::new(), Vec::new());
    for (clauses, text) in allowed {
        if clauses.iter().any(|clause| !blamed.contains(clause)) {
            blamed.extend(clauses);
            symptoms.push(Symptom::Allows(text.clone()));
        }
    }
    symptoms
}

/// The plainest missing move of each piece, and the plainest missing drop.
fn one_a_piece<'a>(trial: &Trial, missing: impl Iterator<Item = &'a String>) -> Vec<Symptom> {
    let (rules, position) = (trial.game.rules(), trial.game.position());
    let mut missing: Vec<Move> = missing.filter_map(|text| position.board().read_move(text).ok()).collect();
    let length = |mv: Move| if let Move::Board { from, to, .. } = mv { from.distance(to) } else { 0 };
    missing.sort_by_cached_key(|&mv| (rules.allowing(position, mv).len(), length(mv), mv));
    let (mut symptoms, mut pieces) = (Vec::new(), Vec::new());
    for mv in missing {
        let piece = position.moved_piece(mv).filter(|_| matches!(mv, Move::Board { .. }));
        if !pieces.contains(&piece) {
            pieces.push(piece);
            symptoms.push(Symptom::Refuses(mv));
        }
    }
    symptoms
}
