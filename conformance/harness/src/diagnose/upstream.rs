//! Wrong answers that follow from an earlier mistake, which is then the one to blame.

use shinpan_reference::Game;
use shinpan_spec::{Clause, Move};
use shinpan_subject::{GameResult, Question, Reply};

use super::symptoms::Symptom;
use super::trial::Trial;
use crate::judge::{Hearing, is_right};

/// Another wrong answer of the subject's that accounts for this one.
pub fn earlier_mistake(hearing: &mut Hearing, trial: &Trial, symptom: &Symptom) -> Option<Trial> {
    misread_position(hearing, trial, symptom)
        .or_else(|| moves_behind_a_result(hearing, trial))
        .or_else(|| replies_behind_a_drop(hearing, trial, symptom))
}

/// The subject has another position on its board, and its answer is right for that one.
fn misread_position(hearing: &mut Hearing, trial: &Trial, symptom: &Symptom) -> Option<Trial> {
    if matches!(trial.question, Question::Play | Question::Start) {
        return None;
    }
    let (rules, board) = (trial.game.rules(), trial.game.position().board());
    let shown = Trial::put(hearing, &trial.game, Question::Play)?;
    let Ok(Reply::Position(text)) = &shown.mismatch.actual else { return None };
    let theirs = board.read_position(text).ok()?;
    let is_legal = |mv: Move| rules.forbidding(&theirs, mv).is_empty();
    let fits = match symptom {
        Symptom::Allows(text) => board.read_move(text).is_ok_and(is_legal),
        Symptom::Refuses(mv) => !is_legal(*mv),
        Symptom::Other => {
            let game = Game::tolerating(rules, theirs.clone(), Clause::ALL).ok()?;
            is_right(hearing.oracle, &game, &trial.question, trial.mismatch.actual.as_ref().ok()?)
        }
    };
    fits.then_some(shown)
}

/// The subject ends a game, or lets it go on, just as its wrong list of moves requires.
fn moves_behind_a_result(hearing: &mut Hearing, trial: &Trial) -> Option<Trial> {
    let (Question::Outcome, Ok(Reply::Outcome(given))) = (&trial.question, &trial.mismatch.actual) else { return None };
    let is_over = given.result != GameResult::Ongoing;
    if is_over == trial.game.ending().is_some() {
        return None;
    }
    Trial::put(hearing, &trial.game, Question::Moves).filter(|listed| lists_none(listed) == Some(is_over))
}

/// The subject takes a drop for mate, or for no mate, just as its wrong list of replies requires.
fn replies_behind_a_drop(hearing: &mut Hearing, trial: &Trial, symptom: &Symptom) -> Option<Trial> {
    let (rules, position) = (trial.game.rules(), trial.game.position());
    let mv = symptom.mv(position.board())?;
    let Move::Drop { kind, .. } = mv else { return None };
    let after = Game::new(rules, rules.force(position, mv)).ok()?;
    let mates = after.ending().is_some();
    let turns_on_mate = rules.variant().piece(kind)?.no_drop_mate && rules.in_check(after.position());
    if !turns_on_mate || mates != matches!(symptom, Symptom::Allows(_)) {
        return None;
    }
    Trial::put(hearing, &after, Question::Moves).filter(|listed| lists_none(listed) == Some(!mates))
}

fn lists_none(trial: &Trial) -> Option<bool> {
    match &trial.mismatch.actual {
        Ok(Reply::Moves(moves)) => Some(moves.is_empty()),
        _ => None,
    }
}
