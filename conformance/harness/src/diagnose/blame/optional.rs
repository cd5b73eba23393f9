//! Blame for a wrong answer to `checks`, `key`, `mate` or `score`, and the reason to print beside it.

use shinpan_oracle::mates::{Flaw, flaw};
use shinpan_oracle::repetitions::safe_move;
use shinpan_reference::{Game, Reason};
use shinpan_spec::{Clause, Move, Position, Side};
use shinpan_subject::{Mate, Question, Reply};

use super::texts;
use super::words::Blame;
use crate::judge::Mismatch;

pub fn for_a_missing_check(game: &Game, mv: Move) -> Blame {
    let (rules, position) = (game.rules(), game.position());
    let is_direct = rules.checkers(&rules.force(position, mv), position.turn.opponent()).contains(&mv.destination());
    let sort = match mv {
        _ if rules.in_check(position) => "a check that answers a check",
        _ if !is_direct => "a discovered check",
        Move::Drop { .. } => "a check by a drop",
        Move::Board { promote: true, .. } => "a check by a promotion",
        Move::Board { .. } => "a check by a move",
    };
    Blame::new([Clause::CheckGiving], format!("leaves out {sort}"))
}

pub fn for_keys(game: &Game, twin: &Game) -> Blame {
    let (one, other) = (game.position(), twin.position());
    let summary = if one.same_as(other) {
        match game.last_move() {
            None => "gives a position another key at another move number",
            Some((_, Move::Drop { .. })) => "has another key after a drop than for that position loaded",
            Some((before, mv)) if before.at(mv.destination()).is_some() => {
                "has another key after a capture than for that position loaded"
            }
            Some(_) => "has another key after a move than for that position loaded",
        }
    } else if !one.pieces().eq(other.pieces()) {
        "gives one key to positions that differ on the board"
    } else if Side::BOTH.iter().any(|&side| !one.hand(side).eq(other.hand(side))) {
        "gives one key to positions that differ in the hands"
    } else {
        "gives one key to positions that differ in the turn"
    };
    Blame::new([Clause::PositionIdentity], summary)
}

pub fn for_a_mate(game: &Game, plies: u32, mate: &Mate) -> Blame {
    let summary = match flaw(game.rules(), game.position(), plies, mate) {
        Some(Flaw::Illegal(position, mv)) => {
            let clauses = game.rules().forbidding(&position, mv).into_iter().chain([Clause::CheckMate]);
            return Blame::new(clauses, "gives a mate with an illegal move in it");
        }
        Some(Flaw::Unreadable(_)) => return Blame::new([Clause::NotationMove], "gives a text that is not a move"),
        Some(Flaw::Missed(_)) | None => "finds no mate where there is one, though it claims to be complete".to_owned(),
        Some(Flaw::Quiet(_)) => "gives a mate with a move that is no check".to_owned(),
        Some(Flaw::Unfinished) => "gives a line that ends with the defender's move".to_owned(),
        Some(Flaw::Defended { checked, reply, .. }) => {
            format!("claims a mate that {} defends", sort_of_defence(game, &checked, reply))
        }
    };
    Blame::new([Clause::CheckMate], summary)
}

fn sort_of_defence(game: &Game, checked: &Position, reply: Move) -> &'static str {
    match reply {
        Move::Drop { .. } => "a drop",
        Move::Board { from, .. } if game.rules().king(checked, checked.turn) == Some(from) => "a king's move",
        Move::Board { to, .. } if checked.at(to).is_some() => "a capture",
        Move::Board { .. } => "an interposition",
    }
}

pub fn for_a_score(game: &Game, text: &str) -> Blame {
    let after = game.position().board().read_move(text).ok().and_then(|mv| game.extended(mv));
    let (clause, ending) = match after.and_then(|after| after.ending()).map(|ending| ending.reason) {
        Some(Reason::PerpetualCheck) => (Clause::EndPerpetualCheck, "a perpetual check"),
        _ => (Clause::EndRepetition, "a repetition"),
    };
    Blame::new([clause], format!("scores {ending} as another result, which is heuristic evidence"))
}

pub fn for_a_foul() -> Blame {
    Blame::new([Clause::EndPerpetualCheck], "plays the check that loses by perpetual check, when it need not")
}

/// Why an answer is wrong, where the two answers side by side do not show it.
pub fn refutation(game: &Game, question: &Question, mismatch: &Mismatch) -> Option<String> {
    let board = game.position().board();
    let write = |moves: &[Move]| moves.iter().map(|&mv| board.write_move(mv)).collect::<Vec<_>>().join(" ");
    Some(match (question, mismatch.actual.as_ref().ok()?) {
        (Question::Key, _) if mismatch.twin.as_ref()?.position().same_as(game.position()) => {
            "the twin is the same position, and has the key that is expected".to_owned()
        }
        (Question::Key, _) => "the twin is another position, and has the same key".to_owned(),
        (Question::Search, Reply::BestMove(choice)) if choice != "win" && mismatch.allowed.is_empty() => {
            format!("{choice} loses at once, and {} does not", write(&[safe_move(game)?]))
        }
        (Question::Mate(plies), Reply::Mate(mate)) => match flaw(game.rules(), game.position(), *plies, mate)? {
            Flaw::Missed(mv) => format!("{} mates", write(&[mv])),
            Flaw::Unreadable(index) => format!("move {} cannot be read", index + 1),
            Flaw::Illegal(position, mv) => format!("{} is illegal in {position}", write(&[mv])),
            Flaw::Quiet(mv) => format!("{} gives no check", write(&[mv])),
            Flaw::Unfinished => "the last move is the defender's".to_owned(),
            Flaw::Defended { after, reply, .. } => format!("after {}, {} defends", write(&after), write(&[reply])),
        },
        (_, reply) => return texts::refutation(game, question, reply),
    })
}
