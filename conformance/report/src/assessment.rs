//! How each level went, and what gap it has.

use shinpan_spec::{Clause, Variant};
use shinpan_subject::{Feature, Op};

use crate::chances::Chance;
use crate::levels::{Level, Status};
use crate::narrowing::Narrowing;
use crate::omission::Omission;
use crate::report::{Report, VariantReport};

impl Report {
    /// The levels that the subject is held to.
    #[doc(hidden)]
    pub fn levels(&self) -> Vec<Level> {
        let is_held = |level: &Level| !level.is_optional() || level.ops().iter().any(|&op| self.subject.declares(op));
        Level::ALL.into_iter().filter(is_held).collect()
    }

    /// The status of one level if the run was whole, and the gap in it, if any.
    pub(crate) fn level_status(
        &self,
        checked: &VariantReport,
        rules: Option<&Variant>,
        level: Level,
    ) -> (Status, Option<String>) {
        let in_force = |clause| rules.is_some_and(|rules| rules.has_clause(clause));
        let is_in_the_rules = match level {
            Level::Declaration => in_force(Clause::DeclarationPoints) || in_force(Clause::EndImpasse),
            Level::Checks | Level::Mates => in_force(Clause::CheckGiving),
            Level::Notation => in_force(Clause::JapanesePiece),
            Level::Reading | Level::Writing => in_force(Clause::RecordMoves),
            Level::Moves | Level::Play | Level::Endings | Level::Keys => true,
        };
        let has_failed = faults_in(checked, level) > 0;
        if !is_in_the_rules && !has_failed {
            return (Status::NotApplicable, None);
        }
        if let Some(why) = self.why_unchecked(checked, level).filter(|_| !has_failed) {
            return (Status::NotChecked, Some(format!("{}: {why}", level.name())));
        }
        let gap = self.gap_within(level, checked, in_force);
        let status = if has_failed {
            Status::Fails
        } else if gap.is_none() && level.ops().iter().all(|&op| checked.tally(op).unsupported == 0) {
            Status::Holds
        } else {
            Status::Partial
        };
        (status, gap.map(str::to_owned))
    }

