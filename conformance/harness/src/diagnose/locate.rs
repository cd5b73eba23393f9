//! Finding where in a game a subject first goes wrong.

use shinpan_reference::Game;
use shinpan_subject::Question;

use super::trial::Trial;
use crate::ask::is_a_search;
use crate::judge::{Hearing, Mismatch};

/// Tells a fault in the last position from one in playing the moves that led to it.
pub fn locate(hearing: &mut Hearing, trial: Trial) -> Trial {
    if trial.game.moves().is_empty() {
        return trial;
    }
    if let Some(loaded) = without_the_history(hearing, &trial) {
        return loaded;
    }
    // What a search makes of a repetition shows in the whole game alone.
    if is_a_search(&trial.question) && trial.mismatch.actual.is_ok() && trial.mismatch.allowed.is_empty() {
        return trial;
    }
    match earliest(hearing, &trial) {
        Some(earliest) => refused_move(hearing, &earliest.game).unwrap_or(earliest),
        // A move that ends the game cannot be followed by `play`, so only this shows that it was refused.
        None => refused_move(hearing, &trial.game).unwrap_or(trial),
    }
}

fn without_the_history(hearing: &mut Hearing, Trial { game, question, .. }: &Trial) -> Option<Trial> {
    let bare = Game::new(game.rules(), game.position().clone()).ok().filter(|bare| bare.ending() == game.ending())?;
    Trial::put(hearing, &bare, question.clone())
}

/// The shortest start of the game after which the subject is wrong, found by halving.
fn earliest(hearing: &mut Hearing, Trial { game, question, .. }: &Trial) -> Option<Trial> {
    // A key can go wrong while the position stays right.
    let shows_positions = *question != Question::Key && hearing.examiner.may_ask(&game.prefix(0)?, &Question::Play);
    let question = if shows_positions { &Question::Play } else { question };
    let mut wrong_after = |plies| Trial::put(hearing, &game.prefix(plies)?, question.clone());
    // A subject that stopped at a refused move looks right whenever the game returns there, but never twice running.
    let mut wrong_by = |plies: usize| wrong_after(plies).or_else(|| wrong_after(plies.checked_sub(1)?));
    let mut earliest = wrong_by(game.moves().len()).or_else(|| wrong_by(game.moves().len() - 1))?;
    let mut right_below = 0;
    while right_below < earliest.game.moves().len() {
        let middle = (right_below + earliest.game.moves().len()) / 2;
        match wrong_by(middle) {
            Some(earlier) => earliest = earlier,
            None => right_below = middle + 1,
        }
    }
    Some(earliest)
}

/// The move list before the game's last move, if it lacks that move.
fn refused_move(hearing: &mut Hearing, game: &Game) -> Option<Trial> {
    let last = game.position().board().write_move(*game.moves().last()?);
    let before = game.prefix(game.moves().len() - 1)?;
    let mut questions = [Question::Moves, Question::Legal(last.clone())].into_iter();
    questions.find_map(|question| {
        Trial::put(hearing, &before, question).filter(|trial| trial.mismatch.missing.contains(&last))
    })
}

/// The move list, if it too lacks the move that `legal` or `checks` did. What else it lacks says much more about why.
///
/// Likewise if it has the illegal move that `checks` has.
pub fn in_the_list(hearing: &mut Hearing, trial: &Trial) -> Option<Trial> {
    let Mismatch { allowed, missing, .. } = &trial.mismatch;
    let is_of_checks = trial.question == Question::Checks;
    let refused = missing.first().filter(|_| is_of_checks || matches!(trial.question, Question::Legal(_)));
    let let_through = allowed.first().filter(|_| is_of_checks);
    refused.or(let_through)?;
    Trial::put(hearing, &trial.game, Question::Moves).filter(|Trial { mismatch: listed, .. }| {
        refused.is_some_and(|mv| listed.missing.contains(mv))
            || let_through.is_some_and(|mv| listed.allowed.contains(mv))
    })
}
