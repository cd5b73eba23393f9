//! One copy of the subject at work, and its part of the report.

use shinpan_oracle::Oracle;
use shinpan_report::{Failure, Report, add_by_cause};
use shinpan_spec::words::clip;

use super::settings::Settings;
use crate::ask::Examiner;
use crate::diagnose::{Examined, Inquiry, Lapses, Sort};
use crate::judge::Hearing;

const MAX_STRAY_CRASHES: usize = 20;

pub struct Worker<'a, 's> {
    pub settings: &'a Settings,
    pub examiner: Examiner<'s>,
    pub report: Report,
    inquiry: Inquiry,
    lapses: Lapses,
}

impl<'a, 's> Worker<'a, 's> {
    pub fn new(settings: &'a Settings, examiner: Examiner<'s>, blank: Report) -> Worker<'a, 's> {
        Worker { settings, examiner, report: blank, inquiry: Inquiry::default(), lapses: Lapses::default() }
    }

    pub fn hearing<'w>(&'w mut self, oracle: &'w Oracle) -> (Hearing<'w, 's>, &'w mut Inquiry) {
        (Hearing { examiner: &mut self.examiner, oracle, strict: self.settings.strict }, &mut self.inquiry)
    }

    pub fn should_stop(&self) -> bool {
        (self.settings.fail_fast && !self.report.failures.is_empty()) || self.examiner.reason_to_stop().is_some()
    }

    /// Records the lapses of a case. Returns whether its answers can be relied on; if not, it is counted as skipped.
    pub fn close_case(&mut self, variant: usize, order: u64) -> bool {
        let mut is_in_doubt = false;
        for lapse in std::mem::take(&mut self.examiner.lapses) {
            let Some(Examined { sort, mut failure, is_first }) = self.lapses.examine(&mut self.examiner, lapse) else {
                continue;
            };
            failure.order = order;
            let is_proven = failure.requests_show_it || self.has_unstable(&failure);
            if self.settings.is_shared && !is_proven {
                self.examiner.lose(
                    "an answer changed when it was asked for again: is another run or person using the subject?".into(),
                );
            } else if sort == Sort::Hang && is_first && !is_proven {
                // One hang that no replay shows may have been the machine's.
                self.report.notes.insert(format!(
                    "a `{}` question timed out, but not when it or those before it were put again",
                    failure.evidence.op
                ));
                is_in_doubt = true;
            } else {
                self.record(sort, failure);
            }
        }
        is_in_doubt |= self.examiner.is_lost();
        self.report.variants[variant].skipped += u64::from(is_in_doubt);
        !is_in_doubt
    }

    fn has_unstable(&self, like: &Failure) -> bool {
        self.report.failures.iter().any(|failure| failure.id == like.id)
    }

    fn record(&mut self, sort: Sort, failure: Failure) {
        if sort == Sort::Crash && self.report.stray_crashes.len() < MAX_STRAY_CRASHES {
            self.report.stray_crashes.push(clip(failure.evidence.actual["error"].as_str().unwrap_or_default(), 300));
        }
        add_by_cause(&mut self.report.failures, failure);
    }

    pub fn finish(mut self) -> Report {
        self.report.stopped = self.report.stopped.or(self.examiner.reason_to_stop());
        self.report.notes.extend(self.examiner.notes());
        self.report
    }
}