    fn why_unchecked(&self, checked: &VariantReport, level: Level) -> Option<&'static str> {
        let is_answered = level.ops().iter().any(|&op| checked.tally(op).is_answered());
        let declarations = checked.chances(Chance::WinningDeclaration);
        match level {
            Level::Moves if has_only_resigned(checked) => Some("the subject did nothing but resign"),
            Level::Mates if has_solved_nothing(checked) => Some("the solver found no mate at all"),
            _ if is_answered => None,
            Level::Reading if self.subject.reads.is_empty() => Some("the subject lists no format under `reads`"),
            Level::Writing if self.subject.writes.is_empty() => Some("the subject lists no format under `writes`"),
            Level::Endings if checked.chances(Chance::Foul).offered > 0 => None,
            Level::Declaration if declarations.taken > 0 => None,
            Level::Declaration if declarations.offered > 0 => Some("the search never declared, which is no fault"),
            _ => Some(self.why_unanswered(level)),
        }
    }

    fn left_out_kingless_cases(&self, checked: &VariantReport) -> bool {
        // A report of the first release gives no reasons.
        let gives_no_reasons = self.not_asked > 0 && self.variants.iter().all(|variant| variant.not_asked.is_empty());
        checked.not_asked.contains_key(&Omission::NoKing) || (gives_no_reasons && !self.subject.has(Feature::NoKing))
    }

    fn why_unanswered(&self, level: Level) -> &'static str {
        let is_declared = level.ops().iter().any(|&op| self.subject.declares(op));
        let is_narrowed = self.narrowings().any(|choice| matches!(choice, Narrowing::Op(_)));
        if is_declared || is_narrowed {
            "no question about it was answered"
        } else {
            "the subject declares no op for it"
        }
    }

    fn gap_within(
        &self,
        level: Level,
        checked: &VariantReport,
        in_force: impl Fn(Clause) -> bool,
    ) -> Option<&'static str> {
        let answered = |op| checked.tally(op).is_answered();
        match level {
            Level::Moves
                if answered(Op::Moves) && self.left_out_kingless_cases(checked) && in_force(Clause::MoveDirection) =>
            {
                Some("positions without a king: the subject does not declare that feature")
            }
            Level::Moves if answered(Op::Moves) => None,
            Level::Moves if answered(Op::Legal) => Some("move lists: the subject was asked about single moves instead"),
            Level::Moves if answered(Op::Perft) => Some("move lists: only counts were compared"),
            Level::Moves => {
                Some("move lists: only the engine's own choice of move was seen, which is a much weaker check")
            }
            Level::Play if !answered(Op::Play) => Some("positions after moves: `play` was not asked"),
            Level::Play if !answered(Op::Start) => Some("the starting position: `start` was not asked"),
            Level::Endings if !answered(Op::Outcome) => {
                Some("endings: only what the search makes of a repetition was seen")
            }
            Level::Endings if in_force(Clause::EndRepetition) && !self.subject.has(Feature::Repetition) => {
                Some("repetition: the subject does not declare that feature")
            }
            Level::Endings if in_force(Clause::EndPerpetualCheck) && !self.subject.has(Feature::PerpetualCheck) => {
                Some("perpetual check: the subject does not declare that feature")
            }
            Level::Declaration if in_force(Clause::EndImpasse) && !answered(Op::Impasse) => {
                Some("the impasse count: `impasse` was not asked")
            }
            Level::Declaration if !answered(Op::Declare) && checked.chances(Chance::WinningDeclaration).taken > 0 => {
                Some("declarations: only those that the search made were seen")
            }
            Level::Declaration if in_force(Clause::DeclarationPoints) && !answered(Op::Declare) => {
                Some("declarations: `declare` was not asked")
            }
            Level::Keys if checked.tally(Op::Key).inconclusive > 0 => {
                Some("keys: some positions share one, which may be chance")
            }
            Level::Reading if has_declined_all(checked, Chance::RecordedResult) => {
                Some("the results of records: the reader gave none")
            }
            Level::Play | Level::Endings | Level::Declaration | Level::Checks | Level::Mates | Level::Keys => None,
            Level::Notation | Level::Reading | Level::Writing => None,
        }
    }
}

/// A search's fouls and false declarations count against their own levels, and not against its moves.
fn faults_in(checked: &VariantReport, level: Level) -> u64 {
    let failed = level.ops().iter().map(|&op| checked.tally(op).failed()).fold(0, u64::saturating_add);
    let [fouls, declarations] = [Chance::Foul, Chance::FalseDeclaration].map(|chance| checked.chances(chance).taken);
    match level {
        Level::Moves => failed.saturating_sub(fouls).saturating_sub(declarations),
        Level::Endings => failed.saturating_add(fouls),
        Level::Declaration => failed.saturating_add(declarations),
        Level::Play | Level::Checks | Level::Mates | Level::Keys => failed,
        Level::Notation | Level::Reading | Level::Writing => failed,
    }
}

/// "No mate" is never wrong of an incomplete solver, so one that says nothing else has shown nothing.
pub fn has_solved_nothing(variant: &VariantReport) -> bool {
    has_declined_all(variant, Chance::Mate)
}

fn has_declined_all(variant: &VariantReport, chance: Chance) -> bool {
    let chances = variant.chances(chance);
    chances.offered > 0 && chances.taken == 0
}

/// Resigning is never wrong, so a subject that does nothing else has shown nothing, even where it had no move.
pub fn has_only_resigned(variant: &VariantReport) -> bool {
    let search = variant.tally(Op::Search);
    let was_free_to_move = variant.not_asked.contains_key(&Omission::Resigned);
    let others = [Op::Moves, Op::Legal, Op::Perft].into_iter().any(|op| variant.tally(op).is_answered());
    was_free_to_move && !others && search.right == search.resigned && search.failed() == 0 && search.differs == 0
}
