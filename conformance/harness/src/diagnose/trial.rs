//! A question that was answered wrongly.

use shinpan_reference::Game;
use shinpan_subject::Question;

use crate::judge::{Grade, Graded, Hearing, Mismatch};

#[derive(Clone, Debug)]
pub struct Trial {
    pub game: Game,
    pub question: Question,
    pub mismatch: Mismatch,
}

impl Trial {
    pub fn of(graded: &Graded, mismatch: &Mismatch) -> Trial {
        Trial { game: Game::clone(&graded.game), question: graded.question.clone(), mismatch: mismatch.clone() }
    }

    /// Puts a question, and returns it if it is answered wrongly.
    pub fn put(hearing: &mut Hearing, game: &Game, question: Question) -> Option<Trial> {
        match hearing.put(game, &question)? {
            Grade::Wrong(mismatch) => Some(Trial { game: game.clone(), question, mismatch: *mismatch }),
            _ => None,
        }
    }
}
