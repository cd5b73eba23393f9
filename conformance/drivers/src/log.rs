//! A subject's standard error.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::{Arc, Mutex};

/// A panic's message comes before its backtrace, and an exception's after, so this much is kept of either end.
const KEPT_AT_EACH_END: usize = 2048;

#[derive(Clone, Default)]
pub struct Log(Arc<Mutex<Ends>>);

#[derive(Default)]
struct Ends {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    has_gap: bool,
}

impl Ends {
    fn add(&mut self, bytes: &[u8]) {
        let (head, rest) = bytes.split_at(bytes.len().min(KEPT_AT_EACH_END - self.head.len()));
        self.head.extend(head);
        self.tail.extend(rest);
        let surplus = self.tail.len().saturating_sub(KEPT_AT_EACH_END);
        self.tail.drain(..surplus);
        self.has_gap |= surplus > 0;
    }
}

impl Log {
    pub fn follow(&self, mut stream: impl Read) {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(read @ 1..) = stream.read(&mut buffer) {
            let Ok(mut ends) = self.0.lock() else { return };
            ends.add(&buffer[..read]);
        }
    }

    pub fn clear(&self) {
        if let Ok(mut ends) = self.0.lock() {
            *ends = Ends::default();
        }
    }

    pub fn text(&self) -> String {
        let Ok(ends) = self.0.lock() else { return String::new() };
        let gap: &[u8] = if ends.has_gap { b"\n...\n" } else { b"" };
        let bytes: Vec<u8> = ends.head.iter().chain(gap).chain(&ends.tail).copied().collect();
        String::from_utf8_lossy(&bytes).trim().to_owned()
    }
}
