//! The request to stop a run, which a signal handler makes and every loop and wait looks at.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// One run's request. Its clones are the same request.
#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Asks the run to stop and report. Returns whether that had been asked before.
    pub fn request(&self) -> bool {
        self.0.swap(true, Ordering::Relaxed)
    }

    /// Whether the run has been asked to stop.
    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
