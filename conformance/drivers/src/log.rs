//! A subject's standard error.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::{Arc, Mutex};

const STDERR_KEPT: usize = 4096;

/// The end of what a subject's processes have written to standard error.
#[derive(Clone, Default)]
pub struct Log(Arc<Mutex<VecDeque<u8>>>);

impl Log {
    pub fn follow(&self, mut stream: impl Read) {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(read @ 1..) = stream.read(&mut buffer) {
            let Ok(mut kept) = self.0.lock() else { return };
            kept.extend(&buffer[read.saturating_sub(STDERR_KEPT)..read]);
            let surplus = kept.len().saturating_sub(STDERR_KEPT);
            kept.drain(..surplus);
        }
    }

    pub fn text(&self) -> String {
        self.0
            .lock()
            .map(|mut kept| String::from_utf8_lossy(kept.make_contiguous()).trim().to_owned())
            .unwrap_or_default()
    }
}
