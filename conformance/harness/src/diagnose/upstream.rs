//! Wrong answers that follow from an earlier mistake, which is then the one to blame.

use shinpan_oracle::mates::{Flaw, flaw};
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
        .or_else(|| moves_behind_an_attack(hearing, trial, symptom))
        .or_else(|| moves_behind_a_mate(hearing, trial))
}

/// The subject's mate needs a move that its list wrongly has, or a defence or a check that its list wrongly lacks.
fn moves_behind_a_mate(hearing: &mut Hearing, trial: &Trial) -> Option<Trial> {
    let (Question::Mate(plies), Ok(Reply::Mate(mate))) = (&trial.question, &trial.mismatch.actual) else { return None };
    let (position, mv) = match flaw(trial.game.rules(), trial.game.position(), *plies, mate)? {
        Flaw::Illegal(position, mv) | Flaw::Defended { checked: position, reply: mv, .. } => (position, mv),
        Flaw::Missed(mv) => (trial.game.position().clone(), mv),
        _ => return None,
    };
    let text = position.board().write_move(mv);
    let listed = Trial::put(hearing, &Game::new(trial.game.rules(), position).ok()?, Question::Moves)?;
    (listed.mismatch.allowed.contains(&text) || listed.mismatch.missing.contains(&text)).then_some(listed)
}

/// The subject misjudges an attack on its king just as it misjudges the attacker's move to that square.
fn moves_behind_an_attack(hearing: &mut Hearing, trial: &Trial, symptom: &Symptom) -> Option<Trial> {
    let (rules, position, board) = (trial.game.rules(), trial.game.position(), trial.game.position().board());
    let mv = symptom.mv(board).filter(|_| rules.variant().has_check())?;
    let is_about_check =
        |clause: &Clause| matches!(clause, Clause::CheckKingMove | Clause::CheckEvasion | Clause::CheckPin);
    if !rules.forbidding(position, mv).iter().all(is_about_check) {
        return None;
    }
    let mut after = rules.force(position, mv);
    let target = rules.king(&after, position.turn)?;
    let king = after.set(target, None);
    let elsewhere = board.squares().filter(|&square| after.at(square).is_none() && square.distance(target) > 2);
    let mut games = elsewhere.filter_map(|square| {
        let mut moved = after.clone();
        moved.set(square, king);
        Game::new(rules, moved).ok().filter(|game| !rules.in_check(game.position()))
    });
    let listed = Trial::put(hearing, &games.next()?, Question::Moves)?;
    let wrong = if matches!(symptom, Symptom::Allows(_)) { &listed.mismatch.missing } else { &listed.mismatch.allowed };
    let goes_there = |text: &String| {
        let is_by_the_piece = |mv| !rules.forbidding(listed.game.position(), mv).iter().any(is_about_check);
        board
            .read_move(text)
            .is_ok_and(|mv| matches!(mv, Move::Board { to, .. } if to == target) && is_by_the_piece(mv))
    };
    // One of two faces that is wrongly listed or left out says nothing of the attack.
    let choices = rules.legal_moves(listed.game.position()).into_iter().filter(|mv| mv.destination() == target);
    let board_moves = choices.filter(|mv| matches!(mv, Move::Board { .. })).count();
    let wrong_there = wrong.iter().filter(|text| goes_there(text)).count();
    let explains = if matches!(symptom, Symptom::Allows(_)) { wrong_there == board_moves } else { board_moves == 0 };
    (wrong_there > 0 && explains).then_some(listed)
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
    let is_legal = |mv: Move| match trial.question {
        Question::Checks => rules.checks(&theirs).contains(&mv),
        _ => rules.forbidding(&theirs, mv).is_empty(),
    };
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
