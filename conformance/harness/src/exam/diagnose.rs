//! From a wrong answer to its causes: each with the clause that it breaks and the smallest game that shows it.

use shinpan_reference::Game;
use shinpan_spec::{Clause, Move, Square};
use shinpan_subject::{Feature, Question};

use super::blame::{self, Blame};
use super::judge::Mismatch;
use super::{Examiner, Ruling, descent, readings, shrink};
use crate::engaged::{allowing, distance, moved_piece};
use crate::oracle::{self, Oracle};
use crate::report::Kind;

/// One answer seldom shows more faults than this, and the other cases will show the rest.
const MAX_SYMPTOMS: usize = 4;
const SHRINK_QUESTIONS: usize = 400;
/// Each crash costs a restart, so only a run's first few are shrunk, and with fewer questions.
const CRASHES_SHRUNK: usize = 4;
const SHRINK_CRASHES: usize = 60;
/// A subject that cannot load a position replays a whole game for each question.
const SHRINK_REPLAYS: usize = 8;

/// A question that was answered wrongly.
#[derive(Clone, Debug)]
pub struct Trial {
    pub game: Game,
    pub question: Question,
    pub mismatch: Mismatch,
}

impl Trial {
    /// Puts a question, and returns it if it is answered wrongly.
    pub fn put(examiner: &mut Examiner, oracle: &Oracle, game: &Game, question: Question) -> Option<Trial> {
        match examiner.examine(oracle, game, &question)? {
            Ruling::Wrong(mismatch) => Some(Trial { game: game.clone(), question, mismatch: *mismatch }),
            _ => None,
        }
    }
}

pub struct Diagnosis {
    pub clauses: Vec<Clause>,
    pub summary: String,
    pub smallest: Trial,
}

/// One thing that is wrong with an answer.
#[derive(Clone, Debug, PartialEq)]
enum Symptom {
    Allows(String),
    Refuses(Move),
    Other,
}

/// Every cause that the answer shows. `hint` is what the case was written to test.
pub fn diagnose(examiner: &mut Examiner, oracle: &Oracle, trial: Trial, hint: &[Clause]) -> Vec<Diagnosis> {
    examiner.crashes_diagnosed += usize::from(trial.mismatch.kind() == Kind::Crashed);
    if trial.mismatch.kind() == Kind::TimedOut
        || (trial.mismatch.kind() == Kind::Crashed && examiner.crashes_diagnosed > CRASHES_SHRUNK)
    {
        let Blame { clauses, summary } = blame_for(&trial, &Symptom::Other, false, hint);
        return vec![Diagnosis { clauses, summary, smallest: trial }];
    }
    let mut trial = locate(examiner, oracle, trial);
    if trial.mismatch.kind() == Kind::Wrong && matches!(trial.question, Question::Perft(_)) {
        let descended = descent::descend(examiner, oracle, trial);
        trial = locate(examiner, oracle, descended);
    }
    let trial = in_the_list(examiner, oracle, &trial).unwrap_or(trial);
    let mut found: Vec<Diagnosis> = Vec::new();
    for symptom in symptoms(oracle, &trial, examiner.strict) {
        let diagnosis = isolate(examiner, oracle, &trial, &symptom, hint);
        if !found.iter().any(|other| (&other.clauses, &other.summary) == (&diagnosis.clauses, &diagnosis.summary)) {
            found.push(diagnosis);
        }
    }
    found
}

/// The move list, if it too lacks the move that `legal` refused. What else it lacks says much more about why.
fn in_the_list(examiner: &mut Examiner, oracle: &Oracle, trial: &Trial) -> Option<Trial> {
    let refused = trial.mismatch.missing.first().filter(|_| matches!(trial.question, Question::Legal(_)))?;
    Trial::put(examiner, oracle, &trial.game, Question::Moves)
        .filter(|listed| listed.mismatch.missing.contains(refused))
}

/// What the answer seems to show, without troubling the subject. Equal sketches most likely have equal causes.
pub fn sketch(oracle: &Oracle, trial: &Trial, strict: bool) -> Vec<(Vec<Clause>, String)> {
    let blames = symptoms(oracle, trial, strict).into_iter().map(|symptom| blame_for(trial, &symptom, false, &[]));
    blames.map(|blame| (blame.clauses, blame.summary)).collect()
}

