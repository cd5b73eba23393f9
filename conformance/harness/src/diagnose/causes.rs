//! Tracing a wrong answer, and finding the cause of each of its symptoms.

use shinpan_report::FailureKind;
use shinpan_spec::Clause;
use shinpan_subject::{Feature, Question};

use super::blame::Blame;
use super::collisions::{colliding_twin, smallest_collision};
use super::descent::descend;
use super::experiments::{condition_in_the_way, is_forced_and_of_one_file, turns_on_the_king, turns_on_the_other_king};
use super::isolate::isolate;
use super::locate::{in_the_list, locate};
use super::records::smallest_record;
use super::symptoms::{Symptom, symptoms};
use super::trial::Trial;
use super::upstream::earlier_mistake;
use crate::judge::{Grade, Hearing};

/// A result may follow from a list of moves, that from a list of replies, and that from a misread position.
const STEPS_UPSTREAM: usize = 3;

pub struct Diagnosis {
    pub blame: Blame,
    pub smallest: Trial,
    /// What the wrong answer breaks on its face, before it is traced to an earlier mistake or tried by experiment.
    pub apparent: Vec<Clause>,
}

impl Diagnosis {
    /// What can be said without asking anything more.
    pub fn at_a_glance(hearing: &mut Hearing, trial: Trial, hint: &[Clause]) -> Vec<Diagnosis> {
        let diagnosis = |symptom: &Symptom| Diagnosis {
            blame: symptom.blame(&trial, false, hint),
            smallest: trial.clone(),
            apparent: Vec::new(),
        };
        symptoms(hearing, &trial).iter().map(diagnosis).collect()
    }
}

/// Every cause that the answer shows. `hint` is what the case was written to test.
pub fn diagnose(hearing: &mut Hearing, trial: Trial, hint: &[Clause]) -> Vec<Diagnosis> {
    let mut found: Vec<Diagnosis> = Vec::new();
    for diagnosis in causes(hearing, trial, hint, STEPS_UPSTREAM) {
        match found.iter_mut().find(|other| other.blame == diagnosis.blame) {
            Some(alike) => alike.apparent.extend(diagnosis.apparent),
            None => found.push(diagnosis),
        }
    }
    found
}

fn causes(hearing: &mut Hearing, trial: Trial, hint: &[Clause], steps_left: usize) -> Vec<Diagnosis> {
    if let Some(twin) = colliding_twin(&trial) {
        // Two positions that the subject reads as one have one key, and rightly.
        let misread = [&trial.game, twin].into_iter().find_map(|game| Trial::put(hearing, game, Question::Play));
        if let Some(misread) = misread.filter(|_| steps_left > 0) {
            return causes(hearing, misread, &[], steps_left - 1);
        }
        let smallest = smallest_collision(hearing, &trial, twin);
        return Diagnosis::at_a_glance(hearing, smallest, hint);
    }
    if matches!(trial.question, Question::Read(_) | Question::Write(_)) {
        let smallest = smallest_record(hearing, trial);
        return Diagnosis::at_a_glance(hearing, smallest, hint);
    }
    let mut trial = locate(hearing, trial);
    if trial.mismatch.kind() == FailureKind::Wrong && matches!(trial.question, Question::Perft(_)) {
        let descended = descend(hearing, trial);
        trial = locate(hearing, descended);
    }
    let trial = in_the_list(hearing, &trial).unwrap_or(trial);
    let mut found = Vec::new();
    for symptom in symptoms(hearing, &trial) {
        let smallest = isolate(hearing, &trial, &symptom, hint);
        let goes_on = steps_left > 0 && trial.mismatch.kind() == FailureKind::Wrong;
        let apparent = symptom.blame(&smallest, can_load(hearing), hint).clauses;
        match goes_on.then(|| earlier_mistake(hearing, &smallest, &symptom)).flatten() {
            Some(earlier) => {
                let upstream = causes(hearing, earlier, &[], steps_left - 1);
                found.extend(upstream.into_iter().map(|it| Diagnosis { apparent: apparent.clone(), ..it }));
            }
            None => {
                found.push(Diagnosis { blame: blame(hearing, &trial, &smallest, &symptom, hint), smallest, apparent })
            }
        }
    }
    found
}

fn can_load(hearing: &Hearing) -> bool {
    !hearing.examiner.hello.features.contains(&Feature::StartOnly)
}

fn blame(hearing: &mut Hearing, original: &Trial, smallest: &Trial, symptom: &Symptom, hint: &[Clause]) -> Blame {
    let can_load = can_load(hearing);
    let guess = symptom.blame(smallest, can_load, hint);
    if smallest.mismatch.kind() != FailureKind::Wrong || smallest.question == Question::Checks {
        return guess;
    }
    match (symptom, &smallest.question) {
        (Symptom::Refuses(mv), _) if !guess.is_about_the_king() && turns_on_the_king(hearing, smallest, *mv) => {
            Blame::of_a_phantom_threat()
        }
        (Symptom::Refuses(mv), _) if !guess.is_about_the_king() && turns_on_the_other_king(hearing, smallest, *mv) => {
            Blame::of_a_phantom_attack()
        }
        (Symptom::Refuses(mv), _)
            if guess.clauses == [Clause::PromotionZone] && is_forced_and_of_one_file(hearing, smallest, *mv) =>
        {
            Blame::of_a_forced_promotion(&smallest.game, *mv)
        }
        // Shrinking takes every declaration to its limits, which would make them all look guilty.
        (Symptom::Other, Question::Search) => symptom.blame(original, false, hint),
        (Symptom::Other, Question::Declare) => {
            let guess = symptom.blame(original, false, hint);
            let is_sound =
                original.game.rules().declare(original.game.position()).is_some_and(|it| it.broken.is_empty());
            if is_sound && can_load {
                Blame::of_a_refused_declaration(condition_in_the_way(hearing, original))
            } else {
                guess
            }
        }
        (Symptom::Other, Question::Perft(2..)) if !hearing.strict => {
            mixture_of_readings(hearing, smallest).unwrap_or(guess)
        }
        (Symptom::Other, Question::Outcome | Question::Notate(_)) if hearing.strict => {
            reading_followed(hearing, original).unwrap_or(guess)
        }
        _ => guess,
    }
}

/// A result that only `--strict` fails breaks the clause of the reading that gives it.
fn reading_followed(hearing: &mut Hearing, Trial { game, question, mismatch }: &Trial) -> Option<Blame> {
    let mut leniently = Hearing { examiner: hearing.examiner, oracle: hearing.oracle, strict: false };
    let Grade::Differs(names, _) = leniently.grade(game, question, &mismatch.actual) else { return None };
    let (_, reading) = game.rules().variant().readings().find(|(name, _)| names.iter().any(|it| it == name))?;
    Some(Blame::of_a_reading(reading))
}

/// A count is wrong although its parts are not, if each part follows another reading and no one reading fits them all.
fn mixture_of_readings(hearing: &mut Hearing, count: &Trial) -> Option<Blame> {
    let mut strictly = Hearing { examiner: hearing.examiner, oracle: hearing.oracle, strict: true };
    let part = descend(&mut strictly, count.clone());
    let symptom = symptoms(&strictly, &part).into_iter().find(|symptom| *symptom != Symptom::Other)?;
    Some(Blame::of_mixed_readings(symptom.blame(&part, false, &[]).clauses))
}
