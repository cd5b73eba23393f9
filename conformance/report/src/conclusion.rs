//! From a report's counts to its totals, its levels, its gaps and its verdict.

use std::collections::BTreeMap;

use shinpan_spec::words::{count, list};
use shinpan_spec::{Clause, Variant};
use shinpan_subject::{Feature, Op};

use crate::failure::FailureKind;
use crate::levels::{Level, Status};
use crate::narrowing::Narrowing;
use crate::omission::{Omission, Omitted};
use crate::report::{Mode, Report, VariantReport, Verdict};

/// A gap that more variants have than this is told without their names.
const VARIANTS_NAMED: usize = 4;
const CASES_NAMED: usize = 3;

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
        !self.failures.is_empty() || self.has_unlisted_crashes() || self.stale_entries().next().is_some()
    }

    /// A report of the first release has its stray crashes in that field alone.
    pub(crate) fn has_unlisted_crashes(&self) -> bool {
        let mut all = self.failures.iter().chain(&self.known);
        !self.stray_crashes.is_empty() && !all.any(|failure| failure.kind == FailureKind::Unstable)
    }

    pub(crate) fn is_cut_short(&self) -> bool {
        let is_whole = self.narrowings().all(|choice| choice == Narrowing::Quick) && self.shards.is_none();
        let tallies = || self.variants.iter().flat_map(|variant| variant.ops.values());
        let shows_nothing_right = is_whole && tallies().all(|tally| tally.right == 0 && tally.differs == 0);
        let misses_a_variant =
            is_whole && self.mode == Mode::Certify && self.variants.iter().any(|variant| variant.ops.is_empty());
        self.stopped.is_some()
            || self.skipped > 0
            || (self.passed == 0 && self.failed == 0)
            || shows_nothing_right
            || misses_a_variant
            || self.variants.iter().any(only_resigned)
    }

    /// In words, the cases that were not asked: those that leave a gap, or else the others.
    pub(crate) fn omissions(&self, gaps: bool) -> Vec<String> {
        let mut all: BTreeMap<Omission, Omitted> = BTreeMap::new();
        for (&why, omitted) in self.variants.iter().flat_map(|variant| &variant.not_asked) {
            all.entry(why).or_default().absorb(omitted.clone());
        }
        let noun = if self.mode == Mode::Fuzz { "position" } else { "case" };
        let sentence = |(why, Omitted { count: cases, cases: ids }): (Omission, Omitted)| {
            let more = if ids.len() > CASES_NAMED { ", and more in the JSON" } else { "" };
            let named =
                if ids.is_empty() { String::new() } else { format!(" ({}{more})", list(ids.iter().take(CASES_NAMED))) };
            format!("{} {}{named}", count(cases, noun), why.words())
        };
        all.into_iter().filter(|(why, _)| why.is_a_gap() == gaps).map(sentence).collect()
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
        not_checked.extend(self.omissions(true));
        not_checked.extend(self.untried_facts());
        if self.skipped > 0 {
            let cases = count(self.skipped, "case");
            not_checked.push(format!("{cases} with a question that was unsupported or not waited for"));
        }
        self.not_checked = not_checked;
    }

    fn gaps_of_the_run(&self) -> Vec<String> {
        let gap = |choice: Narrowing| match choice {
            Narrowing::Quick => format!("the sweep of every table entry: {choice} leaves it out"),
            _ => format!("all but a selection: {choice}"),
        };
        let mut gaps: Vec<String> = self.narrowings().map(gap).collect();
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
        if level == Level::Moves && only_resigned(checked) {
            return (Status::NotChecked, Some("moves: the subject did nothing but resign".into()));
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

/// Resigning is never wrong, so a subject that does nothing else has shown nothing, even where it had no move.
fn only_resigned(variant: &VariantReport) -> bool {
    let search = variant.tally(Op::Search);
    let was_free_to_move = variant.not_asked.contains_key(&Omission::Resigned);
    let others = [Op::Moves, Op::Legal, Op::Perft].into_iter().any(|op| variant.tally(op).is_answered());
    was_free_to_move && !others && search.right == search.resigned && search.failed() == 0 && search.differs == 0
}
