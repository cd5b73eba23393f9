//! From a wrong perft count down to the position where the moves differ.

use shinpan_reference::Game;
use shinpan_spec::Move;
use shinpan_subject::{Question, Reply};

use super::diagnose::Trial;
use super::{Examiner, Ruling};
use crate::oracle::{self, Oracle};
use crate::survey::natural_moves;

/// The deepest and shallowest wrong answer under a wrong count. It is still a count if all its parts are right.
pub fn descend(examiner: &mut Examiner, oracle: &Oracle, mut trial: Trial) -> Trial {
    while let Question::Perft(depth) = trial.question {
        if let Some(about_moves) = wrong_move(examiner, oracle, &trial.game) {
            return about_moves;
        }
        let shallower = (1..depth).find_map(|depth| Trial::put(examiner, oracle, &trial.game, Question::Perft(depth)));
        match shallower.or_else(|| wrong_branch(examiner, oracle, &trial.game, depth)) {
            Some(next) => trial = next,
            None => break,
        }
    }
    trial
}

fn wrong_move(examiner: &mut Examiner, oracle: &Oracle, game: &Game) -> Option<Trial> {
    let board = oracle.variant().board();
    if examiner.may_ask(game, &Question::Moves) {
        return Trial::put(examiner, oracle, game, Question::Moves);
    }
    let mut natural = natural_moves(oracle, game.position()).into_iter();
    natural.find_map(|mv| Trial::put(examiner, oracle, game, Question::Legal(board.write_move(mv))))
}

fn wrong_branch(examiner: &mut Examiner, oracle: &Oracle, game: &Game, depth: u32) -> Option<Trial> {
    let below = depth.checked_sub(1).filter(|&below| below > 0)?;
    let mut moves: Vec<Move> = oracle.legal_moves(game.position());
    // A subject that splits its count says where to look.
    if let Some(Ruling::Wrong(mismatch)) = examiner.examine(oracle, game, &Question::Divide(depth))
        && let (Reply::Divide(right), Ok(Reply::Divide(given))) = (&mismatch.expected, &mismatch.actual)
    {
        let is_wrong = |name: String| right.iter().any(|line| line.0 == name && !given.contains(line));
        moves.retain(|&mv| is_wrong(oracle.variant().board().write_move(mv)));
    }
    moves.into_iter().find_map(|mv| Trial::put(examiner, oracle, &oracle::extended(game, mv)?, Question::Perft(below)))
}
