//! A subject's process, started when it is needed and again after it has been killed.

use std::time::Duration;

use shinpan_subject::{Answer, Trouble};

use crate::child::Child;
use crate::launch::Launch;
use crate::log::Log;

/// Standard error has a pipe of its own, so it may come a little after the reply.
const LOG_LAG: Duration = Duration::from_millis(5);

pub struct Restartable {
    pub launch: Launch,
    child: Option<Child>,
    log: Log,
    pub wait_limit: Option<Duration>,
}

impl Restartable {
    pub fn new(launch: Launch) -> Restartable {
        Restartable { launch, child: None, log: Log::default(), wait_limit: None }
    }

    pub fn timeout(&self) -> Duration {
        self.wait_limit.map_or(self.launch.timeout, |limit| limit.min(self.launch.timeout))
    }

    /// Holds one conversation, after `greet` if the process is new. A crash or a time-out kills the process.
    pub fn talk<T>(
        &mut self,
        greet: impl FnOnce(&mut Child) -> Answer<()>,
        talk: impl FnOnce(&mut Child) -> Answer<T>,
    ) -> Answer<T> {
        let mut child = match self.child.take() {
            Some(child) => child,
            None => {
                let mut child = Child::spawn(&self.launch)?;
                self.log = child.log.clone();
                greet(&mut child)?;
                child
            }
        };
        self.log.clear();
        let answer = talk(&mut child);
        if !matches!(answer, Err(Trouble::Crashed(_) | Trouble::TimedOut(_))) {
            child.is_idle = true;
            self.child = Some(child);
        }
        answer
    }

    pub fn stop(&mut self) {
        self.child = None;
    }

    /// What was written to standard error in the last conversation.
    pub fn log(&self) -> String {
        std::thread::sleep(LOG_LAG);
        self.log.text()
    }
}
