//! Whether a wrong answer is right under other readings of the variant's rulings.

use shinpan_reference::Game;
use shinpan_subject::{Answer, Question, Reply, Trouble};

use super::Examiner;
use super::judge::is_right;
use crate::oracle::{self, Oracle};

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
            Ok(retold) if other.answer(&retold, question) != ours => relevant.push(name),
            Err((before, parting)) if follows(examiner, other, game, &before, &parting) => {
                return Some(vec![name.clone()]);
            }
            _ => {}
        }
    }
    let reply = answer.as_ref().ok()?;
    relevant.truncate(MAX_COMBINED);
    let mut subsets: Vec<u32> = (1..1 << relevant.len()).collect();
    subsets.sort_by_key(|subset| subset.count_ones());
    subsets.into_iter().find_map(|subset| {
        let names: Vec<&str> =
            (0..relevant.len()).filter(|index| subset >> index & 1 == 1).map(|index| relevant[index]).collect();
        let other = Oracle::new(oracle.under_readings(&names)?);
        is_right(&other, &retell(&other, game).ok()?, question, reply)
            .then(|| names.into_iter().map(str::to_owned).collect())
    })
}

/// The same game under other rules, or else where those rules part from it and the question that shows it.
fn retell(other: &Oracle, game: &Game) -> Result<Game, (Option<Box<Game>>, Question)> {
    let mut retold = Game::new(&other.rules, game.history()[0].clone()).map_err(|_| (None, Question::Play))?;
    for &mv in game.moves() {
        if retold.ending().is_some() {
            return Err((Some(Box::new(retold)), Question::Outcome));
        }
        if retold.play(mv).is_err() {
            return Err((Some(Box::new(retold)), Question::Legal(other.variant().board().write_move(mv))));
        }
    }
    Ok(retold)
}

/// Whether the subject sides with the other rules at the point where they part from the game.
fn follows(
    examiner: &mut Examiner,
    other: &Oracle,
    game: &Game,
    before: &Option<Box<Game>>,
    parting: &Question,
) -> bool {
    let Some((theirs, ours)) =
        before.as_ref().and_then(|theirs| Some((theirs, oracle::prefix(game, theirs.moves().len())?)))
    else {
        return false;
    };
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
    oracle
        .readings()
        .iter()
        .any(|(_, other)| retell(other, game).is_ok_and(|retold| other.answer(&retold, &question) != ours))
}
