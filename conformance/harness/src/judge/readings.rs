//! Whether a wrong answer is right under other readings of the variant's rulings.

use shinpan_oracle::Oracle;
use shinpan_reference::Game;
use shinpan_subject::{Answer, Question, Reply, Trouble};

use super::compare::is_right;
use crate::ask::Examiner;

/// Subsets of more readings than this are not all tried.
const MAX_COMBINED: usize = 8;

/// The fewest readings under which the answer is right.
pub fn explaining(
    examiner: &mut Examiner,
    oracle: &Oracle,
    game: &Game,
    question: &Question,
    answer: &Answer<Reply>,
) -> Option<Vec<String>> {
    if matches!(answer, Err(Trouble::Crashed(_) | Trouble::TimedOut(_))) {
        return None;
    }
    let ours = oracle.answer(game, question);
    let mut relevant: Vec<&str> = Vec::new();
    for (name, other) in oracle.readings() {
        match retell(other, game) {
            Retold::Whole(retold) if other.answer(&retold, question) != ours => relevant.push(name),
            Retold::Until(theirs, parting) if follows(examiner, other, game, &theirs, &parting) => {
                return Some(vec![name.clone()]);
            }
            _ => {}
        }
    }
    let reply = answer.as_ref().ok()?;
    let explains = |names: &Vec<&str>| {
        let Some(other) = oracle.under_readings(names).map(Oracle::new) else { return false };
        matches!(retell(&other, game), Retold::Whole(retold) if is_right(&other, &retold, question, reply))
    };
    relevant.truncate(MAX_COMBINED);
    Some(subsets(&relevant).into_iter().find(explains)?.into_iter().map(str::to_owned).collect())
}

/// Every subset but the empty one, the smallest first.
fn subsets<'a>(names: &[&'a str]) -> Vec<Vec<&'a str>> {
    let mut subsets = vec![Vec::new()];
    for &name in names {
        let with_it: Vec<Vec<&str>> = subsets.iter().map(|subset| [subset.as_slice(), &[name]].concat()).collect();
        subsets.extend(with_it);
    }
    subsets.sort_by_key(Vec::len);
    subsets.split_off(1)
}

/// A game under other rules.
enum Retold {
    Whole(Game),
    /// As far as those rules allow it, and the question that shows where they part from it.
    Until(Game, Question),
    Unsound,
}

fn retell(other: &Oracle, game: &Game) -> Retold {
    let Ok(mut retold) = Game::new(&other.rules, game.first().clone()) else { return Retold::Unsound };
    for &mv in game.moves() {
        if retold.ending().is_some() {
            return Retold::Until(retold, Question::Outcome);
        }
        if retold.play(mv).is_err() {
            return Retold::Until(retold, Question::Legal(other.variant().board().write_move(mv)));
        }
    }
    Retold::Whole(retold)
}

/// Whether the subject sides with the other rules at the point where they part from the game.
fn follows(examiner: &mut Examiner, other: &Oracle, game: &Game, theirs: &Game, parting: &Question) -> bool {
    let Some(ours) = game.prefix(theirs.moves().len()) else { return false };
    match (examiner.ask(&ours, parting), parting) {
        (Some(Ok(reply)), _) => is_right(other, theirs, parting, &reply),
        (_, Question::Legal(mv)) => {
            matches!(examiner.ask(&ours, &Question::Moves), Some(Ok(Reply::Moves(moves))) if !moves.contains(mv))
        }
        _ => false,
    }
}

/// Whether some reading changes the legality of this move, so that a subject cannot be faulted for it.
pub fn is_disputed(oracle: &Oracle, game: &Game, text: &str) -> bool {
    let question = Question::Legal(text.to_owned());
    let ours = oracle.answer(game, &question);
    let disputes = |other: &Oracle| matches!(retell(other, game), Retold::Whole(retold) if other.answer(&retold, &question) != ours);
    oracle.readings().iter().any(|(_, other)| disputes(other))
}
