//! From a report's counts to its totals, its levels, its gaps and its verdict.

use std::collections::BTreeMap;

use shinpan_spec::words::{count, list};
use shinpan_spec::{Clause, Variant};
use shinpan_subject::{Feature, Op};

use crate::levels::{Level, Status};
use crate::narrowing::Narrowing;
use crate::report::{Mode, Report, VariantReport, Verdict};

/// A gap that more variants have than this is told without their names.
const VARIANTS_NAMED: usize = 4;

impl Report {
    #[doc(hidden)]
    pub fn conclude(&mut self) {
        for list in [&mut self.failures, &mut self.differs, &mut self.known] {
            list.sort_by(|a, b| (a.order, &a.id).cmp(&(b.order, &b.id)));
        }
        self.add_up();
        self.assess_levels();
        self.verdict = if self.has_fault() {
            Verdict::Fail
        } else if self.is_cut_short() {
            Verdict::Incomplete
        } else {
            Verdict::Pass
        };
        self.full_pass = self.verdict == Verdict::Pass
            && self.mode == Mode::Certify
            && self.not_checked.is_empty()
            && self.known.is_empty();
    }

    fn add_up(&mut self) {
        let total = |count: fn(&VariantReport) -> u64| self.variants.iter().map(count).fold(0, u64::saturating_add);
        (self.passed, self.failed, self.skipped) = (total(|v| v.passed), total(|v| v.failed), total(|v| v.skipped));
        self.positions =
            [self.passed, self.failed, self.skipped, self.not_asked].into_iter().fold(0, u64::saturating_add);
    }

    fn has_fault(&self) -> bool {
        !self.failures.is_empty() || !self.stray_crashes.is_empty() || self.stale_entries().next().is_some()
    }

    fn is_cut_short(&self) -> bool {
        let is_whole = self.mode == Mode::Certify && self.selection.is_empty() && self.shards.is_none();
        let misses_a_variant = is_whole && self.variants.iter().any(|variant| variant.ops.is_empty());
        self.stopped.is_some() || self.skipped > 0 || (self.passed == 0 && self.failed == 0) || misses_a_variant
    }

    /// Sets each variant's levels, and says in words what was not checked.
    fn assess_levels(&mut self) {
        let mut not_checked = self.gaps_of_the_run();
        let is_whole = not_checked.is_empty() && self.mode == Mode::Certify;
        let mut variants_by_gap: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for index in 0..self.variants.len() {
            let id = self.variants[index].id.clone();
            let rules = self.variant(&id);
            for level in Level::ALL {
                let (status, gap) = self.level_status(&self.variants[index], rules.as_ref(), level);
                let status = if status == Status::Holds && !is_whole { Status::Partial } else { status };
                self.variants[index].levels.insert(level, status);
                if let Some(gap) = gap {
                    variants_by_gap.entry(gap).or_default().push(id.clone());
                }
            }
        }
        for (gap, ids) in variants_by_gap {
            let is_general = ids.len() == self.variants.len() || ids.len() > VARIANTS_NAMED;
            not_checked.push(if is_general { gap } else { format!("{gap} (in {})", list(ids)) });
        }
        if self.skipped > 0 {
            let cases = count(self.skipped, "case");
            not_checked.push(format!("{cases} with a question that was unsupported or not waited for"));
        }
        self.not_checked = not_checked;
    }

    fn gaps_of_the_run(&self) -> Vec<String> {
        let mut gaps: Vec<String> = self.narrowings().map(|choice| format!("all but a selection: {choice}")).collect();
        if let Some(shards) = &self.shards {
            gaps.push(format!("the other shards: this is {} of {}", list(&shards.done), shards.of));
        }
        if let Some(why) = &self.stopped {
            gaps.push(format!("the rest of the run: {why}"));
        }
        if self.subject.has(Feature::StartOnly) {
            gaps.push("positions that games from the start did not reach: the subject cannot load one".into());
        }
        gaps
    }

    /// The status of one level if the run was whole, and the gap in it, if any.
    fn level_status(&self, checked: &VariantReport, rules: Option<&Variant>, level: Level) -> (Status, Option<String>) {
        let in_force = |clause| rules.is_some_and(|rules| rules.has_clause(clause));
        if level == Level::Declaration && !in_force(Clause::DeclarationPoints) && !in_force(Clause::EndImpasse) {
            return (Status::NotApplicable, None);
        }
        let tallies = || level.ops().iter().map(|&op| checked.tally(op));
        if !tallies().any(|tally| tally.is_answered()) {
            return (Status::NotChecked, Some(format!("{}: {}", level.name(), self.why_unanswered(level))));
        }
        let gap = self.gap_within(level, checked, in_force);
        let status = if tallies().any(|tally| tally.failed() > 0) {
            Status::Fails
        } else if gap.is_none() && tallies().all(|tally| tally.unsupported == 0) {
            Status::Holds
        } else {
            Status::Partial
        };
        (status, gap.map(str::to_owned))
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
            Level::Moves if answered(Op::Moves) => None,
            Level::Moves if answered(Op::Legal) => Some("move lists: the subject was asked about single moves instead"),
            Level::Moves if answered(Op::Perft) => Some("move lists: only counts were compared"),
            Level::Moves => {
                Some("move lists: only the engine's own choice of move was seen, which is a much weaker check")
            }
            Level::Play if !answered(Op::Play) => Some("positions after moves: `play` was not asked"),
            Level::Endings if in_force(Clause::EndRepetition) && !self.subject.has(Feature::Repetition) => {
                Some("repetition: the subject does not declare that feature")
            }
            Level::Endings if in_force(Clause::EndPerpetualCheck) && !self.subject.has(Feature::PerpetualCheck) => {
                Some("perpetual check: the subject does not declare that feature")
            }
            Level::Declaration if in_force(Clause::EndImpasse) && !answered(Op::Impasse) => {
                Some("the impasse count: `impasse` was not asked")
            }
            Level::Declaration if in_force(Clause::DeclarationPoints) && !answered(Op::Declare) => {
                Some("declarations: `declare` was not asked")
            }
            Level::Play | Level::Endings | Level::Declaration => None,
        }
    }
}
