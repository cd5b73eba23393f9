//! How to start a subject, and how long to wait for it.

use std::ffi::OsString;
use std::time::Duration;

use shinpan_subject::Interrupt;

const SHORTEST_GREETING: Duration = Duration::from_secs(5);
const USUAL_GREETING: Duration = Duration::from_secs(30);

#[derive(Clone, Debug)]
pub struct Launch {
    /// The program and its arguments.
    pub command: Vec<OsString>,
    /// For one request.
    pub timeout: Duration,
    /// Ends any wait.
    pub interrupt: Interrupt,
}

impl Launch {
    /// For the first answer, which may have to wait for an interpreter or an evaluation file.
    pub fn greeting_timeout(&self) -> Duration {
        self.timeout.saturating_mul(3).clamp(SHORTEST_GREETING, self.timeout.max(USUAL_GREETING))
    }
}
