//! Progress on standard error: a bar in a terminal, and now and then a line in a log.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

const SECONDS_BETWEEN_LINES: u64 = 5;
/// Shorter work shows nothing.
const QUIET_MILLISECONDS: u128 = 300;

pub struct Progress {
    /// `None` for work that is told in percent.
    unit: Option<&'static str>,
    bar: Option<ProgressBar>,
    started: Instant,
    lines: AtomicU64,
}

impl Progress {
    pub fn new(unit: &'static str) -> Progress {
        Progress::start(Some(unit))
    }

    pub fn in_percent() -> Progress {
        Progress::start(None)
    }

    fn start(unit: Option<&'static str>) -> Progress {
        let style = ProgressStyle::with_template("{bar:30} {msg} ({elapsed})").ok();
        let bar =
            style.filter(|_| std::io::stderr().is_terminal()).map(|style| ProgressBar::no_length().with_style(style));
        Progress { unit, bar, started: Instant::now(), lines: AtomicU64::new(0) }
    }

    pub fn show(&self, done: u64, total: Option<u64>) {
        let elapsed = self.started.elapsed();
        let words = || words(done, total, self.unit, elapsed);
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

fn words(done: u64, total: Option<u64>, unit: Option<&str>, elapsed: Duration) -> String {
    let Some(total) = total.filter(|&total| done > 0 && done <= total) else {
        return format!("{done} {}", unit.unwrap_or("done"));
    };
    let left = HumanDuration(elapsed.mul_f64((total - done) as f64 / done as f64));
    match unit {
        Some(unit) => format!("{done} of {total} {unit}, and about {left} to go"),
        None => format!("{}% done, and about {left} to go", 100 * done / total),
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_follows_from_the_pace_so_far() {
        let five = Duration::from_secs(5);
        assert_eq!(words(20, Some(1000), None, five), "2% done, and about 4 minutes to go");
        assert_eq!(
            words(250, Some(1000), Some("positions"), five),
            "250 of 1000 positions, and about 15 seconds to go"
        );
        assert_eq!(words(250, None, Some("positions"), five), "250 positions");
    }
}