/// Tells a fault in the last position from one in playing the moves that led to it.
fn locate(examiner: &mut Examiner, oracle: &Oracle, trial: Trial) -> Trial {
    let game = &trial.game;
    if game.moves().is_empty() {
        return trial;
    }
    let bare = Game::new(&oracle.rules, game.position().clone()).ok().filter(|bare| bare.ending() == game.ending());
    if let Some(same) = bare.and_then(|bare| Trial::put(examiner, oracle, &bare, trial.question.clone())) {
        return same;
    }
    let question = if examiner.may_ask(&oracle::prefix(game, 0).unwrap_or(game.clone()), &Question::Play) {
        Question::Play
    } else {
        trial.question.clone()
    };
    let mut wrong_after = |plies| Trial::put(examiner, oracle, &oracle::prefix(game, plies)?, question.clone());
    // A subject that stopped at a refused move looks right whenever the game returns there, but never twice running.
    let mut wrong_by = |plies: usize| wrong_after(plies).or_else(|| wrong_after(plies.checked_sub(1)?));
    let Some(mut earliest) = wrong_by(game.moves().len()).or_else(|| wrong_by(game.moves().len() - 1)) else {
        // A move that ends the game cannot be followed by `play`, so only this shows that it was refused.
        return refused_move(examiner, oracle, game).unwrap_or(trial);
    };
    let mut right_below = 0;
    while right_below < earliest.game.moves().len() {
        let middle = (right_below + earliest.game.moves().len()) / 2;
        match wrong_by(middle) {
            Some(earlier) => earliest = earlier,
            None => right_below = middle + 1,
        }
    }
    refused_move(examiner, oracle, &earliest.game).unwrap_or(earliest)
}

/// The move list before the game's last move, if it lacks that move.
fn refused_move(examiner: &mut Examiner, oracle: &Oracle, game: &Game) -> Option<Trial> {
    let last = oracle.variant().board().write_move(*game.moves().last()?);
    let before = oracle::prefix(game, game.moves().len() - 1)?;
    let mut questions = [Question::Moves, Question::Legal(last.clone())].into_iter();
    questions.find_map(|question| {
        Trial::put(examiner, oracle, &before, question).filter(|trial| trial.mismatch.missing.contains(&last))
    })
}

fn symptoms(oracle: &Oracle, trial: &Trial, strict: bool) -> Vec<Symptom> {
    let (rules, position, board) = (&oracle.rules, trial.game.position(), oracle.variant().board());
    let mismatch = &trial.mismatch;
    // Beside a real fault, a move that another reading explains is still no fault.
    let is_fault = |text: &&String| strict || !readings::is_disputed(oracle, &trial.game, text);
    let all_disputed = !mismatch.allowed.iter().chain(&mismatch.missing).any(|text| is_fault(&text));
    let counts = |text: &&String| all_disputed || is_fault(text);

    let mut allowed: Vec<(Vec<Clause>, &String)> = mismatch
        .allowed
        .iter()
        .filter(counts)
        .map(|text| (blame::for_allowed(&trial.game, text).clauses, text))
        .collect();
    allowed.sort_by_key(|(clauses, _)| (clauses.len(), clauses.clone()));
    let mut missing: Vec<Move> =
        mismatch.missing.iter().filter(counts).filter_map(|text| board.read_move(text).ok()).collect();
    let length = |mv: Move| if let Move::Board { from, to, .. } = mv { distance(from, to) } else { 0 };
    missing.sort_by_cached_key(|&mv| (allowing(rules, position, mv).len(), length(mv), mv));

    let mut symptoms = Vec::new();
    let mut blamed: Vec<Clause> = Vec::new();
    for (clauses, text) in allowed {
        if clauses.iter().any(|clause| !blamed.contains(clause)) {
            blamed.extend(clauses);
            symptoms.push(Symptom::Allows(text.clone()));
        }
    }
    symptoms.truncate(MAX_SYMPTOMS - usize::from(!missing.is_empty()));
    let mut pieces = Vec::new();
    for mv in missing {
        let piece = moved_piece(position, mv).filter(|_| matches!(mv, Move::Board { .. }));
        if !pieces.contains(&piece) && symptoms.len() < MAX_SYMPTOMS {
            pieces.push(piece);
            symptoms.push(Symptom::Refuses(mv));
        }
    }
    if symptoms.is_empty() || !mismatch.repeated.is_empty() {
        symptoms.push(Symptom::Other);
    }
    symptoms
}

