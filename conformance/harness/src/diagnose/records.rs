//! Tracing a misread or miswritten record to one feature or one move, and shrinking it.

use shinpan_oracle::records::{Flaw, flaw as record_flaw};
use shinpan_records::handicaps;
use shinpan_reference::Game;
use shinpan_report::FailureKind;
use shinpan_subject::Question;

use super::shrink::{Attempt, shrink};
use super::trial::Trial;
use crate::generate::Style;
use crate::judge::Hearing;

const SHRINK_QUESTIONS: usize = 150;
/// Each crash costs a restart.
const SHRINK_CRASHES: usize = 20;

/// How the record of any game is asked about.
#[derive(Clone, Copy)]
enum Asking<'a> {
    InStyle(&'static Style),
    AsBefore(&'a Question),
}

impl Asking<'_> {
    /// `None` for a fixture's text, which is not made from its game.
    fn of(question: &Question) -> Option<Asking<'_>> {
        match question {
            Question::Read(record) => Style::of(record).map(Asking::InStyle),
            other => Some(Asking::AsBefore(other)),
        }
    }

    /// `None` if the game cannot be asked about so, and else whether it is answered wrongly.
    fn put(self, hearing: &mut Hearing, game: &Game) -> Option<Option<Trial>> {
        let question = match self {
            Asking::InStyle(style) => style.question(game)?,
            Asking::AsBefore(question) => question.clone(),
        };
        hearing.examiner.may_ask(game, &question).then(|| Trial::put(hearing, game, question))
    }

    fn fails(self, hearing: &mut Hearing, game: &Game) -> Option<Trial> {
        self.put(hearing, game).flatten()
    }
}

/// The plain record of the same game, if that fails and the question was about another.
fn without_the_feature(hearing: &mut Hearing, game: &Game, question: &Question) -> Option<Trial> {
    let Question::Read(record) = question else { return None };
    let has_a_feature = Style::of(record).is_none_or(|style| !style.is_plain());
    has_a_feature.then(|| Asking::InStyle(Style::plain(record.format)).fails(hearing, game))?
}

/// The record with only what it takes to fail: no feature, unless that is the cause, and no move after the fault.
pub fn traced_record(hearing: &mut Hearing, trial: Trial) -> Trial {
    if trial.mismatch.kind() == FailureKind::TimedOut {
        return trial;
    }
    let trial = without_the_feature(hearing, &trial.game, &trial.question).unwrap_or(trial);
    match Asking::of(&trial.question.clone()) {
        Some(asking) => shortest(hearing, trial, asking),
        None => trial,
    }
}

/// The same, with as few pieces as will do.
pub fn smallest_record(hearing: &mut Hearing, trial: Trial) -> Trial {
    let traced = traced_record(hearing, trial);
    let question = traced.question.clone();
    match Asking::of(&question).filter(|_| traced.mismatch.kind() != FailureKind::TimedOut) {
        None => traced,
        Some(asking @ Asking::InStyle(style)) if !style.is_plain() => {
            shrunk(hearing, traced, asking, |hearing, game| without_the_feature(hearing, game, &question).is_none())
        }
        Some(asking) => plain_fault(hearing, traced, asking),
    }
}

/// A fault of the first position has no moves left, and any other has to go on ending in the move that goes wrong.
fn plain_fault(hearing: &mut Hearing, traced: Trial, asking: Asking) -> Trial {
    let last_move = |game: &Game| game.last_move().map(|(before, mv)| (before.moved_piece(mv), mv));
    let (variant, first, last) = (traced.game.rules().variant(), traced.game.first(), last_move(&traced.game));
    if last.is_none() && (first.same_as(variant.start()) || handicaps::of_position(variant, first).is_some()) {
        return traced;
    }
    shrunk(hearing, traced, asking, |hearing, game| {
        let before = game.moves().len().checked_sub(1).and_then(|plies| game.prefix(plies));
        last_move(game) == last && before.is_none_or(|before| asking.fails(hearing, &before).is_none())
    })
}

/// The shortest start of the game that fails, found by halving.
fn shortest(hearing: &mut Hearing, mut trial: Trial, asking: Asking) -> Trial {
    let (game, mut right_below) = (trial.game.clone(), 0);
    while right_below < trial.game.moves().len() {
        let middle = if right_below == 0 { 0 } else { (right_below + trial.game.moves().len()) / 2 };
        match game.prefix(middle).and_then(|shorter| asking.fails(hearing, &shorter)) {
            Some(shorter) => trial = shorter,
            None => right_below = middle + 1,
        }
    }
    trial
}

fn sort_of_flaw(trial: &Trial) -> (FailureKind, Option<std::mem::Discriminant<Flaw>>) {
    let flaw = trial.mismatch.actual.as_ref().ok().and_then(|reply| record_flaw(&trial.game, &trial.question, reply));
    (trial.mismatch.kind(), flaw.as_ref().map(std::mem::discriminant))
}

/// `is_alone` says that nothing else about a smaller game would account for its failing.
fn shrunk(
    hearing: &mut Hearing,
    trial: Trial,
    asking: Asking,
    is_alone: impl Fn(&mut Hearing, &Game) -> bool,
) -> Trial {
    let budget = if trial.mismatch.kind() == FailureKind::Crashed { SHRINK_CRASHES } else { SHRINK_QUESTIONS };
    // A few moves from the start make a shorter record than any diagram.
    let keeps_its_start =
        trial.game.first().same_as(trial.game.rules().variant().start()) && trial.game.moves().len() <= 12;
    let (sort, mut smallest) = (sort_of_flaw(&trial), trial.clone());
    shrink(&trial.game, &[], keeps_its_start, budget, |game| match asking.put(hearing, game) {
        None => Attempt::NotAsked,
        Some(Some(smaller)) if sort_of_flaw(&smaller) == sort && is_alone(hearing, game) => {
            smallest = smaller;
            Attempt::StillFails
        }
        Some(_) => Attempt::Passes,
    });
    smallest
}
