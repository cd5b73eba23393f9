//! Progress on standard error: a bar in a terminal, and now and then a line in a log.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};

const SECONDS_BETWEEN_LINES: u64 = 5;
/// Shorter work shows nothing.
const QUIET_MILLISECONDS: u128 = 300;

pub struct Progress {
    unit: &'static str,
    bar: Option<ProgressBar>,
    started: Instant,
    lines: AtomicU64,
}

impl Progress {
    pub fn new(unit: &'static str) -> Progress {
        let style = ProgressStyle::with_template("{bar:30} {msg} ({elapsed})").ok();
        let bar =
            style.filter(|_| std::io::stderr().is_terminal()).map(|style| ProgressBar::no_length().with_style(style));
        Progress { unit, bar, started: Instant::now(), lines: AtomicU64::new(0) }
    }

    pub fn show(&self, done: u64, total: Option<u64>) {
        let elapsed = self.started.elapsed();
        let words = || format!("{done}{} {}", total.map(|total| format!(" of {total}")).unwrap_or_default(), self.unit);
        match &self.bar {
            Some(bar) if elapsed.as_millis() > QUIET_MILLISECONDS => {
                bar.set_length(total.unwrap_or(u64::MAX));
                bar.set_position(done);
                bar.set_message(words());
            }
            Some(_) => {}
            None => {
                let due = elapsed.as_secs() / SECONDS_BETWEEN_LINES;
                if self.lines.fetch_max(due, Ordering::Relaxed) < due {
                    crate::output::remark(&words());
                }
            }
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
