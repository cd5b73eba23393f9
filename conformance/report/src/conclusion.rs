//! From a report's counts to its totals, its levels, its gaps and its verdict.

use std::collections::BTreeMap;

use shinpan_spec::words::{count, list};
use shinpan_subject::Feature;

use crate::assessment::{has_only_resigned, has_solved_nothing};
use crate::failure::FailureKind;
use crate::levels::Status;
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
            || self.variants.iter().any(has_only_resigned)
            || self.variants.iter().any(|variant| has_solved_nothing(variant) && variant.ops.len() == 1)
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
            for level in self.levels() {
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
}
