//! The questions that are put about a game of the sweep. There are so many games that each gets only what it is there for.

use std::borrow::Cow;

use shinpan_oracle::Oracle;
use shinpan_spec::Move;
use shinpan_subject::{Hello, Op, Question};

use super::bounds::Bounds;
use super::optional::Optional;
use super::probe::Probe;
use crate::generate::{Exhibit, FactKind};

/// The ops that can stand in for one, the most telling first.
pub fn ops_that_decide(op: &Op) -> &[Op] {
    match op {
        Op::Moves => &[Op::Moves, Op::Legal, Op::Perft],
        other => std::slice::from_ref(other),
    }
}

/// One in so many of the loaded positions is also asked for its checks and its key.
const SAMPLED: u64 = 16;

pub fn probes_of_exhibit<'a>(hello: &Hello, oracle: &Oracle, exhibit: &'a Exhibit, kind: &FactKind) -> Vec<Probe<'a>> {
    let (game, mut optional) = (&exhibit.game, Optional::new(hello, oracle, &exhibit.game));
    match kind.op {
        Op::Checks => optional.ask(Question::Checks),
        Op::Key => optional.keys_with(exhibit.twins.iter().cloned()),
        Op::Mate => optional.ask(Question::Mate(exhibit.plies.unwrap_or(1))),
        Op::Notate => optional.notate(&exhibit.deciding),
        Op::Read | Op::Write => {
            kind.format().into_iter().for_each(|format| optional.records_of(exhibit, kind.op, format))
        }
        Op::Search | Op::Outcome => optional.repetitions(),
        _ if !game.moves().is_empty() || game.position().fingerprint().is_multiple_of(SAMPLED) => {
            optional.checks();
            optional.keys(&[]);
        }
        _ => {}
    }
    if kind.is_optional() {
        return optional.probes;
    }
    let mut probes = main_probes(hello, exhibit, kind.op);
    let is_illegal = |&mv: &Move| !game.rules().forbidding(game.position(), mv).is_empty();
    if kind.tempts_a_search()
        && (kind.op == Op::Declare || probes.is_empty() || exhibit.deciding.iter().any(is_illegal))
    {
        optional.ask(Question::Search);
    }
    probes.extend(optional.probes);
    probes
}

/// `op` is the one whose answer the exhibit's facts decide.
fn main_probes<'a>(hello: &Hello, exhibit: &'a Exhibit, op: Op) -> Vec<Probe<'a>> {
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
