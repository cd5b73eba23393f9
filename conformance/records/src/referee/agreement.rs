//! Whether what a record says of its end agrees with itself, and with its own limit on moves.

use shinpan_reference::Game;
use shinpan_spec::{Clause, Side};

use super::finding::Finding;
use crate::statement::{Cause, Favouring, Outcome, Recorded};

/// No match is cut off sooner, so a draw before this move is not put down to a limit that the record leaves out.
const SHORTEST_LIMIT: usize = 100;

/// The statements that another one sets right: a server writes the resignation or the declaration, and then what it was.
pub fn is_corrected(recorded: &Recorded, all: &[&Recorded]) -> bool {
    let has = |cause| all.iter().any(|other| other.says.cause == cause);
    match recorded.says.cause {
        Cause::Resignation => has(Cause::Disconnection),
        Cause::Declaration => has(Cause::FalseDeclaration),
        Cause::Impasse => has(Cause::Declaration) || has(Cause::FalseDeclaration),
        _ => false,
    }
}

/// The result that a statement binds the record to.
///
/// Programs differ on whose foul or default a bare word means. A repetition or an impasse may have a winner.
fn binding(recorded: &Recorded, mover: Side) -> Option<Outcome> {
    match recorded.says.cause {
        _ if recorded.says.winner.is_some() => recorded.says.outcome(mover),
        Cause::Foul(_) | Cause::Win(_) | Cause::Unfinished | Cause::NoMate | Cause::Repetition | Cause::Impasse => None,
        cause => cause.outcome(mover),
    }
}

/// The result that the record gives, if it gives one.
pub fn stated(all: &[&Recorded], mover: Side) -> Option<Outcome> {
    let named = all.iter().find_map(|recorded| recorded.says.winner).map(Outcome::Win);
    let outcomes = || all.iter().filter_map(|recorded| recorded.says.outcome(mover));
    named.or_else(|| outcomes().find(|&outcome| outcome != Outcome::Unfinished)).or_else(|| outcomes().next())
}

pub fn contradiction(all: &[&Recorded], mover: Side) -> Option<(usize, Finding)> {
    let mut bound = all.iter().filter_map(|&recorded| Some((recorded, binding(recorded, mover)?)));
    let (first, outcome) = bound.next()?;
    let (other, _) = bound.find(|&(_, other)| other != outcome)?;
    let message = match first.line == other.line && first.text == other.text {
        true => format!("the ending and the result in {} do not go together", first.text),
        false => format!("with {mover} to move, {} and {} give different results", first.text, other.text),
    };
    Some((other.line, Finding::against(Clause::RecordEnding, message)))
}

/// A word that binds nothing, and by the format's document means another result than the game has.
///
/// Apps add 中断 to whatever ending they do not know, and a count of moves with no word claims nothing.
pub fn doubt(all: &[&Recorded], game: &Game, mover: Side) -> Option<(usize, Finding)> {
    let by_the_rules = game.ending().and_then(|ending| ending.winner).map(Outcome::Win);
    let outcome = by_the_rules.or_else(|| all.iter().find_map(|recorded| binding(recorded, mover)))?;
    let is_doubtful = |it: &&&Recorded| match it.says.cause {
        Cause::Foul(_) | Cause::Win(_) => {
            it.says.winner.is_none() && it.says.outcome(mover).is_some_and(|its| its != outcome)
        }
        Cause::Unfinished => by_the_rules.is_none() && it.text.contains("中断"),
        _ => false,
    };
    let word = all.iter().find(is_doubtful)?;
    let note = format!("with {mover} to move, {} would mean another result; programs differ on that word", word.text);
    Some((word.line, Finding::Note(note)))
}

/// Holds a named winner to the ending that is named with it.
pub fn winner(recorded: &Recorded, mover: Side) -> Option<Finding> {
    let says = &recorded.text;
    let Some(winner) = recorded.says.winner else {
        let is_unknown = recorded.says.cause == Cause::Win(Favouring::Unsaid);
        return is_unknown
            .then(|| Finding::Note(format!("it says {says}, which names neither side, and was not checked")));
    };
    if matches!(recorded.says.cause, Cause::MoveLimit | Cause::DrawDeclaration | Cause::Draw) {
        return Some(Finding::against(
            Clause::RecordEnding,
            format!("the record says {says}, which is a draw with a winner"),
        ));
    }
    if recorded.says.cause.outcome(mover) != Some(Outcome::Win(winner.opponent())) {
        let is_a_bare_win = recorded.says.cause == Cause::Win(Favouring::Unsaid) && winner == mover;
        return is_a_bare_win
            .then(|| Finding::Note(format!("it says {says}, though {winner} was to move, and not why")));
    }
    Some(match recorded.says.cause {
        // Apps let a player resign at any time.
        Cause::Resignation => Finding::Note(format!("it says {says}, so {} resigned out of turn", winner.opponent())),
        Cause::Foul(_) | Cause::Win(_) => return None,
        _ => Finding::against(Clause::RecordEnding, format!("the record says {says}, but it was {mover}'s turn")),
    })
}

/// How many moves had been made by the end, counting those before the first position.
fn length(game: &Game) -> usize {
    game.position().move_number as usize - 1
}

/// Whether a draw here may be one by a limit on moves, which programs write in several ways.
pub fn may_be_at_the_limit(game: &Game, limit: Option<usize>) -> bool {
    length(game) >= limit.unwrap_or(SHORTEST_LIMIT)
}

/// The index of the first move past the record's limit, and what is found about it.
pub fn past_the_limit(game: &Game, limit: usize) -> Option<(usize, Finding)> {
    let extra = length(game).checked_sub(limit).filter(|&extra| extra > 0)?;
    let index = game.moves().len().saturating_sub(extra).min(game.moves().len().checked_sub(1)?);
    let message = format!("play goes on after move {limit}, which is the record's own limit");
    // Under the professional rule, a run of checks is played out.
    let is_all_checks = game.history()[index..].iter().step_by(2).all(|position| game.rules().in_check(position));
    Some(match is_all_checks {
        true => (index, Finding::Note(format!("{message}, but only with a run of checks"))),
        false => (index, Finding::against(Clause::RecordEnding, message)),
    })
}

/// For a draw that is put down to a limit on moves.
pub fn before_the_limit(game: &Game, limit: Option<usize>, says: &str) -> Option<Finding> {
    let message = format!("the record says {says} after {} moves", length(game));
    match limit {
        _ if may_be_at_the_limit(game, limit) => None,
        Some(limit) => Some(Finding::against(Clause::RecordEnding, format!("{message}, but its own limit is {limit}"))),
        None => Some(Finding::Note(format!("{message}, and does not give its limit"))),
    }
}
