//! The request to stop, which a signal handler makes and every loop and wait looks at.

use std::sync::atomic::{AtomicBool, Ordering};

static REQUESTED: AtomicBool = AtomicBool::new(false);

/// Asks every run to stop and report. Returns whether that had been asked before.
pub fn request() -> bool {
    REQUESTED.swap(true, Ordering::Relaxed)
}

pub fn is_requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}
