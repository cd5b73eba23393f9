//! A subject's lines, on their way from the thread that reads them to the one that waits for them.
//!
//! Waking a thread costs more than most replies do to judge, so the waiter may sleep until a whole batch has come.

use std::collections::VecDeque;
use std::io::{BufReader, Read};
use std::sync::mpsc::RecvTimeoutError;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use shinpan_subject::wire::{MAX_LINE_BYTES, read_line};

/// Reading pauses at either limit. With the longest line, they bound a subject's share of memory.
const LINES_AHEAD: usize = 256;
const BYTES_AHEAD: usize = 1 << 20;

#[derive(Default)]
pub struct Inbox {
    state: Mutex<State>,
    has_enough: Condvar,
    has_room: Condvar,
}

#[derive(Default)]
struct State {
    lines: VecDeque<Vec<u8>>,
    bytes: usize,
    /// How many lines are worth waking the waiter for, while it sleeps.
    wanted: Option<usize>,
    is_closed: bool,
}

impl State {
    fn is_full(&self) -> bool {
        self.lines.len() >= LINES_AHEAD || self.bytes >= BYTES_AHEAD
    }

    fn is_worth_waking_for(&self) -> bool {
        self.is_closed || self.is_full() || self.wanted.is_some_and(|wanted| self.lines.len() >= wanted)
    }
}

impl Inbox {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Reads lines until the stream ends, one is too long, or the inbox is closed.
    pub fn follow(&self, stream: impl Read) {
        let mut stream = BufReader::with_capacity(1 << 16, stream);
        while let Some(line) = read_line(&mut stream).ok().filter(|line| !line.is_empty()) {
            let is_too_long = line.len() > MAX_LINE_BYTES;
            if !self.put(line) || is_too_long {
                break;
            }
        }
        self.close();
    }

    /// Waits for room. Returns false if the inbox is closed.
    fn put(&self, line: Vec<u8>) -> bool {
        let waited = self.has_room.wait_while(self.lock(), |state| state.is_full() && !state.is_closed);
        let mut state = waited.unwrap_or_else(PoisonError::into_inner);
        if state.is_closed {
            return false;
        }
        state.bytes += line.len();
        state.lines.push_back(line);
        let should_wake = state.is_worth_waking_for();
        drop(state);
        if should_wake {
            self.has_enough.notify_one();
        }
        true
    }

    /// The next line. If there is none yet, it waits for `expected` lines, and makes do with fewer after `limit`.
    pub fn take(&self, expected: usize, limit: Duration) -> Result<Vec<u8>, RecvTimeoutError> {
        let mut state = self.lock();
        if state.lines.is_empty() {
            state.wanted = Some(expected);
            let waited = self.has_enough.wait_timeout_while(state, limit, |state| !state.is_worth_waking_for());
            (state, _) = waited.unwrap_or_else(PoisonError::into_inner);
            state.wanted = None;
        }
        if state.is_full() {
            self.has_room.notify_one();
        }
        let Some(line) = state.lines.pop_front() else {
            return Err(if state.is_closed { RecvTimeoutError::Disconnected } else { RecvTimeoutError::Timeout });
        };
        state.bytes -= line.len();
        Ok(line)
    }

    /// No more lines come in. Those that have may still be taken.
    pub fn close(&self) {
        self.lock().is_closed = true;
        self.has_enough.notify_one();
        self.has_room.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MOMENT: Duration = Duration::from_millis(1);
    const AGES: Duration = Duration::from_secs(600);

    #[test]
    fn part_of_a_batch_is_handed_over_when_the_wait_ends() {
        let inbox = Inbox::default();
        assert_eq!(inbox.take(2, MOMENT), Err(RecvTimeoutError::Timeout));
        std::thread::scope(|scope| {
            scope.spawn(|| {
                while inbox.lock().wanted.is_none() {
                    std::thread::yield_now();
                }
                inbox.put(b"one\n".to_vec())
            });
            let line = std::iter::repeat_with(|| inbox.take(2, 20 * MOMENT)).find_map(Result::ok);
            assert_eq!(line, Some(b"one\n".to_vec()));
        });
    }

    #[test]
    fn a_batch_that_overfills_the_inbox_comes_whole_and_in_order() {
        let lines: Vec<String> = (0..3 * LINES_AHEAD).map(|number| format!("{number}\n")).collect();
        let (inbox, text) = (Inbox::default(), lines.concat());
        std::thread::scope(|scope| {
            scope.spawn(|| inbox.follow(text.as_bytes()));
            for line in &lines {
                assert_eq!(inbox.take(usize::MAX, AGES).as_deref(), Ok(line.as_bytes()));
            }
            assert_eq!(inbox.take(1, AGES), Err(RecvTimeoutError::Disconnected));
        });
    }

    #[test]
    fn a_flood_is_held_back_until_the_inbox_is_closed() {
        let inbox = Inbox::default();
        std::thread::scope(|scope| {
            scope.spawn(|| inbox.follow(std::io::repeat(b'\n')));
            assert!(inbox.take(usize::MAX, AGES).is_ok());
            inbox.close();
        });
        assert!(inbox.lock().lines.len() <= LINES_AHEAD);
    }
}