fn blame_for(trial: &Trial, symptom: &Symptom, is_isolated: bool, hint: &[Clause]) -> Blame {
    match symptom {
        Symptom::Allows(text) => blame::for_allowed(&trial.game, text),
        Symptom::Refuses(mv) => blame::for_missing(&trial.game, *mv, &trial.mismatch, is_isolated),
        Symptom::Other => blame::for_answer(&trial.game, &trial.question, &trial.mismatch, hint),
    }
}

/// Shrinks the game for as long as it shows the symptom, and blames what is left.
fn isolate(examiner: &mut Examiner, oracle: &Oracle, trial: &Trial, symptom: &Symptom, hint: &[Clause]) -> Diagnosis {
    let board = oracle.variant().board();
    let at_first = blame_for(trial, symptom, false, hint);
    let focus = match symptom {
        Symptom::Allows(text) => board.read_move(text).ok(),
        Symptom::Refuses(mv) => Some(*mv),
        Symptom::Other => None,
    };
    let keep: Vec<Square> = match focus {
        Some(Move::Board { from, to, .. }) => vec![from, to],
        other => other.map(Move::destination).into_iter().collect(),
    };
    let from_the_start = examiner.hello.features.contains(&Feature::StartOnly);
    let budget = match trial.mismatch.kind() {
        _ if trial.question == Question::Start => 0,
        Kind::TimedOut => 0,
        Kind::Crashed => SHRINK_CRASHES,
        _ if from_the_start => SHRINK_REPLAYS,
        _ => SHRINK_QUESTIONS,
    };
    let mut smallest = trial.clone();
    shrink::shrink(&trial.game, &keep, from_the_start, budget, |game| {
        if let Some(mv) = focus {
            // The move must stay the same move, wrong for no new reason.
            let forbidding = oracle.rules.forbidding(game.position(), mv);
            let is_same_case = match symptom {
                Symptom::Allows(_) => {
                    !forbidding.is_empty() && forbidding.iter().all(|clause| at_first.clauses.contains(clause))
                }
                _ => forbidding.is_empty(),
            };
            if !is_same_case || moved_piece(game.position(), mv) != moved_piece(trial.game.position(), mv) {
                return None;
            }
        }
        let shown = Trial::put(examiner, oracle, game, trial.question.clone()).filter(|smaller| match symptom {
            Symptom::Allows(text) => smaller.mismatch.allowed.contains(text),
            Symptom::Refuses(mv) => smaller.mismatch.missing.contains(&board.write_move(*mv)),
            Symptom::Other => is_same_fault(trial, smaller, &at_first, hint),
        });
        Some(shown.map(|smaller| smallest = smaller).is_some())
    });
    // Shrinking takes every declaration to its limits, which would make them all look guilty.
    let is_declaration = matches!((symptom, &trial.question), (Symptom::Other, Question::Declare | Question::Search));
    let Blame { clauses, summary } =
        if is_declaration { at_first } else { blame_for(&smallest, symptom, !from_the_start, hint) };
    Diagnosis { clauses, summary, smallest }
}

fn is_same_fault(original: &Trial, smaller: &Trial, blame: &Blame, hint: &[Clause]) -> bool {
    let other = blame_for(smaller, &Symptom::Other, false, hint);
    let same_kind = smaller.mismatch.kind() == original.mismatch.kind()
        && smaller.mismatch.repeated.is_empty() == original.mismatch.repeated.is_empty();
    let clause_matters = original.mismatch.kind() == Kind::Wrong && !matches!(original.question, Question::Perft(_));
    same_kind && other.summary == blame.summary && (!clause_matters || other.clauses.first() == blame.clauses.first())
}
