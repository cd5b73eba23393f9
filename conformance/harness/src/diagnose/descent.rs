//! From a wrong perft count down to the position where the moves differ.

use shinpan_reference::Game;
use shinpan_spec::Move;
use shinpan_subject::{Question, Reply};

use super::trial::Trial;
use crate::judge::{Grade, Hearing};

/// The deepest and shallowest wrong answer under a wrong count. It is still a count if all its parts are right.
pub fn descend(hearing: &mut Hearing, mut trial: Trial) -> Trial {
    while let Question::Perft(depth) = trial.question {
        if let Some(about_moves) = wrong_move(hearing, &trial.game) {
            return about_moves;
        }
        let shallower = (1..depth).find_map(|depth| Trial::put(hearing, &trial.game, Question::Perft(depth)));
        match shallower.or_else(|| wrong_branch(hearing, &trial.game, depth)) {
            Some(next) => trial = next,
            None => break,
        }
    }
    trial
}

fn wrong_move(hearing: &mut Hearing, game: &Game) -> Option<Trial> {
    let board = game.position().board();
    if hearing.examiner.may_ask(game, &Question::Moves) {
        return Trial::put(hearing, game, Question::Moves);
    }
    let mut candidates = game.rules().candidates(game.position()).into_iter();
    candidates.find_map(|mv| Trial::put(hearing, game, Question::Legal(board.write_move(mv))))
}

fn wrong_branch(hearing: &mut Hearing, game: &Game, depth: u32) -> Option<Trial> {
    let below = depth.checked_sub(1).filter(|&below| below > 0)?;
    let mut moves: Vec<Move> = hearing.oracle.legal_moves(game.position());
    // A subject that splits its count says where to look.
    if let Some(Grade::Wrong(mismatch)) = hearing.put(game, &Question::Divide(depth))
        && let (Reply::Divide(right), Ok(Reply::Divide(given))) = (&mismatch.expected, &mismatch.actual)
    {
        let is_wrong = |name: String| right.iter().any(|line| line.0 == name && !given.contains(line));
        moves.retain(|&mv| is_wrong(game.position().board().write_move(mv)));
    }
    moves.into_iter().find_map(|mv| Trial::put(hearing, &game.extended(mv)?, Question::Perft(below)))
}
