//! The questions that are put about a game of the sweep. There are so many games that each gets only what it is there for.

use std::borrow::Cow;

use shinpan_subject::{Hello, Op, Question};

use super::bounds::Bounds;
use super::probes::Probe;
use crate::generate::Exhibit;

/// The ops that can stand in for one, the most telling first.
pub fn ops_that_decide(op: &Op) -> &[Op] {
    match op {
        Op::Moves => &[Op::Moves, Op::Legal, Op::Perft],
        other => std::slice::from_ref(other),
    }
}

/// `op` is the one whose answer the exhibit's facts decide.
pub fn probes_of_exhibit<'a>(hello: &Hello, exhibit: &'a Exhibit, op: Op) -> Vec<Probe<'a>> {
    let (game, declares) = (&exhibit.game, |op| hello.ops.contains(&op));
    let mut questions = vec![Question::Moves];
    if !game.moves().is_empty() || op == Op::Play {
        questions.extend([Question::Play, Question::Outcome]);
    }
    if op == Op::Declare {
        questions.push(Question::Declare);
    }
    // Many engines judge a single move by other code than makes their list.
    if declares(Op::Legal) {
        let mut moves = exhibit.deciding.clone();
        if !declares(Op::Moves) {
            moves.extend(exhibit.out_of_reach.iter().copied().chain(game.rules().candidates(game.position())));
            moves.sort_unstable();
            moves.dedup();
        }
        questions.extend(moves.into_iter().map(|mv| Question::Legal(game.position().board().write_move(mv))));
    } else if !declares(Op::Moves) {
        questions.push(Question::Perft(1));
    }
    let bounds = Bounds::new(hello, game);
    let allowed = questions.into_iter().filter(|question| bounds.allow(question));
    allowed.map(|question| Probe { game: Cow::Borrowed(game), question }).collect()
}
