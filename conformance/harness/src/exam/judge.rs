//! Whether an answer is right, and if not, how it is wrong.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use shinpan_reference::{Game, Reason};
use shinpan_spec::Move;
use shinpan_subject::{Answer, Claim, Outcome, Question, Reply, Trouble};

use crate::oracle::{self, Oracle};
use crate::report::Kind;

/// No variant has this many moves in a position, and no report needs more of a flood.
const MAX_LISTED: usize = 2000;
/// The largest count of the fast generator's that the reference recounts before a subject is accused.
const MAX_RECOUNT: u64 = 2_000_000;

/// A wrong answer, beside the reference's.
#[derive(Clone, Debug)]
pub struct Mismatch {
    pub expected: Reply,
    pub actual: Answer<Reply>,
    /// Moves, or other texts, that the subject allows and the rules do not.
    pub allowed: Vec<String>,
    /// Legal moves that the subject leaves out or refuses.
    pub missing: Vec<String>,
    /// Moves that the subject lists more than once.
    pub repeated: Vec<String>,
}

impl Mismatch {
    pub fn kind(&self) -> Kind {
        match self.actual {
            Ok(_) => Kind::Wrong,
            Err(Trouble::Crashed(_)) => Kind::Crashed,
            Err(Trouble::TimedOut(_)) => Kind::TimedOut,
            Err(_) => Kind::Error,
        }
    }
}

/// `None` if the answer is right. The fast generator may clear an answer, but only the reference faults one.
pub fn judge(oracle: &Oracle, game: &Game, question: &Question, actual: &Answer<Reply>) -> Option<Mismatch> {
    if actual.as_ref().is_ok_and(|reply| is_right(oracle, game, question, reply)) {
        return None;
    }
    let is_too_deep = matches!(question, Question::Perft(depth) | Question::Divide(depth) if oracle.perft(game.position(), *depth) > MAX_RECOUNT);
    let reference = Oracle::reference_only(oracle.variant().clone());
    let oracle = if is_too_deep { oracle } else { &reference };
    if actual.as_ref().is_ok_and(|reply| is_right(oracle, game, question, reply)) {
        return None;
    }
    let expected = oracle.answer(game, question);
    let (mut allowed, mut missing, mut repeated) = (Vec::new(), Vec::new(), Vec::new());
    match (question, &expected, actual) {
        (Question::Moves, Reply::Moves(right), Ok(Reply::Moves(given))) => {
            let mut seen = BTreeSet::new();
            repeated = given.iter().filter(|mv| !seen.insert(*mv)).take(MAX_LISTED).map(|mv| clip(mv, 24)).collect();
            missing = right.iter().filter(|mv| !seen.contains(mv)).cloned().collect();
            allowed =
                seen.into_iter().filter(|mv| !right.contains(mv)).take(MAX_LISTED).map(|mv| clip(mv, 24)).collect();
        }
        (Question::Legal(mv), _, Ok(Reply::Legal(true))) => allowed.push(mv.clone()),
        (Question::Legal(mv), _, Ok(Reply::Legal(false))) => missing.push(mv.clone()),
        (Question::Search, _, Ok(Reply::BestMove(mv))) if mv != "win" => allowed.push(clip(mv, 24)),
        _ => {}
    }
    missing.sort();
    Some(Mismatch { expected, actual: actual.clone(), allowed, missing, repeated })
}

pub fn is_right(oracle: &Oracle, game: &Game, question: &Question, reply: &Reply) -> bool {
    let (board, position) = (oracle.variant().board(), game.position());
    match (question, reply) {
        (Question::Moves, Reply::Moves(texts)) => {
            let Ok(mut moves) = texts.iter().map(|text| board.read_move(text)).collect::<Result<Vec<Move>, _>>() else {
                return false;
            };
            moves.sort_unstable();
            moves == oracle.legal_moves(position)
        }
        (Question::Start, Reply::Position(text)) => {
            board.read_position(text).is_ok_and(|given| given.same_as(oracle.variant().start()))
        }
        (Question::Play, Reply::Position(text)) => board.read_position(text).is_ok_and(|given| given.same_as(position)),
        (Question::Outcome, Reply::Outcome(given)) => is_right_outcome(game, given),
        (Question::Impasse, Reply::Outcome(given)) => given.result == oracle::impasse(&oracle.rules, position),
        (Question::Search, Reply::BestMove(choice)) => match choice.as_str() {
            "resign" => true,
            "win" => oracle::claim(&oracle.rules, position).is_some_and(|claim| claim != Claim::Loss),
            _ => board.read_move(choice).is_ok_and(|mv| oracle.rules.forbidding(position, mv).is_empty()),
        },
        (Question::Divide(_), Reply::Divide(given)) => {
            let Reply::Divide(right) = oracle.answer(game, question) else { return false };
            right.len() == given.len() && right.iter().all(|line| given.contains(line))
        }
        _ => *reply == oracle.answer(game, question),
    }
}

fn is_right_outcome(game: &Game, given: &Outcome) -> bool {
    let ending = game.ending();
    let right = oracle::outcome(ending);
    let is_shogi_stalemate =
        ending.is_some_and(|ending| ending.reason == Reason::Stalemate) && game.rules().variant().has_check();
    let reason_fits = match given.reason.as_deref() {
        None | Some("") => true,
        Some("checkmate") if is_shogi_stalemate => true,
        reason => reason == right.reason.as_deref(),
    };
    given.result == right.result && reason_fits
}

/// The start of a text from a subject.
pub fn clip(text: &str, chars: usize) -> String {
    match text.char_indices().nth(chars) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// An answer as a report shows it.
pub fn to_json(answer: &Answer<Reply>) -> Value {
    match answer {
        Ok(Reply::Moves(moves)) => {
            let mut moves: Vec<String> = moves.iter().take(MAX_LISTED).map(|mv| clip(mv, 24)).collect();
            moves.sort();
            json!(moves)
        }
        Ok(Reply::Position(text) | Reply::BestMove(text)) => json!(clip(text, 1000)),
        Ok(Reply::Legal(legal)) => json!(legal),
        Ok(Reply::Outcome(Outcome { result, reason: None, .. })) => json!({"result": result}),
        Ok(Reply::Outcome(Outcome { result, reason: Some(reason), .. })) => {
            json!({"result": result, "reason": clip(reason, 100)})
        }
        Ok(Reply::Claim(claim)) => json!(claim),
        Ok(Reply::Nodes(nodes)) => json!(nodes),
        Ok(Reply::Divide(counts)) => {
            counts.iter().take(MAX_LISTED).map(|(mv, nodes)| (clip(mv, 24), json!(nodes))).collect()
        }
        Ok(_) => Value::Null,
        Err(trouble) => json!({"error": clip(&trouble.to_string(), 1000)}),
    }
}
