//! Shrinking a game for as long as it shows one symptom.

use shinpan_reference::Game;
use shinpan_report::FailureKind;
use shinpan_spec::{Clause, Move, Square};
use shinpan_subject::{Feature, Question};

use super::blame::Blame;
use super::shrink::{Attempt, shrink};
use super::symptoms::Symptom;
use super::trial::Trial;
use crate::ask::is_a_search;
use crate::judge::Hearing;

const SHRINK_QUESTIONS: usize = 400;
/// Each crash costs a restart.
const SHRINK_CRASHES: usize = 60;
/// Each search may take a second.
const SHRINK_SEARCHES: usize = 40;
/// A subject that cannot load a position replays a whole game for each question.
const SHRINK_REPLAYS: usize = 8;

/// The smallest game found that shows it.
pub fn isolate(hearing: &mut Hearing, trial: &Trial, symptom: &Symptom, hint: &[Clause]) -> Trial {
    let original = Original { trial, symptom, hint, blame: symptom.blame(trial, false, hint) };
    let from_the_start = hearing.examiner.hello.features.contains(&Feature::StartOnly);
    let mut smallest = trial.clone();
    shrink(&trial.game, &original.squares(), from_the_start, budget(trial, from_the_start), |game| {
        if !original.has_the_same_move(game) {
            return Attempt::NotAsked;
        }
        match Trial::put(hearing, game, trial.question.clone()) {
            Some(smaller) if original.is_shown_by(&smaller) => {
                smallest = smaller;
                Attempt::StillFails
            }
            _ => Attempt::Passes,
        }
    });
    smallest
}

fn budget(trial: &Trial, from_the_start: bool) -> usize {
    match trial.mismatch.kind() {
        // With fewer pieces, any score comes near to a draw's.
        _ if matches!(trial.question, Question::Start | Question::Score(_)) => 0,
        FailureKind::TimedOut => 0,
        FailureKind::Crashed => SHRINK_CRASHES,
        _ if from_the_start => SHRINK_REPLAYS,
        _ if is_a_search(&trial.question) => SHRINK_SEARCHES,
        _ => SHRINK_QUESTIONS,
    }
}

/// The fault that a smaller game has to show too.
struct Original<'a> {
    trial: &'a Trial,
    symptom: &'a Symptom,
    hint: &'a [Clause],
    blame: Blame,
}

impl Original<'_> {
    fn mv(&self) -> Option<Move> {
        self.symptom.mv(self.trial.game.position().board())
    }

    fn squares(&self) -> Vec<Square> {
        match self.mv() {
            Some(Move::Board { from, to, .. }) => vec![from, to],
            Some(Move::Drop { to, .. }) => vec![to],
            None => Vec::new(),
        }
    }

    /// Whether the move is still the same piece's, and still legal, or else illegal for no new reason.
    fn has_the_same_move(&self, game: &Game) -> bool {
        let Some(mv) = self.mv() else { return true };
        let forbidding = game.rules().forbidding(game.position(), mv);
        let is_judged_alike = match self.symptom {
            Symptom::Allows(_) if self.blame.clauses != [Clause::CheckGiving] => {
                !forbidding.is_empty() && forbidding.iter().all(|it| self.blame.clauses.contains(it))
            }
            _ => forbidding.is_empty(),
        };
        is_judged_alike && game.position().moved_piece(mv) == self.trial.game.position().moved_piece(mv)
    }

    fn is_shown_by(&self, smaller: &Trial) -> bool {
        match self.symptom {
            Symptom::Allows(text) => smaller.mismatch.allowed.contains(text),
            Symptom::Refuses(mv) => smaller.mismatch.missing.contains(&smaller.game.position().board().write_move(*mv)),
            Symptom::Other => self.is_blamed_alike(smaller),
        }
    }

    fn is_blamed_alike(&self, smaller: &Trial) -> bool {
        let (ours, theirs) = (&self.trial.mismatch, &smaller.mismatch);
        let blame = Symptom::Other.blame(smaller, false, self.hint);
        let clause_matters = ours.kind() == FailureKind::Wrong && !matches!(self.trial.question, Question::Perft(_));
        ours.kind() == theirs.kind()
            && ours.repeated.is_empty() == theirs.repeated.is_empty()
            && blame.summary == self.blame.summary
            && (!clause_matters || blame.clauses.first() == self.blame.clauses.first())
    }
}
