//! Whether the recorded result is the one that the rules give. What a record cannot show is a note, not a problem.

use serde_json::json;
use shinpan_reference::{Claim, Ending, Game, Reason, Rules};
use shinpan_spec::{Clause, Move, Side};

use super::{Judgement, Problem};
use crate::record::{Branch, Cause, Recorded};

enum Finding {
    Problem(Vec<Clause>, String),
    Note(String),
}

fn outcome(ending: Ending) -> String {
    format!("{} by {}", ending.winner.map_or("a draw".into(), |side| format!("a win for {side}")), ending.reason)
}

pub fn check(judgement: &mut Judgement, main: &Branch) {
    judgement.recorded = main.results.last().map(|recorded| recorded.text.clone());
    let game = &judgement.game;
    let mut findings: Vec<(usize, Finding)> = Vec::new();
    let ended_early = game.overrun().or(judgement.illegal.as_ref().map(|_| game.moves().len())).zip(game.ending());
    if let Some((plies, ending)) = ended_early {
        let message = format!("play goes on after move {plies}, which ended the game in {}", outcome(ending));
        findings.push((main.moves[plies].line, Finding::Problem(vec![ending.reason.clause()], message)));
    }
    for recorded in main
        .results
        .iter()
        .filter(|recorded| recorded.after < main.moves.len() && recorded.cause != Cause::Unfinished)
        .take(1)
    {
        findings.push((
            main.moves[recorded.after].line,
            Finding::Problem(Vec::new(), format!("play goes on after {}", recorded.text)),
        ));
    }
    let last_words = || main.results.iter().filter(|recorded| recorded.after == main.moves.len());
    // Some programs count the resignation as a move.
    let miscount = last_words().find_map(|recorded| {
        Some((recorded.line, recorded.length.filter(|length| length.abs_diff(main.moves.len()) > 1)?))
    });
    findings.extend(miscount.map(|(line, length)| {
        (line, Finding::Note(format!("it says that there are {length} moves, but has {}", main.moves.len())))
    }));

    let named_winner = last_words().find_map(|recorded| recorded.winner);
    if let Some(illegal) = &mut judgement.illegal {
        let is_last = illegal.ply == main.moves.len();
        let offender = main.moves[illegal.ply - 1].side.unwrap_or(illegal.position.turn);
        illegal.acknowledged =
            is_last && last_words().any(|recorded| recorded.cause == Cause::Foul) && named_winner != Some(offender);
        let unchecked = main.moves.len() - illegal.ply;
        findings.extend((!is_last).then(|| {
            (illegal.line, Finding::Note(format!("the {unchecked} moves after the illegal one were not checked")))
        }));
    } else if ended_early.is_none() {
        findings
            .extend(last_words().filter_map(|recorded| Some((recorded.line, compare(game, recorded, named_winner)?))));
    }

    for (line, finding) in findings {
        match finding {
            Finding::Problem(clauses, _) if judgement.problems.iter().any(|problem| problem.clauses == clauses) => {}
            Finding::Problem(clauses, message) => judgement.problems.push(Problem { line, clauses, message }),
            Finding::Note(note) if !judgement.notes.contains(&note) => judgement.notes.push(note),
            Finding::Note(_) => {}
        }
    }
}

fn compare(game: &Game, recorded: &Recorded, named_winner: Option<Side>) -> Option<Finding> {
    let (mover, says) = (game.position().turn, &recorded.text);
    let Some(ending) = game.ending() else { return without_an_ending(game, recorded) };
    let is_a_win_for = |implied: Option<Side>| {
        ending.winner.is_some() && named_winner.or(implied).is_none_or(|winner| ending.winner == Some(winner))
    };
    let fits = match recorded.cause {
        Cause::Unfinished => true,
        Cause::Repetition if named_winner.is_some() => ending.winner == named_winner,
        Cause::Repetition => ending.reason == Reason::Repetition,
        Cause::Draw | Cause::Impasse => ending.winner.is_none(),
        Cause::Concession | Cause::Mate => is_a_win_for(Some(mover.opponent())),
        Cause::Declaration => false,
        // Programs differ on whose foul a record means, so only a named winner is held against it.
        Cause::Foul | Cause::Win => is_a_win_for(None),
    };
    (!fits).then(|| {
        Finding::Problem(
            vec![ending.reason.clause()],
            format!("the record says {says}, but the game ended in {}", outcome(ending)),
        )
    })
}

fn without_an_ending(game: &Game, recorded: &Recorded) -> Option<Finding> {
    let (rules, position, says) = (game.rules(), game.position(), &recorded.text);
    match recorded.cause {
        Cause::Repetition => {
            let message =
                format!("the record says {says}, but this is only occurrence {} of the position", game.occurrences());
            Some(Finding::Problem(vec![Clause::EndRepetition], message))
        }
        Cause::Mate => {
            let replies = rules.legal_moves(position);
            let is_a_problem = rules.king(position, position.turn.opponent()).is_none()
                || game.history()[0].hand(position.turn).next().is_some();
            let only_drops_block = !rules.checkers(position, position.turn).is_empty()
                && replies.iter().all(|mv| matches!(mv, Move::Drop { .. }));
            let message = format!(
                "the record says {says}, but {} can play {}",
                position.turn,
                position.board().write_move(*replies.first()?)
            );
            Some(match is_a_problem && only_drops_block {
                true => Finding::Note(format!("{message}; a mating problem may count that as a futile interposition")),
                false => Finding::Problem(vec![Clause::EndCheckmate], message),
            })
        }
        Cause::Declaration => declaration(game, says),
        Cause::Foul => Some(Finding::Note("it says that there was a foul, but every move that it has is legal".into())),
        Cause::Impasse => impasse(game),
        Cause::Unfinished | Cause::Concession | Cause::Win | Cause::Draw => None,
    }
}

/// The rules with the options of a game between people.
fn with_credit(rules: &Rules) -> Option<Rules> {
    rules
        .variant()
        .with(json!({"endings": {"handicap-credit": true, "impasse": true}}).as_object()?)
        .ok()
        .map(Rules::new)
}

fn declaration(game: &Game, says: &str) -> Option<Finding> {
    let (rules, position) = (game.rules(), game.position());
    let Some(declared) = rules.declare(position) else {
        return Some(Finding::Problem(
            Vec::new(),
            format!("the record says {says}, but {} has no declaration", rules.variant().id()),
        ));
    };
    if declared.claim == Claim::Win {
        return None;
    }
    if with_credit(rules).and_then(|rules| rules.declare(position)).is_some_and(|credited| credited.claim == Claim::Win)
    {
        return Some(Finding::Note(
            "the declaration holds only with credit for the handicap (declaration.handicap)".into(),
        ));
    }
    let clauses = if declared.broken.is_empty() { vec![Clause::DeclarationPoints] } else { declared.broken };
    let message = format!(
        "{}'s declaration does not win: it has {} points, and {} pieces in the zone",
        position.turn, declared.points, declared.pieces
    );
    Some(Finding::Problem(clauses, message))
}

/// An impasse is agreed, and CSA servers also write it at their move limit.
fn impasse(game: &Game) -> Option<Finding> {
    Some(Finding::Note(match with_credit(game.rules())?.impasse(game.position()) {
        None => "it says that there was an impasse, but neither king has entered".into(),
        Some(count) => format!(
            "it says that there was an impasse, which the count of {} to {} would give to {}",
            count.points[0], count.points[1], count.winner?
        ),
    }))
}
