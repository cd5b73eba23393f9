//! Sharing a run among copies of the subject.

use std::sync::atomic::{AtomicU64, Ordering};

use shinpan_report::Report;
use shinpan_subject::{Answer, Subject};

use super::error::RunError;
use super::settings::Settings;
use super::worker::Worker;
use crate::ask::Examiner;

/// Makes another copy of the subject, for a further worker.
pub type Factory<'a> = &'a (dyn Fn() -> Answer<Box<dyn Subject>> + Sync);

/// How a run is carried out, which does not change its result.
#[derive(Clone, Copy, Default)]
pub struct Crew<'a> {
    /// How to make further copies of the subject, and how many.
    pub copies: Option<(Factory<'a>, usize)>,
    /// Told how much is done and, if that is known, how much there is in all.
    pub progress: Option<&'a (dyn Fn(u64, Option<u64>) + Sync)>,
}

/// Hands out the numbers from 0 to workers.
#[derive(Default)]
pub(crate) struct Counter(AtomicU64);

impl Counter {
    pub fn next(&self) -> u64 {
        self.0.fetch_add(1, Ordering::Relaxed)
    }
}

impl Crew<'_> {
    pub(crate) fn advance(&self, done: &Counter, more: u64, total: Option<u64>) {
        if let Some(progress) = self.progress {
            progress(done.0.fetch_add(more, Ordering::Relaxed) + more, total);
        }
    }

    /// Runs `work` on the subject and on each copy, every one filling a report of its own, and joins those.
    pub(crate) fn work_together(
        &self,
        settings: &Settings,
        first: Examiner,
        blank: &Report,
        work: &(dyn Fn(&mut Worker) + Sync),
    ) -> Result<Report, RunError> {
        let shift = |examiner: Examiner| {
            let mut worker = Worker::new(settings, examiner, blank.clone());
            work(&mut worker);
            worker.finish()
        };
        std::thread::scope(|scope| {
            let start = |make: Factory<'_>| -> Answer<Report> { Ok(shift(settings.examiner(&mut *make()?)?)) };
            let copies = self.copies.into_iter().flat_map(|(make, count)| std::iter::repeat_n(make, count));
            let others: Vec<_> = copies.map(|make| scope.spawn(move || start(make))).collect();
            let mut report = shift(first);
            for other in others {
                let part = other.join().map_err(|_| RunError::WorkerPanicked)?;
                report.absorb(part.map_err(RunError::NoCopy)?);
            }
            Ok(report)
        })
    }
}
